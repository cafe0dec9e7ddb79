//! Subsets come before pointing on purpose. The method page says that the order is a choice.

use crate::engine::rungs::standard::*;
use crate::engine::upper::*;
use crate::engine::{CageRule, HintLength, Ladder, Tier, numbered, rung_count, standard_rung_count};

const TIERS: &[Tier] = &[
    (1, &[FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE]),
    (2, &[NAKED_PAIR, HIDDEN_PAIR, NAKED_TRIPLE, HIDDEN_TRIPLE]),
    (3, &[POINTING, CLAIMING]),
    (4, &[X_WING, SWORDFISH, XY_WING, XYZ_WING]),
    (
        5,
        &[
            SKYSCRAPER,
            TWO_STRING_KITE,
            W_WING,
            UNIQUE_RECTANGLE,
            HIDDEN_RECTANGLE,
            BUG_PLUS_ONE,
            EMPTY_RECTANGLE,
            FINNED_X_WING,
            NAKED_QUAD,
            HIDDEN_QUAD,
            SIMPLE_COLOURING,
            FINNED_SWORDFISH,
            JELLYFISH,
            FINNED_JELLYFISH,
        ],
    ),
    (6, &[X_CHAIN, XY_CHAIN, AIC, GROUPED_AIC, ALS_XZ, ALS_XY_WING]),
    (7, &[FORCING_CHAIN, FORCING_NET]),
];

pub static STANDARD_LADDER: Ladder =
    Ladder::new(&numbered::<{ standard_rung_count(TIERS) }>(TIERS), &[CageRule::Digits], HintLength::OneStep);

pub static WHOLE_LADDER: Ladder =
    Ladder { rungs: &numbered::<{ rung_count(TIERS) }>(TIERS), ..STANDARD_LADDER };
