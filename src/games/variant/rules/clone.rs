//! Two areas have the same digits, cell for cell.

use alloc::vec::Vec;

use super::{Form, Rule, alike, keys, label, letter, pair, pieces};
use crate::engine::{Cells, Marking, Puzzle};
use crate::games::variant::form::offset;
use crate::shapes::markings::{Clearance, Drawing, Paint, Path, middle};

/// Far enough that on paper the frame does not run into a wall.
const INSET: i32 = 90;

pub const CLONE: Rule = Rule {
    constrain: |marking, puzzle| {
        let twins = marking.cells.iter().zip(&marking.others).filter(|(one, other)| one != other);
        let label = label(marking, keys!("clone"));
        twins.map(|(&one, &other)| pair([one, other], label, puzzle, |a, b| a == b)).collect()
    },
    draw,
    describe: |marking, guide| {
        guide.state("clone");
        for (&one, &other) in marking.cells.iter().zip(&marking.others) {
            guide.mention_pair("in_clone", [one, other]);
        }
    },
    clearance: Clearance::of(130),
    ..Rule::new("clone", "clone", Form::Twins)
};

/// An area may have several twins, and all of them share one letter. So the first marking draws them all.
fn draw(marking: &Marking, puzzle: &Puzzle, drawing: &mut Drawing) {
    if alike(marking, puzzle).next() != Some(marking) {
        return;
    }
    let mut corners = Vec::new();
    for (index, family) in families(alike(marking, puzzle).flat_map(twin_areas)).into_iter().enumerate() {
        for area in family {
            drawing.fill(Paint::Sand, Path::area(area, INSET));
            drawing.stroke(Paint::Pencil, 30, Path::edge(area, INSET));
            for corner in pieces(area).filter_map(|piece| piece.first()) {
                let letters_there = corners.iter().filter(|&&other| other == corner).count().min(3);
                let (x, y) = middle(corner);
                drawing.write(
                    Paint::Ink,
                    230,
                    (x - 320 + 200 * letters_there as i32, y - 310),
                    &letter(index),
                );
                corners.push(corner);
            }
        }
    }
}

/// Each has the areas that are equal to one another.
fn families(twins: impl Iterator<Item = [Cells; 2]>) -> Vec<Vec<Cells>> {
    let mut families: Vec<Vec<Cells>> = Vec::new();
    for pair in twins {
        let related = families.extract_if(.., |family| pair.iter().any(|area| family.contains(area)));
        let mut family: Vec<Cells> = related.flatten().filter(|area| !pair.contains(area)).collect();
        family.extend(pair);
        families.push(family);
    }
    families
}

/// Unless one area is the other moved along, its shape does not say which cells are twins, so each stands alone.
fn twin_areas(marking: &Marking) -> Vec<[Cells; 2]> {
    let twins = || marking.cells.iter().copied().zip(marking.others.iter().copied());
    if twins().all(|(one, other)| offset(one, other) == offset(marking.cells[0], marking.others[0])) {
        Vec::from([[marking.cell_set(), marking.others.iter().copied().collect()]])
    } else {
        twins().map(|(one, other)| [Cells::of(one), Cells::of(other)]).collect()
    }
}
