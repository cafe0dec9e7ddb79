//! Almost locked sets: n cells of a house with n+1 digits, so that losing any one locks in the rest.

mod sets;

use alloc::vec::Vec;

use super::chains::{Chain, Ground, Node, Strong, weak_link};
use super::shortest::Shortest;
use crate::engine::rungs::narrow::within_budget;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cell, Cells, Digit, Digits, Evidence, Fact, Inference, Position, Role};
use sets::{Set, Sets};

const ROLES: [(Role, [&str; 2]); 3] = [
    (Role::FirstSet, ["first", "first_digits"]),
    (Role::SecondSet, ["second", "second_digits"]),
    (Role::ThirdSet, ["third", "third_digits"]),
];

impl Set {
    /// If it lacks `off`, it has `on`.
    fn link(&self, role: Role, off: Digit, on: Digit, position: &Position) -> Strong {
        let node = |digit| Node { cells: self.cells & position.places(digit), digit };
        Strong { off: node(off), on: node(on), ground: Ground::Set(self.cells, role) }
    }
}

/// Sets that share cells are harder to see, so they count as longer.
fn length(sets: &[&Set]) -> usize {
    let counted: usize = sets.iter().map(|set| set.cells.len()).sum();
    let distinct = sets.iter().map(|set| set.cells).collect::<Cells>().len();
    2 * counted + usize::from(distinct < counted)
}

fn naming(sets: &[&Set], evidence: Evidence) -> Evidence {
    sets.iter().zip(ROLES).fold(evidence, |evidence, (set, (_, [cells, digits]))| {
        evidence.naming(cells, Fact::Cells(set.cells)).naming(digits, Fact::Digits(set.digits))
    })
}

/// Two sets are tied by x: a shared z leaves cells that see all their z's. With two ties, both lock.
pub fn xz(position: &Position, report: &mut Report) -> Flow {
    let sets = Sets::of(position);
    let mut shortest = Shortest::new();
    for (a, first) in sets.all.iter().enumerate() {
        within_budget(position)?;
        // A single tie strikes only what is lost whether this set has the tie or not.
        let [lost, _] = sets.lost_through_ties(first);
        let needs_two = first.seen_from(&lost).is_empty();
        for b in sets.tied_to(first, needs_two).filter(|&b| b > a) {
            position.budget.spend(10);
            let second = &sets.all[b];
            let ties = first.ties_with(second, position);
            let mut offer = |targets: Cells, digit, z| {
                if !targets.is_empty() {
                    shortest.offer(targets, digit, length(&[first, second]), &(a, b, ties, z));
                }
            };
            if ties.len() == 1 {
                for z in (first.seen & second.seen) - ties {
                    offer(first.seeing_both(second, z), z, Some(z));
                }
            } else if ties.len() == 2 {
                for digit in first.seen | second.seen {
                    offer(locked_out([first, second], ties, digit), digit, None);
                }
            }
        }
    }
    for (a, b, ties, z) in shortest.in_order() {
        let pair = [&sets.all[a], &sets.all[b]];
        let (Some(x), Some(z)) = (ties.only(), z) else {
            report_locked(pair, ties, report)?;
            continue;
        };
        let chain =
            Chain(&[pair[0].link(ROLES[0].0, z, x, position), pair[1].link(ROLES[1].0, x, z, position)]);
        chain.report(&chain.targets(Digits::of(z), position), report, &|evidence| {
            naming(&pair, evidence).naming("shared", Fact::Digits(ties))
        })?;
    }
    GO_ON
}

/// The cells that lose a digit when each set has just one of the two ties, and so all its other digits.
fn locked_out([first, second]: [&Set; 2], ties: Digits, digit: Digit) -> Cells {
    if ties.contains(digit) {
        first.seeing_both(second, digit)
    } else {
        first.seeing[digit.index()] | second.seeing[digit.index()]
    }
}

