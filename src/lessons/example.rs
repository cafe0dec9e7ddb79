//! One step of one puzzle, and finding those that a puzzle has to offer.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use super::clutter::clutter;
use super::syllabus::{drilled_type, is_first_move};
use crate::engine::{Path, Position, Puzzle, Step};

#[derive(Clone)]
pub struct Example {
    pub puzzle: Puzzle,
    /// How many of the ladder's steps come before this one.
    pub steps_before: usize,
    /// All of them, which are kept since the upper ladder's take time to find.
    steps: Arc<[Step]>,
    /// Lower is clearer.
    pub(super) clutter: usize,
}

impl Example {
    pub fn step(&self) -> &Step {
        &self.steps[self.steps_before]
    }

    /// That of the whole puzzle.
    pub fn grade(&self) -> u8 {
        self.steps.iter().map(|step| step.rung.tier).fold(1, u8::max)
    }

    /// The one in which the step is taken.
    pub fn position(&self) -> Result<Position<'_>> {
        let mut position = Position::start(&self.puzzle)?;
        self.steps[..self.steps_before].iter().for_each(|step| position.apply(step));
        Ok(position)
    }

    pub(super) fn drilled_type(&self) -> Option<&'static str> {
        drilled_type(self.step())
    }
}

pub struct Findings {
    /// The puzzle's clearest use of each rung, or of each type of it.
    pub clearest: Vec<Example>,
    pub opening: Option<Example>,
}

impl Findings {
    /// A puzzle past the standard ladder shows only upper rungs, so that no standard drill needs the
    /// upper ladder's module.
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let mut clutters = Vec::new();
        let path = Path::visiting(puzzle, puzzle.game.ladder(), &mut |position, step| {
            clutters.push(clutter(position, step))
        })?;
        let is_upper = path.steps.iter().any(|step| step.rung.is_upper());
        let steps: Arc<[Step]> = path.steps.into();
        let example = |steps_before: usize| Example {
            puzzle: puzzle.clone(),
            steps_before,
            steps: steps.clone(),
            clutter: clutters[steps_before],
        };
        let mut clearest = BTreeMap::new();
        for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.rung.is_upper() == is_upper) {
            let best = clearest.entry((step.rung.index, drilled_type(step))).or_insert(index);
            if clutters[index] < clutters[*best] {
                *best = index;
            }
        }
        let opens_well = !is_upper && steps.first().is_some_and(|step| is_first_move(step, puzzle));
        Ok(Self {
            clearest: clearest.into_values().map(example).collect(),
            opening: opens_well.then(|| example(0)),
        })
    }
}
