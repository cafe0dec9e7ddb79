//! A candidate grid: nine rows, each of nine groups of digits.

use alloc::vec::Vec;

use crate::engine::{Cell, Digit, Digits, Grid, Puzzle};
use crate::games::sudoku::{self, GAME, GEOMETRY};
use crate::notation::{Fault, Notes, Progress, ReadError};

/// The digits that are written in each cell.
pub type Marks = [Digits; 81];

/// So many whole rows are a candidate grid, even if the others are spoilt.
const TELLING_ROWS: usize = 5;

/// The lines from `start` on that could be rows, with their indexes.
fn rows_from<'a>(lines: &[&'a str], start: usize) -> impl Iterator<Item = (usize, &'a str)> {
    let is_row = |&(_, line): &(usize, &str)| has_digit(line) || line.contains(',');
    lines.iter().copied().enumerate().skip(start).filter(is_row).take(9)
}

fn has_digit(line: &str) -> bool {
    line.contains(|symbol: char| symbol.is_ascii_digit())
}

/// The digits in each of a row's cells. Between commas, a filled cell may have none.
fn groups_in(row: &str) -> Vec<&str> {
    let is_other = |symbol: char| !symbol.is_ascii_digit();
    if row.contains(',') {
        row.split(',').map(|field| field.trim_matches(is_other)).take(99).collect()
    } else {
        row.split(is_other).filter(|group| !group.is_empty()).take(99).collect()
    }
}

pub fn digits_of(group: &str) -> Digits {
    group.chars().filter_map(Digit::from_char).collect()
}

/// The pencil marks at `lines[start]`, if they agree with this puzzle's givens.
pub fn of_puzzle(lines: &[&str], start: usize, puzzle: &Puzzle) -> Option<Notes> {
    if puzzle.game != GAME || puzzle.geometry() != GEOMETRY || !has_digit(lines[start]) {
        return None;
    }
    let mut groups = Vec::new();
    let mut next = start;
    for (index, row) in rows_from(lines, start) {
        groups.extend(Some(groups_in(row)).filter(|groups| groups.len() == 9)?);
        next = index + 1;
    }
    let has_given = |(cell, given): (Cell, Digit)| {
        let group = groups[cell.index()];
        group.is_empty() || digits_of(group).contains(given)
    };
    let is_open = |group: &&str| group.len() > 1 && !group.contains('0');
    let has_open_cell = |&column: &usize| groups.iter().skip(column).step_by(9).any(is_open);
    // With one such column, it is more likely a slip in a puzzle, or a sheet with a row in each first field.
    let is_its_own = groups.len() == 81
        && puzzle.givens.entries().all(has_given)
        && (0..9).filter(has_open_cell).count() > 1;
    is_its_own.then(|| Notes { puzzle: None, progress: progress(&marks_in(&groups), &puzzle.givens), next })
}

/// A candidate grid with no puzzle before it. Each cell with one digit is taken as a given.
pub fn alone(lines: &[&str], start: usize) -> Option<Result<Notes, ReadError>> {
    let is_candidates = |group: &&str| !group.is_empty() && digits_of(group).len() == group.len();
    let is_plain = |row: &str| !row.contains(char::is_alphabetic) && groups_in(row).iter().all(is_candidates);
    if !has_digit(lines[start]) || !is_plain(lines[start]) {
        return None;
    }
    let rows: Vec<_> = rows_from(lines, start)
        .take_while(|(_, row)| is_plain(row))
        .map(|(index, row)| (index, groups_in(row)))
        .collect();
    let is_telling = |groups: &[&str]| groups.len() == 9 && groups.iter().any(|group| group.len() > 1);
    let telling = rows.iter().filter(|(_, groups)| is_telling(groups)).count();
    let fault = match rows.iter().find(|(_, groups)| groups.len() != 9) {
        // A title may be a bare number.
        Some((index, groups)) if *index == start && groups.len() < 7 => return None,
        Some((index, groups)) => Some(Fault::RowLength(groups.len(), 9).on_line(*index)),
        None => (rows.len() < 9).then(|| Fault::RowCount(rows.len(), 9).on_line(start)),
    };
    if let Some(fault) = fault {
        return (telling >= TELLING_ROWS).then_some(Err(fault));
    }
    let groups: Vec<&str> = rows.iter().flat_map(|(_, groups)| groups).copied().collect();
    let marks = marks_in(&groups);
    let givens = solved_cells(&marks);
    let notes = Notes {
        puzzle: Some(sudoku::puzzle(givens)),
        progress: progress(&marks, &givens),
        next: rows[8].0 + 1,
    };
    (telling > 1).then_some(Ok(notes))
}

fn marks_in(groups: &[&str]) -> Marks {
    core::array::from_fn(|index| digits_of(groups[index]))
}

/// Those that have one digit.
pub fn solved_cells(marks: &Marks) -> Grid {
    marks
        .iter()
        .enumerate()
        .filter_map(|(index, marks)| Some((Cell::from_index(index), marks.only()?)))
        .collect()
}

/// A cell with one digit is solved, unless a peer still has that digit: then it is a single yet to be taken.
pub fn progress(marks: &Marks, givens: &Grid) -> Progress {
    let marks = |cell: Cell| marks[cell.index()];
    let mut digits = *givens;
    let mut struck = Vec::new();
    for cell in
        (0..81).map(Cell::from_index).filter(|&cell| givens[cell].is_none() && !marks(cell).is_empty())
    {
        let is_solved = |&digit: &Digit| GEOMETRY.peers(cell).iter().all(|peer| !marks(peer).contains(digit));
        digits[cell] = marks(cell).only().filter(is_solved);
        if digits[cell].is_none() {
            struck.push((cell, Digits::up_to(9) - marks(cell)));
        }
    }
    Progress { digits, struck }
}
