//! Keen's game IDs, `SIZE:WALLS,CLUES`. The format is described in `docs/puzzle-files.md`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::engine::{Cage, Cell, Cells, Operation, Puzzle};
use crate::games::calcudoku;
use crate::notation::cages::{check_size, checked, take_number};
use crate::notation::{CageName, Fault, Finds};

/// In the order of `Operation::ALL`.
const OPERATION_LETTERS: [u8; 4] = *b"asmd";
/// `y` stands for this many open edges and no wall.
const LONGEST_RUN: u8 = 25;

fn edge_count(size: usize) -> usize {
    2 * size * (size - 1)
}

/// The cells on either side of an inner edge, numbered in the order that an ID lists them.
fn beside(edge: usize, size: usize) -> (Cell, Cell) {
    let (line, step) = (edge / (size - 1), edge % (size - 1));
    match line.checked_sub(size) {
        None => (Cell::new(line, step), Cell::new(line, step + 1)),
        Some(column) => (Cell::new(step, column), Cell::new(step + 1, column)),
    }
}

pub fn write(puzzle: &Puzzle) -> String {
    let mut cage_of = [0; 81];
    for (number, cage) in puzzle.cages.iter().enumerate() {
        cage.cells.iter().for_each(|cell| cage_of[cell.index()] = number);
    }
    let (mut symbols, mut run) = (Vec::new(), 0);
    let edges = (0..edge_count(puzzle.size())).map(|edge| beside(edge, puzzle.size()));
    for is_open in edges.map(|(a, b)| cage_of[a.index()] == cage_of[b.index()]).chain([false]) {
        run += u8::from(is_open);
        if !is_open || run == LONGEST_RUN {
            symbols.push(if run == 0 { '_' } else { char::from(b'a' + run - 1) });
            run = 0;
        }
    }

    let mut id = puzzle.size().to_string() + ":";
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
    let cage_of = take_walls(text, size)?;

    // Counted first, since a lost clue shifts the others and would show as some other fault.
    let first_cells = Cells::square(size).iter().filter(|&cell| cage_of[cell.index()].first() == Some(cell));
    let first_cells: Cells = first_cells.collect();
    let (mut unread, mut clues) = (*text, 0);
    while !unread.is_empty() {
        clues += 1;
        take_clue(&mut unread).ok_or(Fault::KeenClue(clues))?;
    }
    if clues != first_cells.len() {
        return Err(Fault::ClueCount { clues, cages: first_cells.len() });
    }
    let mut cages = Vec::new();
    for first in first_cells {
        let Some((operation, target)) = take_clue(text) else { break };
        let cage = Cage { cells: cage_of[first.index()], operation, target };
        cages.push(checked(CageName::FirstCell(first), cage, size)?);
    }
    Ok(calcudoku::puzzle(size, cages))
}

fn take_clue(text: &mut &[u8]) -> Option<(Operation, u32)> {
    let letter = text.split_off_first()?;
    let operation = Operation::ALL[OPERATION_LETTERS.iter().position(|known| known == letter)?];
    Some((operation, take_number(text)?))
}

/// Reads as far as the comma, and returns the cells of each cell's cage.
fn take_walls(text: &mut &[u8], size: usize) -> Result<[Cells; 81], Fault> {
    let mut cage_of = core::array::from_fn(|index| Cells::of(Cell::from_index(index)));
    let mut edge = 0;
    while let Some(&symbol) = text.split_off_first().filter(|&&symbol| symbol != b',') {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'y' => usize::from(symbol - b'a' + 1),
            _ => return Err(Fault::KeenWalls),
        };
        for _ in 0..take_number(text).unwrap_or(1) {
            if edge + run > edge_count(size) {
                return Err(Fault::KeenWalls);
            }
            for open in edge..edge + run {
                let (a, b) = beside(open, size);
                let joined: Cells = cage_of[a.index()] | cage_of[b.index()];
                joined.iter().for_each(|cell| cage_of[cell.index()] = joined);
            }
            edge += run + usize::from(run < usize::from(LONGEST_RUN));
        }
    }
    // The list ends with an imaginary wall.
    if edge == edge_count(size) + 1 { Ok(cage_of) } else { Err(Fault::KeenWalls) }
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// Every ID in a line of text, with its place.
pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let (mut found, mut taken) = (Vec::new(), 0);
    for (at, mark) in line.match_indices([':', '#']) {
        let start = taken + line[taken..at].trim_end_matches(is_in_word).len();
        let head = &line[start..at];
        let settings = head.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        if settings.len() == head.len() || !settings.bytes().all(|byte| byte.is_ascii_lowercase()) {
            continue;
        }
        let (walls, after) = split_while(&line[at + 1..], is_in_word);
        // A spreadsheet splits an ID at its comma, and saves the halves in its own way.
        let (gap, after) = split_while(after, |symbol| ",;\t\" ".contains(symbol));
        let clues = if gap.contains([',', ';', '\t']) { split_while(after, is_in_word).0 } else { "" };
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if mark == "#" {
            if is_number(walls) && (settings.starts_with('d') || walls.len() > 9) {
                return Err(Fault::KeenSeed);
            }
        } else if looks_like_id(walls, clues) {
            taken = line.len() - after.len() + clues.len();
            found.push((start..taken, parse(&[head, ":", walls, ",", clues].concat())?));
        }
    }
    Ok(found)
}

/// Fails if `text` has what is left of an ID: its clues alone, or after its size or a wall.
pub fn check_for_remains(text: &str) -> Result<(), Fault> {
    let is_start = |bytes: &[u8]| match bytes {
        [b'3'..=b'9', b':', next] => !next.is_ascii_digit(),
        _ => bytes[0] == b'_',
    };
    let has_remains = |field: &str| {
        let start = field.as_bytes().windows(3).position(is_start);
        start.is_some_and(|start| is_thick_with_clues(&field[start..]))
    };
    let is_only_clues = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit() || OPERATION_LETTERS.contains(&byte))
            && word.contains(['s', 'm'])
            && is_thick_with_clues(word)
    };
    if text.split('"').any(has_remains) || text.split(|symbol| !is_in_word(symbol)).any(is_only_clues) {
        Err(Fault::KeenWalls)
    } else {
        Ok(())
    }
}

/// Hashes are left out, since they have clues by chance.
fn is_thick_with_clues(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_hash =
        |word: &str| word.bytes().all(|byte| byte.is_ascii_hexdigit()) && word.contains(['b', 'c', 'e', 'f']);
    let words = text.split(|symbol| !is_in_word(symbol)).filter(|word| !is_hash(word));
    let pairs = words.flat_map(|word| word.as_bytes().windows(2));
    let clues = pairs.filter(|pair| take_clue(&mut &pair[..]).is_some()).count();
    clues >= 4 && clues * 12 >= text.len()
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
