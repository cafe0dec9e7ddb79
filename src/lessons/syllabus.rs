//! Which examples a course needs.

use crate::engine::{Puzzle, Rung, STANDARD_TIERS, Step};

const DRILLS_PER_LESSON: usize = 5;
const FULL_SIZE: usize = 9;
/// It has a drill for each of its types, which its sentences tell apart.
const RUNG_WITH_TYPES: &str = "unique-rectangle";
const TYPES: usize = 6;

/// The grids that a course is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grids {
    Small,
    FullSize,
}

impl Grids {
    pub fn of_size(size: usize) -> Self {
        if size == FULL_SIZE { Self::FullSize } else { Self::Small }
    }

    pub(super) fn suit(self, puzzle: &Puzzle) -> bool {
        !size_matters(puzzle) || Self::of_size(puzzle.size()) == self
    }
}

/// Sums in boxes are learnt by heart, and they differ with the size: a house makes 45 only on a 9×9.
pub fn size_matters(puzzle: &Puzzle) -> bool {
    puzzle.has_cages() && !puzzle.geometry().boxes().is_empty()
}

/// Past the first upper tier, finding the pattern on a bare board is no fair exercise.
pub fn drills_show_the_pattern(rung: &Rung) -> bool {
    rung.has_drills && rung.tier > STANDARD_TIERS + 1
}

/// One for the lesson's picture, and the rest for its drills.
pub fn examples_wanted(rung: &Rung) -> usize {
    if rung.id == RUNG_WITH_TYPES { 1 + TYPES } else { wanted_of_type(rung, None) }
}

/// It is `None` for a rung's first type, and for any step of a rung whose drills do not go by type.
pub fn drilled_type(step: &Step) -> Option<&'static str> {
    step.evidence.sentence.filter(|_| step.rung.id == RUNG_WITH_TYPES)
}

/// The picture shows the first type.
pub fn wanted_of_type(rung: &Rung, kind: Option<&str>) -> usize {
    let drills = if rung.id == RUNG_WITH_TYPES { 1 } else { DRILLS_PER_LESSON };
    usize::from(kind.is_none()) + if rung.has_drills { drills } else { 0 }
}

/// Whether it is the move that How to play starts with.
pub fn is_first_move(step: &Step, puzzle: &Puzzle) -> bool {
    step.rung.id == if puzzle.has_cages() { "cage-digits" } else { "hidden-single" }
}
