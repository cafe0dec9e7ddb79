//! The rule for text that no form takes: if it is mostly digits and blanks, in anything like a
//! puzzle's amount, it is refused. So a form that the reader does not know cannot go missing.

use super::{Fault, ReadError, clues, is_cell};

/// A 6×6 grid, or nearly half a Sudoku.
const SUSPECT_CELLS: usize = 36;
/// Ratings, counts and dates often stand beside a puzzle, so more may pass there.
const SUSPECT_CELLS_BESIDE_PUZZLE: usize = 60;
/// From 1 to 9. A Sudoku has at least 17.
const SUSPECT_DIGITS: usize = 12;
/// A row whose blanks are spaces may show only one digit.
const LEAST_FOR_A_ROW: usize = 5;
/// With their signs. One alone could be anything.
const SUSPECT_CLUES: usize = 2;

/// What programs write for an empty cell, and HTML for any.
const NAMES_FOR_A_CELL: [&str; 6] = ["NA", "NaN", "nan", "null", "None", "td"];

/// The lines since the last puzzle.
#[derive(Default)]
pub struct Leftovers {
    stretch: Stretch,
    /// The index of the line on which the stretch began.
    stretch_start: usize,
    /// How many clues with signs there have been, and the index of the first one's line.
    clues: usize,
    clues_start: usize,
}

impl Leftovers {
    pub fn add(&mut self, line: &str, index: usize) -> Result<(), ReadError> {
        self.add_clues(line, index)?;
        if self.stretch.digits == 0 {
            self.stretch_start = index;
        }
        let has_digit = line.contains(char::is_numeric);
        if has_digit && is_wordless(line) {
            // Anything may stand for a blank here, even a space.
            let unruled = line.trim_matches([' ', '\t', '-', '=']);
            self.stretch.grow(line, unruled.chars().count().max(LEAST_FOR_A_ROW));
        } else {
            // A note beside a row does not make it less of a row.
            let has_row = has_row(line);
            for token in tokens(line).filter(|token| if is_word(token) { !has_row } else { has_digit }) {
                self.stretch.add(token);
                if self.stretch.digits == 0 {
                    self.stretch_start = index;
                }
                self.check_stretch()?;
            }
        }
        self.check_stretch()
    }

    /// Checks the text before, between or after the puzzles of one line.
    pub fn check_beside_puzzle(text: &str) -> Result<(), Fault> {
        let mut stretch = Stretch::default();
        tokens(text).try_for_each(|token| {
            stretch.add(token);
            stretch.check(SUSPECT_CELLS_BESIDE_PUZZLE)
        })
    }

    fn check_stretch(&self) -> Result<(), ReadError> {
        self.stretch.check(SUSPECT_CELLS).map_err(|fault| fault.on_line(self.stretch_start))
    }

    /// A map may be damaged past knowing, but its clues show that there was one.
    fn add_clues(&mut self, line: &str, index: usize) -> Result<(), ReadError> {
        if self.clues == 0 {
            self.clues_start = index;
        }
        self.clues += clues::count_signed(line);
        if self.clues < SUSPECT_CLUES { Ok(()) } else { Err(Fault::NoMap.on_line(self.clues_start)) }
    }
}

/// Text in which cells outweigh words. It ends when the words catch up.
#[derive(Default)]
struct Stretch {
    /// Less one for each letter of a word.
    cells: usize,
    digits: usize,
}

impl Stretch {
    fn add(&mut self, token: &str) {
        let length = token.chars().count();
        if is_word(token) {
            self.cells = self.cells.saturating_sub(length);
            if self.cells == 0 {
                self.digits = 0;
            }
        } else if length <= 9 || token.contains(char::is_numeric) {
            // An empty field is a blank. More than a row of blanks, unbroken, is a rule.
            self.grow(token, length.max(1));
        }
    }

    fn grow(&mut self, text: &str, cells: usize) {
        self.cells += cells;
        self.digits += text.chars().filter(|&symbol| symbol.is_numeric() && symbol != '0').count();
    }

    fn check(&self, suspect_cells: usize) -> Result<(), Fault> {
        if self.cells >= suspect_cells && self.digits >= SUSPECT_DIGITS { Err(Fault::Unread) } else { Ok(()) }
    }
}

/// Whether a line has no letters, or only a label's worth beside a row's worth of other things.
fn is_wordless(line: &str) -> bool {
    match line.matches(is_letter).count() {
        0 => true,
        1..=3 => line.split(is_letter).any(|run| run.len() > 9),
        _ => false,
    }
}

/// Whether a line has nine cells running, unbroken or set apart.
fn has_row(line: &str) -> bool {
    let mut running = 0;
    tokens(line).any(|token| {
        running = if token.len() <= 1 && !is_word(token) { running + 1 } else { 0 };
        running == 9
            || token.len() == 9 && token.chars().all(is_cell) && token.contains(['.', '0', '_', 'x', '-'])
    })
}

/// An empty token stands for an empty field.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ":/\\=\"'<>()[]{}".contains(symbol);
    text.split([',', ';', '\t', '|', '&']).flat_map(move |field| {
        field.split(is_gap).filter(|token| !token.is_empty()).chain(field.trim().is_empty().then_some(""))
    })
}

/// People write these four for blanks.
fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() && !"xXoO".contains(symbol)
}

/// A name, a hash or a move such as `r1c2`, as against cells that have some letters among them.
fn is_word(token: &str) -> bool {
    if NAMES_FOR_A_CELL.contains(&token) {
        return false;
    }
    let letters = || token.chars().filter(|&symbol| is_letter(symbol));
    let Some(first) = letters().next() else { return false };
    if token.len() < 9 || !token.contains(char::is_numeric) {
        return true;
    }
    let is_one_odd_blank = letters().all(|letter| letter == first);
    let is_hash = token.bytes().all(|byte| byte.is_ascii_hexdigit());
    !is_one_odd_blank && (is_hash || letters().count() * 4 > token.len())
}
