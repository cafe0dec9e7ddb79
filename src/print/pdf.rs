//! Sheets as a PDF, with the part of each font that they use. It has no date, so its bytes never vary.

use std::fmt;

use anyhow::{Context, Error, Result, anyhow, bail};
use krilla::color::luma;
use krilla::error::KrillaError;
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::metadata::{Metadata, TextDirection};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use super::Press;
use super::paper::Paper;
use super::record::Record;
use super::shaping::{Run, ShapedText};
use super::sheet::{Element, Segment, Sheet, lightness};

pub const PRODUCER: &str = "gridpress";
/// Twelve degrees. Inter's own italic is little more than a slant, and this serves a user's font too.
const SLANT: f32 = 0.21;
/// In ems.
const THICKENING: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub enum Lettering {
    Fonts,
    /// For placing in a page layout, which then needs no font.
    Outlines,
}

#[derive(Debug)]
pub struct MissingLetter {
    pub letter: char,
    line: String,
}

impl MissingLetter {
    pub(super) fn new(letter: char, line: &str) -> Self {
        Self { letter, line: line.replace(char::is_control, "") }
    }
}

impl fmt::Display for MissingLetter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { letter, line } = self;
        let name = letter.escape_debug();
        let code = u32::from(*letter);
        let remedy =
            if letter.is_control() { "take it out" } else { "add --font with a font file that has it" };
        write!(formatter, "no font has the “{name}” (U+{code:04X}) in “{line}”; {remedy}")
    }
}

impl Press {
    pub fn pdf(
        &self,
        title: &str,
        sheets: &[Sheet],
        lettering: Lettering,
        record: Option<&Record>,
    ) -> Result<Vec<u8>> {
        if let Some((letter, line)) = sheets.iter().find_map(Sheet::missing_letter) {
            bail!(MissingLetter::new(letter, line));
        }
        let mut document =
            Document::new_with(SerializeSettings { enable_tagging: false, ..Default::default() });
        let language = &self.fonts.language;
        let direction =
            if language.is_right_to_left() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
        let metadata = Metadata::new().title(title.into()).language(language.to_string());
        let metadata = metadata.keywords(Vec::from_iter(record.map(Record::keywords)));
        document.set_metadata(metadata.text_direction(direction).producer(PRODUCER.into()));
        for sheet in sheets {
            let Paper { width, height } = sheet.paper;
            let settings = PageSettings::from_wh(width, height).context("the paper has no size")?;
            let mut page =
                document.start_page_with(settings.with_trim_box(Rect::from_xywh(0.0, 0.0, width, height)));
            let mut surface = page.surface();
            sheet.elements.iter().for_each(|element| draw(&mut surface, element, lettering));
        }
        document.finish().map_err(|error| self.explain(error))
    }

    fn explain(&self, error: KrillaError) -> Error {
        match &error {
            KrillaError::Font(font, cause) if let Some(name) = self.fonts.name_of(font) => {
                anyhow!("{name}: cannot be embedded ({cause}); choose another font")
            }
            _ => error.into(),
        }
    }
}

/// In grey's black, which a press prints with one ink, and not red, green and blue's.
fn draw(surface: &mut Surface, element: &Element, lettering: Lettering) {
    let paint = luma::Color::black().into();
    match element {
        Element::Text { line, size, start } => {
            surface.set_stroke(None);
            surface.set_fill(Some(Fill { paint, ..Fill::default() }));
            draw_line(surface, line, *start, *size, lettering);
        }
        Element::WhiteText { line, size, start, rim } => {
            surface.set_stroke(rim.map(|weight| round_pen(weight, 0)));
            surface.set_fill(Some(tint(0)));
            // A rim is no text, or its digit would be there twice.
            draw_line(
                surface,
                line,
                *start,
                *size,
                if rim.is_some() { Lettering::Outlines } else { lettering },
            );
        }
        Element::Figure { path, weight, blackness } => {
            surface.set_stroke(weight.map(|weight| round_pen(weight, *blackness)));
            surface.set_fill(weight.is_none().then(|| tint(*blackness)));
            draw_segments(surface, path);
        }
        // As one path, so that a viewer shows no seams between them.
        Element::Blocks(blocks) => {
            let mut path = PathBuilder::new();
            let rectangles =
                blocks.iter().filter_map(|(from, to)| Rect::from_ltrb(from.0, from.1, to.0, to.1));
            rectangles.for_each(|rectangle| path.push_rect(rectangle));
            surface.set_stroke(None);
            surface.set_fill(Some(Fill { paint, ..Fill::default() }));
            if let Some(path) = path.finish() {
                surface.draw_path(&path);
            }
        }
        Element::Strokes { ends, weight } => {
            let mut path = PathBuilder::new();
            for (from, to) in ends {
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
            }
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint,
                width: *weight,
                line_cap: LineCap::Square,
                ..Stroke::default()
            }));
            if let Some(path) = path.finish() {
                surface.draw_path(&path);
            }
        }
    }
}

fn tint(blackness: u8) -> Fill {
    Fill { paint: luma::Color::new(lightness(blackness)).into(), ..Fill::default() }
}

fn round_pen(width: f32, blackness: u8) -> Stroke {
    let paint = tint(blackness).paint;
    Stroke { paint, width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn draw_segments(surface: &mut Surface, segments: &[Segment]) {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Jump((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve([first, second, end]) => {
                path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1)
            }
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn draw_line(surface: &mut Surface, line: &ShapedText, (x, y): (f32, f32), size: f32, lettering: Lettering) {
    let mut pen = Point::from_xy(x, y);
    for run in &line.runs {
        draw_run(surface, run, pen, size, lettering);
        pen.x += run.width() * size;
    }
}

fn draw_run(surface: &mut Surface, run: &Run, pen: Point, size: f32, lettering: Lettering) {
    if run.is_slanted {
        // About the middle of a small letter, so that the spaces on either side stay even.
        let axis = pen.y - 0.3 * size;
        surface.push_transform(&Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * axis, 0.0));
    }
    let font = || run.face.in_pdf.clone();
    surface.draw_glyphs(pen, &run.glyphs, font(), &run.text, size, lettering == Lettering::Outlines);
    if run.is_thickened {
        // As outlines, so that the text is not there twice. A stroke would be thinner than printers allow.
        let beside = Point::from_xy(pen.x + THICKENING * size, pen.y);
        surface.draw_glyphs(beside, &run.glyphs, font(), &run.text, size, true);
    }
    if run.is_slanted {
        surface.pop();
    }
}
