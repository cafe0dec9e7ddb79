//! A puzzle that is proved with little work left for its steps.

use crate::games::{self, Proved};

#[test]
fn little_work_costs_a_puzzle_its_grade_but_not_its_proofs() {
    let puzzle = |text: &str| games::read(text).unwrap().remove(0).puzzle;
    let sound = puzzle("variant:.....4.....3...2_thermo:11-12-13");
    assert!(Proved::within(&sound, 1_000_000).unwrap().is_some());
    assert!(Proved::within(&sound, 0).unwrap().is_none());
    assert!(Proved::within(&puzzle("variant:................_thermo:11-12-13"), 0).is_err());
}
