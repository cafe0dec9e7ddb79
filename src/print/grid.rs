//! One puzzle or solution, at a given size.

use std::rc::Rc;

use anyhow::{Result, ensure};

use super::face::Style;
use super::markings::{self, Placing};
use super::paper::{GRID_WIDTHS, MILLIMETRE, Paper};
use super::shaping::ShapedText;
use super::sheet::{CAPITAL_HEIGHT, Element, Point, Sheet};
use super::standards::{SMALLEST_TYPE, THINNEST_LINE, Typeset, small_type};
use super::{Part, Press, Printed};
use crate::draw::picture::{CELL, CLUE_SIZE, Ink, Picture, Shape};
use crate::shapes::markings::{self as figures, Figure, Margins};
use crate::shapes::{Pen, dashes};

/// The sides of the smallest cells whose digits can be read, whose markings can, and whose clues can.
const SMALLEST_CELL: f32 = 8.0;
const SMALLEST_MARKED_CELL: f32 = 13.0;
const SMALLEST_CELL_WITH_CLUE: f32 = 17.0;
/// In thousandths of a cell. A marking's type that is smaller needs as large a cell as a cage's clue does.
const SMALL_MARKING_TYPE: i32 = 330;
/// In a picture's units. In a small cell a clue grows up to this size, to stay within the printers' limit.
const LARGEST_CLUE: f32 = 18.0;
/// In a picture's units, from a clue's start to just short of its cell's far wall.
const CLUE_ROOM: f32 = 52.0;
const CLUE_LEADING: f32 = 0.9;
/// From one dash to the next, as a share of a cell's side.
const DASH_PERIOD: f32 = 0.13;
/// The same in line widths, below which the dashes would run together.
const SHORTEST_DASH_PERIOD: f32 = 5.0;
const USUAL_BARE_MILLIMETRES: f32 = 80.0;

impl Printed {
    pub(super) fn smallest_side(&self, part: Part) -> f32 {
        if part == Part::Solutions {
            return self.puzzle.size() as f32 * SMALLEST_CELL;
        }
        let drawing = self.puzzle.drawing();
        let has_small_type = drawing
            .figures
            .iter()
            .any(|(_, figure)| matches!(figure, Figure::Text { size, .. } if *size < SMALL_MARKING_TYPE));
        let cell = match drawing.figures.is_empty() {
            _ if has_small_type || self.puzzle.has_cages() => SMALLEST_CELL_WITH_CLUE,
            false => SMALLEST_MARKED_CELL,
            true => SMALLEST_CELL,
        };
        cell * cells_across(self.puzzle.size(), drawing.margins, figures::CELL)
    }
}

impl Press {
    /// A sheet that is cropped to the grid. Without a width, it has the usual one, or what its type needs.
    pub fn bare_grid(&self, printed: &Printed, part: Part, width: Option<f32>) -> Result<Typeset> {
        let cropped = |width| {
            let mut sheet = Sheet::new(Paper { width, height: width }, false);
            self.draw_grid(&mut sheet, printed, part, (0.0, 0.0), width);
            sheet
        };
        let widened = |mut millimetres: f32| {
            while cropped(millimetres * MILLIMETRE).smallest_type() < SMALLEST_TYPE
                && millimetres < *GRID_WIDTHS.end()
            {
                millimetres += 1.0;
            }
            millimetres
        };
        let width = width.unwrap_or_else(|| widened(USUAL_BARE_MILLIMETRES) * MILLIMETRE);
        let remedy = || format!("give --width at least {}mm", widened((width / MILLIMETRE).ceil()));
        ensure!(width >= printed.smallest_side(part), "this grid would be too small to read; {}", remedy());
        let sheet = cropped(width);
        let size = sheet.smallest_type();
        let shortfall = (size < SMALLEST_TYPE).then(|| small_type("the grid has", size, &remedy()));
        Ok(Typeset { sheets: vec![sheet], shortfalls: Vec::from_iter(shortfall) })
    }

    /// The corner and the side are those of the border's outer edge, or of the room for clues outside it.
    pub(super) fn draw_grid(
        &self,
        sheet: &mut Sheet,
        printed: &Printed,
        part: Part,
        corner: Point,
        side: f32,
    ) {
        self.draw_picture(sheet, &self.picture(printed, part, side), corner, side);
    }

    /// Lines thicken more slowly than the grid grows, so that small cages stay distinct.
    fn wall_weight(&self, side: f32) -> f32 {
        (side.sqrt() / 7.5).max(2.5 * THINNEST_LINE) * if self.is_large_print { 1.2 } else { 1.0 }
    }

    fn cell_side(&self, picture: &Picture, side: f32) -> f32 {
        (side - self.wall_weight(side)) / cells_across(picture.size, picture.margins, CELL)
    }

