//! Which examples a course needs.

use crate::engine::{Fact, Puzzle, Rung, STANDARD_TIERS, Step};

const DRILLS_PER_LESSON: usize = 5;
const FULL_SIZE: usize = 9;
/// It has a drill for each of its types, which its sentences tell apart.
const RUNG_WITH_TYPES: &str = "unique-rectangle";
const TYPES: usize = 6;
/// Its examples are shared evenly between thermometers, arrows and dots.
const RUNG_OF_RULES: &str = "rule-digits";
const RULES_SHOWN: usize = 3;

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
    match rung.id {
        RUNG_WITH_TYPES => 1 + TYPES,
        _ if rung.has_drills => 1 + DRILLS_PER_LESSON,
        _ => 1,
    }
}

/// It is `None` for a rung's first type, and for any step of a rung whose drills do not go by type.
pub fn drilled_type(step: &Step) -> Option<&'static str> {
    match (step.rung.id, rule_of(step)) {
        (RUNG_WITH_TYPES, _) => step.evidence.sentence,
        (RUNG_OF_RULES, Some("arrow_name")) => Some("arrow"),
        (RUNG_OF_RULES, Some("difference_name" | "double_name")) => Some("dot"),
        _ => None,
    }
}

/// The key of the name of the constraint that it rests on.
fn rule_of(step: &Step) -> Option<&'static str> {
    step.evidence.named.iter().find_map(|fact| match fact {
        ("rule", Fact::Rule(name)) => Some(name.first()?.key),
        _ => None,
    })
}

/// The picture shows the first type.
pub fn wanted_of_type(rung: &Rung, kind: Option<&str>) -> usize {
    match rung.id {
        RUNG_WITH_TYPES => 1 + usize::from(kind.is_none()),
        RUNG_OF_RULES => examples_wanted(rung) / RULES_SHOWN,
        _ => examples_wanted(rung),
    }
}

/// Whether it is the move that How to play starts with.
pub fn is_first_move(step: &Step, puzzle: &Puzzle) -> bool {
    if puzzle.rules().is_some() {
        return rule_of(step) == Some("thermo_name");
    }
    step.rung.id == if puzzle.has_cages() { "cage-digits" } else { "hidden-single" }
}
