//! Puzzle text, in and out. Like the engine, it is `no_std`, so that the page reads what the
//! command line reads. The forms themselves are the games'.

mod about;
pub mod cages;
pub mod clues;
mod documents;
mod fault;
mod givens;
pub mod ids;
mod leftovers;
pub mod letter_map;
mod links;
pub mod lz_string;
mod map_game;
mod map_rows;
mod reader;
pub mod solo;
mod stages;
#[cfg(test)]
mod tests;
mod tidy;
mod tokens;
pub mod walls;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

pub use about::About;
pub use documents::{Document, Finder};
pub use fault::{CageName, Fault, Name, ReadError};
use letter_map::LetterMap;
pub use map_game::Claim;
pub use reader::read;
pub use tidy::{only_field, without_comment};
pub use tokens::is_date;

use crate::engine::{Cell, Cells, Digit, Digits, Game, Grid, Puzzle};

/// A grid's title may have a gap, a rule and a row of column names below it.
const TITLE_REACH: usize = 4;

/// The puzzles in a line from left to right, each with the bytes that it takes.
pub type Finds = Vec<(Range<usize>, Puzzle)>;

/// A puzzle, and the indexes of the lines that it takes.
pub type Block = (Puzzle, Range<usize>);

pub struct Located {
    /// Where the puzzle starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
    pub progress: Option<Progress>,
    /// Only a board has this, even if it has no words.
    pub about: Option<Box<About>>,
}

impl Located {
    /// Whether its form leaves no rule to a title.
    fn states_its_rules(&self) -> bool {
        self.about.is_some() || self.puzzle.rules().is_some()
    }
}

/// Another program's form, in which puzzles can be written.
#[derive(Clone, Copy)]
pub enum Export {
    /// An f-puzzles board.
    Json,
    /// Links, each with such a board in it.
    FPuzzles,
    SudokuPad,
}

/// How far a game had got, where its text says so.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// Givens included.
    pub digits: Grid,
    pub struck: Vec<(Cell, Digits)>,
}

/// Pencil marks, and the index of the line after them. They bring a puzzle unless they are the last one's.
pub struct Notes {
    pub puzzle: Option<Puzzle>,
    pub progress: Progress,
    pub next: usize,
}

/// The forms in which a game's puzzles are written. The reader offers a text to every game's
/// methods, in the order below.
pub trait Notation {
    /// One for each form that is read before the text is tidied.
    fn document_finders(&self) -> &'static [Finder] {
        &[]
    }

    /// Rewrites forms of the whole text as plainer ones. Every line keeps its number.
    fn simplified(&self, text: String) -> String {
        text
    }

    /// Texts that open with their game's name. They are taken out of the line before any other form is sought.
    fn named_texts_in(&self, _line: &str) -> Result<Finds, Fault> {
        Ok(Finds::new())
    }

    /// Fails if a line names a rule. That does no harm beside a puzzle which states its own rules.
    fn check_rules(&self, _line: &str) -> Result<(), Fault> {
        Ok(())
    }

    /// The sites whose links are its puzzles, though only the long ones can be read.
    fn link_hosts(&self) -> &'static [&'static str] {
        &[]
    }

    /// A line less any fields that are known to hold no puzzle, though they look as if they might.
    fn without_other_fields<'a>(&self, line: &'a str) -> &'a str {
        line
    }

    /// IDs, which have a head that tells them from any other text.
    fn ids_in(&self, _line: &str) -> Result<Finds, Fault> {
        Ok(Finds::new())
    }

    /// Fails if text outside the whole IDs has what is left of one.
    fn check_beside_ids(&self, _text: &str) -> Result<(), Fault> {
        Ok(())
    }

    /// Bare runs of cells, in text outside the IDs.
    fn runs_in(&self, _text: &str) -> Result<Finds, Fault> {
        Ok(Finds::new())
    }

    /// The moves that a line records beside its one puzzle.
    fn progress_in(&self, _line: &str, _puzzle: &Puzzle) -> Option<Progress> {
        None
    }

    /// Pencil marks at `lines[start]`, which may be those of the puzzle last read.
    fn notes_at(
        &self,
        _lines: &[&str],
        _start: usize,
        _last: Option<&Puzzle>,
    ) -> Option<Result<Notes, ReadError>> {
        None
    }

    /// The grids, one at least, that follow on from `lines[start]`. Lines before `floor` are already taken.
    fn grids_at(
        &self,
        _lines: &[&str],
        _start: usize,
        _floor: usize,
    ) -> Option<Result<Vec<Block>, ReadError>> {
        None
    }

    /// The game, if it has letter maps, and what a title may call it, in small letters.
    fn map_names(&self) -> Option<(Game, &'static [&'static str])> {
        None
    }

    /// Its reading of a letter map that could be one of its own.
    fn of_map(&self, _map: &LetterMap) -> Option<Claim> {
        None
    }

    /// If the form is one of its own, it writes a puzzle of any game that `is_exported`.
    fn export(&self, _puzzle: &Puzzle, _about: &About, _form: Export) -> Option<String> {
        None
    }
}

/// A digit, or one of the ways to write a blank.
pub fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | 'x' | 'X' | '-')
}

/// Whether a line is a row of a solved Calcudoku, of a size that no Sudoku has.
pub fn is_solution_row(line: &str) -> bool {
    let size = line.bytes().filter(u8::is_ascii_digit).count();
    // With an empty field, it could be a row of a larger grid.
    let separators = line.trim_end().trim_end_matches("],").matches([',', ';', '|']).count();
    matches!(size, 3 | 5 | 7 | 8)
        && line.chars().all(|symbol| symbol.is_ascii_digit() || " \t,;|\"[]".contains(symbol))
        && separators + line.matches('\t').count() < size
        && tokens::has_each(line, size, 1)
}

/// The cells in reading order, with `.` for an empty one.
pub fn write_grid(grid: &Grid, size: usize) -> String {
    Cells::square(size).iter().map(|cell| grid[cell].map_or('.', Digit::to_char)).collect()
}

/// `r2c5` is the second row from the top and the fifth column from the left.
pub fn cell_name(cell: Cell) -> String {
    let figure = |index| Digit::from_index(index).to_char();
    ['r', figure(cell.row()), 'c', figure(cell.column())].iter().collect()
}

/// Reads a candidate such as `r1c8:8`.
pub fn parse_candidate(text: &str) -> Option<(Cell, Digit)> {
    let &[b'r' | b'R', row, b'c' | b'C', column, b':', digit] = text.trim().as_bytes() else { return None };
    let [row, column, digit] = [row, column, digit].map(|byte| Digit::from_char(byte.into()));
    Some((Cell::new(row?.index(), column?.index()), digit?))
}
