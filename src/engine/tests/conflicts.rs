//! The rules that can be seen to be broken.

use super::sketch::{Sketch, cells};
use crate::engine::{Cells, Digit, Grid};

/// `digits` go in the cells of `place`, in reading order.
fn conflicts(sketch: &Sketch, place: &str, digits: &str) -> Cells {
    let grid: Grid = cells(place).iter().zip(digits.chars().filter_map(Digit::from_char)).collect();
    sketch.puzzle.conflicts(&grid)
}

#[test]
fn a_digit_twice_in_a_house_marks_both_cells() {
    let sketch = Sketch::sudoku();
    for place in ["r1c19", "r19c1", "r1c1,r3c3"] {
        assert_eq!(conflicts(&sketch, place, "55"), cells(place));
        assert_eq!(conflicts(&sketch, place, "56"), Cells::NONE);
    }
    assert_eq!(conflicts(&sketch, "r1c1,r4c4", "55"), Cells::NONE);
}

#[test]
fn a_repeat_in_a_cage_counts_only_where_the_cage_forbids_it() {
    let repeated = "r1c3,r2c4";
    assert_eq!(conflicts(&Sketch::killer(9, "r1c34,r2c4=9"), repeated, "22"), cells(repeated));
    assert_eq!(conflicts(&Sketch::calcudoku(9, "r1c34,r2c4=9+"), repeated, "22"), Cells::NONE);
}

#[test]
fn a_cage_misses_its_target_only_once_it_is_full() {
    let sketch = Sketch::killer(9, "r1c123=6");
    assert_eq!(conflicts(&sketch, "r1c12", "89"), Cells::NONE);
    assert_eq!(conflicts(&sketch, "r1c123", "124"), cells("r1c123"));
    assert_eq!(conflicts(&sketch, "r1c123", "321"), Cells::NONE);
}

#[test]
fn a_cage_is_held_to_its_operation_or_to_any_that_a_hidden_one_may_be() {
    for (clue, right, wrong) in
        [("2-", "35", "12"), ("2/", "36", "25"), ("6x", "23", "24"), ("2?", "12", "14")]
    {
        let sketch = Sketch::calcudoku(6, &format!("r1c12={clue}"));
        assert_eq!(conflicts(&sketch, "r1c12", right), Cells::NONE, "{clue}");
        assert_eq!(conflicts(&sketch, "r1c12", wrong), cells("r1c12"), "{clue}");
    }
}
