//! `generate`.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Context, Result};
use clap::value_parser;

use super::{Threads, progress_bar};
use crate::generate::{Crop, Order, Recipe, harvest};
use crate::notation;

#[derive(clap::Args)]
pub struct Generate {
    #[command(subcommand)]
    game: GameOptions,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Subcommand)]
enum GameOptions {
    /// Sudoku, as 81 cells
    Sudoku {
        /// Keep only this grade. Without it, each seed's puzzle is printed, with no clues added back
        #[arg(long, value_name = "1-4", value_parser = value_parser!(u8).range(1..=4))]
        grade: Option<u8>,
        #[command(flatten)]
        batch: Batch,
    },
    /// Calcudoku, as Keen IDs
    Calcudoku {
        /// The side of the grid
        #[arg(long, value_name = "3-9", value_parser = value_parser!(u8).range(3..=9))]
        size: u8,
        /// The tier of the hardest step
        #[arg(long, value_name = "1-4", value_parser = value_parser!(u8).range(1..=4))]
        grade: u8,
        /// The most one-cell cages [default: 3 up to 5×5, and then 2]
        #[arg(long, value_name = "K")]
        max_singles: Option<usize>,
        #[command(flatten)]
        batch: Batch,
    },
}

#[derive(clap::Args)]
struct Batch {
    /// How many distinct puzzles to make
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=10_000_000))]
    count: u32,
    /// The first seed to try
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

impl Generate {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        self.threads.start()?;
        let (order, wanted_grade, batch) = match self.game {
            GameOptions::Sudoku { grade: None, batch } => (Order::AnySudoku, 0, batch),
            GameOptions::Sudoku { grade: Some(grade), batch } => {
                (Order::Sudoku { top_grade: grade }, grade, batch)
            }
            GameOptions::Calcudoku { size, grade, max_singles, batch } => {
                let usual = Recipe::new(size.into(), grade);
                (
                    Order::Calcudoku(Recipe {
                        max_singles: max_singles.unwrap_or(usual.max_singles),
                        ..usual
                    }),
                    grade,
                    batch,
                )
            }
        };
        let count = batch.count as usize;
        let (progress, mut seen, mut lines) = (progress_bar(count)?, HashSet::new(), Vec::new());
        let harvested = harvest(&order, batch.seed, count, &mut |made| {
            let text =
                made.filter(|&(_, grade)| grade == wanted_grade).map(|(puzzle, _)| notation::write(&puzzle));
            let Some(text) = text.filter(|text| seen.insert(text.clone())) else { return Crop::Passed };
            lines.push(text);
            progress.inc(1);
            Crop::Kept { still_wanted: count - lines.len() }
        });
        drop(progress);
        harvested.with_context(|| format!("cannot make {count} such puzzles"))?;
        Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
    }
}
