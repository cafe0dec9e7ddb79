//! A board as shapes, measured from its upper-left corner.

use std::collections::BTreeMap;

use crate::engine::{Cage, Cell, Cells, Digit, Grid, Link, Mark, Position, Puzzle, Role, Step};

/// The side of a cell.
pub const CELL: i32 = 60;
/// The type size of a clue that is not too long for its cell.
pub const CLUE_SIZE: i32 = 15;
/// How far inside its cells a dashed cage is drawn.
const INSET: i32 = 4;
/// On paper the lines are heavier, and there are no notes to make room for.
const PRINTED_INSET: i32 = 6;
const NOTE_RADIUS: f64 = 10.0;
const MOST_BOW: f64 = 27.0;

/// What a shape is for. Each format gives these their colours and weights.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Tint(Role),
    ThinLine,
    ThickLine,
    CageLine,
    Cross,
    Given,
    Entry,
    Clue,
    Note,
    MarkedNote(Role),
    /// Round a marked note, so that roles differ by more than colour.
    Ring(Role),
    StrongLink,
    WeakLink,
}

pub type Point = (i32, i32);

pub enum Shape {
    Squares(Vec<Point>),
    Lines(Vec<(Point, Point)>),
    /// Each has a start, a point that it bends towards, and an end.
    Curves(Vec<[Point; 3]>),
    /// Their centres. The shape goes by the ink.
    Rings(Vec<Point>),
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
    /// The puzzle with these digits in it, for print.
    pub fn of_grid(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut picture = Self::ruled(puzzle);
        let shares_a_cell = |cage: &Cage| cage.cells.first().is_some_and(|cell| grid[cell].is_some());
        picture.add_dashed_cages(puzzle, PRINTED_INSET);
        picture.add_digits(puzzle, grid, cages_with_clues(puzzle).any(shares_a_cell));
        picture.add_clues(puzzle, PRINTED_INSET);
        picture
    }

    /// The same, for where clues and dashed cages would be too small to read.
    pub fn without_clues(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut picture = Self::ruled(puzzle);
        picture.add_digits(puzzle, grid, false);
        picture
    }

    fn ruled(puzzle: &Puzzle) -> Self {
        let mut picture = Self { size: puzzle.size(), layers: Vec::new() };
        picture.add_lines(puzzle);
        picture
    }

