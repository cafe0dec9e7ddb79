//! A hidden single's lines, from each blocking digit to a cross in each cell that it blocks.

use alloc::vec::Vec;

use super::{Measures, Point, Segment};
use crate::engine::{Blocking, Cell, Puzzle};

/// Each starts at the edge of its digit's cell, and ends in the middle of a cell that the digit sees.
pub fn sight_lines(blocking: &Blocking, puzzle: &Puzzle, measures: &Measures) -> Vec<Segment> {
    let mut segments = Vec::new();
    for blocker in blocking.blockers {
        for cell in puzzle.peers(blocker) & blocking.blocked {
            let from = middle(blocker, measures);
            let to = middle(cell, measures);
            let (across, down) = (to.0 - from.0, to.1 - from.1);
            let half_cells = 2 * across.abs().max(down.abs()) / measures.cell;
            segments.push(((from.0 + across / half_cells, from.1 + down / half_cells), to));
        }
    }
    segments
}

pub fn crosses(blocking: &Blocking, measures: &Measures) -> Vec<Segment> {
    let arm = measures.cell / 7;
    let mut segments = Vec::new();
    for cell in blocking.blocked {
        let (x, y) = middle(cell, measures);
        segments.push(((x - arm, y - arm), (x + arm, y + arm)));
        segments.push(((x - arm, y + arm), (x + arm, y - arm)));
    }
    segments
}

fn middle(cell: Cell, measures: &Measures) -> Point {
    let (left, top) = measures.corner(cell);
    (left + measures.cell / 2, top + measures.cell / 2)
}
