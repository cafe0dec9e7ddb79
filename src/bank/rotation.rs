//! Which of a level's dailies belongs to each date. Puzzles are numbered from 1.

mod printed;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::settings::MOST_PUZZLES_IN_A_POOL;

/// The first period has puzzle 1 on this day, and runs both ways from it.
const EPOCH: Date = date(1970, 1, 1);

/// The first period steps through `count` puzzles by `stride`. Later ones list their own order.
/// Printed days hold against a change of period. A pin covers one day, and moves no other.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    /// Each printed day's number, beneath any pin. A list, and first, so that Git merges it with a new period.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    printed: BTreeSet<(Date, usize)>,
    count: usize,
    stride: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Period>,
    /// The puzzles that a pin brought. They are in no period, so no other day gives them away.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    reserved: BTreeSet<usize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pins: BTreeMap<Date, usize>,
    /// The days on which `printed` overrules the periods.
    #[serde(skip)]
    swaps: OnceLock<BTreeMap<Date, usize>>,
}

/// `order` repeats from the date `from`, until the next period.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Period {
    pub from: Date,
    pub order: Vec<usize>,
}

impl Period {
    /// As a script counts days.
    pub fn first_day_number(&self) -> i64 {
        days_between(EPOCH, self.from)
    }

    /// One cycle, starting with the puzzle of this day.
    fn order_from(&self, day: Date) -> Vec<usize> {
        let place = days_between(self.from, day).rem_euclid(self.order.len() as i64) as usize;
        [&self.order[place..], &self.order[..place]].concat()
    }
}

impl Rotation {
    pub fn new(count: usize) -> Self {
        // Near the golden section, neighbouring days get numbers that are far apart.
        let stride = (count * 382 / 1000..).find(|&stride| are_coprime(stride, count)).unwrap_or(1);
        Self { count, stride, ..Self::default() }
    }

    /// How many dailies there are: the latest period's, and the reserved ones.
    pub fn count(&self) -> usize {
        self.later.last().map_or(self.count, |period| period.order.len()) + self.reserved.len()
    }

    pub(super) fn latest_start(&self) -> Option<Date> {
        self.later.last().map(|period| period.from)
    }

    pub fn number_on(&self, day: Date) -> usize {
        self.pins.get(&day).copied().unwrap_or_else(|| self.number_beneath_pins(day))
    }

    fn number_beneath_pins(&self, day: Date) -> usize {
        self.swaps().get(&day).copied().unwrap_or_else(|| self.number_by_period(day))
    }

    fn swaps(&self) -> &BTreeMap<Date, usize> {
        self.swaps.get_or_init(|| printed::swaps(&self.printed, |day| self.number_by_period(day)))
    }

    fn number_by_period(&self, day: Date) -> usize {
        match self.later.iter().rfind(|period| period.from <= day) {
            Some(period) => period.order[days_between(period.from, day) as usize % period.order.len()],
            None => self.stepped(days_between(EPOCH, day).rem_euclid(self.count as i64) as usize),
        }
    }

    pub fn is_pinned(&self, day: Date) -> bool {
        self.pins.contains_key(&day)
    }

    pub fn is_printed(&self, day: Date) -> bool {
        self.printed.range((day, 0)..=(day, usize::MAX)).next().is_some()
    }

    /// The puzzles that pins brought, each with the first day that has it, if any does.
    pub fn reserved_days(&self) -> BTreeMap<usize, Option<Date>> {
        let first_day = |number| self.pins.iter().find(|(_, pinned)| **pinned == number).map(|(&day, _)| day);
        self.reserved.iter().map(|&number| (number, first_day(number))).collect()
    }

    pub(super) fn has_kept_days(&self) -> bool {
        !self.pins.is_empty() || !self.printed.is_empty()
    }

    /// Whether no day has this puzzle, as after a pin that was mended.
    pub(super) fn is_unused(&self, number: usize) -> bool {
        self.reserved.contains(&number) && self.pins.values().all(|&pinned| pinned != number)
    }

    /// Every period as a list, for the page. One that ended early is cut to the days that it had.
    /// A day that parts from its period is a period of one day, after which the other goes on.
    pub fn tables(&self) -> Vec<Period> {
        let periods = [&[self.first_period()], &self.later[..]].concat();
        let odd_days: BTreeSet<Date> = self.pins.keys().chain(self.swaps().keys()).copied().collect();
        let edges = odd_days.iter().flat_map(|day| [Some(*day), day.tomorrow().ok()]).flatten();
        let starts: BTreeSet<Date> = periods.iter().map(|period| period.from).chain(edges).collect();
        let ends = starts.iter().skip(1).map(Some).chain([None]);
        let table = |(&from, end): (&Date, Option<&Date>)| {
            if odd_days.contains(&from) {
                return Period { from, order: vec![self.number_on(from)] };
            }
            let period = periods.iter().rfind(|period| period.from <= from).unwrap_or(&periods[0]);
            let mut order = period.order_from(from);
            // The first also runs backwards, so it is kept whole.
            if let Some(&end) = end.filter(|_| from != EPOCH) {
                order.truncate(days_between(from, end) as usize);
            }
            Period { from, order }
        };
        starts.iter().zip(ends).map(table).collect()
    }

