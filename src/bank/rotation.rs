//! Which of a level's dailies belongs to each date. Puzzles are numbered from 1.

use anyhow::{Result, ensure};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

/// The first period has puzzle 1 on this day, and runs both ways from it.
const EPOCH: Date = date(1970, 1, 1);
/// From today in UTC, which makes it at least two days ahead in every time zone.
const DAYS_OF_NOTICE: i32 = 3;

/// The first period steps through `count` puzzles by `stride`. Later ones list their own order.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    count: usize,
    stride: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Period>,
}

/// `order` repeats from the date `from`, until the next period.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Period {
    pub from: Date,
    pub order: Vec<usize>,
}

impl Rotation {
    pub fn new(count: usize) -> Self {
        // Near the golden section, neighbouring days get numbers that are far apart.
        let stride = (count * 382 / 1000..).find(|&stride| are_coprime(stride, count)).unwrap_or(1);
        Self { count, stride, later: Vec::new() }
    }

    /// How many puzzles the latest period has.
    pub fn count(&self) -> usize {
        self.later.last().map_or(self.count, |period| period.order.len())
    }

    pub fn number_on(&self, day: Date) -> usize {
        match self.later.iter().rfind(|period| period.from <= day) {
            Some(period) => period.order[days_between(period.from, day) as usize % period.order.len()],
            None => self.stepped(days_between(EPOCH, day).rem_euclid(self.count as i64) as usize),
        }
    }

    /// Every period as a list, for the page. One that ended early is cut to the days that it had.
    pub fn tables(&self) -> Vec<Period> {
        let mut tables =
            vec![Period { from: EPOCH, order: (0..self.count).map(|step| self.stepped(step)).collect() }];
        for (index, period) in self.later.iter().enumerate() {
            let days = self
                .later
                .get(index + 1)
                .map_or(usize::MAX, |next| days_between(period.from, next.from) as usize);
            tables
                .push(Period { from: period.from, order: period.order.iter().take(days).copied().collect() });
        }
        tables
    }

    /// Starts a period of `count` puzzles, if that is more than now, and returns its first day.
    pub fn grow(&mut self, count: usize, today: Date) -> Result<Option<Date>> {
        if count <= self.count() {
            return Ok(None);
        }
        let earliest = today.checked_add(DAYS_OF_NOTICE.days())?;
        // A period that has not begun anywhere gives way to this one.
        let from = self.later.pop_if(|period| period.from >= earliest).map_or(earliest, |period| period.from);

        let mut days_unseen = vec![usize::MAX; count + 1];
        let horizon =
            self.later.first().map_or(0, |period| days_between(period.from, from) as usize) + self.count;
        for (days, day) in from.series((-1).days()).enumerate().skip(1).take(horizon) {
            let unseen = &mut days_unseen[self.number_on(day)];
            *unseen = days.min(*unseen);
        }
        let mut order: Vec<usize> = (1..=count).collect();
        order.sort_by_key(|&number| std::cmp::Reverse(days_unseen[number]));
        self.later.push(Period { from, order });
        Ok(Some(from))
    }

    pub(super) fn check(&self) -> Result<()> {
        ensure!(
            self.count > 0 && are_coprime(self.stride, self.count),
            "the stride does not reach every puzzle"
        );
        let (mut count, mut from) = (self.count, Date::MIN);
        for period in &self.later {
            let mut numbers = period.order.clone();
            numbers.sort_unstable();
            ensure!(numbers.iter().copied().eq(1..=numbers.len()), "a period does not list each puzzle once");
            ensure!(period.from > from && numbers.len() >= count, "the periods are out of order");
            (count, from) = (numbers.len(), period.from);
        }
        Ok(())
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
        let from = rotation.grow(253, TODAY).unwrap().unwrap();
        assert_eq!(from, date(2027, 3, 2));
        assert_eq!(numbers(&rotation, from, 3), [251, 252, 253]);
        assert_eq!(rotation.grow(253, TODAY).unwrap(), None);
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
                rotation.grow(rotation.count() + added, today).unwrap();
                prop_assert_eq!(numbers(&rotation, start, published), before);
                prop_assert!(rotation.check().is_ok());
            }
            let mut last_seen = HashMap::new();
            for (day, number) in numbers(&rotation, start, 4000).into_iter().enumerate() {
                prop_assert!(last_seen.insert(number, day).is_none_or(|last| day - last >= first_count));
            }
            prop_assert_eq!(last_seen.len(), rotation.count());
        }
    }
}
