//! A board as shapes, measured from its upper-left corner.

use std::collections::BTreeMap;

use crate::engine::{Blocking, Cage, Cell, Cells, Digit, Grid, Mark, Position, Puzzle, Role, Step};
use crate::shapes::links::{self, Area, Lettering, Route, Router};
use crate::shapes::markings::{self, Clearance, Figure, Margins, Paint};
use crate::shapes::{self, Measures, Pen, Point, Segment, has_dashed_cages};

/// The side of a cell.
pub const CELL: i32 = 60;
/// The type size of a clue that is not too long for its cell.
pub const CLUE_SIZE: i32 = 15;
/// That of a dashed cage's sum in a lesson, where a phone shows nine cells at about half this scale.
const LARGE_CLUE_SIZE: i32 = 17;
/// In characters.
const LONGEST_FULL_SIZE_CLUE: i32 = 6;
/// How far inside its cells a dashed cage is drawn.
const INSET: i32 = 4;
/// On paper the lines are heavier, and there are no notes to make room for.
const PRINTED_INSET: i32 = 6;
/// A hidden single's digit is larger than a note, and smaller than a placed digit.
const ANSWER_SIZE: i32 = 26;
const ANSWER_PLACE: Point = (CELL / 2, 42);

/// What a shape is for. Each format gives these their colours and weights.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Tint(Role),
    Line(Pen),
    /// Its figures have their own paints.
    Markings,
    /// A frame round a digit, lines to the cells that it blocks, and a cross in each of those.
    Blocker,
    Sight,
    Blocked,
    Given,
    Entry,
    Clue,
    Note,
    MarkedNote(Role),
    /// A disc under a struck note, which leaves it legible where a stroke would not.
    Struck,
    /// Round a marked note, so that roles differ by more than colour.
    Ring(Role),
    StrongLink,
    WeakLink,
}

pub enum Shape {
    Squares(Vec<Point>),
    Lines(Vec<Segment>),
    Curves(Vec<Route>),
    /// Unlike the rest, these are measured in thousandths of a cell.
    Figures(Vec<(Paint, Figure)>),
    /// Their centres. The shape goes by the ink.
    Rings(Vec<Point>),
    Discs {
        radius: i32,
        centres: Vec<Point>,
    },
    /// Each text is placed by its baseline: a clue at its left end, and the rest at their middles.
    Texts {
        size: i32,
        texts: Vec<(Point, String)>,
    },
}

pub struct Picture {
    /// In cells.
    pub size: usize,
    /// For clues outside the grid, in the picture's units.
    pub margins: Margins,
    /// From the bottom layer up.
    pub layers: Vec<(Ink, Shape)>,
}

impl Picture {
    /// The puzzle with these digits in it, for print.
    pub fn of_grid(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut picture = Self::blank(puzzle);
        let shares_a_cell = |cage: &Cage| cage.cells.first().is_some_and(|cell| grid[cell].is_some());
        picture.add_lines_and_markings(puzzle, PRINTED_INSET);
        picture.add_digits(puzzle, grid, cages_with_clues(puzzle).any(shares_a_cell));
        picture.add_clues(puzzle, PRINTED_INSET, CLUE_SIZE);
        picture
    }

    /// The same, for where clues, markings and dashed cages would be too small to read.
    pub fn without_clues(puzzle: &Puzzle, grid: &Grid) -> Self {
        let mut picture = Self::blank(puzzle);
        picture.add_lines(puzzle, PRINTED_INSET);
        picture.layers.retain(|(ink, _)| *ink != Ink::Line(Pen::Dashes));
        picture.add_digits(puzzle, grid, false);
        picture
    }

