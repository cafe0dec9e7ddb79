//! Which of a level's dailies belongs to each date. Puzzles are numbered from 1.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use crate::settings::MOST_PUZZLES_IN_A_POOL;

/// The first period has puzzle 1 on this day, and runs both ways from it.
const EPOCH: Date = date(1970, 1, 1);

/// The first period steps through `count` puzzles by `stride`. Later ones list their own order.
/// A pin covers one day of a period, and moves no other.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    count: usize,
    stride: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Period>,
    /// The puzzles that a pin brought. They are in no period, so no other day gives them away.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    reserved: BTreeSet<usize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pins: BTreeMap<Date, usize>,
}

/// `order` repeats from the date `from`, until the next period.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Period {
    pub from: Date,
    pub order: Vec<usize>,
}

impl Period {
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
        Self { count, stride, later: Vec::new(), reserved: BTreeSet::new(), pins: BTreeMap::new() }
    }

    /// How many dailies there are: the latest period's, and the reserved ones.
    pub fn count(&self) -> usize {
        self.later.last().map_or(self.count, |period| period.order.len()) + self.reserved.len()
    }

    pub(super) fn latest_start(&self) -> Option<Date> {
        self.later.last().map(|period| period.from)
    }

    pub fn number_on(&self, day: Date) -> usize {
        if let Some(&number) = self.pins.get(&day) {
            return number;
        }
        match self.later.iter().rfind(|period| period.from <= day) {
            Some(period) => period.order[days_between(period.from, day) as usize % period.order.len()],
            None => self.stepped(days_between(EPOCH, day).rem_euclid(self.count as i64) as usize),
        }
    }

    pub fn is_pinned(&self, day: Date) -> bool {
        self.pins.contains_key(&day)
    }

    /// The puzzles that pins brought, each with the first day that has it, if any does.
    pub fn reserved_days(&self) -> BTreeMap<usize, Option<Date>> {
        let first_day = |number| self.pins.iter().find(|(_, pinned)| **pinned == number).map(|(&day, _)| day);
        self.reserved.iter().map(|&number| (number, first_day(number))).collect()
    }

    pub(super) fn has_pins(&self) -> bool {
        !self.pins.is_empty()
    }

    /// Whether no day has this puzzle, as after a pin that was mended.
    pub(super) fn is_unused(&self, number: usize) -> bool {
        self.reserved.contains(&number) && self.pins.values().all(|&pinned| pinned != number)
    }

    /// Every period as a list, for the page. One that ended early is cut to the days that it had.
    /// A pin is a period of one day, after which the one that it broke into goes on.
    pub fn tables(&self) -> Vec<Period> {
        let periods = [&[self.first_period()], &self.later[..]].concat();
        let around_pins = self.pins.keys().flat_map(|day| [Some(*day), day.tomorrow().ok()]).flatten();
        let starts: BTreeSet<Date> = periods.iter().map(|period| period.from).chain(around_pins).collect();
        let ends = starts.iter().skip(1).map(Some).chain([None]);
        let table = |(&from, end): (&Date, Option<&Date>)| {
            if let Some(&number) = self.pins.get(&from) {
                return Period { from, order: vec![number] };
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
        let (mut period, mut never_seen) = (self.first_period(), 0_usize);
        let mut newcomers = (self.count + 1..).filter(|number| !self.reserved.contains(number));
        let next = |(from, count): (Date, usize)| {
            let (days, old_count) = (days_between(period.from, from), period.order.len());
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
mod tests {
    use std::collections::HashMap;

    use jiff::ToSpan;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::tests::seeded;

    const TODAY: Date = date(2027, 2, 27);

    fn numbers(rotation: &Rotation, from: Date, days: usize) -> Vec<usize> {
        from.series(1.day()).take(days).map(|day| rotation.number_on(day)).collect()
    }

    #[test]
    fn a_cycle_uses_each_puzzle_once_on_either_side_of_the_epoch() {
        for count in [1, 2, 6, 250, 366] {
            for from in [date(1969, 11, 1), TODAY] {
                let mut cycle = numbers(&Rotation::new(count), from, count);
                cycle.sort_unstable();
                assert!(cycle.into_iter().eq(1..=count));
            }
        }
    }

    #[test]
    fn the_first_period_is_fixed_for_ever() {
        assert_eq!(numbers(&Rotation::new(250), date(1970, 1, 1), 4), [1, 98, 195, 42]);
    }

    #[test]
    fn new_puzzles_come_first() {
        let mut rotation = Rotation::new(250);
        rotation.start_period(TODAY, 253);
        assert_eq!(numbers(&rotation, TODAY, 3), [251, 252, 253]);
    }

    #[test]
    fn a_pin_on_the_last_day_of_the_calendar_has_a_table() {
        let mut rotation = Rotation::new(3);
        rotation.pin(Date::MAX, 4);
        assert_eq!(rotation.tables()[1..], [Period { from: Date::MAX, order: vec![4] }]);
    }

    #[test]
    fn periods_that_a_wrong_clock_put_far_ahead_are_brought_forward() {
        for count in [260, 270] {
            let (mut strayed, mut sound) = (Rotation::new(250), Rotation::new(250));
            strayed.start_period(date(2036, 1, 1), 255);
            strayed.start_period(date(2036, 6, 1), 260);
            strayed.start_period(TODAY, count);
            sound.start_period(TODAY, count);
            assert_eq!(strayed.later, sound.later);
        }
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn growth_changes_no_published_day_and_keeps_the_gap(
            first_count in 1..260_usize,
            changes in prop::collection::vec((prop_oneof![0..5_i32, 0..400_i32], 1..80_usize), 1..6),
        ) {
            let (mut rotation, mut today, start) = (Rotation::new(first_count), TODAY, TODAY - 300.days());
            for (wait, added) in changes {
                today += wait.days();
                let published = days_between(start, today) as usize + 3;
                let before = numbers(&rotation, start, published);
                rotation.start_period(today + 3.days(), rotation.count() + added);
                prop_assert_eq!(&numbers(&rotation, start, published), &before);
                prop_assert!(rotation.check().is_ok());

                // Format 1 defines the order so, and `check` refuses a ledger that has any other.
                let mut longest_unseen_first: Vec<usize> = (1..=rotation.count()).collect();
                let last_days: HashMap<usize, usize> = before.into_iter().zip(0..).collect();
                longest_unseen_first.sort_by_key(|number| last_days.get(number));
                prop_assert_eq!(&rotation.later.last().unwrap().order, &longest_unseen_first);
            }
            let mut last_seen = HashMap::new();
            for (day, number) in numbers(&rotation, start, 4000).into_iter().enumerate() {
                prop_assert!(last_seen.insert(number, day).is_none_or(|last| day - last >= first_count));
            }
            prop_assert_eq!(last_seen.len(), rotation.count());
        }
    }
}
