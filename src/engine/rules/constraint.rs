//! A constraint: what one marking, or one part of it, asks of some cells.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::Sum;
use crate::engine::cages::Filling;
use crate::engine::{Budget, Cage, Cell, Cells, Digit, Digits, Fact, Phrase, Puzzle};

/// Listing a constraint's ways is given up after this many digits have been tried.
const MOST_TRIES: usize = 200;

/// For each cell, its digit or else its candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Options([Digits; 81]);

impl Options {
    pub const NONE: Self = Self([Digits::NONE; 81]);

    pub fn from_fn(of_cell: impl Fn(Cell) -> Digits) -> Self {
        Self(core::array::from_fn(|index| of_cell(Cell::from_index(index))))
    }

    /// False if that leaves the cell nothing.
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> bool {
        self[cell] = self[cell] & digits;
        !self[cell].is_empty()
    }

    /// The digit leaves those of `others` that see the cell.
    pub fn place(&mut self, cell: Cell, digit: Digit, others: Cells, puzzle: &Puzzle) {
        self[cell] = Digits::of(digit);
        for peer in puzzle.peers(cell) & others {
            self[peer] -= Digits::of(digit);
        }
    }

    pub fn least(&self, cell: Cell) -> u32 {
        self[cell].first().map_or(0, Digit::value)
    }

    pub fn most(&self, cell: Cell) -> u32 {
        self[cell].last().map_or(0, Digit::value)
    }
}

impl Index<Cell> for Options {
    type Output = Digits;

    fn index(&self, cell: Cell) -> &Digits {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Options {
    fn index_mut(&mut self, cell: Cell) -> &mut Digits {
        &mut self.0[cell.index()]
    }
}

/// Which digits a rule allows, and why.
pub trait Logic: Send + Sync {
    fn cells(&self) -> Cells;

    /// Takes out digits that no way of meeting it has, and is false if there is no way. It may miss some
    /// while a cell has several, but must be exact once each has one. It is never shown a cell with none.
    fn narrow(&self, options: &mut Options) -> bool;

    /// What a solver would say of these options, plainest first. What `narrow` takes out besides is
    /// explained by the ways that are left.
    fn reasons(&self, _options: &Options) -> Vec<Reason> {
        Vec::new()
    }

    /// Why the cell cannot have these digits, for when no reason says so and there are several ways left.
    fn obstacle(&self, _cell: Cell, _digits: Digits, _options: &Options) -> Option<Phrase> {
        None
    }

    /// About how long `narrow` takes, in the budget's units.
    fn cost(&self) -> usize {
        40 * self.cells().len()
    }
}

/// Why some cells can have only some digits.
pub struct Reason {
    pub cells: Cells,
    pub allowed: Digits,
    /// The other cells whose digits or candidates it goes by.
    pub reads: Cells,
    /// An entry of the wording's `[rules]`. Without one, the constraint's statement says it all.
    pub phrase: Option<Phrase>,
    /// Whether the phrase follows that statement, or gives the rule itself.
    pub follows_statement: bool,
}

impl Reason {
    /// The phrase is given the `cell`.
    pub fn new(cell: Cell, allowed: Digits, phrase: Phrase) -> Self {
        let phrase = Some(phrase.with_cell("cell", cell));
        Self { cells: Cells::of(cell), allowed, reads: Cells::NONE, phrase, follows_statement: true }
    }

    pub fn reading(self, reads: Cells) -> Self {
        Self { reads, ..self }
    }

    pub fn standing_alone(self) -> Self {
        Self { follows_statement: false, ..self }
    }
}

/// What sentences call a constraint.
#[derive(Clone, Copy)]
pub struct Label {
    /// The keys in `[rules]` of its name, and of the sentence that says what it asks.
    pub keys: [&'static str; 2],
    /// Both entries may name these three, and the constraint's `cells` and their `count`.
    pub first: Cell,
    pub second: Cell,
    pub value: u32,
}

impl Label {
    pub fn at(first: Cell, keys: [&'static str; 2]) -> Self {
        Self { keys, first, second: first, value: 0 }
    }

    pub fn and(self, second: Cell) -> Self {
        Self { second, ..self }
    }

    pub fn of_value(self, value: u32) -> Self {
        Self { value, ..self }
    }
}

pub struct Constraint {
    pub cells: Cells,
    label: Label,
    cost: usize,
    logic: Box<dyn Logic>,
}

impl Constraint {
    pub fn new(label: Label, logic: impl Logic + 'static) -> Self {
        Self { cells: logic.cells(), label, cost: logic.cost(), logic: Box::new(logic) }
    }

    /// Of a cage that is a sum.
    pub fn of_cage(cage: &Cage, puzzle: &Puzzle) -> Self {
        let first = cage.cells.first().expect("a cage has a cell");
        let label = Label::at(first, ["cage_name", "cage_says"]).of_value(cage.target);
        Self::new(label, Sum::making(cage.target, &Vec::from_iter(cage.cells), puzzle))
    }

    /// As `Logic::narrow`, but a cell may have nothing.
    pub fn narrow(&self, options: &mut Options, budget: &Budget) -> bool {
        budget.spend(self.cost);
        self.cells.iter().all(|cell| !options[cell].is_empty()) && self.logic.narrow(options)
    }

    pub fn can_be_met(&self, mut options: Options, budget: &Budget) -> bool {
        self.narrow(&mut options, budget)
    }

    pub fn reasons(&self, options: &Options) -> Vec<Reason> {
        self.logic.reasons(options)
    }

    pub fn obstacle(&self, cell: Cell, digits: Digits, options: &Options) -> Option<Phrase> {
        self.logic.obstacle(cell, digits, options)
    }

    pub fn name(&self) -> Phrase {
        self.phrase(self.label.keys[0])
    }

    pub fn statement(&self) -> Phrase {
        self.phrase(self.label.keys[1])
    }

    fn phrase(&self, key: &'static str) -> Phrase {
        Phrase::new(key)
            .with_cell("first", self.label.first)
            .with_cell("second", self.label.second)
            .with_number("value", self.label.value)
            .with("cells", Fact::Cells(self.cells))
            .with_number("count", self.cells.len() as u32)
    }

    /// Every way to fill its `open` cells with no repeat among peers, unless there are more than `most`.
    pub fn ways(
        &self,
        open: Cells,
        options: Options,
        most: usize,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Option<Vec<Filling>> {
        let mut lister = Lister { constraint: self, open, puzzle, budget, most, tries: 0, found: Vec::new() };
        (open.len() <= Cage::MAX_CELLS && lister.extend(open, options)).then_some(lister.found)
    }
}

struct Lister<'a> {
    constraint: &'a Constraint,
    open: Cells,
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    most: usize,
    tries: usize,
    found: Vec<Filling>,
}

impl Lister<'_> {
    /// False once it gives up.
    fn extend(&mut self, rest: Cells, mut options: Options) -> bool {
        self.tries += 1;
        if !self.constraint.narrow(&mut options, self.budget) {
            return self.tries < MOST_TRIES;
        }
        let Some(cell) = rest.first() else {
            self.found.push(self.open.iter().map(|cell| options[cell]).collect());
            return self.found.len() <= self.most;
        };
        options[cell].iter().all(|digit| {
            let mut further = options;
            further.place(cell, digit, self.open, self.puzzle);
            self.extend(rest.without(cell), further)
        })
    }
}
