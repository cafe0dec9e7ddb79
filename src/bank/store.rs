//! Keeps the puzzle files and the ledger in step. The ledger decides what is in the bank.

use std::path::Path;

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::digests::Digests;
use super::ledger::{self, Ledger};
use super::{Bank, Pool, Today};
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

    /// Fails unless each level has just the puzzles that the ledger recorded, in their order.
    pub fn check_numbers(&self) -> Result<()> {
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            let Some(record) = self.ledger.levels.get(&shelf.key) else {
                Digests::default().check(&shelf.dailies)?;
                Digests::default().check(&shelf.practice)?;
                continue;
            };
            for (digests, pool) in [(&record.dailies, &shelf.dailies), (&record.practice, &shelf.practice)] {
                digests.iter().try_for_each(|digests| digests.check(pool))?;
            }
            let (have, need) = (shelf.dailies.entries.len(), record.rotation.count());
            ensure!(
                have == need,
                "{}: the file has {have} puzzles, but the ledger's rotation has {need}; restore them both",
                shelf.dailies.end()
            );
        }
        Ok(())
    }

    /// Brings new dailies into the rotations, and writes what changed. Returns the date on which
    /// changed rotations start, if any did.
    ///
    /// The old ledger is first marked as unfinished. The puzzle files, which only grow, come next,
    /// and the new ledger last. Until that one step, every command still reads the old bank.
    pub fn save(&mut self, today: Today) -> Result<Option<Date>> {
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
        let changed_from = self.schedule(today)?;

        old.save(&self.folder)?;
        self.all_pools().try_for_each(Pool::save)?;
        self.ledger.is_unfinished = false;
        self.ledger.new_levels.clear();
        self.ledger.save(&self.folder)?;
        self.ledger_as_read = ledger::snapshot(&self.folder);
        Ok(changed_from)
    }

    /// Gives a new period to each level that has grown, or whose latest a wrong clock put too far ahead.
    fn schedule(&mut self, today: Today) -> Result<Option<Date>> {
        let latest_start =
            self.ledger.levels.values().filter_map(|record| record.rotation.latest_start()).max();
        let mut changed_from = None;
        for (key, record) in &mut self.ledger.levels {
            let shelf = self.games.iter().flat_map(|bank| &bank.shelves).find(|shelf| shelf.key == *key);
            let count = shelf.map_or(record.rotation.count(), |shelf| shelf.dailies.entries.len());
            match today.check(latest_start) {
                Ok(()) => changed_from = record.rotation.grow(count, today.date)?.or(changed_from),
                Err(doubt) => ensure!(count == record.rotation.count(), doubt),
            }
        }
        Ok(changed_from)
    }
}
