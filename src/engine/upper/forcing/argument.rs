//! A forcing argument as numbered inferences, each with its picture.

use alloc::vec::Vec;

use super::groups::{Group, Source};
use super::trial::{Claim, Loss, Need, Refutation};
use crate::engine::cages::{Filling, Overhang};
use crate::engine::facts::calculation::behind_overhang;
use crate::engine::upper::Candidate;
use crate::engine::{
    Cell, Cells, Digit, Digits, Evidence, Fact, Houses, Inference, Link, Mark, Position, Role,
};

/// Beyond this, the links of all the inferences together would only hide the board.
const MOST_LINKS_AT_ONCE: usize = 16;
const MOST_WAYS_LISTED: usize = 12;
const CANDIDATE: [&str; 2] = ["cell", "digit"];

pub fn evidence(refutation: &Refutation, groups: &[Group], position: &Position) -> Evidence {
    let mut evidence = Evidence::default();
    // What is taken to be true, inside each supposition in force.
    let mut levels: Vec<Vec<Candidate>> = Vec::new();
    for &(claim, ref losses) in &refutation.0 {
        if let Claim::Refuted(..) = claim {
            let withdrawn = levels.pop().unwrap_or_default();
            if levels.is_empty() {
                evidence.marks.extend(by_digit(Role::True, &withdrawn[1..]));
                evidence = evidence.marking(Role::False, Cells::of(withdrawn[0].0), Digits::NONE);
            }
        }
        let so_far = Inference { marks: by_digit(Role::Trail, &levels.concat()), ..Inference::default() };
        let mut inference =
            worded(claim, losses, with_losses(so_far, claim, losses, refutation), groups, position);
        let suppositions: Vec<Candidate> = levels.iter().map(|level| level[0]).collect();
        inference.marks.extend(by_digit(Role::Supposed, &suppositions));
        match claim {
            Claim::Supposed(candidate) => levels.push([candidate].into()),
            Claim::Forced(candidate, _) => {
                levels.last_mut().into_iter().for_each(|level| level.push(candidate))
            }
            Claim::DeadEnd(need) if levels.len() == 1 => {
                evidence = evidence.naming("dead_end", name_of(need, groups, position)).marking(
                    Role::Area,
                    inference.reads.0,
                    Digits::NONE,
                );
            }
            _ => {}
        }
        evidence.links.extend_from_slice(&inference.links);
        evidence.argument.push(Inference { depth: levels.len(), ..inference });
    }
    if evidence.links.len() > MOST_LINKS_AT_ONCE {
        evidence.links.clear();
    }
    evidence.naming("length", Fact::Number(refutation.0.len() as u64))
}

fn by_digit(role: Role, candidates: &[Candidate]) -> Vec<Mark> {
    let mark = |digit: Digit| {
        let cells =
            candidates.iter().filter(|candidate| candidate.1 == digit).map(|candidate| candidate.0).collect();
        Mark { role, cells, digits: Digits::of(digit) }
    };
    Digits::up_to(9).iter().map(mark).filter(|mark| !mark.cells.is_empty()).collect()
}

fn add_to(strikes: &mut Vec<(Cell, Digits)>, (cell, digit): Candidate) {
    match strikes.iter_mut().find(|strike| strike.0 == cell) {
        Some(strike) => strike.1 |= Digits::of(digit),
        None => strikes.push((cell, Digits::of(digit))),
    }
}

/// Crosses out each lost candidate, and links it to the digit that rules it out.
fn with_losses(
    mut inference: Inference,
    claim: Claim,
    losses: &[Loss],
    refutation: &Refutation,
) -> Inference {
    let causes_from = |first| losses.iter().map(|loss| loss.cause).filter(|&cause| cause >= first).min();
    for cause in core::iter::successors(causes_from(0), |cause| causes_from(cause + 1)) {
        let mut lost = Vec::new();
        losses.iter().filter(|loss| loss.cause == cause).for_each(|loss| add_to(&mut lost, loss.candidate));
        let fact = match claim {
            Claim::Forced(_, Need::Cell(_)) | Claim::DeadEnd(Need::Cell(_)) => Fact::Digits(lost[0].1),
            Claim::Forced(_, Need::House(..)) | Claim::DeadEnd(Need::House(..)) => {
                Fact::Cells(lost.iter().map(|&(cell, _)| cell).collect())
            }
            _ => Fact::strikes(&lost),
        };
        inference.losses.push((cause + 1, fact));
    }
    for &Loss { candidate, cause } in losses {
        add_to(&mut inference.crossed, candidate);
        if let Claim::Supposed(from) | Claim::Forced(from, _) = refutation.0[cause].0
            && from.0 != candidate.0
        {
            inference.links.push(Link { from, to: candidate, is_strong: false });
        }
    }
    if let (Claim::Forced(to, Need::Cell(_) | Need::House(..)), [only]) = (claim, losses) {
        inference.links.push(Link { from: only.candidate, to, is_strong: true });
    }
    inference
}

