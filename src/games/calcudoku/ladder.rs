//! Tiers 1 to 4 follow Keen's Easy, Normal, Hard and Extreme.
//!
//! The upper rungs are those that need no boxes, less the chains on one digit. Among rows and columns
//! alone, a fish of up to four lines strikes whatever one digit's places can show.

use crate::engine::rungs::standard::*;
use crate::engine::upper::*;
use crate::engine::{CageRule, HintLength, Ladder, Tier, numbered, rung_count, standard_rung_count};

const TIERS: &[Tier] = &[
    (1, &[LAST_IN_CAGE, NAKED_SINGLE, HIDDEN_SINGLE, CAGE_DIGITS]),
    (2, &[CAGE_PLACEMENT]),
    (3, &[NAKED_PAIR, NAKED_TRIPLE, CAGE_POINTING, HIDDEN_PAIR, HIDDEN_TRIPLE, LINE_TOTAL]),
    (4, &[CAGE_CLAIMING, X_WING, SWORDFISH, BAND_TOTAL, PARITY, CAGE_CLASH]),
    (5, &[W_WING, NAKED_QUAD, HIDDEN_QUAD, JELLYFISH]),
    (6, &[XY_CHAIN, AIC, ALS_XZ, ALS_XY_WING]),
    (7, &[FORCING_CHAIN, FORCING_NET]),
];

pub static STANDARD_LADDER: Ladder = Ladder::new(
    &numbered::<{ standard_rung_count(TIERS) }>(TIERS),
    &[CageRule::Digits, CageRule::Placement],
    HintLength::ToTheNextDigit,
);

pub static WHOLE_LADDER: Ladder =
    Ladder { rungs: &numbered::<{ rung_count(TIERS) }>(TIERS), ..STANDARD_LADDER };
