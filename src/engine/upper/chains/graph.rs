//! Which strong link can follow which, and the shortest chain of them against a candidate.

use alloc::vec;
use alloc::vec::Vec;

use super::{Chain, Node, Strong};
use crate::engine::Position;
use crate::engine::upper::Candidate;
use crate::engine::upper::bit_table::BitTable;

pub struct Graph<'a> {
    position: &'a Position<'a>,
    /// Each in both directions, side by side, so that `index ^ 1` is a link read backwards.
    links: Vec<Strong>,
    /// For each candidate, the links whose `off` is false once it is true.
    opened: BitTable,
    /// For each link, those that can come next in a chain.
    followers: BitTable,
    /// For each link, those that can end a chain that starts with it, read backwards.
    endings: BitTable,
}

fn row_of((cell, digit): Candidate) -> usize {
    cell.index() * 9 + digit.index()
}

impl<'a> Graph<'a> {
    /// With `keeps_to_a_digit`, a cell's candidates are not weakly linked to each other.
    pub fn new(one_way: &[Strong], keeps_to_a_digit: bool, position: &'a Position<'a>) -> Self {
        let links = both_ways(one_way);
        let mut opened = BitTable::new(81 * 9, links.len());
        for (index, &Strong { off: Node { cells, digit }, .. }) in links.iter().enumerate() {
            for cell in position.places_seeing(cells, digit) {
                opened.insert(row_of((cell, digit)), index);
            }
            if let Some(cell) = cells.only().filter(|_| !keeps_to_a_digit) {
                for other in position.candidates(cell).without(digit) {
                    opened.insert(row_of((cell, other)), index);
                }
            }
        }
        let followers = followers(&links, &opened);
        let endings = endings(links.len(), &followers, position);
        Self { position, links, opened, followers, endings }
    }

    /// The chain that leads from `target` being true to its being false.
    pub fn shortest_against(&self, target: Candidate) -> Option<Vec<Strong>> {
        // A link closes the chain if, read backwards, it could open it.
        let row = row_of(target);
        if !self.opened.in_row(row).any(|first| self.endings.meets(first, &self.opened, row)) {
            return None;
        }
        self.position.budget.spend(4 * self.links.len());
        let mut queue: Vec<usize> = Vec::with_capacity(self.links.len());
        queue.extend(self.opened.in_row(row));
        // For each link that has been reached, the one before it. A first link has itself.
        let mut before: Vec<Option<usize>> = vec![None; self.links.len()];
        queue.iter().for_each(|&index| before[index] = Some(index));
        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            if self.opened.contains(row, index ^ 1) {
                return Some(self.chain_to(index, &before));
            }
            for next in self.followers.in_row(index) {
                if before[next].is_none() {
                    before[next] = Some(index);
                    queue.push(next);
                }
            }
            done += 1;
        }
        None
    }

    fn chain_to(&self, last: usize, before: &[Option<usize>]) -> Vec<Strong> {
        let back = |&index: &usize| before[index].filter(|&earlier| earlier != index);
        let mut chain: Vec<Strong> =
            core::iter::successors(Some(last), back).map(|index| self.links[index]).collect();
        chain.reverse();
        // The same chain may be found from either end, and should be listed once.
        let place = |node: Node| (node.cells.first(), node.digit);
        if place(Chain(&chain).end()) < place(Chain(&chain).start()) {
            chain = chain.into_iter().rev().map(Strong::reversed).collect();
        }
        chain
    }
}

fn both_ways(one_way: &[Strong]) -> Vec<Strong> {
    let mut links: Vec<Strong> = Vec::with_capacity(2 * one_way.len());
    for &link in one_way {
        // Two places may share both a box and a line. A digit's links come together.
        let mut of_digit = links.iter().rev().take_while(|known| known.off.digit == link.on.digit);
        if !of_digit.any(|known| (known.off, known.on) == (link.off, link.on)) {
            links.extend([link, link.reversed()]);
        }
    }
    links
}

fn followers(links: &[Strong], opened: &BitTable) -> BitTable {
    let mut followers = BitTable::new(links.len(), links.len());
    for (index, &Strong { on: Node { cells, digit }, .. }) in links.iter().enumerate() {
        let mut rows = cells.iter().map(|cell| row_of((cell, digit)));
        let Some(first) = rows.next() else { continue };
        followers.add_from(index, opened, first);
        rows.for_each(|row| followers.keep_within(index, opened, row));
    }
    followers
}

/// Most candidates have no chain against them, and these tell so without a search for each.
fn endings(count: usize, followers: &BitTable, position: &Position) -> BitTable {
    let mut endings = BitTable::new(count, count);
    let mut reached = Vec::new();
    for start in 0..count {
        endings.insert(start, start ^ 1);
        reached.push(start);
        while let Some(index) = reached.pop() {
            position.budget.spend(10);
            for next in followers.in_row(index) {
                // An earlier link's endings are all known.
                if next < start {
                    endings.absorb(start, next);
                } else if !endings.contains(start, next ^ 1) {
                    endings.insert(start, next ^ 1);
                    reached.push(next);
                }
            }
        }
    }
    endings
}
