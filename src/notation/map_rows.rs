//! Finds the rows of a letter map among titles, headings and rules, which have letters too.

use alloc::string::String;
use alloc::vec::Vec;

use super::clues::{self, clues_on, is_gap, is_separator, names_clues};
use super::{Fault, ReadError, is_cell, without_comment};
use crate::engine::{Cell, Cells};

/// A map that is a little too large is still told from prose, so that its fault can be named.
const MOST_ROWS: usize = 12;
/// So many bare numbers on a line are clues, and not a title.
const TELLING_CLUES: usize = 4;

pub struct Row {
    /// Of its line.
    pub index: usize,
    /// A letter or a digit for each cell.
    pub cells: String,
}

/// The rows of the map that starts at `lines[start]`, and the index of the line that its clues start on.
pub fn find(lines: &[&str], start: usize) -> Option<Result<(Vec<Row>, usize), ReadError>> {
    let first = row(lines, start)?;
    let Some(rows) = square(lines, start) else { return misshapen(lines, start).map(Err) };
    // These are a Sudoku's rows, below the names of its columns.
    if rows[1..].iter().all(|row| row.cells.chars().all(is_cell)) {
        return None;
    }
    let size = rows.len();
    let end = rows[rows.len() - 1].index + 1;
    let clue_line = first_clue_line(lines, end);
    if let Some(extra) = next_row(lines, end).filter(|extra| extra.cells.len() == first.cells.len()) {
        let is_odd = is_word(&first.cells) || counts_up(&first.cells) || has_digit(&first.cells);
        let could_end_here = extra.index != clue_line || has_clues(lines, extra.index);
        let below = square(lines, rows[1].index)
            .filter(|below| has_clues(lines, first_clue_line(lines, below[below.len() - 1].index + 1)));
        let is_in = |below: &[Row], letter| below.iter().any(|row| row.cells.contains(letter));
        match below {
            Some(_) if is_odd => return None,
            _ if could_end_here => {}
            Some(below) if !first.cells.chars().all(|letter| is_in(&below, letter)) => return None,
            _ if extra.index > end => {}
            _ => {
                let fault = Fault::MapShape { rows: size + 1, letters: size }.on_line(start);
                return (size > 2 && has_cages(&rows)).then_some(Err(fault));
            }
        }
    }
    // Titles, moves and clues also mix letters and digits, so those need more to show for it.
    let digits = rows.iter().map(|row| row.cells.matches(char::is_numeric).count()).sum::<usize>();
    let has_signs =
        (clue_line..lines.len()).take(size + 1).any(|index| clues::count_signed(lines[index]) > 0);
    let is_plain = digits == 0 && rows.iter().all(|row| is_set_out(lines[row.index]));
    let is_map = digits <= size * size * 2 / 3
        && !rows.iter().all(|row| is_word(&row.cells))
        && (size > 2 && has_cages(&rows)
            || has_clues(lines, clue_line) && (is_plain || size > 2 && has_signs || size > 5 && digits == 0));
    is_map.then_some(Ok((rows, clue_line)))
}

fn row(lines: &[&str], index: usize) -> Option<Row> {
    let is_kept = |symbol: &char| !is_separator(*symbol) && !"[]'│┃║".contains(*symbol);
    let symbols = || without_comment(lines[index]).chars().filter(is_kept);
    let is_row = symbols().all(|symbol| symbol.is_ascii_alphanumeric())
        && (2..=MOST_ROWS).contains(&symbols().count());
    is_row.then(|| Row { index, cells: symbols().collect() }).filter(|row| !names_clues(&row.cells))
}

/// Gaps and rules may come between the bands of boxes.
fn next_row(lines: &[&str], from: usize) -> Option<Row> {
    row(lines, (from..lines.len()).take(4).find(|&index| !is_gap(lines[index]))?)
}

fn rows_from<'a>(lines: &'a [&str], start: usize) -> impl Iterator<Item = Row> + 'a {
    core::iter::successors(row(lines, start), |above| next_row(lines, above.index + 1))
}

