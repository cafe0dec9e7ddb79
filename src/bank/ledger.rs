//! `bank/ledger.toml`: the seeds that have been tried, and each level's rotation.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{FORMAT, Rotation};
use crate::files::{MAX_PUZZLE_BYTES, Text, write_atomically};

const FILE: &str = "ledger.toml";
const PREFACE: &str =
    "# Written by `gridpress bank`. Published days depend on it: commit it, and do not edit it.\n";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    format: u32,
    pub first_seed: u64,
    /// Sudoku's levels share one run of seeds, named `sudoku`. Each Calcudoku level has its own.
    #[serde(default)]
    pub seeds: BTreeMap<String, Seeds>,
    #[serde(default)]
    pub levels: BTreeMap<String, LevelRecord>,
}

/// What a run of seeds has given, kept or not.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Seeds {
    pub grades: [u64; 4],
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
    pub rotation: Rotation,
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
                first_seed: 1,
                seeds: BTreeMap::new(),
                levels: BTreeMap::new(),
            });
        }
        let text = Text::open(&folder.join(FILE), MAX_PUZZLE_BYTES)?;
        let AnyFormat { format } = text.toml()?;
        ensure!(
            format == FORMAT,
            text.error_near("format", format!("format {format} needs a newer gridpress"))
        );
        let ledger: Self = text.toml()?;
        for (key, record) in &ledger.levels {
            let header = format!("levels.\"{key}\"");
            record
                .rotation
                .check()
                .map_err(|cause| text.error_near(&header, format!("{cause}; restore the file")))?;
        }
        Ok(ledger)
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        write_atomically(&folder.join(FILE), format!("{PREFACE}{}", toml::to_string(self)?).as_bytes())
    }

    /// A level that has no record yet starts its rotation with `count` dailies.
    pub fn level(&mut self, key: &str, count: usize) -> &mut LevelRecord {
        self.levels
            .entry(key.into())
            .or_insert_with(|| LevelRecord { imported: 0, rotation: Rotation::new(count) })
    }
}
