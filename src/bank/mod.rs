//! The bank: the site's puzzles, where they came from, and which day each belongs to.
//!
//! `docs/bank.md` describes the files.

mod calendar;
mod clock;
mod digests;
mod dormant;
mod freeze;
mod grow;
mod import;
mod ledger;
mod periods;
mod pool;
mod prove;
mod rotation;
mod statistics;
mod store;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

pub use calendar::Pinned;
pub use clock::Today;
use dormant::Dormant;
pub use dormant::dropped_levels;
pub use freeze::Frozen;
pub use import::Verdict;
use ledger::Ledger;
pub use ledger::Seeds;
pub use pool::{Entry, Pool};
pub use prove::{Graded, Proofs};
pub use rotation::Rotation;
pub use statistics::Statistics;

use crate::engine::{Game, Puzzle};
use crate::files::shown;
use crate::lock::Lock;
use crate::settings::{GameSettings, Level, Settings};

/// The version of the bank's files. The ledger has later ones too.
const FORMAT: u32 = 1;

pub struct Bank {
    folder: PathBuf,
    /// The games that are on.
    pub games: Vec<GameBank>,
    ledger: Ledger,
    /// None if there was no file.
    ledger_as_read: Option<String>,
    /// Only `edit` fills these two.
    dormant: Vec<Dormant>,
    _lock: Option<Lock>,
}

pub struct GameBank {
    pub settings: GameSettings,
    pub shelves: Vec<Shelf>,
    /// The site's own puzzles for the lessons and drills. It need have none.
    pub examples: Pool,
    built_in_examples: Pool,
}

/// One level's puzzles.
pub struct Shelf {
    pub level: Level,
    /// `GAME/LEVEL`, its name in the ledger.
    key: String,
    has_practice: bool,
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
        let on_shelves = self.shelves.iter().flat_map(|shelf| [&shelf.dailies, &shelf.practice]);
        on_shelves.chain([&self.examples, &self.built_in_examples])
    }

    /// The side of the largest grid whose cages are sums of different digits, if the game has such.
    pub fn largest_grid_with_sums(&self) -> Option<usize> {
        let puzzles = self.shelves.iter().filter_map(|shelf| Some(&shelf.entries().next()?.puzzle));
        puzzles.filter(|puzzle| puzzle.total_of_sums().is_some()).map(Puzzle::size).max()
    }

    /// The built-in examples, less any that a level has too, since a drill would spoil it.
    pub fn spare_examples(&self) -> Vec<&Puzzle> {
        let on_shelves: HashSet<&str> =
            self.shelves.iter().flat_map(Shelf::entries).map(|entry| entry.text.as_str()).collect();
        let spare = self.built_in_examples.entries.iter().filter(|entry| !on_shelves.contains(&*entry.text));
        spare.map(|entry| &entry.puzzle).collect()
    }
}

impl Bank {
    /// A file that is not there yet counts as empty. Follow this with `prove` or `check_record`.
    pub fn load(root: &Path, settings: &Settings) -> Result<Self> {
        let folder = root.join("bank");
        // A reader waits for no lock. Every write starts and ends by changing the ledger, so if one
        // overlapped the reading, that shows, and the bank is read again.
        loop {
            let ledger_as_read = ledger::snapshot(&folder);
            let bank = Self::read(&folder, settings);
            if ledger::snapshot(&folder) == ledger_as_read {
                return Ok(Self { ledger_as_read, ..bank? });
            }
        }
    }

    fn read(folder: &Path, settings: &Settings) -> Result<Self> {
        let ledger = Ledger::load(folder)?;
        let has_ledger = folder.join(ledger::FILE).exists();
        let mut games = Vec::new();
        for settings in &settings.games {
            let game = settings.game;
            let mut shelves = Vec::new();
            let pools: Vec<_> =
                settings.levels.par_iter().map(|level| ledger.pools(folder, game, &level.id)).collect();
            for (level, pools) in settings.levels.iter().zip(pools) {
                let [dailies, practice] = pools?;
                let key = level_key(game, &level.id);
                let shelf = Shelf {
                    level: level.clone(),
                    key,
                    has_practice: settings.has_practice(),
                    dailies,
                    practice,
                };
                ensure!(
                    has_ledger || shelf.entries().next().is_none(),
                    "{}: not found, and only it knows which puzzle each day has; restore it from version \
                     control or a backup",
                    shown(&folder.join(ledger::FILE))
                );
                shelves.push(shelf);
            }
            games.push(GameBank {
                settings: settings.clone(),
                shelves,
                examples: Pool::load(folder.join(examples_file(game)), game)?,
                built_in_examples: Pool::built_in_examples(game)?,
            });
        }
        let bank = Self {
            folder: folder.into(),
            games,
            ledger,
            ledger_as_read: None,
            dormant: Vec::new(),
            _lock: None,
        };
        bank.check_for_renaming(settings)?;
        Ok(bank)
    }

    pub fn is_new(&self) -> bool {
        self.ledger_as_read.is_none()
    }

    /// Every file's puzzles, published or not. No puzzle may be added that one of them has.
    fn all_pools(&self) -> impl Iterator<Item = &Pool> {
        self.games.iter().flat_map(GameBank::pools).chain(self.dormant.iter().flat_map(|level| &level.pools))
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
        let command = if shelf.level.generator.makes_puzzles() { "generate" } else { "import" };
        let unfilled = |pool: &Pool| {
            format!(
                "{}: there are no puzzles here; run `gridpress bank {command}` for a new level, or restore \
                 bank/ if it was lost",
                pool.name()
            )
        };
        let record = self.ledger.levels.get(&shelf.key).with_context(|| unfilled(&shelf.dailies))?;
        // Otherwise its numbers would name its dailies now, and its practice puzzles later.
        ensure!(!shelf.has_practice || !shelf.practice.entries.is_empty(), unfilled(&shelf.practice));
        Ok(&record.rotation)
    }
}

/// Within `bank/`.
pub fn examples_file(game: Game) -> String {
    format!("examples/{}.txt", game.id())
}

fn level_key(game: Game, id: &str) -> String {
    format!("{}/{id}", game.id())
}

fn level_file(folder: &Path, game: Game, name: &str) -> PathBuf {
    folder.join(game.id()).join(format!("{name}.txt"))
}
