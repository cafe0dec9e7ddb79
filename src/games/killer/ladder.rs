//! The upper rungs are Sudoku's, less those on uniqueness: a cage's sum can tell two digits apart.

use crate::engine::rungs::standard::*;
use crate::engine::upper::*;
use crate::engine::{
    CageRule, HintLength, Ladder, Tier, numbered, rung_count, standard_rung_count, without_drills,
};

const TIERS: &[Tier] = &[
    (1, &[FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE, LAST_IN_CAGE, CAGE_DIGITS, CAGE_PLACEMENT, RULE_OF_45]),
    (2, &[NAKED_PAIR, HIDDEN_PAIR, NAKED_TRIPLE, HIDDEN_TRIPLE, POINTING, CLAIMING, CAGE_POINTING_BY_SIGHT]),
    (3, &[WIDE_RULE_OF_45, INNIES_OUTIES]),
    (
        4,
        &[
            X_WING,
            SWORDFISH.without_drills(),
            XY_WING,
            XYZ_WING,
            CAGE_CLAIMING,
            CAGE_CLASH,
            WIDE_INNIES_OUTIES,
        ],
    ),
    // No level needs the upper rungs, and Sudoku has their drills.
    (
        5,
        &without_drills([
            SKYSCRAPER,
            TWO_STRING_KITE,
            W_WING,
            EMPTY_RECTANGLE,
            FINNED_X_WING,
            NAKED_QUAD,
            HIDDEN_QUAD,
            SIMPLE_COLOURING,
            FINNED_SWORDFISH,
            JELLYFISH,
            FINNED_JELLYFISH,
        ]),
    ),
    (6, &without_drills([X_CHAIN, XY_CHAIN, AIC, GROUPED_AIC, ALS_XZ, ALS_XY_WING])),
    (7, &without_drills([FORCING_CHAIN, FORCING_NET])),
];

pub static STANDARD_LADDER: Ladder = Ladder::new(
    &numbered::<{ standard_rung_count(TIERS) }>(TIERS),
    &[CageRule::Placement],
    HintLength::ToTheNextDigit,
);

pub static WHOLE_LADDER: Ladder =
    Ladder { rungs: &numbered::<{ rung_count(TIERS) }>(TIERS), ..STANDARD_LADDER };
