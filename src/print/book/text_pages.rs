//! Where an owner's pages go in a book.

use super::pages::Pages;
use crate::print::Prose;
use crate::print::prose::{Line, paginate};
use crate::print::sheet::Frame;

/// In ems. Longer lines are hard to read.
const WIDEST_TEXT: f32 = 38.0;
const SMALL_PRINT: f32 = 8.5;

impl Pages<'_> {
    /// In small type, at the foot of the next page, which is the back of the title page.
    pub fn add_copyright(&mut self, prose: &Prose) {
        let lines = self.lines(prose, self.press.type_size(SMALL_PRINT));
        let height = self.frame(1).height;
        let pages = paginate(&lines, height, height);
        for lines in &pages {
            let page = self.add();
            let drop = if pages.len() == 1 { height - Line::height_of_all(lines) } else { 0.0 };
            self.write_lines(page, lines, drop);
        }
    }

    /// It opens on the front of a leaf, and this returns that page's number.
    pub fn add_prose(&mut self, prose: &Prose) -> usize {
        let opening = self.add_front();
        let mut lines = self.lines(prose, self.text_size());
        if prose.is_dedication() {
            lines = lines.into_iter().map(Line::centred).collect();
        }
        let height = self.frame(opening).height;
        let drop = if prose.title().is_some() { height / 12.0 } else { height / 5.0 };
        let pages = paginate(&lines, height - drop, height);
        self.write_lines(opening, pages[0], drop);
        if prose.title().is_some() || pages.len() > 1 {
            self.write_number(opening);
        }
        for lines in &pages[1..] {
            let page = self.add_headed(prose.title().unwrap_or(self.title));
            self.write_lines(page, lines, 0.0);
        }
        opening
    }

    fn column(&self, page: usize) -> Frame {
        let frame = self.frame(page);
        let width = frame.width.min(WIDEST_TEXT * self.text_size());
        Frame { width, ..frame.after((frame.width - width) / 2.0) }
    }

    fn lines(&self, prose: &Prose, size: f32) -> Vec<Line> {
        prose.lines(&self.press.fonts, size, self.display_size(0.07), self.column(1).width)
    }

    fn write_lines(&mut self, page: usize, lines: &[Line], drop: f32) {
        let column = self.column(page).below(drop);
        Line::write_all(lines, &mut self.sheets[page - 1], column);
    }
}
