//! Keen's game IDs, `SIZE:WALLS,CLUES`. The format is described in `docs/puzzle-files.md`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use percent_encoding::percent_decode_str;

use super::cages::{check_size, checked, take_number};
use super::fault::{CageName, Fault};
use crate::engine::{Cage, Cell, Cells, Operation, Puzzle};

/// In the order of `Operation::ALL`.
const OPERATION_LETTERS: [u8; 4] = *b"asmd";
/// `y` stands for this many open edges and no wall.
const LONGEST_RUN: u8 = 25;

/// The pairs of cells on either side of each inner edge, in the order that an ID lists them.
fn edges(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let per_direction = size * (size - 1);
    (0..2 * per_direction).map(move |edge| {
        let (line, step) = (edge % per_direction / (size - 1), edge % (size - 1));
        if edge < per_direction {
            (Cell::new(line, step), Cell::new(line, step + 1))
        } else {
            (Cell::new(step, line), Cell::new(step + 1, line))
        }
    })
}

pub fn write(puzzle: &Puzzle) -> String {
    let mut cage_of = [0; 81];
    for (number, cage) in puzzle.cages.iter().enumerate() {
        cage.cells.iter().for_each(|cell| cage_of[cell.index()] = number);
    }
    let (mut symbols, mut run) = (Vec::new(), 0);
    for is_open in edges(puzzle.size).map(|(a, b)| cage_of[a.index()] == cage_of[b.index()]).chain([false]) {
        run += u8::from(is_open);
        if !is_open || run == LONGEST_RUN {
            symbols.push(if run == 0 { '_' } else { char::from(b'a' + run - 1) });
            run = 0;
        }
    }

    let mut id = puzzle.size.to_string() + ":";
    for same in symbols.chunk_by(|a, b| a == b) {
        if same.len() < 3 {
            id.extend(same);
        } else {
            id.push(same[0]);
            id += &same.len().to_string();
        }
    }
    id.push(',');
    for cage in &puzzle.cages {
        id.push(OPERATION_LETTERS[cage.operation as usize].into());
        id += &cage.target.to_string();
    }
    id
}

pub fn parse(id: &str) -> Result<Puzzle, Fault> {
    let text = &mut id.as_bytes();
    let size = take_number(text).unwrap_or(0) as usize;
    check_size(size)?;
    while text.split_off_first().is_some_and(|&setting| setting != b':') {}
    let shapes = cage_shapes(size, &take_open_edges(text, 2 * size * (size - 1))?);

    let mut clues = Vec::new();
    while let Some(letter) = text.split_off_first() {
        let operation =
            OPERATION_LETTERS.iter().position(|known| known == letter).map(|index| Operation::ALL[index]);
        clues.push(operation.zip(take_number(text)).ok_or(Fault::KeenClue(clues.len() + 1))?);
    }
    if clues.len() != shapes.len() {
        return Err(Fault::ClueCount { clues: clues.len(), cages: shapes.len() });
    }
    let mut cages = Vec::new();
    for ((first, cells), (operation, target)) in shapes.into_iter().zip(clues) {
        cages.push(checked(CageName::FirstCell(first), Cage { cells, operation, target }, size)?);
    }
    Ok(Puzzle::calcudoku(size, cages))
}

/// Reads as far as the comma, and says for each of `count` edges whether it is open.
fn take_open_edges(text: &mut &[u8], count: usize) -> Result<Vec<bool>, Fault> {
    let mut is_open = Vec::new();
    while let Some(&symbol) = text.split_off_first().filter(|&&symbol| symbol != b',') {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'y' => symbol - b'a' + 1,
            _ => return Err(Fault::KeenWalls),
        };
        for _ in 0..take_number(text).unwrap_or(1) {
            is_open.resize(is_open.len() + usize::from(run), true);
            if run < LONGEST_RUN {
                is_open.push(false);
            }
            if is_open.len() > count + 1 {
                return Err(Fault::KeenWalls);
            }
        }
    }
    // The list ends with an imaginary wall.
    if is_open.pop() == Some(false) && is_open.len() == count { Ok(is_open) } else { Err(Fault::KeenWalls) }
}

/// Each cage's first cell and all its cells, in reading order.
fn cage_shapes(size: usize, is_open: &[bool]) -> Vec<(Cell, Cells)> {
    let mut joined_to: [Cells; 81] = core::array::from_fn(|index| Cells::of(Cell::from_index(index)));
    for ((a, b), _) in edges(size).zip(is_open).filter(|(_, is_open)| **is_open) {
        let joined = joined_to[a.index()] | joined_to[b.index()];
        joined.iter().for_each(|cell| joined_to[cell.index()] = joined);
    }
    let shapes = Cells::square(size).iter().map(|cell| (cell, joined_to[cell.index()]));
    shapes.filter(|&(cell, cells)| cells.first() == Some(cell)).collect()
}

/// Every ID in a line of text, bare or inside a link.
pub fn find_all(line: &str) -> Result<Vec<Puzzle>, Fault> {
    let decoded = percent_decode_str(line).decode_utf8_lossy();
    let is_in_word = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    let mut puzzles = Vec::new();
    for (at, mark) in decoded.match_indices([':', '#']) {
        let head = &decoded[decoded[..at].trim_end_matches(is_in_word).len()..at];
        let settings = head.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        if settings.len() == head.len() || !settings.bytes().all(|byte| byte.is_ascii_lowercase()) {
            continue;
        }
        let (walls, after) = split_while(&decoded[at + 1..], is_in_word);
        let clues = after.strip_prefix(',').map_or("", |after| split_while(after.trim_start(), is_in_word).0);
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if mark == "#" {
            if is_number(walls) && (settings.starts_with('d') || walls.len() > 9) {
                return Err(Fault::KeenSeed);
            }
        } else if looks_like_id(walls, clues) {
            puzzles.push(parse(&[head, ":", walls, ",", clues].concat())?);
        }
    }
    Ok(puzzles)
}

/// Tells an ID, even a broken one, from a time of day or a numbered Sudoku with `_` for blanks.
fn looks_like_id(walls: &str, clues: &str) -> bool {
    let has_clues =
        matches!(clues.as_bytes(), [letter, b'0'..=b'9', ..] if OPERATION_LETTERS.contains(letter));
    let has_runs = walls.bytes().any(|byte| matches!(byte, b'a'..=b'w'));
    walls.starts_with(|symbol: char| !symbol.is_ascii_digit())
        && (has_clues || has_runs && walls.contains('_'))
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belongs(symbol)).unwrap_or(text.len()))
}
