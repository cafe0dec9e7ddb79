//! Paper cannot be changed, so the bank keeps each day that is printed.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use jiff::civil::Date;

use crate::bank::{Bank, Today};
use crate::console::tell;
use crate::print::{Chosen, Known};
use crate::settings::Settings;

pub fn keep_days(root: &Path, settings: &Settings, chosen: &[Chosen]) -> Result<()> {
    let dailies = chosen.iter().filter_map(|chosen| match (&chosen.level, &chosen.known) {
        (Some(level), Known::ByDate(day)) => Some((level, &chosen.puzzle, *day)),
        _ => None,
    });
    let dailies = Vec::from_iter(dailies);
    let today = Today::by_the_clock(false);
    if dailies.is_empty() {
        return Ok(());
    }
    let mut bank = Bank::edit(root, settings)?;
    let mut kept: BTreeSet<Date> = BTreeSet::new();
    bank.check_record()?;
    for (level, puzzle, day) in dailies {
        if bank.keep_printed(level, puzzle, day, today)? {
            kept.insert(day);
        }
    }
    let (Some(first), Some(last)) = (kept.first(), kept.last()) else { return Ok(()) };
    bank.save().context("the days cannot be kept, so nothing was printed")?;
    let days = if first == last { first.to_string() } else { format!("{first} to {last}") };
    tell(format!(
        "Pinned the dailies of {days} as printed, so that only `bank pin` can change them. Commit bank/ledger.toml."
    ));
    Ok(())
}
