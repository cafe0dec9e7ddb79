use super::*;
use crate::engine::tests::{bank, hard_examples, other_kinds, solution_of};
use crate::games::{calcudoku, killer, sudoku};

fn effort_of(puzzle: &Puzzle) -> Effort {
    Effort::of(puzzle, &puzzle.path().unwrap()).unwrap()
}

fn median(puzzles: &[Puzzle]) -> Effort {
    let mut efforts = Vec::from_iter(puzzles.iter().map(effort_of));
    efforts.sort();
    efforts[efforts.len() / 2]
}

#[test]
fn each_standard_level_is_heavier_than_the_first() {
    for game in [sudoku::GAME, calcudoku::GAME, killer::GAME] {
        let medians = Vec::from_iter(bank(game).chunks(250).take(4).map(|level| median(&level[..25])));
        assert!(medians[1..].iter().all(|&later| later > medians[0]), "{game:?}: {medians:?}");
        assert!(medians[3] > medians[1], "{game:?}: {medians:?}");
    }
}

#[test]
fn a_gentle_sudoku_takes_a_few_minutes_and_the_hardest_take_far_longer() {
    let gentle = median(&bank(sudoku::GAME)[..25]).number();
    assert!((3.0..6.0).contains(&gentle), "{gentle}");
    assert!(median(&hard_examples(sudoku::GAME)[..25]).number() > 2.0 * gentle);
}

#[test]
fn giving_away_half_of_the_digits_makes_a_puzzle_lighter() {
    for puzzle in bank(sudoku::GAME).iter().step_by(50) {
        let (mut helped, solution) = (puzzle.clone(), solution_of(puzzle));
        for cell in (puzzle.cells() - puzzle.givens.filled()).iter().step_by(2) {
            helped.givens[cell] = solution[cell];
        }
        assert!(effort_of(&helped) < effort_of(puzzle), "{}", puzzle.text());
    }
}

#[test]
fn a_player_places_only_right_digits_and_is_stuck_only_where_singles_are() {
    let samples = [sudoku::GAME, calcudoku::GAME, killer::GAME].map(|game| bank(game).iter().step_by(40));
    for (puzzle, seed) in samples.into_iter().flatten().chain(other_kinds()).zip(0..) {
        let mut player = Player::new(Position::ignoring_clues(puzzle), 0.5, seed);
        player.solve_by_eye();
        let solution = solution_of(puzzle);
        assert!(player.position.grid().entries().all(|(cell, digit)| solution[cell] == Some(digit)));
        assert_eq!(player.work.is_stuck, !player.position.is_full());
        if !puzzle.has_cages() && puzzle.path().unwrap().grade() == Some(1) {
            assert!(!player.work.is_stuck, "{}", puzzle.text());
        }
    }
}

#[test]
fn there_is_none_where_the_ladder_does_not_finish() {
    let puzzle = &hard_examples(sudoku::GAME)[0];
    assert_eq!(Effort::of(puzzle, &Path::of(puzzle, puzzle.game.standard_ladder()).unwrap()), None);
}

#[test]
fn even_a_full_grid_has_a_positive_effort() {
    assert_eq!(effort_of(&sudoku::GAME.parse("1234341221434321").unwrap()).number(), 0.01);
}

#[test]
fn a_range_includes_both_its_ends() {
    let [low, high] = [4.1, 8.0].map(Effort::from_number);
    let range = EffortRange { min: Some(low), max: Some(high) };
    let held = [4.09, 4.1, 8.0, 8.01].map(|number| range.contains(Effort::from_number(number)));
    assert_eq!(held, [false, true, true, false]);
    assert_eq!(range.to_string(), "from 4.1 to 8");
}