fn report_locked(pair: [&Set; 2], ties: Digits, report: &mut Report) -> Flow {
    let position = report.position;
    let lost = |cell: Cell| {
        let digits =
            position.candidates(cell).iter().filter(|&digit| locked_out(pair, ties, digit).contains(cell));
        (cell, digits.collect::<Digits>())
    };
    let strikes: Vec<_> =
        position.empty().iter().map(lost).filter(|(_, digits)| !digits.is_empty()).collect();
    report.strike_each(&mut strikes.iter().copied(), &|| {
        let mut evidence = naming(&pair, Evidence::default()).naming("shared", Fact::Digits(ties));
        let mut ending = Inference::new("locked").naming("digits", Fact::Digits(ties));
        for (set, (role, _)) in pair.iter().zip(ROLES) {
            evidence = evidence.marking(role, set.cells, ties);
            ending = ending.marking(role, set.cells, set.digits);
            evidence.argument.push(
                Inference::new(if set.cells.len() == 1 { "set_of_one" } else { "set" })
                    .reading(set.cells, position.puzzle.digits())
                    .marking(role, set.cells, set.digits)
                    .naming_as(role, "cells", Fact::Cells(set.cells))
                    .naming("count", Fact::Number(set.cells.len() as u64))
                    .naming("digits", Fact::Digits(set.digits))
                    .naming("ties", Fact::Choice(ties)),
            );
        }
        for digit in ties {
            let [first, second] = pair.map(|set| Node { cells: set.cells & position.places(digit), digit });
            let inference = weak_link((first, ROLES[0].0), (second, ROLES[1].0), position);
            evidence.links.extend(inference.links.iter().copied());
            evidence.argument.push(inference);
        }
        ending = ending.naming_as(Role::False, "strikes", Fact::strikes(&strikes));
        evidence.argument.push(Inference { crossed: strikes.clone(), ..ending });
        evidence.told_by("locked_sentence")
    })
}

/// A set that is tied to a pivot.
struct Wing {
    number: usize,
    tie: Digit,
    /// The digits that it may strike along with another wing.
    strikes: Digits,
}

impl Wing {
    /// Only those that may strike something, which for most pivots is none.
    fn all_of(pivot: &Set, sets: &Sets, position: &Position) -> Vec<Self> {
        let [_, lost] = sets.lost_through_ties(pivot);
        let mut wings = Vec::new();
        if lost.iter().all(|cells| cells.is_empty()) {
            return wings;
        }
        for number in sets.tied_to(pivot, false) {
            let digits = sets.all[number].seen_from(&lost);
            if !digits.is_empty() {
                let wing = |tie| Self { number, tie, strikes: digits.without(tie) };
                wings.extend(pivot.ties_with(&sets.all[number], position).iter().map(wing));
            }
        }
        wings
    }
}

/// Two sets are tied to a third by different digits: a z that the two share leaves cells that see all of theirs.
pub fn xy_wing(position: &Position, report: &mut Report) -> Flow {
    let sets = Sets::of(position);
    let mut shortest = Shortest::new();
    for (c, pivot) in sets.all.iter().enumerate() {
        let wings = Wing::all_of(pivot, &sets, position);
        position.budget.spend(100 + 2 * wings.len() * wings.len());
        within_budget(position)?;
        for (index, &Wing { number: a, tie: x, strikes }) in wings.iter().enumerate() {
            for &Wing { number: b, tie: y, strikes: others } in &wings[index + 1..] {
                if a == b || x == y {
                    continue;
                }
                let (first, second) = (&sets.all[a], &sets.all[b]);
                for z in strikes & others {
                    let targets = first.seeing_both(second, z);
                    if !targets.is_empty() {
                        shortest.offer(targets, z, length(&[first, second, pivot]), &([a, b, c], [x, y, z]));
                    }
                }
            }
        }
    }
    for (numbers, [x, y, z]) in shortest.in_order() {
        let three @ [first, second, pivot] = numbers.map(|number| &sets.all[number]);
        let chain = Chain(&[
            first.link(ROLES[0].0, z, x, position),
            pivot.link(ROLES[2].0, x, y, position),
            second.link(ROLES[1].0, y, z, position),
        ]);
        chain.report(&chain.targets(Digits::of(z), position), report, &|evidence| {
            naming(&three, evidence)
                .naming("shared", Fact::Digits(Digits::of(x)))
                .naming("other_shared", Fact::Digits(Digits::of(y)))
        })?;
    }
    GO_ON
}
