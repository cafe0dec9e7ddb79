//! `grade`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::input::{MapGame, Unanswered, doubt_about, ladder_of, read_games};
use crate::effort::Effort;
use crate::engine::{Game, Operation, Path, Puzzle, Solutions};
use crate::notation::{self, Located};

/// Results are printed after this many puzzles, so that a long file shows progress.
const BATCH: usize = 1000;

#[derive(clap::Args)]
pub struct Grade {
    /// Files of puzzles in any known form; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    maps: MapGame,
    /// Go on past the standard ladder, to grades 5, 6 and 7
    #[arg(long)]
    full: bool,
    /// One line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    game: Game,
    puzzle: String,
    solutions: u8,
    solution: Option<String>,
    grade: Option<u8>,
    effort: Option<Effort>,
    rungs: BTreeMap<&'static str, usize>,
    /// Whether the limit on work stopped the grading, after the solution was found.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    past_limit: bool,
    /// A board's title, author and ruleset.
    #[serde(flatten)]
    texts: BTreeMap<&'static str, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    /// What the cages' sums make and should make, if the two differ.
    #[serde(skip)]
    wrong_total: Option<(usize, usize)>,
    #[serde(skip)]
    is_in_minutes: bool,
}

impl Grade {
    pub fn run(&self, out: &mut dyn Write) -> Result<()> {
        let mut unanswered = Unanswered::default();
        for batch in read_games(&self.files, self.maps.game)?.chunks(BATCH) {
            let reports: Vec<_> = batch.par_iter().map(|(_, found)| Report::of(found, self.full)).collect();
            for ((place, _), report) in batch.iter().zip(reports) {
                let Some(report) = unanswered.sift(place, report)? else { continue };
                // Only `--full` promises a grade.
                if report.past_limit && self.full {
                    unanswered.add(place);
                }
                if self.json {
                    writeln!(out, "{}", serde_json::to_string(&report)?)?;
                } else {
                    writeln!(out, "{place}: {}", report.in_words())?;
                }
            }
        }
        unanswered.finish()
    }
}

fn wrong_total(puzzle: &Puzzle) -> Option<(usize, usize)> {
    let sums =
        puzzle.cages.iter().map(|cage| (cage.operation == Operation::Add).then_some(cage.target as usize));
    let total = sums.sum::<Option<usize>>()?;
    let needed = puzzle.cells().len() * (puzzle.size() + 1) / 2;
    (puzzle.uncaged().is_empty() && total != needed).then_some((total, needed))
}

impl Report {
    fn of(found: &Located, is_full: bool) -> Result<Self> {
        let puzzle = &found.puzzle;
        let solutions = Solutions::of(puzzle)?;
        let ladder = ladder_of(puzzle, is_full);
        let path = solutions.unique().map(|_| Path::of(puzzle, ladder)).transpose();
        let past_limit = path.is_err();
        let path = path.unwrap_or_default();
        let texts = found.about.iter().flat_map(|about| about.texts());
        let uses = ladder.rungs.iter().filter_map(|rung| Some((rung.id, path.as_ref()?.uses(rung))));
        Ok(Self {
            game: puzzle.game,
            puzzle: puzzle.text(),
            solutions: solutions.count(),
            solution: solutions.unique().map(|solution| notation::write_grid(solution, puzzle.size())),
            grade: path.as_ref().and_then(Path::grade),
            effort: path.as_ref().and_then(|path| Effort::of(puzzle, path)),
            rungs: uses.filter(|&(_, count)| count > 0).collect(),
            past_limit,
            texts: texts.map(|(key, text)| (key, text.into())).collect(),
            note: doubt_about(found, &solutions)?,
            wrong_total: wrong_total(puzzle),
            is_in_minutes: Effort::is_in_minutes(puzzle),
        })
    }

    fn in_words(&self) -> String {
        let verdict = match (self.solutions, self.grade) {
            (0, _) => self.wrong_total.map_or("no solution".into(), |(total, needed)| {
                format!("no solution, since the sums make {total} and not {needed}")
            }),
            (1, Some(grade)) => format!("one solution, grade {grade}"),
            (1, None) if self.past_limit => "one solution, but its steps are past the limit on work".into(),
            (1, None) => "one solution, past the ladder; --full goes on".into(),
            _ => "more than one solution".into(),
        };
        let mut text = format!("{}, {verdict}", self.game.id());
        let mut add = |name: &str, value: &str| {
            for (index, line) in value.lines().enumerate() {
                text += format!("\n  {:10}{line}", if index == 0 { name } else { "" }).trim_end();
            }
        };
        for key in ["title", "author", "ruleset"] {
            add(key, self.texts.get(key).map_or("", String::as_str));
        }
        add("puzzle", &self.puzzle);
        add("solution", self.solution.as_deref().unwrap_or_default());
        let rungs = self.game.ladder().rungs.iter();
        let used = rungs.filter_map(|rung| Some(format!("{} ×{}", rung.id, self.rungs.get(rung.id)?)));
        add("rungs", &used.collect::<Vec<_>>().join(", "));
        if let Some(effort) = self.effort {
            add(
                "effort",
                &format!("{}{}", effort.number(), if self.is_in_minutes { " minutes" } else { "" }),
            );
        }
        add("note", self.note.as_deref().unwrap_or_default());
        text
    }
}
