//! Subsets come before pointing on purpose. The method page says that the order is a choice.

use crate::engine::facts::groups::{COVER, HOUSES, PLACES, STRIKES, WING};
use crate::engine::rungs::{fish, intersections, singles, subsets, wings};
use crate::engine::{CageRule, HintLength, Ladder, numbered, rung};

pub static LADDER: Ladder = Ladder {
    settled_tiers: &[CageRule::Digits],
    hint_length: HintLength::OneStep,
    rungs: &numbered([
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
    ]),
};
