//! Tests, and helpers that other modules' tests share.

mod boards;
mod calcudoku_rungs;
mod conflicts;
mod facts;
mod geometry;
mod hints;
mod killer_rungs;
mod ladder;
mod limits;
mod pictures;
pub mod sketch;
mod sudoku_rungs;
mod upper_rungs;
mod working;

use std::sync::LazyLock;

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

use super::{Game, Geometry, Grid, Path, Puzzle, Solutions, Step};
use crate::games::{self, calcudoku, killer, sudoku, variant};
use crate::generate::Generator;

/// The same cases on every run, so a failure needs no file to repeat it.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn puzzles_in(text: &str) -> Vec<Puzzle> {
    games::read(text).unwrap().into_iter().map(|found| found.puzzle).collect()
}

fn is_standard(puzzle: &Puzzle) -> bool {
    Path::of(puzzle, puzzle.game.standard_ladder()).unwrap().finished
}

/// The standard levels' dailies, and the examples of the rare standard rungs.
pub fn bank(game: Game) -> &'static [Puzzle] {
    macro_rules! files {
        ($($name:literal),*) => {
            LazyLock::new(|| {
                let puzzles = puzzles_in(concat!($(include_str!(concat!("../../../bank/", $name, ".txt"))),*));
                puzzles.into_iter().filter(is_standard).collect()
            })
        };
    }
    static SUDOKU: LazyLock<Vec<Puzzle>> =
        files!("sudoku/gentle", "sudoku/moderate", "sudoku/tough", "sudoku/fiendish", "examples/sudoku");
    static CALCUDOKU: LazyLock<Vec<Puzzle>> = files!(
        "calcudoku/easy",
        "calcudoku/normal",
        "calcudoku/hard",
        "calcudoku/expert",
        "examples/calcudoku"
    );
    static KILLER: LazyLock<Vec<Puzzle>> =
        files!("killer/easy", "killer/medium", "killer/hard", "killer/expert", "examples/killer");
    static VARIANT: LazyLock<Vec<Puzzle>> = files!(
        "variant/jigsaw",
        "variant/diagonal",
        "variant/windoku",
        "variant/thermo",
        "variant/kropki",
        "variant/arrow",
        "examples/variant"
    );
    match game {
        variant::GAME => &VARIANT,
        killer::GAME => &KILLER,
        sudoku::GAME => &SUDOKU,
        calcudoku::GAME => &CALCUDOKU,
        _ => panic!("{game:?} has no bank here"),
    }
}

/// What the bank lacks: small Sudoku and Killers, and Calcudoku with hidden operations.
pub fn other_kinds() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let mut generators: Vec<Box<dyn Generator>> = Vec::new();
        for (size, grade) in [(4, 1), (6, 2), (6, 4)] {
            let geometry = Geometry::with_boxes(size).unwrap();
            generators.push(Box::new(sudoku::generator::Small { geometry, top_grade: Some(4) }));
            generators.push(Box::new(killer::generator::Recipe::new(geometry, grade)));
            let shown = calcudoku::generator::Recipe::new(size, grade);
            generators.push(Box::new(calcudoku::generator::Recipe { hides_operations: true, ..shown }));
        }
        let seeds = generators.iter().zip(0..).flat_map(|(generator, number)| {
            (20 * number..20 * (number + 1)).filter_map(|seed| generator.try_seed(seed))
        });
        seeds.map(|made| made.puzzle).collect()
    });
    &ALL
}

/// The examples of the upper rungs.
pub fn hard_examples(game: Game) -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Vec<Puzzle>>> = LazyLock::new(|| {
        let examples = Game::ALL.map(|game| puzzles_in(game.publishing().built_in_examples));
        examples.map(|puzzles| puzzles.into_iter().filter(|puzzle| !is_standard(puzzle)).collect()).into()
    });
    ALL.iter().find(|puzzles| puzzles[0].game == game).unwrap()
}

pub fn solution_of(puzzle: &Puzzle) -> Grid {
    *Solutions::of(puzzle).unwrap().unique().unwrap()
}

/// The step does something, and nothing that it does goes against the solution.
pub fn assert_sound(step: &Step, solution: &Grid) {
    assert!(step.place.is_some() || step.struck().next().is_some(), "does nothing: {step:?}");
    assert!(step.place.is_none_or(|(cell, digit)| solution[cell] == Some(digit)), "wrong digit: {step:?}");
    assert!(step.struck().all(|(cell, digit)| solution[cell] != Some(digit)), "wrong strike: {step:?}");
}
