//! What a trial has yet to look at. It takes the oldest first, for short arguments.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::trial::Need;

pub struct Agenda {
    /// Each with the inference that narrowed it.
    needs: VecDeque<(Need, usize)>,
    /// For each group and then each constraint, the last inference for which it is still waiting.
    waiting_for: Vec<Option<usize>>,
    group_count: usize,
    /// Whether one look at a group or a constraint serves all the inferences that have narrowed it.
    looks_once: bool,
}

impl Agenda {
    pub fn new(group_count: usize, constraint_count: usize, looks_once: bool) -> Self {
        let waiting_for = vec![None; group_count + constraint_count];
        Self { needs: VecDeque::new(), waiting_for, group_count, looks_once }
    }

    pub fn add(&mut self, need: Need, cause: usize) {
        let looks_once = self.looks_once;
        if let Some(waiting_for) = self.waiting_for(need) {
            if waiting_for.is_some_and(|earlier| looks_once || earlier == cause) {
                return;
            }
            *waiting_for = Some(cause);
        }
        self.needs.push_back((need, cause));
    }

    pub fn take_next(&mut self) -> Option<(Need, usize)> {
        let (need, cause) = self.needs.pop_front()?;
        if let Some(waiting_for) = self.waiting_for(need) {
            waiting_for.take_if(|last| *last == cause);
        }
        Some((need, cause))
    }

    pub fn clear(&mut self) {
        self.needs.clear();
        self.waiting_for.fill(None);
    }

    /// A cell or a house is only ever added once.
    fn waiting_for(&mut self, need: Need) -> Option<&mut Option<usize>> {
        match need {
            Need::Group(number) => self.waiting_for.get_mut(number),
            Need::Rule(number) => self.waiting_for.get_mut(self.group_count + number),
            Need::Cell(_) | Need::House(..) => None,
        }
    }
}
