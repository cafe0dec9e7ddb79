//! One page of a PDF, measured in points from its upper-left corner.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::picture::{CELL, Ink, Picture, Shape};

/// Fonts that every PDF reader has. They know only Western European letters.
pub const REGULAR: Name = Name(b"Helvetica");
pub const BOLD: Name = Name(b"Helvetica-Bold");
pub const TITLE: Name = Name(b"Times-Bold");
pub const ITALIC: Name = Name(b"Times-Italic");
pub const FONTS: [Name; 4] = [REGULAR, BOLD, TITLE, ITALIC];

/// Every Helvetica digit is this wide, as a share of the font size. Letters are narrower on average.
pub const DIGIT_WIDTH: f32 = 0.556;

pub type Point = (f32, f32);

pub struct Sheet(Content);

impl Sheet {
    pub fn new(height: f32) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self(content)
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().to_vec()
    }

    pub fn rule(&mut self, (x, y): Point, length: f32) {
        self.0.set_stroke_gray(0.0).set_line_width(0.5).move_to(x, y).line_to(x + length, y).stroke();
    }

    /// Shrinks a text that would otherwise be wider than `room`.
    pub fn write_within(&mut self, room: f32, font: Name, size: f32, place: Point, text: &str) {
        self.write(font, size.min(room / DIGIT_WIDTH / text.chars().count().max(1) as f32), place, text);
    }

    /// `(x, y)` is the left end of the baseline.
    pub fn write(&mut self, font: Name, size: f32, (x, y): Point, text: &str) {
        // The fonts have no minus sign, and their en dash is the same stroke.
        let text = text.replace('−', "–").replace(|symbol| !is_in_font(symbol), "");
        let bytes = encoding_rs::WINDOWS_1252.encode(&text).0;
        self.0.begin_text().set_font(font, size).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        self.0.show(Str(&bytes)).end_text();
    }

    pub fn draw(&mut self, picture: &Picture, (left, top): Point, side: f32) {
        let scale = side / (picture.size as i32 * CELL) as f32;
        // Lines thicken more slowly than the grid grows, so that small cages stay distinct.
        let thick = side.sqrt() / 7.5 / scale;
        self.0.save_state().transform([scale, 0.0, 0.0, scale, left, top]);
        for (ink, shape) in &picture.layers {
            match shape {
                // Only lessons have these.
                Shape::Squares(_) | Shape::Curves(_) | Shape::Rings(_) => {}
                Shape::Lines(lines) => {
                    let (grey, width, dashes) = match ink {
                        Ink::ThickLine => (0.0, thick, &[][..]),
                        Ink::CageLine => (0.15, thick / 4.0, &[2.5, 3.5][..]),
                        _ => (0.6, thick / 5.0, &[][..]),
                    };
                    self.0
                        .set_stroke_gray(grey)
                        .set_line_width(width)
                        .set_dash_pattern(dashes.iter().copied(), 0.0);
                    for &((x, y), (to_x, to_y)) in lines {
                        self.0.move_to(x as f32, y as f32).line_to(to_x as f32, to_y as f32);
                    }
                    self.0.stroke();
                }
                Shape::Texts { size, texts } => {
                    let (font, size) = (if *ink == Ink::Given { BOLD } else { REGULAR }, *size as f32);
                    let shift = if *ink == Ink::Clue { 0.0 } else { size * DIGIT_WIDTH / 2.0 };
                    for ((x, y), text) in texts {
                        self.write(font, size, (*x as f32 - shift, *y as f32), text);
                    }
                }
            }
        }
        self.0.restore_state();
    }
}

pub fn is_in_font(symbol: char) -> bool {
    !encoding_rs::WINDOWS_1252.encode(symbol.encode_utf8(&mut [0; 4])).2
}
