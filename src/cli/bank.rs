//! `bank generate`, `import`, `export` and `schedule`.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use serde::Serialize;

use super::input::read_puzzles;
use super::{Threads, progress_bar, puzzles_in_words};
use crate::bank::{Bank, Verdict};
use crate::course::search_for_examples;
use crate::engine::Game;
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
    },
    /// Prove, grade and append your own puzzles
    Import {
        /// Files of puzzles in any known form; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print one level's puzzles, one a line: the dailies, and then any for practice
    Export {
        #[arg(long, ignore_case = true)]
        game: Game,
        /// A level's id in site.toml, such as gentle or easy
        #[arg(long)]
        level: String,
    },
    /// Print each level's puzzle for some days
    Schedule {
        /// The first day, such as 2027-01-01
        #[arg(long, value_name = "DATE")]
        from: Date,
        /// How many days
        #[arg(long, value_name = "N")]
        days: u32,
        /// One line of JSON for each puzzle
        #[arg(long)]
        json: bool,
    },
}

impl BankCommand {
    pub fn run(self, root: &Path, out: &mut dyn Write) -> Result<()> {
        let settings = Settings::load(root)?;
        let _lock =
            matches!(self, Self::Generate { .. } | Self::Import { .. }).then(|| lock(root)).transpose()?;
        let mut bank = Bank::load(root, &settings)?;
        bank.check_numbers()?;
        match self {
            Self::Generate { examples, threads } => {
                threads.start()?;
                if !root.join("bank").exists() {
                    eprintln!(
                        "There is no bank/, so this starts a new one, with days and numbers of its own."
                    );
                }
                if examples {
                    bank.replace_examples(&search_for_examples);
                }
                top_up(&mut bank)
            }
            Self::Import { files } => import(&mut bank, &files, out),
            Self::Export { game, level } => Ok(bank
                .shelf(game, &level)?
                .entries()
                .try_for_each(|entry| writeln!(out, "{}", entry.text))?),
            Self::Schedule { from, days, json } => schedule(&bank, from, days, json, out),
        }
    }
}

/// Two commands that grew the bank at once would lose each other's puzzles, so the second waits.
fn lock(root: &Path) -> Result<File> {
    let file = File::open(root.join("site.toml"))?;
    file.lock().context("site.toml: cannot be locked")?;
    Ok(file)
}

pub fn top_up(bank: &mut Bank) -> Result<()> {
    let count = bank.shortfall();
    let progress = progress_bar(count)?;
    bank.top_up(&|| progress.inc(1))?;
    drop(progress);
    save(bank)?;
    eprintln!("Added {} to the bank.", puzzles_in_words(count));
    Ok(())
}

pub fn save(bank: &mut Bank) -> Result<()> {
    if let Some(date) = bank.save(Offset::UTC.to_datetime(Timestamp::now()).date())? {
        eprintln!(
            "The new dailies start on {date}. Deploy within a day, so that no player sees a day change."
        );
    }
    Ok(())
}

fn import(bank: &mut Bank, files: &[PathBuf], out: &mut dyn Write) -> Result<()> {
    let puzzles = read_puzzles(files)?;
    let verdicts = bank.import(&puzzles);
    let added = verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Added { .. })).count();
    if added > 0 {
        save(bank)?;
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

fn schedule(bank: &Bank, from: Date, days: u32, json: bool, out: &mut dyn Write) -> Result<()> {
    #[derive(Serialize)]
    struct Day<'a> {
        date: Date,
        game: Game,
        level: &'a str,
        puzzle: &'a str,
        number: usize,
    }
    for date in from.series(1.day()).take(days as usize) {
        for (game, shelf) in
            bank.games.iter().flat_map(|game| game.shelves.iter().map(|shelf| (game.settings.game, shelf)))
        {
            let number = bank.rotation(shelf)?.number_on(date);
            let (level, puzzle) = (&shelf.level.id, &shelf.dailies.entries[number - 1].text);
            if json {
                writeln!(out, "{}", serde_json::to_string(&Day { date, game, level, puzzle, number })?)?;
            } else {
                writeln!(out, "{date}  {:<9}  {level:<8}  {number:>4}  {puzzle}", game.id())?;
            }
        }
    }
    Ok(())
}
