//! A small puzzle that shows a section's rules at work, and what a reader can check in it.

use std::cmp::Reverse;

use crate::engine::{Cage, Cell, Digit, Fact, Game, Grid, Operation, Phrase, Puzzle};
use crate::games::{LevelKeys, Proved};

const USUAL_SIZE: usize = 4;
/// The larger are for rules that no smaller grid can keep, or need.
const SIZES_WITH_RULES: [usize; 3] = [USUAL_SIZE, 6, 9];
/// Far from the seeds that a bank counts up from.
const FIRST_SEED: u64 = 1 << 62;
const SEEDS_TO_TRY: u64 = 400;
/// How many are made, to choose the one that shows most.
const MARKED_COMPARED: usize = 5;
const FEWEST_CAGES_WORKED: usize = 2;
/// The keys of `[rule_guide]` that have a sentence in `[book]`.
const MENTIONS_WORKED: [&str; 7] =
    ["in_region", "on_falling", "in_extra", "on_thermo", "on_arrow", "at_white", "at_black"];

pub struct Example {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub workings: Vec<Working>,
}

pub enum Working {
    /// The upper-left cell has `digit`, since its houses are given the other three.
    Corner { digit: Digit, in_row: Digit, in_column: Digit, in_box: Digit },
    /// No other cage has its clue. The values are from the largest down.
    Cage { cage: Cage, operation: Operation, values: Vec<u32> },
    /// The digits, in order, of one of the regions, lines or pairs that the rule guide mentions so.
    Marking { mention: &'static str, values: Vec<u32> },
}

impl Example {
    /// It works the operations of these puzzles, which are of one game, and it is not one that `is_taken`.
    pub fn like(puzzles: &[(&Puzzle, &Grid)], is_taken: impl Fn(&Puzzle) -> bool) -> Option<Self> {
        let game = puzzles.first()?.0.game;
        let operations = operations_in(puzzles);
        let mut keys = LevelKeys {
            grade: 1,
            size: puzzles.iter().map(|(puzzle, _)| puzzle.size().min(USUAL_SIZE)).min(),
            ..LevelKeys::default()
        };
        if !game.drafting().operations.is_empty() {
            let mut cages = puzzles.iter().flat_map(|(puzzle, _)| &puzzle.cages);
            keys.hide_operations = Some(cages.any(|cage| cage.operation == Operation::Hidden));
            keys.operations = Some(operations.iter().map(|operation| operation.symbol()).collect());
        }
        // Some operations cannot cover a small grid without many cages of one cell, or without the others.
        let looser = LevelKeys { max_singles: Some(USUAL_SIZE * 2), ..keys.clone() };
        let loosest = LevelKeys { operations: None, ..keys.clone() };
        let generators =
            [keys, looser, loosest].into_iter().filter_map(|keys| game.level_generator(&keys).ok());
        let made = generators.flat_map(|generator| {
            (FIRST_SEED..FIRST_SEED + SEEDS_TO_TRY).filter_map(move |seed| generator.try_seed(seed))
        });
        let mut best: Option<Self> = None;
        for example in
            made.filter(|made| !is_taken(&made.puzzle)).filter_map(|made| Self::of(made.puzzle, &operations))
        {
            if !example.puzzle.has_cages() || example.operations_shown() == operations.len() {
                return Some(example);
            }
            if best.as_ref().is_none_or(|best| example.operations_shown() > best.operations_shown()) {
                best = Some(example);
            }
        }
        best
    }

    /// It has these `rules` of a level, and works as many kinds of marking as they can have.
    pub fn with_rules(game: Game, rules: &[String], is_taken: impl Fn(&Puzzle) -> bool) -> Option<Self> {
        let at_size = |size| {
            let keys =
                LevelKeys { grade: 1, size: Some(size), rules: Some(rules.into()), ..LevelKeys::default() };
            let generator = game.level_generator(&keys).ok()?;
            let made = (FIRST_SEED..FIRST_SEED + SEEDS_TO_TRY).filter_map(|seed| generator.try_seed(seed));
            // In a larger grid, cages' sums would be too small for a printer.
            let fitting = made
                .take(MARKED_COMPARED)
                .map(|made| made.puzzle)
                .filter(|puzzle| !is_taken(puzzle) && (size == USUAL_SIZE || !puzzle.has_cages()));
            fitting.filter_map(Self::marked).min_by_key(|example| Reverse(example.workings.len()))
        };
        SIZES_WITH_RULES.into_iter().find_map(at_size)
    }

    fn marked(puzzle: Puzzle) -> Option<Self> {
        let solution = Proved::of(&puzzle).ok()?.solution;
        let mentions = puzzle.rule_guide().mentions;
        let worked = |mention| worked_marking(mention, &mentions, &solution);
        let mut workings = Vec::from_iter(MENTIONS_WORKED.into_iter().filter_map(worked));
        workings.extend(worked_cages(&puzzle, &solution, &[Operation::Add]));
        Some(Self { puzzle, solution, workings })
    }

