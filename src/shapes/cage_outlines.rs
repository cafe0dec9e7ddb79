//! Cages as outlines inside their cells, for a grid whose solid lines belong to its boxes.

use alloc::vec::Vec;

use super::{Measures, Point, Segment, has_neighbour};
use crate::engine::{Cage, Cell, Cells, Puzzle};

const TOP: Point = (0, -1);
const LEFT: Point = (-1, 0);
const BOTTOM: Point = (0, 1);
const RIGHT: Point = (1, 0);

/// The room that an outline leaves for its clue, at the upper-left corner of the cage's first cell.
pub struct ClueGap {
    /// How much of the top line each figure of the clue takes.
    pub figure_width: i32,
    /// How much of the left line the clue takes.
    pub height: i32,
}

pub fn has_dashed_cages(puzzle: &Puzzle) -> bool {
    puzzle.has_cages() && !puzzle.geometry().boxes().is_empty()
}

/// A segment just inside each wall of each cage, which meets the next at every corner.
pub fn outlines(puzzle: &Puzzle, measures: &Measures) -> Vec<Segment> {
    let mut segments = Vec::new();
    if has_dashed_cages(puzzle) {
        for cage in &puzzle.cages {
            for cell in cage.cells {
                for &side in &[TOP, LEFT, BOTTOM, RIGHT] {
                    if !has_neighbour(cage.cells, cell, side) {
                        segments.push(inside_wall(cage, cell, side, measures));
                    }
                }
            }
        }
    }
    segments
}

/// The same for any cells, with no gap for a clue.
pub fn outline_of(cells: Cells, cell_side: i32, inset: i32) -> Vec<Segment> {
    let cage = Cage::of_different_digits(cells, 0);
    let measures = Measures { cell: cell_side, cage_inset: inset, clue_gap: None };
    let sides = cells.iter().flat_map(|cell| [TOP, LEFT, BOTTOM, RIGHT].map(|side| (cell, side)));
    let walls = sides.filter(|&(cell, side)| !has_neighbour(cells, cell, side));
    walls.map(|(cell, side)| inside_wall(&cage, cell, side, &measures)).collect()
}

/// It runs to the right, or downwards.
fn inside_wall(cage: &Cage, cell: Cell, side: Point, measures: &Measures) -> Segment {
    let half = measures.cell / 2;
    let inset = measures.cage_inset;
    let along = (side.1.abs(), side.0.abs());
    // From the middle of the wall: to an outer corner, to the next cell's wall, or to an inner corner.
    let reach = |direction: i32| {
        let next = (along.0 * direction, along.1 * direction);
        if !has_neighbour(cage.cells, cell, next) {
            half - inset
        } else if !has_neighbour(cage.cells, cell, (next.0 + side.0, next.1 + side.1)) {
            half
        } else {
            half + inset
        }
    };
    let gap = match &measures.clue_gap {
        Some(gap) if cage.cells.first() == Some(cell) => match side {
            TOP => gap.figure_width * cage.clue().len() as i32,
            LEFT => gap.height,
            _ => 0,
        },
        _ => 0,
    };
    let (left, top) = measures.corner(cell);
    let middle = (left + half + side.0 * (half - inset), top + half + side.1 * (half - inset));
    let point_at = |distance: i32| (middle.0 + along.0 * distance, middle.1 + along.1 * distance);
    (point_at(gap - reach(-1)), point_at(reach(1)))
}
