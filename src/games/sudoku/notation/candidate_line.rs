//! Candidates on one line: 81 groups of digits, or nine places for each cell.

use alloc::vec::Vec;

use super::candidates::{Marks, digits_of, progress, solved_cells};
use crate::engine::{Digit, Digits, Puzzle};
use crate::games::sudoku::{self, GAME, GEOMETRY};
use crate::notation::{Fault, Notes, ReadError, is_cell, without_comment};

/// With fewer cells that have several candidates, a line is more likely a grid with a slip in it.
const FEWEST_OPEN_CELLS: usize = 4;
/// A line with so many groups was meant to have 81.
const NEAR_MISSES: core::ops::RangeInclusive<usize> = 60..=100;

/// They are the last puzzle's if they agree with its givens.
pub fn read(line: &str, index: usize, last: Option<&Puzzle>) -> Option<Result<Notes, ReadError>> {
    let line =
        without_comment(line).trim_matches(|symbol: char| symbol.is_whitespace() || "\",;".contains(symbol));
    let cells = in_places(line).or_else(|| in_groups(line))?;
    let Ok(marks) = Marks::try_from(&cells[..]) else {
        return Some(Err(Fault::CellCount(cells.len()).on_line(index)));
    };
    let is_its_own = |puzzle: &&Puzzle| {
        (puzzle.game, puzzle.geometry()) == (GAME, GEOMETRY)
            && puzzle.givens.entries().all(|(cell, given)| marks[cell.index()].is_within(Digits::of(given)))
    };
    let own = last.filter(is_its_own);
    let givens = own.map_or_else(|| solved_cells(&marks), |puzzle| puzzle.givens);
    let puzzle = own.is_none().then(|| sudoku::puzzle(givens));
    Some(Ok(Notes { puzzle, progress: progress(&marks, &givens), next: index + 1 }))
}

/// Each digit is in its own place among its cell's nine, which tells this from nine puzzles run together.
pub fn in_places(text: &str) -> Option<Vec<Digits>> {
    let is_in_place = |(place, symbol): (usize, char)| {
        is_cell(symbol) && Digit::from_char(symbol).is_none_or(|digit| digit.index() == place % 9)
    };
    let fits = text.len() == 9 * 81 && text.chars().enumerate().all(is_in_place);
    let cells = fits.then(|| Vec::from_iter((0..81).map(|cell| digits_of(&text[9 * cell..][..9]))))?;
    cells.iter().any(|marks| !marks.is_empty()).then_some(cells)
}

fn in_groups(text: &str) -> Option<Vec<Digits>> {
    let groups = text.split(|symbol| " \t,;|".contains(symbol)).filter(|group| !group.is_empty());
    let marks_of = |group: &str| Some(digits_of(group)).filter(|marks| marks.len() == group.len());
    let cells: Vec<Digits> = groups.take(NEAR_MISSES.end() + 1).map(marks_of).collect::<Option<_>>()?;
    let open = cells.iter().filter(|marks| marks.len() > 1).count();
    (NEAR_MISSES.contains(&cells.len()) && open >= FEWEST_OPEN_CELLS).then_some(cells)
}
