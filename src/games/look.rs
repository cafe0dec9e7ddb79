//! How a game with rules of its own shows a puzzle's: drawn on the grid, and in words.

use alloc::vec::Vec;

use crate::engine::{Cell, Phrase, Puzzle};
use crate::shapes::Point;
use crate::shapes::markings::{Clearance, Drawing};

pub struct Look {
    pub drawing: fn(&Puzzle) -> Drawing,
    pub clearance: fn(&Puzzle) -> Clearance,
    pub guide: fn(&Puzzle) -> RuleGuide,
}

/// Its phrases are entries of the wording's `[rule_guide]`.
#[derive(Default)]
pub struct RuleGuide {
    /// What the puzzle asks, beyond a digit once in each row, column and usual box.
    pub statements: Vec<Statement>,
    /// What each cell lies on, for those who cannot see it.
    pub mentions: Vec<(Cell, Phrase)>,
}

/// One rule, in a sentence or two.
pub struct Statement {
    pub phrase: Phrase,
    pub sample: Option<Sample>,
}

/// A marking by itself, to be shown about as high as a line of text.
pub struct Sample {
    pub drawing: Drawing,
    /// The upper-left corner of the part to show, and its width and height.
    pub corner: Point,
    pub extent: Point,
}

impl Puzzle {
    /// Its markings. It is empty in a game that has none.
    pub fn drawing(&self) -> Drawing {
        self.game.look().map(|look| (look.drawing)(self)).unwrap_or_default()
    }

    pub fn clearance(&self) -> Clearance {
        self.game.look().map_or(Clearance::USUAL, |look| (look.clearance)(self))
    }

    pub fn rule_guide(&self) -> RuleGuide {
        self.game.look().map(|look| (look.guide)(self)).unwrap_or_default()
    }
}
