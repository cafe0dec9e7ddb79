//! The forms that markings take. Each has one way to be written, so that one puzzle has one text.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::engine::{Cell, Cells, Digit, Marking};

/// No sum can be so large that a circle needs more.
const MOST_CELLS_IN_A_CIRCLE: usize = 3;

/// Which cells a marking has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// None: the rule holds all over the grid.
    Whole,
    Cell,
    /// Two that share an edge.
    Neighbours,
    /// No more than a house has.
    Group,
    /// The four round a corner.
    Corner,
    /// Two or more, in order.
    Line,
    /// The circle's cells, and as `others` its line, which starts in the circle.
    Arrow,
    /// As many `cells` as `others`, which go together in order.
    Twins,
    /// A straight run at 45°, from the edge where its clue is.
    Diagonal,
    /// A whole row or column, from the edge where its clue is.
    FullLine,
}

impl Form {
    pub fn tidy(self, marking: &mut Marking) {
        if matches!(self, Self::Neighbours | Self::Group | Self::Corner | Self::Arrow) {
            marking.cells = marking.cell_set().iter().collect();
        }
        match self {
            Self::Line => marking.cells.dedup(),
            Self::Arrow => marking.others.dedup(),
            _ => {}
        }
    }

    /// Fails with the key in `[faults]` of what the cells should have been.
    pub fn check(self, marking: &Marking, size: usize) -> Result<(), &'static str> {
        let Marking { cells, others, .. } = marking;
        let step = cells.get(1).map(|&second| offset(cells[0], second));
        let is_straight = cells.windows(2).all(|pair| Some(offset(pair[0], pair[1])) == step);
        let (down, right) = step.unwrap_or((1, 1));
        let is_at_edge = |place: usize| place == 0 || place == size - 1;
        let (holds, cause) = match self {
            Self::Whole => (cells.is_empty(), "rules_text"),
            Self::Cell => (cells.len() == 1, "needs_one_cell"),
            Self::Neighbours => (cells.len() == 2 && down.abs() + right.abs() == 1, "needs_neighbours"),
            Self::Group => ((1..=size).contains(&cells.len()), "needs_group"),
            Self::Corner => (cells.len() == 4 && is_round_a_corner(cells), "needs_corner"),
            Self::Line => (cells.len() > 1, "needs_line"),
            Self::Arrow => {
                ((1..=MOST_CELLS_IN_A_CIRCLE).contains(&cells.len()) && others.len() > 1, "needs_arrow")
            }
            Self::Twins => (!cells.is_empty() && cells.len() == others.len(), "needs_twins"),
            Self::Diagonal => {
                let starts_outside = |first: &Cell| match step {
                    Some(_) => moved(*first, (-down, -right), size).is_none(),
                    None => is_at_edge(first.row()) || is_at_edge(first.column()),
                };
                let is_diagonal = is_straight && down.abs() == 1 && right.abs() == 1;
                (is_diagonal && cells.first().is_some_and(starts_outside), "needs_diagonal")
            }
            Self::FullLine => {
                (cells.len() == size && is_straight && down.abs() + right.abs() == 1, "needs_full_line")
            }
        };
        let has_two_parts = matches!(self, Self::Arrow | Self::Twins);
        if holds && (has_two_parts || others.is_empty()) { Ok(()) } else { Err(cause) }
    }
}

/// Which value a marking has.
#[derive(Clone)]
pub enum Value {
    None,
    /// In this range, or else what the function gives for the grid's size.
    Usually(fn(usize) -> u32, RangeInclusive<u32>),
    /// The function says whether a marking on a grid of that size may have the value, or the lack of one.
    Checked(fn(&Marking, usize) -> bool),
    /// Its figures are up to this many of the grid's digits.
    Digits(usize),
}

impl Value {
    pub fn usual(&self, size: usize) -> Option<u32> {
        if let Self::Usually(usual, _) = self { Some(usual(size)) } else { None }
    }

    pub fn tidy(&self, marking: &mut Marking, size: usize) {
        marking.value = marking.value.or(self.usual(size));
        if let (Self::Digits(_), Some(value)) = (self, marking.value)
            && figures(value).all(|figure| figure > 0)
        {
            let each = |digit: u32| figures(value).filter(move |&figure| figure == digit);
            marking.value = Some(
                (1..=9)
                    .flat_map(each)
                    .fold(0, |number: u32, figure| number.saturating_mul(10).saturating_add(figure)),
            );
        }
    }

    pub fn allows(&self, marking: &Marking, size: usize) -> bool {
        match (self, marking.value) {
            (Self::None, value) => value.is_none(),
            (Self::Checked(allows), _) => allows(marking, size),
            (Self::Usually(_, range), Some(value)) => range.contains(&value),
            (Self::Digits(most), Some(value)) => {
                figures(value).count() <= *most
                    && figures(value).all(|figure| (1..=size as u32).contains(&figure))
            }
            (_, None) => false,
        }
    }
}

/// Those of a marking whose value is `Value::Digits`, from the lowest.
pub fn listed_digits(marking: &Marking) -> Vec<Digit> {
    let mut digits: Vec<Digit> = marking.value.into_iter().flat_map(figures).filter_map(Digit::new).collect();
    digits.reverse();
    digits
}

/// From the last.
fn figures(number: u32) -> impl Iterator<Item = u32> {
    core::iter::successors(Some(number), |rest| (*rest >= 10).then_some(rest / 10)).map(|rest| rest % 10)
}

/// How many rows down, and columns to the right.
pub type Offset = (i32, i32);

pub fn offset(from: Cell, to: Cell) -> Offset {
    (to.row() as i32 - from.row() as i32, to.column() as i32 - from.column() as i32)
}

/// None if that is off the grid.
pub fn moved(cell: Cell, (down, right): Offset, size: usize) -> Option<Cell> {
    let shifted = |place: usize, by: i32| place.checked_add_signed(by as isize).filter(|&place| place < size);
    Some(Cell::new(shifted(cell.row(), down)?, shifted(cell.column(), right)?))
}

/// Every two cells that share an edge, once.
pub fn neighbour_pairs(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let from =
        move |cell| [(0, 1), (1, 0)].into_iter().filter_map(move |by| Some([cell, moved(cell, by, size)?]));
    Cells::square(size).iter().flat_map(from)
}

fn is_round_a_corner(cells: &[Cell]) -> bool {
    cells.iter().map(|&cell| offset(cells[0], cell)).eq([(0, 0), (0, 1), (1, 0), (1, 1)])
}