    /// Starts a period on `from`, for a level that now has `count` dailies. Any that would have begun
    /// on that day or later give way to it.
    pub(super) fn start_period(&mut self, from: Date, count: usize) {
        let count = count.max(self.count()) - self.reserved.len();
        self.later.retain(|period| period.from < from);
        self.later = self.periods(self.starts().chain([(from, count)]));
        self.swaps.take();
    }

    /// Each rotation that this would be if its latest newcomers had waited for a period that starts on `until`.
    /// No day before `since` differs.
    pub(super) fn postponements(&self, since: Date, until: Date) -> impl Iterator<Item = Self> {
        let counts_before = [self.count].into_iter().chain(self.starts().map(|(_, count)| count));
        let periods = self.starts().zip(counts_before).filter(move |((from, _), _)| *from >= since);
        periods.flat_map(move |((from, count), before)| {
            // Two growths may have shared this period, so any number of its newcomers may stay.
            (before..count).map(move |staying| {
                let earlier = self.starts().filter(|&(start, _)| start < from);
                let starts = earlier.chain((staying > before).then_some((from, staying)));
                let mut postponed = Self { later: self.periods(starts), ..self.clone() };
                postponed.start_period(until, self.count());
                postponed
            })
        })
    }

    /// Changes no day, so `swaps` stays true.
    pub(super) fn keep_printed(&mut self, day: Date) {
        self.printed.insert((day, self.number_beneath_pins(day)));
    }

    /// `number` is that of a daily, or else the next, which is then reserved.
    pub(super) fn pin(&mut self, day: Date, number: usize) {
        if number > self.count() {
            self.reserved.insert(number);
        }
        self.pins.insert(day, number);
    }

    /// Everything but the counts and first days follows from those, so an edit shows.
    pub(super) fn check(&self) -> Result<()> {
        ensure!((1..=MOST_PUZZLES_IN_A_POOL).contains(&self.count), "the `count` was changed");
        let stride = Self::new(self.count).stride;
        ensure!(
            self.stride == stride,
            "the `stride` or `count` was changed, which moves published days: a count of {} has the \
             stride {stride}",
            self.count
        );
        let starts = [(Date::MIN, self.count)].into_iter().chain(self.starts());
        let is_in_order = starts.is_sorted_by(|(from, count), (next, more)| from < next && count <= more);
        ensure!(is_in_order, "the periods are out of order");
        ensure!(
            self.reserved.iter().all(|number| (self.count + 1..=self.count()).contains(number))
                && self.pins.iter().all(|(&day, number)| day > EPOCH && (1..=self.count()).contains(number)),
            "a pin or a `reserved` number was changed"
        );
        let is_in_a_period = |number| (1..=self.count()).contains(number) && !self.reserved.contains(number);
        ensure!(
            self.printed.iter().all(|(day, number)| *day > EPOCH && is_in_a_period(number))
                && self.printed.iter().is_sorted_by(|(day, _), (next, _)| day < next),
            "a `printed` day was changed"
        );
        ensure!(
            self.later == self.periods(self.starts()),
            "a period's `from` or `order` was changed, which moves published days"
        );
        Ok(())
    }

    /// Each later period's first day and count.
    fn starts(&self) -> impl Iterator<Item = (Date, usize)> {
        self.later.iter().map(|period| (period.from, period.order.len()))
    }

    /// The later periods that have these first days and counts.
    ///
    /// An order is a queue, longest unseen first: each day's puzzle goes to the back. New puzzles join
    /// at the front, behind any others that have not been seen yet.
    fn periods(&self, starts: impl Iterator<Item = (Date, usize)>) -> Vec<Period> {
        let mut period = self.first_period();
        let mut never_seen = 0_usize;
        let mut newcomers = (self.count + 1..).filter(|number| !self.reserved.contains(number));
        let next = |(from, count): (Date, usize)| {
            let days = days_between(period.from, from);
            let old_count = period.order.len();
            period.order = period.order_from(from);
            never_seen = never_seen.saturating_sub(days.max(0) as usize);
            period.order.splice(never_seen..never_seen, newcomers.by_ref().take(count - old_count));
            never_seen += count - old_count;
            period.from = from;
            period.clone()
        };
        starts.map(next).collect()
    }

    fn first_period(&self) -> Period {
        Period { from: EPOCH, order: (0..self.count).map(|step| self.stepped(step)).collect() }
    }

    fn stepped(&self, steps: usize) -> usize {
        (steps as u128 * self.stride as u128 % self.count as u128) as usize + 1
    }
}

fn days_between(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

fn are_coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}

#[cfg(test)]
mod tests;
