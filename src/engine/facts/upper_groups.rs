//! The facts that the upper ladder's rungs declare. Most are values that the rung names itself.

use super::groups::marked;
use super::named::named;
use super::{Fact, FactGroup};
use crate::engine::Role;

pub const CHAIN: FactGroup = &[
    named!("start", Denied),
    named!("start_digit", Denied),
    named!("end", True),
    named!("end_digit", True),
    named!("length"),
];

/// A chain of three links: what is in its middle.
pub const JOINT: FactGroup = &[named!("near_start", True), named!("near_end", Denied)];

pub const EMPTY_RECTANGLE: FactGroup = &[named!("box"), named!("line"), named!("arm"), named!("other_arm")];

pub const W_WING: FactGroup = &[named!("pair"), named!("bridge"), named!("bridge_digit")];

pub const FINS: FactGroup = &[
    marked("fins", Role::Fin, |step, _| Fact::AnyCell(step.evidence.cells_as(Role::Fin))),
    named!("fin_box"),
];

pub const RECTANGLE: FactGroup = &[
    named!("corners"),
    named!("pair"),
    named!("plain", Base),
    named!("loaded", SecondSet),
    named!("any_loaded", SecondSet),
    named!("extra", SecondSet),
    named!("confined"),
    named!("partners", ThirdSet),
    named!("subset", ThirdSet),
];

pub const COLOURS: FactGroup = &[named!("first", FirstSet), named!("second", SecondSet), named!("clash")];

pub const TWO_SETS: FactGroup = &[
    named!("first", FirstSet),
    named!("first_digits", FirstSet),
    named!("second", SecondSet),
    named!("second_digits", SecondSet),
    named!("shared"),
];

pub const THIRD_SET: FactGroup =
    &[named!("third", ThirdSet), named!("third_digits", ThirdSet), named!("other_shared")];

pub const FORCING: FactGroup = &[named!("length"), named!("dead_end")];
