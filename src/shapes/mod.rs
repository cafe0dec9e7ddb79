//! The lines that draw a puzzle, measured from its upper-left corner. The page, a lesson's SVG and
//! print all paint these. Like the engine, it is `no_std`.

mod cage_outlines;
mod dashes;
pub mod links;
pub mod markings;
mod sight_lines;
#[cfg(test)]
mod tests;
mod walls;

use alloc::vec::Vec;

pub use cage_outlines::{ClueGap, has_dashed_cages};
pub use dashes::dashes;
pub use sight_lines::{crosses, sight_lines};
pub use walls::cage_walls;

use crate::engine::{Cage, Cell, Cells, Puzzle};

/// How far to the right, and how far down.
pub type Point = (i32, i32);
pub type Segment = (Point, Point);

/// What differs between the page, a lesson and paper.
pub struct Measures {
    /// The side of a cell, in the units of all the other measures and of the shapes.
    pub cell: i32,
    /// How far inside its cells a dashed cage is drawn.
    pub cage_inset: i32,
    /// Without a gap, a clue sits inside its cage's outline.
    pub clue_gap: Option<ClueGap>,
}

impl Measures {
    /// The cell's upper-left corner.
    fn corner(&self, cell: Cell) -> Point {
        (cell.column() as i32 * self.cell, cell.row() as i32 * self.cell)
    }
}

/// What a layer is for. Each format gives these their colours and weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pen {
    /// The thin lines between cells.
    Rules,
    /// Its segments are whole, since the length of a dash depends on the format. `dashes` cuts them.
    Dashes,
    Walls,
}

/// It gives no segments for a puzzle that lacks its kind of shape.
type Draw = fn(&Puzzle, &Measures) -> Vec<Segment>;

/// Every kind of shape, from the bottom layer up.
const LAYERS: &[(Pen, Draw)] =
    &[(Pen::Rules, walls::rules), (Pen::Dashes, cage_outlines::outlines), (Pen::Walls, walls::walls)];

/// The layers that the puzzle has, from the bottom up.
pub fn layers(puzzle: &Puzzle, measures: &Measures) -> impl Iterator<Item = (Pen, Vec<Segment>)> {
    let drawn = LAYERS.iter().map(|&(pen, draw)| (pen, draw(puzzle, measures)));
    drawn.filter(|(_, segments)| !segments.is_empty())
}

/// A cage that does not is shown as a given.
pub fn shows_clue(cage: &Cage) -> bool {
    cage.cells.len() > 1 || cage.forbids_repeats
}

/// How many notes go in a row. They are laid out as a box is or, where there are none, in two rows. Where a
/// box may be of any shape, they are as near square as they can be.
pub fn notes_across(puzzle: &Puzzle) -> usize {
    if puzzle.rules().is_some() {
        return (puzzle.size() - 1).isqrt() + 1;
    }
    let geometry = puzzle.geometry();
    match geometry.boxes().first() {
        Some(first_box) => geometry.cells_of(first_box).iter().filter(|cell| cell.row() == 0).count(),
        None => puzzle.size().div_ceil(2),
    }
}

/// Whether `cells` has the cell that lies this many columns to the right of `cell`, and rows below it.
fn has_neighbour(cells: Cells, cell: Cell, (right, down): Point) -> bool {
    let row = cell.row() as i32 + down;
    let column = cell.column() as i32 + right;
    (0..9).contains(&row)
        && (0..9).contains(&column)
        && cells.contains(Cell::new(row as usize, column as usize))
}
