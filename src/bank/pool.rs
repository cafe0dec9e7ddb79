//! One file of the bank: a puzzle on each line, numbered from 1 in the order of the lines.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::{FORMAT, examples_file};
use crate::engine::{Game, Puzzle};
use crate::files::{MAX_PUZZLE_BYTES, Text, shown, write_atomically};
use crate::language::words::Strings;

const HEADER: &str = "# gridpress bank, format ";

pub struct Pool {
    path: PathBuf,
    /// The file as it will be saved, comments included.
    content: String,
    line_count: usize,
    is_changed: bool,
    /// How many of the entries were in the bank when it was loaded.
    saved_count: usize,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub line: usize,
    /// The canonical text.
    pub text: String,
    pub puzzle: Puzzle,
}

impl Pool {
    pub(super) fn load(path: PathBuf, game: Game) -> Result<Self> {
        let content =
            if path.exists() { Text::open(&path, MAX_PUZZLE_BYTES)?.content } else { String::new() };
        Self::parse(path, &content, game)
    }

    pub(super) fn built_in_examples(game: Game) -> Result<Self> {
        let name = format!("bank/{} (built in)", examples_file(game));
        Self::parse(name.into(), game.publishing().built_in_examples, game)
    }

    fn parse(path: PathBuf, content: &str, game: Game) -> Result<Self> {
        let mut pool = Self {
            path,
            content: String::new(),
            line_count: 0,
            is_changed: false,
            saved_count: 0,
            entries: Vec::new(),
        };
        for line in content.trim_end().lines() {
            pool.add_line(line);
            let text = line.trim();
            let place = || format!("{}:{}", shown(&pool.path), pool.line_count);
            let format = text.strip_prefix(HEADER).and_then(|format| format.parse::<u32>().ok());
            if let Some(format) = format {
                ensure!(format == FORMAT, "{}: format {format} needs a newer gridpress", place());
            }
            let text = text.split('#').next().unwrap_or_default().trim_end();
            if text.is_empty() {
                continue;
            }
            let puzzle = match game.parse(text) {
                Ok(puzzle) => puzzle,
                Err(_) if Game::ALL.iter().any(|other| other.parse(text).is_ok()) => {
                    bail!("{}: this is not a {} puzzle", place(), game.id())
                }
                Err(fault) => bail!("{}: {}", place(), Strings::english()?.fault(fault)),
            };
            pool.entries.push(Entry { line: pool.line_count, text: puzzle.text(), puzzle });
        }
        pool.saved_count = pool.entries.len();
        Ok(pool)
    }

    pub fn name(&self) -> String {
        shown(&self.path)
    }

    /// `FILE:LINE`.
    pub fn place(&self, entry: &Entry) -> String {
        format!("{}:{}", self.name(), entry.line)
    }

    /// `FILE:LINE` of where the next puzzle would be.
    pub(super) fn end(&self) -> String {
        format!("{}:{}", self.name(), self.entries.last().map_or(self.line_count, |last| last.line) + 1)
    }

    pub(super) fn saved(&self) -> &[Entry] {
        &self.entries[..self.saved_count]
    }

    pub(super) fn truncate(&mut self, count: usize) {
        let Some(first_dropped) = self.entries.get(count) else { return };
        self.line_count = first_dropped.line - 1;
        self.content = self.content.split_inclusive('\n').take(self.line_count).collect();
        self.entries.truncate(count);
        (self.saved_count, self.is_changed) = (count, true);
    }

    pub(super) fn push(&mut self, puzzle: Puzzle) {
        if self.line_count == 0 {
            self.add_line(&format!("{HEADER}{FORMAT}"));
        }
        let text = puzzle.text();
        self.add_line(&text);
        self.entries.push(Entry { line: self.line_count, text, puzzle });
        self.is_changed = true;
    }

    /// Only examples may be replaced: a level's puzzles keep their numbers for ever.
    pub(super) fn replace(&mut self, puzzles: Vec<Puzzle>) {
        (self.content, self.line_count, self.saved_count, self.entries) = Default::default();
        puzzles.into_iter().for_each(|puzzle| self.push(puzzle));
    }

    pub(super) fn save(&self) -> Result<()> {
        if self.is_changed { write_atomically(&self.path, self.content.as_bytes()) } else { Ok(()) }
    }

    fn add_line(&mut self, line: &str) {
        self.content.extend([line, "\n"]);
        self.line_count += 1;
    }
}
