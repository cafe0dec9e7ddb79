//! What can be wrong with puzzle text. The sentences are under `[faults]` in `content/strings.toml`.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::cell_name;
use crate::engine::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// From 1. None if the fault is the whole text's.
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageName {
    Letter(char),
    FirstCell(Cell),
}

/// The start of a name from the text, less any control characters. It is held in place, so that a fault is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name([u8; Self::LONGEST]);

impl Name {
    const LONGEST: usize = 32;

    pub fn of(text: &str) -> Self {
        let shown: String = text.chars().filter(|symbol| !symbol.is_control()).take(Self::LONGEST).collect();
        let length = shown.floor_char_boundary(Self::LONGEST);
        let mut bytes = [0; Self::LONGEST];
        bytes[..length].copy_from_slice(&shown.as_bytes()[..length]);
        Self(bytes)
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).trim_end_matches('\0').into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPuzzle,
    NotUtf8,
    Unread,
    Link,
    Rounded,
    OtherRule(&'static str),
    Regions,
    NoMap,
    TwoGames,
    GivensOfMap,
    LineCount(usize),
    CellCount(usize),
    NotACell {
        symbol: char,
        place: usize,
    },
    /// Each has the count, and then the grid's size.
    RowLength(usize, usize),
    RowCount(usize, usize),
    AmbiguousEmptyRow,
    AmbiguousEmptyColumn,
    GridSize(usize),
    KeenSeed,
    KeenWalls,
    KeenClue(usize),
    ClueCount {
        clues: usize,
        cages: usize,
    },
    MapShape {
        rows: usize,
        letters: usize,
    },
    MissingClue(CageName),
    RepeatedClue(CageName),
    UnknownCage(CageName),
    MissingOperation(CageName),
    SplitCage(CageName),
    LargeCage(CageName, usize),
    NeedsTwoCells(CageName, usize),
    Target(CageName),
    SmallGrid(usize),
    SoloSeed,
    SoloBoxes,
    SoloGivens,
    SoloWalls,
    SoloSums,
    /// A canonical text with further rules is damaged.
    RulesText,
    RulesSize(usize),
    RegionSize {
        cell: Cell,
        count: usize,
        size: usize,
    },
    /// `cause` is the key of its sentence.
    Marking {
        cause: &'static str,
        rule: &'static str,
        cell: Cell,
    },
    OffGrid(&'static str),
    TooManyMarkings(usize),
    ShortLink,
    DamagedLink,
    BoardJson,
    BoardLength(usize),
    /// The key whose value is not of the kind that a board has there.
    BoardField(&'static str),
    UnknownRule(Name),
    /// These two stop nothing. They are said of a board that was read, by `About::doubt`.
    UnreadRule,
    OtherSolution,
    /// The program whose form it is.
    ForeignForm(&'static str),
    SumsSize(usize),
    SumsTotal {
        total: usize,
        needed: usize,
    },
    LargeSumCage {
        cage: CageName,
        count: usize,
        limit: usize,
    },
    ImpossibleSum {
        cage: CageName,
        count: usize,
        least: usize,
        most: usize,
    },
}

impl Fault {
    /// `index` counts lines from 0.
    pub fn on_line(self, index: usize) -> ReadError {
        ReadError { line: Some(index + 1), fault: self }
    }

    /// The key of its sentence, and the values for that sentence's placeholders.
    pub fn wording(self) -> (&'static str, Vec<(&'static str, String)>) {
        let number = |name, value: usize| (name, value.to_string());
        let cage = |name| match name {
            CageName::Letter(letter) => ("cage", letter.into()),
            CageName::FirstCell(cell) => ("cage", cell_name(cell)),
        };
        match self {
            Self::NoPuzzle => ("no_puzzle", vec![]),
            Self::NotUtf8 | Self::NotACell { symbol: char::REPLACEMENT_CHARACTER, .. } => {
                ("not_utf8", vec![])
            }
            Self::Unread => ("unread", vec![]),
            Self::Link => ("link", vec![]),
            Self::Rounded => ("rounded", vec![]),
            Self::OtherRule(rule) => ("other_rule", vec![("rule", rule.into())]),
            Self::Regions => ("regions", vec![]),
            Self::TwoGames => ("two_games", vec![]),
            Self::GivensOfMap => ("givens_of_map", vec![]),
            Self::NoMap => ("no_map", vec![]),
            Self::LineCount(limit) => ("line_count", vec![number("limit", limit)]),
            Self::CellCount(count) => ("cell_count", vec![number("count", count)]),
            Self::NotACell { symbol, place } => {
                ("not_a_cell", vec![("symbol", symbol.into()), number("place", place)])
            }
            Self::RowLength(count, size) => {
                ("row_length", vec![number("count", count), number("size", size)])
            }
            Self::RowCount(count, size) => ("row_count", vec![number("count", count), number("size", size)]),
            Self::AmbiguousEmptyRow => ("ambiguous_empty_row", vec![]),
            Self::AmbiguousEmptyColumn => ("ambiguous_empty_column", vec![]),
            Self::GridSize(size) => ("grid_size", vec![number("size", size)]),
            Self::KeenSeed => ("keen_seed", vec![]),
            Self::KeenWalls => ("keen_walls", vec![]),
            Self::KeenClue(place) => ("keen_clue", vec![number("place", place)]),
            Self::ClueCount { clues, cages } => {
                ("clue_count", vec![number("clues", clues), number("cages", cages)])
            }
            Self::MapShape { rows, letters } => {
                ("map_shape", vec![number("rows", rows), number("letters", letters)])
            }
            Self::MissingClue(name) => ("missing_clue", vec![cage(name)]),
            Self::RepeatedClue(name) => ("repeated_clue", vec![cage(name)]),
            Self::UnknownCage(name) => ("unknown_cage", vec![cage(name)]),
            Self::MissingOperation(name) => ("missing_operation", vec![cage(name)]),
            Self::SplitCage(name) => ("split_cage", vec![cage(name)]),
            Self::LargeCage(name, count) => ("large_cage", vec![cage(name), number("count", count)]),
            Self::NeedsTwoCells(name, count) => ("needs_two_cells", vec![cage(name), number("count", count)]),
            Self::Target(name) => ("target", vec![cage(name)]),
            Self::SmallGrid(size) => ("small_grid", vec![number("size", size), number("count", size * size)]),
            Self::SoloSeed => ("solo_seed", vec![]),
            Self::SoloBoxes => ("solo_boxes", vec![]),
            Self::SoloGivens => ("solo_givens", vec![]),
            Self::SoloWalls => ("solo_walls", vec![]),
            Self::SoloSums => ("solo_sums", vec![]),
            Self::RulesText => ("rules_text", vec![]),
            Self::RulesSize(size) => ("rules_size", vec![number("size", size)]),
            Self::RegionSize { cell, count, size } => {
                ("region_size", vec![("cell", cell_name(cell)), number("count", count), number("size", size)])
            }
            Self::Marking { cause, rule, cell } => {
                (cause, vec![("rule", rule.into()), ("cell", cell_name(cell))])
            }
            Self::OffGrid(rule) => ("off_grid", vec![("rule", rule.into())]),
            Self::TooManyMarkings(limit) => ("too_many_markings", vec![number("limit", limit)]),
            Self::ShortLink => ("short_link", vec![]),
            Self::DamagedLink => ("damaged_link", vec![]),
            Self::BoardJson => ("board_json", vec![]),
            Self::BoardLength(limit) => ("board_length", vec![number("limit", limit)]),
            Self::BoardField(key) => ("board_field", vec![("key", key.into())]),
            Self::UnknownRule(name) => ("unknown_rule", vec![("rule", name.text())]),
            Self::UnreadRule => ("unread_rule", vec![]),
            Self::OtherSolution => ("other_solution", vec![]),
            Self::ForeignForm(program) => ("foreign_form", vec![("program", program.into())]),
            Self::SumsSize(size) => ("sums_size", vec![number("size", size)]),
            Self::SumsTotal { total, needed } => {
                ("sums_total", vec![number("total", total), number("needed", needed)])
            }
            Self::LargeSumCage { cage: name, count, limit } => {
                ("large_sum_cage", vec![cage(name), number("count", count), number("limit", limit)])
            }
            Self::ImpossibleSum { cage: name, count, least, most } => (
                "impossible_sum",
                vec![cage(name), number("count", count), number("least", least), number("most", most)],
            ),
        }
    }
}