    pub(super) fn draw_picture(&self, sheet: &mut Sheet, picture: &Picture, corner: Point, side: f32) {
        let thick = self.wall_weight(side);
        let thin = (thick / 4.5).max(THINNEST_LINE);
        let cell = self.cell_side(picture, side);
        let scale = cell / CELL as f32;
        let place = |(x, y): (i32, i32)| {
            let (x, y) = (x + picture.margins.before, y + picture.margins.before);
            (corner.0 + thick / 2.0 + x as f32 * scale, corner.1 + thick / 2.0 + y as f32 * scale)
        };
        let placing = Placing { corner: place((0, 0)), cell };
        let needs_rims = figures_of(picture).any(|figures| figures.iter().any(markings::obscures_digits));
        let rim = needs_rims.then_some(placing.rim());
        let period = (cell * DASH_PERIOD).max(thin * SHORTEST_DASH_PERIOD);
        for (ink, shape) in &picture.layers {
            // Before the grid's lines, which stay whole.
            if *ink == Ink::Line(Pen::Rules) {
                figures_of(picture).for_each(|figures| placing.clear_for_texts(sheet, &self.fonts, figures));
            }
            match shape {
                // Only lessons have these.
                Shape::Squares(_) | Shape::Curves(_) | Shape::Rings(_) | Shape::Discs { .. } => {}
                Shape::Figures(figures) => placing.draw(sheet, &self.fonts, figures),
                Shape::Lines(lines) => {
                    let lines = lines.iter().map(|&(from, to)| (place(from), place(to)));
                    let ends = match ink {
                        Ink::Line(Pen::Dashes) => {
                            lines.flat_map(|(from, to)| dashes(from, to, period)).collect()
                        }
                        _ => lines.collect(),
                    };
                    let weight = if *ink == Ink::Line(Pen::Walls) { thick } else { thin };
                    sheet.elements.push(Element::Strokes { ends, weight });
                }
                Shape::Texts { texts, .. } if *ink == Ink::Clue => {
                    for (point, text) in texts {
                        // Its top stays clear of the cage's line, whatever its size.
                        let (x, baseline) = place(*point);
                        let mut top = baseline - CLUE_SIZE as f32 * scale * CAPITAL_HEIGHT;
                        for (line, size) in self.clue_lines(text, scale) {
                            sheet.elements.push(Element::Text {
                                line,
                                size,
                                start: (x, top + size * CAPITAL_HEIGHT),
                            });
                            top += size * CLUE_LEADING;
                        }
                    }
                }
                Shape::Texts { size, texts } => {
                    let style = if *ink == Ink::Given { Style::BoldFigures } else { Style::Figures };
                    let size = *size as f32 * scale;
                    for (point, text) in texts {
                        let (line, (x, y)) = (self.fonts.shaped(style, text), place(*point));
                        let start = (x - line.width * size / 2.0, y);
                        if rim.is_some() {
                            sheet.elements.push(Element::WhiteText { line: line.clone(), size, start, rim });
                        }
                        sheet.elements.push(Element::Text { line, size, start });
                    }
                }
            }
        }
    }

    fn picture(&self, printed: &Printed, part: Part, side: f32) -> Picture {
        match part {
            Part::Puzzles => Picture::of_grid(&printed.puzzle, &printed.puzzle.givens),
            Part::Solutions => markings::faded(self.solution(printed, side)),
        }
    }

    /// It can do without its clues, so it keeps them only where they are easy to read.
    fn solution(&self, Printed { puzzle, solution, .. }: &Printed, side: f32) -> Picture {
        let whole = Picture::of_grid(puzzle, solution);
        let cell = self.cell_side(&whole, side);
        let scale = cell / CELL as f32;
        let is_legible = |clue: String| {
            CLUE_SIZE as f32 * scale >= SMALLEST_TYPE && self.clue(&clue, scale).1 >= SMALLEST_TYPE
        };
        let has_room = !self.is_large_print
            && cell >= SMALLEST_MARKED_CELL
            && puzzle.cages.iter().map(|cage| cage.clue()).all(is_legible)
            && figures_of(&whole).all(|figures| markings::smallest_type(figures, cell) >= SMALLEST_TYPE);
        if has_room {
            return whole;
        }
        let mut plain = Picture::without_clues(puzzle, solution);
        let [lines_and_shading, _] = puzzle.drawing().layers().map(<[_]>::to_vec);
        if self.cell_side(&plain, side) >= SMALLEST_MARKED_CELL {
            plain.layers.insert(0, (Ink::Markings, Shape::Figures(lines_and_shading)));
        }
        plain
    }

    /// A clue that is too long to be read on one line has its sign under its number.
    fn clue_lines(&self, text: &str, scale: f32) -> Vec<(Rc<ShapedText>, f32)> {
        let whole = self.clue(text, scale);
        let (number, sign) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
        if whole.1 >= SMALLEST_TYPE || LARGEST_CLUE * scale < SMALLEST_TYPE || number.is_empty() {
            return vec![whole];
        }
        vec![self.clue(number, scale), self.clue(sign, scale)]
    }

    /// On one line, with its size.
    fn clue(&self, text: &str, scale: f32) -> (Rc<ShapedText>, f32) {
        let line =
            self.fonts.shaped(if self.is_large_print { Style::BoldFigures } else { Style::Figures }, text);
        let largest = LARGEST_CLUE.min(CLUE_ROOM / line.width) * scale;
        (line, (CLUE_SIZE as f32 * scale).max(SMALLEST_TYPE).min(largest))
    }
}

/// With the margins, which are in units of which a cell has so many.
fn cells_across(size: usize, Margins { before, after }: Margins, cell: i32) -> f32 {
    size as f32 + (before + after) as f32 / cell as f32
}

fn figures_of(picture: &Picture) -> impl Iterator<Item = &[(figures::Paint, Figure)]> {
    picture.layers.iter().filter_map(|(_, shape)| match shape {
        Shape::Figures(figures) => Some(&figures[..]),
        _ => None,
    })
}
