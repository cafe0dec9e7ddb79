//! A Sudoku as 81 cells on one line.

use alloc::string::String;
use alloc::vec::Vec;

use super::candidate_line;
use crate::engine::{Cell, Digit, Grid, Puzzle};
use crate::games::sudoku;
use crate::notation::{Fault, Finds, is_cell};

const SHORTEST_NEAR_MISS: usize = 40;

pub fn parse(text: &str) -> Result<Puzzle, Fault> {
    let mut givens = Grid::EMPTY;
    let mut count = 0;
    for symbol in text.chars() {
        if !is_cell(symbol) {
            return Err(Fault::NotACell { symbol, place: count + 1 });
        }
        if count < 81 {
            givens[Cell::from_index(count)] = Digit::from_char(symbol);
        }
        count += 1;
    }
    if count == 81 { Ok(sudoku::puzzle(givens)) } else { Err(Fault::CellCount(count)) }
}

/// Every run of exactly 81 cells, with its place. A near miss is a fault.
pub fn find_all(text: &str) -> Result<Finds, Fault> {
    let ends_token = |symbol: char| symbol.is_whitespace() || ",;:|/=&#\"'<>()[]{}".contains(symbol);
    let is_rule = |run: &str| run.chars().all(|symbol| matches!(symbol, '-' | '_'));
    let place = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        start..start + part.len()
    };
    let mut found = Vec::new();
    for token in text.split(ends_token).filter(|token| token.len() >= SHORTEST_NEAR_MISS) {
        if let Some(puzzle) = without_moves(token) {
            found.push((place(token), puzzle));
            continue;
        }
        let earlier = found.len();
        for run in token.split(|symbol| !is_cell(symbol)).filter(|run| run.len() == 81 && !is_rule(run)) {
            found.push((place(run), parse(run)?));
        }
        if found.len() == earlier && is_near_miss(token) && candidate_line::in_places(token).is_none() {
            parse(token)?;
        }
    }
    Ok(found)
}

/// The givens of a game in which a `+` marks each digit that the player has placed.
fn without_moves(token: &str) -> Option<Puzzle> {
    if !token.contains('+') || token.len() > 2 * 81 {
        return None;
    }
    let mut pieces = token.split('+');
    let mut cells = String::from(pieces.next()?);
    for piece in pieces {
        cells.extend([".", piece.strip_prefix(|symbol| Digit::from_char(symbol).is_some())?]);
    }
    parse(&cells).ok()
}

fn is_near_miss(token: &str) -> bool {
    let length = token.chars().count();
    let cells = token.chars().filter(|&symbol| is_cell(symbol)).count();
    let digits = token.chars().filter_map(Digit::from_char).count();
    // Half a line, or two run together, is as much a mistake as a line that is one cell out.
    let is_wrong_length = cells == length && length >= SHORTEST_NEAR_MISS && (5..length).contains(&digits);
    is_wrong_length
        || (70..=90).contains(&length) && digits > 0 && (cells * 4 >= length * 3 || has_one_odd_blank(token))
}

/// Whether all that are not cells are one and the same symbol, as when blanks are typed as `*`.
fn has_one_odd_blank(token: &str) -> bool {
    let mut strangers = token.chars().filter(|&symbol| !is_cell(symbol));
    let first = strangers.next();
    token.chars().filter_map(Digit::from_char).count() >= 17 && strangers.all(|symbol| Some(symbol) == first)
}
