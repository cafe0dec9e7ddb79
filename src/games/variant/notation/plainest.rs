//! A design that is only a Sudoku or a Killer is that game's.

use alloc::vec::Vec;

use crate::engine::{Cage, Cells, Geometry, Marking, Puzzle};
use crate::games::variant::Design;
use crate::games::variant::rules::CAGE;
use crate::games::{killer, sudoku};
use crate::notation::Fault;

pub fn puzzle_of(design: Design) -> Result<Puzzle, Fault> {
    design.puzzle().map(plainest)
}

pub fn plainest(variant: Puzzle) -> Puzzle {
    let usual = Geometry::with_boxes(variant.size()).filter(|_| variant.geometry().has_regular_boxes());
    match usual {
        Some(geometry) if variant.markings().is_empty() => sudoku::puzzle_in(geometry, variant.givens),
        Some(geometry) if is_killer(&variant) => killer::puzzle(geometry, variant.givens, variant.cages),
        _ => variant,
    }
}

/// A Killer's ID has only walls, so each of its cages is in one piece.
fn is_killer(variant: &Puzzle) -> bool {
    let is_whole =
        |cage: &Cage| cage.cells.first().is_some_and(|first| cage.cells.connected_to(first) == cage.cells);
    variant.markings().len() == variant.cages.len()
        && variant.uncaged().is_empty()
        && variant.cages.iter().all(is_whole)
}

/// For a Sudoku, a Killer or a variant.
pub fn design_of(puzzle: &Puzzle) -> Design {
    let mut design = Design::of(puzzle);
    if puzzle.rules().is_none() {
        design.markings.extend(puzzle.cages.iter().map(|each| cage(each.cells, each.target)));
    }
    design
}

pub fn cage(cells: Cells, sum: u32) -> Marking {
    Marking { rule: CAGE.id, cells: cells.iter().collect(), others: Vec::new(), value: Some(sum) }
}
