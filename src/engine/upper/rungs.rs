//! Each upper rung, for the games' ladders to choose from.

use super::chains::{patterns, search};
use super::{almost_locked, colouring, finned_fish, forcing, uniqueness};
use crate::engine::facts::FactGroup;
use crate::engine::facts::groups::{COVER, HOUSES, PLACES, STRIKES};
use crate::engine::facts::upper_groups::{
    self, CHAIN, COLOURS, FINS, FORCING, JOINT, RECTANGLE, THIRD_SET, TWO_SETS,
};
use crate::engine::rung::{Rung, rung};
use crate::engine::rungs::{fish, subsets};

const FINNED: &[FactGroup] = &[STRIKES, HOUSES, COVER, FINS];

pub const SKYSCRAPER: Rung =
    rung("skyscraper", &[STRIKES, HOUSES, COVER, CHAIN, JOINT], patterns::skyscraper);
pub const TWO_STRING_KITE: Rung =
    rung("two-string-kite", &[STRIKES, HOUSES, COVER, CHAIN, JOINT], patterns::two_string_kite);
pub const W_WING: Rung = rung("w-wing", &[STRIKES, HOUSES, CHAIN, upper_groups::W_WING], patterns::w_wing);
pub const UNIQUE_RECTANGLE: Rung =
    rung("unique-rectangle", &[STRIKES, HOUSES, RECTANGLE], uniqueness::rectangle)
        .needing_one_solution_by_houses_alone();
pub const HIDDEN_RECTANGLE: Rung =
    rung("hidden-rectangle", &[STRIKES, HOUSES, RECTANGLE], uniqueness::hidden_rectangle)
        .needing_one_solution_by_houses_alone();
pub const BUG_PLUS_ONE: Rung =
    rung("bug-plus-one", &[PLACES, HOUSES], uniqueness::bug_plus_one).needing_one_solution_by_houses_alone();
pub const EMPTY_RECTANGLE: Rung = rung(
    "empty-rectangle",
    &[STRIKES, HOUSES, CHAIN, JOINT, upper_groups::EMPTY_RECTANGLE],
    patterns::empty_rectangle,
)
.needing_regular_boxes();
pub const FINNED_X_WING: Rung =
    rung("finned-x-wing", FINNED, |position, out| finned_fish::find(2, position, out))
        .needing_regular_boxes();
pub const NAKED_QUAD: Rung =
    rung("naked-quad", &[STRIKES, HOUSES], |position, out| subsets::naked(4, position, out));
pub const HIDDEN_QUAD: Rung =
    rung("hidden-quad", &[STRIKES, HOUSES], |position, out| subsets::hidden(4, position, out));
pub const SIMPLE_COLOURING: Rung = rung("simple-colouring", &[STRIKES, HOUSES, COLOURS], colouring::find);
pub const FINNED_SWORDFISH: Rung =
    rung("finned-swordfish", FINNED, |position, out| finned_fish::find(3, position, out))
        .needing_regular_boxes();
pub const JELLYFISH: Rung =
    rung("jellyfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(4, position, out));
pub const FINNED_JELLYFISH: Rung =
    rung("finned-jellyfish", FINNED, |position, out| finned_fish::find(4, position, out))
        .needing_regular_boxes();

pub const X_CHAIN: Rung = rung("x-chain", &[STRIKES, CHAIN], search::one_digit);
pub const XY_CHAIN: Rung = rung("xy-chain", &[STRIKES, CHAIN], search::through_cells);
pub const AIC: Rung = rung("aic", &[STRIKES, CHAIN], search::any);
pub const GROUPED_AIC: Rung = rung("grouped-aic", &[STRIKES, CHAIN], search::grouped);
pub const ALS_XZ: Rung = rung("als-xz", &[STRIKES, TWO_SETS], almost_locked::xz);
pub const ALS_XY_WING: Rung = rung("als-xy-wing", &[STRIKES, TWO_SETS, THIRD_SET], almost_locked::xy_wing);

pub const FORCING_CHAIN: Rung = rung("forcing-chain", &[STRIKES, FORCING], forcing::chain).without_drills();
pub const FORCING_NET: Rung = rung("forcing-net", &[STRIKES, FORCING], forcing::net).without_drills();
