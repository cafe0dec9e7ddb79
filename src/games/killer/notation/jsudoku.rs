//! JSudoku's form: `3x3::k:`, and for each cell a number and a colon.

use alloc::vec::Vec;

use super::from_pieces;
use crate::engine::{Cell, Cells};
use crate::notation::cages::take_number;
use crate::notation::{Fault, Finds};

const PROGRAM: &str = "JSudoku";
const HEAD: &str = "3x3::k:";
const HEAD_WITH_DIAGONALS: &str = "3x3:d:k:";
/// A cell's number is this many times its cage's sum, plus a number for the cage.
const CAGE_NUMBERS: u32 = 256;

pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let line = line.to_ascii_lowercase();
    if line.contains(HEAD_WITH_DIAGONALS) {
        return Err(Fault::OtherRule("diagonal"));
    }
    let mut found = Finds::new();
    for (start, _) in line.match_indices(HEAD) {
        let rest = &mut &line.as_bytes()[start + HEAD.len()..];
        let numbers = take_cells(rest).ok_or(Fault::ForeignForm(PROGRAM))?;
        let cage_of = |cell: Cell| -> Cells {
            Cells::square(9).iter().filter(|other| numbers[other.index()] == numbers[cell.index()]).collect()
        };
        let sum_of =
            |_, cells: Cells| Ok(cells.first().map_or(0, |cell| numbers[cell.index()] / CAGE_NUMBERS));
        if let Some(index) = numbers.iter().position(|&number| number < CAGE_NUMBERS) {
            return Err(Fault::Uncaged(Cell::from_index(index)));
        }
        found.push((start..line.len() - rest.len(), from_pieces(&cage_of, &sum_of)?));
    }
    Ok(found)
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
