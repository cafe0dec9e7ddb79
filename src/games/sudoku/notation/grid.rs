//! A Sudoku as nine rows of nine: typed, ruled, or saved from a spreadsheet.

use alloc::string::String;
use alloc::vec::Vec;

use super::labels;
use crate::engine::Puzzle;
use crate::notation::{Fault, ReadError, is_cell};

/// What a line means to a grid.
pub(super) enum Line {
    Blank,
    Rule,
    /// One symbol for each cell, with a space for an empty spreadsheet field.
    Row(String),
    /// Only separators: an empty row, or a gap between things.
    Separators,
    /// Nine dashes: an empty row where dashes are blanks, and otherwise a rule.
    Dashes,
    Other,
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║')
}

pub(super) fn classify(line: &str) -> Line {
    if let Some(fields) = fields(line) {
        return if fields.trim().is_empty() { Line::Separators } else { Line::Row(fields) };
    }
    let is_stroke = |symbol: char| matches!(symbol, '-' | '=' | '~' | '─'..='╿') && !is_bar(symbol);
    let is_joint = |symbol: char| is_bar(symbol) || matches!(symbol, '+' | '*' | '.' | ':' | '\'');
    let is_padding =
        |symbol: char| symbol.is_whitespace() || matches!(symbol, '[' | ']' | ',' | ';' | '"' | '/');
    let bare: String = line.chars().filter(|&symbol| !is_padding(symbol)).collect();
    let cells: String = bare.chars().filter(|&symbol| !is_bar(symbol)).collect();
    if bare.is_empty() {
        Line::Blank
    } else if bare == "---------" {
        Line::Dashes
    } else if bare.contains(is_stroke) && bare.chars().all(|symbol| is_stroke(symbol) || is_joint(symbol)) {
        Line::Rule
    } else if cells.chars().all(is_cell) {
        if cells.is_empty() { Line::Rule } else { Line::Row(cells) }
    } else {
        Line::Other
    }
}

/// The fields of a line that has enough separators for a row.
fn split_fields(line: &str) -> Option<impl Iterator<Item = &str>> {
    let separator =
        ['\t', ';', ',', '|'].into_iter().find(|&separator| line.matches(separator).nth(7).is_some())?;
    let framed = line.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
    let inner = framed.filter(|inner| inner.matches('|').nth(7).is_some()).unwrap_or(line);
    Some(inner.split(separator).map(|field| field.trim().trim_matches('"').trim()))
}

/// The cells of a line that has a separator between every two.
fn fields(line: &str) -> Option<String> {
    let cell = |field: &str| match field.as_bytes() {
        [] => Some(' '),
        // A data frame writes whole numbers in a column with gaps as `5.0`.
        &[symbol] | &[symbol, b'.', b'0'] => Some(char::from(symbol)).filter(|&symbol| is_cell(symbol)),
        _ => None,
    };
    split_fields(line)?.map(cell).collect()
}

/// A puzzle, and the index of the line after it.
pub(super) type Reading = Result<(Puzzle, usize), ReadError>;

/// Reads the grid whose first row with anything in it is `lines[start]`, if there is one.
/// Lines before `floor` are already used.
pub fn read(lines: &[&str], start: usize, floor: usize) -> Option<Reading> {
    read_below_column_numbers(lines, start).or_else(|| read_from_first_row(lines, start, floor))
}

/// `1 2 3 4 5 6 7 8 9` numbers the columns if exactly nine rows follow it, and is otherwise a row.
fn read_below_column_numbers(lines: &[&str], start: usize) -> Option<Reading> {
    if !matches!(classify(lines[start]), Line::Row(row) if ["123456789", "012345678"].contains(&row.trim())) {
        return None;
    }
    let next_with_cells =
        |from| (from..lines.len()).find(|&at| matches!(classify(lines[at]), Line::Row(_) | Line::Other));
    let first = next_with_cells(start + 1)?;
    if let Some(labelled @ Ok(_)) = read_labelled(lines, first) {
        return Some(labelled);
    }
    let (puzzle, next) = read_plain(lines, first, start + 1)?.ok()?;
    if matches!(classify(lines[next - 1]), Line::Separators) {
        return Some(Err(Fault::AmbiguousEmptyRow.on_line(start)));
    }
    let has_tenth_row =
        next_with_cells(next).is_some_and(|below| matches!(read_plain(lines, below, next), Some(Err(_))));
    (!has_tenth_row).then_some(Ok((puzzle, next)))
}

fn read_from_first_row(lines: &[&str], start: usize, floor: usize) -> Option<Reading> {
    // A first column that happens to count from 1 to 9 is not a set of labels.
    match (read_labelled(lines, start), read_plain(lines, start, floor)) {
        (None, plain) | (Some(Err(_)), plain @ Some(Ok(_))) => plain,
        (labelled, _) => labelled,
    }
}

