//! `bank generate`, `import`, `pin`, `freeze`, `export` and `schedule`.

mod days;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use jiff::civil::Date;

use super::input::{MapGame, doubt_after_search, read_games, read_puzzles};
use super::{Threads, game_parser, progress_bar, puzzles_in_words};
use crate::bank::{Bank, Today, Verdict, dropped_levels};
use crate::console::tell;
use crate::engine::{Game, Puzzle};
use crate::lessons::search_for_examples;
use crate::notation::Located;
use crate::settings::Settings;
use days::{report_freeze, report_pin, schedule};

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
        start: Start,
    },
    /// Prove, grade and append your own puzzles
    Import {
        /// Files of puzzles in any known form; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        maps: MapGame,
        #[command(flatten)]
        start: Start,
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
        maps: MapGame,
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

impl Clock {
    fn today(self) -> Today {
        Today::by_the_clock(self.trust_clock)
    }
}

/// When new dailies start.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Start {
    /// The first day of the new dailies, such as 2027-01-01 [default: 30 days from today]
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    from: Option<Date>,
    #[command(flatten)]
    clock: Clock,
}

impl Start {
    /// So that a day which will be refused is refused before any long work.
    fn check(self, bank: &Bank) -> Result<()> {
        self.from.map_or(Ok(()), |from| bank.check_start(from, self.clock.today()))
    }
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
        let check_before_adding = |bank: &Bank| {
            bank.check_before_adding()?;
            warn_of_dropped_levels(root, &settings)
        };
        let read = || Bank::load(root, &settings).and_then(|bank| bank.check_record().map(|()| bank));
        match self {
            Self::Generate { examples, threads, start } => {
                threads.start()?;
                let mut bank = Bank::edit(root, &settings)?;
                start.check(&bank)?;
                if examples {
                    tell("Searching for the lessons' examples, which can take many minutes.");
                    bank.replace_examples(&search_for_examples);
                }
                check_before_adding(&bank)?;
                if bank.is_new() {
                    tell("There is no bank yet, so this starts a new one, with days and numbers of its own.");
                }
                top_up(&mut bank, start)
            }
            Self::Import { files, maps, start } => {
                let mut bank = Bank::edit(root, &settings)?;
                start.check(&bank)?;
                check_before_adding(&bank)?;
                import(&mut bank, &read_games(&files, maps.game)?, start, out)
            }
            Self::Pin { file, date, level, maps, clock } => {
                let puzzle = only_puzzle(file, maps.game)?;
                let mut bank = Bank::edit(root, &settings)?;
                check_before_adding(&bank)?;
                let pinned = bank.pin(&puzzle, date, level.as_deref(), clock.today())?;
                if pinned.replaced.is_some() {
                    bank.save()?;
                }
                report_pin(&puzzle.0, date, pinned, out)
            }
            Self::Freeze { through } => {
                let mut bank = Bank::edit(root, &settings)?;
                let frozen = bank.freeze(through, Clock::default().today())?;
                bank.save()?;
                report_freeze(frozen, out)
            }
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

pub fn top_up(bank: &mut Bank, start: Start) -> Result<()> {
    let count = bank.shortfall();
    let progress = progress_bar(count)?;
    bank.top_up(&|| progress.inc(1))?;
    drop(progress);
    save_growth(bank, start)?;
    tell(format!("Added {} to the bank.", puzzles_in_words(count)));
    Ok(())
}

fn save_growth(bank: &mut Bank, start: Start) -> Result<()> {
    let starts = bank.save_growth(start.from, start.clock.today())?;
    let Some(first) = starts.first() else { return Ok(()) };
    let dates = Vec::from_iter(starts.iter().map(Date::to_string)).join(" or ");
    let reason = if bank.is_frozen(first.yesterday()?) { ", after the frozen days" } else { "" };
    tell(format!("The new dailies start on {dates}{reason}. Build and deploy at least two days before."));
    Ok(())
}

fn import(bank: &mut Bank, found: &[(String, Located)], start: Start, out: &mut dyn Write) -> Result<()> {
    let puzzles = Vec::from_iter(found.iter().map(|(place, found)| (place.clone(), found.puzzle.clone())));
    let verdicts = bank.import(&puzzles);
    let added = verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Added { .. })).count();
    if added > 0 {
        save_growth(bank, start)?;
    } else if let Some(from) = start.from {
        tell(format!(
            "No day has changed. To bring waiting dailies forward, run `gridpress bank generate --from {from}`."
        ));
    }
    for ((place, found), verdict) in found.iter().zip(verdicts) {
        match verdict {
            Verdict::Added { level, number } => {
                writeln!(out, "{place}: added to {level} as number {number}")?
            }
            Verdict::Skipped(reason) => writeln!(out, "{place}: skipped: {reason}")?,
        }
        if let Some(note) = doubt_after_search(found)? {
            writeln!(out, "{place}: note: {note}")?;
        }
    }
    Ok(writeln!(out, "{added} added, {} skipped", puzzles.len() - added)?)
}

fn only_puzzle(file: PathBuf, game: Option<Game>) -> Result<(String, Puzzle)> {
    let mut puzzles = read_puzzles(&[file], game)?.into_iter();
    match (puzzles.next(), puzzles.next()) {
        (Some(puzzle), None) => Ok(puzzle),
        (_, Some((place, _))) => {
            bail!("{place}: a day has one puzzle, and this is a second; give each a file")
        }
        (None, None) => bail!("the file has no puzzle"),
    }
}
