//! Each game's course, which takes long to find and changes only with the bank's examples and the levels' sizes.

use std::collections::HashMap;

use rayon::prelude::*;

use super::{Course, Grids};
use crate::bank::{Bank, GameBank};
use crate::engine::{Game, Puzzle};

#[derive(PartialEq)]
struct Examples {
    own: Vec<Puzzle>,
    spare: Vec<Puzzle>,
    /// The largest that the levels have.
    grids: Grids,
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
        let sizes = bank.settings.levels.iter().map(|level| level.size());
        Self {
            grids: sizes.map(Grids::of_size).max().unwrap_or(Grids::FullSize),
            own: bank.examples.entries.iter().map(|entry| entry.puzzle.clone()).collect(),
            spare: bank.spare_examples().into_iter().cloned().collect(),
        }
    }

    fn course(&self, game: Game) -> Course {
        Course::from_lists(game, &[&self.own, &self.spare], self.grids)
    }
}
