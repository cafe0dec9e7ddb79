//! A page's dates, as its front matter or its file's name gives them, and whether its day has come.

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::fmt::strtime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::{Offset, TimeZone};

use super::front::{Front, as_typed};
use crate::files::Text;
use crate::settings::Settings;

const DATE_KEYS: [&str; 1] = ["date"];
/// Hugo's, for a page that is to appear on another day than the one that it shows.
const RELEASE_KEYS: [&str; 2] = ["publishdate", "pubdate"];
const CHANGE_KEYS: [&str; 3] = ["lastmod", "updated", "last_modified_at"];

/// Those beyond ISO 8601 that Hugo or Jekyll reads. None has its day and month both in figures before the year.
const DAY_FORMS: [&str; 6] = ["%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y"];
const TIME_FORMS: [&str; 3] = ["", " %H:%M:%S%.f", " %H:%M"];
const OFFSET_FORMS: [&str; 3] = ["", " %z", " %:z"];

pub(super) fn is_key(key: &str) -> bool {
    DATE_KEYS.iter().chain(&RELEASE_KEYS).chain(&CHANGE_KEYS).any(|each| *each == key)
}

/// A date as it was typed, perhaps with a time and an offset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    on_the_clock: DateTime,
    offset: Option<Offset>,
}

impl Moment {
    fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim().replace(" UTC", " +0000").replace(" GMT", " +0000");
        let moment = Self::in_iso_form(&typed).or_else(|| Self::in_other_form(&typed))?;
        (1000..9999).contains(&moment.day().year()).then_some(moment)
    }

    fn in_iso_form(typed: &str) -> Option<Self> {
        let pieces = Pieces::parse(typed).ok()?;
        let on_the_clock = pieces.date().to_datetime(pieces.time().unwrap_or_default());
        Some(Self { on_the_clock, offset: pieces.to_numeric_offset() })
    }

    fn in_other_form(typed: &str) -> Option<Self> {
        let with_times = DAY_FORMS.iter().flat_map(|day| TIME_FORMS.map(|time| format!("{day}{time}")));
        let mut forms = with_times.flat_map(|start| OFFSET_FORMS.map(|offset| format!("{start}{offset}")));
        let parts = forms.find_map(|form| strtime::parse(form, typed).ok())?;
        Some(Self { on_the_clock: parts.to_datetime().ok()?, offset: parts.offset() })
    }

    pub fn day(self) -> Date {
        self.on_the_clock.date()
    }

    /// For feeds and for putting posts in order, which must not depend on where the site is built.
    pub fn instant(self, settings: &Settings) -> Timestamp {
        self.instant_in(settings.zone().unwrap_or(&TimeZone::UTC))
    }

    fn instant_in(self, usual: &TimeZone) -> Timestamp {
        let zone = self.offset.map_or_else(|| usual.clone(), TimeZone::fixed);
        zone.to_timestamp(self.on_the_clock).expect("a year that `parse` allows")
    }

    /// With no zone to go by, an owner means their own, so that what they date today appears at once.
    fn is_to_come(self, settings: &Settings) -> bool {
        match settings.posts_through {
            Some(last_day) => self.day() > last_day,
            None => {
                self.instant_in(&settings.zone().cloned().unwrap_or_else(TimeZone::system)) > Timestamp::now()
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Dates {
    pub published: Option<Moment>,
    pub changed: Option<Moment>,
    /// The day that the page is waiting for.
    pub held_until: Option<Date>,
}

impl Dates {
    /// `name` is that of the page's file, or of its folder if it is an index.
    pub(super) fn read(name: &str, front: &Front, text: &Text, settings: &Settings) -> Result<Self> {
        let read = |keys: &[&'static str]| {
            let Some((key, value)) = front.first_of(keys) else { return Ok(None) };
            let typed = as_typed(value);
            let cause = format!("`{typed}` is not a date; write one as 2027-01-31, or as 2027-01-31 18:00");
            Moment::parse(&typed).map(Some).ok_or_else(|| text.error_at_key(key, cause))
        };
        let release = read(&RELEASE_KEYS)?;
        let published = read(&DATE_KEYS)?.or(release).or(split_dated_name(name).map(|(date, _)| date));
        let held_until = release.or(published).filter(|moment| moment.is_to_come(settings)).map(Moment::day);
        Ok(Self { published, changed: read(&CHANGE_KEYS)?, held_until })
    }

    /// The later of the two.
    pub fn latest(&self, settings: &Settings) -> Option<Moment> {
        self.published.into_iter().chain(self.changed).max_by_key(|moment| moment.instant(settings))
    }
}

/// The date and the rest of a name such as `2027-01-31-hello`. A bare date is its own rest.
pub(super) fn split_dated_name(name: &str) -> Option<(Moment, &str)> {
    let end = name.match_indices(['-', '_', ' ']).nth(2).map_or(name.len(), |(at, _)| at);
    let day = Date::strptime(DAY_FORMS[0], &name[..end]).ok()?;
    let rest = name[end..].trim_start_matches(['-', '_', ' ']);
    Some((Moment::parse(&day.to_string())?, if rest.is_empty() { name } else { rest }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_other_generators_write_them() {
        for (typed, instant) in [
            ("2027-01-05", "2027-01-05T00:00:00Z"),
            ("2027-1-5", "2027-01-05T00:00:00Z"),
            ("2027/01/05", "2027-01-05T00:00:00Z"),
            ("5 January 2027", "2027-01-05T00:00:00Z"),
            ("Jan 5, 2027", "2027-01-05T00:00:00Z"),
            ("2027-01-05 9:30", "2027-01-05T09:30:00Z"),
            ("2027-01-05T09:30:00.5Z", "2027-01-05T09:30:00.5Z"),
            ("2027-01-05T23:30:00-08:00", "2027-01-06T07:30:00Z"),
            ("2027-01-05 00:30:00 +0100", "2027-01-04T23:30:00Z"),
            ("2027-01-05 00:30:00.000000000 +01:00", "2027-01-04T23:30:00Z"),
            ("2027-01-05 09:30:00 UTC", "2027-01-05T09:30:00Z"),
        ] {
            let moment = Moment::parse(typed).expect(typed);
            assert_eq!(moment.day().to_string(), "2027-01-05", "{typed}");
            assert_eq!(moment.instant(&Settings::default()).to_string(), instant, "{typed}");
        }
    }

    #[test]
    fn a_date_that_is_wrong_or_could_be_two_is_not_read() {
        for typed in
            ["05/01/2027", "05-01-2027", "05/01/27", "27-01-05", "2027-02-30", "2027", "soon", "9999-12-31"]
        {
            assert_eq!(Moment::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_name_has_a_date_only_at_its_start() {
        let split = |name| split_dated_name(name).map(|(date, rest)| format!("{} {rest}", date.day()));
        assert_eq!(split("2027-01-05-a-b").unwrap(), "2027-01-05 a-b");
        assert_eq!(split("2027-1-5_é").unwrap(), "2027-01-05 é");
        assert_eq!(split("2027-01-05").unwrap(), "2027-01-05 2027-01-05");
        for name in ["1-2-3-go", "2027-13-05-a", "notes-2027-01-05", "2027-01", "2027-01-051"] {
            assert_eq!(split(name), None, "{name}");
        }
    }
}
