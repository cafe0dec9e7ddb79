//! Holds printed days to their puzzles when a new period would give them others.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;

/// The days that part from `usual`, with their numbers.
///
/// A printed puzzle swaps turns with the one that it displaces. It would otherwise come again within days,
/// and the other would miss a whole cycle. No day depends on a later one, so published days never change.
pub fn swaps(printed: &BTreeSet<(Date, usize)>, usual: impl Fn(Date) -> usize) -> BTreeMap<Date, usize> {
    let mut swaps = BTreeMap::new();
    // For a puzzle that has had its day early, the one that takes its next turn.
    let mut stand_ins: HashMap<usize, usize> = HashMap::new();
    let mut printed = printed.iter().copied().peekable();
    let mut next_day = printed.peek().map(|&(day, _)| day);
    while let Some(day) = next_day {
        let turn = usual(day);
        let due = stand_ins.remove(&turn).unwrap_or(turn);
        let shown = printed.next_if(|&(date, _)| date == day).map_or(due, |(_, number)| number);
        if shown != due {
            let its_turn = stand_ins.iter().find(|(_, waiting)| **waiting == shown).map(|(&turn, _)| turn);
            stand_ins.insert(its_turn.unwrap_or(shown), due);
        }
        if shown != turn {
            swaps.insert(day, shown);
        }
        next_day =
            if stand_ins.is_empty() { printed.peek().map(|&(day, _)| day) } else { day.tomorrow().ok() };
    }
    swaps
}
