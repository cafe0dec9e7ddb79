//! Designs that are no puzzle, each with its cause.

use super::blank_with;
use crate::engine::Cell;
use crate::games::variant::notation::parse;
use crate::games::variant::{Design, MOST_MARKED_CELLS};
use crate::notation::Fault;

fn fault(fields: &str) -> Option<Fault> {
    parse(&blank_with(6, fields)).err()
}

#[track_caller]
fn assert_cause(field: &str, expected: &str) {
    let fault = fault(&format!("_{field}"));
    assert!(matches!(fault, Some(Fault::Marking { cause, .. }) if cause == expected), "{field}: {fault:?}");
}

#[test]
fn a_grid_is_of_four_to_nine() {
    for size in [0, 3, 10] {
        assert_eq!(Design::blank(size).puzzle().err(), Some(Fault::RulesSize(size)));
    }
}

#[test]
fn a_region_has_a_cell_for_each_digit() {
    let regions = "_regions:111222111222333344333444555666555666";
    assert_eq!(fault(regions), Some(Fault::RegionSize { cell: Cell::new(2, 0), count: 7, size: 6 }));
}

#[test]
fn a_marking_stays_on_the_grid() {
    assert_eq!(fault("_thermo:15-16-17"), Some(Fault::OffGrid("thermometer")));
    assert_eq!(fault("_arrow:61:61-71"), Some(Fault::OffGrid("arrow")));
}

#[test]
fn a_marking_has_the_cells_of_its_form() {
    let in_place = Fault::Marking { cause: "needs_neighbours", rule: "difference", cell: Cell::new(1, 2) };
    assert_eq!(fault("_white:23-34"), Some(in_place));
    assert_cause("rising:11", "rules_text");
    assert_cause("odd:11-12", "needs_one_cell");
    assert_cause("xv:11-11=5", "needs_neighbours");
    assert_cause("extra:11-12-13-14-15-16-21", "needs_group");
    assert_cause("quadruple:11-12-13-14=1", "needs_corner");
    assert_cause("thermo:11-11", "needs_line");
    assert_cause("thermo:11-12:13", "needs_line");
    assert_cause("arrow:11:11", "needs_arrow");
    assert_cause("arrow:11-12-13-14:11-21", "needs_arrow");
    assert_cause("clone:11-12:33", "needs_twins");
    assert_cause("littlekiller:22-33=5", "needs_diagonal");
    assert_cause("sandwich:11-12-13=5", "needs_full_line");
}

#[test]
fn a_marking_has_a_value_that_its_rule_can_have() {
    let fields = [
        "odd:11=1",
        "cage:11-12=2",
        "cage:11-12=12",
        "white:11-12=0",
        "black:11-12=1",
        "xv:11-12",
        "xv:11-12=7",
        "pencil:11=17",
        "pencil:11=10",
        "quadruple:11-12-21-22=12345",
        "littlekiller:12-21=13",
        "sandwich:11-12-13-14-15-16=1",
        "sandwich:11-12-13-14-15-16=15",
        "sandwich:11-12-13-14-15-16=4000000000",
    ];
    fields.into_iter().for_each(|field| assert_cause(field, "rule_value"));
}

#[test]
fn there_is_a_limit_to_the_marked_cells() {
    let odd_cells = |count| format!("_odd:{}", vec!["11"; count].join(","));
    assert_eq!(fault(&odd_cells(MOST_MARKED_CELLS)), None);
    assert_eq!(fault(&odd_cells(MOST_MARKED_CELLS + 1)), Some(Fault::TooManyMarkings(MOST_MARKED_CELLS)));
}

#[test]
fn damaged_text_is_refused() {
    for fields in ["1", "_fog", "_odd:1", "_cage:11=x", "_regions:111222"] {
        assert_eq!(fault(fields), Some(Fault::RulesText), "{fields}");
    }
}
