//! Which puzzles to print: a file's, the bank's by number, or the dailies of some dates.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::ToSpan;
use jiff::civil::Date;

use super::Layout;
use crate::bank::{Bank, Graded, Shelf};
use crate::cli::bank::parse_date;
use crate::cli::input::read_puzzles;
use crate::cli::{game_parser, puzzles_in_words};
use crate::engine::{Game, Puzzle, Solutions};
use crate::files::{nearest, shown};
use crate::print::{Chosen, Known};
use crate::settings::Settings;

const USUAL_COUNT: usize = 12;
const MOST_DAYS: i64 = 366;

#[derive(clap::Args)]
pub struct Choice {
    /// Print the puzzles in this file, and not the bank's; `-` is standard input
    #[arg(required_unless_present_any = ["game", "level", "date"], conflicts_with_all = ["level", "date"])]
    file: Option<PathBuf>,
    /// [default: each game that has the levels]. For a file, the game of any map that could be of two
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    game: Option<Game>,
    /// Levels' ids in site.toml [default: the game's first, or all with --date]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    level: Vec<String>,
    /// How many puzzles of each level [default: 12, or all in the file]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    count: Option<u16>,
    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    first: Option<u32>,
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
        let Solutions::One(solution) = Solutions::of(puzzle).with_context(|| place.to_owned())? else {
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
        !self.is_file() && self.date.is_none() && (has_title || self.level.len() > 1)
    }

    /// At least one, and for a bare grid exactly one.
    pub(super) fn puzzles(&self, root: &Path, settings: &Settings, layout: Layout) -> Result<Vec<Chosen>> {
        if let Some(file) = &self.file {
            return self.in_file(file, settings, layout);
        }
        let bank = Bank::load(root, settings)?;
        bank.check_record()?;
        let shelves = self.shelves(&bank, layout)?;
        ensure!(
            layout != Layout::Grid || shelves.len() == 1 && self.count.or(self.days).unwrap_or(1) == 1,
            "a bare grid is one puzzle; name one --game and one --level, and leave out --count and --days"
        );
        match self.date {
            Some(date) => self.dailies(&bank, &shelves, date),
            None => self.numbered(&shelves, if layout == Layout::Grid { 1 } else { USUAL_COUNT }),
        }
    }

    /// By game, and then in the order asked for.
    fn shelves<'a>(&self, bank: &'a Bank, layout: Layout) -> Result<Vec<&'a Shelf>> {
        let games = match self.game {
            Some(game) => vec![bank.game(game)?],
            None => bank.games.iter().collect(),
        };
        let all = || games.iter().flat_map(|game| &game.shelves);
        if self.level.is_empty() {
            let most = if self.date.is_some() && layout != Layout::Grid { usize::MAX } else { 1 };
            return Ok(games.iter().flat_map(|game| game.shelves.iter().take(most)).collect());
        }
        let ids: Vec<&str> = self.level.iter().map(|id| id.trim()).collect();
        let is_named = |shelf: &Shelf, id: &str| shelf.level.id.eq_ignore_ascii_case(id);
        for (index, id) in ids.iter().enumerate() {
            let is_repeat = ids[..index].iter().any(|earlier| earlier.eq_ignore_ascii_case(id));
            ensure!(!is_repeat, "--level names `{id}` twice; take one out");
            if let Some(game) = self.game {
                bank.shelf(game, id)?;
            }
            let advice = || {
                nearest(id, all().map(|shelf| shelf.level.id.as_str()).collect::<BTreeSet<_>>().into_iter())
            };
            ensure!(all().any(|shelf| is_named(shelf, id)), "no game has a level `{id}`{}", advice());
        }
        let named = games.iter().flat_map(|game| {
            ids.iter().filter_map(|id| game.shelves.iter().find(|shelf| is_named(shelf, id)))
        });
        Ok(named.collect())
    }

    /// Day by day.
    fn dailies(&self, bank: &Bank, shelves: &[&Shelf], first: Date) -> Result<Vec<Chosen>> {
        let days = usize::from(self.days.unwrap_or(1));
        let dates: Vec<Date> = first.series(1.day()).take(days).collect();
        ensure!(dates.len() == days, "the calendar ends on {}; lower --days", Date::MAX);
        let mut chosen = Vec::new();
        for date in dates {
            for shelf in shelves {
                let entry = &shelf.dailies.entries[bank.rotation(shelf)?.number_on(date) - 1];
                let place = shelf.dailies.place(entry);
                let level = Some(shelf.level.id.as_str());
                chosen.push(Chosen::solved(&place, &entry.puzzle, level, Known::ByDate(date))?);
            }
        }
        Ok(chosen)
    }

    /// Takes the puzzles that players can pick by number, so that the numbers agree.
    fn numbered(&self, shelves: &[&Shelf], usual_count: usize) -> Result<Vec<Chosen>> {
        let mut chosen = Vec::new();
        for shelf in shelves {
            let is_practice = !shelf.practice.entries.is_empty();
            let pool = if is_practice { &shelf.practice } else { &shelf.dailies };
            for number in self.numbers(&pool.name(), pool.entries.len(), usual_count)? {
                let entry = &pool.entries[number - 1];
                let known = if is_practice { Known::AsPractice(number) } else { Known::ByNumber(number) };
                chosen.push(Chosen::solved(&pool.place(entry), &entry.puzzle, Some(&shelf.level.id), known)?);
            }
        }
        Ok(chosen)
    }

    fn in_file(&self, file: &Path, settings: &Settings, layout: Layout) -> Result<Vec<Chosen>> {
        let puzzles = read_puzzles(&[file.into()], self.game)?;
        let name = if file == Path::new("-") { "stdin".into() } else { shown(file) };
        let is_one_picked = layout == Layout::Grid && self.first.is_some();
        let numbers = self.numbers(&name, puzzles.len(), if is_one_picked { 1 } else { usize::MAX })?;
        ensure!(
            layout != Layout::Grid || numbers.len() == 1,
            "{name}: has {}, and a bare grid is one; choose it with --first alone",
            puzzles_in_words(puzzles.len())
        );
        let choose = |number: usize| {
            let (place, puzzle) = &puzzles[number - 1];
            let chosen = Chosen::solved(place, puzzle, None, Known::ByNumber(number))?;
            Ok(Chosen {
                level: (layout == Layout::Book).then(|| level_of(puzzle, settings)).flatten(),
                ..chosen
            })
        };
        numbers.map(choose).collect()
    }

    fn numbers(&self, name: &str, total: usize, usual_count: usize) -> Result<Range<usize>> {
        let first = self.first.unwrap_or(1) as usize;
        let left = total.saturating_sub(first - 1);
        let count = self.count.map_or(usual_count.min(left).max(1), usize::from);
        ensure!(
            count <= left,
            "{name}: has {}, and the booklet would end at number {}; lower --count or --first",
            puzzles_in_words(total),
            first - 1 + count
        );
        Ok(first..first + count)
    }
}

/// The level that `bank import` would give it, if any.
fn level_of(puzzle: &Puzzle, settings: &Settings) -> Option<String> {
    let levels = &settings.game(puzzle.game)?.levels;
    let Graded { grade, effort, .. } = Graded::prove(puzzle).ok()?;
    Some(levels.iter().find(|level| level.admits(puzzle, grade, effort))?.id.clone())
}
