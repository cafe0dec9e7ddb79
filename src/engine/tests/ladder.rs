//! The ladder as a whole: sound everywhere, and the same in bulk as step by step.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::test_runner::TestRunner;

use super::boards::correct_play;
use super::{assert_sound, bank, seeded, solution_of};
use crate::engine::{Game, Path, Position};

fn assert_every_instance_is_sound(game: Game) {
    let fired = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(seeded(1500)).run(&correct_play(game), |play| {
        let position = play.board.position(play.puzzle).unwrap();
        for step in game.ladder().iter().flat_map(|rung| rung.instances(&position)) {
            assert_sound(&step, &play.solution);
            fired.borrow_mut().insert(step.rung.id);
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(fired.into_inner(), game.ladder().iter().map(|rung| rung.id).collect::<BTreeSet<_>>());
}

#[test]
fn no_sudoku_step_contradicts_the_solution_on_any_correct_board() {
    assert_every_instance_is_sound(Game::Sudoku);
}

#[test]
fn no_calcudoku_step_contradicts_the_solution_on_any_correct_board() {
    assert_every_instance_is_sound(Game::Calcudoku);
}

#[test]
fn each_step_is_sound_and_from_the_earliest_rung_that_has_one() {
    for puzzle in Game::ALL.iter().flat_map(|&game| bank(game).iter().step_by(5)) {
        let solution = solution_of(puzzle);
        let path = Path::visiting(puzzle, &mut |position, step| {
            assert_sound(step, &solution);
            let mut earlier = puzzle.game.ladder().iter().take_while(|&rung| rung != step.rung);
            assert!(earlier.all(|rung| rung.instances(position).is_empty()));
        });
        assert!(path.unwrap().finished);
    }
}

#[test]
fn climbing_gives_the_ladders_grade_and_stops_short_with_a_tier_less() {
    for puzzle in Game::ALL.into_iter().flat_map(bank) {
        let grade = Path::of(puzzle).unwrap().grade().unwrap();
        for top_tier in 1..=4 {
            let mut position = Position::start(puzzle).unwrap();
            let tier = position.climb(top_tier);
            assert_eq!(
                position.is_full().then_some(tier),
                (grade <= top_tier).then_some(grade),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn the_fillings_kept_along_the_way_are_those_that_the_candidates_allow() {
    for puzzle in bank(Game::Calcudoku).iter().step_by(20) {
        let visited = Path::visiting(puzzle, &mut |position, _| {
            let struck =
                position.empty().iter().map(|cell| (cell, puzzle.digits() - position.candidates(cell)));
            let afresh = Position::new(puzzle, position.grid(), &struck.collect::<Vec<_>>()).unwrap();
            for cage in 0..puzzle.cages.len() {
                assert_eq!(position.fillings(cage), afresh.fillings(cage));
            }
        });
        visited.unwrap();
    }
}
