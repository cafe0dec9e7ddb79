//! Keeps the puzzle files and the ledger in step. The ledger decides what is in the bank.

use std::path::Path;

use anyhow::{Result, ensure};

use super::digests::Digests;
use super::ledger::{self, Ledger};
use super::{Bank, Pool};
use crate::engine::Game;
use crate::files::shown;
use crate::lock::Lock;
use crate::settings::Settings;

impl Bank {
    /// Loads the bank in order to change it. Other commands that would do so wait until it is dropped.
    pub fn edit(root: &Path, settings: &Settings) -> Result<Self> {
        let lock = Lock::take(&root.join("bank"))?;
        lock.remove_drafts(2);
        let mut bank = Self::load(root, settings)?;
        for game in Game::ALL {
            bank.dormant.extend(bank.load_dormant(game, settings)?);
        }
        Ok(Self { _lock: Some(lock), ..bank })
    }

    /// Fails unless the puzzles and the frozen days are those that the ledger recorded.
    pub fn check_record(&self) -> Result<()> {
        self.check_numbers()?;
        self.check_frozen_days()
    }

    /// Fails unless each level has just the puzzles that the ledger recorded, in their order.
    pub(super) fn check_numbers(&self) -> Result<()> {
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            let Some(record) = self.ledger.levels.get(&shelf.key) else {
                Digests::default().check(&shelf.dailies)?;
                Digests::default().check(&shelf.practice)?;
                continue;
            };
            for (digests, pool) in [(&record.dailies, &shelf.dailies), (&record.practice, &shelf.practice)] {
                digests.iter().try_for_each(|digests| digests.check(pool))?;
            }
            let have = shelf.dailies.entries.len();
            let need = record.rotation.count();
            ensure!(
                have == need,
                "{}: the file has {have} puzzles, but the ledger's rotation has {need}; restore them both",
                shelf.dailies.end()
            );
        }
        Ok(())
    }

    /// Writes what changed. A bank with new dailies needs `save_growth`, which gives them days.
    ///
    /// The old ledger is first marked as unfinished. The puzzle files, which only grow, come next,
    /// and the new ledger last. Until that one step, every command still reads the old bank.
    pub fn save(&mut self) -> Result<()> {
        // Git and editors do not wait for the lock.
        ensure!(
            ledger::snapshot(&self.folder) == self.ledger_as_read,
            "{}: changed while this command ran, so nothing was added; run it again",
            shown(&self.folder.join(ledger::FILE))
        );
        let mut old = Ledger::load(&self.folder)?;
        (old.is_unfinished, old.first_seed) = (true, self.ledger.first_seed);
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            if shelf.dailies.entries.is_empty() {
                continue;
            }
            if let Some(record) = old.levels.get_mut(&shelf.key) {
                record.remember(shelf.dailies.saved(), shelf.practice.saved());
            } else {
                old.new_levels.insert(shelf.key.clone());
            }
            let record = self.ledger.level(&shelf.key, shelf.dailies.entries.len());
            record.remember(&shelf.dailies.entries, &shelf.practice.entries);
        }
        self.ledger.record_frozen_days();

        old.save(&self.folder)?;
        self.all_pools().try_for_each(Pool::save)?;
        self.ledger.is_unfinished = false;
        self.ledger.new_levels.clear();
        self.ledger.save(&self.folder)?;
        self.ledger_as_read = ledger::snapshot(&self.folder);
        Ok(())
    }
}