fn read_labelled(lines: &[&str], start: usize) -> Option<Reading> {
    let rows = labels::stripped(&lines[start..])?;
    let first = rows.iter().position(|row| matches!(classify(row), Line::Row(_)))?;
    match read_plain(&rows, first, 0)? {
        Ok((puzzle, next)) => (next == rows.len()).then_some(Ok((puzzle, start + next))),
        Err(error) => Some(Err(ReadError { line: error.line.map(|line| start + line), ..error })),
    }
}

fn read_plain(lines: &[&str], start: usize, floor: usize) -> Option<Reading> {
    let Line::Row(first) = classify(lines[start]) else { return None };
    if first.len() == 81 && first.contains(|symbol| symbol != '_') {
        let puzzle = super::line::parse(&first.replace(' ', "."));
        return Some(puzzle.map(|puzzle| (puzzle, start + 1)).map_err(|fault| fault.on_line(start)));
    }
    let is_row = first.len() == 9 || first.len() > 9 && fields(lines[start]).is_some();
    is_row.then(|| read_rows(lines, start, floor, &first))
}

fn read_rows(lines: &[&str], start: usize, floor: usize, first: &str) -> Reading {
    let is_empty_row = |line: &Line| match line {
        Line::Separators => true,
        Line::Dashes => first.contains('-'),
        _ => false,
    };
    let (mut rows, mut next, mut is_double_spaced) = (Vec::new(), start, false);
    while rows.len() < 9 && next < lines.len() {
        match classify(lines[next]) {
            Line::Row(row) if row.trim_end().len() <= first.len() && row.len() >= 9 => rows.push(row),
            // This is the next puzzle, on one line.
            Line::Row(row) if row.len() >= 81 => break,
            Line::Row(row) => return Err(Fault::RowLength(row.len()).on_line(next)),
            line if is_empty_row(&line) => rows.push(String::new()),
            Line::Blank if rows.len() == 1 => is_double_spaced = true,
            Line::Blank if !is_double_spaced && !rows.len().is_multiple_of(3) => break,
            Line::Other => match spoilt_row(lines[next]) {
                Some(fault) => return Err(fault.on_line(next)),
                None => break,
            },
            _ => {}
        }
        next += 1;
    }

    let empty_above =
        lines[floor..start].iter().rev().take(9).take_while(|line| is_empty_row(&classify(line))).count();
    let missing = 9 - rows.len();
    if empty_above < missing {
        return Err(Fault::RowCount(rows.len()).on_line(start));
    }
    if empty_above > missing && rows.last().is_some_and(String::is_empty) {
        return Err(Fault::AmbiguousEmptyRow.on_line(start));
    }
    // The gap below a grid must not make up for a first row that could not be read.
    if rows.last().is_some_and(String::is_empty)
        && let Some(above) = lines[floor..start].last().filter(|line| is_like_row(line))
    {
        let fault = spoilt_row(above).unwrap_or(Fault::RowCount(rows.len() - 1));
        return Err(fault.on_line(start - 1));
    }
    rows.splice(0..0, core::iter::repeat_n(String::new(), missing));
    let puzzle = nine_columns(&rows).and_then(|cells| super::line::parse(&cells));
    Ok((puzzle.map_err(|fault| fault.on_line(start))?, next))
}

/// Whether a line has a digit and no word.
fn is_like_row(line: &str) -> bool {
    line.contains(|symbol: char| symbol.is_ascii_digit())
        && line.matches(char::is_alphabetic).nth(1).is_none()
}

/// What is wrong with a line inside a grid that is nearly a row.
fn spoilt_row(line: &str) -> Option<Fault> {
    if let Some(fields) = split_fields(line) {
        let stranger = |field: &str| field.chars().find(|&symbol| !is_cell(symbol));
        return fields
            .zip(1..)
            .find_map(|(field, place)| Some(Fault::NotACell { symbol: stranger(field)?, place }));
    }
    let symbols = || {
        line.chars().filter(|&symbol| !symbol.is_whitespace() && !is_bar(symbol) && !",;\"".contains(symbol))
    };
    let mut strangers = symbols().enumerate().filter(|&(_, symbol)| !is_cell(symbol));
    let (place, symbol) = strangers.next()?;
    (strangers.next().is_none() && symbols().count() > 1)
        .then_some(Fault::NotACell { symbol, place: place + 1 })
}

/// The 81 cells, less the empty columns that a spreadsheet has to one side of the grid.
fn nine_columns(rows: &[String]) -> Result<String, Fault> {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let left = rows.iter().filter_map(|row| row.find(|symbol| symbol != ' ')).min().unwrap_or(0);
    let right = rows.iter().map(|row| row.trim_end().len()).max().unwrap_or(0);
    // The grid has only one possible place if the leftmost and rightmost ones are the same.
    let first_column = right.saturating_sub(9);
    if first_column != left.min(width - 9) {
        return Err(Fault::RowLength(width));
    }
    let cell = |row: &String, column| row.chars().nth(column).filter(|&symbol| symbol != ' ').unwrap_or('.');
    Ok(rows
        .iter()
        .flat_map(|row| (first_column..first_column + 9).map(move |column| cell(row, column)))
        .collect())
}
