//! A board as shapes, measured from its upper-left corner.

use std::collections::BTreeMap;

use crate::engine::{Cage, Cell, Cells, Digit, Grid, Link, Mark, Position, Puzzle, Role, Step};
use crate::shapes::{self, Measures, Pen, Point, Segment, has_dashed_cages};

/// The side of a cell.
pub const CELL: i32 = 60;
/// The type size of a clue that is not too long for its cell.
pub const CLUE_SIZE: i32 = 15;
/// In characters.
const LONGEST_FULL_SIZE_CLUE: i32 = 6;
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
    Line(Pen),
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

pub enum Shape {
    Squares(Vec<Point>),
    Lines(Vec<Segment>),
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
        let mut picture = Self::blank(puzzle);
        let shares_a_cell = |cage: &Cage| cage.cells.first().is_some_and(|cell| grid[cell].is_some());
        picture.add_lines(puzzle, PRINTED_INSET);
        picture.add_digits(puzzle, grid, cages_with_clues(puzzle).any(shares_a_cell));
        picture.add_clues(puzzle, PRINTED_INSET);
        picture
    }

    /// The same, for where clues and dashed cages would be too small to read.
    pub fn without_clues(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut picture = Self::blank(puzzle);
        picture.add_lines(puzzle, PRINTED_INSET);
        picture.layers.retain(|(ink, _)| *ink != Ink::Line(Pen::Dashes));
        picture.add_digits(puzzle, grid, false);
        picture
    }

    fn blank(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), layers: Vec::new() }
    }

    /// The position with its candidates, and the step's marks, strikes and links.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let puzzle = position.puzzle;
        let marks = step.marks(position);
        let mut picture = Self::blank(puzzle);
        picture.add_tints(&marks);
        picture.add_lines(puzzle, INSET);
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

    fn add_lines(&mut self, puzzle: &Puzzle, cage_inset: i32) {
        let measures = Measures { cell: CELL, cage_inset, clue_gap: None };
        let layers = shapes::layers(puzzle, &measures);
        self.layers.extend(layers.map(|(pen, segments)| (Ink::Line(pen), Shape::Lines(segments))));
    }

    fn add_digits(&mut self, puzzle: &Puzzle, grid: &Grid, is_under_clues: bool) {
        let (size, baseline) = if is_under_clues { (32, 48) } else { (38, 44) };
        let givens = puzzle.givens.filled();
        for (ink, cells) in [(Ink::Given, givens), (Ink::Entry, grid.filled() - givens)] {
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
        let size = (CLUE_SIZE * LONGEST_FULL_SIZE_CLUE / longest).min(CLUE_SIZE);
        self.layers.push((Ink::Clue, Shape::Texts { size, texts }));
    }

    fn add_links(&mut self, puzzle: &Puzzle, links: &[Link]) {
        let centre = |(cell, digit)| note_centre(offset(cell, note_place(puzzle, digit)), note_size(puzzle));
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
        let size = note_size(position.puzzle);
        if step.rung.is_upper() {
            for (&ink, texts) in &notes {
                if let Ink::MarkedNote(role) = ink
                    && role != Role::False
                {
                    let centres = texts.iter().map(|&(place, _)| note_centre(place, size));
                    self.layers.push((Ink::Ring(role), Shape::Rings(centres.collect())));
                }
            }
        }
        self.layers.extend(notes.into_iter().map(|(ink, texts)| (ink, Shape::Texts { size, texts })));
        self.layers.push((Ink::Cross, Shape::Lines(crosses)));
    }
}

/// It stops short of the two notes, and bows to its left, so that two along one line do not hide each other.
fn curve_between(from: Point, to: Point) -> [Point; 3] {
    let across = f64::from(to.0 - from.0);
    let down = f64::from(to.1 - from.1);
    let length = across.hypot(down);
    let gap = (NOTE_RADIUS / length).min(1.0 / 3.0);
    let bow = (MOST_BOW / length).min(1.0 / 6.0);
    let along = |share: f64, aside: f64| {
        let x = across * share + down * aside;
        let y = down * share - across * aside;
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

fn cages_with_clues(puzzle: &Puzzle) -> impl Iterator<Item = &Cage> {
    puzzle.cages.iter().filter(|cage| shapes::shows_clue(cage))
}

fn note_size(puzzle: &Puzzle) -> i32 {
    if has_dashed_cages(puzzle) { 14 } else { 16 }
}

fn note_centre((x, baseline): Point, size: i32) -> Point {
    (x, baseline - size / 3)
}

/// Where its baseline is centred. Under a strip for clues, the notes start lower.
fn note_place(puzzle: &Puzzle, digit: Digit) -> Point {
    let (margin, first_baseline, leading) = match (puzzle.has_cages(), has_dashed_cages(puzzle)) {
        (false, _) => (3, 18, 18),
        (true, false) => (3, 36, 18),
        (true, true) => (7, 29, 12),
    };
    let across = shapes::notes_across(puzzle) as i32;
    let row = digit.index() as i32 / across;
    let column = digit.index() as i32 % across;
    (margin + (2 * column + 1) * (CELL - 2 * margin) / (2 * across), first_baseline + leading * row)
}