/// As many rows as the first has cells, less the rows' numbers if they have them.
fn square(lines: &[&str], start: usize) -> Option<Vec<Row>> {
    let width = row(lines, start)?.cells.len();
    let mut rows: Vec<Row> =
        rows_from(lines, start).take(width).take_while(|row| row.cells.len() == width).collect();
    let labels = rows.iter().zip('1'..='9').take_while(|(row, label)| row.cells.starts_with(*label)).count();
    if width > 3 && labels == width - 1 {
        rows.truncate(labels);
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    (rows.len() == rows[0].cells.len()).then_some(rows)
}

/// The fault of rows of letters that are no square, if clues follow them.
fn misshapen(lines: &[&str], start: usize) -> Option<ReadError> {
    let is_letters =
        |row: &Row| !has_digit(&row.cells) && !is_word(&row.cells) && !row.cells.chars().all(is_cell);
    let rows: Vec<Row> = rows_from(lines, start).take(MOST_ROWS).take_while(is_letters).collect();
    let clue_line = first_clue_line(lines, rows.last()?.index + 1);
    let clues = clues_on(clues::without_heading(lines.get(clue_line)?))?;
    let has_clues = clues.iter().any(|clue| clue.is_labelled())
        || clues::count_signed(lines[clue_line]) > 0
        || clues.len() >= TELLING_CLUES && rows.len() >= TELLING_CLUES;
    let set_out = rows.iter().filter(|row| is_set_out(lines[row.index])).count();
    if !has_clues || set_out < 2 || rows[1..].iter().any(|row| square(lines, row.index).is_some()) {
        return None;
    }
    let odd = rows.iter().find(|row| row.cells.len() != rows.len())?;
    Some(Fault::MapShape { rows: rows.len(), letters: odd.cells.len() }.on_line(odd.index))
}

/// Gaps, and headings such as `Clues:` and `Cage,Sum`, may come between a map and its clues.
fn first_clue_line(lines: &[&str], end_of_map: usize) -> usize {
    let is_heading = |line: &str| {
        let mut words = line.split(|symbol: char| !symbol.is_alphabetic());
        !has_digit(line)
            && (line.contains(':')
                || !is_set_out(line) && words.clone().any(|word| word.len() > 2)
                || words.any(|word| word.len() > 2 && is_word(word) || names_clues(word)))
    };
    let mut filled = (end_of_map..lines.len()).filter(|&index| !is_gap(lines[index])).take(3);
    filled.find(|&index| !is_heading(lines[index])).unwrap_or(lines.len())
}

fn has_clues(lines: &[&str], index: usize) -> bool {
    lines.get(index).is_some_and(|line| clues_on(clues::without_heading(line)).is_some())
}

/// Whether a row's cells are in groups of one length, as words seldom are.
fn is_set_out(line: &str) -> bool {
    let groups = || {
        without_comment(line)
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter(|group| !group.is_empty())
    };
    groups().map(str::len).min() == groups().map(str::len).max() || groups().all(|group| group.len() <= 2)
}

/// Whether each letter is in one piece and several are beside themselves, in rows that are neither a
/// series such as `MILD`, `WILD` nor a Sudoku with a letter for its blanks.
fn has_cages(rows: &[Row]) -> bool {
    let is_pair = |(a, b): (u8, u8)| a == b && a.is_ascii_alphabetic();
    let across = rows.iter().flat_map(|row| row.cells.bytes().zip(row.cells.bytes().skip(1)));
    let down = rows.windows(2).flat_map(|two| two[0].cells.bytes().zip(two[1].cells.bytes()));
    let first_letters = || rows.iter().filter_map(|row| row.cells.chars().find(char::is_ascii_alphabetic));
    let is_whole =
        |(_, cells): &(char, Cells)| cells.first().is_some_and(|first| cells.connected_to(first) == *cells);
    // One letter in two pieces is a slip.
    across.clone().any(is_pair)
        && across.chain(down).filter(|&pair| is_pair(pair)).count() >= rows.len() - 1
        && first_letters().min() != first_letters().max()
        && (rows.len() > 9 || shapes(rows).iter().filter(|shape| !is_whole(shape)).count() <= rows.len() / 5)
}

pub fn cells(rows: &[Row]) -> impl Iterator<Item = (Cell, char)> {
    Cells::square(rows.len()).iter().zip(rows.iter().flat_map(|row| row.cells.chars()))
}

/// Each letter with its cells, from A to Z and then from a to z.
pub fn shapes(rows: &[Row]) -> Vec<(char, Cells)> {
    let mut shapes: Vec<(char, Cells)> = Vec::new();
    for (cell, letter) in cells(rows).filter(|(_, symbol)| symbol.is_ascii_alphabetic()) {
        match shapes.binary_search_by_key(&letter, |shape| shape.0) {
            Ok(place) => shapes[place].1 |= Cells::of(cell),
            Err(place) => shapes.insert(place, (letter, Cells::of(cell))),
        }
    }
    shapes
}

fn has_digit(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_digit())
}

/// Whether a row reads like a title: a capital, then small letters.
fn is_word(row: &str) -> bool {
    row.chars().enumerate().all(|(place, letter)| {
        if place == 0 { letter.is_ascii_uppercase() } else { letter.is_ascii_lowercase() }
    })
}

/// As the names of columns or rows do.
fn counts_up(names: &str) -> bool {
    names.as_bytes().windows(2).all(|two| two[1] == two[0] + 1)
}