    fn blank(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), margins: Margins::default(), layers: Vec::new() }
    }

    /// The position with its candidates, and the step's marks, strikes, lines and links.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let puzzle = position.puzzle;
        let blocking = Blocking::of(step, position);
        let marks = step.marks(position, &blocking);
        let mut picture = Self::blank(puzzle);
        picture.add_tints(&marks);
        picture.add_lines_and_markings(puzzle, INSET);
        picture.add_blocking(puzzle, &blocking);
        picture.add_digits(puzzle, position.grid(), puzzle.has_cages());
        let is_crowded = has_dashed_cages(puzzle) && puzzle.size() == 9;
        picture.add_clues(puzzle, INSET, if is_crowded { LARGE_CLUE_SIZE } else { CLUE_SIZE });
        picture.add_links(position, step);
        picture.add_candidates(position, step, &marks, &blocking);
        picture
    }

    fn add_tints(&mut self, marks: &[Mark]) {
        for (index, mark) in marks.iter().enumerate() {
            let covered: Cells = marks[index + 1..].iter().map(|later| later.cells).collect();
            let squares = (mark.cells - covered).iter().map(corner).collect();
            self.layers.push((Ink::Tint(mark.role), Shape::Squares(squares)));
        }
    }

    fn add_lines_and_markings(&mut self, puzzle: &Puzzle, cage_inset: i32) {
        let drawing = puzzle.drawing();
        let Margins { before, after } = drawing.margins;
        self.margins = Margins { before: coarser(before), after: coarser(after) };
        let [under, over] = drawing
            .layers()
            .map(|figures| (!figures.is_empty()).then(|| (Ink::Markings, Shape::Figures(figures.to_vec()))));
        self.layers.extend(under);
        self.add_lines(puzzle, cage_inset);
        self.layers.extend(over);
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

    fn add_clues(&mut self, puzzle: &Puzzle, inset: i32, full_size: i32) {
        let place = if has_dashed_cages(puzzle) { (inset + 3, inset + 14) } else { (5, 17) };
        let texts: Vec<(Point, String)> = cages_with_clues(puzzle)
            .filter_map(|cage| Some((offset(cage.cells.first()?, place), cage.clue())))
            .collect();
        let longest = texts.iter().map(|(_, clue)| clue.chars().count() as i32).max().unwrap_or(1);
        let size = (full_size * LONGEST_FULL_SIZE_CLUE / longest).min(full_size);
        self.layers.push((Ink::Clue, Shape::Texts { size, texts }));
    }

    fn add_blocking(&mut self, puzzle: &Puzzle, blocking: &Blocking) {
        let measures = Measures { cell: CELL, cage_inset: INSET, clue_gap: None };
        self.layers.push((Ink::Sight, Shape::Lines(shapes::sight_lines(blocking, puzzle, &measures))));
        self.layers.push((Ink::Blocker, Shape::Squares(blocking.blockers.iter().map(corner).collect())));
        self.layers.push((Ink::Blocked, Shape::Lines(shapes::crosses(blocking, &measures))));
    }

    fn add_links(&mut self, position: &Position, step: &Step) {
        let mut router = Router::new(step, position, lettering(position.puzzle));
        let scaled = |curve: [Point; 3]| curve.map(|(x, y)| (coarser(x), coarser(y)));
        for (ink, is_strong) in [(Ink::StrongLink, true), (Ink::WeakLink, false)] {
            let of_kind = step.evidence.links.iter().filter(|link| link.is_strong == is_strong);
            let routes = of_kind.map(|link| router.route(link));
            let routes = routes.map(|route| Route { out: scaled(route.out), back: scaled(route.back) });
            self.layers.push((ink, Shape::Curves(routes.collect())));
        }
    }

    fn add_candidates(&mut self, position: &Position, step: &Step, marks: &[Mark], blocking: &Blocking) {
        let mut notes: BTreeMap<Ink, Vec<(Point, String)>> = BTreeMap::new();
        let pencilled = step.pencilled(position.puzzle, blocking);
        for cell in position.empty() {
            if !blocking.is_empty() && !pencilled.contains(cell) {
                continue;
            }
            for digit in position.candidates(cell) {
                let (x, y) = offset(cell, note_place(position.puzzle, digit));
                let ink = if step.struck().any(|candidate| candidate == (cell, digit)) {
                    Ink::MarkedNote(Role::False)
                } else {
                    let mark =
                        marks.iter().rfind(|mark| mark.cells.contains(cell) && mark.digits.contains(digit));
                    mark.map_or(Ink::Note, |mark| Ink::MarkedNote(mark.role))
                };
                notes.entry(ink).or_default().push(((x, y), digit.to_char().into()));
            }
        }
        if let Some((cell, digit)) = step.place.filter(|_| !blocking.is_empty()) {
            let texts = vec![(offset(cell, ANSWER_PLACE), digit.to_char().into())];
            self.layers.push((Ink::MarkedNote(Role::True), Shape::Texts { size: ANSWER_SIZE, texts }));
        }
        let size = note_size(position.puzzle);
        for (&ink, texts) in &notes {
            let centres = texts.iter().map(|&(place, _)| note_centre(place, size)).collect();
            match ink {
                Ink::MarkedNote(Role::False) => {
                    self.layers.push((Ink::Struck, Shape::Discs { radius: size / 2, centres }))
                }
                Ink::MarkedNote(role) if step.rung.is_upper() => {
                    self.layers.push((Ink::Ring(role), Shape::Rings(centres)))
                }
                _ => {}
            }
        }
        self.layers.extend(notes.into_iter().map(|(ink, texts)| (ink, Shape::Texts { size, texts })));
    }
}

