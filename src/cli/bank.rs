//! `bank generate`, `import`, `pin`, `freeze`, `export` and `schedule`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;

use super::input::read_puzzles;
use super::{Threads, game_parser, progress_bar, puzzles_in_words};
use crate::bank::{Bank, Pinned, Proofs, Today, Verdict, dropped_levels};
use crate::console::tell;
use crate::course::search_for_examples;
use crate::engine::{Game, Puzzle};
use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum BankCommand {
    /// Top the bank up to the counts in site.toml
    Generate {
        /// Also search afresh for the lessons' examples
        #[arg(long)]
        examples: bool,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        clock: Clock,
    },
    /// Prove, grade and append your own puzzles
    Import {
        /// Files of puzzles in any known form; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        clock: Clock,
    },
    /// Put a puzzle on a day, and keep it there
    Pin {
        /// A file of one puzzle in any known form; `-` is standard input
        file: PathBuf,
        /// The day, such as 2027-01-01
        #[arg(long, value_parser = parse_date)]
        date: Date,
        /// A level's id in site.toml [default: the first that the puzzle fits]
        #[arg(long)]
        level: Option<String>,
        #[command(flatten)]
        clock: Clock,
    },
    /// Keep every day up to a date as it is, for good
    Freeze {
        /// The last day to keep, at most two years ahead
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        through: Date,
    },
    /// Print one level's puzzles, one a line: the dailies, and then any for practice
    Export {
        #[arg(long, ignore_case = true, value_parser = game_parser())]
        game: Game,
        /// A level's id in site.toml, such as gentle or easy
        #[arg(long)]
        level: String,
    },
    /// Print each level's puzzle for some days
    Schedule {
        /// The first day, such as 2027-01-01
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        from: Date,
        /// How many days
        #[arg(long, value_name = "N")]
        days: u32,
        /// One line of JSON for each puzzle
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Clock {
    /// Believe this computer's date, even though the bank has grown at a later one
    #[arg(long)]
    trust_clock: bool,
}

/// Other orders are not guessed at, since 01/02 is a different day in different countries.
pub fn parse_date(text: &str) -> Result<Date> {
    text.parse().map_err(|_| {
        let shape = text.replace(|symbol: char| symbol.is_ascii_digit(), "0");
        if shape == "0000-00-00" {
            anyhow!("the calendar has no such day; the order is year-month-day")
        } else {
            anyhow!("write the date as year-month-day (YYYY-MM-DD), such as 2027-01-31")
        }
    })
}

impl BankCommand {
    pub fn run(self, root: &Path, out: &mut dyn Write) -> Result<()> {
        let settings = Settings::load(root)?;
        // Puzzles are never taken out again, so none may be added to a bank that would not build.
        let check_before_adding = |bank: &Bank| {
            bank.prove(&mut Proofs::default())?;
            warn_of_dropped_levels(root, &settings)
        };
        let read = || Bank::load(root, &settings).and_then(|bank| bank.check_numbers().map(|()| bank));
        match self {
            Self::Generate { examples, threads, clock } => {
                threads.start()?;
                let mut bank = Bank::edit(root, &settings)?;
                if examples {
                    tell("Searching for the lessons' examples, which can take a few minutes.");
                    bank.replace_examples(&search_for_examples);
                }
                check_before_adding(&bank)?;
                if bank.is_new() {
                    tell("There is no bank yet, so this starts a new one, with days and numbers of its own.");
                }
                top_up(&mut bank, clock)
            }
            Self::Import { files, clock } => {
                let mut bank = Bank::edit(root, &settings)?;
                check_before_adding(&bank)?;
                import(&mut bank, &files, clock, out)
            }
            Self::Pin { file, date, level, clock } => {
                let puzzle = only_puzzle(file)?;
                let mut bank = Bank::edit(root, &settings)?;
                check_before_adding(&bank)?;
                let today = Today::by_the_clock(clock.trust_clock);
                let pinned = bank.pin(&puzzle, date, level.as_deref(), today)?;
                if pinned.replaced.is_some() {
                    save(&mut bank, clock)?;
                }
                report_pin(&puzzle.0, date, pinned, out)
            }
            Self::Freeze { through } => freeze(&mut Bank::edit(root, &settings)?, through, out),
            Self::Export { game, level } => Ok(read()?
                .shelf(game, &level)?
                .entries()
                .try_for_each(|entry| writeln!(out, "{}", entry.text))?),
            Self::Schedule { from, days, json } => schedule(&read()?, from, days, json, out),
        }
    }
}

pub fn warn_of_dropped_levels(root: &Path, settings: &Settings) -> Result<()> {
    dropped_levels(root, settings)?.into_iter().for_each(tell);
    Ok(())
}

pub fn top_up(bank: &mut Bank, clock: Clock) -> Result<()> {
    let count = bank.shortfall();
    let progress = progress_bar(count)?;
    bank.top_up(&|| progress.inc(1))?;
    drop(progress);
    save(bank, clock)?;
    tell(format!("Added {} to the bank.", puzzles_in_words(count)));
    Ok(())
}

pub fn save(bank: &mut Bank, clock: Clock) -> Result<()> {
    let starts = bank.save(Today::by_the_clock(clock.trust_clock))?;
    let Some(first) = starts.first() else { return Ok(()) };
    let dates = Vec::from_iter(starts.iter().map(Date::to_string)).join(" or ");
    let reason = if bank.is_frozen(first.yesterday()?) { ", after the frozen days" } else { "" };
    tell(format!(
        "The new dailies start on {dates}{reason}. Deploy within a day, so that no player sees a day change."
    ));
    Ok(())
}

fn import(bank: &mut Bank, files: &[PathBuf], clock: Clock, out: &mut dyn Write) -> Result<()> {
    let puzzles = read_puzzles(files, None)?;
    let verdicts = bank.import(&puzzles);
    let added = verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Added { .. })).count();
    if added > 0 {
        save(bank, clock)?;
    }
    for ((place, _), verdict) in puzzles.iter().zip(verdicts) {
        match verdict {
            Verdict::Added { level, number } => {
                writeln!(out, "{place}: added to {level} as number {number}")?
            }
            Verdict::Skipped(reason) => writeln!(out, "{place}: skipped: {reason}")?,
        }
    }
    Ok(writeln!(out, "{added} added, {} skipped", puzzles.len() - added)?)
}

