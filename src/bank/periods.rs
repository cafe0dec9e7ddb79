//! The day on which new dailies join their rotation.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::{Bank, Today};

impl Bank {
    /// Fails unless a period of any game could start on this day.
    pub fn check_start(&self, from: Date, today: Today) -> Result<()> {
        today.check_is_in_reach(from)?;
        self.check_is_open(from, self.games.iter(), today)
    }

    /// Gives the new dailies their days, and saves. Returns the first day of each period that it started.
    ///
    /// `from` is the owner's choice of day. If no level has grown, it is for dailies that wait for a later one.
    pub fn save_growth(&mut self, from: Option<Date>, today: Today) -> Result<BTreeSet<Date>> {
        from.map_or(Ok(()), |from| self.check_start(from, today))?;
        let grown = self.grown_levels();
        let doubt = self.ledger.check_clock(today).err();
        if let Some(doubt) = &doubt {
            ensure!(grown.is_empty(), "{doubt}");
        }
        let usual = self.ledger.past_freeze(today.usual_start())?;
        let mut starts = BTreeSet::new();
        for (key, record) in &mut self.ledger.levels {
            let count = grown.get(key).copied();
            let asked = from.filter(|_| count.is_some() || grown.is_empty());
            let start = asked.unwrap_or(record.start_from(usual));
            // With no `asked`, only a clock that was fast can have put a period after `start`.
            let is_too_late = doubt.is_none() && record.rotation.latest_start() > Some(start);
            if count.is_some() || is_too_late {
                record.rotation.start_period(start, count.unwrap_or(record.rotation.count()));
                record.not_before = (start > usual).then_some(start);
                starts.insert(start);
            }
        }
        self.save()?;
        Ok(starts)
    }

    /// Each with its count of dailies. A new level is not among them, since its first period has them all.
    fn grown_levels(&self) -> BTreeMap<String, usize> {
        let shelves = self.games.iter().flat_map(|bank| &bank.shelves);
        let counts = shelves.map(|shelf| (shelf.key.clone(), shelf.dailies.entries.len()));
        counts
            .filter(|(key, count)| {
                self.ledger.levels.get(key).is_some_and(|old| *count > old.rotation.count())
            })
            .collect()
    }
}
