//! The course: for each rung, real positions in which it is the ladder's next step.

mod clutter;
mod courses;
mod example;
mod search;
mod syllabus;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

pub use courses::Courses;
pub use example::Example;
pub use search::search_for_examples;
pub use syllabus::{Grids, drills_show_the_pattern};

use crate::engine::{Game, Puzzle, Rung};
use example::Findings;
use syllabus::{examples_wanted, wanted_of_type};

/// The clearest examples seen so far.
pub struct Course {
    game: Game,
    /// For each rung, by type and then clearest first. Those of one type are from different puzzles.
    lessons: Vec<Vec<Example>>,
    opening: Option<Example>,
}

impl Course {
    pub fn new(game: Game) -> Self {
        Self { game, lessons: vec![Vec::new(); game.ladder().rungs.len()], opening: None }
    }

    /// Takes what it can from each list in turn. A puzzle on another grid than `grids` is a last resort.
    pub fn from_lists(game: Game, lists: &[&[Puzzle]], grids: Grids) -> Self {
        let mut course = Self::new(game);
        let mut tried = Vec::new();
        for is_suited in [true, false] {
            for list in lists {
                let is_next = |puzzle: &&Puzzle| grids.suit(puzzle) == is_suited && !tried.contains(puzzle);
                let puzzles = Vec::from_iter(list.iter().filter(is_next));
                course.fill_gaps(&puzzles);
                tried.extend(puzzles);
            }
        }
        course
    }

    /// The first is for the lesson's picture, and the rest for its drills.
    pub fn examples(&self, rung: &Rung) -> &[Example] {
        &self.lessons[rung.index]
    }

    /// A puzzle's very first step, for a beginner.
    pub fn opening(&self) -> Option<&Example> {
        self.opening.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        let is_full = |rung: &Rung| self.examples(rung).len() == examples_wanted(rung);
        self.opening.is_some() && self.game.ladder().rungs.iter().all(is_full)
    }

    /// Adds examples from `puzzles` to the lessons that are short of them, after those that they have.
    fn fill_gaps(&mut self, puzzles: &[&Puzzle]) {
        if self.is_complete() {
            return;
        }
        let mut spare = Self::new(self.game);
        spare.consider(puzzles);
        self.opening = self.opening.take().or(spare.opening);
        for example in spare.lessons.into_iter().flatten() {
            self.add(example, |_, _| false);
        }
    }

    fn consider(&mut self, puzzles: &[&Puzzle]) {
        // One at a time, since a few take far longer than the rest.
        let found: Vec<_> =
            puzzles.par_iter().with_max_len(1).filter_map(|puzzle| Findings::of(puzzle).ok()).collect();
        for Findings { clearest, opening } in found {
            // For a beginner, the fewer cells the better.
            let effort = |each: &Example| (each.step().evidence.cells().len(), each.clutter);
            self.opening = self.opening.take().into_iter().chain(opening).min_by_key(effort);
            for example in clearest {
                self.add(example, |new, known| new.clutter < known.clutter);
            }
        }
    }

    /// Puts it among those of its type, and drops the last of them if that makes too many.
    fn add(&mut self, example: Example, goes_before: fn(&Example, &Example) -> bool) {
        let rung = example.step().rung;
        let kind = example.drilled_type();
        let lesson = &mut self.lessons[rung.index];
        let start = lesson.partition_point(|known| known.drilled_type() < kind);
        let end = lesson.partition_point(|known| known.drilled_type() <= kind);
        let alike = &lesson[start..end];
        if alike.iter().any(|known| known.puzzle == example.puzzle) {
            return;
        }
        let place = alike.iter().position(|known| goes_before(&example, known));
        lesson.insert(place.map_or(end, |place| start + place), example);
        if end - start == wanted_of_type(rung, kind) {
            lesson.remove(end);
        }
    }
}
