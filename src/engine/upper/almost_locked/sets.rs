//! A position's almost locked sets, and which are tied: a digit ties two sets if only one can have it.
//!
//! A tie depends only on the digit's places in each set, its *node*. Many sets share a node, so ties
//! are found between nodes, and not between all pairs of sets.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::upper::bit_table::BitTable;
use crate::engine::{Cells, Digit, Digits, Position};

/// Some places of each digit.
pub type Places = [Cells; 9];

pub struct Set {
    pub cells: Cells,
    pub digits: Digits,
    /// For each of its digits, the other places that see all of its own.
    pub seeing: Places,
    /// Those of its digits that have such places. No other can tie it or be struck by it.
    pub seen: Digits,
    /// For each digit that is seen, the number of its node.
    nodes: [usize; 9],
}

impl Set {
    pub fn ties_with(&self, other: &Self, position: &Position) -> Digits {
        let is_tie =
            |&digit: &Digit| (other.cells & position.places(digit)).is_within(self.seeing[digit.index()]);
        (self.seen & other.seen).iter().filter(is_tie).collect()
    }

    pub fn seeing_both(&self, other: &Self, digit: Digit) -> Cells {
        self.seeing[digit.index()] & other.seeing[digit.index()]
    }

    /// The digits for which one of these places sees all of its own.
    pub fn seen_from(&self, places: &Places) -> Digits {
        self.seen.iter().filter(|digit| self.seeing[digit.index()].meets(places[digit.index()])).collect()
    }
}

#[derive(Clone, Copy)]
struct Node {
    number: usize,
    cells: Cells,
    seeing: Cells,
}

pub struct Sets {
    pub all: Vec<Set>,
    /// For each node, the sets that are tied to it.
    tied: BitTable,
    /// For each node, the `seeing` of all those sets together, for the other digits.
    reach: Vec<Places>,
}

impl Sets {
    pub fn of(position: &Position) -> Self {
        let (all, nodes) = list(position);
        let count = nodes.iter().map(Vec::len).sum();
        // For each node: the sets that have it, and the `seeing` of those together.
        let mut holders = BitTable::new(count, all.len());
        let mut seeing = vec![Places::default(); count];
        for (number, set) in all.iter().enumerate() {
            for node in set.seen.iter().map(|digit| set.nodes[digit.index()]) {
                holders.insert(node, number);
                add(&mut seeing[node], &set.seeing);
            }
        }
        let mut tied = BitTable::new(count, all.len());
        let mut reach = vec![Places::default(); count];
        for (digit, nodes) in nodes.iter().enumerate() {
            position.budget.spend(nodes.len() * nodes.len());
            for node in nodes {
                for other in nodes.iter().filter(|other| other.cells.is_within(node.seeing)) {
                    tied.add_from(node.number, &holders, other.number);
                    add(&mut reach[node.number], &seeing[other.number]);
                }
                reach[node.number][digit] = Cells::NONE;
            }
        }
        Self { all, tied, reach }
    }

    /// The numbers of the sets that are tied to this one, by two digits if `needs_two`.
    pub fn tied_to(&self, set: &Set, needs_two: bool) -> impl Iterator<Item = usize> {
        self.tied.in_rows(set.seen.iter().map(|digit| set.nodes[digit.index()]), needs_two)
    }

    /// The places that are lost if this set has one of its digits, through a set that the digit ties to
    /// it and so locks. Then those that are lost in that way by either of two digits.
    pub fn lost_through_ties(&self, set: &Set) -> [Places; 2] {
        let [mut once, mut twice] = [Places::default(); 2];
        for digit in set.seen {
            for (index, &lost) in self.reach[set.nodes[digit.index()]].iter().enumerate() {
                twice[index] |= once[index] & lost;
                once[index] |= lost;
            }
        }
        [once, twice]
    }
}

fn add(places: &mut Places, more: &Places) {
    for (own, &more) in places.iter_mut().zip(more) {
        *own |= more;
    }
}

/// The sets, and each digit's nodes.
fn list(position: &Position) -> (Vec<Set>, [Vec<Node>; 9]) {
    let mut sets = Vec::new();
    let mut nodes: [Vec<Node>; 9] = Default::default();
    let mut count = 0;
    each_set(position, &mut |cells, digits| {
        let mut set = Set { cells, digits, seeing: Places::default(), seen: Digits::NONE, nodes: [0; 9] };
        for digit in digits {
            let cells = cells & position.places(digit);
            let known = &mut nodes[digit.index()];
            let seeing = position.places_seeing(cells, digit);
            if seeing.is_empty() {
                continue;
            }
            let number = known.iter().rfind(|node| node.cells == cells).map_or(count, |node| node.number);
            if number == count {
                known.push(Node { number, cells, seeing });
                count += 1;
            }
            set.seeing[digit.index()] = seeing;
            set.nodes[digit.index()] = number;
            set.seen |= Digits::of(digit);
        }
        sets.push(set);
    });
    (sets, nodes)
}

fn each_set(position: &Position, visit: &mut dyn FnMut(Cells, Digits)) {
    let geometry = position.geometry();
    // Each subset of a house, with its size and its digits. It is an earlier one with one more cell.
    let mut subsets = vec![(Cells::NONE, 0, Digits::NONE)];
    for house in geometry.houses() {
        subsets.truncate(1);
        for cell in geometry.cells_of(house) & position.empty() {
            for earlier in 0..subsets.len() {
                let (cells, size, digits) = subsets[earlier];
                let cells = cells.with(cell);
                let size = size + 1;
                let digits = digits | position.candidates(cell);
                subsets.push((cells, size, digits));
                // Cells that share two houses are listed under the first.
                if digits.len() == size + 1 && geometry.houses_holding(cells).first() == Some(house) {
                    visit(cells, digits);
                }
            }
        }
        position.budget.spend(4 * subsets.len());
    }
}
