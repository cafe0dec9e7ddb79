//! A Sudoku as 81 cells on one line.

use super::Fault;
use crate::engine::{Cell, Digit, Grid, Puzzle};

pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | 'x' | 'X' | '-')
}

pub fn parse(text: &str) -> Result<Puzzle, Fault> {
    let (mut givens, mut count) = (Grid::EMPTY, 0);
    for symbol in text.chars() {
        if !is_cell(symbol) {
            return Err(Fault::NotACell { symbol, place: count + 1 });
        }
        if count < 81 {
            givens[Cell::from_index(count)] = Digit::from_char(symbol);
        }
        count += 1;
    }
    if count == 81 { Ok(Puzzle::sudoku(givens)) } else { Err(Fault::CellCount(count)) }
}

/// The line's first run of exactly 81 cells. A near miss before it is a fault, because the run
/// that follows a spoilt puzzle is likely to be its solution.
pub fn find(line: &str) -> Option<Result<Puzzle, Fault>> {
    let ends_token = |symbol: char| symbol.is_whitespace() || ",;:|/=&#\"'<>()[]{}".contains(symbol);
    let is_rule = |text: &str| text.chars().all(|symbol| matches!(symbol, '-' | '_'));
    line.split(ends_token).find_map(|token| {
        let run = token.split(|symbol| !is_cell(symbol)).find(|run| run.len() == 81 && !is_rule(run));
        run.or(is_near_miss(token).then_some(token)).map(parse)
    })
}

fn is_near_miss(token: &str) -> bool {
    let length = token.chars().count();
    let cells = token.chars().filter(|&symbol| is_cell(symbol)).count();
    let digits = token.chars().filter_map(Digit::from_char).count();
    // Half a line, or two run together, is as much a mistake as a line that is one cell out.
    let is_wrong_length = cells == length && length >= 40 && (5..length).contains(&digits);
    is_wrong_length
        || (70..=90).contains(&length) && digits > 0 && (cells * 4 >= length * 3 || has_one_odd_blank(token))
}

/// Whether all that are not cells are one and the same symbol, as when blanks are typed as `*`.
fn has_one_odd_blank(token: &str) -> bool {
    let mut strangers = token.chars().filter(|&symbol| !is_cell(symbol));
    let first = strangers.next();
    token.chars().filter_map(Digit::from_char).count() >= 17 && strangers.all(|symbol| Some(symbol) == first)
}
