//! Generates puzzles until every rung, however seldom it is needed, has its examples.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::syllabus::size_matters;
use super::{Course, Grids};
use crate::engine::{Game, Puzzle};
use crate::games::{self, ExampleSource};

/// Far from the seeds of any bank's levels.
const FIRST_SEED: u64 = 1 << 62;
/// Common rungs need only one round, and the next few are to find clearer examples. A rung that is
/// still short of them after the last keeps the built-in ones.
const ROUNDS: RangeInclusive<u64> = 10..=30;

/// Where the size matters, they serve both a site with full-size grids and one with only small ones.
pub fn search_for_examples(game: Game) -> Vec<Puzzle> {
    let built_in = games::read(game.publishing().built_in_examples).unwrap_or_default();
    let built_in = Vec::from_iter(built_in.iter().map(|found| &found.puzzle));
    let size_matters = built_in.iter().any(|puzzle| size_matters(puzzle));
    let kinds: &[Grids] = if size_matters { &[Grids::Small, Grids::FullSize] } else { &[Grids::FullSize] };
    let mut puzzles = Vec::new();
    for &grids in kinds {
        let mut sources = (game.publishing().example_sources)();
        sources.retain(|source| !size_matters || Grids::of_size(source.generator.size()) == grids);
        if sources.is_empty() {
            continue;
        }
        let mut course = search(game, &sources, ROUNDS);
        course.fill_gaps(&Vec::from_iter(built_in.iter().copied().filter(|puzzle| grids.suit(puzzle))));
        for example in course.lessons.into_iter().flatten().chain(course.opening) {
            if !puzzles.contains(&example.puzzle) {
                puzzles.push(example.puzzle);
            }
        }
    }
    puzzles
}

pub(super) fn search(game: Game, sources: &[ExampleSource], rounds: RangeInclusive<u64>) -> Course {
    let mut course = Course::new(game);
    for round in 0..*rounds.end() {
        if round >= *rounds.start() && course.is_complete() {
            break;
        }
        for ExampleSource { generator, seeds_per_round } in sources {
            let first = FIRST_SEED + round * seeds_per_round;
            let seeds = (first..first + seeds_per_round).into_par_iter();
            let made: Vec<_> = seeds.filter_map(|seed| generator.try_seed(seed)).collect();
            course.consider(&made.iter().map(|made| &made.puzzle).collect::<Vec<_>>());
        }
    }
    course
}
