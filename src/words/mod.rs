//! The site's wording: interface strings, and each rung's name and sentences. All of it lives in
//! `content/`, where an owner can reword or translate it.

mod rungs;
mod sentence;
mod strings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::Result;

pub use rungs::{RungWords, SENTENCE_KEYS};
pub use sentence::Span;
pub use strings::{Strings, fill};

use crate::engine::{Game, Rung};
use crate::files::{Source, embedded_under, lesson_path};

pub struct Words {
    pub strings: Strings,
    rungs: BTreeMap<(Game, &'static str), RungWords>,
}

impl Words {
    pub fn built_in() -> Result<Self> {
        Self::load(&BTreeMap::new())
    }

    /// `content` is the owner's files. What they leave out keeps its built-in wording.
    pub fn load(content: &BTreeMap<String, Source>) -> Result<Self> {
        let defaults = embedded_under("content");
        let mut rungs = BTreeMap::new();
        for game in Game::ALL {
            for rung in game.ladder().rungs {
                let path = lesson_path(game, rung);
                rungs.insert((game, rung.id), RungWords::load(rung, &defaults[&path], content.get(&path))?);
            }
        }
        Ok(Self { strings: Strings::load(content.get("strings.toml"))?, rungs })
    }

    pub fn rung(&self, game: Game, rung: &Rung) -> &RungWords {
        &self.rungs[&(game, rung.id)]
    }
}
