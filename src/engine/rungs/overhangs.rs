//! Rungs that use the total of whole houses, where every cage is a sum.

use alloc::vec::Vec;

use super::narrow::within_budget;
use super::regions::{Regions, each_house, each_wide_region};
use crate::engine::cages::{Fillings, MAX_FILLINGS, Overhang, Overhangs};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cage, Digit, Evidence, Houses, Position, Role};

/// The most cells that may stick in or out.
const MOST_CELLS: usize = 4;

fn each_overhang(regions: Regions, position: &Position, visit: &mut dyn FnMut(&Overhang) -> Flow) -> Flow {
    if !position.puzzle.has_cages() {
        return GO_ON;
    }
    let overhangs = Overhangs::of(position);
    regions(position.geometry(), &mut |region| {
        let [inside, outside] = &overhangs.around(region);
        visit(inside)?;
        visit(outside)
    })
}

/// Where every cage is a sum: the few cells that stick in or out of some region, as further cages, each
/// with the smallest such region. They change no solution.
pub fn implied_cages(position: &Position) -> Vec<(Houses, Cage)> {
    let mut implied: Vec<(Houses, Cage)> = Vec::new();
    if !position.puzzle.cages.iter().all(|cage| cage.forbids_repeats) {
        return implied;
    }
    for (regions, most_cells) in [(each_house as Regions, MOST_CELLS + 1), (each_wide_region, MOST_CELLS)] {
        let _ = each_overhang(regions, position, &mut |overhang| {
            if (1..=most_cells).contains(&overhang.cells.len()) {
                let cage = overhang.cage(position);
                if implied.iter().all(|known| known.1 != cage) {
                    implied.push((overhang.region, cage));
                }
            }
            GO_ON
        });
    }
    implied
}

fn evidence(&Overhang { region, is_inside, .. }: &Overhang) -> Evidence {
    Evidence { region, sentence: (!is_inside).then_some("outie_sentence"), ..Evidence::default() }
}

/// The cages leave one empty cell sticking in or out, and the total gives its digit.
pub fn one_cell(regions: Regions, position: &Position, report: &mut Report) -> Flow {
    if report.focus.rests_on_a_strike {
        return GO_ON;
    }
    each_overhang(regions, position, &mut |overhang| {
        if let Some(cell) = overhang.cells.only()
            && let Some(digit) = Digit::new(overhang.cage(position).target)
            && position.candidates(cell).contains(digit)
        {
            return report.place(cell, digit, evidence(overhang));
        }
        GO_ON
    })
}

/// Two to four empty cells stick in or out, and must make up the difference.
pub fn few_cells(regions: Regions, position: &Position, report: &mut Report) -> Flow {
    each_overhang(regions, position, &mut |overhang| {
        let cells = overhang.cells;
        if !report.focus.has(cells) || !(2..=MOST_CELLS).contains(&cells.len()) {
            return GO_ON;
        }
        let cage = overhang.cage(position);
        let listed =
            Fillings::of(&cage, position.puzzle, position.options(&cage), MAX_FILLINGS, &position.budget);
        let Ok(fillings) = listed else { return within_budget(position) };
        let support = fillings.support();
        report.strike_all_but(cells, support, &|| {
            let marked = evidence(overhang).marking(Role::Base, cells, support.digits());
            Evidence { kept: fillings.all().to_vec(), ..marked }
        })
    })
}
