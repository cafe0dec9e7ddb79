//! How hard a step is to read off the page.

use super::syllabus::drills_show_the_pattern;
use crate::engine::{Cage, Position, Role, Step};

/// A small grid, few candidates and short lists are best.
pub fn clutter(position: &Position, step: &Step) -> usize {
    let puzzle = position.puzzle;
    let evidence = &step.evidence;
    let candidates: usize = position.empty().iter().map(|cell| position.candidates(cell).len()).sum();
    // A nearly full grid would give the answer away, and teach nothing.
    let too_full = (puzzle.cells().len() / 2).min(24).saturating_sub(position.empty().len());
    let cages = || evidence.cage.into_iter().chain(evidence.rival);
    let fillings: usize = cages().map(|cage| position.fillings(cage).len()).sum();
    let large_numbers = evidence.total.map_or(0, |total| total.whole.max(1).ilog10() as usize);
    // A digit that is the cell's only candidate shows nothing about houses or cages.
    let is_plain_single = step.place.is_some_and(|(cell, _)| position.candidates(cell).len() == 1);
    let is_trivial = is_plain_single && ["hidden-single", "last-in-cage"].contains(&step.rung.id);
    // A loop has no ends to look for, and sets that are tied twice lose more than one digit.
    let is_special_case = drills_show_the_pattern(step.rung) && evidence.sentence.is_some();
    // Among further rules, cages are only for the lessons that cannot do without them.
    let mixes_in_cages = puzzle.rules().is_some() && puzzle.has_cages();
    candidates
        + 200 * usize::from(mixes_in_cages)
        + 20 * puzzle.size()
        + 10 * too_full
        + 4 * fillings
        + 3 * step.strikes.len()
        + 10 * evidence.houses.len()
        + 25 * large_numbers
        + 15 * evidence.argument.len()
        + if step.rung.is_upper() { 10 * evidence.cells().len() } else { 0 }
        + 100 * usize::from(is_trivial)
        + 200 * usize::from(is_special_case)
        + 100 * gaps_in_arms(position, step)
        + 200 * cells_in_two_sets(step)
        + 50 * brackets(position, step)
}

/// A cell has only one tint, so it cannot be seen to be in both.
fn cells_in_two_sets(step: &Step) -> usize {
    let [first, second, third] =
        [Role::FirstSet, Role::SecondSet, Role::ThirdSet].map(|role| step.evidence.cells_as(role));
    ((first & second) | (first & third) | (second & third)).len()
}

/// In adding up some houses, the cages that first have to give up their digits outside them.
fn brackets(position: &Position, step: &Step) -> usize {
    let region = position.geometry().cells_in(step.evidence.region);
    let filled_outside = position.grid().filled() - region;
    let has_brackets =
        |cage: &&Cage| cage.cells.meets(region & position.empty()) && cage.cells.meets(filled_outside);
    position.puzzle.cages.iter().filter(has_brackets).count()
}

/// An empty rectangle looks like a cross, a T or an L when its digit has all five cells of the box's two
/// arms. This is how many of them it lacks.
pub fn gaps_in_arms(position: &Position, step: &Step) -> usize {
    if step.rung.id != "empty-rectangle" {
        return 0;
    }
    let geometry = position.geometry();
    let home = geometry.cells_in(step.evidence.houses & geometry.boxes());
    5_usize.saturating_sub((step.evidence.cells() & home).len())
}
