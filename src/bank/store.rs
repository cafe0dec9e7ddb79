//! Keeps the puzzle files and the ledger in step. The ledger decides what is in the bank.

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::ledger::Ledger;
use super::marks::Marks;
use super::{Bank, GameBank, Pool, Shelf};

impl Shelf {
    /// Sets aside what an interrupted command added.
    pub(super) fn roll_back(&mut self, ledger: &Ledger) {
        let (dailies, practice) = ledger.levels.get(&self.key).map_or((0, 0), |record| {
            (record.rotation.count(), record.practice.as_ref().map_or(usize::MAX, Marks::count))
        });
        self.dailies.truncate(dailies);
        self.practice.truncate(practice);
    }
}

impl Bank {
    /// Fails unless each level has just the puzzles that the ledger recorded, in their order.
    pub fn check_numbers(&self) -> Result<()> {
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            let Some(record) = self.ledger.levels.get(&shelf.key) else {
                Marks::default().check(&shelf.dailies)?;
                Marks::default().check(&shelf.practice)?;
                continue;
            };
            for (marks, pool) in [(&record.dailies, &shelf.dailies), (&record.practice, &shelf.practice)] {
                marks.iter().try_for_each(|marks| marks.check(pool))?;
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
    pub fn save(&mut self, today: Date) -> Result<Option<Date>> {
        let shelves = || self.games.iter().flat_map(|bank| &bank.shelves);
        let mut old = Ledger::load(&self.folder)?;
        (old.is_unfinished, old.first_seed) = (true, self.ledger.first_seed);
        let mut changed_from = None;
        for shelf in shelves().filter(|shelf| !shelf.dailies.entries.is_empty()) {
            if let Some(record) = old.levels.get_mut(&shelf.key) {
                record.mark(shelf.dailies.saved(), shelf.practice.saved());
            }
            let count = shelf.dailies.entries.len();
            let record = self.ledger.level(&shelf.key, count);
            record.mark(&shelf.dailies.entries, &shelf.practice.entries);
            changed_from = record.rotation.grow(count, today)?.or(changed_from);
        }
        old.save(&self.folder)?;
        self.games.iter().flat_map(GameBank::pools).try_for_each(Pool::save)?;
        self.ledger.is_unfinished = false;
        self.ledger.save(&self.folder)?;
        Ok(changed_from)
    }
}
