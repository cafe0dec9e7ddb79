//! Which game a letter map is of. Sums with no signs, or with only `+`, could be of two.

use super::letter_map::LetterMap;
use super::{Fault, Notation, ReadError};
use crate::engine::{Game, Puzzle, Solutions};

/// A game's reading of a map.
pub struct Claim {
    /// Whether the map is written as this game's usually are.
    pub is_usual: bool,
    pub puzzle: Result<Puzzle, ReadError>,
}

/// What is said about a map, from the most telling to the least.
#[derive(Clone, Copy)]
pub struct Hints {
    pub asked: Option<Game>,
    pub in_title: Option<Game>,
    pub further_up: Option<Game>,
}

/// The game that these lines name, the nearest to their end first. A line that names two says nothing.
pub fn named_in(lines: &[&str], notations: &[&dyn Notation]) -> Option<Game> {
    lines.iter().rev().find_map(|line| {
        let line = line.to_ascii_lowercase();
        let mut named = notations.iter().filter_map(|notation| {
            notation.map_names().filter(|(_, names)| names.iter().any(|name| line.contains(name)))
        });
        named.next().filter(|_| named.next().is_none()).map(|(game, _)| game)
    })
}

pub fn puzzle_of(map: &LetterMap, notations: &[&dyn Notation], hints: Hints) -> Result<Puzzle, ReadError> {
    let as_written = settled(map, notations, hints);
    let Some(other) = map.with_small_letters_first() else { return as_written };
    match (as_written, settled(&other, notations, hints)) {
        (Ok(puzzle), Err(_)) | (Err(_), Ok(puzzle)) => Ok(puzzle),
        (_, otherwise) if map.starts_with_small_letter() => otherwise,
        (as_written, _) => as_written,
    }
}

fn settled(map: &LetterMap, notations: &[&dyn Notation], hints: Hints) -> Result<Puzzle, ReadError> {
    let mut usual = Err(Fault::Unread.on_line(map.lines.start));
    let mut other = None;
    for notation in notations {
        let (Some((game, _)), Some(claim)) = (notation.map_names(), notation.of_map(map)) else { continue };
        if hints.asked == Some(game) {
            return claim.puzzle;
        } else if claim.is_usual {
            usual = claim.puzzle;
        } else {
            other = Some((game, claim.puzzle));
        }
    }
    let Some((game, other)) = other else { return usual };
    let in_doubt = Err(Fault::TwoGames.on_line(map.lines.start));
    if map.has_bare_sums() {
        // Under a Calcudoku's title, clues with no signs may as well be hiding them.
        return if hints.in_title == Some(game) && usual.is_ok() { in_doubt } else { usual };
    }
    let count = |puzzle: &Puzzle| Solutions::of(puzzle).ok().map(|solutions| solutions.count());
    match (hints.in_title, &other) {
        (Some(named), _) if named == game => other,
        (None, Ok(puzzle)) if count(puzzle) != Some(0) => match hints.further_up {
            Some(named) if named == game => other,
            _ if usual.as_ref().is_ok_and(|puzzle| count(puzzle) == Some(1)) => usual,
            _ => in_doubt,
        },
        _ => usual,
    }
}
