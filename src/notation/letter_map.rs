//! A Calcudoku as rows of cage letters, followed by a clue for each letter.

use alloc::vec::Vec;
use core::ops::Range;

use super::cages::{check_size, checked, take_number};
use super::fault::CageName;
use super::{Fault, ReadError};
use crate::engine::{Cage, Cells, Operation, Puzzle};

/// More than any grid has cells. A longer list is at fault by then, so the rest need not be read.
const MOST_CLUES: usize = 100;

#[derive(Clone, Copy)]
struct Clue {
    label: Option<char>,
    target: u32,
    operation: Option<Operation>,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"')
}

/// Reads the map in the block of letters that starts at `lines[start]`, if there is one. Returns it
/// with the indexes of its lines.
pub fn read(lines: &[&str], start: usize) -> Option<Result<(Puzzle, Range<usize>), ReadError>> {
    if !is_row(lines[start]) || lines[..start].last().is_some_and(|above| is_row(above)) {
        return None;
    }
    let mut after = start + lines[start..].iter().take_while(|line| is_row(line)).count();
    let (titles, rows) = without_words(&lines[start..after]);
    let start = start + titles;
    if rows.len() < 2 {
        return None;
    }
    // A heading such as "Clues:" may come between the map and its clues.
    after += lines[after..].iter().take_while(|line| is_gap(line)).count();
    after += usize::from(lines.get(after).is_some_and(|line| line.trim_end().ends_with(':')));
    let Some(odd) = rows.iter().position(|row| width(row) != rows.len()) else {
        return (!rows.iter().all(|row| is_word(row))).then(|| {
            check_size(rows.len()).map_err(|fault| fault.on_line(start))?;
            let shapes = shapes(rows);
            let (clues, next) = read_clues(lines, after, &shapes, start)?;
            Ok((assemble(rows.len(), &shapes, &clues)?, start..next))
        });
    };
    let has_clues =
        clues_on(lines.get(after)?)?.iter().any(|clue| clue.operation.is_some() || clue.label.is_some());
    has_clues
        .then(|| Err(Fault::MapShape { rows: rows.len(), letters: width(rows[odd]) }.on_line(start + odd)))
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

fn is_gap(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// Whether a line is one unbroken run of letters, or single letters set apart.
fn is_row(line: &str) -> bool {
    let tokens = || line.split(is_separator).filter(|token| !token.is_empty());
    letters(line).all(|letter| letter.is_ascii_alphabetic())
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

/// Each letter with its cells, from A to Z and then from a to z.
fn shapes(rows: &[&str]) -> Vec<(char, Cells)> {
    let mut shapes: Vec<(char, Cells)> = Vec::new();
    for (cell, letter) in Cells::square(rows.len()).iter().zip(rows.iter().flat_map(|row| letters(row))) {
        match shapes.binary_search_by_key(&letter, |shape| shape.0) {
            Ok(place) => shapes[place].1 |= Cells::of(cell),
            Err(place) => shapes.insert(place, (letter, Cells::of(cell))),
        }
    }
    shapes
}

/// The clues on a line that holds nothing else, such as `A 12+`, `b: 3 ÷`, `×40` or `7`.
fn clues_on(line: &str) -> Option<Vec<Clue>> {
    fn take<T>(text: &mut &str, read: impl Fn(char) -> Option<T>) -> Option<T> {
        let mut symbols =
            text.trim_start_matches(|symbol| is_separator(symbol) || ":=".contains(symbol)).chars();
        let taken = symbols.next().and_then(read)?;
        *text = symbols.as_str();
        Some(taken)
    }
    let (mut text, mut clues) = (line.split('#').next()?, Vec::new());
    while !is_gap(text) && clues.len() < MOST_CLUES {
        let label = take(&mut text, |symbol| symbol.is_ascii_alphabetic().then_some(symbol));
        let sign_before = take(&mut text, Operation::from_symbol);
        text = text.trim_start_matches(|symbol| is_separator(symbol) || ":=".contains(symbol));
        let mut bytes = text.as_bytes();
        let target = take_number(&mut bytes)?;
        text = &text[text.len() - bytes.len()..];
        // In `3 +5` the sign is the next clue's.
        let starts_next = text.starts_with(is_separator)
            && text.trim_start_matches(is_separator).chars().nth(1).is_some_and(|next| next.is_ascii_digit());
        let operation = sign_before
            .or_else(|| take(&mut text, |sign| Operation::from_symbol(sign).filter(|_| !starts_next)));
        clues.push(Clue { label, target, operation });
    }
    Some(clues)
}

/// The clue of each shape with the index of its line, and the index of the line after the last.
fn read_clues(
    lines: &[&str],
    mut next: usize,
    shapes: &[(char, Cells)],
    map_line: usize,
) -> Result<(Vec<(Clue, usize)>, usize), ReadError> {
    let mut found: Vec<Option<(Clue, usize)>> = shapes.iter().map(|_| None).collect();
    let (mut count, mut has_labels) = (0, false);
    while let Some(clues) = lines.get(next).and_then(|line| clues_on(line)) {
        // Once every cage has its clue, a gap or a bare number (the next map's size) ends the list.
        if count == shapes.len() && clues.iter().all(|clue| clue.label.is_none() && clue.operation.is_none())
        {
            break;
        }
        for mut clue in clues {
            // `x6` is a product, unless it can be the clue of a one-cell cage x in a labelled list.
            let is_single = |label| shapes.iter().any(|&(letter, cells)| letter == label && cells.len() == 1);
            if let (Some(label @ ('x' | 'X')), None) = (clue.label, clue.operation)
                && !(has_labels || count == 0 && is_single(label))
            {
                (clue.label, clue.operation) = (None, Some(Operation::Multiply));
            }
            has_labels |= clue.label.is_some();
            let extra = Fault::ClueCount { clues: count + 1, cages: shapes.len() };
            let letter = clue.label.or(shapes.get(count).map(|shape| shape.0)).ok_or(extra.on_line(next))?;
            let name = CageName::Letter(letter);
            let place = shapes
                .iter()
                .position(|shape| shape.0 == letter)
                .ok_or(Fault::UnknownCage(name).on_line(next))?;
            if found[place].replace((clue, next)).is_some() {
                return Err(Fault::RepeatedClue(name).on_line(next));
            }
            count += 1;
        }
        next += 1;
    }
    let missing = |letter| Fault::MissingClue(CageName::Letter(letter)).on_line(map_line);
    let clues = found.into_iter().zip(shapes).map(|(clue, shape)| clue.ok_or(missing(shape.0)));
    Ok((clues.collect::<Result<_, _>>()?, next))
}

fn assemble(size: usize, shapes: &[(char, Cells)], clues: &[(Clue, usize)]) -> Result<Puzzle, ReadError> {
    let mut cages: Vec<Cage> = Vec::new();
    for (&(letter, cells), &(clue, line)) in shapes.iter().zip(clues) {
        let name = CageName::Letter(letter);
        if cells.first().is_some_and(|first| cells.connected_to(first) != cells) {
            return Err(Fault::SplitCage(name).on_line(line));
        }
        let operation =
            clue.operation.or(cells.only().map(|_| Operation::Add)).ok_or(Fault::MissingOperation(name));
        let cage = operation
            .and_then(|operation| checked(name, Cage { cells, operation, target: clue.target }, size));
        let place = cages.partition_point(|earlier| earlier.cells.first() < cells.first());
        cages.insert(place, cage.map_err(|fault| fault.on_line(line))?);
    }
    Ok(Puzzle::calcudoku(size, cages))
}
