//! Rungs that use the total of whole houses, where every cage is a sum.

use alloc::vec::Vec;

use super::narrow::within_budget;
use crate::engine::cages::{Fillings, MAX_FILLINGS, Overhang, Remainders};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cage, Digit, Digits, Evidence, Geometry, House, HouseKind, Houses, Position, Role};

/// The most cells that may stick in or out.
const MOST_CELLS: usize = 4;

pub type Regions = fn(Geometry, &mut dyn FnMut(Houses) -> Flow) -> Flow;

pub fn each_house(geometry: Geometry, visit: &mut dyn FnMut(Houses) -> Flow) -> Flow {
    geometry.houses().iter().map(Houses::of).try_for_each(visit)
}

/// Adjacent lines and connected boxes, fewest first.
pub fn each_wide_region(geometry: Geometry, visit: &mut dyn FnMut(Houses) -> Flow) -> Flow {
    let mut beside = [Houses::NONE; 9];
    for house in geometry.boxes() {
        beside[house.number()] =
            geometry.houses_through(geometry.cells_of(house).neighbours()) & geometry.boxes();
    }
    // For each set of boxes, whether it is connected. Each size is grown from the one before.
    let mut is_connected = [false; 512];
    geometry.boxes().iter().for_each(|house| is_connected[Houses::of(house).bits() as usize] = true);
    for count in 2..geometry.size {
        for boxes in geometry.boxes().subsets().filter(|boxes| boxes.len() == count) {
            let joins_the_rest = |house: House| {
                is_connected[boxes.without(house).bits() as usize] && beside[house.number()].meets(boxes)
            };
            if boxes.iter().any(joins_the_rest) {
                is_connected[boxes.bits() as usize] = true;
                visit(boxes)?;
            }
        }
        for kind in HouseKind::LINES {
            (0..=geometry.size - count)
                .try_for_each(|first| visit(kind.numbered(((1 << count) - 1) << first)))?;
        }
    }
    GO_ON
}

/// Where every cage is a sum: the few cells that stick in or out of some region, as further cages, each
/// with the smallest such region. They change no solution.
pub fn implied_cages(position: &Position) -> Vec<(Houses, Cage)> {
    let mut implied: Vec<(Houses, Cage)> = Vec::new();
    if !position.puzzle.has_cages() || !position.puzzle.cages.iter().all(|cage| cage.forbids_repeats) {
        return implied;
    }
    let remainders = Remainders::of(position);
    for (regions, most_cells) in [(each_house as Regions, MOST_CELLS + 1), (each_wide_region, MOST_CELLS)] {
        let _ = regions(position.geometry(), &mut |region| {
            for Overhang { cage, .. } in remainders.overhangs(region, most_cells).into_iter().flatten() {
                if !position.puzzle.cages.contains(&cage) && implied.iter().all(|known| known.1 != cage) {
                    implied.push((region, cage));
                }
            }
            GO_ON
        });
    }
    implied
}

fn evidence(region: Houses, overhang: &Overhang) -> Evidence {
    Evidence { region, sentence: (!overhang.is_inside).then_some("outie_sentence"), ..Evidence::default() }
}

/// The cages leave one empty cell sticking in or out, and the total gives its digit.
pub fn one_cell(regions: Regions, position: &Position, report: &mut Report) -> Flow {
    let remainders = Remainders::of(position);
    regions(position.geometry(), &mut |region| {
        for overhang in remainders.overhangs(region, 1).iter().flatten() {
            if let Some((cell, digit)) = overhang.cage.cells.only().zip(Digit::new(overhang.cage.target))
                && position.candidates(cell).contains(digit)
            {
                report.place(cell, digit, evidence(region, overhang))?;
            }
        }
        GO_ON
    })
}

/// Two to four empty cells stick in or out, and must make up the difference.
pub fn few_cells(regions: Regions, position: &Position, report: &mut Report) -> Flow {
    let remainders = Remainders::of(position);
    regions(position.geometry(), &mut |region| {
        within_budget(position)?;
        for overhang in remainders.overhangs(region, MOST_CELLS).iter().flatten() {
            let (cage, cells) = (&overhang.cage, overhang.cage.cells);
            if cells.len() == 1 {
                continue;
            }
            let support = overhang.support(position);
            let explain = || {
                let listed = Fillings::of(
                    cage,
                    position.puzzle,
                    position.options(cage),
                    MAX_FILLINGS,
                    &position.budget,
                );
                let kept = listed.map(|fillings| fillings.all().to_vec()).unwrap_or_default();
                Evidence { kept, ..evidence(region, overhang) }.marking(Role::Base, cells, support.digits())
            };
            let unfit = |(cell, fitting): (_, Digits)| (cell, position.candidates(cell) - fitting);
            report.strike_each(&mut cells.iter().zip(support.slots()).map(unfit), &explain)?;
        }
        GO_ON
    })
}
