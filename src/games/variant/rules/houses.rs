//! Further cells that may not repeat a digit: diagonals, extra regions and disjoint groups.

use super::{Form, Rule, Setting};
use crate::engine::{Cell, Cells, Marking};

pub const RISING_DIAGONAL: Rule = Rule {
    separate: |_, setting| {
        let size = setting.size();
        setting.forbid_repeats((0..size).map(|row| Cell::new(row, size - 1 - row)).collect(), "rising_name");
    },
    ..Rule::new("rising", "diagonal+", Form::Whole)
};

pub const FALLING_DIAGONAL: Rule = Rule {
    separate: |_, setting| {
        setting.forbid_repeats((0..setting.size()).map(|row| Cell::new(row, row)).collect(), "falling_name");
    },
    ..Rule::new("falling", "diagonal-", Form::Whole)
};

pub const EXTRA_REGION: Rule = Rule {
    separate: |marking, setting| setting.forbid_repeats(marking.cell_set(), "extra_name"),
    ..Rule::new("extra", "extraregion", Form::Group)
};

pub const DISJOINT_GROUPS: Rule =
    Rule { separate: separate_groups, ..Rule::new("disjoint", "disjointgroups", Form::Whole) };

/// A cell's place in a box of any shape goes by reading order.
fn separate_groups(_: &Marking, setting: &mut Setting) {
    for place in 0..setting.size() {
        let geometry = setting.geometry();
        let group: Cells =
            geometry.boxes().iter().filter_map(|house| geometry.cells_of(house).iter().nth(place)).collect();
        setting.forbid_repeats(group, "disjoint_name");
    }
}
