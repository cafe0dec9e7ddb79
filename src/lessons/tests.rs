//! Where the lessons' positions come from.

use super::clutter::gaps_in_arms;
use super::search::search;
use super::{Course, Grids, examples_wanted};
use crate::engine::tests::{assert_sound, bank, puzzles_in, solution_of};
use crate::engine::{Game, Puzzle};
use crate::games::calcudoku::generator::Recipe;
use crate::games::{ExampleSource, calcudoku, killer, sudoku, variant};

fn course_from(game: Game, puzzles: &[Puzzle]) -> Course {
    let mut course = Course::new(game);
    course.consider(&puzzles.iter().collect::<Vec<_>>());
    course
}

fn built_in_course(game: Game, grids: Grids) -> Course {
    Course::from_lists(game, &[&puzzles_in(game.publishing().built_in_examples)], grids)
}

#[test]
fn in_every_lesson_and_drill_the_rung_is_the_next_step_and_agrees_with_the_solution() {
    for game in Game::ALL {
        let course = built_in_course(game, Grids::FullSize);
        for rung in game.ladder().rungs {
            assert_eq!(course.examples(rung).len(), examples_wanted(rung), "{}", rung.id);
            for example in course.examples(rung) {
                let (position, step) = (example.position().unwrap(), example.step());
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

#[test]
fn killers_lessons_are_all_full_size_even_if_a_sites_own_examples_are_small() {
    let built_in = puzzles_in(killer::GAME.publishing().built_in_examples);
    let small = Vec::from_iter(built_in.iter().filter(|puzzle| puzzle.size() < 9).cloned());
    let course = Course::from_lists(killer::GAME, &[&small, &built_in], Grids::FullSize);
    assert!(course.is_complete());
    for example in course.lessons.iter().flatten().chain(course.opening()) {
        assert_eq!(example.puzzle.size(), 9, "{}", example.step().rung.id);
    }
}

#[test]
fn a_course_for_small_killers_is_whole_and_starts_on_small_grids() {
    let course = built_in_course(killer::GAME, Grids::Small);
    assert!(course.is_complete());
    let rungs = killer::GAME.ladder().rungs.iter().filter(|rung| rung.tier == 1);
    for example in rungs.flat_map(|rung| course.examples(rung)).chain(course.opening()) {
        assert_eq!(example.puzzle.size(), 6, "{}", example.step().rung.id);
    }
}

#[test]
fn the_rectangles_have_the_shapes_that_their_lessons_describe() {
    let course = built_in_course(sudoku::GAME, Grids::FullSize);
    let examples = |id| course.examples(sudoku::GAME.ladder().rung(id).unwrap());
    let drills = examples("unique-rectangle")[1..].iter().map(|drill| drill.step().evidence.sentence);
    let later_types = [2, 3, 4, 5, 6].map(|number| format!("type_{number}_sentence"));
    assert!(drills.eq([None].into_iter().chain(later_types.iter().map(|key| Some(key.as_str())))));

    let picture = &examples("empty-rectangle")[0];
    assert_eq!(gaps_in_arms(&picture.position().unwrap(), picture.step()), 0);
}

#[test]
fn the_variants_course_starts_on_a_thermometer_and_drills_each_kind_of_clue() {
    let course = built_in_course(variant::GAME, Grids::FullSize);
    let rule_of = |example: &super::Example| example.puzzle.markings()[0].rule.replace("black", "white");
    let examples = course.examples(variant::GAME.ladder().rung("rule-digits").unwrap());
    assert!(examples.iter().map(rule_of).eq(["thermo", "thermo", "arrow", "arrow", "white", "white"]));
    let opening = course.opening().unwrap();
    assert_eq!((opening.step().rung.id, &*rule_of(opening)), ("rule-digits", "thermo"));
}
