//! Tells a further puzzle from a later stage of the same game: its solution, or a position in play.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::{About, Document, Located, Progress};
use crate::engine::{Cell, Cells, Digits, Puzzle};

/// No 9×9 without cages has fewer givens, and a grid with only a few could be part of any other.
const FEWEST_GIVENS: usize = 17;
/// What files call a later stage.
const STAGE_NAMES: [&str; 7] = ["solution", "solved", "answer", "state", "current", "progress", "position"];

/// Something in the text that has the form of a puzzle.
pub struct Sighting {
    pub puzzle: Puzzle,
    pub progress: Option<Progress>,
    about: Option<Box<About>>,
    /// Of its line, from 0.
    index: usize,
    /// Its title or field name in small letters, less any number.
    name: String,
    is_grid: bool,
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 1)
}

impl Sighting {
    pub fn bare(puzzle: Puzzle, index: usize) -> Self {
        Self { puzzle, progress: None, about: None, index, name: String::new(), is_grid: false }
    }

    pub fn of_document(Document { puzzle, progress, about }: Document, index: usize) -> Self {
        Self { progress, about: Some(about.into()), ..Self::bare(puzzle, index) }
    }

    /// A run of cells, with the text before it on its line.
    pub fn in_line(puzzle: Puzzle, index: usize, before: &str) -> Self {
        let name = words(before).next_back().unwrap_or_default().to_ascii_lowercase();
        Self { name, is_grid: before.ends_with('['), ..Self::bare(puzzle, index) }
    }

    /// A grid's rows, with the lines just above them.
    pub fn grid(puzzle: Puzzle, index: usize, above: &[&str]) -> Self {
        let title = above.iter().rfind(|line| words(line).next().is_some()).unwrap_or(&"");
        let name = words(title).collect::<String>().to_ascii_lowercase();
        Self { name, is_grid: true, ..Self::bare(puzzle, index) }
    }

    fn states_its_rules(&self) -> bool {
        self.about.is_some() || self.puzzle.rules().is_some()
    }

    /// Only such a one can be a stage of another.
    fn is_only_digits(&self) -> bool {
        !self.puzzle.has_cages() && !self.states_its_rules()
    }

    fn given_count(&self) -> usize {
        self.puzzle.givens.entries().count()
    }

    fn is_full(&self) -> bool {
        self.is_only_digits() && self.given_count() == self.puzzle.cells().len()
    }

    /// Noughts, or noughts and ones, as a saved game marks which cells are given.
    fn is_mask(&self) -> bool {
        self.is_only_digits() && self.puzzle.givens.entries().all(|(_, digit)| digit.value() == 1)
    }

    fn is_named_as_stage(&self) -> bool {
        STAGE_NAMES.iter().any(|stage| self.name.contains(stage))
    }

    fn has_givens_of(&self, start: &Self) -> bool {
        let is_fit_start = if start.puzzle.has_cages() || start.puzzle.rules().is_some() {
            self.is_full()
        } else {
            start.given_count() >= FEWEST_GIVENS || start.puzzle.size() < 9 && self.is_named_as_stage()
        };
        self.is_only_digits()
            && self.puzzle.size() == start.puzzle.size()
            && start.puzzle.givens.entries().all(|(cell, digit)| self.puzzle.givens[cell] == Some(digit))
            && is_fit_start
    }

    fn is_stage_of(&self, start: &Self) -> bool {
        if !self.has_givens_of(start) {
            return false;
        }
        let is_renamed = !self.name.is_empty() && self.name != start.name;
        let is_next_in_series = !self.name.is_empty() && !is_renamed && !self.is_full();
        let shares_line = self.index == start.index;
        let has_moves = self.given_count() > start.given_count();
        is_renamed && self.is_named_as_stage()
            || has_moves && (shares_line || self.is_grid) && !is_next_in_series
    }
}

/// Whether a grid numbers a jigsaw's regions: each digit, or the nought, fills one piece of a row's size.
pub fn is_regions(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    let is_region = |cell: Cell| {
        let alike: Cells =
            puzzle.cells().iter().filter(|&other| puzzle.givens[other] == puzzle.givens[cell]).collect();
        alike.len() == size && alike.connected_to(cell) == alike
    };
    let has_pair = |cell: Cell| {
        cell.column() > 0 && puzzle.givens[cell] == puzzle.givens[Cell::new(cell.row(), cell.column() - 1)]
    };
    // Most grids have too few digits, which is quickly seen.
    puzzle.givens.filled().len() >= size * (size - 1)
        && puzzle.cells().iter().all(is_region)
        && puzzle.cells().iter().any(has_pair)
}

/// Whether a 4×4 or a 6×6 is empty or solved. A Calcudoku's solution has no boxes to check.
pub fn is_small_and_idle(puzzle: &Puzzle) -> bool {
    let has_all = |row| {
        (0..puzzle.size()).filter_map(|column| puzzle.givens[Cell::new(row, column)]).collect::<Digits>()
            == puzzle.digits()
    };
    puzzle.size() < 9 && (puzzle.givens.filled().is_empty() || (0..puzzle.size()).all(has_all))
}

/// The puzzles so far, without their later stages.
#[derive(Default)]
pub struct Starts {
    starts: Vec<Sighting>,
    /// The one that is next, if the solutions follow all the puzzles.
    unanswered: usize,
}

impl Starts {
    pub fn last(&self) -> Option<&Puzzle> {
        self.starts.last().map(|start| &start.puzzle)
    }

    pub fn last_states_its_rules(&self) -> bool {
        self.starts.last().is_some_and(Sighting::states_its_rules)
    }

    /// That of the last puzzle.
    pub fn set_progress(&mut self, progress: Progress) {
        if let Some(last) = self.starts.last_mut() {
            last.progress = Some(progress);
        }
    }

    pub fn add_line(&mut self, mut sightings: Vec<Sighting>) {
        let is_playable = |sighting: &Sighting| !sighting.is_full() && !sighting.is_mask();
        if sightings.iter().any(is_playable) {
            sightings.retain(is_playable);
        }
        sightings.into_iter().for_each(|sighting| self.add(sighting));
    }

    pub fn add(&mut self, next: Sighting) {
        if self.starts.last().is_some_and(|last| next.is_stage_of(last)) {
            if next.is_full() {
                self.unanswered = self.starts.len();
            }
        } else if next.is_full() && self.starts.get(self.unanswered).is_some_and(|due| next.is_stage_of(due))
        {
            self.unanswered += 1;
        } else {
            // It takes more to believe that a stage was written before its start.
            while self.starts.last().is_some_and(|last| {
                (last.index == next.index || last.is_full() || last.is_named_as_stage())
                    && last.is_stage_of(&next)
            }) {
                self.starts.pop();
            }
            self.starts.push(next);
        }
    }

    pub fn into_puzzles(self) -> Vec<Located> {
        self.starts
            .into_iter()
            .map(|start| Located {
                line: start.index + 1,
                puzzle: start.puzzle,
                progress: start.progress,
                about: start.about,
            })
            .collect()
    }
}
