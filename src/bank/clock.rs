//! Whether to believe the computer's date, which decides what days count as published.

use anyhow::{Result, ensure};
use jiff::civil::{Date, date};
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

use super::rotation::first_open_day;

/// No bank is older. A clock that has lost its battery says 1970, 2000 or the like.
const FIRST_POSSIBLE_DAY: Date = date(2026, 1, 1);
/// A clock that has only stopped, as in a suspended machine, is taken to lag by less than this.
const LONGEST_LAG_IN_YEARS: i32 = 2;

#[derive(Clone, Copy)]
pub struct Today {
    /// In UTC.
    pub date: Date,
    /// The owner says that the clock is right.
    is_trusted: bool,
}

impl Today {
    pub fn by_the_clock(is_trusted: bool) -> Self {
        Self { date: Offset::UTC.to_datetime(Timestamp::now()).date(), is_trusted }
    }

    /// Fails if the clock may be behind, since a period that started now would then change published
    /// days. `latest_start` is the first day of the ledger's latest period.
    pub(super) fn check(self, latest_start: Option<Date>) -> Result<()> {
        let Self { date, is_trusted: false } = self else { return Ok(()) };
        ensure!(
            date >= FIRST_POSSIBLE_DAY,
            "this computer's clock says {date}, so published days would change; set the clock"
        );
        let open = first_open_day(date)?;
        let Some(start) = latest_start.filter(|&start| start > open) else { return Ok(()) };
        ensure!(
            start > open.saturating_add(LONGEST_LAG_IN_YEARS.years()),
            "this computer's clock says {date}, but the bank has grown since then, with dailies that start \
             on {start}; set the clock or, if it is right now and was wrong then, add --trust-clock"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_doubted_only_if_it_may_be_behind() {
        let today = date(2027, 2, 27);
        for (date, latest_start, is_believed) in [
            (today, None, true),
            (today, Some(date(2027, 3, 2)), true),
            (today, Some(date(2027, 3, 3)), false),
            (today, Some(date(2029, 3, 2)), false),
            (today, Some(date(2036, 1, 1)), true),
            (date(1970, 1, 1), None, false),
            (date(2020, 1, 1), Some(today), false),
        ] {
            let passes = |is_trusted| Today { date, is_trusted }.check(latest_start).is_ok();
            assert_eq!((passes(false), passes(true)), (is_believed, true), "{date}, {latest_start:?}");
        }
    }
}
