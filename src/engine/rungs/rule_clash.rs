//! Two constraints that share cells, or see each other.

use alloc::vec::Vec;

use super::narrow::within_budget;
use crate::engine::cages::Filling;
use crate::engine::rules::{Constraint, Options};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cell, Cells, Digit, Digits, Evidence, Fact, Position};

/// A player has to try each of them against the other constraint.
const MOST_WAYS: usize = 4;

/// A candidate goes if each way that it leaves to meet one constraint leaves none to meet another.
pub fn find(position: &Position, report: &mut Report) -> Flow {
    let puzzle = position.puzzle;
    if puzzle.constraints().is_empty() {
        return GO_ON;
    }
    let mut open: Vec<&Constraint> = puzzle.constraints_and_cages().iter().collect();
    open.retain(|constraint| constraint.cells.meets(position.empty()));
    let clashes = Clashes { position, options: position.all_options(), constraints: &open };
    for &constraint in open.iter().filter(|constraint| (constraint.cells & position.empty()).len() > 1) {
        for cell in constraint.cells & position.empty() {
            within_budget(position)?;
            for digit in position.candidates(cell) {
                let Some((ways, rival)) = clashes.rival_of(constraint, cell, digit) else { continue };
                let explain = || {
                    let evidence = Evidence::of(rival.cells - Cells::of(cell), Digits::NONE);
                    Evidence { constrained: rival.cells, ..evidence }
                        .under(constraint)
                        .naming("rule_cells", Fact::Cells(constraint.cells & position.empty()))
                        .naming("ways", Fact::filling_ways(&ways))
                        .naming("rival", Fact::Rule([rival.name()].into()))
                        .naming("rival_statement", Fact::Rule([rival.statement()].into()))
                };
                report.strike(Cells::of(cell), Digits::of(digit), &explain)?;
            }
        }
    }
    GO_ON
}

struct Clashes<'a> {
    position: &'a Position<'a>,
    options: Options,
    constraints: &'a [&'a Constraint],
}

impl Clashes<'_> {
    /// The ways that have this candidate, and a constraint that none of them lets be met.
    fn rival_of(&self, own: &Constraint, cell: Cell, digit: Digit) -> Option<(Vec<Filling>, &Constraint)> {
        let Position { puzzle, budget, .. } = self.position;
        let open = own.cells & self.position.empty();
        let mut supposed = self.options;
        supposed[cell] = Digits::of(digit);
        let ways = own.ways(open, supposed, MOST_WAYS, puzzle, budget).filter(|ways| !ways.is_empty())?;
        let outcomes: Vec<_> = ways.iter().map(|&way| self.after(open, way)).collect();
        budget.spend(self.constraints.len());
        let is_broken = |rival: &&&Constraint| {
            // One cell's loss may be enough. Otherwise a strike could spoil a clash, and order would matter.
            let breaks = |&(options, changed): &(Options, Cells)| {
                changed.meets(rival.cells) && !rival.can_be_met(options, budget)
            };
            !core::ptr::eq(**rival, own) && outcomes.iter().all(breaks)
        };
        Some((ways, self.constraints.iter().find(is_broken)?))
    }

    /// The options once the cells are filled in this way, and the cells that this changes.
    fn after(&self, cells: Cells, way: Filling) -> (Options, Cells) {
        let mut options = self.options;
        let mut changed = cells;
        for (cell, digit) in cells.iter().zip(way.slots().filter_map(Digits::only)) {
            let peers = self.position.places_seeing(Cells::of(cell), digit);
            options.place(cell, digit, peers, self.position.puzzle);
            changed |= peers;
        }
        (options, changed)
    }
}
