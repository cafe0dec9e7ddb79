//! Chains of any length. For each candidate, a breadth-first search finds the shortest that strikes it.

use alloc::vec::Vec;

use super::graph::Graph;
use super::{Chain, Strong, two_places};
use crate::engine::rungs::narrow::within_budget;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::upper::shortest::Shortest;
use crate::engine::{Cells, Digit, Digits, Evidence, House, Position};

/// A chain on one digit.
pub fn one_digit(position: &Position, report: &mut Report) -> Flow {
    let graph = Graph::new(&Vec::from_iter(in_houses(position)), true, position);
    report_each(&graph, &|chain| Digits::of(chain.start().digit), report)
}

/// A chain whose strong links are all within cells.
pub fn through_cells(position: &Position, report: &mut Report) -> Flow {
    among(&Vec::from_iter(in_cells(position)), report)
}

pub fn any(position: &Position, report: &mut Report) -> Flow {
    among(&Vec::from_iter(in_cells(position).chain(in_houses(position))), report)
}

/// A node may also be a digit's places where a box meets a line.
pub fn grouped(position: &Position, report: &mut Report) -> Flow {
    let mut links: Vec<Strong> = in_cells(position).collect();
    for digit in position.puzzle.digits() {
        for house in position.geometry().houses() {
            add_halves(house, digit, position, &mut links);
        }
    }
    among(&links, report)
}

fn in_houses(position: &Position) -> impl Iterator<Item = Strong> {
    position.puzzle.digits().iter().flat_map(|digit| two_places(position, digit))
}

fn in_cells(position: &Position) -> impl Iterator<Item = Strong> {
    position.empty().iter().filter_map(|cell| {
        let [first, second] = position.candidates(cell).pair()?;
        Some(Strong::in_cell(cell, first, second))
    })
}

/// Each way to split a digit's places in a house into two nodes.
fn add_halves(house: House, digit: Digit, position: &Position, links: &mut Vec<Strong>) {
    let geometry = position.geometry();
    let places = position.places_in(house, digit);
    let Some(first) = places.first() else { return };
    let is_node = |cells: Cells| {
        let shared = geometry.houses_holding(cells);
        let meeting =
            shared.iter().fold(position.places(digit), |rest, house| rest & geometry.cells_of(house));
        shared.len() > 1 && meeting == cells
    };
    let crossing = geometry.houses_holding(Cells::of(first)).without(house);
    let groups = crossing.iter().map(|other| places & geometry.cells_of(other));
    for half in core::iter::once(Cells::of(first)).chain(groups.filter(|half| half.only().is_none())) {
        if is_node(places - half) && is_node(half) {
            links.push(Strong::in_house(house, digit, half, places - half));
        }
    }
}

fn among(links: &[Strong], report: &mut Report) -> Flow {
    let position = report.position;
    report_each(&Graph::new(links, false, position), &|_| position.puzzle.digits(), report)
}

fn report_each(graph: &Graph, digits: &dyn Fn(Chain) -> Digits, report: &mut Report) -> Flow {
    let mut shortest = Shortest::new();
    for digit in report.position.puzzle.digits() {
        for cell in report.position.places(digit) {
            if let Some(chain) = graph.shortest_against((cell, digit)) {
                let cells: usize = chain.iter().map(|link| link.off.cells.len() + link.on.cells.len()).sum();
                // Of two chains with as many links, the one with fewer groups reads better.
                shortest.offer(Cells::of(cell), digit, chain.len() * 1000 + cells, &chain);
            }
        }
    }
    within_budget(report.position)?;
    for links in shortest.in_order() {
        let chain = Chain(&links);
        let sentence = (chain.start() == chain.end()).then_some("loop_sentence");
        let targets = chain.targets(digits(chain), report.position);
        chain.report(&targets, report, &|evidence| Evidence { sentence, ..evidence })?;
    }
    GO_ON
}
