//! Algorithm X: choose options so that each constraint is met exactly once.

use anyhow::{Result, ensure};

/// Counting ends here, since a second solution already disproves a puzzle.
const ENOUGH: usize = 2;
/// In looks at an option. It is there so that no puzzle can hang a build.
const WORK_LIMIT: usize = 200_000_000;

pub struct ExactCover {
    /// The constraints of every option, end to end; `starts` says where each option's begin.
    constraints: Vec<u16>,
    starts: Vec<usize>,
    /// For each constraint, how many options meet it.
    counts: Vec<u32>,
}

impl ExactCover {
    pub fn new(constraint_count: usize) -> Self {
        Self { constraints: Vec::new(), starts: vec![0], counts: vec![0; constraint_count] }
    }

    /// Options are numbered from 0, in the order in which they are added.
    pub fn add_option(&mut self, constraints: impl IntoIterator<Item = usize>) {
        for constraint in constraints {
            self.constraints.push(constraint as u16);
            self.counts[constraint] += 1;
        }
        self.starts.push(self.constraints.len());
    }

    /// Up to two covers, each as the numbers of its options.
    pub fn solve(&self) -> Result<Vec<Vec<u32>>> {
        let mut options_meeting: Vec<Vec<u32>> =
            self.counts.iter().map(|&count| Vec::with_capacity(count as usize)).collect();
        for option in 0..self.starts.len() as u32 - 1 {
            self.constraints_of(option).for_each(|constraint| options_meeting[constraint].push(option));
        }
        let mut search = Search {
            problem: self,
            options_meeting: &options_meeting,
            is_ruled_out: vec![false; self.starts.len() - 1],
            ruled_out: Vec::new(),
            remaining: self.counts.clone(),
            chosen: Vec::new(),
            covers: Vec::new(),
            work: 0,
        };
        search.go_deeper()?;
        Ok(search.covers)
    }

    fn constraints_of(&self, option: u32) -> impl Iterator<Item = usize> {
        let option = option as usize;
        self.constraints[self.starts[option]..self.starts[option + 1]]
            .iter()
            .map(|&constraint| constraint.into())
    }
}

/// Added to a met constraint's count, so that the search for the smallest passes it by.
const MET: u32 = 1 << 31;

struct Search<'a> {
    problem: &'a ExactCover,
    options_meeting: &'a [Vec<u32>],
    is_ruled_out: Vec<bool>,
    /// In the order in which they were ruled out, for taking back.
    ruled_out: Vec<u32>,
    /// For each constraint, how many options can still meet it.
    remaining: Vec<u32>,
    chosen: Vec<u32>,
    covers: Vec<Vec<u32>>,
    work: usize,
}

impl Search<'_> {
    fn go_deeper(&mut self) -> Result<()> {
        ensure!(self.work < WORK_LIMIT, "the second proof needs more work than its limit allows");
        let Some(scarcest) = self.scarcest_constraint() else {
            self.covers.push(self.chosen.clone());
            return Ok(());
        };
        for &option in &self.options_meeting[scarcest] {
            if !self.is_ruled_out[option as usize] && self.covers.len() < ENOUGH {
                let mark = self.ruled_out.len();
                self.choose(option);
                self.go_deeper()?;
                self.take_back(option, mark);
            }
        }
        Ok(())
    }

    fn scarcest_constraint(&mut self) -> Option<usize> {
        self.work += self.remaining.len();
        let (mut fewest, mut scarcest) = (MET, None);
        for (constraint, &count) in self.remaining.iter().enumerate() {
            if count <= 1 {
                return Some(constraint);
            } else if count < fewest {
                (fewest, scarcest) = (count, Some(constraint));
            }
        }
        scarcest
    }

    fn choose(&mut self, option: u32) {
        let problem = self.problem;
        self.chosen.push(option);
        for constraint in problem.constraints_of(option) {
            self.remaining[constraint] += MET;
            self.work += self.options_meeting[constraint].len();
            for &rival in &self.options_meeting[constraint] {
                if !std::mem::replace(&mut self.is_ruled_out[rival as usize], true) {
                    self.ruled_out.push(rival);
                    for met in problem.constraints_of(rival) {
                        self.remaining[met] -= 1;
                        self.work += 1;
                    }
                }
            }
        }
    }

    fn take_back(&mut self, option: u32, mark: usize) {
        self.chosen.pop();
        for rival in self.ruled_out.drain(mark..) {
            self.is_ruled_out[rival as usize] = false;
            self.problem.constraints_of(rival).for_each(|met| self.remaining[met] += 1);
        }
        self.problem.constraints_of(option).for_each(|constraint| self.remaining[constraint] -= MET);
    }
}
