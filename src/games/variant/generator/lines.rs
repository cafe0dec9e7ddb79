//! Thermometers and arrows. No two share a cell or cross, and none turns sharply.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::fill;
use super::kinds::{Kind, marking};
use super::symmetry::Symmetry;
use crate::engine::{Cell, Cells, Digit, Grid, Marking};
use crate::games::variant::Design;
use crate::games::variant::form::{Offset, moved};
use crate::generate::pick;

/// Clockwise. The even ones follow a row or a column.
const HEADINGS: [Offset; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const SHAPES_TRIED_PER_CELL: usize = 40;
/// Laying lines ends once so many sets have left no solution in sight.
const MOST_MISFITS: usize = 6;
const GUESSES_PER_SET: usize = 60;

/// Adds lines in sets that match each other, and gives a solution that they have.
pub fn lay_pattern(design: &mut Design, kinds: &[Kind], cells: usize, rng: &mut ChaCha8Rng) -> Option<Grid> {
    let size = design.size;
    let symmetry = *Symmetry::ALL.choose(rng)?;
    let mut board = Board::new(size);
    let mut solution = None;
    let mut sets = 0;
    let mut misfits = 0;
    for _ in 0..SHAPES_TRIED_PER_CELL * size {
        if misfits == MOST_MISFITS || board.taken.len() + size / 2 >= cells && solution.is_some() {
            break;
        }
        let kind = kinds[sets % kinds.len()];
        let length = rng.random_range(lengths(kind, size));
        let Some(line) = board.random_line(kind, length, rng) else { continue };
        let lines = symmetry.matching(&line, size);
        let Some(fuller) = lines.iter().try_fold(board, |board, line| board.with(line)) else { continue };
        let mut further = design.clone();
        further.markings.extend(lines.into_iter().map(|line| drawn(kind, line)));
        // The first few hardly ever clash, and the search for the next would show it.
        if 2 * fuller.taken.len() >= cells {
            let Some(found) = fill::solution(&further.clone().puzzle().ok()?, GUESSES_PER_SET, rng) else {
                misfits += 1;
                continue;
            };
            solution = Some(found);
        }
        (*design, board) = (further, fuller);
        sets += 1;
    }
    solution.filter(|_| board.is_well_spread())
}

/// Lines that a solution already keeps, the longest first. This is for a board whose solutions are hard to find.
pub fn trace(
    solution: &Grid,
    size: usize,
    kinds: &[Kind],
    cells: usize,
    rng: &mut ChaCha8Rng,
) -> Vec<Marking> {
    let mut board = Board::new(size);
    let mut markings = Vec::new();
    let tries = SHAPES_TRIED_PER_CELL * size * size;
    for tried in 0..tries {
        let Some(&kind) = kinds.choose(rng).filter(|_| board.taken.len() < cells) else { break };
        let longest = *lengths(kind, size).end();
        let length = longest - tried * (longest - 2) / tries;
        let line = board.random_line(kind, length, rng).filter(|line| is_kept(kind, line, solution));
        if let Some((fuller, line)) = line.and_then(|line| Some((board.with(&line)?, line))) {
            board = fuller;
            markings.push(drawn(kind, line));
        }
    }
    markings
}

/// In cells, counting a bulb or a circle.
fn lengths(kind: Kind, size: usize) -> RangeInclusive<usize> {
    match kind {
        Kind::Thermo => (size / 2).max(3)..=(size * 3 / 4).max(3),
        _ => 3..=(size / 2).max(3),
    }
}

fn drawn(kind: Kind, line: Vec<Cell>) -> Marking {
    match kind {
        Kind::Thermo => marking("thermo", line),
        _ => Marking { cells: line[..1].to_vec(), others: line, ..marking("arrow", []) },
    }
}

fn is_kept(kind: Kind, line: &[Cell], solution: &Grid) -> bool {
    let mut values = line.iter().filter_map(|&cell| solution[cell]).map(Digit::value);
    match kind {
        Kind::Thermo => values.is_sorted_by(|lower, higher| lower < higher),
        _ => values.next() == Some(values.sum()),
    }
}

/// Where lines lie so far.
#[derive(Clone, Copy)]
struct Board {
    size: usize,
    taken: Cells,
    /// The corners that lines slant through, each by the cell above it and to its left.
    corners: Cells,
}

impl Board {
    fn new(size: usize) -> Self {
        Self { size, taken: Cells::NONE, corners: Cells::NONE }
    }

    /// None if the line would meet another.
    fn with(self, line: &[Cell]) -> Option<Self> {
        let cells: Cells = line.iter().copied().collect();
        let corners: Cells = line.windows(2).filter_map(|step| corner_between(step[0], step[1])).collect();
        let is_clear = !cells.meets(self.taken) && !corners.meets(self.corners);
        is_clear.then_some(Self { taken: self.taken | cells, corners: self.corners | corners, ..self })
    }

    /// Whether few cells are neither on a line nor beside one.
    fn is_well_spread(self) -> bool {
        let near = self.taken | self.taken.neighbours();
        (Cells::square(self.size) - near).len() <= self.size
    }

    /// It starts in the open if it can, which spreads the lines out. It slants only now and then.
    fn random_line(self, kind: Kind, length: usize, rng: &mut ChaCha8Rng) -> Option<Vec<Cell>> {
        let free = Cells::square(self.size) - self.taken;
        let open = free - self.taken.neighbours();
        let mut cell = pick(if open.len() > self.size { open } else { free }, rng)?;
        let mut heading = 2 * rng.random_range(0..4_usize) + usize::from(rng.random_ratio(1, 4));
        let mut bends_left = if kind == Kind::Thermo && length > 4 { 2 } else { 1 };
        let mut line = Vec::from([cell]);
        while line.len() < length {
            if line.len() > 1 && bends_left > 0 && rng.random_ratio(1, 3) {
                // A right angle between two slants would look like a zigzag.
                let turns: &[usize] = if heading % 2 == 0 { &[1, 2, 2, 6, 6, 7] } else { &[1, 7] };
                heading = (heading + turns.choose(rng)?) % HEADINGS.len();
                bends_left -= 1;
            }
            cell = moved(cell, HEADINGS[heading], self.size).filter(|&next| free.contains(next))?;
            line.push(cell);
        }
        Some(line)
    }
}

/// None unless the step slants.
pub fn corner_between(from: Cell, to: Cell) -> Option<Cell> {
    let slants = from.row() != to.row() && from.column() != to.column();
    slants.then(|| Cell::new(from.row().min(to.row()), from.column().min(to.column())))
}
