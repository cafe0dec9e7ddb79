//! A chain as it is read: an inference for each link, and then why its two ends strike what they do.

use alloc::vec::Vec;

use super::{Chain, Ground, Node, Strong};
use crate::engine::{Cell, Cells, Digits, Fact, Houses, Inference, Position, Role};

const FROM: [&str; 2] = ["from", "from_digit"];
const TO: [&str; 2] = ["to", "to_digit"];

/// A node, and the role in which it is marked.
type Shown = (Node, Role);

pub fn of(chain: Chain, targets: &[(Cell, Digits)], position: &Position) -> Vec<Inference> {
    let mut inferences = Vec::new();
    for (index, &strong) in chain.0.iter().enumerate() {
        inferences.push(strong_link(strong, position));
        if let Some(next) = chain.0.get(index + 1) {
            inferences.push(weak_link((strong.on, strong.roles()[1]), (next.off, next.roles()[0]), position));
        }
    }
    let links = chain.links();
    for (index, inference) in inferences.iter_mut().enumerate() {
        inference.links = links[..=index].to_vec();
    }
    inferences.extend(endings(chain, targets));
    inferences
}

fn between(inference: Inference, (from, from_role): Shown, (to, to_role): Shown) -> Inference {
    inference.showing(from_role, FROM, from.cells, from.digit).showing(to_role, TO, to.cells, to.digit)
}

fn strong_link(strong: Strong, position: &Position) -> Inference {
    let Strong { off, on, ground } = strong;
    let all_digits = position.puzzle.digits();
    let inference = match ground {
        Ground::Set(cells, role) if cells.len() > 1 => Inference::new("strong_set")
            .reading(cells, all_digits)
            .marking(role, cells, Digits::NONE)
            .naming_as(role, "cells", Fact::Cells(cells))
            .naming("count", Fact::Number(cells.len() as u64))
            .naming("digits", Fact::Digits(position.candidates_in(cells)))
            .naming("house", Fact::Houses(shared_house(cells, position))),
        Ground::Cell | Ground::Set(..) => Inference::new("strong_cell").reading(off.cells, all_digits),
        Ground::House(house) => {
            let key = if (off.cells | on.cells).len() == 2 { "strong_house" } else { "strong_group" };
            Inference::new(key)
                .reading(position.geometry().cells_of(house) & position.puzzle.cells(), Digits::of(on.digit))
                .naming("house", Fact::Houses(Houses::of(house)))
        }
    };
    let [off_role, on_role] = strong.roles();
    between(inference, (off, off_role), (on, on_role))
}

pub fn weak_link(from: Shown, to: Shown, position: &Position) -> Inference {
    let drawn = |key| Inference { links: [from.0.link_to(to.0, false)].into(), ..Inference::new(key) };
    if from.0.digit != to.0.digit {
        return between(drawn("weak_cell"), from, to);
    }
    let cells = from.0.cells | to.0.cells;
    let house = shared_house(cells, position);
    let puzzle = position.puzzle;
    let (area, name) = match puzzle.cages.iter().position(|cage| cells.is_within(cage.cells)) {
        _ if !house.is_empty() => (puzzle.geometry().cells_in(house) & puzzle.cells(), Fact::Houses(house)),
        Some(number) => (puzzle.cages[number].cells, Fact::Cage(number)),
        None => return between(drawn("weak_sight"), from, to),
    };
    let inference = drawn(if cells.len() == 2 { "weak_house" } else { "weak_group" });
    between(inference.marking(Role::Area, area, Digits::NONE).naming("house", name), from, to)
}

/// If there is one. A line is easier to follow by eye than a box.
fn shared_house(cells: Cells, position: &Position) -> Houses {
    position.geometry().houses_holding(cells).iter().last().into_iter().collect()
}

/// An inference for each way in which the ends rule some of the targets out.
fn endings(chain: Chain, targets: &[(Cell, Digits)]) -> Vec<Inference> {
    let start = (chain.start(), chain.0[0].roles()[0]);
    let end = (chain.end(), chain.0[chain.0.len() - 1].roles()[1]);
    let ending = |key, from: Shown, to: Shown, crossed: Vec<(Cell, Digits)>| {
        let cells = crossed.iter().map(|&(cell, _)| cell).collect();
        let inference = Inference::new(key).marking(Role::False, cells, Digits::NONE).naming_as(
            Role::False,
            "strikes",
            Fact::strikes(&crossed),
        );
        let struck =
            crossed.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| Node::at(cell, digit)));
        let links =
            struck.flat_map(|target| [from.0, to.0].map(|node| node.link_to(target, false))).collect();
        Inference { links, crossed, ..between(inference, from, to) }
    };
    let key = match (start.0.digit == end.0.digit, start.0.cells == end.0.cells) {
        (true, true) => "ends_meet",
        (true, false) => "ends_digit",
        (false, true) => "ends_cell",
        (false, false) => {
            let one_target = |&(cell, digits): &(Cell, Digits)| {
                let (seen, filled) = if digits.contains(start.0.digit) { (start, end) } else { (end, start) };
                ending("ends_mixed", seen, filled, [(cell, digits)].into())
            };
            return targets.iter().map(one_target).collect();
        }
    };
    [ending(key, start, end, targets.to_vec())].into()
}
