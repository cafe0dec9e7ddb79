//! Forcing: suppose a candidate, and follow what that forces until something cannot be filled.
//!
//! An argument by cases is the same one read backwards: if each of a cell's candidates rules a digit
//! out, then supposing that digit leaves the cell with none.

mod lines;
mod nested;
mod trial;

use alloc::vec::Vec;

use super::Candidate;
use super::shortest::Shortest;
use crate::engine::rungs::narrow::within_budget;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Position};
use trial::{Argument, Reach, Trial};

/// Each inference rests on just one earlier line.
pub fn chain(position: &Position, report: &mut Report) -> Flow {
    let mut trial = Trial::new(position, Reach::OneLine);
    refute_each(&mut candidates(position), &mut |candidate| trial.refute(candidate, &|_| false), report)
}

/// An inference may rest on several lines. Only if that strikes nothing is a supposition made within the
/// supposition, and only if that strikes nothing do they nest deeper, which always strikes something.
pub fn net(position: &Position, report: &mut Report) -> Flow {
    let (mut trial, mut standing) = (Trial::new(position, Reach::AnyLines), candidates(position));
    refute_each(&mut standing, &mut |candidate| trial.refute(candidate, &|_| false), report)?;
    // Where there are several solutions, no depth is enough.
    if position.has_one_solution() {
        refute_each(&mut standing, &mut |candidate| trial.refute(candidate, &nested::one_deep), report)?;
        refute_each(&mut standing, &mut |candidate| trial.refute(candidate, &nested::any_depth), report)?;
    }
    GO_ON
}

fn candidates(position: &Position) -> Vec<Candidate> {
    let in_cell = |cell| position.candidates(cell).iter().map(move |digit| (cell, digit));
    position.empty().iter().flat_map(in_cell).collect()
}

/// Reports the arguments, shortest first, and leaves in `standing` the candidates that have none.
fn refute_each(
    standing: &mut Vec<Candidate>,
    refute: &mut dyn FnMut(Candidate) -> Option<Argument>,
    report: &mut Report,
) -> Flow {
    let (position, mut arguments, mut shortest) = (report.position, Vec::new(), Shortest::new());
    for (cell, digit) in core::mem::take(standing) {
        let refuted = refute((cell, digit));
        within_budget(position)?;
        match refuted {
            Some(argument) => {
                shortest.offer(Cells::of(cell), digit, argument.length(), &(cell, digit, arguments.len()));
                arguments.push(argument);
            }
            None => standing.push((cell, digit)),
        }
    }
    for (cell, digit, number) in shortest.in_order() {
        report
            .strike(Cells::of(cell), Digits::of(digit), &|| lines::evidence(&arguments[number], position))?;
    }
    GO_ON
}
