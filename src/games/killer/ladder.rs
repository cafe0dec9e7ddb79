//! The upper rungs are Sudoku's, less those on uniqueness: a cage's sum can tell two digits apart.

use crate::engine::facts::FactGroup;
use crate::engine::facts::groups::{CAGE, CLASH, COVER, HOUSES, KEPT, OVERHANG, PLACES, STRIKES, WING};
use crate::engine::facts::upper_groups::{
    CHAIN, COLOURS, EMPTY_RECTANGLE, FINS, FORCING, JOINT, THIRD_SET, TWO_SETS, W_WING,
};
use crate::engine::rungs::overhangs::{each_house, each_wide_region, few_cells, one_cell};
use crate::engine::rungs::{cage_lines, cage_singles, clash, fish, intersections, singles, subsets, wings};
use crate::engine::upper::chains::{patterns, search};
use crate::engine::upper::{almost_locked, colouring, finned_fish, forcing};
use crate::engine::{CageRule, HintLength, Ladder, Rung, joined, numbered, rung};

pub static STANDARD_LADDER: Ladder =
    Ladder::new(&numbered(STANDARD), &[CageRule::Placement], HintLength::ToTheNextDigit);

pub static WHOLE_LADDER: Ladder =
    Ladder { rungs: &joined::<{ STANDARD.len() + UPPER.len() }>(&STANDARD, &UPPER), ..STANDARD_LADDER };

const STANDARD: [Rung; 23] = [
    rung(1, "full-house", &[PLACES, HOUSES], singles::full_house),
    rung(1, "hidden-single", &[PLACES, HOUSES], singles::hidden),
    rung(1, "naked-single", &[PLACES], singles::naked),
    rung(1, "last-in-cage", &[PLACES, CAGE], cage_singles::last_in_cage),
    rung(1, "cage-digits", &[STRIKES, CAGE], cage_singles::digits),
    rung(1, "cage-placement", &[STRIKES, CAGE], cage_singles::placement),
    rung(1, "rule-of-45", &[PLACES, OVERHANG], |position, out| one_cell(each_house, position, out))
        .beyond_settling(),
    rung(2, "naked-pair", &[STRIKES, HOUSES], |position, out| subsets::naked(2, position, out)),
    rung(2, "hidden-pair", &[STRIKES, HOUSES], |position, out| subsets::hidden(2, position, out)),
    rung(2, "naked-triple", &[STRIKES, HOUSES], |position, out| subsets::naked(3, position, out)),
    rung(2, "hidden-triple", &[STRIKES, HOUSES], |position, out| subsets::hidden(3, position, out)),
    rung(2, "pointing", &[STRIKES, HOUSES, COVER], intersections::pointing),
    rung(2, "claiming", &[STRIKES, HOUSES, COVER], intersections::claiming),
    rung(2, "cage-pointing", &[STRIKES, CAGE], cage_lines::pointing_by_sight),
    rung(3, "wide-rule-of-45", &[PLACES, OVERHANG], |position, out| {
        one_cell(each_wide_region, position, out)
    }),
    rung(3, "innies-outies", &[STRIKES, OVERHANG], |position, out| few_cells(each_house, position, out)),
    rung(4, "x-wing", &[STRIKES, HOUSES, COVER], |position, out| fish::find(2, position, out)),
    rung(4, "swordfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(3, position, out))
        .without_drills(),
    rung(4, "xy-wing", &[STRIKES, WING], |position, out| wings::find(2, position, out)),
    rung(4, "xyz-wing", &[STRIKES, WING], |position, out| wings::find(3, position, out)),
    rung(4, "cage-claiming", &[STRIKES, HOUSES, CAGE, KEPT], cage_lines::claiming),
    rung(4, "cage-clash", &[STRIKES, CAGE, KEPT, CLASH], clash::find),
    rung(4, "wide-innies-outies", &[STRIKES, OVERHANG], |position, out| {
        few_cells(each_wide_region, position, out)
    }),
];

const FINNED: &[FactGroup] = &[STRIKES, HOUSES, COVER, FINS];

/// No level needs these, and Sudoku has their drills.
const UPPER: [Rung; 19] = without_drills([
    rung(5, "skyscraper", &[STRIKES, HOUSES, COVER, CHAIN, JOINT], patterns::skyscraper),
    rung(5, "two-string-kite", &[STRIKES, HOUSES, COVER, CHAIN, JOINT], patterns::two_string_kite),
    rung(5, "w-wing", &[STRIKES, HOUSES, CHAIN, W_WING], patterns::w_wing),
    rung(5, "empty-rectangle", &[STRIKES, HOUSES, CHAIN, JOINT, EMPTY_RECTANGLE], patterns::empty_rectangle),
    rung(5, "finned-x-wing", FINNED, |position, out| finned_fish::find(2, position, out)),
    rung(5, "naked-quad", &[STRIKES, HOUSES], |position, out| subsets::naked(4, position, out)),
    rung(5, "hidden-quad", &[STRIKES, HOUSES], |position, out| subsets::hidden(4, position, out)),
    rung(5, "simple-colouring", &[STRIKES, HOUSES, COLOURS], colouring::find),
    rung(5, "finned-swordfish", FINNED, |position, out| finned_fish::find(3, position, out)),
    rung(5, "jellyfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(4, position, out)),
    rung(5, "finned-jellyfish", FINNED, |position, out| finned_fish::find(4, position, out)),
    rung(6, "x-chain", &[STRIKES, CHAIN], search::one_digit),
    rung(6, "xy-chain", &[STRIKES, CHAIN], search::through_cells),
    rung(6, "aic", &[STRIKES, CHAIN], search::any),
    rung(6, "grouped-aic", &[STRIKES, CHAIN], search::grouped),
    rung(6, "als-xz", &[STRIKES, TWO_SETS], almost_locked::xz),
    rung(6, "als-xy-wing", &[STRIKES, TWO_SETS, THIRD_SET], almost_locked::xy_wing),
    rung(7, "forcing-chain", &[STRIKES, FORCING], forcing::chain),
    rung(7, "forcing-net", &[STRIKES, FORCING], forcing::net),
]);

const fn without_drills<const COUNT: usize>(mut rungs: [Rung; COUNT]) -> [Rung; COUNT] {
    let mut index = 0;
    while index < COUNT {
        rungs[index] = rungs[index].without_drills();
        index += 1;
    }
    rungs
}
