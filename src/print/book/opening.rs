//! The page that opens a section: its name, its rules, and an example of them.

use super::Section;
use super::pages::Pages;
use crate::draw::picture::Picture;
use crate::print::example::Example;
use crate::print::face::Style;
use crate::print::markings::faded;
use crate::print::paragraph::SHRINKING;
use crate::print::sheet::{Align, Element, Frame};
use crate::print::standards::THINNEST_LINE;

/// The sides of an example's grids. In a smaller one, the clues would be too small for a printer.
const SMALLEST_EXAMPLE: f32 = 100.0;
const USUAL_EXAMPLE: f32 = 150.0;
const SMALLEST_IN_LARGE_PRINT: f32 = 200.0;
const USUAL_IN_LARGE_PRINT: f32 = 240.0;
const BETWEEN_GRIDS: f32 = 36.0;
const ARROW_LENGTH: f32 = 16.0;
const ARROW_HEAD: f32 = 4.0;
/// In ems of the text.
const OVER_EXAMPLE: f32 = 2.0;
const UNDER_EXAMPLE: f32 = 1.0;

impl Pages<'_> {
    /// Returns its number. An example that does not fit goes on the back.
    pub fn add_opening(&mut self, section: &Section) -> usize {
        let opening = self.add_front();
        let frame = self.frame(opening);
        let gap = OVER_EXAMPLE * self.text_size();
        let words = self.height_of(opening, |pages| pages.write_words(opening, frame, section));
        let sentences = section.example.as_ref().map_or(&[][..], |(_, sentences)| sentences);
        let (caption_size, caption) = self.measure_caption(opening, sentences);
        let side = self.example_side(frame.height - words - gap - caption);
        let fits = side >= self.example_side(self.example_sides().0);
        let used = words + if section.example.is_some() && fits { gap + side + caption } else { 0.0 };
        let drop_for = |used: f32| ((frame.height - used) / 2.0).clamp(0.0, frame.height / 6.0);
        let room = self.write_words(opening, frame.below(drop_for(used)), section);
        if let Some((example, _)) = &section.example {
            let (page, room, side) = if fits {
                (opening, room.below(gap), side)
            } else {
                let (page, side) =
                    (self.add_headed(&section.name), self.example_side(frame.height - caption));
                (page, self.frame(page).below(drop_for(side + caption)), side)
            };
            self.draw_example(page, room, example, side);
            self.write_caption(page, room.below(side), sentences, caption_size);
        }
        self.write_number(opening);
        opening
    }

    /// Of what `write` puts at the top of an empty page, which is then left empty.
    fn height_of(&mut self, page: usize, write: impl Fn(&mut Self) -> Frame) -> f32 {
        let left = write(self);
        self.sheets[page - 1] = self.press.sheet();
        self.frame(page).height - left.height
    }

    /// Returns the room that is left.
    fn write_words(&mut self, page: usize, mut room: Frame, section: &Section) -> Frame {
        let size = self.text_size();
        room = self.centre(page, room, &section.game, Style::Bold, self.display_size(0.04));
        room = self.centre(page, room, &section.heading, Style::Heading, self.display_size(0.09));
        room = self.ornament(page, room);
        room = self.centre(page, room, &section.about, Style::Bold, size);
        room = room.below(size);
        self.centre_within(page, room, &section.rules, Style::Text, size, room.height.max(size))
    }

    /// Returns the room that is left.
    fn write_caption(&mut self, page: usize, room: Frame, sentences: &[String], size: f32) -> Frame {
        let mut room = room.below(UNDER_EXAMPLE * size);
        for sentence in sentences {
            room = self.centre_within(page, room, sentence, Style::Text, size, f32::INFINITY);
        }
        room
    }

    /// Its type size and height. It shrinks only if it would not fit under the smallest grid.
    fn measure_caption(&mut self, page: usize, sentences: &[String]) -> (f32, f32) {
        let frame = self.frame(page);
        let mut size = self.press.type_size(9.5);
        loop {
            let height = self.height_of(page, |pages| pages.write_caption(page, frame, sentences, size));
            if height <= frame.height - SMALLEST_EXAMPLE {
                return (size, height);
            }
            size *= SHRINKING;
        }
    }

    /// The smallest, and the usual.
    fn example_sides(&self) -> (f32, f32) {
        match self.press.is_large_print {
            true => (SMALLEST_IN_LARGE_PRINT, USUAL_IN_LARGE_PRINT),
            false => (SMALLEST_EXAMPLE, USUAL_EXAMPLE),
        }
    }

    /// Two grids share the page's width, unless that makes them too small.
    fn example_side(&self, most_height: f32) -> f32 {
        let (smallest, usual) = self.example_sides();
        let width = self.frame(1).width;
        let shared = (width - BETWEEN_GRIDS) / 2.0;
        usual.min(if shared >= smallest { shared } else { width }).min(most_height)
    }

    /// The puzzle, an arrow and the solution; or on a narrow page, the solution alone.
    fn draw_example(&mut self, page: usize, room: Frame, example: &Example, side: f32) {
        let Example { puzzle, solution, .. } = example;
        let (press, sheet) = (self.press, &mut self.sheets[page - 1]);
        let width = 2.0 * side + BETWEEN_GRIDS;
        let pair = Frame { width, ..room.after((room.width - width) / 2.0) };
        let solved = faded(Picture::of_grid(puzzle, solution));
        let grids = match width <= room.width + 1.0 {
            true => vec![(Picture::of_grid(puzzle, &puzzle.givens), Align::Start), (solved, Align::End)],
            false => vec![(solved, Align::Middle)],
        };
        let lefts = Vec::from_iter(grids.iter().map(|&(_, align)| sheet.left_edge(pair, side, align)));
        for ((picture, _), &left) in grids.iter().zip(&lefts) {
            press.draw_picture(sheet, picture, (left, room.top), side);
        }
        if let [from, to] = lefts[..] {
            let (middle, y, onward) = ((from + to + side) / 2.0, room.top + side / 2.0, (to - from).signum());
            let tip = (middle + onward * ARROW_LENGTH / 2.0, y);
            let barb = tip.0 - onward * ARROW_HEAD;
            let starts = [(tip.0 - onward * ARROW_LENGTH, y), (barb, y - ARROW_HEAD), (barb, y + ARROW_HEAD)];
            let ends = starts.map(|start| (start, tip)).into();
            sheet.elements.push(Element::Strokes { ends, weight: THINNEST_LINE });
        }
    }
}
