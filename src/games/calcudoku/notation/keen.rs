//! Keen's game IDs, `SIZE:WALLS,CLUES`. The format is described in `docs/puzzle-files.md`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::engine::{Cage, Cells, Operation, Puzzle};
use crate::games::calcudoku;
use crate::notation::cages::{check_size, checked, take_number};
use crate::notation::ids::{heads, is_in_word, next_field};
use crate::notation::{CageName, Fault, Finds, walls};

/// In the order of `OPERATIONS`. The last is not Keen's own.
const OPERATION_LETTERS: [u8; 5] = *b"asmdu";
const OPERATIONS: [Operation; 5] =
    [Operation::Add, Operation::Subtract, Operation::Multiply, Operation::Divide, Operation::Hidden];

pub fn write(puzzle: &Puzzle) -> String {
    let symbols = walls::write(puzzle);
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
    let cage_of = walls::take(text, size).ok_or(Fault::KeenWalls)?;

    // Counted first, since a lost clue shifts the others and would show as some other fault.
    let first_cells = Cells::square(size).iter().filter(|&cell| cage_of[cell.index()].first() == Some(cell));
    let first_cells: Cells = first_cells.collect();
    let mut unread = *text;
    let mut clues = 0;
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
        let cage = Cage::new(cage_of[first.index()], operation, target);
        cages.push(checked(CageName::FirstCell(first), cage, size)?);
    }
    Ok(calcudoku::puzzle(size, cages))
}

fn take_clue(text: &mut &[u8]) -> Option<(Operation, u32)> {
    let letter = text.split_off_first()?;
    let operation = OPERATIONS[OPERATION_LETTERS.iter().position(|known| known == letter)?];
    Some((operation, take_number(text)?))
}

/// Every ID in a line of text, with its place.
pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let mut found = Finds::new();
    for head in heads(line) {
        let settings = head.text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        // Solo's head for a jigsaw, `9j`, has the same shape.
        let is_setting = |byte: u8| byte.is_ascii_lowercase() && byte != b'j';
        if settings.len() == head.text.len() || !settings.bytes().all(is_setting) {
            continue;
        }
        let walls = head.body;
        let (clues, after) = next_field(head.after);
        if head.is_seed() && (settings.starts_with('d') || walls.len() > 9) {
            return Err(Fault::KeenSeed);
        } else if head.is_id() && looks_like_id(walls, clues) {
            found.push((
                head.start..line.len() - after.len(),
                parse(&[head.text, ":", walls, ",", clues].concat())?,
            ));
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
            && word.contains(['s', 'm', 'u'])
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
