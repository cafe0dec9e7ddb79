//! Freezing the days up to one, and holding them to what was frozen.

use anyhow::{Context, Result, ensure};
use jiff::ToSpan;
use jiff::civil::Date;

use super::clock::FIRST_POSSIBLE_DAY;
use super::ledger::{self, Ledger};
use super::{Bank, Rotation, Today};
use crate::files::{digest, shown};
use crate::settings::Clock;

pub struct Frozen {
    /// The last frozen day, which is later than was asked if an earlier freeze went further.
    pub through: Date,
    pub is_new: bool,
    /// Each level whose frozen days were put back, with the day on which its new dailies now start.
    pub restored: Vec<(String, Date)>,
}

impl Bank {
    pub fn is_frozen(&self, day: Date) -> bool {
        self.ledger.frozen_through.is_some_and(|last| day <= last)
    }

    /// Also puts back any frozen days that a merge has changed.
    pub fn freeze(&mut self, through: Date, today: Today) -> Result<Frozen> {
        self.check_numbers()?;
        // A level with no puzzles has no days to keep.
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            self.rotation(shelf)?;
        }
        let is_new = !self.is_frozen(through);
        if is_new {
            // It may still be yesterday where the owner is.
            ensure!(
                through >= today.date().yesterday()?,
                "{through} is past, by this computer's clock, so there is nothing to freeze; check the year"
            );
            today.check_is_in_reach(through)?;
        }
        let restored = self.restore_frozen_days(today)?;
        let through = self.ledger.frozen_through.map_or(through, |last| last.max(through));
        self.ledger.frozen_through = Some(through);
        Ok(Frozen { through, is_new, restored })
    }

    pub(super) fn check_frozen_days(&self) -> Result<()> {
        let Some(last) = self.ledger.frozen_through else { return Ok(()) };
        let changed = self.ledger.levels_with_changed_days();
        ensure!(
            changed.is_empty(),
            "{}: the frozen days of {} have changed, as after a merge with a branch that lacked the freeze; \
             run `gridpress bank freeze --through {last}` to put them back",
            shown(&self.folder.join(ledger::FILE)),
            changed.join(", ")
        );
        Ok(())
    }

    /// Postpones the periods that broke into the freeze, unless they may have been played.
    fn restore_frozen_days(&mut self, today: Today) -> Result<Vec<(String, Date)>> {
        let unpublished = today.first_open_day(&Clock::Local)?;
        let mut restored = Vec::new();
        let usual = self.ledger.past_freeze(today.usual_start())?;
        for key in self.ledger.levels_with_changed_days() {
            let record = &self.ledger.levels[&key];
            let start = record.start_from(usual);
            let mended = record
                .rotation
                .postponements(unpublished, start)
                .find(|it| self.ledger.is_as_frozen(&key, it));
            let mended = mended.with_context(|| {
                format!(
                    "{}: the frozen days of {key} cannot be put back, since a pin or a --from changed them, or the \
                     new ones may have been played; restore bank/ as it was after the freeze or, to keep them \
                     as they are now, delete that level's line under [frozen_days] and freeze again",
                    shown(&self.folder.join(ledger::FILE))
                )
            })?;
            self.ledger.levels.entry(key.clone()).and_modify(|record| record.rotation = mended);
            restored.push((key, start));
        }
        Ok(restored)
    }
}

impl Ledger {
    pub(super) fn record_frozen_days(&mut self) {
        let levels = self.levels.iter().filter(|_| self.frozen_through.is_some());
        self.frozen_days =
            levels.map(|(key, level)| (key.clone(), self.digest_of(&level.rotation))).collect();
    }

    fn levels_with_changed_days(&self) -> Vec<String> {
        let changed = self.levels.iter().filter(|(key, level)| !self.is_as_frozen(key, &level.rotation));
        changed.map(|(key, _)| key.clone()).collect()
    }

    fn is_as_frozen(&self, key: &str, rotation: &Rotation) -> bool {
        let recorded = self.frozen_through.and(self.frozen_days.get(key));
        recorded.is_none_or(|recorded| *recorded == self.digest_of(rotation))
    }

    /// Of the days' numbers. The level's own digests tie those to puzzles.
    fn digest_of(&self, rotation: &Rotation) -> String {
        let days = FIRST_POSSIBLE_DAY.series(1.day()).take_while(|&day| Some(day) <= self.frozen_through);
        let numbers: Vec<String> = days.map(|day| rotation.number_on(day).to_string()).collect();
        digest(numbers.join(",").as_bytes())
    }
}
