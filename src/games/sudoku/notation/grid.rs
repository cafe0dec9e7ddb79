//! Sudoku of any size, row by row: typed, ruled, or saved from a spreadsheet.

use alloc::vec::Vec;

use super::cuts::{Cuts, Layer};
use super::labels;
use super::rows::{LineKind, Row, SIZES, classify, spoilt};
use crate::notation::{Block, Fault, ReadError, is_solution_row, only_field};

/// A file that numbers its puzzles has a `1` within so many lines of its top.
const FIRST_TITLE_REACH: usize = 6;

/// Reads the grids in the stack of rows whose first with anything in it is `lines[start]`. Lines before
/// `floor` are already taken.
pub fn read(lines: &[&str], start: usize, floor: usize) -> Option<Result<Vec<Block>, ReadError>> {
    let Some(first) = layer(lines, start) else { return spoilt_first_row(lines, start).map(Err) };
    if first.is_empty() {
        return None;
    } else if let Some(row) = first.whole.as_ref().filter(|row| row.width() == 81) {
        let puzzle = super::line::parse(&row.cells.replace(' ', ".")).map_err(|fault| fault.on_line(start));
        return Some(puzzle.map(|puzzle| Vec::from([(puzzle, start..start + 1)])));
    }
    let kind = Kind::of(&first, lines[start])?;
    let stack = kind.stack(lines, start, floor);
    let is_numbered = lines[..=start]
        .iter()
        .take(FIRST_TITLE_REACH)
        .any(|line| line.len() < 99 && only_field(line) == Some("1"));
    let cuts = Cuts::of(&stack, is_numbered);
    let grids = match cuts.grids() {
        Ok(grids) => grids,
        Err(error) => return Some(Err(error)),
    };
    let taken = grids.last().map_or(0, |(_, rows)| rows.end);
    let reach = cuts.reach();
    let rest = &stack[taken..];
    // Rows that are set apart from the grids above them may start something else.
    let is_set_apart = taken > 0 && reach < stack.len() && stack[taken].index > stack[taken - 1].index + 1;
    if taken == 0 && is_heading(rest) {
        return None;
    } else if taken == 0 || reach < stack.len() && !is_set_apart {
        return Some(Err(fault_in(rest, lines)));
    }
    let mut end = 0;
    let in_lines = |(puzzle, rows): Block| {
        check_ends(&stack, &stack[rows.clone()], puzzle.size(), lines, floor)?;
        let heading = stack[core::mem::replace(&mut end, rows.end)..].iter().find(|layer| !layer.is_empty());
        Ok((puzzle, heading.map_or(start, |layer| layer.index)..stack[rows.end - 1].index + 1))
    };
    Some(grids.into_iter().map(in_lines).collect())
}

fn row_in(line: &str) -> Option<Row> {
    if let LineKind::Row(row) = classify(line) { Some(row) } else { None }
}

fn layer(lines: &[&str], index: usize) -> Option<Layer> {
    let line = lines.get(index).filter(|line| !is_solution_row(line))?;
    let labelled = labels::split(line).and_then(|(label, rest)| Some((label, row_in(rest)?)));
    let layer = Layer { index, whole: row_in(line), labelled, follows_blank: false };
    (layer.whole.is_some() || layer.labelled.is_some()).then_some(layer)
}

/// With its label, and without.
fn readings(layer: &Layer) -> impl Iterator<Item = &Row> {
    layer.whole.iter().chain(layer.labelled.iter().map(|(_, row)| row))
}

/// What the rows of one stack have in common.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Table,
    Typed { size: usize },
}

impl Kind {
    fn of(layer: &Layer, line: &str) -> Option<Self> {
        // A title may be a year.
        let is_number = |row: &Row| {
            line.trim().bytes().all(|byte| byte.is_ascii_digit())
                && row.cells.bytes().any(|digit| usize::from(digit - b'0') > row.width())
        };
        readings(layer).find_map(|row| match row.separator {
            Some(_) => (row.width() < 81).then_some(Self::Table),
            None => {
                (SIZES.contains(&row.width()) && !is_number(row)).then_some(Self::Typed { size: row.width() })
            }
        })
    }

    /// The rows of this kind from `start` on, and the empty ones just above.
    fn stack(self, lines: &[&str], start: usize, floor: usize) -> Vec<Layer> {
        let is_gap = |&index: &usize| match classify(lines[index]) {
            LineKind::Row(row) => row.is_empty() || row.is_dashes(),
            line => matches!(line, LineKind::Blank),
        };
        let top = (floor..start).rev().take(18).take_while(is_gap).last().unwrap_or(start);
        let mut stack = Vec::new();
        let mut follows_blank = false;
        for index in top..lines.len() {
            match layer(lines, index) {
                Some(layer) if Self::of(&layer, lines[index]) == Some(self) => {
                    stack.push(Layer { follows_blank: core::mem::take(&mut follows_blank), ..layer });
                }
                Some(layer) if layer.is_empty() => {}
                _ => match classify(lines[index]) {
                    LineKind::Blank => follows_blank = true,
                    LineKind::Rule => {}
                    _ => break,
                },
            }
        }
        let has_dashes = |layer: &Layer| readings(layer).any(|row| row.cells.contains('-'));
        if !stack.iter().any(|layer| !layer.is_empty() && has_dashes(layer)) {
            stack.retain(|layer| !has_dashes(layer));
        }
        stack
    }
}

