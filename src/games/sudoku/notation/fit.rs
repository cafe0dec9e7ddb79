//! Whether some rows hold a grid, and where. Only a table leaves that in doubt, since it may have empty
//! rows and columns around its grids.

use core::ops::Range;

use super::rows::Row;
use crate::engine::Digit;

/// Which grids are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Plain,
    /// Also those with an empty row between their bands.
    Spaced,
    /// The last resort: one grid, with stray blank lines, or too few givens to tell its size by.
    Sparse,
}

/// Whether the digits suit a grid with as many rows as these.
pub fn is_likely(rows: &[&Row], pass: Pass) -> bool {
    let givens = || rows.iter().flat_map(|row| row.cells.chars()).filter_map(Digit::from_char);
    let size = rows.len();
    let highest = givens().map(Digit::value).max().unwrap_or(0) as usize;
    let Some(model) = rows.iter().find(|row| !row.is_empty()).filter(|_| highest <= size) else {
        return false;
    };
    // The next size down, and the fewest givens that leave one solution.
    let (smaller, fewest) = match size {
        4 => (0, 4),
        6 => (4, 8),
        _ => (6, 17),
    };
    if model.separator.is_none() {
        true
    } else if rows[0].counts_up() && has_clash(rows) {
        false
    } else if pass == Pass::Sparse {
        let needs_size = highest > smaller || filled_columns(rows).len() > smaller;
        let signs = [size == 9, model.is_as_wide_as(size), !has_clash(rows)];
        needs_size && signs.into_iter().filter(|&sign| sign).count() >= 2
    } else {
        // A gap and a clash together are the sign of rows from two grids.
        highest > smaller
            && givens().count() >= fewest
            && !(rows.iter().any(|row| row.is_empty()) && has_clash(rows))
    }
}

/// The columns at which the grid could start.
pub fn first_columns(rows: &[&Row]) -> Option<Range<usize>> {
    let size = rows.len();
    let filled = || rows.iter().filter(|row| !row.is_empty());
    let model = filled().next()?;
    if model.separator.is_none() {
        return rows.iter().all(|row| row.width() == size).then_some(0..1);
    }
    // A separator too many or too few moves a row's digits, unless its blanks are written out.
    let is_written_out = |row: &&Row| row.cells.trim_end().len() == size && !row.cells[..size].contains(' ');
    let is_even = filled().all(|row| row.width() == model.width()) || filled().all(is_written_out);
    let Range { start: left, end: right } = filled_columns(rows);
    let columns = if filled().all(|row| row.is_framed(size)) {
        1..2
    } else {
        right.saturating_sub(size)..left.min(model.width().checked_sub(size)?) + 1
    };
    (is_even && !columns.is_empty()).then_some(columns)
}

fn filled_columns(rows: &[&Row]) -> Range<usize> {
    let left = rows.iter().filter_map(|row| row.cells.find(|cell| cell != ' ')).min();
    left.unwrap_or(0)..rows.iter().map(|row| row.cells.trim_end().len()).max().unwrap_or(0)
}

/// Whether some column has a digit twice.
fn has_clash(rows: &[&Row]) -> bool {
    let clash = |a: &Row, b: &Row| {
        a.cells.bytes().zip(b.cells.bytes()).any(|(a, b)| a == b && matches!(a, b'1'..=b'9'))
    };
    (1..rows.len()).any(|below| rows[..below].iter().any(|above| clash(above, rows[below])))
}
