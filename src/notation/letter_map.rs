//! A puzzle as rows of cage letters, followed by a clue for each letter.

use alloc::vec::Vec;
use core::ops::Range;

use super::cages::check_size;
use super::clues::{Clue, clues_on, is_gap, is_separator, read_clues};
use super::{CageName, Fault, ReadError};
use crate::engine::{Cage, Cell, Cells};

/// So many bare numbers on a line are clues, and not a title.
const TELLING_CLUES: usize = 4;

/// What a map says. Its game decides what that means.
pub struct LetterMap {
    pub size: usize,
    /// The indexes of the lines that it takes.
    pub lines: Range<usize>,
    /// Each with its clue, and the index of the clue's line.
    shapes: Vec<(CageName, Cells, Clue, usize)>,
}

impl LetterMap {
    /// Whether no clue has a sign, though some cage would need one.
    pub fn has_bare_sums(&self) -> bool {
        self.shapes.iter().all(|(_, _, clue, _)| clue.operation.is_none())
            && self.shapes.iter().any(|(_, cells, ..)| cells.len() > 1)
    }

    /// In the reading order of their first cells.
    pub fn cages(
        &self,
        make: &dyn Fn(CageName, Cells, Clue) -> Result<Cage, Fault>,
    ) -> Result<Vec<Cage>, ReadError> {
        let mut cages = Vec::new();
        for &(name, cells, clue, line) in &self.shapes {
            if cells.first().is_some_and(|first| cells.connected_to(first) != cells) {
                return Err(Fault::SplitCage(name).on_line(line));
            }
            let place = cages.partition_point(|cage: &Cage| cage.cells.first() < cells.first());
            cages.insert(place, make(name, cells, clue).map_err(|fault| fault.on_line(line))?);
        }
        Ok(cages)
    }
}

type Reading = Result<LetterMap, ReadError>;

/// Reads the map that starts at `lines[start]`, or in the block of letters that starts there.
pub fn read(lines: &[&str], start: usize) -> Option<Reading> {
    if let Some(rows) = square_with_digits(lines, start) {
        return Some(read_square(lines, start, rows, first_clue_line(lines, start + rows.len())));
    }
    if !is_row(lines[start]) || lines[..start].last().is_some_and(|above| is_row(above)) {
        return None;
    }
    let end = start + lines[start..].iter().take_while(|line| is_row(line)).count();
    if (start..end).any(|top| square_with_digits(lines, top).is_some()) {
        return None;
    }
    let (titles, rows) = without_words(&lines[start..end]);
    let start = start + titles;
    if rows.len() < 2 {
        return None;
    }
    let after = first_clue_line(lines, end);
    let Some(odd) = rows.iter().position(|row| width(row) != rows.len()) else {
        return (!rows.iter().all(|row| is_word(row))).then(|| read_square(lines, start, rows, after));
    };
    let clues = clues_on(lines.get(after)?)?;
    let has_clues = clues.iter().any(|clue| clue.operation.is_some() || clue.label.is_some())
        || clues.len() >= TELLING_CLUES && rows.len() >= TELLING_CLUES;
    has_clues
        .then(|| Err(Fault::MapShape { rows: rows.len(), letters: width(rows[odd]) }.on_line(start + odd)))
}

fn read_square(lines: &[&str], start: usize, rows: &[&str], first_clue_line: usize) -> Reading {
    check_size(rows.len()).map_err(|fault| fault.on_line(start))?;
    let shapes = shapes(rows);
    let (clues, next) = read_clues(lines, first_clue_line, &shapes, start)?;
    let of_digit = |(cell, symbol): (Cell, char)| {
        let clue = Clue { label: None, target: symbol.to_digit(10)?, operation: None };
        Some((CageName::FirstCell(cell), Cells::of(cell), clue, start + cell.row()))
    };
    let lettered = shapes
        .iter()
        .zip(clues)
        .map(|(&(letter, cells), (clue, line))| (CageName::Letter(letter), cells, clue, line));
    let shapes = cells(rows).filter_map(of_digit).chain(lettered).collect();
    Ok(LetterMap { size: rows.len(), lines: start..next, shapes })
}

/// A gap, and a heading such as "Clues:", may come between the map and its clues.
fn first_clue_line(lines: &[&str], end_of_map: usize) -> usize {
    let next = end_of_map + lines[end_of_map..].iter().take_while(|line| is_gap(line)).count();
    next + usize::from(lines.get(next).is_some_and(|line| line.trim_end().ends_with(':')))
}

