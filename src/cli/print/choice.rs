//! Which puzzles to print: a file's, the bank's by number, or the dailies of some dates.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::ToSpan;
use jiff::civil::Date;

use super::Layout;
use super::levels::{self, Wanted};
use super::listed::{self, Listed};
use crate::bank::Bank;
use crate::cli::bank::parse_date;
use crate::cli::{game_parser, puzzles_in_words};
use crate::engine::{Game, Puzzle, Solutions};
use crate::files::shown;
use crate::print::{Chosen, Fonts, Known, Record};
use crate::settings::Settings;

const USUAL_COUNT: usize = 12;
const MOST_DAYS: i64 = 366;

#[derive(clap::Args)]
pub struct Choice {
    /// Print the puzzles in this file or folder of posts, and not the bank's; `-` is standard input
    #[arg(required_unless_present_any = ["game", "level", "date"], conflicts_with_all = ["level", "date"])]
    file: Option<PathBuf>,
    /// The game whose levels, or whose puzzles of a collection, are meant. For a puzzle file, the game of any
    /// map that could be of two
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    game: Option<Game>,
    /// Levels' ids in site.toml, in order, each as LEVEL, GAME/LEVEL or GAME/LEVEL:COUNT [default: the
    /// game's first, or all with --date]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    level: Vec<String>,
    /// How many puzzles of each level that has no count of its own [default: 12, or all in the file]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// The number of the first puzzle to take from each level, or from the file [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    first: Option<u32>,
    /// An earlier volume. Its puzzles, and those of any that it came after, are left out; may be repeated
    #[arg(long, value_name = "PDF", conflicts_with = "date")]
    pub after: Vec<PathBuf>,
    /// Print this day's dailies, such as 2027-01-31, and keep them on that day
    #[arg(long, value_parser = parse_date, conflicts_with_all = ["count", "first"])]
    date: Option<Date>,
    /// How many days from that date on [default: 1]
    #[arg(long, value_name = "N", requires = "date", conflicts_with_all = ["file", "count", "first"])]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_DAYS))]
    days: Option<u16>,
}

impl Chosen {
    fn solved(place: &str, puzzle: &Puzzle, level: Option<&str>, known: Known) -> Result<Self> {
        let solutions = Solutions::of(puzzle).with_context(|| place.to_owned())?;
        Self::with_solutions(place, puzzle, solutions, level, known)
    }

    fn with_solutions(
        place: &str,
        puzzle: &Puzzle,
        solutions: Solutions,
        level: Option<&str>,
        known: Known,
    ) -> Result<Self> {
        let Solutions::One(solution) = solutions else {
            bail!("{place}: the puzzle does not have exactly one solution; take it out");
        };
        Ok(Self { puzzle: puzzle.clone(), solution, level: level.map(Into::into), known })
    }
}

impl Choice {
    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn suits_a_book(&self, has_title: bool) -> bool {
        !self.is_file() && self.date.is_none() && (has_title || self.level_items().len() > 1)
    }

    /// At least one, and for a bare grid exactly one. None of them is `used`.
    pub(super) fn puzzles(
        &self,
        root: &Path,
        settings: &Settings,
        layout: Layout,
        used: &Record,
        fonts: &Fonts,
    ) -> Result<Vec<Chosen>> {
        if let Some(file) = &self.file {
            return self.in_file(file, &listed::read(root, file, settings, self.game)?, layout, used, fonts);
        }
        let bank = Bank::load(root, settings)?;
        bank.check_record()?;
        let levels = self.levels(&bank, layout)?;
        ensure!(
            layout != Layout::Grid
                || levels.len() == 1 && levels[0].count.or(self.count).or(self.days).unwrap_or(1) == 1,
            "a bare grid is one puzzle; name one --game and one --level, and leave out --count and --days"
        );
        match self.date {
            Some(date) => self.dailies(&bank, &levels, date),
            None => self.numbered(&levels, if layout == Layout::Grid { 1 } else { USUAL_COUNT }, used),
        }
    }

    /// A stray comma names nothing.
    fn level_items(&self) -> Vec<&str> {
        self.level.iter().map(|item| item.trim()).filter(|item| !item.is_empty()).collect()
    }

