//! The games. Each is one folder, with a `DEFINITION`; the rest of the program asks only that.

mod drafting;
mod exported;
mod level_keys;
mod look;
mod proved;
#[cfg(not(target_arch = "wasm32"))]
mod publishing;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

pub use drafting::Drafting;
pub use level_keys::{LevelKeys, boxed_geometry, within};
pub use look::{Look, RuleGuide, Sample, Statement};
pub use proved::Proved;
#[cfg(not(target_arch = "wasm32"))]
pub use publishing::{ExampleSource, Publishing, Request, grade_flag, wrong_usage};

use crate::engine::rules::HAS_RULES;
use crate::engine::{Game, Ladder, Puzzle};
use crate::generate::Generator;
use crate::notation::{self, Fault, Located, Notation, ReadError};

macro_rules! register {
    ($($name:ident),*) => {
        $(pub mod $name;)*

        const REGISTERED: &[&Definition] = &[$(&$name::DEFINITION),*];
    };
}

register!(sudoku, calcudoku, killer, variant);

pub struct Definition {
    pub game: Game,
    pub has_cages: bool,
    /// Whether each puzzle brings rules of its own. Only such a game's pages load the code and words for them.
    pub has_rules: bool,
    pub standard_ladder: &'static Ladder,
    /// The standard ladder, and the upper one after it.
    pub whole_ladder: &'static Ladder,
    /// Reads one puzzle's canonical text, with nothing around it.
    pub parse: fn(&str) -> Result<Puzzle, Fault>,
    /// Writes that text.
    pub write: fn(&Puzzle) -> String,
    pub notation: &'static dyn Notation,
    /// Whether an f-puzzles board can hold its puzzles, so that they have links to SudokuPad.
    pub is_exported: bool,
    pub drafting: &'static Drafting,
    /// None if its puzzles have no markings.
    pub look: Option<&'static Look>,
    /// Up to two solutions of a puzzle's canonical text, each as its digits in reading order. It
    /// uses nothing of the engine, so that one mistake cannot pass both proofs.
    pub second_proof: fn(&str) -> anyhow::Result<Vec<String>>,
    /// Fails for keys that the game's levels cannot have.
    pub level_generator: fn(&LevelKeys) -> anyhow::Result<Box<dyn Generator>>,
    #[cfg(not(target_arch = "wasm32"))]
    pub publishing: Publishing,
}

/// The games in this build: all of them, except in a wasm module for one game, or for those without rules.
const DEFINITIONS: &[&Definition] = {
    const CHOSEN: ([&Definition; REGISTERED.len()], usize) = {
        let mut chosen = [REGISTERED[0]; REGISTERED.len()];
        let mut count = 0;
        let mut index = 0;
        while index < REGISTERED.len() {
            if is_in_this_build(REGISTERED[index]) {
                chosen[count] = REGISTERED[index];
                count += 1;
            }
            index += 1;
        }
        (chosen, count)
    };
    CHOSEN.0.split_at(CHOSEN.1).0
};

const fn is_in_this_build(definition: &Definition) -> bool {
    #[cfg(one_game)]
    if !definition.game.id().eq_ignore_ascii_case(env!("GRIDPRESS_GAME")) {
        return false;
    }
    HAS_RULES || !definition.has_rules
}

/// One field of every definition, as an array of its own. A wasm module then holds only the fields that it uses.
macro_rules! every {
    ($field:ident) => {
        const {
            let mut fields = [DEFINITIONS[0].$field; DEFINITIONS.len()];
            let mut index = 0;
            while index < fields.len() {
                fields[index] = DEFINITIONS[index].$field;
                index += 1;
            }
            fields
        }
    };
}

impl Game {
    /// In the order of a site's menus.
    pub const ALL: [Self; DEFINITIONS.len()] = every!(game);

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&game| game == self).expect("every game is registered")
    }

    /// The whole of it.
    pub fn ladder(self) -> &'static Ladder {
        every!(whole_ladder)[self.index()]
    }

    pub fn standard_ladder(self) -> &'static Ladder {
        every!(standard_ladder)[self.index()]
    }

    pub fn has_cages(self) -> bool {
        every!(has_cages)[self.index()]
    }

    pub fn has_rules(self) -> bool {
        every!(has_rules)[self.index()]
    }

    pub fn drafting(self) -> &'static Drafting {
        every!(drafting)[self.index()]
    }

    pub fn is_exported(self) -> bool {
        every!(is_exported)[self.index()]
    }

    fn look(self) -> Option<&'static Look> {
        every!(look)[self.index()]
    }

    pub fn parse(self, text: &str) -> Result<Puzzle, Fault> {
        every!(parse)[self.index()](text)
    }

    pub fn second_proof(self, text: &str) -> anyhow::Result<Vec<String>> {
        every!(second_proof)[self.index()](text)
    }

    pub fn level_generator(self, keys: &LevelKeys) -> anyhow::Result<Box<dyn Generator>> {
        every!(level_generator)[self.index()](keys)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn publishing(self) -> &'static Publishing {
        &DEFINITIONS[self.index()].publishing
    }
}

impl Puzzle {
    /// The canonical text.
    pub fn text(&self) -> String {
        every!(write)[self.game.index()](self)
    }

    /// The FNV-1a hash of that text, by which a page tells a fresh puzzle from those of the bank.
    pub fn fingerprint(&self) -> u32 {
        self.text().bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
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
    notation::read(text, &notations(), game)
}

fn notations() -> [&'static dyn Notation; DEFINITIONS.len()] {
    every!(notation)
}
