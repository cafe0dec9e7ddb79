//! The quick conclusions, cheapest first. Each fails with a clause that can no longer be met.

use super::Search;
use super::clauses::Clause;
use super::trail::Cause;
use crate::engine::{Cell, Cells, Digits};

const COST_OF_A_LOSS: usize = 30;

impl Search<'_> {
    pub(super) fn start(&mut self) -> Result<(), Clause> {
        for cell in self.puzzle.cells() {
            if self.trail.options[cell].is_empty() {
                return Err(Clause::new());
            }
            self.clear_peers(cell)?;
        }
        self.propagate_from(self.puzzle.cells())
    }

    pub(super) fn propagate(&mut self) -> Result<(), Clause> {
        self.propagate_from(Cells::NONE)
    }

    fn propagate_from(&mut self, changed: Cells) -> Result<(), Clause> {
        let mut for_constraints = changed;
        let mut for_houses = changed;
        loop {
            while let Some(loss) = self.trail.next_to_follow() {
                self.budget.spend(COST_OF_A_LOSS);
                self.clear_peers(loss.cell)?;
                for digit in loss.digits {
                    self.clauses.follow(loss.cell, digit, &mut self.trail, self.budget)?;
                }
                for_constraints = for_constraints.with(loss.cell);
                for_houses = for_houses.with(loss.cell);
            }
            if !for_constraints.is_empty() {
                self.narrow_constraints(core::mem::take(&mut for_constraints))?;
            } else if !for_houses.is_empty() {
                self.place_hidden_singles(core::mem::take(&mut for_houses))?;
            } else {
                return Ok(());
            }
        }
    }

    fn clear_peers(&mut self, cell: Cell) -> Result<(), Clause> {
        if let Some(digit) = self.trail.options[cell].only() {
            for peer in self.puzzle.peers(cell) & self.puzzle.cells() {
                if self.trail.options[peer].contains(digit) {
                    self.trail.keep(peer, self.all_but(digit), Cause::Peer(cell, digit))?;
                }
            }
        }
        Ok(())
    }

    fn narrow_constraints(&mut self, changed: Cells) -> Result<(), Clause> {
        let mut options = self.trail.options;
        for (number, constraint) in self.constraints.iter().enumerate() {
            if !constraint.cells.meets(changed) {
                continue;
            }
            if !constraint.narrow(&mut options, self.budget) {
                return Err(self.grounds_against(constraint, constraint.cells, self.trail.options));
            }
            for cell in constraint.cells {
                self.trail.keep(cell, options[cell], Cause::Constraint(number))?;
            }
        }
        Ok(())
    }

    fn place_hidden_singles(&mut self, changed: Cells) -> Result<(), Clause> {
        for (number, &house) in self.houses.iter().enumerate().filter(|(_, house)| house.meets(changed)) {
            let mut once = Digits::NONE;
            let mut twice = Digits::NONE;
            let mut placed = Digits::NONE;
            for cell in house {
                let options = self.trail.options[cell];
                twice |= once & options;
                once |= options;
                placed |= options.only().map_or(Digits::NONE, Digits::of);
            }
            if let Some(missing) = (self.puzzle.digits() - once).first() {
                return Err(house.iter().map(|cell| (cell, Digits::of(missing))).collect());
            }
            for digit in once - twice - placed {
                if let Some(cell) = house.iter().find(|&cell| self.trail.options[cell].contains(digit)) {
                    self.trail.keep(cell, Digits::of(digit), Cause::LastPlace(number, digit))?;
                }
            }
        }
        Ok(())
    }
}
