//! The puzzles in the files that a command names.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::engine::Puzzle;
use crate::files::{MAX_PUZZLE_BYTES, Text};
use crate::notation::{self, ReadError};
use crate::words::Strings;

/// Each puzzle with its `FILE:LINE`. `-` is standard input. One bad file fails them all.
pub fn read_puzzles(files: &[PathBuf]) -> Result<Vec<(String, Puzzle)>> {
    let mut puzzles = Vec::new();
    for file in files {
        let Text { name, content } = if file == Path::new("-") {
            Text::read("stdin".into(), std::io::stdin(), MAX_PUZZLE_BYTES)?
        } else {
            Text::open(file, MAX_PUZZLE_BYTES)?
        };
        match notation::read(&content) {
            Ok(found) => puzzles
                .extend(found.into_iter().map(|found| (format!("{name}:{}", found.line), found.puzzle))),
            Err(ReadError { line, fault }) => {
                let line = line.map_or_else(String::new, |line| format!(":{line}"));
                bail!("{name}{line}: {}", Strings::load(None)?.fault(fault));
            }
        }
    }
    Ok(puzzles)
}
