//! A PDF of puzzles, with their solutions at the back.

use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use super::picture::Picture;
use super::sheet::{BOLD, DIGIT_WIDTH, FONTS, ITALIC, REGULAR, Sheet, TITLE, is_in_font};
use crate::engine::{Grid, Puzzle};

/// Lengths are in points.
const MARGIN: f32 = 45.0;
const HEADING_HEIGHT: f32 = 44.0;
const CAPTION_HEIGHT: f32 = 17.0;
const GUTTER: f32 = 20.0;
const SOLUTIONS_PER_PAGE: usize = 12;

/// In points.
#[derive(Clone, Copy)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

pub struct Printed {
    pub number: usize,
    pub caption: String,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

pub struct Booklet {
    pub title: String,
    /// A line under the title.
    pub rules: String,
    pub solutions_title: String,
    pub paper: Paper,
    pub per_page: usize,
    pub puzzles: Vec<Printed>,
}

impl Booklet {
    /// The PDF uses the fonts that every reader has, and those know only Western European letters.
    pub fn unprintable_text(&self) -> Option<&String> {
        let captions = self.puzzles.iter().map(|printed| &printed.caption);
        [&self.title, &self.rules, &self.solutions_title]
            .into_iter()
            .chain(captions)
            .find(|text| !text.chars().all(is_in_font))
    }

    pub fn pdf(&self) -> Vec<u8> {
        let mut pages = Vec::new();
        for (per_page, is_solved) in [(self.per_page, false), (SOLUTIONS_PER_PAGE, true)] {
            for puzzles in self.puzzles.chunks(per_page) {
                let mut sheet = self.headed_sheet(pages.len() + 1, is_solved);
                self.lay_out(&mut sheet, per_page, puzzles, is_solved);
                pages.push(sheet.finish());
            }
        }

        let [catalog, tree, info] = [1, 2, 3].map(Ref::new);
        let fonts = || FONTS.into_iter().zip((4..).map(Ref::new));
        let page_ids = || (0..pages.len()).map(|index| Ref::new((4 + FONTS.len() + 2 * index) as i32));
        let (mut pdf, Paper { width, height }) = (Pdf::new(), self.paper);
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids(page_ids()).count(pages.len() as i32);
        pdf.document_info(info).title(TextStr(&self.title));
        for (font, id) in fonts() {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        for (id, content) in page_ids().zip(&pages) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(id.next());
            page.resources().fonts().pairs(fonts());
            page.finish();
            pdf.stream(id.next(), content);
        }
        pdf.finish()
    }

    fn headed_sheet(&self, number: usize, is_solved: bool) -> Sheet {
        let Paper { width, height } = self.paper;
        let (mut sheet, room) = (Sheet::new(height), width - 2.0 * MARGIN);
        let (heading, line) =
            if is_solved { (&self.solutions_title, &self.title) } else { (&self.title, &self.rules) };
        sheet.write_within(room, TITLE, 20.0, (MARGIN, MARGIN + 8.0), heading);
        sheet.write_within(room, ITALIC, 10.5, (MARGIN, MARGIN + 23.0), line);
        sheet.rule((MARGIN, MARGIN + 31.0), room);
        let number = number.to_string();
        let left = (width - 9.0 * DIGIT_WIDTH * number.len() as f32) / 2.0;
        sheet.write(REGULAR, 9.0, (left, height - MARGIN / 2.0), &number);
        sheet
    }

    /// The grids are as large as fits, and what room is left goes evenly around them.
    fn lay_out(&self, sheet: &mut Sheet, per_page: usize, puzzles: &[Printed], is_solved: bool) {
        let columns = match per_page {
            1 | 2 => 1,
            4 | 6 => 2,
            _ => 3,
        };
        let Paper { width, height } = self.paper;
        let slot_width = (width - 2.0 * MARGIN + GUTTER) / columns as f32;
        let slot_height = (height - 2.0 * MARGIN - HEADING_HEIGHT + GUTTER) / (per_page / columns) as f32;
        let side = slot_width.min(slot_height - CAPTION_HEIGHT) - GUTTER;
        let first_left = MARGIN + (slot_width - GUTTER - side) / 2.0;
        let spare_height = slot_height - GUTTER - CAPTION_HEIGHT - side;
        let first_top = MARGIN + HEADING_HEIGHT + CAPTION_HEIGHT + spare_height / 3.0;
        let size = if is_solved { 8.0 } else { 10.0 };
        for (slot, printed) in puzzles.iter().enumerate() {
            let left = first_left + (slot % columns) as f32 * slot_width;
            let top = first_top + (slot / columns) as f32 * slot_height;
            let number = printed.number.to_string();
            let indent = size * DIGIT_WIDTH * (number.len() + 1) as f32;
            sheet.write(BOLD, size, (left, top - 7.0), &number);
            sheet.write_within(side - indent, REGULAR, size, (left + indent, top - 7.0), &printed.caption);
            let grid = if is_solved { &printed.solution } else { &printed.puzzle.givens };
            sheet.draw(&Picture::of_grid(&printed.puzzle, grid), (left, top), side);
        }
    }
}
