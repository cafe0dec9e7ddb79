//! What several rules draw or say alike.

use alloc::string::String;

use super::{Guide, Rule, ends};
use crate::engine::{Cells, Marking, Puzzle};
use crate::shapes::Point;
use crate::shapes::markings::{middle, numeral};

const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUWYZ";

/// On the edge between two neighbours, or at the corner between four.
pub fn midway(marking: &Marking) -> Point {
    let [first, last] = ends(marking).map(middle);
    ((first.0 + last.0) / 2, (first.1 + last.1) / 2)
}

/// The value, if a player could not assume it.
pub fn unusual_value(marking: &Marking, puzzle: &Puzzle) -> Option<u32> {
    marking.value.filter(|_| marking.value != Rule::of(marking).value.usual(puzzle.size()))
}

/// From 0. None looks like a digit, an X or a V. Once they run out, they come again with a number.
pub fn letter(index: usize) -> String {
    let round = index / LETTERS.len();
    let mut text = String::from(char::from(LETTERS[index % LETTERS.len()]));
    if round > 0 {
        text += &numeral(round as u32 + 1);
    }
    text
}

/// The parts of an area whose cells join up along their edges.
pub fn pieces(mut area: Cells) -> impl Iterator<Item = Cells> {
    core::iter::from_fn(move || {
        let piece = area.connected_to(area.first()?);
        area -= piece;
        Some(piece)
    })
}

/// For a marking of one cell.
pub fn describe_cell(marking: &Marking, statement: &'static str, mention: &'static str, guide: &mut Guide) {
    guide.state(statement);
    guide.mention(mention, marking.cells[0]);
}
