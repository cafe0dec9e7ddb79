//! Reads a page's fenced blocks of the language `puzzle`. `docs/puzzles-in-pages.md` describes them.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::Range;

use anyhow::{Error, Result, anyhow, bail, ensure};
use jiff::civil::Date;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::engine::{Game, Grid, Puzzle};
use crate::files::{DIALECT, Faults, Text, closest, nearest};
use crate::games;
use crate::language::words::Strings;
use crate::notation::{About, Located, ReadError};

const LANGUAGE: &str = "puzzle";
/// Each is proved, and is a frame in the reader's browser.
const MOST_IN_A_PAGE: usize = 500;
/// In characters. A link to the puzzle carries its title and its author.
const LONGEST_VALUE: usize = 200;

/// Each way to start a line, and the key that it means.
const KEYS: [(&str, &str); 8] = [
    ("title", "title"),
    ("author", "author"),
    ("by", "author"),
    ("setter", "author"),
    ("show", "show"),
    ("game", "game"),
    ("level", "level"),
    ("date", "date"),
];
/// A slip in one of these would be passed over as a note, and nothing would say so.
const KEYS_WORTH_A_HINT: [&str; 3] = ["title", "author", "show"];

pub struct PuzzleBlock {
    /// Of its opening fence, in the page's text.
    pub offset: usize,
    pub title: Option<String>,
    pub author: Option<String>,
    pub shows: Shown,
    /// If the puzzle is written as a board, what that says of itself.
    pub about: Option<Box<About>>,
}

pub enum Shown {
    Game(Puzzle),
    /// With the digits to draw, which are more than the givens for a game in progress.
    Picture(Puzzle, Grid),
    /// Today's, unless it has a date.
    Daily {
        game: Game,
        level: String,
        date: Option<Date>,
    },
}

impl PuzzleBlock {
    /// The one that is written in the block.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.shows {
            Shown::Game(puzzle) | Shown::Picture(puzzle, _) => Some(puzzle),
            Shown::Daily { .. } => None,
        }
    }

    /// The same, if it is there to be solved.
    pub fn puzzle_to_play(&self) -> Option<&Puzzle> {
        self.puzzle().filter(|_| matches!(self.shows, Shown::Game(_)))
    }

    /// The setter's own words for its rules.
    pub fn ruleset(&self) -> Option<&str> {
        self.about.as_ref().map(|about| &*about.ruleset).filter(|text| !text.is_empty())
    }

    /// The game that the site must have. Even a picture needs it for the styles and words of any rules.
    pub fn game_needed(&self) -> Option<Game> {
        let with_rules = self.puzzle().filter(|puzzle| puzzle.game.has_rules());
        self.game_played().or(with_rules.map(|puzzle| puzzle.game))
    }

    pub fn game_played(&self) -> Option<Game> {
        match &self.shows {
            Shown::Game(puzzle) => Some(puzzle.game),
            Shown::Picture(..) => None,
            Shown::Daily { game, .. } => Some(*game),
        }
    }
}

/// `body` is where the Markdown starts. A block with a fault is left out.
pub(super) fn read_all(text: &Text, body: usize, faults: &mut Faults) -> Vec<PuzzleBlock> {
    let fences = fences(text, body);
    if let Some(extra) = fences.get(MOST_IN_A_PAGE) {
        faults.add(extra.error(format!("a page has a limit of {MOST_IN_A_PAGE} puzzles; split it")));
        return Vec::new();
    }
    fences.iter().filter_map(|fence| faults.keep(fence.read())).collect()
}

fn fences(text: &Text, body: usize) -> Vec<Fence<'_>> {
    let markdown = &text.content[body..];
    let mut fences = Vec::new();
    if !markdown.contains("```") && !markdown.contains("~~~") {
        return fences;
    }
    let mut events = Parser::new_ext(markdown, DIALECT).into_offset_iter();
    while let Some((event, span)) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
            && let Some((language, after)) = info.split_at_checked(LANGUAGE.len())
            && language.eq_ignore_ascii_case(LANGUAGE)
            && (after.is_empty() || after.starts_with([' ', '\t', '{', ',', ':']))
        {
            let mut inside = String::new();
            while let Some((Event::Text(piece), _)) = events.next() {
                inside += &piece;
            }
            let span = body + span.start..body + span.end;
            fences.push(Fence { text, span, after_language: after.trim().into(), inside });
        }
    }
    fences
}

/// A block as it was typed.
struct Fence<'a> {
    text: &'a Text,
    span: Range<usize>,
    after_language: String,
    inside: String,
}

