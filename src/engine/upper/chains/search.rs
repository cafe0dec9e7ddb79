//! Chains of any length. For each candidate, a breadth-first search finds the shortest that strikes it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Chain, Node, Strong, two_places};
use crate::engine::rungs::narrow::within_budget;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::upper::shortest::Shortest;
use crate::engine::{Cells, Digit, Digits, Evidence, House, Houses, Position};

/// A chain on one digit.
pub fn one_digit(position: &Position, report: &mut Report) -> Flow {
    let mut shortest = Shortest::new();
    for digit in position.puzzle.digits() {
        Graph::new(two_places(position, digit), position).search(Digits::of(digit), &mut shortest);
    }
    report_each(shortest, &|chain| Digits::of(chain.start().digit), report)
}

/// A chain whose strong links are all within cells.
pub fn through_cells(position: &Position, report: &mut Report) -> Flow {
    among(in_cells(position), report)
}

pub fn any(position: &Position, report: &mut Report) -> Flow {
    let in_houses = position.puzzle.digits().iter().flat_map(|digit| two_places(position, digit));
    among(in_cells(position).chain(in_houses), report)
}

/// A node may also be a digit's places where a box meets a line.
pub fn grouped(position: &Position, report: &mut Report) -> Flow {
    let mut links: Vec<Strong> = in_cells(position).collect();
    for digit in position.puzzle.digits() {
        for house in position.geometry().houses() {
            add_halves(house, digit, position, &mut links);
        }
    }
    among(links.into_iter(), report)
}

fn in_cells(position: &Position) -> impl Iterator<Item = Strong> {
    position.empty().iter().filter_map(|cell| {
        let [first, second] = position.candidates(cell).pair()?;
        Some(Strong::in_cell(cell, first, second))
    })
}

/// Each way to split a digit's places in a house into two nodes.
fn add_halves(house: House, digit: Digit, position: &Position, links: &mut Vec<Strong>) {
    let (geometry, places) = (position.geometry(), position.places_in(house, digit));
    let Some(first) = places.first() else { return };
    let is_node = |cells: Cells| {
        let shared = geometry.houses_holding(cells);
        let meeting =
            shared.iter().fold(position.places(digit), |rest, house| rest & geometry.cells_of(house));
        shared.len() > 1 && meeting == cells
    };
    let crossing = geometry.houses_holding(Cells::of(first)) - Houses::of(house);
    let mut halves = vec![Cells::of(first)];
    halves
        .extend(crossing.iter().map(|other| places & geometry.cells_of(other)).filter(|half| half.len() > 1));
    for half in halves {
        if is_node(half) && is_node(places - half) {
            links.push(Strong::in_house(house, digit, half, places - half));
        }
    }
}

fn among(links: impl Iterator<Item = Strong>, report: &mut Report) -> Flow {
    let (mut shortest, digits) = (Shortest::new(), report.position.puzzle.digits());
    Graph::new(links, report.position).search(digits, &mut shortest);
    report_each(shortest, &|_| digits, report)
}

fn report_each(
    shortest: Shortest<Vec<Strong>>,
    digits: &dyn Fn(Chain) -> Digits,
    report: &mut Report,
) -> Flow {
    within_budget(report.position)?;
    for links in shortest.in_order() {
        let chain = Chain(&links);
        let sentence = (chain.start() == chain.end()).then_some("loop_sentence");
        let targets = chain.targets(digits(chain), report.position);
        chain.report(&targets, report, &|evidence| Evidence { sentence, ..evidence })?;
    }
    GO_ON
}

struct Graph<'a> {
    position: &'a Position<'a>,
    /// Each in both directions, side by side.
    links: Vec<Strong>,
    /// For each link, the cells that see all of its `off`.
    seeing_off: Vec<Cells>,
    /// For each link, those that can come next in a chain.
    followers: Vec<Vec<usize>>,
}

impl<'a> Graph<'a> {
    fn new(one_way: impl Iterator<Item = Strong>, position: &'a Position<'a>) -> Self {
        let mut links: Vec<Strong> = Vec::new();
        for link in one_way {
            // Two places may share both a box and a line.
            if !links.iter().any(|known| (known.off, known.on) == (link.off, link.on)) {
                links.extend([link, link.reversed()]);
            }
        }
        let seeing_off =
            links.iter().map(|link| position.places_seeing(link.off.cells, link.off.digit)).collect();
        let mut graph = Self { position, links, seeing_off, followers: Vec::new() };
        let followers_of = |index: usize| {
            let mut next = graph.opened_by(graph.links[index].on);
            next.retain(|&other| other != index);
            next
        };
        graph.followers = (0..graph.links.len()).map(followers_of).collect();
        graph
    }

    /// The links whose `off` is false once `node` is true.
    fn opened_by(&self, node: Node) -> Vec<usize> {
        self.position.budget.spend(self.links.len());
        let is_opened = |&index: &usize| {
            let off = self.links[index].off;
            if off.digit == node.digit {
                node.cells.is_within(self.seeing_off[index])
            } else {
                off.cells == node.cells && node.cells.only().is_some()
            }
        };
        (0..self.links.len()).filter(is_opened).collect()
    }

    fn search(&self, digits: Digits, shortest: &mut Shortest<Vec<Strong>>) {
        for digit in digits {
            for cell in self.position.places(digit) {
                if let Some(chain) = self.shortest_against(Node::at(cell, digit)) {
                    let cells: usize =
                        chain.iter().map(|link| link.off.cells.len() + link.on.cells.len()).sum();
                    // Of two chains with as many links, the one with fewer groups reads better.
                    shortest.offer(Cells::of(cell), digit, chain.len() * 1000 + cells, &chain);
                }
            }
        }
    }

    /// The chain that leads from `target` being true to its being false.
    fn shortest_against(&self, target: Node) -> Option<Vec<Strong>> {
        let mut queue = self.opened_by(target);
        let first_links = queue.len();
        // For each link that has been reached, the one before it. A first link has itself.
        let mut before: Vec<Option<usize>> = vec![None; self.links.len()];
        queue.iter().for_each(|&index| before[index] = Some(index));
        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            // A link closes the chain if, read backwards, it could open it.
            if queue[..first_links].contains(&(index ^ 1)) {
                let back = |&index: &usize| before[index].filter(|&earlier| earlier != index);
                let mut chain: Vec<Strong> =
                    core::iter::successors(Some(index), back).map(|index| self.links[index]).collect();
                chain.reverse();
                // The same chain may be found from either end, and should be listed once.
                let place = |node: Node| (node.cells.first(), node.digit);
                if place(Chain(&chain).end()) < place(Chain(&chain).start()) {
                    chain = chain.into_iter().rev().map(Strong::reversed).collect();
                }
                return Some(chain);
            }
            self.position.budget.spend(self.followers[index].len());
            for &next in &self.followers[index] {
                if before[next].is_none() {
                    before[next] = Some(index);
                    queue.push(next);
                }
            }
            done += 1;
        }
        None
    }
}
