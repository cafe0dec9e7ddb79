//! Chains: if the first node is false then the last is true, so whatever both rule out can go.

mod argument;
mod graph;
pub mod patterns;
pub mod search;

use alloc::vec::Vec;

pub use argument::weak_link;

use crate::engine::step::{Flow, Report};
use crate::engine::{Cell, Cells, Digit, Digits, Evidence, Fact, House, Houses, Link, Position, Role};

/// It is true if the digit is in one of the cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Node {
    pub cells: Cells,
    pub digit: Digit,
}

impl Node {
    pub fn at(cell: Cell, digit: Digit) -> Self {
        Self { cells: Cells::of(cell), digit }
    }

    /// Whether the two cannot both be true.
    fn excludes(self, other: Self, position: &Position) -> bool {
        if self.digit == other.digit {
            other.cells.is_within(position.places_seeing(self.cells, self.digit))
        } else {
            self.cells == other.cells && self.cells.len() == 1
        }
    }

    /// A link is drawn between the closest cells of its nodes.
    fn link_to(self, other: Self, is_strong: bool) -> Link {
        let pairs = self.cells.iter().flat_map(|from| other.cells.iter().map(move |to| (from, to)));
        let distance =
            |(from, to): &(Cell, Cell)| from.row().abs_diff(to.row()) + from.column().abs_diff(to.column());
        let (from, to) = pairs.min_by_key(distance).expect("a node has a cell");
        Link { from: (from, self.digit), to: (to, other.digit), is_strong }
    }
}

/// Why one of two nodes must be true.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    /// They are a cell's only candidates.
    Cell,
    /// They are all of a digit's places there.
    House(House),
    /// They are two digits of these cells, which have just one to spare.
    Set(Cells, Role),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Strong {
    pub off: Node,
    pub on: Node,
    pub ground: Ground,
}

impl Strong {
    pub fn in_cell(cell: Cell, off: Digit, on: Digit) -> Self {
        Self { off: Node::at(cell, off), on: Node::at(cell, on), ground: Ground::Cell }
    }

    pub fn in_house(house: House, digit: Digit, off: Cells, on: Cells) -> Self {
        Self { off: Node { cells: off, digit }, on: Node { cells: on, digit }, ground: Ground::House(house) }
    }

    pub fn reversed(self) -> Self {
        Self { off: self.on, on: self.off, ..self }
    }

    /// Those of `off` and of `on`.
    fn roles(self) -> [Role; 2] {
        match self.ground {
            Ground::Set(_, role) => [role; 2],
            Ground::Cell | Ground::House(_) => [Role::Denied, Role::True],
        }
    }
}

/// Each house in which the digit has just two places, as a link from the first to the second.
pub fn two_places(position: &Position, digit: Digit) -> impl Iterator<Item = Strong> {
    two_places_in(position.geometry().houses(), position, digit)
}

fn two_places_in(houses: Houses, position: &Position, digit: Digit) -> impl Iterator<Item = Strong> {
    houses.iter().filter_map(move |house| {
        let [first, second] = position.places_in(house, digit).pair()?;
        Some(Strong::in_house(house, digit, Cells::of(first), Cells::of(second)))
    })
}

/// Its strong links in order. Each one's `on` is weakly linked to the next one's `off`.
#[derive(Clone, Copy)]
pub struct Chain<'a>(pub &'a [Strong]);

impl Chain<'_> {
    fn start(self) -> Node {
        self.0[0].off
    }

    fn end(self) -> Node {
        self.0[self.0.len() - 1].on
    }

    /// The candidates among `digits` that both ends rule out.
    pub fn targets(self, digits: Digits, position: &Position) -> Vec<(Cell, Digits)> {
        let ends = [self.start(), self.end()];
        let reach = |end: Node| position.places_seeing(end.cells, end.digit) | end.cells;
        let is_target = |node: Node| ends.iter().all(|end| end.excludes(node, position));
        let in_cell = |cell| {
            let candidates = (position.candidates(cell) & digits).iter();
            (cell, candidates.filter(|&digit| is_target(Node::at(cell, digit))).collect::<Digits>())
        };
        (reach(ends[0]) & reach(ends[1]))
            .iter()
            .map(in_cell)
            .filter(|(_, digits)| !digits.is_empty())
            .collect()
    }

    /// `describe` adds what the rung's own sentence needs.
    pub fn report(
        self,
        targets: &[(Cell, Digits)],
        report: &mut Report,
        describe: &dyn Fn(Evidence) -> Evidence,
    ) -> Flow {
        let position = report.position;
        report.strike_each(&mut targets.iter().copied(), &|| describe(self.evidence(targets, position)))
    }

    fn evidence(self, targets: &[(Cell, Digits)], position: &Position) -> Evidence {
        let start = self.start();
        let end = self.end();
        let links = self.links();
        let mut evidence = Evidence::default()
            .naming("start", Fact::AnyCell(start.cells))
            .naming("start_digit", Fact::Digits(Digits::of(start.digit)))
            .naming("end", Fact::AnyCell(end.cells))
            .naming("end_digit", Fact::Digits(Digits::of(end.digit)))
            .naming("length", Fact::Number(links.len() as u64));
        for strong in self.0 {
            if let Ground::Set(cells, role) = strong.ground {
                evidence = evidence.marking(role, cells, Digits::NONE);
            }
            for (node, role) in [strong.off, strong.on].into_iter().zip(strong.roles()) {
                evidence = evidence.marking(role, node.cells, Digits::of(node.digit));
            }
        }
        // A cell shows its last mark, and the sentence names the first.
        evidence = evidence.marking(self.0[0].roles()[0], start.cells, Digits::of(start.digit));
        Evidence { links, argument: argument::of(self, targets, position), ..evidence }
    }

    fn links(self) -> Vec<Link> {
        let mut links = Vec::new();
        for (index, strong) in self.0.iter().enumerate() {
            links.push(strong.off.link_to(strong.on, true));
            links.extend(self.0.get(index + 1).map(|next| strong.on.link_to(next.off, false)));
        }
        links
    }
}
