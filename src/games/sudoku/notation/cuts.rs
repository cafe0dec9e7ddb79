//! Cuts a stack of rows into grids. An empty row may be a grid's or a gap, and `1 2 3 4` a row or the
//! columns' numbers, so every way is tried. The stack is read only if just one way fits.

use alloc::string::String;
use alloc::vec::Vec;

use super::labels;
use super::rows::{Row, SIZES};
use crate::engine::{Digit, Puzzle};
use crate::notation::{Block, Fault, ReadError};

/// A line of the stack, read in both ways.
pub struct Layer {
    /// Of its line.
    pub index: usize,
    pub whole: Option<Row>,
    pub labelled: Option<(u8, Row)>,
    pub follows_blank: bool,
}

impl Layer {
    /// Whether it could be a gap.
    pub fn is_empty(&self) -> bool {
        self.whole.as_ref().is_some_and(|row| row.is_empty() || row.is_dashes())
    }

    pub fn counts_up(&self) -> bool {
        self.whole.as_ref().is_some_and(Row::counts_up)
    }

    /// The column of its first cell, if it is a table's row.
    fn margin(&self) -> Option<usize> {
        self.whole.as_ref().filter(|row| row.separator.is_some())?.cells.find(|cell| cell != ' ')
    }

    /// Its digit, if it has only one and that is at the table's left, as a puzzle's number would be.
    fn number(&self, left: Option<usize>) -> Option<&str> {
        let cells = self.whole.as_ref()?.cells.trim();
        (cells.len() == 1 && left.is_some() && self.margin() == left).then_some(cells)
    }
}

#[derive(Clone, Copy)]
struct Shape {
    size: usize,
    is_labelled: bool,
}

/// How the rows so far were cut.
#[derive(Clone)]
struct Way {
    /// The grid that ends here, if the last row was not passed over.
    grid: Option<Shape>,
    /// The index of the line on which the last grid starts.
    start: usize,
    doubt: Option<ReadError>,
}

pub struct Cuts<'a> {
    stack: &'a [Layer],
    /// For each number of rows.
    ways: Vec<Option<Way>>,
}

impl<'a> Cuts<'a> {
    pub fn of(stack: &'a [Layer]) -> Self {
        let likely = Self::search(stack, false);
        let is_one_grid = stack.iter().filter(|layer| !layer.is_empty()).count() <= 10;
        let sparse = (likely.reach() < stack.len() && is_one_grid).then(|| Self::search(stack, true));
sparse.filter(|sparse| sparse.reach() == stack.len()).unwrap_or(likely)
    }

    /// A table's digits tell the size of its grids. If `is_sparse`, its width does.
    fn search(stack: &'a [Layer], is_sparse: bool) -> Self {
        let mut cuts = Self { stack, ways: alloc::vec![None; stack.len() + 1] };
        cuts.ways[0] = Some(Way { grid: None, start: 0, doubt: None });
        let first = stack.iter().position(|layer| !layer.is_empty()).unwrap_or(0);
        let last = stack.iter().rposition(|layer| !layer.is_empty()).unwrap_or(0);
        let left = stack.iter().filter_map(Layer::margin).min();
let is_numbered = stack[first].number(left) == Some("1");
        for (top, layer) in stack.iter().enumerate() {
            let Some(way) = cuts.ways[top].clone() else { continue };
            let is_heading = layer.counts_up() || is_numbered && layer.number(left).is_some();
            if layer.is_empty() || is_heading && top < last {
                cuts.arrive(top + 1, Way { grid: None, ..way.clone() });
            }
            for size in SIZES.into_iter().filter(|size| !is_sparse || top + size > last) {
                let Some(layers) = stack.get(top..top + size) else { break };
                let Some(start) = layers.iter().find(|layer| !layer.is_empty()) else { continue };
                for is_labelled in [true, false] {
                    let Some(rows) = rows_of(layers, is_labelled) else { continue };
                    let Some(columns) = first_columns(&rows, is_sparse) else { continue };
                    let doubt = (columns.len() > 1).then(|| Fault::AmbiguousEmptyColumn.on_line(start.index));
                    let (grid, doubt) = (Some(Shape { size, is_labelled }), way.doubt.clone().or(doubt));
                    cuts.arrive(top + size, Way { grid, start: start.index, doubt });
                    if rows[0].is_as_wide_as(size) {
                        break;
                    }
                }
            }
        }
        cuts
    }

