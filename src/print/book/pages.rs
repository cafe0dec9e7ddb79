//! A book's pages as they are added: their margins, running heads and numbers.

use super::Book;
use crate::print::face::Style;
use crate::print::gallery::Gallery;
use crate::print::paragraph::{LEADING, Paragraph};
use crate::print::sheet::{Align, Frame, Sheet};
use crate::print::standards::{MARGIN, ORNAMENT_WEIGHT, SMALLEST_TYPE, THINNEST_LINE};
use crate::print::{Press, Printed};

/// They are numbered from 1, and an odd page is the front of a leaf.
pub struct Pages<'a> {
    pub press: &'a Press,
    pub title: &'a str,
    pub inner_margin: f32,
    pub sheets: Vec<Sheet>,
}

impl Pages<'_> {
    pub fn add(&mut self) -> usize {
        self.sheets.push(self.press.sheet());
        self.sheets.len()
    }

    pub fn finish_leaf(&mut self) {
        if is_front(self.sheets.len()) {
            self.add();
        }
    }

    pub fn add_front(&mut self) -> usize {
        self.finish_leaf();
        self.add()
    }

    fn running_size(&self) -> f32 {
        self.press.type_size(8.5)
    }

    /// The room between the running head and the page number.
    pub fn frame(&self, page: usize) -> Frame {
        let paper = self.press.paper;
        let top = MARGIN + LEADING * self.running_size() + 16.0;
        Frame {
            left: if is_front(page) { self.inner_margin } else { MARGIN },
            top,
            width: paper.width - self.inner_margin - MARGIN,
            height: paper.height - 2.0 * top + 6.0,
        }
    }

    pub fn text_size(&self) -> f32 {
        self.press.type_size(10.5)
    }

    /// A heading's size, in proportion to the page.
    pub fn display_size(&self, share: f32) -> f32 {
        let frame = self.frame(1);
        self.press.type_size((frame.width.min(0.7 * frame.height) * share).max(SMALLEST_TYPE))
    }

    /// In the middle of the room's top, and in no more than a quarter of a page. Returns the room that is left.
    pub fn centre(&mut self, page: usize, room: Frame, text: &str, style: Style, size: f32) -> Frame {
        self.centre_within(page, room, text, style, size, self.frame(page).height / 4.0)
    }

    pub fn centre_within(
        &mut self,
        page: usize,
        room: Frame,
        text: &str,
        style: Style,
        size: f32,
        most_height: f32,
    ) -> Frame {
        let width = room.width.min(32.0 * size);
        let text = self.press.fonts.balanced(text, style, size, width, most_height);
        self.sheets[page - 1].write(&text, room, Align::Middle)
    }

    pub fn ornament(&mut self, page: usize, room: Frame) -> Frame {
        let gap = self.display_size(0.05);
        self.sheets[page - 1].rule(room.below(gap), room.width / 6.0, Align::Middle, ORNAMENT_WEIGHT);
        room.below(2.0 * gap)
    }

    pub fn add_title_page(&mut self, book: &Book, subtitle: &str) {
        let page = self.add_front();
        let frame = self.frame(page);
        let room = self.centre(
            page,
            frame.below(frame.height / 5.0),
            book.title,
            Style::Heading,
            self.display_size(0.105),
        );
        let room = self.ornament(page, room);
        self.centre(page, room, subtitle, Style::Text, self.display_size(0.042));
        self.centre(
            page,
            frame.below(0.78 * frame.height),
            book.author,
            Style::Bold,
            self.display_size(0.042),
        );
    }

    /// One with a running head and its number.
    pub fn add_headed(&mut self, section: &str) -> usize {
        let page = self.add();
        self.write_running_head(page, section);
        self.write_number(page);
        page
    }

    pub fn add_grids(&mut self, section: &str, puzzles: &[&Printed], gallery: &Gallery) {
        for puzzles in puzzles.chunks(gallery.per_page) {
            let page = self.add_headed(section);
            let frame = self.frame(page);
            gallery.hang(&mut self.sheets[page - 1], frame, puzzles);
        }
    }

    /// The section on the front of a leaf, and on its back the book's title. If one is too long, the other serves.
    fn write_running_head(&mut self, page: usize, section: &str) {
        let frame = Frame { top: MARGIN, ..self.frame(page) };
        let line = |text| self.press.fonts.one_line(text, Style::Text, self.running_size(), frame.width);
        let choices = if is_front(page) { [section, self.title] } else { [self.title, section] };
        let is_legible = |head: &Paragraph| head.size >= self.press.type_size(SMALLEST_TYPE);
        let head = choices.into_iter().map(line).find(is_legible).unwrap_or_else(|| line(section));
        let under = frame.below(LEADING * self.running_size() + 3.0);
        self.sheets[page - 1].write(&head, frame, outwards(page));
        self.sheets[page - 1].rule(under, frame.width, Align::Start, THINNEST_LINE);
    }

    pub fn write_number(&mut self, page: usize) {
        let frame = self.frame(page);
        let number =
            self.press.fonts.one_line(&page.to_string(), Style::Bold, self.running_size(), frame.width);
        let top = self.press.paper.height - MARGIN - number.height();
        self.sheets[page - 1].write(&number, Frame { top, ..frame }, outwards(page));
    }
}

fn is_front(page: usize) -> bool {
    page % 2 == 1
}

/// Away from the binding.
fn outwards(page: usize) -> Align {
    if is_front(page) { Align::End } else { Align::Start }
}
