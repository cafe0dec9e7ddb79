//! Killer's own rungs firing, and nearly firing. `tests/client/` checks their reasons.

use std::collections::BTreeSet;

use super::sketch::{Changes, Sketch, cells};
use super::{assert_sound, bank, solution_of};
use crate::engine::{Digit, Position, Solutions};
use crate::games::killer;

/// Rows 1 and 2 share one cage, and the other rows are a cage each.
const TWO_ROWS: &str = "r1c123=6 r12c4=6 r2c123=8 r3c1234=10 r4c1234=10";
/// Just one cage crosses from the upper two rows to the lower two.
const TWO_BANDS: &str = "r12c1=4 r12c2=6 r12c3=4 r1c4=4 r23c4=5 r34c1=6 r34c2=4 r34c3=6 r4c4=1";

fn does(sketch: &Sketch, rung: &str, changes: &str, done: &str) -> bool {
    let steps = sketch.instances(rung, &sketch.position(changes));
    steps.iter().any(|step| Changes::of(step) == Changes::read(done))
}

#[test]
fn a_cage_repeats_no_digit_even_across_houses() {
    let bent = Sketch::killer(9, "r3c34,r4c4=7");
    bent.fires("cage-digits", "", &["r3c34,r4c4-356789"]);
    assert_eq!(bent.position("r3c3=1").candidates_in(cells("r4c4")).first(), Digit::new(2));
}

#[test]
fn rule_of_45() {
    let sketch = Sketch::killer(4, TWO_ROWS);
    assert!(does(&sketch, "rule-of-45", "", "r1c4=4") && does(&sketch, "rule-of-45", "", "r2c4=2"));
    Sketch::killer(4, "r1c12=3 r12c3=4 r12c4=6 r2c12=7 r3c1234=10 r4c1234=10").misses("rule-of-45", "");
}

#[test]
fn a_placed_digit_leaves_one_cell_sticking_out() {
    let sketch = Sketch::killer(4, "r1c12=3 r12c3=4 r12c4=6 r2c12=7 r3c1234=10 r4c1234=10");
    assert!(does(&sketch, "rule-of-45", "r1c3=3", "r1c4=4"));
}

#[test]
fn wide_rule_of_45() {
    let sketch = Sketch::killer(4, TWO_BANDS);
    assert!(does(&sketch, "wide-rule-of-45", "", "r2c4=2") && does(&sketch, "wide-rule-of-45", "", "r3c4=3"));
    Sketch::killer(4, "r1c1234=10 r2c1234=10 r3c1234=10 r4c1234=10").misses("wide-rule-of-45", "");
}

#[test]
fn innies_and_outies() {
    assert!(does(&Sketch::killer(4, TWO_ROWS), "innies-outies", "", "r12c3-24"));
    let any_digit_fits = "r1c123=9 r12c4=5 r2c123=6 r3c1234=10 r4c1234=10";
    assert!(!does(&Sketch::killer(4, any_digit_fits), "innies-outies", "", "r12c3-24"));
}

#[test]
fn cage_pointing() {
    Sketch::killer(9, "r1c34=3").fires("cage-pointing", "", &["r1c1256789-1", "r1c1256789-2"]);
    Sketch::killer(9, "r1c34=5").misses("cage-pointing", "");
}

#[test]
fn cages_of_eight_and_nine_cells_cost_little_work() {
    let sketch = Sketch::killer(9, "r1c123456789=45 r2c12345678=36 r456c456=45 r789c123=45");
    sketch.fires("cage-digits", "", &["r2c12345678-9"]);
    let position = Position::start(&sketch.puzzle).unwrap();
    assert!(position.budget.spent() < 1000);
}

#[test]
fn sums_that_miss_the_grids_total_leave_no_solution() {
    let mistyped = Sketch::killer(4, &TWO_ROWS.replace("=8", "=9"));
    assert_eq!(Solutions::of(&mistyped.puzzle), Ok(Solutions::None));
}

#[test]
fn a_forcing_argument_may_use_the_total_of_houses() {
    let (expert, mut keys) = (&bank(killer::GAME)[750], BTreeSet::new());
    let (mut position, solution) = (Position::start(expert).unwrap(), solution_of(expert));
    position.climb(expert.game.ladder(), 1);
    for step in expert.game.ladder().rung("forcing-net").unwrap().instances(&position) {
        assert_sound(&step, &solution);
        keys.extend(step.evidence.argument.iter().map(|line| line.key));
    }
    assert!(["total_forces", "total_rules_out", "no_total"].iter().all(|key| keys.contains(key)), "{keys:?}");
}