/// Where the picture's own texts fall, in the router's measures.
fn lettering(puzzle: &Puzzle) -> Lettering {
    let finer = |(x, y): Point| (x * links::CELL / CELL, y * links::CELL / CELL);
    let area = |middle, reach| Area { middle: finer(middle), reach: finer(reach) };
    let note = |index| note_centre(note_place(puzzle, Digit::from_index(index)), note_size(puzzle));
    let first = note(0);
    Lettering {
        digit: if puzzle.has_cages() { area((30, 36), (11, 12)) } else { area((30, 30), (14, 15)) },
        clue: area((17, 12), (12, 6)),
        first_note: area(first, (5, 6)),
        note_pitch: finer((note(1).0 - first.0, note(shapes::notes_across(puzzle)).1 - first.1)),
    }
}

/// From the thousandths of a cell in which links and markings are measured.
fn coarser(length: i32) -> i32 {
    (length * CELL + markings::CELL / 2) / markings::CELL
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
    if has_dashed_cages(puzzle) || puzzle.clearance() != Clearance::USUAL { 14 } else { 16 }
}

fn note_centre((x, baseline): Point, size: i32) -> Point {
    (x, baseline - size / 3)
}

/// Where its baseline is centred. Under a strip for clues, the notes start lower.
fn note_place(puzzle: &Puzzle, digit: Digit) -> Point {
    let (margin, first_baseline, leading) = match (puzzle.has_cages(), has_dashed_cages(puzzle)) {
        _ if puzzle.rules().is_some() => note_spacing_among_markings(puzzle),
        (false, _) => (3, 18, 18),
        (true, false) => (3, 36, 18),
        (true, true) if puzzle.size() < 9 => (5, 34, 17),
        (true, true) => (7, 30, 12),
    };
    let across = shapes::notes_across(puzzle) as i32;
    let row = digit.index() as i32 / across;
    let column = digit.index() as i32 % across;
    (margin + (2 * column + 1) * (CELL - 2 * margin) / (2 * across), first_baseline + leading * row)
}

/// The margin at each side, the first baseline, and the leading.
fn note_spacing_among_markings(puzzle: &Puzzle) -> (i32, i32, i32) {
    let Clearance { around, below } = puzzle.clearance();
    let top = if puzzle.has_cages() { LARGE_CLUE_SIZE + 2 } else { coarser(around) };
    let rows = puzzle.size().div_ceil(shapes::notes_across(puzzle)) as i32;
    let leading = (CELL - top - coarser(below)) / rows;
    (coarser(around), top + leading / 2 + note_size(puzzle) * 2 / 5, leading)
}
