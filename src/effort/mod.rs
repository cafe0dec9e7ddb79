//! Effort: how long a whole puzzle takes a person. `docs/commands.md` has the method.
//!
//! It uses seeded chance and only the four basic operations, so it is the same on every platform.

mod player;
mod range;
#[cfg(test)]
mod tests;

use crate::engine::{Evidence, Path, Position, Puzzle, Step};
use player::Player;
pub use range::EffortRange;

/// Where singles are enough, luck decides much of one player's time, and it takes many to even that out.
const PLAYERS_FOR_SINGLES: u32 = 96;
const PLAYERS_OTHERWISE: u32 = 8;

// In minutes, fitted to players' times.
const WRITING_A_DIGIT: f64 = 0.058;
const LOOKING_FOR_A_DIGIT: f64 = 0.0092;
const LOOKING_AT_A_CELL: f64 = 0.0043;
const FEW_WAYS_FORWARD: f64 = 0.016;
// Few timed puzzles need notes, so these two also follow Sudoku Explainer's ratings.
const TAKING_A_STEP: f64 = 0.08;
const GROWTH_PER_RUNG: f64 = 1.15;

/// For a 9×9 with only givens, a typical player's minutes. For any other puzzle, it only gives an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub hundredths: u32,
}

impl Effort {
    /// None if the path does not finish the puzzle.
    pub fn of(puzzle: &Puzzle, path: &Path) -> Option<Self> {
        if !path.finished {
            return None;
        }
        let start = Position::ignoring_clues(puzzle);
        let with_notes: f64 = path.steps.iter().map(|step| minutes_for(step, puzzle)).sum();
        let is_all_singles =
            path.grade() == Some(1) && !puzzle.has_cages() && puzzle.constraints().is_empty();
        let players = if is_all_singles { PLAYERS_FOR_SINGLES } else { PLAYERS_OTHERWISE };
        let minutes_of = |number: u32| {
            let skill = (f64::from(number) + 0.5) / f64::from(players);
            let mut player = Player::new(start.clone(), skill, number.into());
            player.solve_by_eye();
            let work = player.work;
            LOOKING_FOR_A_DIGIT * work.digit_looks as f64
                + LOOKING_AT_A_CELL * work.cell_looks as f64
                + FEW_WAYS_FORWARD * work.scarcity
                + if work.is_stuck { with_notes } else { 0.0 }
        };
        let finding = (0..players).map(minutes_of).sum::<f64>() / f64::from(players);
        Some(Self::from_number(WRITING_A_DIGIT * start.empty().len() as f64 + finding))
    }

    /// It is never nothing, even for a full grid.
    pub fn from_number(number: f64) -> Self {
        Self { hundredths: ((number * 100.0 + 0.5) as u32).max(1) }
    }

    pub fn number(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// Only such puzzles have been timed.
    pub fn is_in_minutes(puzzle: &Puzzle) -> bool {
        puzzle.size() == 9 && !puzzle.has_cages() && puzzle.rules().is_none()
    }
}

/// The ladder's first rung is free. A cage or a rule of two cells takes as long as a pattern with neither.
fn minutes_for(step: &Step, puzzle: &Puzzle) -> f64 {
    let height: f64 = (0..step.rung.index).map(|_| GROWTH_PER_RUNG).product();
    let Evidence { cage, constrained, region, .. } = step.evidence;
    // Leftovers are compared at a glance, however many they are.
    let of_a_rule = if region.is_empty() { constrained.len().max(2) } else { 2 };
    let cells = cage.map_or(of_a_rule, |number| puzzle.cages[number].cells.len());
    TAKING_A_STEP * (height - 1.0) * cells as f64 / 2.0
}
