//! Whether a link or an embed gets the puzzle that it names.
//! The page's side of this is `client/game/catalogue.js`.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use url::form_urlencoded;

use super::trouble::Trouble;
use crate::bank::{Bank, GameBank, Shelf};
use crate::engine::{Game, Solutions};
use crate::files::{closest, nearest};
use crate::games;
use crate::language::words::Strings;
use crate::notation::{Fault, Located};

const KEYS: [&str; 4] = ["level", "date", "number", "puzzle"];
/// Of the grids whose links may have lost their last full stops.
const CELL_COUNTS: [usize; 3] = [16, 36, 81];

/// The keys and values that name a puzzle.
pub struct Choice(BTreeMap<String, String>);

pub fn check_embed(attributes: &BTreeMap<String, String>, bank: &Bank) -> Result<(), Trouble> {
    let games = || bank.games.iter().map(|each| each.settings.game);
    let name = attributes.get("game").map(|name| name.to_lowercase());
    let Some(game) = games().find(|game| name.as_ref().is_none_or(|name| name == game.id())) else {
        let advice = nearest(&name.unwrap_or_default(), games().map(Game::id));
        return Trouble::broken(format!("names a game that the site does not have{advice}"));
    };
    Choice(attributes.clone()).in_a_frame(game, bank).check(game, bank)
}

impl Choice {
    pub fn parse(fragment: &str) -> Self {
        Self(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect())
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn names_a_puzzle(&self) -> bool {
        KEYS.iter().any(|key| self.get(key).is_some())
    }

    /// On a level's page, a link need not name the level.
    pub fn by_default_at(mut self, level: Option<&str>) -> Self {
        let level = self.get("level").or(level).map(String::from);
        self.0.extend(level.map(|level| ("level".into(), level)));
        self
    }

    /// A frame takes a level in any case, and with none it has the first.
    pub fn in_a_frame(mut self, game: Game, bank: &Bank) -> Self {
        let first = || Some(bank.game(game).ok()?.shelves.first()?.level.id.clone());
        let level = self.get("level").map(str::to_lowercase).or_else(first);
        self.0.extend(level.map(|level| ("level".into(), level)));
        self
    }

    pub fn check(&self, game: Game, bank: &Bank) -> Result<(), Trouble> {
        // A key that is like none of ours may be for a script of the owner's.
        for key in self.0.keys().filter(|key| {
            !KEYS.contains(&key.as_str()) && !["game", "title", "ruleset"].contains(&key.as_str())
        }) {
            if let Some(meant) = closest(key, KEYS.into_iter()) {
                return Trouble::broken(format!("has the unknown key `{key}`; did you mean `{meant}`?"));
            }
        }
        if let Some(id) = self.get("practise").filter(|id| game.ladder().rung(id).is_none()) {
            let advice = nearest(id, game.ladder().rungs.iter().map(|rung| rung.id));
            return Trouble::broken(format!("names a technique that {} does not have{advice}", game.id()));
        }
        if let Some(text) = self.get("puzzle") {
            return check_puzzle(text, game, bank);
        }
        let (Some(level), Ok(game_bank)) = (self.get("level"), bank.game(game)) else {
            return if self.names_a_puzzle() { Trouble::broken("needs a `level` too") } else { Ok(()) };
        };
        let shelf = shelf_of(level, game_bank)?;
        match (self.get("number"), self.get("date")) {
            (Some(number), _) => check_number(number, shelf, bank),
            (_, Some(date)) => check_date(date),
            _ => Ok(()),
        }
    }
}

fn shelf_of<'a>(level: &str, bank: &'a GameBank) -> Result<&'a Shelf, Trouble> {
    bank.shelves.iter().find(|shelf| shelf.level.id == level).ok_or_else(|| {
        let advice = nearest(level, bank.shelves.iter().map(|shelf| shelf.level.id.as_str()));
        Trouble::Broken(format!("names a level that {} does not have{advice}", bank.settings.game.id()))
    })
}

fn check_number(number: &str, shelf: &Shelf, bank: &Bank) -> Result<(), Trouble> {
    let Ok(rotation) = bank.rotation(shelf) else { return Ok(()) };
    let practice = shelf.practice.entries.len();
    let last = if practice > 0 { practice } else { rotation.count() };
    let Some(number) = number.trim().parse().ok().filter(|number| (1..=last).contains(number)) else {
        return Trouble::broken(format!("names no puzzle; this level's numbers go from 1 to {last}"));
    };
    match rotation.reserved_days().get(&number).filter(|_| practice == 0) {
        Some(None) => Trouble::broken("names a puzzle that is kept for a pin, and has no day"),
        Some(&Some(day)) => check_opening(day),
        None => Ok(()),
    }
}

fn check_date(written: &str) -> Result<(), Trouble> {
    match written.parse::<Date>() {
        // A daily opens a day early, since a friend to the east may have sent it.
        Ok(date) if date.to_string() == written => check_opening(date.yesterday().unwrap_or(date)),
        _ => Trouble::broken("names no day; write a date like 2027-01-31"),
    }
}

fn check_opening(day: Date) -> Result<(), Trouble> {
    let is_to_come = day > Offset::UTC.to_datetime(Timestamp::now()).date();
    if is_to_come { Err(Trouble::Early(format!("will not open its puzzle until {day}"))) } else { Ok(()) }
}

/// `game` is that of the page, which passes a puzzle of another game on.
fn check_puzzle(text: &str, game: Game, bank: &Bank) -> Result<(), Trouble> {
    let is_a_line = text.contains('.') && text.bytes().all(|byte| b".123456789".contains(&byte));
    let cells = CELL_COUNTS.into_iter().find(|&count| count >= text.len() && is_a_line && !game.has_cages());
    let mended = text.to_owned() + &".".repeat(cells.map_or(0, |count| count - text.len()));
    let found = games::read(&mended).map_err(|error| {
        Trouble::Broken(format!("has a puzzle that cannot be read: {}", in_words(error.fault)))
    })?;
    let Some(Located { puzzle, about, .. }) = found.first() else { return Ok(()) };
    if bank.game(puzzle.game).is_err() {
        return Trouble::broken(format!(
            "has a {} puzzle, and the site does not have that game",
            puzzle.game.id()
        ));
    }
    let Ok(solutions) = Solutions::of(puzzle) else {
        return Trouble::broken("has a puzzle that is past the limit on solving work");
    };
    let doubt = about.as_ref().and_then(|about| about.doubt(&solutions));
    let trouble = match solutions {
        Solutions::One(solution) if solution == puzzle.givens => "has a puzzle with no empty cell",
        Solutions::One(_) if doubt.is_none() => return Ok(()),
        Solutions::One(_) => "has a puzzle that may be misread",
        Solutions::None => "has a puzzle with no solution",
        Solutions::Several => "has a puzzle with more than one solution",
    };
    Trouble::broken(doubt.map_or(trouble.into(), |doubt| format!("{trouble}: {}", in_words(doubt))))
}

fn in_words(fault: Fault) -> String {
    Strings::english().map(|strings| strings.fault(fault)).unwrap_or_default()
}
