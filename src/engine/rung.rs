//! A rung: one technique, and the search for its instances.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::facts::groups::PATTERN;
use super::facts::{Declaration, FactGroup};
use super::step::{Flow, Focus, GO_ON, Report};
use super::{Position, Step};

/// Tiers up to this one are the standard ladder, whose grades never change. The rest is the upper ladder.
pub const STANDARD_TIERS: u8 = 4;

type Find = fn(&Position, &mut Report) -> Flow;

#[derive(Clone, Copy)]
pub struct Rung {
    /// Its place in its ladder, from 0.
    pub index: usize,
    pub tier: u8,
    pub id: &'static str,
    /// What its sentences may name, besides the pattern's cells and digits.
    pub facts: &'static [FactGroup],
    /// Whether its lesson has exercises.
    pub has_drills: bool,
    /// Whether settling does its work, if it is in one of its ladder's settled tiers.
    pub(super) is_settled: bool,
    /// What must be known of a position before the rung holds there.
    condition: fn(&Position) -> bool,
    find: Find,
}

/// Each ladder that lists it gives it an index and a tier.
pub const fn rung(id: &'static str, facts: &'static [FactGroup], find: Find) -> Rung {
    Rung { index: 0, tier: 0, id, facts, has_drills: true, is_settled: true, condition: |_| true, find }
}

impl core::fmt::Debug for Rung {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Rung {
    /// For an argument that two digits could be swapped, which any further rule or cage may forbid.
    pub const fn needing_one_solution_by_houses_alone(self) -> Self {
        let is_plain = |position: &Position| {
            position.puzzle.rules().is_none() && !position.puzzle.has_cages() && position.has_one_solution()
        };
        Self { condition: is_plain, ..self }
    }

    /// For a pattern that takes a box to have every cell where its rows meet its columns.
    pub const fn needing_regular_boxes(self) -> Self {
        Self { condition: |position| position.geometry().has_regular_boxes(), ..self }
    }

    /// For one that says nothing new where the boxes are regular.
    pub const fn needing_irregular_boxes(self) -> Self {
        Self { condition: |position| !position.geometry().has_regular_boxes(), ..self }
    }

    pub const fn beyond_settling(self) -> Self {
        Self { is_settled: false, ..self }
    }

    pub const fn without_drills(self) -> Self {
        Self { has_drills: false, ..self }
    }

    pub fn is_upper(&self) -> bool {
        self.tier > STANDARD_TIERS
    }

    pub fn declarations(&self) -> impl Iterator<Item = &'static Declaration> + use<> {
        PATTERN.iter().chain(self.facts.iter().copied().flatten())
    }

    /// Every instance of this rung in the position.
    pub fn instances(&'static self, position: &Position) -> Vec<Step> {
        self.instances_in(&Focus::EVERYWHERE, position)
    }

    pub(super) fn instances_in(&'static self, focus: &Focus, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.search(focus, position, &mut |step| {
            steps.push(step);
            GO_ON
        });
        steps
    }

    /// The first instance that is `wanted`.
    pub fn first(&'static self, position: &Position, wanted: &dyn Fn(&Step) -> bool) -> Option<Step> {
        self.first_in(&Focus::EVERYWHERE, position, wanted)
    }

    pub(super) fn first_in(
        &'static self,
        focus: &Focus,
        position: &Position,
        wanted: &dyn Fn(&Step) -> bool,
    ) -> Option<Step> {
        let mut first = None;
        self.search(focus, position, &mut |step| {
            if !wanted(&step) {
                return GO_ON;
            }
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// Whether some instance is `wanted`.
    pub(super) fn finds(&'static self, position: &Position, wanted: &dyn Fn(Step) -> bool) -> bool {
        let mut is_found = false;
        self.search(&Focus::EVERYWHERE, position, &mut |step| {
            is_found |= wanted(step);
            if is_found { ControlFlow::Break(()) } else { GO_ON }
        });
        is_found
    }

    fn search(&'static self, focus: &Focus, position: &Position, accept: &mut dyn FnMut(Step) -> Flow) {
        if self.is_upper() {
            position.budget.allow_for_upper_ladder();
        }
        if (self.condition)(position) {
            let _ = (self.find)(position, &mut Report { rung: self, position, focus, accept });
        }
    }
}
