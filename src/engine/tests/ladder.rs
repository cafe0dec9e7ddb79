//! The ladder as a whole: sound everywhere, and the same in bulk as step by step.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::test_runner::TestRunner;

use super::boards::{correct_play, correct_play_of};
use super::{assert_sound, bank, hard_examples, other_kinds, seeded, solution_of};
use crate::engine::facts::groups::PLACES;
use crate::engine::rung::rung;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{CageRule, Evidence, Facts, Game, HintLength, Ladder, Path, Position, numbered};
use crate::games::{calcudoku, killer, sudoku};

fn assert_every_instance_is_sound(game: Game) {
    let fired = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(seeded(1500)).run(&correct_play(game), |play| {
        let position = play.board.position(play.puzzle).unwrap();
        for step in game.standard_ladder().rungs.iter().flat_map(|rung| rung.instances(&position)) {
            assert_sound(&step, &play.solution);
            // It panics if the rung declares a fact that its evidence lacks.
            Facts::of(&step, &position);
            fired.borrow_mut().insert(step.rung.id);
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(
        fired.into_inner(),
        game.standard_ladder().rungs.iter().map(|rung| rung.id).collect::<BTreeSet<_>>()
    );
}

#[test]
fn no_sudoku_step_contradicts_the_solution_on_any_correct_board() {
    assert_every_instance_is_sound(sudoku::GAME);
}

#[test]
fn no_calcudoku_step_contradicts_the_solution_on_any_correct_board() {
    assert_every_instance_is_sound(calcudoku::GAME);
}

#[test]
fn no_killer_step_contradicts_the_solution_on_any_correct_board() {
    assert_every_instance_is_sound(killer::GAME);
}

#[test]
fn nor_does_any_in_a_small_grid_or_with_hidden_operations() {
    let outcome = TestRunner::new(seeded(400)).run(&correct_play_of(other_kinds()), |play| {
        let position = play.board.position(play.puzzle).unwrap();
        for step in play.puzzle.game.ladder().rungs.iter().flat_map(|rung| rung.instances(&position)) {
            assert_sound(&step, &play.solution);
            Facts::of(&step, &position);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn nor_does_any_instance_of_an_upper_rung() {
    for game in Game::ALL {
        let outcome = TestRunner::new(seeded(40)).run(&correct_play_of(hard_examples(game)), |play| {
            let position = play.board.position(play.puzzle).unwrap();
            let upper_rungs = game.ladder().rungs.iter().filter(|rung| rung.is_upper());
            for step in upper_rungs.flat_map(|rung| rung.instances(&position)) {
                assert_sound(&step, &play.solution);
                Facts::of(&step, &position);
            }
            Ok(())
        });
        outcome.unwrap();
    }
}

#[test]
fn each_step_is_sound_and_from_the_earliest_rung_that_has_one() {
    for puzzle in Game::ALL.iter().flat_map(|&game| bank(game).iter().chain(hard_examples(game)).step_by(5)) {
        let solution = solution_of(puzzle);
        let path = Path::visiting(puzzle, puzzle.game.ladder(), &mut |position, step| {
            assert_sound(step, &solution);
            let mut earlier =
                puzzle.game.ladder().rungs.iter().take_while(|&rung| rung.index < step.rung.index);
            assert!(earlier.all(|rung| rung.instances(position).is_empty()));
        });
        assert!(path.unwrap().finished);
    }
}

#[test]
fn climbing_gives_the_ladders_grade_and_stops_short_with_a_tier_less() {
    for puzzle in Game::ALL.into_iter().flat_map(|game| bank(game).iter().chain(hard_examples(game))) {
        let ladder = puzzle.game.ladder();
        let grade = puzzle.path().unwrap().grade().unwrap();
        for top_tier in 1..=ladder.top_tier() {
            let mut position = Position::start(puzzle).unwrap();
            let tier = position.climb(ladder, top_tier);
            assert_eq!(
                position.is_full().then_some(tier),
                (grade <= top_tier).then_some(grade),
                "{puzzle:?}"
            );
        }
    }
}

/// A rung that places digits, and reports each twice, as one does that finds it in two houses.
fn peek(position: &Position, report: &mut Report) -> Flow {
    let solution = solution_of(position.puzzle);
    for cell in position.empty().iter().take(1).cycle().take(2) {
        report.place(cell, solution[cell].unwrap(), Evidence::default())?;
    }
    GO_ON
}

#[test]
fn climbing_takes_the_digits_that_a_high_rung_places() {
    static LADDER: Ladder = Ladder::new(
        &numbered::<1>(&[(4, &[rung("peek", &[PLACES], peek)])]),
        &[CageRule::Digits],
        HintLength::OneStep,
    );
    let fiendish = &bank(sudoku::GAME)[750];
    let mut position = Position::start(fiendish).unwrap();
    assert_eq!((position.climb(&LADDER, 3), position.is_full()), (1, false));
    assert_eq!(position.climb(&LADDER, LADDER.top_tier()), 4);
    assert_eq!(*position.grid(), solution_of(fiendish));
}

#[test]
fn the_fillings_kept_along_the_way_are_those_that_the_candidates_allow() {
    for puzzle in bank(calcudoku::GAME).iter().step_by(20) {
        let visited = Path::visiting(puzzle, puzzle.game.ladder(), &mut |position, _| {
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