    fn arrive(&mut self, count: usize, way: Way) {
        match &mut self.ways[count] {
            Some(other) => _ = other.doubt.get_or_insert(Fault::AmbiguousEmptyRow.on_line(way.start)),
            none => *none = Some(way),
        }
    }

    /// How many of the rows can be accounted for.
    pub fn reach(&self) -> usize {
        self.ways.iter().rposition(Option::is_some).unwrap_or(0)
    }

    /// The grids in those rows, each with the rows that it takes.
    pub fn grids(&self) -> Result<Vec<Block>, ReadError> {
        let (mut grids, mut end) = (Vec::new(), self.reach());
        while let Some(way) = self.ways[end].as_ref().filter(|_| end > 0) {
            if let Some(doubt) = &way.doubt {
                return Err(doubt.clone());
            }
            let top = end - way.grid.map_or(1, |shape| shape.size);
            let puzzle = way.grid.and_then(|shape| puzzle_in(&self.stack[top..end], shape));
            grids.extend(puzzle.map(|puzzle| (puzzle, top..end)));
            end = top;
        }
        grids.reverse();
        Ok(grids)
    }
}

/// The rows, if they are labelled as asked, and blank lines come only between bands or between all.
fn rows_of(layers: &[Layer], is_labelled: bool) -> Option<Vec<&Row>> {
    let is_double_spaced = layers[1..].iter().all(|layer| layer.follows_blank);
    let band = layers.len().isqrt();
    if !is_double_spaced && layers.chunks(band).any(|band| band[1..].iter().any(|layer| layer.follows_blank)) {
        return None;
    } else if !is_labelled {
        return layers.iter().map(|layer| layer.whole.as_ref()).collect();
    }
    let labelled = || layers.iter().filter_map(|layer| layer.labelled.as_ref());
    let labels: Vec<u8> = labelled().map(|(label, _)| *label).collect();
    (labels.len() == layers.len() && labels::are_in_order(&labels))
        .then(|| labelled().map(|(_, row)| row).collect())
}

/// The columns at which these rows could hold a grid, since a table may have empty ones to either side.
fn first_columns(rows: &[&Row], is_sparse: bool) -> Option<core::ops::Range<usize>> {
    let size = rows.len();
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let givens = || rows.iter().flat_map(|row| row.cells.chars()).filter_map(Digit::from_char);
    let (model, highest) = (filled().next()?, givens().map(Digit::value).max().unwrap_or(0) as usize);
    if highest > size {
        return None;
    } else if model.separator.is_none() {
        return rows.iter().all(|row| row.width() == size).then_some(0..1);
    }
    // A separator too many or too few moves a row's digits, unless its blanks are written out.
    let is_written_out = |row: &&Row| row.cells.trim_end().len() == size && !row.cells[..size].contains(' ');
    let is_even = filled().all(|row| row.width() == model.width()) || filled().all(is_written_out);
    let is_of_size = if is_sparse {
        (model.is_as_wide_as(size) || size == 9) && (highest > SIZES[0] || !has_clash(rows))
    } else {
        highest + 2 >= size + usize::from(size < 9) && givens().count() >= size
    };
    let left = filled().filter_map(|row| row.cells.find(|cell| cell != ' ')).min()?;
    let right = filled().map(|row| row.cells.trim_end().len()).max()?;
    let columns = if filled().all(|row| row.is_framed(size)) {
        1..2
    } else {
        right.saturating_sub(size)..left.min(model.width().checked_sub(size)?) + 1
    };
    (is_even && is_of_size && !columns.is_empty()).then_some(columns)
}

/// Whether some column has a digit twice.
fn has_clash(rows: &[&Row]) -> bool {
    let clash = |a: &Row, b: &Row| a.cells.bytes().zip(b.cells.bytes()).any(|(a, b)| a == b && matches!(a, b'1'..=b'9'));
    (1..rows.len()).any(|below| rows[..below].iter().any(|above| clash(above, rows[below])))
}

fn puzzle_in(layers: &[Layer], Shape { size, is_labelled }: Shape) -> Option<Puzzle> {
    let rows = rows_of(layers, is_labelled)?;
    let left = first_columns(&rows, false).or_else(|| first_columns(&rows, true))?.start;
    let cell = |row: &Row, column| row.cells.chars().nth(column).filter(|&cell| cell != ' ').unwrap_or('.');
    let cells = rows.iter().flat_map(|row| (left..left + size).map(|column| cell(row, column)));
    super::parse(&String::from_iter(cells)).ok()
}
