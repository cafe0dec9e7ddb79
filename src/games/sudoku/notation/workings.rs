//! Digits that programs write along with a puzzle, and that are plainly about it.

use alloc::vec::Vec;

use crate::engine::{Cell, Digit, Puzzle};
use crate::games::sudoku::GAME;

/// The grid of a line from HoDoKu, `:TECHNIQUE:DIGITS:GRID:…`, whose other fields list candidates.
/// Any other line is returned whole.
pub fn without_library_fields(line: &str) -> &str {
    let mut fields = line.trim_start().split(':');
    let is_technique = |field: &str| field.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let is_library_line = fields.next() == Some("") && fields.next().is_some_and(is_technique);
    // Lines that were run together have more, and must be looked at in full.
    let is_one_record = || line.matches(':').count() <= 7;
    fields.nth(1).filter(|grid| is_library_line && grid.len() >= 81 && is_one_record()).unwrap_or(line)
}

/// If this Sudoku's pencil marks start at `lines[start]`, the index of the line after them.
pub fn skip_candidates(lines: &[&str], start: usize, puzzle: &Puzzle) -> Option<usize> {
    let has_digit = |line: &str| line.contains(|symbol: char| symbol.is_ascii_digit());
    if puzzle.game != GAME || !has_digit(lines[start]) {
        return None;
    }
    let is_row = |&(_, line): &(usize, &&str)| has_digit(line) || line.contains(',');
    let mut rows = lines[start..].iter().enumerate().filter(is_row);
    let (mut open_cells, mut next) = (0, start);
    for row in 0..9 {
        let (offset, line) = rows.next()?;
        for (column, marks) in candidates_in(line)?.into_iter().enumerate() {
            let given = puzzle.givens[Cell::new(row, column)];
            if given.is_some_and(|given| !marks.is_empty() && !marks.contains(given.to_char())) {
                return None;
            }
            open_cells +=
                usize::from(marks.len() > 1 && marks.chars().all(|mark| Digit::from_char(mark).is_some()));
        }
        next = start + offset + 1;
    }
    // One cell with two digits is more likely a slip in a puzzle.
    (open_cells > 1).then_some(next)
}

/// The digits in each of a row's nine cells. Between commas, a filled cell may have none.
fn candidates_in(row: &str) -> Option<Vec<&str>> {
    let is_other = |symbol: char| !symbol.is_ascii_digit();
    let cells: Vec<&str> = if row.contains(',') {
        row.split(',').map(|field| field.trim_matches(is_other)).take(10).collect()
    } else {
        row.split(is_other).filter(|marks| !marks.is_empty()).take(10).collect()
    };
    (cells.len() == 9).then_some(cells)
}
