//! `steps`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::input::{MapGame, Unanswered, doubt_after_search, ladder_of, read_games};
use crate::engine::{Cell, Digit, Digits, Path, Position, Solutions, Step, TooMuchWork};
use crate::files::nearest;
use crate::language::words::{Span, Words};
use crate::notation::{self, Located};

#[derive(clap::Args)]
pub struct Steps {
    /// A file of puzzles in any known form; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    maps: MapGame,
    /// List every instance of this one rung in the position as given, and solve nothing
    #[arg(long, value_name = "ID")]
    rung: Option<String>,
    /// Candidates to take out first, such as r1c8:8,r2c1:5
    #[arg(long, requires = "rung", value_delimiter = ',', value_name = "LIST", value_parser = candidate)]
    strike: Vec<(Cell, Digit)>,
    /// Go on past the standard ladder, which finishes any puzzle that has one solution
    #[arg(long)]
    full: bool,
    /// Start from the moves and candidates that the file records, and not from the givens
    #[arg(long)]
    resume: bool,
    /// One line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

fn candidate(text: &str) -> Result<(Cell, Digit), &'static str> {
    notation::parse_candidate(text).ok_or("write a candidate like r1c8:8")
}

#[derive(Serialize)]
struct Report {
    puzzle: String,
    steps: Vec<Entry>,
    /// Whether the steps fill the grid. Absent with `--rung`.
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
    /// Whether it was the limit on work that stopped them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    past_limit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct Entry {
    rung: &'static str,
    place: Vec<[usize; 3]>,
    strike: Vec<[usize; 3]>,
    sentence: String,
    /// Its argument, which refers to its lines by number from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<String>,
    #[serde(skip)]
    depths: Vec<usize>,
}

impl Steps {
    pub fn run(&self, out: &mut dyn Write) -> Result<()> {
        let words = Words::english()?;
        let mut unanswered = Unanswered::default();
        for (place, found) in read_games(std::slice::from_ref(&self.file), self.maps.game)? {
            let Some(report) = unanswered.sift(&place, self.report(&found, &words))? else { continue };
            if report.past_limit {
                unanswered.add(&place);
            }
            if self.json {
                writeln!(out, "{}", serde_json::to_string(&report)?)?;
                continue;
            }
            writeln!(out, "{place}: {}", report.puzzle)?;
            if found.progress.is_some() && !self.resume {
                writeln!(
                    out,
                    "These steps start from the givens. With --resume they start from the file's position."
                )?;
            }
            for (index, step) in report.steps.iter().enumerate() {
                writeln!(out, "{:4}. {}: {}", index + 1, step.rung, step.sentence)?;
                for (index, (line, depth)) in step.lines.iter().zip(&step.depths).enumerate() {
                    writeln!(out, "{:9}) {}{line}", index + 1, "  ".repeat(*depth))?;
                }
            }
            match report.finished {
                Some(true) => writeln!(out, "The grid is full.")?,
                Some(false) if report.past_limit => {
                    writeln!(out, "The limit on solving work stops the steps here.")?
                }
                Some(false) if self.full => writeln!(
                    out,
                    "The ladder is stuck here, since this position has no solution or several."
                )?,
                Some(false) => writeln!(out, "The ladder is stuck here. With --full it goes on.")?,
                None => writeln!(out, "Instances: {}.", report.steps.len())?,
            }
            if let Some(note) = &report.note {
                writeln!(out, "Note: {note}.")?;
            }
        }
        unanswered.finish()
    }

    fn report(&self, found: &Located, words: &Words) -> Result<Report> {
        let puzzle = &found.puzzle;
        let mut report = Report {
            puzzle: puzzle.text(),
            steps: Vec::new(),
            finished: None,
            past_limit: false,
            note: doubt_after_search(found)?,
        };
        let ladder = ladder_of(puzzle, self.full || self.rung.is_some());
        let mut record =
            |position: &Position, step: &Step| report.steps.push(Entry::of(step, position, words));
        let Some(id) = &self.rung else {
            let path = Path::onward(self.start(found)?, ladder, &mut record);
            report.finished = Some(path.as_ref().is_ok_and(|path| path.finished));
            report.past_limit = match path {
                Err(TooMuchWork) if report.steps.is_empty() => return Err(TooMuchWork.into()),
                Err(TooMuchWork) => true,
                // With one solution, the whole ladder is stuck only where a rung has used up its own share.
                Ok(path) if self.full && !path.finished => {
                    !matches!(Solutions::from(self.start(found)?), Ok(Solutions::None | Solutions::Several))
                }
                Ok(_) => false,
            };
            return Ok(report);
        };
        let ids = ladder.rungs.iter().map(|rung| rung.id);
        let rung = ladder
            .rung(id)
            .with_context(|| format!("{} has no rung `{id}`{}", puzzle.game.id(), nearest(id, ids)))?;
        let position = self.start(found)?;
        rung.instances(&position).iter().for_each(|step| record(&position, step));
        position.budget.check()?;
        Ok(report)
    }

    fn start<'p>(&self, Located { puzzle, progress, .. }: &'p Located) -> Result<Position<'p>> {
        let (digits, mut struck) = match progress {
            Some(progress) if self.resume => (progress.digits, progress.struck.clone()),
            _ => (puzzle.givens, Vec::new()),
        };
        for &(cell, digit) in &self.strike {
            ensure!(puzzle.cells().contains(cell), "{} is outside the grid", notation::cell_name(cell));
            struck.push((cell, Digits::of(digit)));
        }
        Ok(Position::new(puzzle, &digits, &struck)?)
    }
}

impl Entry {
    fn of(step: &Step, position: &Position, words: &Words) -> Self {
        let triple = |(cell, digit): (Cell, Digit)| [cell.row() + 1, cell.column() + 1, digit.index() + 1];
        let text = |spans: Vec<Span>| spans.into_iter().map(|span| span.text).collect();
        Self {
            rung: step.rung.id,
            place: step.place.into_iter().map(triple).collect(),
            strike: step.struck().map(triple).collect(),
            sentence: text(words.sentence(step, position)),
            lines: step
                .evidence
                .argument
                .iter()
                .map(|line| text(words.line(line, position.puzzle)))
                .collect(),
            depths: step.evidence.argument.iter().map(|line| line.depth).collect(),
        }
    }
}
