//! A Calcudoku as rows of cage letters, followed by a clue for each letter.

use alloc::vec::Vec;

use super::cages::{check_size, checked, take_number};
use super::fault::CageName;
use super::{Fault, ReadError};
use crate::engine::{Cage, Cell, Cells, Operation, Puzzle};

/// No map with a title and a heading is taller than this.
const TALLEST: usize = 30;

#[derive(Clone, Copy)]
struct Clue {
    label: Option<char>,
    target: u32,
    operation: Option<Operation>,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"')
}

/// Reads the map that starts at `lines[start]`, if one does, with the index of the line after it.
pub fn read(lines: &[&str], start: usize) -> Option<Result<(Puzzle, usize), ReadError>> {
    let mut rows: Vec<Vec<char>> =
        lines[start..].iter().take(TALLEST).map_while(|line| letters(line)).collect();
    if rows.len() < 2 {
        return None;
    }
    let mut after = start + rows.len();
    let is_square = |rows: &[Vec<char>]| rows.iter().all(|row| row.len() == rows.len());
    if !is_square(&rows) && rows.last().is_some_and(|row| is_word(row)) {
        rows.pop();
    }
    if !is_square(&rows) && is_word(&rows[0]) {
        return None;
    }
    // A heading such as "Clues:" may come between the map and its clues.
    after += lines[after..].iter().take_while(|line| is_gap(line)).count();
    after += usize::from(lines.get(after).is_some_and(|line| line.trim_end().ends_with(':')));
    if is_square(&rows) && !rows.iter().all(|row| is_word(row)) {
        return Some(check_size(rows.len()).map_err(|fault| fault.on_line(start)).and_then(|()| {
            let shapes = shapes(&rows);
            let (clues, next) = read_clues(lines, after, &shapes, start)?;
            Ok((assemble(rows.len(), &shapes, &clues)?, next))
        }));
    }
    let has_clues =
        clues_on(lines.get(after)?)?.iter().any(|clue| clue.operation.is_some() || clue.label.is_some());
    let odd = rows.iter().position(|row| row.len() != rows.len())?;
    has_clues
        .then(|| Err(Fault::MapShape { rows: rows.len(), letters: rows[odd].len() }.on_line(start + odd)))
}

fn is_gap(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// The letters of a line that is one unbroken run of them, or single letters set apart.
fn letters(line: &str) -> Option<Vec<char>> {
    let tokens: Vec<&str> = line.split(is_separator).filter(|token| !token.is_empty()).collect();
    let is_row = tokens.len() == 1 || tokens.iter().all(|token| token.len() == 1);
    let letters: Vec<char> = tokens.iter().flat_map(|token| token.chars()).collect();
    (is_row && letters.len() > 1 && letters.iter().all(char::is_ascii_alphabetic)).then_some(letters)
}

/// Whether a row reads like a title: a capital, then small letters.
fn is_word(row: &[char]) -> bool {
    row[0].is_ascii_uppercase() && row[1..].iter().all(char::is_ascii_lowercase)
}

/// Each letter with its cells, from A to Z and then from a to z.
fn shapes(rows: &[Vec<char>]) -> Vec<(char, Cells)> {
    let grid = Cells::square(rows.len());
    let cells_of =
        |letter| grid.iter().filter(|cell: &Cell| rows[cell.row()][cell.column()] == letter).collect();
    let all = ('A'..='Z').chain('a'..='z').map(|letter| (letter, cells_of(letter)));
    all.filter(|(_, cells): &(char, Cells)| !cells.is_empty()).collect()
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
    while !is_gap(text) {
        let label = take(&mut text, |symbol| symbol.is_ascii_alphabetic().then_some(symbol));
        let sign_before = take(&mut text, Operation::from_symbol);
        text = text.trim_start_matches(|symbol| is_separator(symbol) || ":=".contains(symbol));
        let mut bytes = text.as_bytes();
        let target = take_number(&mut bytes)?;
        text = &text[text.len() - bytes.len()..];
        let operation = sign_before.or_else(|| take(&mut text, Operation::from_symbol));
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
    let mut count = 0;
    while let Some(clues) = lines.get(next).and_then(|line| clues_on(line)) {
        // Once every cage has its clue, a gap or a bare number (the next map's size) ends the list.
        if count == shapes.len() && clues.iter().all(|clue| clue.label.is_none() && clue.operation.is_none())
        {
            break;
        }
        for clue in clues {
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
