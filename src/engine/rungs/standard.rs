//! Each standard rung, for the games' ladders to choose from.

use super::overhangs::{few_cells, one_cell};
use super::regions::{each_house, each_wide_region};
use super::{
    cage_intersections, cage_singles, clash, fish, intersections, leftovers, rule_clash, rule_digits,
    singles, subsets, totals, wings,
};
use crate::engine::facts::groups::*;
use crate::engine::facts::rule_groups::*;
use crate::engine::rung::{Rung, rung};

pub const FULL_HOUSE: Rung = rung("full-house", &[PLACES, HOUSES], singles::full_house);
pub const HIDDEN_SINGLE: Rung = rung("hidden-single", &[PLACES, HOUSES], singles::hidden);
pub const NAKED_SINGLE: Rung = rung("naked-single", &[PLACES], singles::naked);

pub const NAKED_PAIR: Rung =
    rung("naked-pair", &[STRIKES, HOUSES], |position, out| subsets::naked(2, position, out));
pub const HIDDEN_PAIR: Rung =
    rung("hidden-pair", &[STRIKES, HOUSES], |position, out| subsets::hidden(2, position, out));
pub const NAKED_TRIPLE: Rung =
    rung("naked-triple", &[STRIKES, HOUSES], |position, out| subsets::naked(3, position, out));
pub const HIDDEN_TRIPLE: Rung =
    rung("hidden-triple", &[STRIKES, HOUSES], |position, out| subsets::hidden(3, position, out));
pub const POINTING: Rung = rung("pointing", &[STRIKES, HOUSES, COVER], intersections::pointing);
pub const CLAIMING: Rung = rung("claiming", &[STRIKES, HOUSES, COVER], intersections::claiming);
pub const X_WING: Rung =
    rung("x-wing", &[STRIKES, HOUSES, COVER], |position, out| fish::find(2, position, out));
pub const SWORDFISH: Rung =
    rung("swordfish", &[STRIKES, HOUSES, COVER], |position, out| fish::find(3, position, out));
pub const XY_WING: Rung = rung("xy-wing", &[STRIKES, WING], |position, out| wings::find(2, position, out));
pub const XYZ_WING: Rung = rung("xyz-wing", &[STRIKES, WING], |position, out| wings::find(3, position, out));

pub const LAST_IN_CAGE: Rung = rung("last-in-cage", &[PLACES, CAGE], cage_singles::last_in_cage);
pub const CAGE_DIGITS: Rung = rung("cage-digits", &[STRIKES, CAGE], cage_singles::digits);
pub const CAGE_PLACEMENT: Rung = rung("cage-placement", &[STRIKES, CAGE], cage_singles::placement);
pub const CAGE_POINTING: Rung = rung("cage-pointing", &[STRIKES, HOUSES, CAGE], cage_intersections::pointing);
pub const CAGE_POINTING_BY_SIGHT: Rung =
    rung("cage-pointing", &[STRIKES, CAGE], cage_intersections::pointing_by_sight);
pub const CAGE_CLAIMING: Rung =
    rung("cage-claiming", &[STRIKES, HOUSES, CAGE, KEPT, CLAIM], cage_intersections::claiming);
pub const CAGE_CLASH: Rung = rung("cage-clash", &[STRIKES, CAGE, KEPT, CLASH], clash::find);

pub const LINE_TOTAL: Rung =
    rung("line-total", &[STRIKES, HOUSES, CAGE, KEPT, TOTAL, EXACT_TOTAL], totals::line);
pub const BAND_TOTAL: Rung =
    rung("band-total", &[STRIKES, HOUSES, CAGE, KEPT, TOTAL, EXACT_TOTAL], totals::band);
pub const PARITY: Rung = rung("parity", &[STRIKES, HOUSES, CAGE, KEPT, TOTAL], totals::parity);

pub const RULE_OF_45: Rung =
    rung("rule-of-45", &[PLACES, OVERHANG], |position, out| one_cell(each_house, position, out))
        .beyond_settling();
pub const WIDE_RULE_OF_45: Rung =
    rung("wide-rule-of-45", &[PLACES, OVERHANG], |position, out| one_cell(each_wide_region, position, out));
pub const INNIES_OUTIES: Rung = rung("innies-outies", &[STRIKES, OVERHANG, FEW_CELLS], |position, out| {
    few_cells(each_house, position, out)
});
pub const WIDE_INNIES_OUTIES: Rung =
    rung("wide-innies-outies", &[STRIKES, OVERHANG, FEW_CELLS], |position, out| {
        few_cells(each_wide_region, position, out)
    });

pub const RULE_DIGITS: Rung = rung("rule-digits", &[STRIKES, RULE, WHY], rule_digits::allowed);
pub const RULE_POINTING: Rung =
    rung("rule-pointing", &[STRIKES, RULE, PLACES_IN_RULE], rule_digits::pointing);
pub const COMMON_PEERS: Rung = rung("common-peers", &[STRIKES, HOUSES], intersections::common_peers);
pub const LEFTOVERS: Rung =
    rung("leftovers", &[STRIKES, LEFTOVER_CELLS], leftovers::find).needing_irregular_boxes();
pub const RULE_CLASH: Rung = rung("rule-clash", &[STRIKES, RULE, RIVAL_RULE], rule_clash::find);
