//! A shorthand for the small positions that show one rung.
//!
//! `r12c345` is those rows crossed with those columns. After it, `=12` places digits in order,
//! `:12` leaves only those candidates and `-12` strikes them. A cage is written `r1c12,r2c2=6+`.

use crate::engine::{Cage, Cell, Cells, Digit, Digits, Geometry, Grid, Operation, Position, Puzzle, Step};
use crate::games::{calcudoku, killer, sudoku};

pub struct Sketch {
    pub puzzle: Puzzle,
    /// Only patterns in just these houses count, since the cages leave the others uncovered.
    lines: Option<Cells>,
}

impl Sketch {
    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, lines: None }
    }

    pub fn sudoku() -> Self {
        Self { puzzle: sudoku::puzzle(Grid::EMPTY), lines: None }
    }

    pub fn calcudoku(size: usize, cages: &str) -> Self {
        let cage = |word: &str| {
            let (place, clue) = word.split_once('=').unwrap();
            let operation = Operation::from_symbol(clue.chars().last().unwrap()).unwrap();
            Cage::new(cells(place), operation, clue[..clue.len() - 1].parse().unwrap())
        };
        Self { puzzle: calcudoku::puzzle(size, cages.split_whitespace().map(cage).collect()), lines: None }
    }

    /// A cage is written `r1c12=3`.
    pub fn killer(size: usize, cages: &str) -> Self {
        let cage = |word: &str| {
            let (place, sum) = word.split_once('=').unwrap();
            Cage::of_different_digits(cells(place), sum.parse().unwrap())
        };
        let (geometry, cages) = (Geometry::with_boxes(size).unwrap(), cages.split_whitespace().map(cage));
        Self { puzzle: killer::puzzle(geometry, Grid::EMPTY, cages.collect()), lines: None }
    }

    pub fn in_lines(self, lines: &str) -> Self {
        Self { lines: Some(cells(lines)), ..self }
    }

    pub fn position(&self, changes: &str) -> Position<'_> {
        let Changes { placed, struck } = Changes::read(changes);
        let struck: Vec<_> = struck.into_iter().map(|(cell, digit)| (cell, Digits::of(digit))).collect();
        Position::new(&self.puzzle, &self.puzzle.givens.entries().chain(placed).collect(), &struck).unwrap()
    }

    /// The rung has just these instances, and has none once they are applied.
    #[track_caller]
    pub fn fires(&self, rung: &str, changes: &str, instances: &[&str]) {
        let mut position = self.position(changes);
        let steps = self.instances(rung, &position);
        let expected: Vec<Changes> = instances.iter().copied().map(Changes::read).collect();
        assert_eq!(steps.iter().map(Changes::of).collect::<Vec<_>>(), expected);
        steps.iter().for_each(|step| position.apply(step));
        assert_eq!(self.instances(rung, &position).iter().map(Changes::of).collect::<Vec<_>>(), []);
    }

    #[track_caller]
    pub fn misses(&self, rung: &str, changes: &str) {
        self.fires(rung, changes, &[]);
    }

    pub fn instances(&self, rung: &str, position: &Position) -> Vec<Step> {
        let mut steps = self.puzzle.game.ladder().rung(rung).unwrap().instances(position);
        steps.retain(|step| {
            self.lines.is_none_or(|lines| {
                self.puzzle.geometry().cells_in(step.evidence.houses) & self.puzzle.cells() == lines
            })
        });
        steps
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Changes {
    placed: Vec<(Cell, Digit)>,
    struck: Vec<(Cell, Digit)>,
}

impl Changes {
    pub fn of(step: &Step) -> Self {
        Self { placed: step.place.into_iter().collect(), struck: step.struck().collect() }
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.struck.iter().all(|candidate| self.struck.contains(candidate))
    }

    pub fn read(text: &str) -> Self {
        let mut changes = Self::default();
        for word in text.split_whitespace() {
            let (place, figures) = word.split_once(['=', ':', '-']).unwrap();
            let listed = figures.chars().map(|figure| Digit::from_char(figure).unwrap());
            if word.contains('=') {
                changes.placed.extend(cells(place).iter().zip(listed));
                continue;
            }
            let struck =
                if word.contains(':') { Digits::up_to(9) - listed.collect() } else { listed.collect() };
            changes
                .struck
                .extend(cells(place).iter().flat_map(|cell| struck.iter().map(move |digit| (cell, digit))));
        }
        changes.struck.sort_unstable();
        changes
    }
}

pub fn cells(blocks: &str) -> Cells {
    let mut cells = Cells::NONE;
    for block in blocks.split(',') {
        let (rows, columns) = block.strip_prefix('r').unwrap().split_once('c').unwrap();
        for row in rows.bytes() {
            cells |= columns
                .bytes()
                .map(|column| Cell::new((row - b'1').into(), (column - b'1').into()))
                .collect();
        }
    }
    cells
}
