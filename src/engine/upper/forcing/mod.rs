//! Forcing: suppose a candidate, and follow what that forces until something cannot be filled.
//!
//! An argument by cases is the same one read backwards: if each of a cell's candidates rules a digit
//! out, then supposing that digit leaves the cell with none.

mod agenda;
mod argument;
mod groups;
mod nested;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod trial;

use alloc::vec::Vec;

use super::Candidate;
use super::shortest::Shortest;
use crate::engine::rungs::narrow::within_budget;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Position};
use groups::Group;
use trial::{Reach, Trial};

/// How an argument is looked for.
struct Means {
    /// What to try when the things that a supposition forces run out.
    press_on: fn(&mut Trial) -> bool,
    /// After this much work, the shortest argument so far will do.
    patience: u64,
}

const THOROUGHLY: Means = Means { press_on: |_| false, patience: u64::MAX };
const BRIEFLY: Means = Means { patience: 5_000_000, ..THOROUGHLY };
const ONE_DEEP: Means = Means { press_on: nested::one_deep, ..BRIEFLY };
const ANY_DEPTH: Means = Means { press_on: nested::any_depth, ..BRIEFLY };

/// Following constraints is too slow to try every candidate at every step.
fn plainly(position: &Position) -> &'static Means {
    if position.puzzle.constraints_and_cages().is_empty() { &THOROUGHLY } else { &BRIEFLY }
}

/// Each inference rests on just one earlier one.
pub fn chain(position: &Position, report: &mut Report) -> Flow {
    let cages = Group::of_cages(position);
    let mut trial = Trial::new(position, &cages, Reach::OneInference);
    refute_each(&mut candidates(position), &mut trial, plainly(position), report)
}

/// An inference may rest on several others. Each further means is used only if those before it strike
/// nothing: the totals of houses, a supposition within the supposition, and then deeper ones, which
/// always strike something.
pub fn net(position: &Position, report: &mut Report) -> Flow {
    let mut groups = Group::of_cages(position);
    let mut standing = candidates(position);
    refute_each(
        &mut standing,
        &mut Trial::new(position, &groups, Reach::AnyInferences),
        plainly(position),
        report,
    )?;
    let overhangs = Group::of_overhangs(position);
    let has_overhangs = !overhangs.is_empty();
    groups.extend(overhangs);
    let mut trial = Trial::new(position, &groups, Reach::AnyInferences);
    if has_overhangs {
        refute_each(&mut standing, &mut trial, &BRIEFLY, report)?;
    }
    // Where there are several solutions, no depth is enough.
    if position.has_one_solution() {
        standing = nested::most_telling_first(&standing, &mut trial);
        refute_each(&mut standing, &mut trial, &ONE_DEEP, report)?;
        refute_each(&mut standing, &mut trial, &ANY_DEPTH, report)?;
    }
    GO_ON
}

fn candidates(position: &Position) -> Vec<Candidate> {
    let in_cell = |cell| position.candidates(cell).iter().map(move |digit| (cell, digit));
    position.empty().iter().flat_map(in_cell).collect()
}

/// Reports the arguments, shortest first among those found in one stretch of patience, and leaves in
/// `standing` the candidates that have none.
fn refute_each(standing: &mut Vec<Candidate>, trial: &mut Trial, means: &Means, report: &mut Report) -> Flow {
    let position = report.position;
    let mut untried = core::mem::take(standing).into_iter().peekable();
    while untried.peek().is_some() {
        let mut refutations = Vec::new();
        let mut shortest = Shortest::new();
        let start = position.budget.spent();
        while (refutations.is_empty() || position.budget.spent() - start < means.patience)
            && let Some((cell, digit)) = untried.next()
        {
            let refuted = trial.refute((cell, digit), &means.press_on);
            within_budget(position)?;
            match refuted {
                Some(refutation) => {
                    let instance = (cell, digit, refutations.len());
                    shortest.offer(Cells::of(cell), digit, refutation.length(), &instance);
                    refutations.push(refutation);
                }
                None => standing.push((cell, digit)),
            }
        }
        for (cell, digit, number) in shortest.in_order() {
            let explain = || argument::evidence(&refutations[number], trial.groups, position);
            report.strike(Cells::of(cell), Digits::of(digit), &explain)?;
        }
    }
    GO_ON
}
