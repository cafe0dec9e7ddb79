//! Extreme puzzles are answered or refused. Work is counted, so these need no clock.

use super::puzzles_in;
use super::sketch::Sketch;
use crate::engine::{Budget, Grid, Position, Solutions, TooMuchWork};
use crate::games::sudoku;
use crate::notation;

fn count(text: &str) -> Result<u8, TooMuchWork> {
    Solutions::of(&puzzles_in(text)[0]).map(|solutions| solutions.count())
}

#[test]
fn the_limits_on_work_are_those_that_the_docs_state() {
    let (plain, variant) = ("3:f_6,a6a6a6", "variant:................_rising");
    for (text, is_past_tier_4, limit) in [
        (plain, false, 60_000_000),
        (variant, false, 4_060_000_000),
        (plain, true, 12_060_000_000),
        (variant, true, 12_060_000_000),
    ] {
        let budget = Budget::for_puzzle(&puzzles_in(text)[0]);
        if is_past_tier_4 {
            budget.allow_for_upper_ladder();
        }
        budget.spend(limit);
        assert_eq!(budget.check(), Ok(()), "{text}");
        budget.spend(1);
        assert_eq!(budget.check(), Err(TooMuchWork), "{text}");
    }
}

#[test]
fn an_empty_sudoku_has_several_solutions_and_no_step() {
    let empty = sudoku::puzzle(Grid::EMPTY);
    assert_eq!(Solutions::of(&empty), Ok(Solutions::Several));
    let path = empty.path().unwrap();
    assert_eq!((path.steps.len(), path.grade()), (0, None));
}

#[test]
fn givens_that_repeat_leave_no_solution() {
    assert_eq!(count(&format!("11{}", ".".repeat(79))), Ok(0));
    // Full, with every row and column in order, but not the boxes.
    let shifted: String = (0..81).map(|index| char::from(b'1' + (index / 9 + index % 9) % 9)).collect();
    assert_eq!(count(&shifted), Ok(0));
    assert_eq!(count("3:_13,a1a2a3a2a3a1a3a2a1"), Ok(0));
}

#[test]
fn three_digits_with_two_cells_between_them_are_found_out_in_a_sparse_sudoku() {
    // Guessing only by cell would fill in most of the grid, again and again, before it got here.
    let sketch = Sketch::sudoku();
    let givens = *sketch.position("r7c123=123 r123c7=123 r8c8=4 r9c9=5").grid();
    assert_eq!(count(&notation::write_grid(&givens, 9)), Ok(0));
}

#[test]
fn a_staircase_with_millions_of_fillings_is_refused() {
    let sketch = Sketch::calcudoku(9, "r1c12,r2c23,r3c34,r4c45=40+ r5c12,r6c23,r7c34,r8c45=40+");
    assert!(Position::start(&sketch.puzzle).is_err());
}

#[test]
fn a_target_that_no_digits_make_leaves_no_solution() {
    for clue in ["43046721*", "43046721+", "11*", "1+"] {
        let sketch = Sketch::calcudoku(9, &format!("r1c12,r2c23,r3c34,r4c45={clue}"));
        assert_eq!(Solutions::of(&sketch.puzzle), Ok(Solutions::None), "{clue}");
    }
    for clue in ["43046721-", "43046721/"] {
        assert_eq!(
            Solutions::of(&Sketch::calcudoku(9, &format!("r1c12={clue}")).puzzle),
            Ok(Solutions::None)
        );
    }
}

/// Three sums of 15 in each row, but for the cages that end the last two rows.
fn search_fifteens(ends: [&str; 2]) -> Result<u8, TooMuchWork> {
    let mut cages = format!("{} {}", ends[0], ends[1]);
    for row in 1..=9 {
        cages += &format!(" r{row}c123=15+ r{row}c456=15+");
        if row < 8 {
            cages += &format!(" r{row}c789=15+");
        }
    }
    Solutions::of(&Sketch::calcudoku(9, &cages).puzzle).map(|solutions| solutions.count())
}

#[test]
fn targets_that_cannot_add_up_to_the_whole_grid_leave_no_solution() {
    assert_eq!(search_fifteens(["r8c789=15+", "r9c789=15+"]), Ok(2));
    assert_eq!(search_fifteens(["r8c789=15+", "r9c789=16+"]), Ok(0));
    // No three digits have both a product of 504 and a sum of 15.
    assert_eq!(search_fifteens(["r8c789=15+", "r9c789=504*"]), Ok(0));
}

#[test]
fn a_search_that_would_not_end_is_refused() {
    // The two mistakes cancel, and show only when the grid is nearly full.
    assert_eq!(search_fifteens(["r8c789=14+", "r9c789=16+"]), Err(TooMuchWork));
}
