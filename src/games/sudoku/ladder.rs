//! Subsets come before pointing on purpose. The method page says that the order is a choice.

use crate::engine::facts::FactGroup;
use crate::engine::facts::groups::{COVER, HOUSES, PLACES, STRIKES, WING};
use crate::engine::facts::upper_groups::{
    CHAIN, COLOURS, EMPTY_RECTANGLE, FINS, FORCING, JOINT, RECTANGLE, THIRD_SET, TWO_SETS, W_WING,
};
use crate::engine::rungs::{fish, intersections, singles, subsets, wings};
use crate::engine::upper::chains::{patterns, search};
use crate::engine::upper::{almost_locked, colouring, finned_fish, forcing, uniqueness};
use crate::engine::{CageRule, HintLength, Ladder, Rung, joined, numbered, rung};

pub static STANDARD_LADDER: Ladder =
    Ladder::new(&numbered(STANDARD), &[CageRule::Digits], HintLength::OneStep);

pub static WHOLE_LADDER: Ladder =
    Ladder { rungs: &joined::<{ STANDARD.len() + UPPER.len() }>(&STANDARD, &UPPER), ..STANDARD_LADDER };

const STANDARD: [Rung; 13] = [
    rung(1, "full-house", &[PLACES, HOUSES], singles::full_house),
    rung(1, "hidden-single", &[PLACES, HOUSES], singles::hidden),
    rung(1, "naked-single", &[PLACES], singles::naked),
    rung(2, "naked-pair", &[STRIKES, HOUSES], |position, out| subsets::naked(2, position, out)),
    rung(2, "hidden-pair", &[STRIKES, HOUSES], |position, out| subsets::hidden(2, position, out)),
    rung(2, "naked-triple", &[STRIKES, HOUSES], |position, out| subsets::naked(3, position, out)),
    rung(2, "hidden-triple", &[STRIKES, HOUSES], |position, out| subsets::hidden(3, position, out)),
    rung(3, "pointing", &[STRIKES, HOUSES, COVER], intersections::pointing),
    rung(3, "claiming", &[STRIKES, HOUSES, COVER], intersections::claiming),
    rung(4, "x-wing", &[STRIKES, HOUSES, COVER], |position, out| fish::find(2, position, out)),
    rung(4, "swordfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(3, position, out)),
    rung(4, "xy-wing", &[STRIKES, WING], |position, out| wings::find(2, position, out)),
    rung(4, "xyz-wing", &[STRIKES, WING], |position, out| wings::find(3, position, out)),
];

const FINNED: &[FactGroup] = &[STRIKES, HOUSES, COVER, FINS];

const UPPER: [Rung; 22] = [
    rung(5, "skyscraper", &[STRIKES, HOUSES, COVER, CHAIN, JOINT], patterns::skyscraper),
    rung(5, "two-string-kite", &[STRIKES, HOUSES, COVER, CHAIN, JOINT], patterns::two_string_kite),
    rung(5, "w-wing", &[STRIKES, HOUSES, CHAIN, W_WING], patterns::w_wing),
    rung(5, "unique-rectangle", &[STRIKES, HOUSES, RECTANGLE], uniqueness::rectangle).assuming_one_solution(),
    rung(5, "hidden-rectangle", &[STRIKES, HOUSES, RECTANGLE], uniqueness::hidden_rectangle)
        .assuming_one_solution(),
    rung(5, "bug-plus-one", &[PLACES, HOUSES], uniqueness::bug_plus_one).assuming_one_solution(),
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
    rung(6, "aic", &[STRIKES, CHAIN], search::any).without_drills(),
    rung(6, "grouped-aic", &[STRIKES, CHAIN], search::grouped).without_drills(),
    rung(6, "als-xz", &[STRIKES, TWO_SETS], almost_locked::xz).without_drills(),
    rung(6, "als-xy-wing", &[STRIKES, TWO_SETS, THIRD_SET], almost_locked::xy_wing).without_drills(),
    rung(7, "forcing-chain", &[STRIKES, FORCING], forcing::chain).without_drills(),
    rung(7, "forcing-net", &[STRIKES, FORCING], forcing::net).without_drills(),
];
