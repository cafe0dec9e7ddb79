//! Rules beyond rows, columns, boxes and cages. A game turns each of its markings into houses, sight and
//! constraints, and search, the rungs and forcing ask only those.

mod cliques;
mod constraint;
mod digit_sets;
mod only;
mod pair;
mod search;
mod slot;
mod sum;

use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::{Hash, Hasher};

pub use cliques::{cliques, keep_sums, sums_of};
pub use constraint::{Constraint, Label, Logic, Options, Reason};
pub use digit_sets::DigitSets;
pub use only::Only;
pub use pair::Pair;
pub(super) use search::first_solutions;
pub(super) use slot::RulesSlot;
pub use sum::Sum;

use super::{Cell, Cells, House, Layout, Phrase};

/// False in a wasm module for games that have no such rules, which then has none of this code.
pub const HAS_RULES: bool = !cfg!(without_rules);
/// False also in the reader's module, whose puzzles have their markings but no constraints.
pub const SOLVES_RULES: bool = HAS_RULES && !cfg!(reader_module);

/// One thing that a setter has drawn or stated. The engine only carries it; its game knows what it means.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Marking {
    pub rule: &'static str,
    pub cells: Vec<Cell>,
    /// For a marking of two parts, such as a circle and its arrow.
    pub others: Vec<Cell>,
    pub value: Option<u32>,
}

impl Marking {
    pub fn cell_set(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    pub fn all_cells(&self) -> Cells {
        self.cells.iter().chain(&self.others).copied().collect()
    }
}

pub struct Rules {
    pub size: usize,
    pub markings: Vec<Marking>,
    pub layout: Layout,
    /// For each cell, those that may not repeat its digit, though they need share no row, column or box.
    pub sight: [Cells; 81],
    /// For the houses that a number would not identify. They are entries of the wording's `[rules]`.
    pub house_names: Vec<(House, Phrase)>,
    /// The last are those of the puzzle's cages.
    pub constraints: Vec<Constraint>,
}

impl Rules {
    /// The rest follows from these.
    fn identity(&self) -> (&[Marking], &Layout) {
        (&self.markings, &self.layout)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.markings.fmt(formatter)
    }
}
