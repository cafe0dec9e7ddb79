//! A sheet as an SVG file that stands alone, with its text as outlines.

use std::fmt::Write;

use anyhow::{Context, Result};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};

use super::paper::{MILLIMETRE, Paper};
use super::shaping::ShapedText;
use super::sheet::{Element, Point, Segment, Sheet, lightness};

impl Sheet {
    /// The title is not drawn. Screen readers and browsers' tabs show it.
    pub fn svg(&self, title: &str) -> Result<String> {
        let mut outlines = Path::default();
        let mut strokes = String::new();
        for element in &self.elements {
            match element {
                Element::Text { line, size, start } => outlines.trace(line, *size, *start)?,
                Element::WhiteText { line, size, start, rim } => {
                    let mut path = Path::default();
                    path.trace(line, *size, *start)?;
                    strokes += &path.marking(&grey(0), rim.map(|weight| (weight, 0)));
                }
                Element::Figure { path, weight, blackness } => {
                    let fill = if weight.is_some() { "none".into() } else { grey(*blackness) };
                    strokes += &Path::of(path).marking(&fill, weight.map(|weight| (weight, *blackness)));
                }
                Element::Blocks(blocks) => {
                    for &(from, to) in blocks {
                        outlines.add('M', &[from, (to.0, from.1), to, (from.0, to.1)]);
                    }
                }
                Element::Strokes { ends, weight } => {
                    let mut path = Path::default();
                    for &(from, to) in ends {
                        path.add('M', &[from]);
                        path.add('L', &[to]);
                    }
                    let pen =
                        format!(r##"stroke="#000" stroke-width="{weight:.2}" stroke-linecap="square""##);
                    writeln!(strokes, r#"<path fill="none" {pen} d="{}"/>"#, path.0)?;
                }
            }
        }
        let Paper { width, height } = self.paper;
        let [wide, high] = [width, height].map(|length| rounded(length / MILLIMETRE));
        let title = title.replace(char::is_control, " ");
        Ok(format!(
            r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{wide}mm" height="{high}mm" viewBox="0 0 {width:.2} {height:.2}" role="img">
<title>{title}</title>
<rect width="{width:.2}" height="{height:.2}" fill="#fff"/>
{strokes}<path fill="#000" d="{outlines}"/>
</svg>
"##,
            title = html_escape::encode_text(&title),
            outlines = outlines.0
        ))
    }
}

fn grey(blackness: u8) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", lightness(blackness))
}

fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

#[derive(Default)]
struct Path(String);

impl Path {
    fn of(segments: &[Segment]) -> Self {
        let mut path = Self::default();
        for segment in segments {
            match *segment {
                Segment::Jump(to) => path.add('M', &[to]),
                Segment::Line(to) => path.add('L', &[to]),
                Segment::Curve(points) => path.add('C', &points),
            }
        }
        path
    }

    /// A line of the file. The pen has a weight and a blackness.
    fn marking(&self, fill: &str, pen: Option<(f32, u8)>) -> String {
        const ROUND: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;
        let stroke = pen.map_or_else(String::new, |(weight, blackness)| {
            format!(r#" stroke="{}" stroke-width="{weight:.2}" {ROUND}"#, grey(blackness))
        });
        format!("<path class=\"marking\" fill=\"{fill}\"{stroke} d=\"{}\"/>\n", self.0)
    }

    fn add(&mut self, command: char, points: &[Point]) {
        let points: Vec<String> =
            points.iter().map(|&(x, y)| format!("{} {}", rounded(x), rounded(y))).collect();
        self.0.push(command);
        self.0.push_str(&points.join(" "));
    }

    fn trace(&mut self, line: &ShapedText, size: f32, (mut left, baseline): Point) -> Result<()> {
        for run in &line.runs {
            let outlines = run.face.font().outline_glyphs();
            let scale = size / run.face.in_pdf.units_per_em();
            for glyph in &run.glyphs {
                let origin = (left + glyph.x_offset * size, baseline - glyph.y_offset * size);
                let outline =
                    outlines.get(GlyphId::new(glyph.glyph_id.to_u32())).context("a glyph has no outline")?;
                outline.draw(
                    (Size::unscaled(), LocationRef::default()),
                    &mut Pen { path: self, origin, scale },
                )?;
                left += glyph.x_advance * size;
            }
        }
        Ok(())
    }
}

/// From a font's units, which go up the page, to the sheet's.
struct Pen<'a> {
    path: &'a mut Path,
    origin: Point,
    scale: f32,
}

impl Pen<'_> {
    fn add<const N: usize>(&mut self, command: char, points: [Point; N]) {
        let Self { origin, scale, .. } = *self;
        self.path.add(command, &points.map(|(x, y)| (origin.0 + x * scale, origin.1 - y * scale)));
    }
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', [(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', [(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', [(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', [(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', []);
    }
}
