//! The page that opens a section: its name, its rules, and an example of them.

use super::Section;
use super::pages::Pages;
use crate::draw::picture::Picture;
use crate::print::example::Example;
use crate::print::face::Style;
use crate::print::sheet::{Align, Element, Frame};
use crate::print::standards::THINNEST_LINE;

/// The sides of an example's grids. In a smaller one, the clues would be too small for a printer.
const SMALLEST_EXAMPLE: f32 = 100.0;
const USUAL_EXAMPLE: f32 = 150.0;
const LARGE_PRINT_EXAMPLE: f32 = 240.0;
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
        let caption = section.example.as_ref().map_or(0.0, |(_, caption)| {
            self.height_of(opening, |pages| pages.write_caption(opening, frame, caption))
        });
        let side = self.example_side(frame.height - words - gap - caption);
        let smallest = if self.press.is_large_print { USUAL_EXAMPLE } else { SMALLEST_EXAMPLE };
        let fits = side >= self.example_side(smallest);
        let used = words + if section.example.is_some() && fits { gap + side + caption } else { 0.0 };
        let drop_for = |used: f32| ((frame.height - used) / 2.0).clamp(0.0, frame.height / 6.0);
        let room = self.write_words(opening, frame.below(drop_for(used)), section);
        if let Some((example, sentences)) = &section.example {
            let page = if fits { opening } else { self.add_headed(&section.name) };
            let side =
                if fits { side } else { self.example_side(frame.height - caption).max(SMALLEST_EXAMPLE) };
            let room = if fits { room.below(gap) } else { self.frame(page).below(drop_for(side + caption)) };
            self.draw_example(page, room, example, side);
            self.write_caption(page, room.below(side), sentences);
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

    /// The sentences share the room, and shrink if they must.
    fn write_caption(&mut self, page: usize, room: Frame, sentences: &[String]) -> Frame {
        let size = self.press.type_size(9.5);
        let mut room = room.below(UNDER_EXAMPLE * size);
        for (index, sentence) in sentences.iter().enumerate() {
            let height = (room.height / (sentences.len() - index) as f32).max(size);
            room = self.centre_within(page, room, sentence, Style::Text, size, height);
        }
        room
    }

    fn example_side(&self, most_height: f32) -> f32 {
        let usual = if self.press.is_large_print { LARGE_PRINT_EXAMPLE } else { USUAL_EXAMPLE };
        usual.min(((self.frame(1).width - BETWEEN_GRIDS) / 2.0).max(SMALLEST_EXAMPLE)).min(most_height)
    }

    /// The puzzle, an arrow and the solution; or on a narrow page, the solution alone.
    fn draw_example(&mut self, page: usize, room: Frame, example: &Example, side: f32) {
        let Example { puzzle, solution, .. } = example;
        let (press, sheet) = (self.press, &mut self.sheets[page - 1]);
        let width = 2.0 * side + BETWEEN_GRIDS;
        let pair = Frame { width, ..room.after((room.width - width) / 2.0) };
        let grids = match width <= room.width + 1.0 {
            true => vec![(&puzzle.givens, Align::Start), (solution, Align::End)],
            false => vec![(solution, Align::Middle)],
        };
        let lefts = Vec::from_iter(grids.iter().map(|&(_, align)| sheet.left_edge(pair, side, align)));
        for (&(digits, _), &left) in grids.iter().zip(&lefts) {
            press.draw_picture(sheet, puzzle.size(), (left, room.top), side, |_| {
                Picture::of_grid(puzzle, digits)
            });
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
