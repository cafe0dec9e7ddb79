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

#[test]
fn any_number_of_the_latest_newcomers_can_be_postponed() {
    let (second, until) = (TODAY + 5.days(), TODAY + 9.days());
    let mut rotation = Rotation::new(10);
    rotation.start_period(TODAY, 11);
    rotation.start_period(second, 13);
    let starts =
        |since| Vec::from_iter(rotation.postponements(since, until).map(|it| Vec::from_iter(it.starts())));
    let all =
        [vec![(until, 13)], vec![(TODAY, 11), (until, 13)], vec![(TODAY, 11), (second, 12), (until, 13)]];
    assert_eq!(starts(TODAY), all);
    assert_eq!(starts(second), all[1..]);
}

#[test]
fn printing_changes_no_table() {
    let mut rotation = Rotation::new(250);
    TODAY.series(1.day()).take(366).for_each(|day| rotation.keep_printed(day));
    assert_eq!(rotation.tables(), Rotation::new(250).tables());
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn printed_days_hold_through_growth_and_no_puzzle_is_repeated_or_missed(
        printed in prop::collection::vec((0..120_i32, 1..20_usize), 1..5),
        changes in prop::collection::vec((0..30_i32, 1..12_usize), 1..4),
    ) {
        let (mut rotation, mut from) = (Rotation::new(250), TODAY);
        let days = printed.iter().flat_map(|&(first, days)| (TODAY + first.days()).series(1.day()).take(days));
        let printed: Vec<_> = days.map(|day| (day, rotation.number_on(day))).collect();
        printed.iter().for_each(|&(day, _)| rotation.keep_printed(day));
        for (wait, added) in changes {
            from += wait.days();
            rotation.start_period(from, rotation.count() + added);
        }
        prop_assert!(rotation.check().is_ok());
        prop_assert!(printed.iter().all(|&(day, number)| rotation.number_on(day) == number));
        let cycle = BTreeSet::from_iter(numbers(&rotation, TODAY, rotation.count()));
        prop_assert_eq!(cycle.len(), rotation.count());
    }

    #[test]
    fn growth_changes_no_published_day_and_keeps_the_gap(
        first_count in 1..260_usize,
        changes in prop::collection::vec((prop_oneof![0..5_i32, 0..400_i32], 1..80_usize), 1..6),
    ) {
        let mut rotation = Rotation::new(first_count);
        let mut today = TODAY;
        let start = TODAY - 300.days();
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
