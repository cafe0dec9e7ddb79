//! The course: for each rung, real positions in which it is the ladder's next step.

mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

pub use search::search_for_examples;

use crate::engine::{Game, Path, Position, Puzzle, Rung, Step};

const DRILLS_PER_LESSON: usize = 5;

/// One for the lesson's picture, and the rest for its drills.
pub fn examples_wanted(rung: &Rung) -> usize {
    1 + if rung.has_drills { DRILLS_PER_LESSON } else { 0 }
}

#[derive(Clone)]
pub struct Example {
    pub puzzle: Puzzle,
    /// How many of the ladder's steps come before this one.
    pub steps_before: usize,
    /// All of them, which are kept since the upper ladder's take time to find.
    steps: Arc<[Step]>,
    /// Lower is clearer.
    clutter: usize,
}

impl Example {
    /// The position, and the step that the ladder takes there.
    pub fn replay(&self) -> Result<(Position<'_>, Step)> {
        let mut position = Position::start(&self.puzzle)?;
        self.steps[..self.steps_before].iter().for_each(|step| position.apply(step));
        Ok((position, self.steps[self.steps_before].clone()))
    }
}

/// The clearest examples seen so far of each rung, clearest first, each from a different puzzle.
pub struct Course {
    game: Game,
    lessons: Vec<Vec<Example>>,
}

impl Course {
    pub fn new(game: Game) -> Self {
        Self { game, lessons: vec![Vec::new(); game.ladder().rungs.len()] }
    }

    pub fn examples(&self, rung: &Rung) -> &[Example] {
        &self.lessons[rung.index]
    }

    pub fn is_complete(&self) -> bool {
        self.game.ladder().rungs.iter().all(|rung| self.examples(rung).len() == examples_wanted(rung))
    }

    /// Adds examples from `puzzles` to the lessons that are short of them, after those that they have.
    pub fn fill_gaps(&mut self, puzzles: &[&Puzzle]) {
        if self.is_complete() {
            return;
        }
        let mut spare = Self::new(self.game);
        spare.consider(puzzles);
        for (rung, mut others) in self.game.ladder().rungs.iter().zip(spare.lessons) {
            let lesson = &mut self.lessons[rung.index];
            others.retain(|other| lesson.iter().all(|known| known.puzzle != other.puzzle));
            lesson.append(&mut others);
            lesson.truncate(examples_wanted(rung));
        }
    }

    pub fn consider(&mut self, puzzles: &[&Puzzle]) {
        // One at a time, since a few take far longer than the rest.
        let found: Vec<_> =
            puzzles.par_iter().with_max_len(1).filter_map(|puzzle| clearest_in(puzzle).ok()).collect();
        for example in found.into_iter().flatten() {
            let rung = example.steps[example.steps_before].rung;
            let lesson = &mut self.lessons[rung.index];
            if lesson.iter().all(|known| known.puzzle != example.puzzle) {
                lesson.insert(lesson.partition_point(|known| known.clutter <= example.clutter), example);
                lesson.truncate(examples_wanted(rung));
            }
        }
    }
}

/// For each rung, the clearest use that the puzzle makes of it. A puzzle past the standard ladder
/// shows only upper rungs, so that no standard drill needs the upper ladder's module.
fn clearest_in(puzzle: &Puzzle) -> Result<Vec<Example>> {
    let mut clutters = Vec::new();
    let path = Path::visiting(puzzle, puzzle.game.ladder(), &mut |position, step| {
        clutters.push(clutter(position, step))
    })?;
    let is_upper = path.steps.iter().any(|step| step.rung.is_upper());
    let steps: Arc<[Step]> = path.steps.into();
    let clearest_of = |rung: &Rung| {
        let uses = (0..steps.len()).filter(|&index| steps[index].rung.index == rung.index);
        let steps_before = uses.min_by_key(|&index| clutters[index])?;
        Some(Example {
            puzzle: puzzle.clone(),
            steps_before,
            steps: steps.clone(),
            clutter: clutters[steps_before],
        })
    };
    let rungs = puzzle.game.ladder().rungs.iter().filter(|rung| rung.is_upper() == is_upper);
    Ok(rungs.filter_map(clearest_of).collect())
}

/// How hard a step is to read off the page: a small grid, few candidates and short lists are best.
fn clutter(position: &Position, step: &Step) -> usize {
    let puzzle = position.puzzle;
    let evidence = &step.evidence;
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
        + 15 * evidence.argument.len()
        + if step.rung.is_upper() { 10 * evidence.cells().len() } else { 0 }
        + 100 * usize::from(is_trivial)
}
