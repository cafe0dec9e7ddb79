//! The site's wording in one language: interface strings, and each rung's name and sentences. All of
//! it lives in files, which an owner can reword or translate.

mod findings;
mod rungs;
mod sentence;
mod strings;
mod template;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::Result;

pub use findings::Findings;
pub use rungs::{RungWords, SENTENCE_KEYS};
pub use strings::Strings;
pub use template::Span;

use crate::engine::{Game, Rung};
use crate::files::lesson_path;
use crate::language::{Borrowed, Language, Layers};

pub struct Words {
    pub strings: Strings,
    pub borrowed: Borrowed,
    rungs: BTreeMap<(Game, &'static str), RungWords>,
}

impl Words {
    pub fn english() -> Result<Self> {
        Self::load(&Layers::built_in(&Language::english()), &mut Findings::default())
    }

    pub fn load(layers: &Layers, findings: &mut Findings) -> Result<Self> {
        let mut rungs = BTreeMap::new();
        let mut borrowed = Borrowed::default();
        for game in Game::ALL {
            for rung in game.ladder().rungs {
                rungs.insert(
                    (game, rung.id),
                    RungWords::load(rung, &lesson_path(game, rung), layers, &mut borrowed, findings)?,
                );
            }
        }
        let strings = Strings::load(layers, findings)?;
        for (section, key, language) in strings.borrowed() {
            borrowed.add(strings.get(section, key), language);
        }
        Ok(Self { strings, borrowed, rungs })
    }

    pub fn rung(&self, game: Game, rung: &Rung) -> &RungWords {
        &self.rungs[&(game, rung.id)]
    }
}
