//! Which clues to look at again, in a puzzle that has no solution.

use alloc::vec::Vec;

use super::{Cage, Cell, Cells, Position, Puzzle, Solutions};

/// The work allowed for each of the many searches. One that needs more proves nothing.
const WORK_FOR_EACH: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Given(Cell),
    /// By its cells.
    Cage(Cells),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// Changing any one of these gives the puzzle a solution.
    Suspects(Vec<Clue>),
    /// These cannot all hold, whatever the other clues are.
    Conflict(Vec<Clue>),
}

impl Diagnosis {
    /// Of a puzzle that is known to have no solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        let repeats = puzzle.conflicts(&puzzle.givens);
        if !repeats.is_empty() {
            return Self::Conflict(
                clues_of(puzzle).into_iter().filter(|clue| clue.cells().is_within(repeats)).collect(),
            );
        }
        // Every search would list the cages' fillings again.
        if Position::start(puzzle).map_or(true, |position| position.budget.spent() > WORK_FOR_EACH) {
            return Self::Conflict(clues_of(puzzle));
        }
        let mut suspects = clues_of(puzzle);
        suspects.retain(|&clue| has_solution(&mended(puzzle, clue)) == Some(true));
        if suspects.is_empty() { Self::Conflict(conflict_in(puzzle)) } else { Self::Suspects(suspects) }
    }
}

impl Clue {
    pub fn cells(self) -> Cells {
        match self {
            Self::Given(cell) => Cells::of(cell),
            Self::Cage(cells) => cells,
        }
    }
}

/// Drops each clue in turn, if the rest still have no solution.
fn conflict_in(puzzle: &Puzzle) -> Vec<Clue> {
    let mut rest = puzzle.clone();
    for clue in clues_of(puzzle) {
        let fewer = without(&rest, clue);
        if has_solution(&fewer) == Some(false) {
            rest = fewer;
        }
    }
    clues_of(&rest)
}

/// A cage that is only a given is one clue, and not two.
fn is_a_given(cage: &Cage) -> bool {
    cage.cells.len() == 1 && !cage.forbids_repeats
}

fn clues_of(puzzle: &Puzzle) -> Vec<Clue> {
    // Among further rules a cage cannot be left open, since their constraints go by what its cells see.
    let is_a_clue = |cage: &&Cage| !is_a_given(cage) && puzzle.rules().is_none();
    let cages = puzzle.cages.iter().filter(is_a_clue).map(|cage| Clue::Cage(cage.cells));
    puzzle.givens.filled().iter().map(Clue::Given).chain(cages).collect()
}

fn without(puzzle: &Puzzle, clue: Clue) -> Puzzle {
    let mut cages = puzzle.cages.clone();
    cages.retain(|cage| match clue {
        Clue::Given(_) => !is_a_given(cage) || cage.cells != clue.cells(),
        Clue::Cage(cells) => cage.cells != cells,
    });
    let mut rest = if cages == puzzle.cages { puzzle.clone() } else { puzzle.with_cages(cages) };
    if let Clue::Given(cell) = clue {
        rest.givens[cell] = None;
    }
    rest
}

/// With the clue left open. Where the cages have a known total, that says what a cage's sum would have to be.
fn mended(puzzle: &Puzzle, clue: Clue) -> Puzzle {
    let (Clue::Cage(cells), Some(needed)) = (clue, puzzle.total_of_sums()) else {
        return without(puzzle, clue);
    };
    let others: u32 = puzzle.cages.iter().filter(|cage| cage.cells != cells).map(|cage| cage.target).sum();
    let mut mended = puzzle.clone();
    for cage in mended.cages.iter_mut().filter(|cage| cage.cells == cells) {
        cage.target = needed.saturating_sub(others);
    }
    mended
}

fn has_solution(puzzle: &Puzzle) -> Option<bool> {
    if !puzzle.cages.iter().all(|cage| cage.is_within_reach(puzzle.size())) {
        return Some(false);
    }
    let position = Position::start(puzzle).ok()?;
    position.budget.leave_only(WORK_FOR_EACH);
    Some(!Solutions::first(1, position).ok()?.is_empty())
}

impl Puzzle {
    /// What the cages must add up to, if every one is a sum of different digits.
    pub fn total_of_sums(&self) -> Option<u32> {
        let size = self.size() as u32;
        let has_only_sums =
            self.has_cages() && self.rules().is_none() && self.cages.iter().all(|cage| cage.forbids_repeats);
        has_only_sums.then_some(size * size * (size + 1) / 2)
    }
}

impl Cage {
    /// The least and the most that its cells add up to, if they may not repeat a digit and need not.
    pub fn sum_limits(&self, size: usize) -> Option<(u32, u32)> {
        let count = self.cells.len() as u32;
        let spare = (size as u32).checked_sub(count).filter(|_| self.forbids_repeats)?;
        let least = count * (count + 1) / 2;
        Some((least, least + count * spare))
    }

    pub fn is_within_reach(&self, size: usize) -> bool {
        self.sum_limits(size).is_none_or(|(least, most)| (least..=most).contains(&self.target))
    }
}
