//! The puzzles in the files that a command names.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::game_parser;
use crate::engine::{Game, Ladder, Puzzle, Solutions, TooMuchWork};
use crate::files::{MAX_PUZZLE_BYTES, Text};
use crate::games;
use crate::language::words::Strings;
use crate::notation::{Located, ReadError};

/// The flag of every command that reads puzzle files.
#[derive(clap::Args)]
pub struct MapGame {
    /// The game of any letter map that could be a Calcudoku or a Killer
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    pub game: Option<Game>,
}

/// Each puzzle with its `FILE:LINE`. `-` is standard input. One bad file fails them all.
/// `game` settles a map that could be of two games.
pub fn read_puzzles(files: &[PathBuf], game: Option<Game>) -> Result<Vec<(String, Puzzle)>> {
    Ok(read_games(files, game)?.into_iter().map(|(place, found)| (place, found.puzzle)).collect())
}

/// The same, with any progress that the files record, and what boards say of themselves.
pub fn read_games(files: &[PathBuf], game: Option<Game>) -> Result<Vec<(String, Located)>> {
    let mut puzzles = Vec::new();
    for file in files {
        let Text { name, content } = if file == Path::new("-") {
            Text::read("stdin".into(), std::io::stdin(), MAX_PUZZLE_BYTES)?
        } else {
            Text::open(file, MAX_PUZZLE_BYTES)?
        };
        match games::read_as(&content, game) {
            Ok(found) => {
                puzzles.extend(found.into_iter().map(|found| (format!("{name}:{}", found.line), found)))
            }
            Err(ReadError { line, fault }) => {
                let line = line.map_or_else(String::new, |line| format!(":{line}"));
                bail!("{name}{line}: {}", Strings::english()?.fault(fault));
            }
        }
    }
    Ok(puzzles)
}

/// The note for a board whose solutions suggest that it has a rule only in words.
pub fn doubt_about(found: &Located, solutions: &Solutions) -> Result<Option<String>> {
    let doubt = found.about.as_ref().and_then(|about| about.doubt(solutions));
    doubt.map(|doubt| Ok(Strings::english()?.fault(doubt))).transpose()
}

/// The same, for a command that has not counted them. A puzzle that is past the limit on work gets none.
pub fn doubt_after_search(found: &Located) -> Result<Option<String>> {
    let solutions = found.about.as_ref().and_then(|_| Solutions::of(&found.puzzle).ok());
    solutions.map_or(Ok(None), |solutions| doubt_about(found, &solutions))
}

/// As `--full` chooses.
pub fn ladder_of(puzzle: &Puzzle, is_full: bool) -> &'static Ladder {
    if is_full { puzzle.game.ladder() } else { puzzle.game.standard_ladder() }
}

/// The puzzles that were past the limit on work. They fail a command only once it has done the others.
#[derive(Default)]
pub struct Unanswered(Vec<String>);

impl Unanswered {
    /// Notes a puzzle that was past the limit. Any other error is passed on, with the puzzle's place.
    pub fn sift<T>(&mut self, place: &str, result: Result<T>) -> Result<Option<T>> {
        match result {
            Ok(answer) => Ok(Some(answer)),
            Err(error) if error.is::<TooMuchWork>() => {
                self.add(place);
                Ok(None)
            }
            Err(error) => Err(error.context(place.to_owned())),
        }
    }

    pub fn add(&mut self, place: &str) {
        self.0.push(format!("{place}: {TooMuchWork}"));
    }

    pub fn finish(self) -> Result<()> {
        ensure!(self.0.is_empty(), self.0.join("\n"));
        Ok(())
    }
}
