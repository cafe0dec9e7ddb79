//! A minimum is lower than each neighbour that is not one too, and a maximum is higher.

use alloc::vec::Vec;

use super::{Constraint, Form, Rule, alike, describe_cell, keys, label, pair};
use crate::engine::{Cells, Marking, Puzzle};
use crate::shapes::markings::{Clearance, Drawing, Paint, Path, middle, towards};

/// From the middle of a cell, where a chevron begins and ends.
const INNER: i32 = 365;
const OUTER: i32 = 455;
const CLEARANCE: Clearance = Clearance::of(125);

pub const MINIMUM: Rule = Rule {
    constrain: |marking, puzzle| beside(marking, keys!("minimum"), puzzle, |own, other| own < other),
    draw: |marking, puzzle, drawing| draw(marking, INNER, OUTER, puzzle, drawing),
    describe: |marking, guide| describe_cell(marking, "minimum", "in_minimum", guide),
    clearance: CLEARANCE,
    ..Rule::new("minimum", "minimum", Form::Cell)
};

pub const MAXIMUM: Rule = Rule {
    constrain: |marking, puzzle| beside(marking, keys!("maximum"), puzzle, |own, other| own > other),
    draw: |marking, puzzle, drawing| draw(marking, OUTER, INNER, puzzle, drawing),
    describe: |marking, guide| describe_cell(marking, "maximum", "in_maximum", guide),
    clearance: CLEARANCE,
    ..Rule::new("maximum", "maximum", Form::Cell)
};

fn beside(
    marking: &Marking,
    keys: [&'static str; 2],
    puzzle: &Puzzle,
    suit: fn(u32, u32) -> bool,
) -> Vec<Constraint> {
    let with_neighbour = |other| pair([marking.cells[0], other], label(marking, keys), puzzle, suit);
    unmarked_neighbours(marking, puzzle).iter().map(with_neighbour).collect()
}

fn unmarked_neighbours(marking: &Marking, puzzle: &Puzzle) -> Cells {
    (marking.cell_set().neighbours() & puzzle.cells())
        - alike(marking, puzzle).map(Marking::cell_set).collect()
}

/// A chevron faces each neighbour that the rule is about, and points to the lower of the two.
fn draw(marking: &Marking, tip: i32, tails: i32, puzzle: &Puzzle, drawing: &mut Drawing) {
    drawing.fill(Paint::Shade, Path::area(marking.cell_set(), 0));
    for other in unmarked_neighbours(marking, puzzle) {
        let at = |ahead, right| towards(middle(marking.cells[0]), middle(other), ahead, right);
        drawing.stroke(Paint::Ink, 36, Path::through(&[at(tails, -130), at(tip, 0), at(tails, 130)]));
    }
}