    /// None if there is nothing to say of it.
    fn of(puzzle: Puzzle, operations: &[Operation]) -> Option<Self> {
        let solution = Proved::of(&puzzle).ok()?.solution;
        let workings = match puzzle.has_cages() {
            true => worked_cages(&puzzle, &solution, operations),
            false => vec![worked_corner(&puzzle, &solution)?],
        };
        (!workings.is_empty()).then_some(Self { puzzle, solution, workings })
    }

    fn operations_shown(&self) -> usize {
        Operation::ALL
            .into_iter()
            .filter(|&each| self.workings.iter().any(|working| working.uses(each)))
            .count()
    }
}

impl Working {
    fn uses(&self, wanted: Operation) -> bool {
        matches!(self, Self::Cage { operation, .. } if *operation == wanted)
    }
}

/// The fewest that account for every cage, since a hidden sign may have more than one reading. Division comes
/// first among equals, since with small digits it is the one that can pass for another.
fn operations_in(puzzles: &[(&Puzzle, &Grid)]) -> Vec<Operation> {
    let account_for_all = |operations: &Vec<Operation>| {
        puzzles.iter().all(|(puzzle, solution)| {
            let mut cages = puzzle.cages.iter().filter(|cage| cage.cells.len() > 1);
            cages.all(|cage| operation_of(cage, &values_in(cage, solution), operations).is_some())
        })
    };
    let subsets = (1..1 << Operation::ALL.len()).rev().map(|bits: u32| {
        Vec::from_iter(Operation::ALL.into_iter().filter(|&operation| bits & (1 << operation as u32) != 0))
    });
    subsets.filter(account_for_all).min_by_key(Vec::len).unwrap_or_default()
}

fn operation_of(cage: &Cage, values: &[u32], among: &[Operation]) -> Option<Operation> {
    cage.operations()
        .find(|operation| among.contains(operation) && operation.apply(values) == Some(cage.target))
}

fn values_in(cage: &Cage, solution: &Grid) -> Vec<u32> {
    let mut values = Vec::from_iter(cage.cells.iter().filter_map(|cell| solution[cell]).map(Digit::value));
    values.sort_unstable_by(|a, b| b.cmp(a));
    values
}

/// One for each operation, or two if there is only one.
fn worked_cages(puzzle: &Puzzle, solution: &Grid, operations: &[Operation]) -> Vec<Working> {
    let is_told_apart =
        |cage: &&Cage| puzzle.cages.iter().filter(|other| other.clue() == cage.clue()).count() == 1;
    let worked = |cage: &Cage| {
        let values = values_in(cage, solution);
        Some(Working::Cage { cage: *cage, operation: operation_of(cage, &values, operations)?, values })
    };
    let each = if operations.len() == 1 { FEWEST_CAGES_WORKED } else { 1 };
    let with = |&operation: &Operation| {
        let cages = puzzle.cages.iter().filter(|cage| cage.cells.len() > 1).filter(is_told_apart);
        cages.filter_map(worked).filter(move |working| working.uses(operation)).take(each)
    };
    operations.iter().flat_map(with).collect()
}

/// The first of the longest. The mentions of one marking come together, and a line's or a group's count its cells.
fn worked_marking(mention: &'static str, mentions: &[(Cell, Phrase)], solution: &Grid) -> Option<Working> {
    let mut left = Vec::from_iter(mentions.iter().filter(|(_, phrase)| phrase.key == mention));
    let mut values = Vec::new();
    while let Some((_, phrase)) = left.first() {
        let length = phrase.values.iter().find_map(|value| match value {
            ("count", Fact::Number(count)) => Some(*count as usize),
            ("other", _) => Some(2),
            _ => None,
        });
        let cells = left.drain(..length.unwrap_or(usize::MAX).min(left.len()));
        if cells.len() > values.len() {
            values = cells.filter_map(|&(cell, _)| solution[cell]).map(Digit::value).collect();
        }
    }
    (values.len() > 1).then_some(Working::Marking { mention, values })
}

/// Only where the row, the column and the box each rule out a digit of their own.
fn worked_corner(puzzle: &Puzzle, solution: &Grid) -> Option<Working> {
    let corner = Cell::new(0, 0);
    let given = |row, column| puzzle.givens[Cell::new(row, column)];
    let along_row = Vec::from_iter((0..puzzle.size()).filter_map(|column| given(0, column)));
    let down_column = Vec::from_iter((0..puzzle.size()).filter_map(|row| given(row, 0)));
    let (&[in_row], &[in_column], in_box) = (&along_row[..], &down_column[..], given(1, 1)?) else {
        return None;
    };
    if in_row == in_column || [in_row, in_column].contains(&in_box) {
        return None;
    }
    Some(Working::Corner { digit: solution[corner]?, in_row, in_column, in_box })
}