fn only_puzzle(file: PathBuf) -> Result<(String, Puzzle)> {
    let mut puzzles = read_puzzles(&[file], None)?.into_iter();
    match (puzzles.next(), puzzles.next()) {
        (Some(puzzle), None) => Ok(puzzle),
        (_, Some((place, _))) => {
            bail!("{place}: a day has one puzzle, and this is a second; give each a file")
        }
        (None, None) => bail!("the file has no puzzle"),
    }
}

fn report_pin(place: &str, date: Date, pinned: Pinned, out: &mut dyn Write) -> Result<()> {
    let Pinned { level, number, replaced, is_replaced_unused, repeat } = pinned;
    let Some(replaced) = replaced else {
        return Ok(writeln!(out, "{place}: already pinned to {date}, as {level} number {number}")?);
    };
    let instead = if replaced == number { String::new() } else { format!(", in place of number {replaced}") };
    writeln!(out, "{place}: pinned to {date}, as {level} number {number}{instead}")?;
    if is_replaced_unused {
        tell(format!("Number {replaced} stays in the bank, and has no day until you pin it again."));
    }
    if let Some(other) = repeat {
        tell(format!("Number {number} is also the daily of {other}."));
    }
    tell("Build and deploy at least two days before the pinned day.");
    Ok(())
}

fn freeze(bank: &mut Bank, through: Date, out: &mut dyn Write) -> Result<()> {
    bank.check_numbers()?;
    if bank.freeze(through, Today::by_the_clock(false))? {
        save(bank, Clock::default())?;
        writeln!(out, "Frozen through {through}.")?;
    } else if let Some(last) = bank.frozen_through() {
        writeln!(out, "Already frozen through {last}, and a freeze never moves back.")?;
    }
    Ok(())
}

fn schedule(bank: &Bank, from: Date, days: u32, json: bool, out: &mut dyn Write) -> Result<()> {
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
        frozen: bool,
    }
    for date in from.series(1.day()).take(days as usize) {
        for (game, shelf) in
            bank.games.iter().flat_map(|game| game.shelves.iter().map(|shelf| (game.settings.game, shelf)))
        {
            let number = bank.rotation(shelf)?.number_on(date);
            let (level, puzzle) = (&shelf.level.id, &shelf.dailies.entries[number - 1].text);
            let (pinned, frozen) = (bank.rotation(shelf)?.is_pinned(date), bank.is_frozen(date));
            if json {
                let day = Day { date, game, level, puzzle, number, pinned, frozen };
                writeln!(out, "{}", serde_json::to_string(&day)?)?;
            } else {
                let marks = [(pinned, "  pinned"), (frozen, "  frozen")];
                let marks = marks.map(|(applies, mark)| if applies { mark } else { "" }).concat();
                writeln!(out, "{date}  {:<9}  {level:<8}  {number:>4}  {puzzle}{marks}", game.id())?;
            }
        }
    }
    Ok(())
}
