//! Which days count as published, and whether to believe the computer's date, which decides that.

use anyhow::{Result, ensure};
use jiff::civil::{Date, date};
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};

use crate::settings::Clock;

/// No bank is older. A clock that has lost its battery says 1970, 2000 or the like.
pub const FIRST_POSSIBLE_DAY: Date = date(2026, 1, 1);
/// A clock that has only stopped, as in a suspended machine, is taken to lag by less than this.
const LONGEST_LAG_IN_YEARS: i32 = 2;
/// A page opens tomorrow's daily to anyone who has its link, so the day after is the first to change.
const DAYS_OF_NOTICE: i32 = 2;
/// Time enough to review, merge and deploy a bank that has grown.
const DAYS_TO_DEPLOY: i32 = 30;
/// So that a mistyped year does not get far.
const FURTHEST_AHEAD_IN_YEARS: i32 = 2;

#[derive(Clone, Copy)]
pub struct Today {
    now: Timestamp,
    /// The owner says that the clock is right.
    is_trusted: bool,
}

impl Today {
    pub fn by_the_clock(is_trusted: bool) -> Self {
        Self { now: Timestamp::now(), is_trusted }
    }

    /// In UTC.
    pub(super) fn date(self) -> Date {
        Offset::UTC.to_datetime(self.now).date()
    }

    /// The first day that is not published. Unless a zone is named, it is so in every zone.
    pub(super) fn first_open_day(self, clock: &Clock) -> Result<Date> {
        let latest_today = match clock {
            Clock::Zone(zone) => zone.to_datetime(self.now).date(),
            Clock::Local | Clock::Utc => self.date().tomorrow()?,
        };
        Ok(latest_today.checked_add(DAYS_OF_NOTICE.days())?)
    }

    /// The day on which new dailies start, unless something holds them back.
    pub(super) fn usual_start(self) -> Date {
        self.date().saturating_add(DAYS_TO_DEPLOY.days())
    }

    pub(super) fn check_is_in_reach(self, day: Date) -> Result<()> {
        let limit = self.date().saturating_add(FURTHEST_AHEAD_IN_YEARS.years());
        ensure!(
            day <= limit,
            "{day} is too far ahead: the limit is {FURTHEST_AHEAD_IN_YEARS} years from today, which is {limit}; \
             check the year"
        );
        Ok(())
    }

    /// Fails if the clock may be behind, since a period that started now would then change published
    /// days. `latest_start` is the first day of the ledger's latest period.
    pub(super) fn check(self, latest_start: Option<Date>) -> Result<()> {
        if self.is_trusted {
            return Ok(());
        }
        let date = self.date();
        ensure!(
            date >= FIRST_POSSIBLE_DAY,
            "this computer's clock says {date}, so published days would change; set the clock"
        );
        let usual = self.usual_start();
        let Some(start) = latest_start.filter(|&start| start > usual) else { return Ok(()) };
        ensure!(
            start > usual.saturating_add(LONGEST_LAG_IN_YEARS.years()),
            "this computer's clock says {date}, but the bank has grown since then, with dailies that start \
             on {start}; set the clock or, if it is right now and was wrong then, add --trust-clock"
        );
        Ok(())
    }
}

#[cfg(test)]
impl Today {
    pub(super) fn at(now: Timestamp) -> Self {
        Self { now, is_trusted: false }
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    #[test]
    fn a_named_zone_has_its_own_first_open_day() {
        for (now, clock, day) in [
            ("2027-03-10T00:00Z", "local", 13),
            ("2027-03-10T23:59Z", "utc", 13),
            ("2027-03-10T22:59Z", "Europe/Berlin", 12),
            ("2027-03-10T23:00Z", "Europe/Berlin", 13),
            ("2027-03-29T22:00Z", "America/Los_Angeles", 31),
            ("2027-03-28T21:59Z", "Europe/Berlin", 30),
            ("2027-03-28T22:00Z", "Europe/Berlin", 31),
            ("2027-03-10T07:59Z", "America/Los_Angeles", 11),
            ("2027-03-10T10:00Z", "Pacific/Kiritimati", 13),
        ] {
            let open = Today::at(now.parse().unwrap()).first_open_day(&clock.to_owned().try_into().unwrap());
            assert_eq!(open.unwrap(), date(2027, 3, day), "{now}, {clock}");
        }
    }

    #[test]
    fn a_clock_is_doubted_only_if_it_may_be_behind() {
        let today = date(2027, 2, 27);
        for (date, latest_start, is_believed) in [
            (today, None, true),
            (today, Some(date(2027, 3, 29)), true),
            (today, Some(date(2027, 3, 30)), false),
            (today, Some(date(2029, 3, 29)), false),
            (today, Some(date(2036, 1, 1)), true),
            (date(1970, 1, 1), None, false),
            (date(2020, 1, 1), Some(today), false),
        ] {
            let now = TimeZone::UTC.to_timestamp(date.into()).unwrap();
            let passes = |is_trusted| Today { now, is_trusted }.check(latest_start).is_ok();
            assert_eq!((passes(false), passes(true)), (is_believed, true), "{date}, {latest_start:?}");
        }
    }
}
