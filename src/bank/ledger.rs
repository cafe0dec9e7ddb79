//! `bank/ledger.toml`: the seeds that have been tried, and each level's puzzles and rotation.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::digests::Digests;
use super::{Entry, FORMAT, Pool, Rotation, Today, level_file, level_key};
use crate::engine::Game;
use crate::files::{Text, write_atomically};

pub const FILE: &str = "ledger.toml";
/// Each growth adds a list as long as the level, so this outgrows any one puzzle file.
const MAX_BYTES: u64 = 256 << 20;
/// Only a ledger that keeps some day has this, so that a release that would not keep it refuses the bank.
const CALENDAR_FORMAT: u32 = 3;
/// Far from the demo's, and small enough for any reader of TOML or JSON.
const FIRST_SEEDS: Range<u64> = 1 << 32..1 << 52;
const PREFACE: &str =
    "# Written by `gridpress bank`. Published days depend on it: commit it, and do not edit it.\n";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    format: u32,
    /// A command was writing the bank, so puzzle files may have lines past those recorded here.
    #[serde(default, rename = "unfinished", skip_serializing_if = "std::ops::Not::not")]
    pub is_unfinished: bool,
    /// The levels that it was starting, which have files but no record.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub new_levels: BTreeSet<String>,
    pub first_seed: u64,
    /// No command changes a day up to this one.
    pub frozen_through: Option<Date>,
    /// By level, a digest of those days. It shows a change that no command made, such as a merge.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub frozen_days: BTreeMap<String, String>,
    /// A run is named `GAME` or `GAME+upper` if levels share it, and otherwise `GAME/LEVEL`.
    #[serde(default)]
    pub seeds: BTreeMap<String, Seeds>,
    #[serde(default)]
    pub levels: BTreeMap<String, LevelRecord>,
}

/// The run of seeds that a game's levels past the standard ladder share.
pub fn upper_run(game: Game) -> String {
    format!("{}+upper", game.id())
}

/// What a run of seeds has given, kept or not.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Seeds {
    /// From grade 1 up, as far as the ladder went when the run was last added to.
    pub grades: Vec<u64>,
    pub discarded: u64,
}

impl Seeds {
    pub fn tried(&self) -> u64 {
        self.grades.iter().sum::<u64>() + self.discarded
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LevelRecord {
    pub imported: usize,
    /// An owner who means to replace a puzzle deletes its file's digests, and the next save renews them.
    pub dailies: Option<Digests>,
    pub practice: Option<Digests>,
    /// The day that the owner named for the latest period, if that was later than usual.
    pub not_before: Option<Date>,
    pub rotation: Rotation,
}

impl LevelRecord {
    /// The day for its next period. It brings no dailies forward from a day that the owner named.
    pub fn start_from(&self, usual: Date) -> Date {
        self.not_before.map_or(usual, |named| named.max(usual))
    }

    fn keeps_days(&self) -> bool {
        self.not_before.is_some() || self.rotation.has_kept_days()
    }

    pub fn remember(&mut self, dailies: &[Entry], practice: &[Entry]) {
        (self.dailies, self.practice) = (Some(Digests::of(dailies)), Some(Digests::of(practice)));
    }
}

impl Ledger {
    pub fn load(folder: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct AnyFormat {
            format: u32,
        }
        if !folder.join(FILE).exists() {
            return Ok(Self {
                format: FORMAT,
                is_unfinished: false,
                new_levels: BTreeSet::new(),
                first_seed: rand::random_range(FIRST_SEEDS),
                frozen_through: None,
                frozen_days: BTreeMap::new(),
                seeds: BTreeMap::new(),
                levels: BTreeMap::new(),
            });
        }
        let text = Text::open(&folder.join(FILE), MAX_BYTES)?;
        let AnyFormat { format } = text.toml()?;
        ensure!(
            (FORMAT..=CALENDAR_FORMAT).contains(&format),
            text.error_near("format", format!("format {format} needs a newer gridpress"))
        );
        let ledger: Self = text.toml()?;
        for (key, record) in &ledger.levels {
            let header = format!("levels.\"{key}\".rotation");
            record
                .rotation
                .check()
                .map_err(|cause| text.error_near(&header, format!("{cause}; restore the file")))?;
        }
        Ok(ledger)
    }

    pub fn save(&mut self, folder: &Path) -> Result<()> {
        if self.frozen_through.is_some() || self.levels.values().any(LevelRecord::keeps_days) {
            self.format = CALENDAR_FORMAT;
        }
        write_atomically(&folder.join(FILE), format!("{PREFACE}{}", toml::to_string(self)?).as_bytes())
    }

    pub fn knows(&self, key: &str) -> bool {
        self.levels.contains_key(key)
    }

    /// `day`, or the first after the freeze if that is later.
    pub fn past_freeze(&self, day: Date) -> Result<Date> {
        Ok(self.frozen_through.map(Date::tomorrow).transpose()?.map_or(day, |thaw| thaw.max(day)))
    }

    /// Fails if the ledger suggests that the clock is behind. A period that only waits for the end of
    /// the freeze, or for a day that the owner named, suggests nothing.
    pub fn check_clock(&self, today: Today) -> Result<()> {
        let thaw = self.past_freeze(Date::MIN)?;
        let start_by_the_clock = |record: &LevelRecord| {
            record.rotation.latest_start().filter(|&start| start > thaw && Some(start) > record.not_before)
        };
        today.check(self.levels.values().filter_map(start_by_the_clock).max())
    }

    /// A level's dailies and practice puzzles, less any that an interrupted command added.
    pub fn pools(&self, folder: &Path, game: Game, id: &str) -> Result<[Pool; 2]> {
        let pool = |name: &str| Pool::load(level_file(folder, game, name), game);
        let mut dailies = pool(id)?;
        let mut practice = pool(&format!("{id}.practice"))?;
        if self.is_unfinished {
            let record = self.levels.get(&level_key(game, id));
            dailies.truncate(record.map_or(0, |record| record.rotation.count()));
            practice.truncate(
                record.map_or(0, |record| record.practice.as_ref().map_or(usize::MAX, Digests::count)),
            );
        }
        Ok([dailies, practice])
    }

    /// A level that has no record yet starts its rotation with `count` dailies.
    pub fn level(&mut self, key: &str, count: usize) -> &mut LevelRecord {
        self.levels.entry(key.into()).or_insert_with(|| LevelRecord {
            imported: 0,
            dailies: None,
            practice: None,
            not_before: None,
            rotation: Rotation::new(count),
        })
    }
}

/// The file as it is now, for telling whether it has changed.
pub fn snapshot(folder: &Path) -> Option<String> {
    Text::open(&folder.join(FILE), MAX_BYTES).ok().map(|text| text.content)
}
