//! Generates puzzles until every rung, however seldom it is needed, has its examples.

use rayon::prelude::*;

use super::{Course, EXAMPLES_PER_RUNG};
use crate::engine::{Game, Puzzle};
use crate::generate::{Order, Recipe};

/// Far from the seeds of any bank's levels.
const FIRST_SEED: u64 = 1 << 62;
const SEEDS_PER_ROUND: u64 = 2000;
/// Common rungs need no more than one round; the others are to find clearer examples.
const FEWEST_ROUNDS: u64 = 10;

pub fn search_for_examples(game: Game) -> Vec<Puzzle> {
    let orders: Vec<Order> = match game {
        Game::Sudoku => vec![Order::Sudoku { top_grade: 4 }],
        // A hidden triple needs a line with seven empty cells.
        Game::Calcudoku => [(4, 1), (4, 2), (5, 3), (5, 4), (6, 4), (7, 4)]
            .map(|(size, grade)| Order::Calcudoku(Recipe { max_cage: 3, ..Recipe::new(size, grade) }))
            .into(),
    };
    let mut course = Course::new(game);
    for round in 0.. {
        if round >= FEWEST_ROUNDS && course.lessons.iter().all(|lesson| lesson.len() == EXAMPLES_PER_RUNG) {
            break;
        }
        let first = FIRST_SEED + round * SEEDS_PER_ROUND;
        for order in &orders {
            let made: Vec<_> = (first..first + SEEDS_PER_ROUND)
                .into_par_iter()
                .filter_map(|seed| order.fill(seed))
                .collect();
            course.consider(&made.iter().map(|(puzzle, _)| puzzle).collect::<Vec<_>>());
        }
    }
    let mut puzzles = Vec::new();
    for example in course.lessons.into_iter().flatten() {
        if !puzzles.contains(&example.puzzle) {
            puzzles.push(example.puzzle);
        }
    }
    puzzles
}
