//! Killer's ladder, with the rungs that serve every rule. A rung that needs regular boxes says so itself.
//! Triples are a tier higher, since a puzzle with no cages and no jigsaw would otherwise have no third tier.

use crate::engine::rungs::standard::*;
use crate::engine::upper::*;
use crate::engine::{
    CageRule, HintLength, Ladder, Tier, numbered, rung_count, standard_rung_count, without_drills,
};

// No level has cages or needs a fish, a wing or an upper rung, and Killer and Sudoku have the drills for those.
const TIERS: &[Tier] = &[
    (
        1,
        &[
            FULL_HOUSE,
            HIDDEN_SINGLE,
            NAKED_SINGLE,
            RULE_DIGITS,
            LAST_IN_CAGE.without_drills(),
            CAGE_DIGITS.without_drills(),
            CAGE_PLACEMENT.without_drills(),
            RULE_OF_45.without_drills(),
        ],
    ),
    (
        2,
        &[
            NAKED_PAIR,
            HIDDEN_PAIR,
            POINTING,
            CLAIMING,
            COMMON_PEERS,
            RULE_POINTING,
            CAGE_POINTING_BY_SIGHT.without_drills(),
        ],
    ),
    (
        3,
        &[
            LEFTOVERS,
            NAKED_TRIPLE,
            HIDDEN_TRIPLE,
            WIDE_RULE_OF_45.without_drills(),
            INNIES_OUTIES.without_drills(),
        ],
    ),
    (
        4,
        &[
            X_WING.without_drills(),
            SWORDFISH.without_drills(),
            XY_WING.without_drills(),
            XYZ_WING.without_drills(),
            CAGE_CLAIMING.without_drills(),
            CAGE_CLASH.without_drills(),
            RULE_CLASH,
            WIDE_INNIES_OUTIES.without_drills(),
        ],
    ),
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
