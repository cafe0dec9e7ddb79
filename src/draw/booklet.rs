//! A PDF of puzzles, with their solutions at the back.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::picture::{CELL, Ink, Picture, Shape};
use crate::engine::{Grid, Puzzle};

/// Lengths are in points.
const MARGIN: f32 = 45.0;
const HEADING_HEIGHT: f32 = 30.0;
const CAPTION_HEIGHT: f32 = 17.0;
const GUTTER: f32 = 22.0;
/// Every Helvetica digit is this wide, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.556;
const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");
const SOLUTIONS_PER_PAGE: usize = 12;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub struct Printed {
    pub caption: String,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

pub struct Booklet {
    pub title: String,
    pub solutions_title: String,
    pub paper: Paper,
    pub per_page: usize,
    pub puzzles: Vec<Printed>,
}

impl Booklet {
    /// The PDF uses the fonts that every reader has, and those know only Western European letters.
    pub fn unprintable_text(&self) -> Option<&String> {
        let captions = self.puzzles.iter().map(|printed| &printed.caption);
        [&self.title, &self.solutions_title]
            .into_iter()
            .chain(captions)
            .find(|text| !text.chars().all(is_in_font))
    }

    pub fn pdf(&self) -> Vec<u8> {
        let sections =
            [(&self.title, self.per_page, false), (&self.solutions_title, SOLUTIONS_PER_PAGE, true)];
        let mut pages = Vec::new();
        for (heading, per_page, is_solved) in sections {
            for puzzles in self.puzzles.chunks(per_page) {
                pages.push(self.page(heading, pages.len() + 1, per_page, puzzles, is_solved));
            }
        }

        let [catalog, tree, info, regular, bold] = [1, 2, 3, 4, 5].map(Ref::new);
        let page_ids = || (0..pages.len() as i32).map(|index| Ref::new(6 + 2 * index));
        let (mut pdf, (width, height)) = (Pdf::new(), self.paper.size());
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids(page_ids()).count(pages.len() as i32);
        pdf.document_info(info).title(TextStr(&self.title));
        for (id, font) in [(regular, REGULAR), (bold, BOLD)] {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        for (id, content) in page_ids().zip(&pages) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(id.next());
            page.resources().fonts().pair(REGULAR, regular).pair(BOLD, bold);
            page.finish();
            pdf.stream(id.next(), content);
        }
        pdf.finish()
    }

    fn page(
        &self,
        heading: &str,
        number: usize,
        per_page: usize,
        puzzles: &[Printed],
        is_solved: bool,
    ) -> Vec<u8> {
        let (mut content, (width, height)) = (Content::new(), self.paper.size());
        // From here on y runs down the page, as it does in a picture.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        write(&mut content, BOLD, 14.0, (MARGIN, MARGIN + 8.0), heading);
        write(&mut content, REGULAR, 9.0, (width / 2.0 - 3.0, height - MARGIN / 2.0), &number.to_string());

        let columns = match per_page {
            1 | 2 => 1,
            4 | 6 => 2,
            _ => 3,
        };
        let slot_width = (width - 2.0 * MARGIN + GUTTER) / columns as f32;
        let slot_height = (height - 2.0 * MARGIN - HEADING_HEIGHT + GUTTER) / (per_page / columns) as f32;
        let side = slot_width.min(slot_height - CAPTION_HEIGHT) - GUTTER;
        for (slot, printed) in puzzles.iter().enumerate() {
            let left = MARGIN + (slot % columns) as f32 * slot_width + (slot_width - GUTTER - side) / 2.0;
            let top = MARGIN + HEADING_HEIGHT + (slot / columns) as f32 * slot_height + CAPTION_HEIGHT;
            write(
                &mut content,
                REGULAR,
                if is_solved { 8.0 } else { 10.0 },
                (left, top - 7.0),
                &printed.caption,
            );
            let grid = if is_solved { &printed.solution } else { &printed.puzzle.givens };
            let scale = side / (printed.puzzle.size as i32 * CELL) as f32;
            content.save_state().transform([scale, 0.0, 0.0, scale, left, top]);
            draw(&mut content, &Picture::of_grid(&printed.puzzle, grid), side / scale / 540.0);
            content.restore_state();
        }
        content.finish().to_vec()
    }
}

/// `stroke` evens out the line weights of large and small grids.
fn draw(content: &mut Content, picture: &Picture, stroke: f32) {
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for (ink, shape) in &picture.layers {
        match shape {
            // Only lessons have tints.
            Shape::Squares(_) => {}
            Shape::Lines(lines) => {
                let (grey, width) = if *ink == Ink::ThickLine { (0.0, 3.6) } else { (0.55, 1.0) };
                content.set_stroke_gray(grey).set_line_width(width * stroke);
                for &((x, y), (to_x, to_y)) in lines {
                    content.move_to(x as f32, y as f32).line_to(to_x as f32, to_y as f32);
                }
                content.stroke();
            }
            Shape::Texts { size, texts } => {
                let (font, size) = (if *ink == Ink::Given { BOLD } else { REGULAR }, *size as f32);
                let shift = if *ink == Ink::Clue { 0.0 } else { size * DIGIT_WIDTH / 2.0 };
                for ((x, y), text) in texts {
                    write(content, font, size, (*x as f32 - shift, *y as f32), text);
                }
            }
        }
    }
}

fn write(content: &mut Content, font: Name, size: f32, (x, y): (f32, f32), text: &str) {
    // The fonts have no minus sign, and their en dash is the same stroke.
    let text = text.replace('−', "–").replace(|symbol| !is_in_font(symbol), "");
    let bytes = encoding_rs::WINDOWS_1252.encode(&text).0;
    content
        .begin_text()
        .set_font(font, size)
        .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y])
        .show(Str(&bytes))
        .end_text();
}

fn is_in_font(symbol: char) -> bool {
    !encoding_rs::WINDOWS_1252.encode(symbol.encode_utf8(&mut [0; 4])).2
}
