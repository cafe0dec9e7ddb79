//! The lowest rungs applied in bulk, with no steps recorded, for search and for the generators.
//!
//! A rung never stops applying because another went first, so each tier leads to the same position
//! in any order. The grade found here is therefore the ladder's. That is not so of the upper ladder,
//! whose steps are taken one at a time; nor quite of a clash between constraints that are narrowed only roughly.

use core::mem::take;

use super::walk::Walk;
use super::{CageRule, Cells, Ladder, Position, Rung, Step};

impl Position<'_> {
    /// Solves as far as the rungs up to `top_tier` can, and returns the highest tier that it needed.
    pub fn climb(&mut self, ladder: &Ladder, top_tier: u8) -> u8 {
        let mut tier = 1;
        let mut rule = CageRule::Digits;
        for (settled_tier, &settled_rule) in (1..=top_tier).zip(ladder.settled_tiers) {
            if !self.is_full() {
                (tier, rule) = (settled_tier, settled_rule);
                self.settle(rule);
            }
        }
        let is_settled =
            |rung: &Rung| rung.is_settled && usize::from(rung.tier) <= ladder.settled_tiers.len();
        let rungs = || ladder.rungs.iter().filter(|rung| rung.tier <= top_tier && !is_settled(rung));
        let mut walk = Walk::up(ladder);
        while !self.is_full()
            && let Some(steps) = rungs().map(|rung| walk.steps_of(rung, self)).find(|steps| !steps.is_empty())
        {
            tier = tier.max(steps[0].rung.tier);
            let empty = self.empty();
            let places = self.all_places();
            for step in &steps {
                self.take_in_bulk(step);
            }
            self.settle(rule);
            let struck = places.iter().zip(self.all_places()).map(|(&before, after)| before - after);
            walk.note(self.empty() != empty, struck.collect());
        }
        tier
    }

    /// Leaves the fillings stale. Another instance may have placed the digit already.
    fn take_in_bulk(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.place
            && self.empty().contains(cell)
        {
            self.place(cell, digit);
        }
        for &(cell, digits) in &step.strikes {
            self.strike(cell, digits);
        }
    }

    /// Applies singles, the cage rule and the constraints until none helps. False if a cell is left with nothing.
    pub(super) fn settle(&mut self, rule: CageRule) -> bool {
        // The cells that have changed since the cages were last looked at, the constraints, and the houses.
        let mut for_cages = self.puzzle.cells();
        let mut for_constraints = self.puzzle.cells();
        let mut for_houses = self.puzzle.cells();
        loop {
            let Some(placed) = self.place_naked_singles() else { return false };
            for_cages |= self.touched();
            for_constraints |= self.touched();
            for_houses |= self.touched();
            if !placed
                && !self.strike_unsupported(rule, take(&mut for_cages))
                && !self.strike_disallowed(take(&mut for_constraints))
                && !self.place_hidden_singles(take(&mut for_houses))
            {
                return true;
            }
        }
    }

    /// Whether it placed any, or `None` if a cell has no candidate.
    fn place_naked_singles(&mut self) -> Option<bool> {
        let (mut one, mut two) = (Cells::NONE, Cells::NONE);
        for places in self.puzzle.digits().iter().map(|digit| self.places(digit)) {
            two |= one & places;
            one |= places;
        }
        let singles = self.empty() - two;
        for cell in singles {
            self.place(cell, self.candidates(cell).first()?);
        }
        Some(!singles.is_empty())
    }

    fn place_hidden_singles(&mut self, changed: Cells) -> bool {
        let before = self.empty();
        let geometry = self.geometry();
        for house in geometry.houses() {
            let cells = geometry.cells_of(house);
            if !cells.meets(changed) {
                continue;
            }
            for digit in self.lone_digits(cells & self.empty()) {
                if let Some(cell) = (cells & self.places(digit)).first() {
                    self.place(cell, digit);
                }
            }
        }
        self.empty() != before
    }

    fn strike_disallowed(&mut self, changed: Cells) -> bool {
        let constraints = self.puzzle.constraints();
        if constraints.is_empty() {
            return false;
        }
        let mut options = self.all_options();
        let mut struck = false;
        for constraint in constraints.iter().filter(|constraint| constraint.cells.meets(changed)) {
            let can_be_met = constraint.narrow(&mut options, &self.budget);
            for cell in constraint.cells & self.empty() {
                let unfit =
                    if can_be_met { self.candidates(cell) - options[cell] } else { self.candidates(cell) };
                if !unfit.is_empty() {
                    self.strike(cell, unfit);
                    struck = true;
                }
            }
        }
        struck
    }

    fn strike_unsupported(&mut self, rule: CageRule, changed: Cells) -> bool {
        self.update_fillings();
        let mut struck = false;
        for (number, cage) in self.open_cages().filter(|(_, cage)| cage.cells.meets(changed)) {
            let support = self.support(number);
            // With one empty cell, `last-in-cage` goes as far as `cage-placement` when it leaves one digit.
            let is_last = (cage.cells & self.empty()).only().is_some() && self.fillings(number).len() == 1;
            let anywhere = support.digits();
            for (cell, here) in cage.cells.iter().zip(support.slots()) {
                let kept = if rule == CageRule::Placement || is_last { here } else { anywhere };
                let unsupported = self.candidates(cell) - kept;
                if !unsupported.is_empty() {
                    self.strike(cell, unsupported);
                    struck = true;
                }
            }
        }
        struck
    }
}
