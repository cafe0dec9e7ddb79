//! The lowest rungs applied in bulk, with no steps recorded, for search and for the generators.
//!
//! A rung never stops applying because another went first, so each tier leads to the same position
//! in any order. The grade found here is therefore the ladder's. That is not so of the upper ladder,
//! whose steps are taken one at a time.

use alloc::vec::Vec;

use super::{Cells, Ladder, Position, Rung, Step};

/// How much of the cages' fillings to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CageRule {
    /// As `cage-digits` does.
    Digits,
    /// As `cage-placement` does.
    Placement,
}

impl Position<'_> {
    /// Solves as far as the rungs up to `top_tier` can, and returns the highest tier that it needed.
    pub fn climb(&mut self, ladder: &Ladder, top_tier: u8) -> u8 {
        let (mut tier, mut rule) = (1, CageRule::Digits);
        for (settled_tier, &settled_rule) in (1..=top_tier).zip(ladder.settled_tiers) {
            if !self.is_full() {
                (tier, rule) = (settled_tier, settled_rule);
                self.settle(rule);
            }
        }
        let is_settled =
            |rung: &Rung| rung.is_settled && usize::from(rung.tier) <= ladder.settled_tiers.len();
        let rungs = || ladder.rungs.iter().filter(|rung| rung.tier <= top_tier && !is_settled(rung));
        let steps_of = |rung: &'static Rung, position: &Self| {
            if rung.is_upper() {
                Vec::from_iter(rung.first(position, &|_| true))
            } else {
                rung.instances(position)
            }
        };
        while !self.is_full()
            && let Some(steps) = rungs().map(|rung| steps_of(rung, self)).find(|steps| !steps.is_empty())
        {
            tier = tier.max(steps[0].rung.tier);
            for step in &steps {
                self.take_in_bulk(step);
            }
            self.settle(rule);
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

    /// Applies singles and the cage rule until neither helps. False if a cell is left with nothing.
    pub(super) fn settle(&mut self, rule: CageRule) -> bool {
        loop {
            let Some(placed) = self.place_naked_singles() else { return false };
            if !placed && !self.strike_unsupported(rule) && !self.place_hidden_singles() {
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

    fn place_hidden_singles(&mut self) -> bool {
        let (before, geometry) = (self.empty(), self.geometry());
        for digit in self.puzzle.digits() {
            if self.places(digit).is_empty() {
                continue;
            }
            for house in geometry.houses() {
                if let Some(cell) = (geometry.cells_of(house) & self.places(digit)).only() {
                    self.place(cell, digit);
                }
            }
        }
        self.empty() != before
    }

    fn strike_unsupported(&mut self, rule: CageRule) -> bool {
        self.update_fillings();
        let mut struck = false;
        for (number, cage) in self.open_cages() {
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
