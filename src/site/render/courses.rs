//! Each game's course, which takes long to find and changes only with the bank's examples.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::bank::{Bank, GameBank};
use crate::engine::{Game, Puzzle};
use crate::lessons::Course;

#[derive(PartialEq)]
struct Examples {
    own: Vec<Puzzle>,
    spare: Vec<Puzzle>,
}

#[derive(Default)]
pub struct Courses(HashMap<Game, (Examples, Course)>);

impl Courses {
    /// Finds the course of each game whose examples are not those that it had before.
    pub fn update(&mut self, bank: &Bank) {
        let refreshed = |game_bank: &GameBank| {
            let game = game_bank.settings.game;
            let examples = Examples::of(game_bank);
            let is_known = self.0.get(&game).is_some_and(|(before, _)| *before == examples);
            let course = (!is_known).then(|| examples.course(game))?;
            Some((game, (examples, course)))
        };
        let fresh: Vec<_> = bank.games.par_iter().filter_map(refreshed).collect();
        self.0.extend(fresh);
    }

    /// Only for a game of the bank that `update` was last given.
    pub fn of(&self, game: Game) -> &Course {
        &self.0[&game].1
    }
}

impl Examples {
    fn of(bank: &GameBank) -> Self {
        Self {
            own: bank.examples.entries.iter().map(|entry| entry.puzzle.clone()).collect(),
            spare: bank.spare_examples().into_iter().cloned().collect(),
        }
    }

    fn course(&self, game: Game) -> Course {
        let mut course = Course::new(game);
        course.consider(&Vec::from_iter(&self.own));
        course.fill_gaps(&Vec::from_iter(&self.spare));
        course
    }
}
