//! The solid lines, which run along the edges of cells.

use alloc::vec;
use alloc::vec::Vec;

use super::{Measures, Segment, has_neighbour};
use crate::engine::{Cells, Puzzle};

pub fn rules(puzzle: &Puzzle, measures: &Measures) -> Vec<Segment> {
    let side = puzzle.size() as i32 * measures.cell;
    let mut segments = Vec::new();
    for line in 1..puzzle.size() as i32 {
        let distance = line * measures.cell;
        segments.push(((0, distance), (side, distance)));
        segments.push(((distance, 0), (distance, side)));
    }
    segments
}

/// Round every box or, if there are none, every cage.
pub fn walls(puzzle: &Puzzle, measures: &Measures) -> Vec<Segment> {
    let geometry = puzzle.geometry();
    if geometry.boxes().is_empty() {
        return cage_walls(puzzle, measures);
    }
    walls_around(&mut geometry.boxes().iter().map(|house| geometry.cells_of(house)), puzzle, measures)
}

pub fn cage_walls(puzzle: &Puzzle, measures: &Measures) -> Vec<Segment> {
    walls_around(&mut puzzle.cages.iter().map(|cage| cage.cells), puzzle, measures)
}

/// The regions cover the grid, so their top and left walls leave only the far border to draw.
fn walls_around(
    regions: &mut dyn Iterator<Item = Cells>,
    puzzle: &Puzzle,
    measures: &Measures,
) -> Vec<Segment> {
    let side = puzzle.size() as i32 * measures.cell;
    let mut segments = vec![((0, side), (side, side)), ((side, 0), (side, side))];
    for region in regions {
        for cell in region {
            let (x, y) = measures.corner(cell);
            if !has_neighbour(region, cell, (0, -1)) {
                segments.push(((x, y), (x + measures.cell, y)));
            }
            if !has_neighbour(region, cell, (-1, 0)) {
                segments.push(((x, y), (x, y + measures.cell)));
            }
        }
    }
    segments
}
