//! What a step marks.

use super::sketch::{Sketch, cells};
use crate::engine::{Blocking, Cells, Role};

fn marks(sketch: &Sketch, rung: &str, changes: &str) -> Vec<(Role, Cells)> {
    let position = sketch.position(changes);
    let step = &sketch.instances(rung, &position)[0];
    let marks = step.marks(&position, &Blocking::of(step, &position));
    marks.iter().filter(|mark| !mark.cells.is_empty()).map(|mark| (mark.role, mark.cells)).collect()
}

#[test]
fn a_wing_marks_its_pivot_apart_from_its_pincers() {
    assert_eq!(
        marks(&Sketch::sudoku(), "xy-wing", "r1c1:12 r1c5:13 r5c1:23"),
        [(Role::False, cells("r5c5")), (Role::Base, cells("r1c5,r5c1")), (Role::Pivot, cells("r1c1"))]
    );
}

#[test]
fn a_placement_marks_its_house_and_the_digits_that_confine_it() {
    assert_eq!(
        marks(&Sketch::calcudoku(3, ""), "hidden-single", "r2c2=1 r3c3=1"),
        [(Role::Area, cells("r1c123")), (Role::Twin, cells("r2c2,r3c3")), (Role::True, cells("r1c1"))]
    );
}

#[test]
fn a_hidden_single_has_no_more_blockers_than_it_needs_and_pencils_in_only_what_they_miss() {
    let sketch = Sketch::sudoku();
    let position = sketch.position("r2c4=1 r3c7=1 r4c2=1 r8c8=1 r1c3:23");
    let step = &sketch.instances("hidden-single", &position)[0];
    let blocking = Blocking::of(step, &position);
    assert_eq!(blocking, Blocking { blockers: cells("r2c4,r3c7,r4c2"), blocked: cells("r23c123,r1c2") });
    assert_eq!(step.pencilled(position.puzzle, &blocking), cells("r1c3"));
}

#[test]
fn a_steps_cage_is_part_of_its_area() {
    let marks = marks(&Sketch::calcudoku(4, "r1c12=5+ r1c34=1-"), "cage-clash", "");
    assert_eq!([marks[0], marks[2]], [(Role::Area, cells("r1c12")), (Role::Base, cells("r1c34"))]);
}