/// Whether rows that make no grid are few enough to be a title, or the numbers of a map's columns.
fn is_heading(stack: &[Layer]) -> bool {
    let filled = || stack.iter().filter(|layer| !layer.is_empty());
    let mut titles = filled().filter(|layer| !layer.counts_up());
    let is_row = |layer: &Layer| {
        let is_long = |row: &Row| match row.separator {
            Some(_) => row.cells.trim().len() > 1,
            None => row.width() == 9,
        };
        layer.whole.as_ref().is_some_and(is_long)
    };
    filled().count() <= 2 && !titles.next().is_some_and(is_row) && titles.next().is_none()
}

fn spoilt_first_row(lines: &[&str], start: usize) -> Option<ReadError> {
    let is_wordless = lines[start].matches(char::is_alphabetic).nth(1).is_none();
    let below = row_in(lines.get(start + 1).filter(|_| is_wordless)?).filter(|row| row.width() == 9)?;
    Some(spoilt(lines[start], &below).filter(|_| !below.is_dashes())?.on_line(start))
}

/// A gap at one end of a grid must not make up for a row at the other end that could not be read.
fn check_ends(
    stack: &[Layer],
    grid: &[Layer],
    size: usize,
    lines: &[&str],
    floor: usize,
) -> Result<(), ReadError> {
    let above = stack[0].index.checked_sub(1).filter(|&above| above >= floor);
    let below = Some(stack[stack.len() - 1].index + 1).filter(|&below| below < lines.len());
    let Some(model) = grid.iter().find(|layer| !layer.is_empty()).and_then(|layer| layer.whole.as_ref())
    else {
        return Ok(());
    };
    for (end, beyond) in [(&grid[grid.len() - 1], above), (&grid[0], below)] {
        let Some(index) = beyond.filter(|_| end.is_empty()) else { continue };
        let is_near = |row: &Row| row.width() > 2 && row.width().abs_diff(size) == 1;
        let length = |row: Row| Fault::RowLength(row.width(), size);
        if let Some(fault) = row_in(lines[index]).filter(is_near).map(length).or(spoilt(lines[index], model))
        {
            return Err(fault.on_line(index));
        }
    }
    Ok(())
}

/// Why these rows do not start with a grid.
fn fault_in(stack: &[Layer], lines: &[&str]) -> ReadError {
    let stack = &stack[stack.iter().position(|layer| !layer.is_empty()).unwrap_or(0)..];
    let start = stack[0].index;
    let labels: Vec<u8> = stack.iter().take(3).filter_map(|layer| Some(layer.labelled.as_ref()?.0)).collect();
    let is_labelled = labels.len() == 3 && labels::are_in_order(&labels);
    let rows = stack.iter().filter_map(|layer| {
        let row = if is_labelled { readings(layer).last() } else { readings(layer).next() };
        Some((layer.index, row?))
    });
    let rows: Vec<(usize, &Row)> = rows.take(9).collect();
    let alike = |row: &Row| rows.iter().filter(|(_, other)| other.width() == row.width()).count();
    let model = rows.iter().rev().map(|&(_, row)| row).max_by_key(|row| alike(row)).unwrap_or(rows[0].1);
    let size = SIZES.into_iter().find(|&size| model.is_as_wide_as(size));
    let size = size.unwrap_or(if model.width() < 6 {
        4
    } else if model.width() < 8 {
        6
    } else {
        9
    });
    let rows = &rows[..size.min(rows.len())];
    let length = |row: &Row| Fault::RowLength(row.width() - 2 * usize::from(model.is_framed(size)), size);

    if let Some((index, row)) = rows.iter().find(|(_, row)| row.width() != model.width() && !row.is_empty()) {
        return length(row).on_line(*index);
    }
    let is_too_high = |cell: char| cell.to_digit(10).is_some_and(|digit| digit as usize > size);
    if rows.iter().any(|(_, row)| row.cells.contains(is_too_high)) {
        return Fault::SmallGrid(size).on_line(start);
    }
    if rows.len() == size {
        let unbroken = stack[1..size].iter().take_while(|layer| !layer.follows_blank).count() + 1;
        return match unbroken < size {
            true => Fault::RowCount(unbroken, size),
            false if model.is_as_wide_as(size) => Fault::Unread,
            false => length(model),
        }
        .on_line(start);
    }
    let next =
        (rows[rows.len() - 1].0 + 1..lines.len()).find(|&at| !matches!(classify(lines[at]), LineKind::Rule));
    let in_next = next.and_then(|next| {
        let line = labels::split(lines[next]).filter(|_| is_labelled).map_or(lines[next], |(_, rest)| rest);
        let is_odd = |row: &Row| row.width() != size && (2..2 * size).contains(&row.width());
        let odd = row_in(line).filter(is_odd).map(|row| Fault::RowLength(row.width(), size));
        Some(odd.or(spoilt(line, model))?.on_line(next))
    });
    let in_last = || {
        let above = start.checked_sub(1).filter(|_| rows.len() + 1 == size && model.separator.is_some())?;
        Some(spoilt(lines[above], model)?.on_line(above))
    };
    in_next.or_else(in_last).unwrap_or(Fault::RowCount(rows.len(), size).on_line(start))
}
