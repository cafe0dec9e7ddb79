//! The bank: the site's puzzles, where they came from, and which day each belongs to.
//!
//! `docs/bank.md` describes the files.

mod grow;
mod import;
mod ledger;
mod marks;
mod pool;
mod prove;
mod rotation;
mod statistics;
mod store;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use import::Verdict;
use ledger::Ledger;
pub use pool::{Entry, Pool};
pub use prove::{Graded, Proofs};
pub use rotation::Rotation;
pub use statistics::Statistics;

use crate::engine::Game;
use crate::files::shown;
use crate::settings::{GameSettings, Level, Settings};

/// The version of the bank's files.
const FORMAT: u32 = 1;

pub struct Bank {
    folder: PathBuf,
    /// The games that are on.
    pub games: Vec<GameBank>,
    ledger: Ledger,
}

pub struct GameBank {
    pub settings: GameSettings,
    pub shelves: Vec<Shelf>,
    /// Puzzles for the lessons and drills.
    pub examples: Pool,
}

/// One level's puzzles.
pub struct Shelf {
    pub level: Level,
    /// `GAME/LEVEL`, its name in the ledger.
    key: String,
    pub dailies: Pool,
    pub practice: Pool,
}

impl Shelf {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.dailies.entries.iter().chain(&self.practice.entries)
    }
}

impl GameBank {
    fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.shelves.iter().flat_map(|shelf| [&shelf.dailies, &shelf.practice]).chain([&self.examples])
    }

    /// Each puzzle's text, with the first file and line that has it.
    fn places(&self) -> BTreeMap<String, String> {
        let mut places = BTreeMap::new();
        for pool in self.pools() {
            for entry in &pool.entries {
                places.entry(entry.text.clone()).or_insert_with(|| pool.place(entry));
            }
        }
        places
    }
}

impl Bank {
    /// A file that is not there yet counts as empty. Follow this with `prove` or `check_numbers`.
    pub fn load(root: &Path, settings: &Settings) -> Result<Self> {
        let folder = root.join("bank");
        let (ledger, has_ledger) = (Ledger::load(&folder)?, folder.join(ledger::FILE).exists());
        let mut games = Vec::new();
        for settings in &settings.games {
            let game = settings.game;
            let pool = |name: &str| Pool::load(folder.join(game.id()).join(format!("{name}.txt")), game);
            let mut shelves = Vec::new();
            for level in &settings.levels {
                let (dailies, practice) = (pool(&level.id)?, pool(&format!("{}.practice", level.id))?);
                let key = format!("{}/{}", game.id(), level.id);
                let mut shelf = Shelf { level: level.clone(), key, dailies, practice };
                ensure!(
                    has_ledger || shelf.entries().next().is_none(),
                    "{}: not found, and only it knows which puzzle each day has; restore it from version \
                     control or a backup",
                    shown(&folder.join(ledger::FILE))
                );
                if ledger.is_unfinished {
                    shelf.roll_back(&ledger);
                }
                shelves.push(shelf);
            }
            let examples =
                Pool::load_examples(folder.join("examples").join(format!("{}.txt", game.id())), game)?;
            games.push(GameBank { settings: settings.clone(), shelves, examples });
        }
        Ok(Self { folder, games, ledger })
    }

    pub fn game(&self, game: Game) -> Result<&GameBank> {
        let found = self.games.iter().find(|bank| bank.settings.game == game);
        found.with_context(|| format!("{} is turned off in site.toml", game.id()))
    }

    pub fn shelf(&self, game: Game, level: &str) -> Result<&Shelf> {
        let bank = self.game(game)?;
        Ok(&bank.shelves[bank.settings.level_number(level)?])
    }

    /// Fails for a level that cannot be played yet.
    pub fn rotation(&self, shelf: &Shelf) -> Result<&Rotation> {
        let unfilled = |pool: &Pool| {
            format!(
                "{}: there are no puzzles here; run `gridpress bank generate` for a new level, or restore \
                 bank/ if it was lost",
                pool.name()
            )
        };
        let record = self.ledger.levels.get(&shelf.key).with_context(|| unfilled(&shelf.dailies))?;
        // Otherwise its numbers would name its dailies now, and its practice puzzles later.
        ensure!(
            shelf.level.recipe.is_none() || !shelf.practice.entries.is_empty(),
            unfilled(&shelf.practice)
        );
        Ok(&record.rotation)
    }
}
