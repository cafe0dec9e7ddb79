//! Algorithm X: choose options so that each constraint is met exactly once.
//!
//! The options come in groups, and to take one from each group is itself a constraint. That allows two
//! savings before each choice. What all of a group's options meet, no other group may meet. And what
//! only one group can meet, it must.

use alloc::vec::Vec;

use anyhow::{Result, ensure};

use super::constraints::Constraints;

/// Counting ends here, since a second solution already disproves a puzzle.
const ENOUGH: usize = 2;
/// In looks at an option. It is there so that no puzzle can hang a build.
const WORK_LIMIT: usize = 200_000_000;
/// That of going over one group, in looks at an option.
const COST_OF_A_GROUP: usize = 4;

/// Bits that say what an option stands for.
pub type Label = u128;

/// Is shown, for each group, the bits that its options' labels have between them. It may clear those
/// that no cover can have, and returns whether it did, or `None` if it finds that there is no cover.
pub type Narrow<'a> = &'a mut dyn FnMut(&mut [Label]) -> Option<bool>;

#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub meets: Constraints,
    pub label: Label,
}

pub struct ExactCover {
    wanted: Constraints,
    /// Group by group. Those that a group has left come first in it, so that none need be put back.
    options: Vec<Choice>,
    start: State,
    /// For each group, how often it has been left with no option.
    failures: Vec<usize>,
    covers: Vec<Vec<Label>>,
    work: usize,
}

#[derive(Clone, Default)]
struct State {
    /// By the groups that are no longer open.
    met: Constraints,
    open: Vec<Group>,
    /// For each group, all the bits of the options that it has left.
    labels: Vec<Label>,
}

#[derive(Clone, Copy, Default)]
struct Group {
    number: usize,
    first: usize,
    count: usize,
    met_by_any: Constraints,
    met_by_all: Constraints,
    label: Label,
}

impl ExactCover {
    pub fn new(wanted: Constraints) -> Self {
        let (options, failures, covers) = Default::default();
        Self { wanted, options, start: State::default(), failures, covers, work: 0 }
    }

    pub fn option_count(&self) -> usize {
        self.options.len()
    }

    pub fn add_option(&mut self, option: Choice) {
        self.options.push(option);
    }

    /// Makes a group of the options added since the last one, and returns what they all meet.
    pub fn end_group(&mut self) -> Constraints {
        let first = self.start.open.last().map_or(0, |last| last.first + last.count);
        let number = self.failures.len();
        let count = self.options.len() - first;
        let group = self.summed_up(Group { number, first, count, ..Group::default() });
        self.start.open.push(group);
        self.start.labels.push(group.label);
        self.failures.push(0);
        group.met_by_all
    }

    /// Up to two covers, each as the label that it takes from each group.
    pub fn solve(mut self, narrow: Narrow) -> Result<Vec<Vec<Label>>> {
        let start = core::mem::take(&mut self.start);
        if start.open.iter().all(|group| group.count > 0) {
            self.go_deeper(start, narrow)?;
        }
        Ok(self.covers)
    }

    fn go_deeper(&mut self, mut state: State, narrow: Narrow) -> Result<()> {
        ensure!(self.work < WORK_LIMIT, "the second proof needs more work than its limit allows");
        if self.reduce(&mut state, narrow).is_none() {
            return Ok(());
        }
        let Some(place) = self.scarcest_group(&state.open) else {
            self.covers.push(state.labels);
            return Ok(());
        };
        let group = state.open[place];
        for option in group.first..group.first + group.count {
            if self.covers.len() < ENOUGH {
                let mut branch = state.clone();
                branch.open[place] = self.summed_up(Group { first: option, count: 1, ..group });
                branch.labels[group.number] = self.options[option].label;
                self.go_deeper(branch, narrow)?;
            }
        }
        Ok(())
    }

    /// The one with the fewest options for its failures, since a dead end is best found early.
    fn scarcest_group(&self, open: &[Group]) -> Option<usize> {
        let scarcity = |group: &Group| group.count as f32 / (1 + self.failures[group.number]) as f32;
        (0..open.len()).min_by(|&one, &other| scarcity(&open[one]).total_cmp(&scarcity(&open[other])))
    }

    /// Drops options until nothing more follows. `None` if there is no cover.
    fn reduce(&mut self, state: &mut State, narrow: Narrow) -> Option<()> {
        loop {
            while self.drop_by_constraints(state)? {}
            if state.open.is_empty() || !narrow(&mut state.labels)? {
                return Some(());
            }
            for group in &mut state.open {
                let label = &mut state.labels[group.number];
                if *label != group.label {
                    let cleared = !*label;
                    self.keep(group, |option| option.label & cleared == 0)?;
                    *label = group.label;
                }
            }
        }
    }

    /// Makes both savings once, and returns whether any option went.
    fn drop_by_constraints(&mut self, state: &mut State) -> Option<bool> {
        self.work += COST_OF_A_GROUP * state.open.len();
        let mut by_one = state.met;
        let mut by_two = state.met;
        let mut certain = state.met;
        let mut met_twice = Constraints::NONE;
        state.open.retain(|group| {
            by_two |= by_one & group.met_by_any;
            by_one |= group.met_by_any;
            met_twice |= certain & group.met_by_all;
            certain |= group.met_by_all;
            if group.count == 1 {
                state.met |= group.met_by_all;
            }
            group.count > 1
        });
        if !met_twice.is_empty() || by_one != self.wanted {
            return None;
        }
        let mut has_dropped = false;
        for group in &mut state.open {
            let undecided = group.met_by_any - group.met_by_all;
            let barred = undecided & certain;
            let owed = undecided - by_two;
            if !(barred | owed).is_empty() {
                self.keep(group, |option| ((option.meets & barred) | (owed - option.meets)).is_empty())?;
                state.labels[group.number] = group.label;
                certain |= group.met_by_all;
                has_dropped = true;
            }
        }
        Some(has_dropped)
    }

    /// `None` if no option is left.
    fn keep(&mut self, group: &mut Group, is_kept: impl Fn(&Choice) -> bool) -> Option<()> {
        self.work += group.count;
        let options = &mut self.options[group.first..][..group.count];
        let mut count = 0;
        // Every option is moved, kept or not, since a branch here could not be predicted.
        for index in 0..options.len() {
            let stays = is_kept(&options[index]);
            options.swap(index, count);
            count += usize::from(stays);
        }
        self.failures[group.number] += usize::from(count == 0);
        *group = self.summed_up(Group { count, ..*group });
        (count > 0).then_some(())
    }

    fn summed_up(&self, group: Group) -> Group {
        let mut met_by_any = Constraints::NONE;
        let mut met_by_all = self.wanted;
        let mut label = 0;
        for option in &self.options[group.first..][..group.count] {
            met_by_any |= option.meets;
            met_by_all = met_by_all & option.meets;
            label |= option.label;
        }
        Group { met_by_any, met_by_all: met_by_all & met_by_any, label, ..group }
    }
}
