//! The bank: the site's puzzles, where they came from, and which day each belongs to.
//!
//! `docs/bank.md` describes the files.

mod grow;
mod import;
mod ledger;
mod pool;
mod prove;
mod rotation;
mod statistics;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;

pub use import::Verdict;
use ledger::Ledger;
pub use pool::{Entry, Pool};
pub use prove::{Graded, Proofs};
pub use rotation::Rotation;
pub use statistics::Statistics;

use crate::engine::Game;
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
    /// A file that is not there yet counts as empty.
    pub fn load(root: &Path, settings: &Settings) -> Result<Self> {
        let folder = root.join("bank");
        let ledger = Ledger::load(&folder)?;
        let mut games = Vec::new();
        for settings in &settings.games {
            let game = settings.game;
            let pool = |name: &str| Pool::load(folder.join(game.id()).join(format!("{name}.txt")), game);
            let mut shelves = Vec::new();
            for level in &settings.levels {
                let (dailies, practice) = (pool(&level.id)?, pool(&format!("{}.practice", level.id))?);
                shelves.push(Shelf {
                    level: level.clone(),
                    key: format!("{}/{}", game.id(), level.id),
                    dailies,
                    practice,
                });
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

    /// Checked against the shelf, so that every number in it is one of the shelf's dailies.
    pub fn rotation(&self, shelf: &Shelf) -> Result<&Rotation> {
        let name = shelf.dailies.name();
        let record = self.ledger.levels.get(&shelf.key);
        let record = record.with_context(|| {
            format!("{name}: this level has no dailies yet; run `gridpress bank generate`")
        })?;
        let (have, need) = (shelf.dailies.entries.len(), record.rotation.count());
        ensure!(
            have >= need,
            "{name}: {have} puzzles, but the rotation has {need}; put back the lines that were removed"
        );
        Ok(&record.rotation)
    }

    /// Brings new dailies into the rotations, and writes what changed. Returns the date on which
    /// changed rotations start, if any did.
    ///
    /// Puzzle files only grow, each is replaced in one step, and the ledger goes last. Whenever this
    /// is interrupted, every puzzle and every day of the old bank is still there.
    pub fn save(&mut self, today: Date) -> Result<Option<Date>> {
        let mut changed_from = None;
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            let count = shelf.dailies.entries.len();
            if self.ledger.levels.contains_key(&shelf.key) {
                self.rotation(shelf)?;
            }
            if count > 0 {
                changed_from =
                    self.ledger.level(&shelf.key, count).rotation.grow(count, today)?.or(changed_from);
            }
        }
        self.games.iter().flat_map(GameBank::pools).try_for_each(Pool::save)?;
        self.ledger.save(&self.folder)?;
        Ok(changed_from)
    }
}
