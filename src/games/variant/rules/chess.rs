//! Cells that are a knight's or a king's move apart differ.

use super::{Form, Rule, Setting};
use crate::engine::Cells;
use crate::games::variant::form::{Offset, moved};

pub const ANTIKNIGHT: Rule = Rule {
    separate: |_, setting| keep_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)], setting),
    describe: |_, guide| guide.state("antiknight"),
    ..Rule::new("antiknight", "antiknight", Form::Whole)
};

pub const ANTIKING: Rule = Rule {
    separate: |_, setting| keep_apart(&[(1, -1), (1, 1)], setting),
    describe: |_, guide| guide.state("antiking"),
    ..Rule::new("antiking", "antiking", Form::Whole)
};

/// Each move counts backwards too.
fn keep_apart(moves: &[Offset], setting: &mut Setting) {
    let size = setting.size();
    for cell in Cells::square(size) {
        setting.keep_apart(cell, moves.iter().filter_map(|&by| moved(cell, by, size)).collect());
    }
}
