//! The games. Each is one folder, with a `DEFINITION`; the rest of the program asks only that.

#[cfg(feature = "cli")]
mod publishing;

use alloc::string::String;
use alloc::vec::Vec;

#[cfg(feature = "cli")]
pub use publishing::{
    ExampleSource, LevelKeys, Publishing, Request, boxed_geometry, grade_flag, within, wrong_usage,
};

use crate::engine::{Game, Ladder, Puzzle};
use crate::notation::{self, Fault, Located, Notation, ReadError};

/// Each part of the definitions gets a list of its own, so that a wasm module holds only what it uses.
macro_rules! register {
    ($($name:ident),*) => {
        $(pub mod $name;)*

        impl Game {
            /// In the order of a site's menus.
            pub const ALL: [Self; RULES.len()] = [$($name::DEFINITION.rules.game),*];
        }

        pub const RULES: &[Rules] = &[$($name::DEFINITION.rules),*];
        const WHOLE_LADDERS: &[&Ladder] = &[$($name::DEFINITION.whole_ladder),*];
        const NOTATIONS: &[&dyn Notation] = &[$($name::DEFINITION.notation),*];
        #[cfg(feature = "cli")]
        const PUBLISHING: &[Publishing] = &[$($name::DEFINITION.publishing),*];
    };
}

register!(sudoku, calcudoku, killer);

pub struct Definition {
    pub rules: Rules,
    /// The standard ladder, and the upper one after it.
    pub whole_ladder: &'static Ladder,
    pub notation: &'static dyn Notation,
    #[cfg(feature = "cli")]
    pub publishing: Publishing,
}

/// All that it takes to solve a game's puzzles as far as the standard ladder goes.
#[derive(Clone, Copy)]
pub struct Rules {
    pub game: Game,
    pub ladder: &'static Ladder,
    pub has_cages: bool,
    /// Reads one puzzle's canonical text, with nothing around it.
    pub parse: fn(&str) -> Result<Puzzle, Fault>,
}

impl Game {
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&game| game == self).expect("every game is registered")
    }

    /// The whole of it.
    pub fn ladder(self) -> &'static Ladder {
        WHOLE_LADDERS[self.index()]
    }

    pub fn standard_ladder(self) -> &'static Ladder {
        RULES[self.index()].ladder
    }

    pub fn has_cages(self) -> bool {
        RULES[self.index()].has_cages
    }

    pub fn parse(self, text: &str) -> Result<Puzzle, Fault> {
        (RULES[self.index()].parse)(text)
    }

    #[cfg(feature = "cli")]
    pub fn publishing(self) -> &'static Publishing {
        &PUBLISHING[self.index()]
    }
}

impl Puzzle {
    /// The canonical text.
    pub fn text(&self) -> String {
        NOTATIONS[self.game.index()].write(self)
    }

    /// Its way up its game's whole ladder.
    #[cfg(test)]
    pub fn path(&self) -> Result<crate::engine::Path, crate::engine::TooMuchWork> {
        crate::engine::Path::of(self, self.game.ladder())
    }
}

/// Every puzzle in a text, of any game and in any form.
pub fn read(text: &str) -> Result<Vec<Located>, ReadError> {
    read_as(text, None)
}

/// The same, where `game` settles a map that could be of two games.
pub fn read_as(text: &str, game: Option<Game>) -> Result<Vec<Located>, ReadError> {
    notation::read(text, NOTATIONS, game)
}
