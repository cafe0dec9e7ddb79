//! Going up a ladder again and again. A rung that has found nothing looks again only where a cell has changed.

use alloc::vec::Vec;

use super::ladder::MOST_RUNGS;
use super::step::Focus;
use super::{Cells, Ladder, Position, Rung, Step, TooMuchWork};

const ALL_CELLS: Cells = Cells::square(9);

pub struct Walk {
    ladder: Ladder,
    /// For each rung, the cells that have changed since it had nothing more to find. A placed digit
    /// counts as changing them all, since it can make a new overhang far away.
    changed: [Cells; MOST_RUNGS],
}

impl Walk {
    pub fn up(ladder: &Ladder) -> Self {
        Self { ladder: *ladder, changed: [ALL_CELLS; MOST_RUNGS] }
    }

    /// The first instance of the earliest rung that has one. Apply it before asking for the next.
    pub fn next_step(&mut self, position: &Position) -> Result<Option<Step>, TooMuchWork> {
        let mut found = None;
        for rung in self.ladder.rungs {
            (self.ladder.watcher)(rung, position);
            found = rung.first_in(&self.focus(rung), position, &|_| true);
            if let Some(step) = &found {
                self.note(step.place.is_some(), step.struck_cells());
                break;
            }
            self.changed[rung.index] = Cells::NONE;
        }
        position.budget.check().map(|()| found)
    }

    /// Every instance of a standard rung, or the first of an upper one. Apply them all, and `note` what changes.
    pub fn steps_of(&mut self, rung: &'static Rung, position: &Position) -> Vec<Step> {
        if rung.is_upper() {
            return Vec::from_iter(rung.first(position, &|_| true));
        }
        let steps = rung.instances_in(&self.focus(rung), position);
        self.changed[rung.index] = Cells::NONE;
        steps
    }

    pub fn note(&mut self, has_placed: bool, struck: Cells) {
        for changed in self.changed.iter_mut().take(self.ladder.rungs.len()) {
            *changed |= if has_placed { ALL_CELLS } else { struck };
        }
    }

    fn focus(&self, rung: &Rung) -> Focus {
        let changed = self.changed[rung.index];
        Focus { some_of: changed, none_of: Cells::NONE, rests_on_a_strike: changed != ALL_CELLS }
    }
}

#[cfg(test)]
impl Ladder {
    /// The first step of a new walk.
    pub fn next_step(&self, position: &Position) -> Result<Option<Step>, TooMuchWork> {
        Walk::up(self).next_step(position)
    }
}
