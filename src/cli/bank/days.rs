//! What `bank pin`, `freeze` and `schedule` say of the calendar.

use std::io::Write;

use anyhow::Result;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use crate::bank::{Bank, Frozen, Pinned};
use crate::console::tell;
use crate::engine::Game;

pub fn report_pin(place: &str, date: Date, pinned: Pinned, out: &mut dyn Write) -> Result<()> {
    let Pinned { level, number, replaced, is_replaced_unused, needs_reprinting, repeat } = pinned;
    let Some(replaced) = replaced else {
        return Ok(writeln!(out, "{place}: already pinned to {date}, as {level} number {number}")?);
    };
    let instead = if replaced == number { String::new() } else { format!(", in place of number {replaced}") };
    writeln!(out, "{place}: pinned to {date}, as {level} number {number}{instead}")?;
    if needs_reprinting {
        tell(format!(
            "{date} was printed before this change. Print it again, or paper and site will differ."
        ));
    }
    if is_replaced_unused {
        tell(format!("Number {replaced} stays in the bank, and has no day until you pin it again."));
    }
    if let Some(other) = repeat {
        tell(format!("Number {number} is also the daily of {other}."));
    }
    tell("Build and deploy at least two days before the pinned day.");
    Ok(())
}

pub fn report_freeze(frozen: Frozen, out: &mut dyn Write) -> Result<()> {
    let Frozen { through, is_new, restored } = frozen;
    for (level, start) in &restored {
        writeln!(out, "Put back the frozen days of {level}. Its new dailies now start on {start}.")?;
    }
    if is_new {
        writeln!(out, "Frozen through {through}.")?;
    } else if restored.is_empty() {
        writeln!(out, "Already frozen through {through}, and a freeze never moves back.")?;
    }
    Ok(())
}

pub fn schedule(bank: &Bank, from: Date, days: u32, json: bool, out: &mut dyn Write) -> Result<()> {
    #[derive(Serialize)]
    struct Day<'a> {
        date: Date,
        game: Game,
        level: &'a str,
        puzzle: &'a str,
        number: usize,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        pinned: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        printed: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        frozen: bool,
    }
    for date in from.series(1.day()).take(days as usize) {
        for (game, shelf) in
            bank.games.iter().flat_map(|game| game.shelves.iter().map(|shelf| (game.settings.game, shelf)))
        {
            let rotation = bank.rotation(shelf)?;
            let number = rotation.number_on(date);
            let level = &shelf.level.id;
            let puzzle = &shelf.dailies.entries[number - 1].text;
            let printed = rotation.is_printed(date);
            let frozen = bank.is_frozen(date);
            let pinned = printed || rotation.is_pinned(date);
            if json {
                let day = Day { date, game, level, puzzle, number, pinned, printed, frozen };
                writeln!(out, "{}", serde_json::to_string(&day)?)?;
            } else {
                let labels = [(pinned, "  pinned"), (printed, "  printed"), (frozen, "  frozen")];
                let labels = labels.map(|(applies, label)| if applies { label } else { "" }).concat();
                writeln!(out, "{date}  {:<9}  {level:<8}  {number:>4}  {puzzle}{labels}", game.id())?;
            }
        }
    }
    Ok(())
}
