//! The rules, one to a file, or a few that differ only in their arithmetic.

mod arrow;
mod between;
mod cage;
mod chess;
mod clone;
mod dots;
mod extremes;
mod houses;
mod little_killer;
mod palindrome;
mod parity;
mod pencil;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod showing;
mod thermo;
mod whisper;
mod xv;

use alloc::vec::Vec;

pub use cage::CAGE;
pub use houses::{FALLING_DIAGONAL, RISING_DIAGONAL};
use showing::{describe_cell, letter, midway, pieces, unusual_value};

use super::form::{Form, Value, neighbour_pairs};
use super::look::Guide;
use super::setting::Setting;
use crate::engine::rules::{Constraint, Label, Pair, SOLVES_RULES};
use crate::engine::{Cell, Marking, Puzzle};
use crate::shapes::markings::{Clearance, Drawing};

/// False in a wasm module that only reads or solves, which then has no rule's shapes or words.
const SHOWS_BOARDS: bool = cfg!(any(not(target_arch = "wasm32"), game_module, boards_module, working_module));

macro_rules! table {
    ($($rule:expr,)*) => { &[$(&$rule.for_this_build()),*] };
}

/// In the order of the canonical text, so a new one goes last.
pub const RULES: &[&Rule] = table![
    houses::RISING_DIAGONAL,
    houses::FALLING_DIAGONAL,
    houses::EXTRA_REGION,
    houses::DISJOINT_GROUPS,
    chess::ANTIKNIGHT,
    chess::ANTIKING,
    pencil::PENCIL_MARKS,
    parity::ODD,
    parity::EVEN,
    cage::CAGE,
    thermo::THERMOMETER,
    arrow::ARROW,
    little_killer::LITTLE_KILLER,
    sandwich::SANDWICH,
    dots::DIFFERENCE,
    dots::RATIO,
    xv::XV,
    dots::NONCONSECUTIVE,
    dots::NO_RATIO,
    xv::NO_XV,
    extremes::MINIMUM,
    extremes::MAXIMUM,
    quadruple::QUADRUPLE,
    palindrome::PALINDROME,
    clone::CLONE,
    between::BETWEEN_LINE,
    renban::RENBAN,
    whisper::WHISPER,
    region_sum::REGION_SUM_LINE,
];

pub struct Rule {
    /// Its name in the canonical text.
    pub id: &'static str,
    /// Its key in an f-puzzles board.
    pub key: &'static str,
    pub form: Form,
    pub value: Value,
    /// Says which cells a marking makes differ.
    pub separate: fn(&Marking, &mut Setting),
    /// All else that it asks.
    pub constrain: fn(&Marking, &Puzzle) -> Vec<Constraint>,
    /// No two rules may differ only in their paints, since paper has no colours.
    pub draw: fn(&Marking, &Puzzle, &mut Drawing),
    /// States the rule for the player, and says what its cells lie on.
    pub describe: fn(&Marking, &mut Guide),
    pub clearance: Clearance,
}

impl Rule {
    /// One with no value, which asks nothing yet.
    const fn new(id: &'static str, key: &'static str, form: Form) -> Self {
        Self {
            id,
            key,
            form,
            value: Value::None,
            separate: |_, _| {},
            constrain: |_, _| Vec::new(),
            draw: |_, _, _| {},
            describe: |_, _| {},
            clearance: Clearance::USUAL,
        }
    }

    const fn for_this_build(mut self) -> Self {
        let idle = Self::new(self.id, self.key, self.form);
        if !SHOWS_BOARDS {
            (self.draw, self.describe) = (idle.draw, idle.describe);
        }
        if !SOLVES_RULES {
            self.constrain = idle.constrain;
        }
        self
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        RULES.iter().copied().find(|rule| rule.id == id)
    }

    /// One with no cells and no value.
    pub fn blank_marking(&self) -> Marking {
        Marking { rule: self.id, cells: Vec::new(), others: Vec::new(), value: None }
    }

    pub fn of(marking: &Marking) -> &'static Self {
        Self::named(marking.rule).expect("every marking is made from a rule")
    }
}

/// A constraint's two keys in the wording's `[rules]`: its name, and the sentence that says what it asks.
macro_rules! keys {
    ($stem:literal) => {
        [concat!($stem, "_name"), concat!($stem, "_says")]
    };
}
use keys;

/// `suit` is shown a value for each cell.
fn pair(cells: [Cell; 2], label: Label, puzzle: &Puzzle, suit: impl Fn(u32, u32) -> bool) -> Constraint {
    Constraint::new(Label { first: cells[0], second: cells[1], ..label }, Pair::new(cells, puzzle, suit))
}

/// It has the marking's first cell, its last, and its value.
fn label(marking: &Marking, keys: [&'static str; 2]) -> Label {
    let [first, last] = ends(marking);
    Label::at(first, keys).and(last).of_value(marking.value.unwrap_or(0))
}

fn ends(marking: &Marking) -> [Cell; 2] {
    [marking.cells.first(), marking.cells.last()].map(|cell| cell.copied().unwrap_or(Cell::new(0, 0)))
}

/// The puzzle's markings of the same rule, with this one among them.
fn alike<'p>(marking: &'p Marking, puzzle: &'p Puzzle) -> impl Iterator<Item = &'p Marking> {
    puzzle.markings().iter().filter(|other| other.rule == marking.rule)
}

/// The neighbours that have none of these rules' markings between them.
fn unmarked_pairs(rules: &[&Rule], puzzle: &Puzzle) -> Vec<[Cell; 2]> {
    let is_marked = |pair: &[Cell; 2]| {
        puzzle
            .markings()
            .iter()
            .any(|each| each.cells == pair && rules.iter().any(|rule| rule.id == each.rule))
    };
    neighbour_pairs(puzzle.size()).filter(|pair| !is_marked(pair)).collect()
}