/// The rows of a map that has digits for one-cell cages. Titles, moves and clues also mix letters
/// and digits, so only a whole square counts, and it must have cages or clues.
fn square_with_digits<'a>(lines: &'a [&'a str], start: usize) -> Option<&'a [&'a str]> {
    let size = letters(lines[start]).take(10).count();
    check_size(size).ok()?;
    let fits = |row: &str| is_row_of(row, char::is_ascii_alphanumeric) && width(row) == size;
    // This is the usual case in a long block, and the quickest to see.
    if lines.get(start + size).is_some_and(|below| fits(below) && clues_on(below).is_none()) {
        return None;
    }
    let rows = lines.get(start..start + size).filter(|rows| rows.iter().all(|row| fits(row)))?;
    let digits = rows.iter().flat_map(|row| letters(row)).filter(char::is_ascii_digit).count();
    if !(1..=size * size * 2 / 3).contains(&digits) {
        return None;
    }
    let below = &lines[first_clue_line(lines, start + size)..];
    let has_sign = |clues: Vec<Clue>| clues.iter().any(|clue| clue.operation.is_some());
    let signed = below.iter().take(size + 1).map_while(|line| clues_on(line)).position(has_sign);
    // If a row follows the square, the square's first line is a title.
    let ends_here = signed == Some(0) || !below.first().is_some_and(|line| fits(line));
    (ends_here && (signed.is_some() || has_cages(rows))).then_some(rows)
}

/// Whether some letter is beside itself, in rows that are neither a series such as `Week1`, `Week2`
/// nor a Sudoku with a letter for its blanks.
fn has_cages(rows: &[&str]) -> bool {
    let has_pair =
        |row: &&str| letters(row).zip(letters(row).skip(1)).any(|(a, b)| a == b && a.is_ascii_alphabetic());
    let first_letters = || rows.iter().filter_map(|row| letters(row).find(char::is_ascii_alphabetic));
    rows.iter().any(has_pair) && first_letters().min() != first_letters().max()
}

/// A block less the one-word titles above its map and the heading below, and how many titles it had.
fn without_words<'a>(block: &'a [&'a str]) -> (usize, &'a [&'a str]) {
    let is_square = |rows: &[&str]| rows.iter().all(|row| width(row) == rows.len());
    let ends_in_word = block.last().is_some_and(|last| is_word(last));
    let map_in = |rows: &'a [&'a str]| match rows {
        [above @ .., _] if ends_in_word && !is_square(rows) => above,
        _ => rows,
    };
    let mut titles = 0;
    while let [first, below @ ..] = &block[titles..]
        && !is_square(map_in(&block[titles..]))
        && (is_word(first) || below.len() > 2 && width(first) != width(below[0]) && is_square(map_in(below)))
    {
        titles += 1;
    }
    (titles, map_in(&block[titles..]))
}

fn is_row(line: &str) -> bool {
    is_row_of(line, char::is_ascii_alphabetic)
}

/// Whether a line is one unbroken run of cells, or single cells set apart.
fn is_row_of(line: &str, is_cell: fn(&char) -> bool) -> bool {
    let tokens = || line.split(is_separator).filter(|token| !token.is_empty());
    letters(line).all(|letter| is_cell(&letter))
        && letters(line).nth(1).is_some()
        && (tokens().nth(1).is_none() || tokens().all(|token| token.len() == 1))
}

fn letters(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&symbol| !is_separator(symbol))
}

fn width(row: &str) -> usize {
    letters(row).count()
}

/// Whether a row reads like a title: a capital, then small letters.
fn is_word(row: &str) -> bool {
    letters(row).enumerate().all(|(place, letter)| letter.is_ascii_uppercase() == (place == 0))
}

fn cells(rows: &[&str]) -> impl Iterator<Item = (Cell, char)> {
    Cells::square(rows.len()).iter().zip(rows.iter().flat_map(|row| letters(row)))
}

/// Each letter with its cells, from A to Z and then from a to z.
fn shapes(rows: &[&str]) -> Vec<(char, Cells)> {
    let mut shapes: Vec<(char, Cells)> = Vec::new();
    for (cell, letter) in cells(rows).filter(|(_, symbol)| symbol.is_ascii_alphabetic()) {
        match shapes.binary_search_by_key(&letter, |shape| shape.0) {
            Ok(place) => shapes[place].1 |= Cells::of(cell),
            Err(place) => shapes.insert(place, (letter, Cells::of(cell))),
        }
    }
    shapes
}
