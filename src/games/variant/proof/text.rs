//! Reads the canonical text.

use alloc::vec::Vec;

use super::board::Cell;

pub struct Written<'a> {
    pub size: usize,
    /// For each cell, or 0.
    pub givens: Vec<usize>,
    /// For each cell, the number of its region, from 0.
    pub regions: Vec<usize>,
    pub marks: Vec<Mark<'a>>,
}

pub struct Mark<'a> {
    pub rule: &'a str,
    pub cells: Vec<Cell>,
    pub others: Vec<Cell>,
    pub value: Option<usize>,
}

pub fn read(text: &str) -> Option<Written<'_>> {
    let mut fields = text.strip_prefix("variant:")?.split('_');
    let givens = fields.next()?;
    let size = (4..=9).find(|size| size * size == givens.len())?;
    let given = |symbol| if symbol == b'.' { Some(0) } else { Some(index(symbol, size)? + 1) };
    let givens: Vec<usize> = givens.bytes().map(given).collect::<Option<_>>()?;
    let mut regions = usual_regions(size)?;
    let mut marks = Vec::new();
    for field in fields {
        match field.split_once(':').unwrap_or((field, "")) {
            ("regions", map) => {
                regions = map.bytes().map(|symbol| index(symbol, size)).collect::<Option<_>>()?
            }
            (rule, list) => {
                for mark in list.split(',') {
                    marks.push(read_mark(rule, mark, size)?);
                }
            }
        }
    }
    (regions.len() == givens.len()).then_some(Written { size, givens, regions, marks })
}

/// As near square as they can be, and wider than high.
fn usual_regions(size: usize) -> Option<Vec<usize>> {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
    let width = size / height;
    Some((0..size * size).map(|cell| cell / size / height * height + cell % size / width).collect())
}

fn read_mark<'a>(rule: &'a str, text: &str, size: usize) -> Option<Mark<'a>> {
    let (places, value) = match text.split_once('=') {
        Some((places, value)) => (places, Some(value.parse::<u32>().ok()? as usize)),
        None => (text, None),
    };
    let (cells, others) = places.split_once(':').unwrap_or((places, ""));
    Some(Mark { rule, cells: read_cells(cells, size)?, others: read_cells(others, size)?, value })
}

fn read_cells(text: &str, size: usize) -> Option<Vec<Cell>> {
    let cell = |name: &str| match *name.as_bytes() {
        [row, column] => Some(index(row, size)? * size + index(column, size)?),
        _ => None,
    };
    text.split_terminator('-').map(cell).collect()
}

/// From 0, of a figure from 1 to `size`.
fn index(symbol: u8, size: usize) -> Option<usize> {
    Some(usize::from(symbol.checked_sub(b'1')?)).filter(|&index| index < size)
}
