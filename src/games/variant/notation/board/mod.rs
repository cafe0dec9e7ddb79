//! The JSON of an f-puzzles board. A rule's `key`, `form` and `value` say how a board has it, apart from
//! the few habits of the format that are here.

mod find;
mod read;
mod values;
mod write;

pub use find::{check_for_remains, find};
pub use read::read;
pub use write::write;

use crate::engine::{Cell, Geometry, HouseKind, Layout};
use crate::games::variant::form::{Form, Offset, Value};
use crate::games::variant::rules::Rule;

/// In characters. A board with much drawing has a tenth of this.
pub const LONGEST: usize = 500_000;

/// Several rules share this key, which lists them by their ids less `no`.
const NEGATIVE: &str = "negative";
/// Which way a diagonal's clue points.
const DIRECTIONS: [(&str, Offset); 4] = [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

fn negative_entry(rule: &Rule) -> Option<&'static str> {
    rule.id.strip_prefix("no").filter(|_| rule.key == NEGATIVE)
}

/// Whether a board has its digits as a key of the cell itself.
fn is_in_grid(rule: &Rule) -> bool {
    rule.form == Form::Cell && matches!(rule.value, Value::Digits(_))
}

/// The letters that stand for its values.
fn numerals(rule: &Rule) -> &'static [(&'static str, u32)] {
    if rule.key == "xv" { &[("V", 5), ("X", 10)] } else { &[] }
}

/// From 0, in reading order.
fn usual_box(cell: Cell, size: usize) -> usize {
    Geometry { size, layout: &Layout::usual(size) }.house_of(cell, HouseKind::Box).number()
}
