//! Cuts a stack of rows into grids. An empty row may be a grid's or a gap, and `1 2 3 4` a row or the
//! columns' numbers, so every way is tried. The stack is read only if just one way fits.

use alloc::string::String;
use alloc::vec::Vec;

use super::fit::{Pass, first_columns, is_likely};
use super::labels;
use super::rows::{Row, SIZES};
use crate::engine::Puzzle;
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

    /// Whether it has only one cell and that is at the table's left, as a puzzle's number would be.
    fn is_number(&self, left: Option<usize>) -> bool {
        left.is_some()
            && self.margin() == left
            && self.whole.as_ref().is_some_and(|row| row.cells.trim().len() == 1)
    }
}

#[derive(Clone, Copy)]
struct Shape {
    size: usize,
    is_labelled: bool,
    /// Whether an empty row stands between each two bands of boxes.
    is_spaced: bool,
}

impl Shape {
    /// A band's rows, with the empty one below them if there is one.
    fn stride(self) -> usize {
        self.band() + usize::from(self.is_spaced)
    }

    fn band(self) -> usize {
        self.size.isqrt()
    }

    fn height(self) -> usize {
        self.size + if self.is_spaced { self.size / self.band() - 1 } else { 0 }
    }
}

/// How the rows so far were cut.
#[derive(Clone)]
struct Cut {
    /// The grid that ends here, if the last row was not passed over.
    grid: Option<Shape>,
    /// The index of the line on which the last grid starts.
    start: usize,
    doubt: Option<ReadError>,
}

pub struct Cuts<'a> {
    stack: &'a [Layer],
    by_row_count: Vec<Option<Cut>>,
}

impl<'a> Cuts<'a> {
    /// `is_numbered` if the file's titles may be bare numbers.
    pub fn of(stack: &'a [Layer], is_numbered: bool) -> Self {
        let is_whole = |cuts: &Self| cuts.reach() == stack.len();
        // A lone 4×4 with an empty second row and a gap above it is common, and is not taken for spaced bands.
        let filled = stack.iter().filter(|layer| !layer.is_empty() && !layer.counts_up());
        let has_room_for_gaps = filled.count() >= SIZES[0];
        let usual =
            Self::search(stack, is_numbered, if has_room_for_gaps { Pass::Spaced } else { Pass::Plain });
        if is_whole(&usual) {
            return usual;
        }
        Some(Self::search(stack, is_numbered, Pass::Sparse)).filter(is_whole).unwrap_or(usual)
    }

    fn search(stack: &'a [Layer], is_numbered: bool, pass: Pass) -> Self {
        let mut cuts = Self { stack, by_row_count: alloc::vec![None; stack.len() + 1] };
        cuts.by_row_count[0] = Some(Cut { grid: None, start: 0, doubt: None });
        let last = stack.iter().rposition(|layer| !layer.is_empty()).unwrap_or(0);
        let left = stack.iter().filter_map(Layer::margin).min();
        for (top, layer) in stack.iter().enumerate() {
            let Some(cut) = cuts.by_row_count[top].clone() else { continue };
            // In a table, the last may be the heading of something else.
            let is_heading = layer.counts_up() && (top < last || layer.margin().is_some());
            if layer.is_empty() || is_heading || is_numbered && layer.is_number(left) {
                cuts.arrive(top + 1, Cut { grid: None, ..cut.clone() });
            }
            for size in SIZES.into_iter().filter(|size| pass != Pass::Sparse || top + size > last) {
                cuts.try_grid(top, &cut, Shape { size, is_labelled: true, is_spaced: false }, pass);
                if pass == Pass::Spaced {
                    cuts.try_grid(top, &cut, Shape { size, is_labelled: true, is_spaced: true }, pass);
                }
            }
        }
        cuts
    }

    /// Tries a grid with labels, and then without, unless its labels leave just room for it.
    fn try_grid(&mut self, top: usize, cut: &Cut, shape: Shape, pass: Pass) {
        let Some(layers) = self.stack.get(top..top + shape.height()) else { return };
        let Some(start) = layers.iter().find(|layer| !layer.is_empty()).map(|layer| layer.index) else {
            return;
        };
        if pass != Pass::Sparse && has_stray_blank(layers, shape) {
            return;
        }
        for shape in [shape, Shape { is_labelled: false, ..shape }] {
            let Some(rows) = rows_of(layers, shape) else { continue };
            if let Some(columns) = first_columns(&rows).filter(|_| is_likely(&rows, pass)) {
                let doubt = (columns.len() > 1).then(|| Fault::AmbiguousEmptyColumn.on_line(start));
                let cut = Cut { grid: Some(shape), start, doubt: cut.doubt.clone().or(doubt) };
                self.arrive(top + layers.len(), cut);
            }
            if rows[0].is_as_wide_as(shape.size) {
                break;
            }
        }
    }

    fn arrive(&mut self, count: usize, cut: Cut) {
        match &mut self.by_row_count[count] {
            Some(other) => _ = other.doubt.get_or_insert(Fault::AmbiguousEmptyRow.on_line(cut.start)),
            none => *none = Some(cut),
        }
    }

    /// How many of the rows can be accounted for.
    pub fn reach(&self) -> usize {
        self.by_row_count.iter().rposition(Option::is_some).unwrap_or(0)
    }

    /// The grids in those rows, each with the rows that it takes.
    pub fn grids(&self) -> Result<Vec<Block>, ReadError> {
        let mut grids = Vec::new();
        let mut end = self.reach();
        while let Some(cut) = self.by_row_count[end].as_ref().filter(|_| end > 0) {
            if let Some(doubt) = &cut.doubt {
                return Err(doubt.clone());
            }
            let top = end - cut.grid.map_or(1, Shape::height);
            let puzzle = cut.grid.and_then(|shape| puzzle_in(&self.stack[top..end], shape));
            grids.extend(puzzle.map(|puzzle| (puzzle, top..end)));
            end = top;
        }
        grids.reverse();
        Ok(grids)
    }
}

/// Blank lines belong between bands, or between all the rows.
fn has_stray_blank(layers: &[Layer], shape: Shape) -> bool {
    !layers[1..].iter().all(|layer| layer.follows_blank)
        && layers.chunks(shape.stride()).any(|band| band[1..].iter().any(|layer| layer.follows_blank))
}

/// The rows, if they have this shape.
fn rows_of(layers: &[Layer], shape: Shape) -> Option<Vec<&Row>> {
    let bands = || layers.chunks(shape.stride());
    let has_gaps = bands().all(|band| band.get(shape.band()).is_none_or(Layer::is_empty));
    let layers = has_gaps.then(|| bands().flat_map(|band| &band[..shape.band()]))?;
    if !shape.is_labelled {
        return layers.map(|layer| layer.whole.as_ref()).collect();
    }
    let labelled: Vec<_> = layers.map(|layer| layer.labelled.as_ref()).collect::<Option<_>>()?;
    let labels: Vec<u8> = labelled.iter().map(|(label, _)| *label).collect();
    labels::are_in_order(&labels).then(|| labelled.iter().map(|(_, row)| row).collect())
}

fn puzzle_in(layers: &[Layer], shape: Shape) -> Option<Puzzle> {
    let rows = rows_of(layers, shape)?;
    let left = first_columns(&rows)?.start;
    let cell = |row: &Row, column| row.cells.chars().nth(column).filter(|&cell| cell != ' ').unwrap_or('.');
    let cells = rows.iter().flat_map(|row| (left..left + shape.size).map(|column| cell(row, column)));
    super::parse(&String::from_iter(cells)).ok()
}
