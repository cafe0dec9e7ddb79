//! What one line means to a grid of any size.

use alloc::string::String;

use crate::notation::{Fault, is_cell, is_date, is_solution_row, without_comment};

pub const SIZES: [usize; 3] = [4, 6, 9];
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub enum LineKind {
    Blank,
    /// Or a comment.
    Rule,
    Row(Row),
    Other,
}

pub struct Row {
    /// One symbol for each cell, with a space for an empty field.
    pub cells: String,
    /// What stands between every two cells, in a table. A table may be wider than its grid.
    pub separator: Option<char>,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.trim().is_empty()
    }

    /// An empty row where dashes are blanks, and otherwise a rule.
    pub fn is_dashes(&self) -> bool {
        !self.is_empty() && self.cells.bytes().all(|cell| matches!(cell, b'-' | b' '))
    }

    /// Whether it could number the columns.
    pub fn counts_up(&self) -> bool {
        let cells = self.cells.trim();
        cells.len() >= SIZES[0] && ["123456789", "0123456789"].iter().any(|all| all.starts_with(cells))
    }

    /// Whether a grid of this size would fill its table.
    pub fn is_as_wide_as(&self, size: usize) -> bool {
        self.width() == size || self.is_framed(size)
    }

    /// With a bar at each end.
    pub fn is_framed(&self, size: usize) -> bool {
        self.separator == Some('|')
            && self.width() == size + 2
            && self.cells.starts_with(' ')
            && self.cells.ends_with(' ')
    }
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║')
}

fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '[' | ']' | ',' | ';' | '"' | '\'' | '/')
}

pub fn classify(whole_line: &str) -> LineKind {
    let line = without_comment(whole_line);
    // A row does not write its blanks in two ways.
    let is_day = line.contains(['/', '0']) && is_date(line.trim_matches(is_padding));
    if is_day || is_solution_row(line) {
        return LineKind::Other;
    } else if let Some(row) = SEPARATORS.into_iter().find_map(|separator| in_table(line, separator)) {
        return LineKind::Row(row);
    }
    let is_stroke = |symbol: char| matches!(symbol, '-' | '=' | '~' | '–' | '—' | '─'..='╿');
    let is_joint = |symbol: char| is_bar(symbol) || matches!(symbol, '+' | '*' | '.' | ':');
    let bare = || line.chars().filter(|&symbol| !is_padding(symbol));
    let cells = || bare().filter(|&symbol| !is_bar(symbol));
    let is_drawn = cells().any(is_stroke) && bare().all(|symbol| is_stroke(symbol) || is_joint(symbol));
    let is_underline = cells().all(|symbol| symbol == '_') && !SIZES.contains(&cells().count());
    if bare().next().is_none() && line.len() == whole_line.len() {
        LineKind::Blank
    } else if is_underline || is_drawn && bare().any(|symbol| symbol != '-') {
        LineKind::Rule
    } else if cells().all(is_cell) {
        LineKind::Row(Row { cells: cells().collect(), separator: None })
    } else {
        LineKind::Other
    }
}

/// The fields of a line that has enough of this separator for a row.
fn fields(line: &str, separator: char) -> Option<impl Iterator<Item = &str>> {
    line.matches(separator).nth(SIZES[0] - 2)?;
    Some(line.split(separator).map(|field| field.trim().trim_matches(['"', '\'']).trim()))
}

fn in_table(line: &str, separator: char) -> Option<Row> {
    let cells = fields(line, separator)?.map(cell_in).collect::<Option<_>>()?;
    Some(Row { cells, separator: Some(separator) })
}

fn cell_in(field: &str) -> Option<char> {
    match field.as_bytes() {
        [] => Some(' '),
        // A data frame writes whole numbers in a column with gaps as `5.0`.
        &[symbol] | &[symbol @ b'0'..=b'9', b'.' | b',', b'0'] => {
            Some(char::from(symbol)).filter(|&symbol| is_cell(symbol))
        }
        _ => None,
    }
}

/// What is wrong with a line that has as many cells as `like`, and a digit, but is no row.
pub fn spoilt(line: &str, like: &Row) -> Option<Fault> {
    let stranger = |(symbol, place)| (!is_cell(symbol)).then_some(Fault::NotACell { symbol, place });
    if let Some(separator) = like.separator {
        let has_digit = fields(line, separator)?.filter_map(cell_in).any(|cell| cell.is_ascii_digit());
        let mut odd = fields(line, separator)?.zip(1..).filter(|(field, _)| cell_in(field).is_none());
        let (field, place) = odd.next().filter(|_| has_digit)?;
        return field.chars().find_map(|symbol| stranger((symbol, place)));
    }
    let symbols = || line.chars().filter(|&symbol| !is_padding(symbol) && !is_bar(symbol));
    let mut faults = symbols().zip(1..).filter_map(stranger);
    faults.next().filter(|_| faults.next().is_none() && symbols().count() == like.width())
}
