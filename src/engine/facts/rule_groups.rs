//! The facts that the rungs for further rules declare.

use super::FactGroup;
use super::named::named;

/// A constraint's name, and the sentence that says what it asks.
pub const RULE: FactGroup = &[named!("rule"), named!("statement")];

/// Whole sentences, which account for every strike.
pub const WHY: FactGroup = &[named!("why")];

pub const PLACES_IN_RULE: FactGroup = &[named!("places", Base)];

pub const RIVAL_RULE: FactGroup =
    &[named!("rule_cells"), named!("ways"), named!("rival", Base), named!("rival_statement")];

pub const LEFTOVER_CELLS: FactGroup = &[
    named!("lines"),
    named!("regions"),
    named!("inside", FirstSet),
    named!("outside", SecondSet),
    named!("other"),
    named!("any_digit"),
];
