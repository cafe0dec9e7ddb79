//! Where the lessons' positions come from.

use super::search::search;
use super::{Course, examples_wanted};
use crate::engine::tests::{assert_sound, bank, puzzles_in, solution_of};
use crate::engine::{Game, Puzzle};
use crate::games::calcudoku::generator::Recipe;
use crate::games::{ExampleSource, calcudoku, sudoku};

fn course_from(game: Game, puzzles: &[Puzzle]) -> Course {
    let mut course = Course::new(game);
    course.consider(&puzzles.iter().collect::<Vec<_>>());
    course
}

#[test]
fn in_every_lesson_and_drill_the_rung_is_the_next_step_and_agrees_with_the_solution() {
    for game in Game::ALL {
        let course = course_from(game, &puzzles_in(game.publishing().built_in_examples));
        for rung in game.ladder().rungs {
            assert_eq!(course.examples(rung).len(), examples_wanted(rung), "{}", rung.id);
            for example in course.examples(rung) {
                let (position, step) = example.replay().unwrap();
                assert_eq!(game.ladder().next_step(&position).unwrap().unwrap().rung.id, rung.id);
                assert_eq!(step.rung.id, rung.id);
                let solution = solution_of(&example.puzzle);
                rung.instances(&position).iter().for_each(|step| assert_sound(step, &solution));
            }
        }
    }
}

#[test]
fn gaps_are_filled_after_a_sites_own_examples() {
    let (own, built_in) = (&bank(sudoku::GAME)[..2], puzzles_in(sudoku::GAME.publishing().built_in_examples));
    let mut course = course_from(sudoku::GAME, own);
    assert!(!course.is_complete());
    course.fill_gaps(&built_in.iter().collect::<Vec<_>>());
    assert!(course.is_complete());
    let singles = course.examples(sudoku::GAME.ladder().rung("hidden-single").unwrap());
    let is_own: Vec<bool> = singles.iter().map(|example| own.contains(&example.puzzle)).collect();
    assert_eq!(is_own, [true, true, false, false, false, false]);
}

#[test]
fn the_search_ends_even_if_some_rung_is_never_needed() {
    let source = ExampleSource { generator: Box::new(Recipe::new(3, 1)), seeds_per_round: 500 };
    let course = search(calcudoku::GAME, &[source], 1..=2);
    let count = |id| course.examples(calcudoku::GAME.ladder().rung(id).unwrap()).len();
    assert_eq!([count("last-in-cage"), count("swordfish")], [6, 0]);
}