fn worded(
    claim: Claim,
    losses: &[Loss],
    inference: Inference,
    groups: &[Group],
    position: &Position,
) -> Inference {
    let showing = |inference: Inference, role, (cell, digit): Candidate| {
        inference.showing(role, CANDIDATE, Cells::of(cell), digit)
    };
    let by_source = |need, [of_cage, of_overhang, of_rule]: [&'static str; 3]| match need {
        Need::Group(number) if matches!(groups[number].source, Source::Cage(_)) => of_cage,
        Need::Group(_) => of_overhang,
        _ => of_rule,
    };
    match claim {
        Claim::Supposed(candidate) => {
            let key = if inference.marks.is_empty() { "suppose" } else { "suppose_too" };
            showing(Inference { key, ..inference }, Role::Supposed, candidate)
        }
        Claim::Forced(candidate, need) => {
            let key = match need {
                Need::Cell(_) => "last_digit",
                Need::House(..) => "last_place",
                _ => by_source(need, ["cage_forces", "total_forces", "rule_forces"]),
            };
            showing(
                about(need, losses, Inference { key, ..inference }, groups, position),
                Role::True,
                candidate,
            )
        }
        Claim::Unfit(need, cell, digits) => {
            let key = by_source(need, ["cage_rules_out", "total_rules_out", "rule_rules_out"]);
            let mut inference = about(need, losses, Inference { key, ..inference }, groups, position);
            inference.crossed.push((cell, digits));
            inference
                .marking(Role::False, Cells::of(cell), Digits::NONE)
                .naming_as(Role::False, "cell", Fact::Cells(Cells::of(cell)))
                .naming_as(Role::False, "digits", Fact::Choice(digits))
        }
        Claim::DeadEnd(need @ Need::Cell(cell)) => {
            about(need, losses, Inference { key: "no_digit", ..inference }, groups, position)
                .marking(Role::False, Cells::of(cell), Digits::NONE)
                .naming_as(Role::False, "cell", name_of(need, groups, position))
        }
        Claim::DeadEnd(need @ Need::House(house, digit)) => {
            about(need, losses, Inference { key: "no_place", ..inference }, groups, position)
                .marking(Role::False, position.places_in(house, digit), Digits::NONE)
                .naming("digit", Fact::Digits(Digits::of(digit)))
        }
        Claim::DeadEnd(need) => {
            let key = by_source(need, ["no_filling", "no_total", "rule_broken"]);
            about(need, losses, Inference { key, ..inference }, groups, position)
        }
        Claim::Refuted((cell, digit), supposition) => {
            let inference =
                Inference { key: "refuted", crossed: [(cell, Digits::of(digit))].into(), ..inference };
            showing(inference, Role::False, (cell, digit))
                .naming("line", Fact::Number(supposition as u64 + 1))
        }
    }
}

fn name_of(need: Need, groups: &[Group], position: &Position) -> Fact {
    match need {
        Need::Cell(cell) => Fact::Cells(Cells::of(cell)),
        Need::House(house, _) => Fact::Houses(Houses::of(house)),
        Need::Rule(number) => Fact::Rule([position.puzzle.constraints_and_cages()[number].name()].into()),
        Need::Group(number) => match groups[number].source {
            Source::Cage(cage) => Fact::Cage(cage),
            Source::Overhang { .. } => Fact::Cells(groups[number].cells),
        },
    }
}

/// Tints and names the cell, house, group or constraint that an inference is about.
fn about(
    need: Need,
    losses: &[Loss],
    inference: Inference,
    groups: &[Group],
    position: &Position,
) -> Inference {
    let puzzle = position.puzzle;
    match need {
        Need::Cell(cell) => inference.reading(Cells::of(cell), puzzle.digits()),
        Need::House(house, digit) => inference
            .reading(puzzle.geometry().cells_of(house) & puzzle.cells(), Digits::of(digit))
            .naming("house", name_of(need, groups, position)),
        Need::Rule(number) => inference
            .reading(puzzle.constraints_and_cages()[number].cells, puzzle.digits())
            .naming("rule", name_of(need, groups, position)),
        Need::Group(number) => {
            let Group { cells, source, .. } = groups[number];
            let lost_in = |cell| {
                losses
                    .iter()
                    .filter(|loss| loss.candidate.0 == cell)
                    .map(|loss| loss.candidate.1)
                    .collect::<Digits>()
            };
            let gone: Filling = cells.iter().map(lost_in).collect();
            let left: Vec<Filling> = groups[number].fillings_without(gone).collect();
            let mut inference = inference.reading(cells, puzzle.digits());
            if !left.is_empty() || matches!(source, Source::Overhang { .. }) {
                inference = inference.naming("cage_cells", Fact::Cells(cells));
            }
            let inference = match source {
                Source::Cage(cage) => inference.naming("cage", Fact::Cage(cage)),
                Source::Overhang { region, sum } => {
                    let total = behind_overhang(Overhang::of(region, cells, position), position);
                    inference
                        .naming("houses", Fact::Houses(region))
                        .naming("rest", Fact::Number(sum.into()))
                        .naming("total", total)
                }
            };
            if left.is_empty() {
                inference
            } else {
                inference.naming("ways", Fact::orders(&left, MOST_WAYS_LISTED))
            }
        }
    }
}
