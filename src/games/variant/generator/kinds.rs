//! The rules that the generator can set, by the names that owners give them.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::{Cell, Cells, Marking};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Jigsaw,
    Diagonal,
    Windoku,
    Antiknight,
    Thermo,
    Kropki,
    Arrow,
    Killer,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Jigsaw,
        Self::Diagonal,
        Self::Windoku,
        Self::Antiknight,
        Self::Thermo,
        Self::Kropki,
        Self::Arrow,
        Self::Killer,
    ];

    pub fn name(self) -> &'static str {
        ["jigsaw", "diagonal", "windoku", "antiknight", "thermo", "kropki", "arrow", "killer"][self as usize]
    }

    /// The kind that has markings of this one's rule.
    pub fn of(marking: &Marking) -> Option<Self> {
        match marking.rule {
            "rising" | "falling" => Some(Self::Diagonal),
            "extra" => Some(Self::Windoku),
            "antiknight" => Some(Self::Antiknight),
            "thermo" => Some(Self::Thermo),
            "white" | "black" => Some(Self::Kropki),
            "arrow" => Some(Self::Arrow),
            "cage" => Some(Self::Killer),
            _ => None,
        }
    }

    /// Whether its markings are clues, which take the place of givens. The other kinds make up the board.
    pub fn is_clue(self) -> bool {
        matches!(self, Self::Thermo | Self::Kropki | Self::Arrow | Self::Killer)
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Thermo | Self::Arrow)
    }

    /// Those that every puzzle of the kind has.
    pub fn fixed_markings(self) -> Vec<Marking> {
        match self {
            Self::Diagonal => vec![marking("rising", []), marking("falling", [])],
            Self::Windoku => windows().map(|cells| marking("extra", cells)).into(),
            Self::Antiknight => vec![marking("antiknight", [])],
            _ => Vec::new(),
        }
    }
}

pub fn marking(rule: &'static str, cells: impl IntoIterator<Item = Cell>) -> Marking {
    Marking { rule, cells: cells.into_iter().collect(), others: Vec::new(), value: None }
}

/// Four 3×3 squares, a cell away from each other and from the edge.
fn windows() -> [Cells; 4] {
    let window = |(top, left)| {
        Cells::square(3).iter().map(|cell| Cell::new(top + cell.row(), left + cell.column())).collect()
    };
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(window)
}
