//! The upper rungs are Sudoku's, less those on uniqueness: a cage's sum can tell two digits apart.

use crate::engine::facts::groups::{
    CAGE, CLAIM, CLASH, COVER, FEW_CELLS, HOUSES, KEPT, OVERHANG, PLACES, STRIKES, WING,
};
use crate::engine::rungs::overhangs::{few_cells, one_cell};
use crate::engine::rungs::regions::{each_house, each_wide_region};
use crate::engine::rungs::{cage_lines, cage_singles, clash, fish, intersections, singles, subsets, wings};
use crate::engine::{CageRule, HintLength, Ladder, Rung, joined, numbered, rung, upper, without_drills};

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
    rung(3, "innies-outies", &[STRIKES, OVERHANG, FEW_CELLS], |position, out| {
        few_cells(each_house, position, out)
    }),
    rung(4, "x-wing", &[STRIKES, HOUSES, COVER], |position, out| fish::find(2, position, out)),
    rung(4, "swordfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(3, position, out))
        .without_drills(),
    rung(4, "xy-wing", &[STRIKES, WING], |position, out| wings::find(2, position, out)),
    rung(4, "xyz-wing", &[STRIKES, WING], |position, out| wings::find(3, position, out)),
    rung(4, "cage-claiming", &[STRIKES, HOUSES, CAGE, KEPT, CLAIM], cage_lines::claiming),
    rung(4, "cage-clash", &[STRIKES, CAGE, KEPT, CLASH], clash::find),
    rung(4, "wide-innies-outies", &[STRIKES, OVERHANG, FEW_CELLS], |position, out| {
        few_cells(each_wide_region, position, out)
    }),
];

/// No level needs these, and Sudoku has their drills.
const UPPER: [Rung; 19] = without_drills([
    upper::SKYSCRAPER,
    upper::TWO_STRING_KITE,
    upper::W_WING,
    upper::EMPTY_RECTANGLE,
    upper::FINNED_X_WING,
    upper::NAKED_QUAD,
    upper::HIDDEN_QUAD,
    upper::SIMPLE_COLOURING,
    upper::FINNED_SWORDFISH,
    upper::JELLYFISH,
    upper::FINNED_JELLYFISH,
    upper::X_CHAIN,
    upper::XY_CHAIN,
    upper::AIC,
    upper::GROUPED_AIC,
    upper::ALS_XZ,
    upper::ALS_XY_WING,
    upper::FORCING_CHAIN,
    upper::FORCING_NET,
]);