/// By its key, each value with its line in the block, from 1.
type Values<'a> = HashMap<&'static str, (&'a str, usize)>;

impl Fence<'_> {
    fn error(&self, cause: impl Display) -> Error {
        self.error_on(0, cause)
    }

    fn error_on(&self, line: usize, cause: impl Display) -> Error {
        anyhow!("{}:{}: {cause}", self.text.name, self.text.line_at(self.span.start) + line)
    }

    fn read(&self) -> Result<PuzzleBlock> {
        // An open one takes in the rest of the page, whose prose the reader of puzzles would pass over.
        let is_closed =
            self.text.content[self.span.clone()].lines().count() == self.inside.lines().count() + 2;
        ensure!(is_closed, self.error("this puzzle block is not closed; end it with a line like its first"));
        let cause = "nothing may follow `puzzle` here; put lines such as `title: …` and `show: picture` inside the block";
        ensure!(self.after_language.is_empty(), self.error(cause));

        let (values, rest) = self.values()?;
        let game = values.get("game").map(|&(name, line)| {
            let advice = || nearest(name, Game::ALL.map(Game::id).into_iter());
            Game::named(&name.to_lowercase())
                .ok_or_else(|| self.error_on(line, format!("there is no game `{name}`{}", advice())))
        });
        let game = game.transpose()?;
        let (shows, about) = if rest.trim().is_empty() {
            (self.daily(game, &values)?, None)
        } else {
            self.own(&rest, game, &values)?
        };
        let [title, author] = ["title", "author"].map(|key| {
            let of_board = || about.as_ref()?.texts().find(|(name, _)| *name == key).map(|(_, text)| text);
            values.get(key).map(|(value, _)| *value).or_else(of_board).map(String::from)
        });
        Ok(PuzzleBlock { offset: self.span.start, title, author, shows, about })
    }

    /// Its `key: value` lines, and its text with those left blank.
    fn values(&self) -> Result<(Values<'_>, String)> {
        let mut values = Values::new();
        let mut rest = String::new();
        for (typed, line) in self.inside.lines().zip(1..) {
            match key_and_value(typed).map_err(|cause| self.error_on(line, cause))? {
                Some((_, "")) => {}
                Some((key, value)) => {
                    let is_new = values.insert(key, (value, line)).is_none();
                    ensure!(
                        is_new,
                        self.error_on(line, format!("the block has a second `{key}`; take one out"))
                    );
                }
                None => rest += typed,
            }
            rest.push('\n');
        }
        Ok((values, rest))
    }

    fn own(&self, typed: &str, game: Option<Game>, values: &Values) -> Result<(Shown, Option<Box<About>>)> {
        let found = match games::read_as(typed, game) {
            Ok(found) => found,
            Err(ReadError { line, fault }) => {
                bail!(self.error_on(line.unwrap_or(0), Strings::english()?.fault(fault)))
            }
        };
        let mut found = found.into_iter();
        let Located { puzzle, progress, about, .. } =
            found.next().ok_or_else(|| self.error("the block has no puzzle"))?;
        if let Some(second) = found.next() {
            bail!(self.error_on(second.line, "this is a second puzzle; give each a block of its own"));
        }
        if game.is_some_and(|game| game != puzzle.game) {
            let cause = format!("the puzzle is read as `{}`; mend or remove this line", puzzle.game.id());
            bail!(self.error_on(values["game"].1, cause));
        }
        if !self.asks_for_picture(values)? {
            return Ok((Shown::Game(puzzle), about));
        }
        let digits = progress.map_or(puzzle.givens, |progress| progress.digits);
        Ok((Shown::Picture(puzzle, digits), about))
    }

    fn daily(&self, game: Option<Game>, values: &Values) -> Result<Shown> {
        let (Some(game), Some(&(level, _))) = (game, values.get("level")) else {
            bail!(self.error(
                "the block has no puzzle; write one in it, or name a daily with `game:` and `level:`"
            ));
        };
        if self.asks_for_picture(values)? {
            bail!(self.error_on(
                values["show"].1,
                "a daily cannot be a picture alone; write its puzzle in the block"
            ));
        }
        let date = values.get("date").map(|&(typed, line)| {
            typed
                .parse()
                .map_err(|_| self.error_on(line, format!("`{typed}` is not a date; write one as 2027-01-31")))
        });
        Ok(Shown::Daily { game, level: level.into(), date: date.transpose()? })
    }

    fn asks_for_picture(&self, values: &Values) -> Result<bool> {
        let Some(&(typed, line)) = values.get("show") else { return Ok(false) };
        match &*typed.to_lowercase() {
            "picture" => Ok(true),
            "game" => Ok(false),
            _ => {
                let advice = nearest(typed, ["game", "picture"].into_iter());
                Err(self.error_on(line, format!("a block cannot show `{typed}`{advice}")))
            }
        }
    }
}

/// None if the line is the puzzle's, or a note.
fn key_and_value(line: &str) -> Result<Option<(&'static str, &str)>> {
    // This is how an `.sdk` file names its author.
    let of_sdk = line.trim_start().strip_prefix("#A ").map(|name| ("author", name));
    let Some((name, value)) = of_sdk.or(line.split_once([':', '='])) else { return Ok(None) };
    let name = name.trim().to_lowercase();
    let Some((_, key)) = KEYS.iter().find(|(known, _)| *known == name) else {
        return match closest(&name, KEYS_WORTH_A_HINT.into_iter())
            .filter(|_| name.chars().all(char::is_alphabetic))
        {
            Some(meant) => Err(anyhow!("unknown key `{name}`; did you mean `{meant}`?")),
            None => Ok(None),
        };
    };
    let value = value.trim();
    let unquoted =
        value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|inner| !inner.contains('"'));
    ensure!(value.chars().count() <= LONGEST_VALUE, "`{name}` has a limit of {LONGEST_VALUE} characters");
    Ok(Some((key, unquoted.unwrap_or(value))))
}