    fn levels<'a>(&self, bank: &'a Bank, layout: Layout) -> Result<Vec<Wanted<'a>>> {
        if self.level.is_empty() {
            let most = if self.date.is_some() && layout != Layout::Grid { usize::MAX } else { 1 };
            return levels::all(bank, self.game, most);
        }
        let levels = levels::named(bank, &self.level_items(), self.game, self.date.is_some())?;
        ensure!(!levels.is_empty(), "--level names no level; write one as GAME/LEVEL");
        ensure!(
            self.count.is_none() || levels.iter().any(|level| level.count.is_none()),
            "each level has a count of its own, so --count would do nothing; leave it out"
        );
        Ok(levels)
    }

    /// Day by day.
    fn dailies(&self, bank: &Bank, levels: &[Wanted], first: Date) -> Result<Vec<Chosen>> {
        let days = usize::from(self.days.unwrap_or(1));
        let dates: Vec<Date> = first.series(1.day()).take(days).collect();
        ensure!(dates.len() == days, "the calendar ends on {}; lower --days", Date::MAX);
        let mut chosen = Vec::new();
        for date in dates {
            for Wanted { shelf, .. } in levels {
                let entry = &shelf.dailies.entries[bank.rotation(shelf)?.number_on(date) - 1];
                let place = shelf.dailies.place(entry);
                let level = Some(shelf.level.id.as_str());
                chosen.push(Chosen::solved(&place, &entry.puzzle, level, Known::ByDate(date))?);
            }
        }
        Ok(chosen)
    }

    /// Takes the puzzles that players can pick by number, so that the numbers agree.
    fn numbered(&self, levels: &[Wanted], usual_count: usize, used: &Record) -> Result<Vec<Chosen>> {
        let mut chosen = Vec::new();
        for Wanted { shelf, count, .. } in levels {
            let is_practice = !shelf.practice.entries.is_empty();
            let pool = if is_practice { &shelf.practice } else { &shelf.dailies };
            let puzzles = Vec::from_iter(pool.entries.iter().map(|entry| &entry.puzzle));
            let numbers =
                self.numbers(&puzzles, count.or(self.count), usual_count, used).map_err(|shortage| {
                    let key = if is_practice { "practice" } else { "dailies" };
                    anyhow!(
                        "{}: {shortage}, or raise `{key}` in site.toml and run `gridpress bank generate`",
                        pool.name()
                    )
                })?;
            for number in numbers {
                let entry = &pool.entries[number - 1];
                let known = if is_practice { Known::AsPractice(number) } else { Known::ByNumber(number) };
                chosen.push(Chosen::solved(&pool.place(entry), &entry.puzzle, Some(&shelf.level.id), known)?);
            }
        }
        Ok(chosen)
    }

    fn in_file(
        &self,
        file: &Path,
        puzzles: &[Listed],
        layout: Layout,
        used: &Record,
        fonts: &Fonts,
    ) -> Result<Vec<Chosen>> {
        let name = if file == Path::new("-") { "stdin".into() } else { shown(file) };
        let is_one_picked = layout == Layout::Grid && self.first.is_some();
        let all = Vec::from_iter(puzzles.iter().map(|listed| &listed.puzzle));
        let numbers = self.numbers(&all, self.count, if is_one_picked { 1 } else { usize::MAX }, used);
        let numbers = numbers.with_context(|| name.clone())?;
        ensure!(
            layout != Layout::Grid || numbers.len() == 1,
            "{name}: has {}, and a bare grid is one; choose it with --first alone",
            puzzles_in_words(puzzles.len())
        );
        let choose = |number: usize| {
            let listed = &puzzles[number - 1];
            // A bare grid's label is not drawn.
            let known = listed.known_as(number, Some(fonts).filter(|_| layout != Layout::Grid))?;
            let Listed { place, puzzle, .. } = listed;
            let solutions = Solutions::of(puzzle).with_context(|| place.clone())?;
            listed.report_doubt(&solutions)?;
            Chosen::with_solutions(place, puzzle, solutions, None, known)
        };
        numbers.into_iter().map(choose).collect()
    }

    /// The lowest that are not used, so that a bank which grows at its end still gives the same ones.
    fn numbers(
        &self,
        puzzles: &[&Puzzle],
        count: Option<u16>,
        usual_count: usize,
        used: &Record,
    ) -> Result<Vec<usize>> {
        let first = self.first.unwrap_or(1) as usize;
        let mut left =
            Vec::from_iter((first..=puzzles.len()).filter(|number| !used.has(puzzles[number - 1])));
        let count = count.map_or(usual_count.min(left.len()).max(1), usize::from);
        if count <= left.len() {
            left.truncate(count);
            return Ok(left);
        }
        let total = puzzles_in_words(puzzles.len());
        let or_first = if self.first.is_some() { " or --first" } else { "" };
        match left.len() {
            _ if self.after.is_empty() => {
                bail!(
                    "has {total}, and the booklet would end at number {}; lower the count{or_first}",
                    first - 1 + count
                )
            }
            0 => bail!("has {total}, and earlier volumes leave none; choose other puzzles"),
            left => {
                bail!("has {total}, and earlier volumes leave {left}, not {count}; lower the count{or_first}")
            }
        }
    }
}
