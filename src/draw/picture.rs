//! A board as shapes, measured from its upper-left corner.

use crate::engine::{Cell, Cells, Digit, Digits, Game, Grid, HouseKind, Position, Puzzle, Step};

/// The side of a cell.
pub const CELL: i32 = 60;

/// What a shape is for. Each format gives these their colours and weights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    HouseTint,
    PatternTint,
    StruckTint,
    ThinLine,
    ThickLine,
    Cross,
    Given,
    Entry,
    Clue,
    Note,
    PatternNote,
    StruckNote,
}

pub type Point = (i32, i32);

pub enum Shape {
    Squares(Vec<Point>),
    Lines(Vec<(Point, Point)>),
    /// Each text is placed by its baseline: a clue at its left end, and the rest at their middles.
    Texts {
        size: i32,
        texts: Vec<(Point, String)>,
    },
}

pub struct Picture {
    /// In cells.
    pub size: usize,
    /// From the bottom layer up.
    pub layers: Vec<(Ink, Shape)>,
}

impl Picture {
    /// The puzzle with these digits in it.
    pub fn of_grid(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut picture = Self { size: puzzle.size, layers: Vec::new() };
        picture.add_lines(puzzle);
        picture.add_digits(puzzle, grid);
        picture
    }

    /// The position with its candidates, and the step's pattern and strikes marked.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let (puzzle, evidence) = (position.puzzle, &step.evidence);
        let mut picture = Self::of_grid(puzzle, position.grid());
        let tint =
            |ink, cells: Cells| (ink, Shape::Squares((cells & puzzle.cells()).iter().map(corner).collect()));
        let tints = [
            tint(Ink::HouseTint, evidence.houses.cells()),
            tint(Ink::PatternTint, evidence.cells),
            tint(Ink::StruckTint, step.struck_cells() - evidence.cells),
        ];
        picture.layers.splice(0..0, tints);
        picture.add_candidates(position, step);
        picture
    }

    fn add_lines(&mut self, puzzle: &Puzzle) {
        let side = puzzle.size as i32 * CELL;
        let thin = (1..puzzle.size as i32).flat_map(|line| {
            [((0, line * CELL), (side, line * CELL)), ((line * CELL, 0), (line * CELL, side))]
        });
        self.layers.push((Ink::ThinLine, Shape::Lines(thin.collect())));

        let regions: Vec<Cells> = match puzzle.game {
            Game::Sudoku => HouseKind::Box.first(9).iter().map(|house| house.cells()).collect(),
            Game::Calcudoku => puzzle.cages.iter().map(|cage| cage.cells).collect(),
        };
        let mut thick = vec![((0, side), (side, side)), ((side, 0), (side, side))];
        for region in regions {
            for cell in region {
                let ((x, y), (row, column)) = (corner(cell), (cell.row(), cell.column()));
                if row == 0 || !region.contains(Cell::new(row - 1, column)) {
                    thick.push(((x, y), (x + CELL, y)));
                }
                if column == 0 || !region.contains(Cell::new(row, column - 1)) {
                    thick.push(((x, y), (x, y + CELL)));
                }
            }
        }
        self.layers.push((Ink::ThickLine, Shape::Lines(thick)));
    }

    fn add_digits(&mut self, puzzle: &Puzzle, grid: &Grid) {
        let (size, baseline) = if puzzle.game == Game::Sudoku { (38, 44) } else { (32, 48) };
        for (ink, cells) in
            [(Ink::Given, puzzle.givens.filled()), (Ink::Entry, grid.filled() - puzzle.givens.filled())]
        {
            let digit = |cell| Some((offset(cell, (CELL / 2, baseline)), grid[cell]?.to_char().into()));
            self.layers.push((ink, Shape::Texts { size, texts: cells.iter().filter_map(digit).collect() }));
        }
        let clues = puzzle.cages.iter().filter(|cage| cage.cells.len() > 1).filter_map(|cage| {
            Some((
                offset(cage.cells.first()?, (5, 17)),
                format!("{}{}", cage.target, cage.operation.symbol()),
            ))
        });
        let texts: Vec<(Point, String)> = clues.collect();
        let longest = texts.iter().map(|(_, clue)| clue.chars().count() as i32).max().unwrap_or(1);
        self.layers.push((Ink::Clue, Shape::Texts { size: (90 / longest).min(15), texts }));
    }

    fn add_candidates(&mut self, position: &Position, step: &Step) {
        let evidence = &step.evidence;
        let (mut plain, mut pattern, mut struck, mut crosses) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for cell in position.empty() {
            let marked = if evidence.cells.contains(cell) { evidence.digits } else { Digits::NONE };
            for digit in position.candidates(cell) {
                let (x, y) = offset(cell, note_place(position.puzzle, digit));
                let note = ((x, y), digit.to_char().to_string());
                if step.struck().any(|candidate| candidate == (cell, digit)) {
                    crosses.push(((x - 7, y + 2), (x + 7, y - 13)));
                    struck.push(note);
                } else if marked.contains(digit) {
                    pattern.push(note);
                } else {
                    plain.push(note);
                }
            }
        }
        for (ink, texts) in [(Ink::Note, plain), (Ink::PatternNote, pattern), (Ink::StruckNote, struck)] {
            self.layers.push((ink, Shape::Texts { size: 16, texts }));
        }
        self.layers.push((Ink::Cross, Shape::Lines(crosses)));
    }
}

fn corner(cell: Cell) -> Point {
    (cell.column() as i32 * CELL, cell.row() as i32 * CELL)
}

fn offset(cell: Cell, (right, down): Point) -> Point {
    (corner(cell).0 + right, corner(cell).1 + down)
}

/// Sudoku's notes are three by three. Calcudoku's take two rows, under the strip for the clue.
fn note_place(puzzle: &Puzzle, digit: Digit) -> Point {
    let (across, first_baseline) =
        if puzzle.game == Game::Sudoku { (3, 18) } else { (puzzle.size.div_ceil(2), 36) };
    let (row, column) = ((digit.index() / across) as i32, (digit.index() % across) as i32);
    (3 + (2 * column + 1) * (CELL - 6) / (2 * across as i32), first_baseline + 18 * row)
}