    /// The position with its candidates, and the step's marks, strikes and links.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let (puzzle, marks) = (position.puzzle, step.marks(position));
        let mut picture = Self { size: puzzle.size(), layers: Vec::new() };
        picture.add_tints(&marks);
        picture.add_lines(puzzle);
        picture.add_dashed_cages(puzzle, INSET);
        picture.add_digits(puzzle, position.grid(), puzzle.has_cages());
        picture.add_clues(puzzle, INSET);
        picture.add_links(puzzle, &step.evidence.links);
        picture.add_candidates(position, step, &marks);
        picture
    }

    fn add_tints(&mut self, marks: &[Mark]) {
        for (index, mark) in marks.iter().enumerate() {
            let covered: Cells = marks[index + 1..].iter().map(|later| later.cells).collect();
            let squares = (mark.cells - covered).iter().map(corner).collect();
            self.layers.push((Ink::Tint(mark.role), Shape::Squares(squares)));
        }
    }

    fn add_lines(&mut self, puzzle: &Puzzle) {
        let side = puzzle.size() as i32 * CELL;
        let thin = (1..puzzle.size() as i32).flat_map(|line| {
            [((0, line * CELL), (side, line * CELL)), ((line * CELL, 0), (line * CELL, side))]
        });
        self.layers.push((Ink::ThinLine, Shape::Lines(thin.collect())));

        let boxes = puzzle.geometry.boxes();
        let regions: Vec<Cells> = if boxes.is_empty() {
            puzzle.cages.iter().map(|cage| cage.cells).collect()
        } else {
            boxes.iter().map(|house| puzzle.geometry.cells_of(house)).collect()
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

    fn add_dashed_cages(&mut self, puzzle: &Puzzle, inset: i32) {
        if has_dashed_cages(puzzle) {
            let outlines = puzzle.cages.iter().flat_map(|cage| inset_outline(cage.cells, inset));
            self.layers.push((Ink::CageLine, Shape::Lines(outlines.collect())));
        }
    }

    fn add_digits(&mut self, puzzle: &Puzzle, grid: &Grid, is_under_clues: bool) {
        let (size, baseline) = if is_under_clues { (32, 48) } else { (38, 44) };
        for (ink, cells) in
            [(Ink::Given, puzzle.givens.filled()), (Ink::Entry, grid.filled() - puzzle.givens.filled())]
        {
            let digit = |cell| Some((offset(cell, (CELL / 2, baseline)), grid[cell]?.to_char().into()));
            self.layers.push((ink, Shape::Texts { size, texts: cells.iter().filter_map(digit).collect() }));
        }
    }

    fn add_clues(&mut self, puzzle: &Puzzle, inset: i32) {
        let place = if has_dashed_cages(puzzle) { (inset + 3, inset + 14) } else { (5, 17) };
        let texts: Vec<(Point, String)> = cages_with_clues(puzzle)
            .filter_map(|cage| Some((offset(cage.cells.first()?, place), cage.clue())))
            .collect();
        let longest = texts.iter().map(|(_, clue)| clue.chars().count() as i32).max().unwrap_or(1);
        self.layers.push((Ink::Clue, Shape::Texts { size: (90 / longest).min(CLUE_SIZE), texts }));
    }

    fn add_links(&mut self, puzzle: &Puzzle, links: &[Link]) {
        let centre = |(cell, digit)| {
            let (x, baseline) = offset(cell, note_place(puzzle, digit));
            (x, baseline - note_size(puzzle) / 3)
        };
        for (ink, is_strong) in [(Ink::StrongLink, true), (Ink::WeakLink, false)] {
            let of_kind = links.iter().filter(|link| link.is_strong == is_strong);
            let curves = of_kind.map(|link| curve_between(centre(link.from), centre(link.to)));
            self.layers.push((ink, Shape::Curves(curves.collect())));
        }
    }

    fn add_candidates(&mut self, position: &Position, step: &Step, marks: &[Mark]) {
        let mut notes: BTreeMap<Ink, Vec<(Point, String)>> = BTreeMap::new();
        let mut crosses = Vec::new();
        for cell in position.empty() {
            for digit in position.candidates(cell) {
                let (x, y) = offset(cell, note_place(position.puzzle, digit));
                let ink = if step.struck().any(|candidate| candidate == (cell, digit)) {
                    crosses.push(((x - 7, y + 2), (x + 7, y - 13)));
                    Ink::MarkedNote(Role::False)
                } else {
                    let mark =
                        marks.iter().rfind(|mark| mark.cells.contains(cell) && mark.digits.contains(digit));
                    mark.map_or(Ink::Note, |mark| Ink::MarkedNote(mark.role))
                };
                notes.entry(ink).or_default().push(((x, y), digit.to_char().into()));
            }
        }
        for (&ink, texts) in notes.iter().filter(|_| step.rung.is_upper()) {
            if let Ink::MarkedNote(role) = ink
                && role != Role::False
            {
                let centres =
                    texts.iter().map(|&((x, baseline), _)| (x, baseline - note_size(position.puzzle) / 3));
                self.layers.push((Ink::Ring(role), Shape::Rings(centres.collect())));
            }
        }
        self.layers.extend(
            notes
                .into_iter()
                .map(|(ink, texts)| (ink, Shape::Texts { size: note_size(position.puzzle), texts })),
        );
        self.layers.push((Ink::Cross, Shape::Lines(crosses)));
    }
}

/// It stops short of the two notes, and bows to its left, so that two along one line do not hide each other.
fn curve_between(from: Point, to: Point) -> [Point; 3] {
    let (across, down) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let length = across.hypot(down);
    let (gap, bow) = ((NOTE_RADIUS / length).min(1.0 / 3.0), (MOST_BOW / length).min(1.0 / 6.0));
    let along = |share: f64, aside: f64| {
        let (x, y) = (across * share + down * aside, down * share - across * aside);
        (from.0 + x.round() as i32, from.1 + y.round() as i32)
    };
    [along(gap, 0.0), along(0.5, bow), along(1.0 - gap, 0.0)]
}

fn corner(cell: Cell) -> Point {
    (cell.column() as i32 * CELL, cell.row() as i32 * CELL)
}

fn offset(cell: Cell, (right, down): Point) -> Point {
    (corner(cell).0 + right, corner(cell).1 + down)
}

/// The others are shown as givens.
fn cages_with_clues(puzzle: &Puzzle) -> impl Iterator<Item = &Cage> {
    puzzle.cages.iter().filter(|cage| cage.cells.len() > 1 || cage.forbids_repeats)
}

/// Where there are boxes too, those have the thick lines.
fn has_dashed_cages(puzzle: &Puzzle) -> bool {
    puzzle.has_cages() && !puzzle.geometry.boxes().is_empty()
}

/// A line just inside each wall of the cells, which meets the next at every corner.
fn inset_outline(cells: Cells, inset: i32) -> Vec<(Point, Point)> {
    let mut lines = Vec::new();
    for cell in cells {
        let has = |(right, down): Point| {
            let (row, column) = (cell.row() as i32 + down, cell.column() as i32 + right);
            (0..9).contains(&row)
                && (0..9).contains(&column)
                && cells.contains(Cell::new(row as usize, column as usize))
        };
        for out in [(0, -1), (-1, 0), (0, 1), (1, 0)].into_iter().filter(|&out| !has(out)) {
            let end = |way: i32| {
                let along = (out.1.abs() * way, out.0.abs() * way);
                let reach = match (has(along), has((along.0 + out.0, along.1 + out.1))) {
                    (false, _) => CELL / 2 - inset,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + inset,
                };
                let from_middle = |out: i32, along: i32| CELL / 2 + out * (CELL / 2 - inset) + along * reach;
                offset(cell, (from_middle(out.0, along.0), from_middle(out.1, along.1)))
            };
            lines.push((end(-1), end(1)));
        }
    }
    lines
}

fn note_size(puzzle: &Puzzle) -> i32 {
    if has_dashed_cages(puzzle) { 14 } else { 16 }
}

/// Where its baseline is centred. Notes are three by three, or take two rows under a strip for clues.
fn note_place(puzzle: &Puzzle, digit: Digit) -> Point {
    let (across, margin, first_baseline, leading) = match (puzzle.has_cages(), has_dashed_cages(puzzle)) {
        (false, _) => (3, 3, 18, 18),
        (true, false) => (puzzle.size().div_ceil(2), 3, 36, 18),
        (true, true) => (3, 7, 29, 12),
    };
    let (row, column) = ((digit.index() / across) as i32, (digit.index() % across) as i32);
    (margin + (2 * column + 1) * (CELL - 2 * margin) / (2 * across as i32), first_baseline + leading * row)
}
