//! The course: for each rung, real positions in which it is the ladder's next step.

mod search;
#[cfg(test)]
mod tests;

use anyhow::Result;
use rayon::prelude::*;

pub use search::search_for_examples;

use crate::engine::{Game, Path, Position, Puzzle, Rung, Step};

/// One for the lesson's picture, and the rest for its drills.
pub const EXAMPLES_PER_RUNG: usize = 6;

#[derive(Clone)]
pub struct Example {
    pub puzzle: Puzzle,
    /// How many of the ladder's steps come before this one.
    pub steps_before: usize,
    /// Lower is clearer.
    clutter: usize,
}

impl Example {
    /// The position, and the step that the ladder takes there.
    pub fn replay(&self) -> Result<(Position<'_>, Step)> {
        let mut steps = self.puzzle.path()?.steps;
        let mut position = Position::start(&self.puzzle)?;
        steps[..self.steps_before].iter().for_each(|step| position.apply(step));
        Ok((position, steps.swap_remove(self.steps_before)))
    }
}

/// The clearest examples seen so far of each rung, clearest first, each from a different puzzle.
pub struct Course {
    lessons: Vec<Vec<Example>>,
}

impl Course {
    pub fn new(game: Game) -> Self {
        Self { lessons: vec![Vec::new(); game.ladder().rungs.len()] }
    }

    pub fn examples(&self, rung: &Rung) -> &[Example] {
        &self.lessons[rung.index]
    }

    pub fn is_complete(&self) -> bool {
        self.lessons.iter().all(|lesson| lesson.len() == EXAMPLES_PER_RUNG)
    }

    /// Adds examples from `puzzles` to the lessons that are short of them, after those that they have.
    pub fn fill_gaps(&mut self, puzzles: &[&Puzzle]) {
        if self.is_complete() {
            return;
        }
        let mut spare = Self { lessons: vec![Vec::new(); self.lessons.len()] };
        spare.consider(puzzles);
        for (lesson, mut others) in self.lessons.iter_mut().zip(spare.lessons) {
            others.retain(|other| lesson.iter().all(|known| known.puzzle != other.puzzle));
            lesson.append(&mut others);
            lesson.truncate(EXAMPLES_PER_RUNG);
        }
    }

    pub fn consider(&mut self, puzzles: &[&Puzzle]) {
        let found: Vec<_> = puzzles.par_iter().map(|puzzle| clearest_in(puzzle)).collect();
        for examples in found {
            for (lesson, example) in self.lessons.iter_mut().zip(examples) {
                lesson.extend(example.filter(|new| lesson.iter().all(|known| known.puzzle != new.puzzle)));
                lesson.sort_by_key(|example| example.clutter);
                lesson.truncate(EXAMPLES_PER_RUNG);
            }
        }
    }
}

/// For each rung, the clearest use that the puzzle makes of it.
fn clearest_in(puzzle: &Puzzle) -> Vec<Option<Example>> {
    let ladder = puzzle.game.ladder();
    let mut best: Vec<Option<Example>> = vec![None; ladder.rungs.len()];
    let mut steps_before = 0;
    let path = Path::visiting(puzzle, ladder, &mut |position, step| {
        let (clutter, best) = (clutter(position, step), &mut best[step.rung.index]);
        if best.as_ref().is_none_or(|best| clutter < best.clutter) {
            *best = Some(Example { puzzle: puzzle.clone(), steps_before, clutter });
        }
        steps_before += 1;
    });
    if path.is_ok() { best } else { Vec::new() }
}

/// How hard a step is to read off the page: a small grid, few candidates and short lists are best.
fn clutter(position: &Position, step: &Step) -> usize {
    let (puzzle, evidence) = (position.puzzle, &step.evidence);
    let candidates: usize = position.empty().iter().map(|cell| position.candidates(cell).len()).sum();
    // A nearly full grid would give the answer away, and teach nothing.
    let too_full = (puzzle.cells().len() / 2).min(24).saturating_sub(position.empty().len());
    let cages = || evidence.cage.into_iter().chain(evidence.rival);
    let fillings: usize = cages().map(|cage| position.fillings(cage).len()).sum();
    let large_numbers = evidence.total.map_or(0, |total| total.whole.max(1).ilog10() as usize);
    // A digit that is the cell's only candidate shows nothing about houses or cages.
    let is_plain_single = step.place.is_some_and(|(cell, _)| position.candidates(cell).len() == 1);
    let is_trivial = is_plain_single && ["hidden-single", "last-in-cage"].contains(&step.rung.id);
    candidates
        + 20 * puzzle.size()
        + 10 * too_full
        + 4 * fillings
        + 3 * step.strikes.len()
        + 10 * evidence.houses.len()
        + 25 * large_numbers
        + 100 * usize::from(is_trivial)
}
