//! Tiers 1 to 4 follow Keen's Easy, Normal, Hard and Extreme.
//!
//! The upper rungs are those that need no boxes, less the chains on one digit. Among rows and columns
//! alone, a fish of up to four lines strikes whatever one digit's places can show.

use crate::engine::facts::groups::{
    CAGE, CLAIM, CLASH, COVER, EXACT_TOTAL, HOUSES, KEPT, PLACES, STRIKES, TOTAL,
};
use crate::engine::rungs::{cage_lines, cage_singles, clash, fish, singles, subsets, totals};
use crate::engine::{CageRule, HintLength, Ladder, Rung, joined, numbered, rung, upper};

pub static STANDARD_LADDER: Ladder =
    Ladder::new(&numbered(STANDARD), &[CageRule::Digits, CageRule::Placement], HintLength::ToTheNextDigit);

pub static WHOLE_LADDER: Ladder =
    Ladder { rungs: &joined::<{ STANDARD.len() + UPPER.len() }>(&STANDARD, &UPPER), ..STANDARD_LADDER };

const STANDARD: [Rung; 17] = [
    rung(1, "last-in-cage", &[PLACES, CAGE], cage_singles::last_in_cage),
    rung(1, "naked-single", &[PLACES], singles::naked),
    rung(1, "hidden-single", &[PLACES, HOUSES], singles::hidden),
    rung(1, "cage-digits", &[STRIKES, CAGE], cage_singles::digits),
    rung(2, "cage-placement", &[STRIKES, CAGE], cage_singles::placement),
    rung(3, "naked-pair", &[STRIKES, HOUSES], |position, out| subsets::naked(2, position, out)),
    rung(3, "naked-triple", &[STRIKES, HOUSES], |position, out| subsets::naked(3, position, out)),
    rung(3, "cage-pointing", &[STRIKES, HOUSES, CAGE], cage_lines::pointing),
    rung(3, "hidden-pair", &[STRIKES, HOUSES], |position, out| subsets::hidden(2, position, out)),
    rung(3, "hidden-triple", &[STRIKES, HOUSES], |position, out| subsets::hidden(3, position, out)),
    rung(3, "line-total", &[STRIKES, HOUSES, CAGE, KEPT, TOTAL, EXACT_TOTAL], totals::line),
    rung(4, "cage-claiming", &[STRIKES, HOUSES, CAGE, KEPT, CLAIM], cage_lines::claiming),
    rung(4, "x-wing", &[STRIKES, HOUSES, COVER], |position, out| fish::find(2, position, out)),
    rung(4, "swordfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(3, position, out)),
    rung(4, "band-total", &[STRIKES, HOUSES, CAGE, KEPT, TOTAL, EXACT_TOTAL], totals::band),
    rung(4, "parity", &[STRIKES, HOUSES, CAGE, KEPT, TOTAL], totals::parity),
    rung(4, "cage-clash", &[STRIKES, CAGE, KEPT, CLASH], clash::find),
];

const UPPER: [Rung; 10] = [
    upper::W_WING,
    upper::NAKED_QUAD,
    upper::HIDDEN_QUAD,
    upper::JELLYFISH,
    upper::XY_CHAIN,
    upper::AIC,
    upper::ALS_XZ,
    upper::ALS_XY_WING,
    upper::FORCING_CHAIN,
    upper::FORCING_NET,
];
