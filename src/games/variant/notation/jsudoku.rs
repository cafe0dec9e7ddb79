//! JSudoku's form: `3x3::k:`, and for each cell a number and a colon.

use alloc::vec::Vec;

use super::{plainest, solo};
use crate::engine::{Cells, Puzzle};
use crate::games::variant::Design;
use crate::notation::cages::{checked_sum, take_number};
use crate::notation::{CageName, Fault, Finds};

const PROGRAM: &str = "JSudoku";
const SIZE: usize = 9;
/// Each with whether it has the diagonals.
const HEADS: [(&str, bool); 2] = [("3x3::k:", false), ("3x3:d:k:", true)];
/// A cell's number is this many times its cage's sum, plus a number for the cage.
const CAGE_NUMBERS: u32 = 256;

pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let line = line.to_ascii_lowercase();
    let mut found = Finds::new();
    for (head, has_diagonals) in HEADS {
        for (start, _) in line.match_indices(head) {
            let rest = &mut &line.as_bytes()[start + head.len()..];
            let numbers = take_cells(rest).ok_or(Fault::ForeignForm(PROGRAM))?;
            found.push((start..line.len() - rest.len(), read(&numbers, has_diagonals)?));
        }
    }
    Ok(found)
}

fn read(numbers: &[u32], has_diagonals: bool) -> Result<Puzzle, Fault> {
    let mut design = Design::blank(SIZE);
    let mut rest = Cells::square(SIZE);
    while let Some(first) = rest.first() {
        let number = numbers[first.index()];
        let cells: Cells = rest.iter().filter(|cell| numbers[cell.index()] == number).collect();
        if let sum @ 1.. = number / CAGE_NUMBERS {
            checked_sum(CageName::FirstCell(first), cells, sum, SIZE)?;
            design.markings.push(plainest::cage(cells, sum));
        }
        rest -= cells;
    }
    if has_diagonals {
        design.markings.extend(solo::diagonals());
    }
    plainest::puzzle_of(design)
}

/// The last colon may be missing, since chat programs take it for punctuation.
fn take_cells(text: &mut &[u8]) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    while numbers.len() <= 81
        && let Some(number) = take_number(text)
    {
        numbers.push(number);
        *text = text.strip_prefix(b":").unwrap_or(text);
    }
    (numbers.len() == 81).then_some(numbers)
}
