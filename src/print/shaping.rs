//! From a line of text to glyphs, in the order that they stand on the page. Lengths here are in ems.

use std::ops::Range;
use std::rc::Rc;

use harfrust::{BufferFlags, Direction, Feature, ShapeOptions, Tag, UnicodeBuffer};
use icu_properties::props::{DefaultIgnorableCodePoint, Script};
use icu_properties::{CodePointMapData, CodePointSetData};
use krilla::text::{GlyphId, KrillaGlyph};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;

use super::face::{Face, Style};
use super::fonts::Fonts;
use super::styled::Look;

/// What a font gives for a letter that it lacks.
const NO_GLYPH: u32 = 0;

pub struct ShapedText {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
}

/// Text of one font, look, script and direction.
pub struct Run {
    pub face: Rc<Face>,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub is_slanted: bool,
    /// For want of a bold font.
    pub is_thickened: bool,
}

impl ShapedText {
    pub fn shape(spans: &[(Look, &str)], fonts: &Fonts) -> Self {
        let mut text = String::new();
        let mut ranges = Vec::new();
        for &(look, span) in spans {
            let start = text.len();
            text.extend(span.nfc());
            ranges.push((look, start..text.len()));
        }
        let mut runs = Vec::new();
        // A clue's sign follows its number in any language.
        let is_right_to_left =
            fonts.language.is_right_to_left() && !spans.iter().any(|(look, _)| look.style.is_figures());
        for (stretch, direction) in by_direction(&text, is_right_to_left) {
            let first = runs.len();
            for (look, range) in &ranges {
                let shared = text.get(range.start.max(stretch.start)..range.end.min(stretch.end));
                let pieces = by_font_and_script(shared.unwrap_or_default(), &fonts.faces(look.style));
                runs.extend(
                    pieces.into_iter().map(|(face, text)| Run::shape(face, text, direction, *look, fonts)),
                );
            }
            if direction == Direction::RightToLeft {
                runs[first..].reverse();
            }
        }
        Self { width: runs.iter().map(Run::width).sum(), text, runs }
    }

    pub fn missing_letter(&self) -> Option<char> {
        self.runs.iter().find_map(|run| {
            let missing = run.glyphs.iter().filter(|glyph| glyph.glyph_id.to_u32() == NO_GLYPH);
            let glyph = missing.min_by_key(|glyph| glyph.text_range.start)?;
            let cluster = &run.text[glyph.text_range.clone()];
            cluster.chars().find(|&letter| !run.face.has(letter)).or(cluster.chars().next())
        })
    }
}

impl Run {
    fn shape(face: &Rc<Face>, text: String, direction: Direction, look: Look, fonts: &Fonts) -> Self {
        let Look { style, is_slanted } = look;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(direction);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        if let Ok(language) = fonts.language.as_str().parse() {
            buffer.set_language(language);
        }
        buffer.guess_segment_properties();
        // `case` raises a clue's sign to the middle of its digits.
        let features = [Feature::new(Tag::new(b"case"), style.is_figures().into(), ..)];
        let shaper = face.shaper.shaper(&face.font()).build();
        let shaped = shaper.shape(buffer, ShapeOptions::new().features(&features));

        let in_ems = |units: i32| units as f32 / face.in_pdf.units_per_em();
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| {
            let start = info.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start));
            KrillaGlyph {
                glyph_id: GlyphId::new(info.glyph_id),
                text_range: start..end.copied().unwrap_or(text.len()),
                x_advance: in_ems(position.x_advance),
                x_offset: in_ems(position.x_offset),
                y_offset: in_ems(position.y_offset),
                y_advance: 0.0,
                location: None,
            }
        });
        let is_thickened = style == Style::Strong && fonts.name_of(&face.in_pdf).is_some();
        Self { face: face.clone(), glyphs: glyphs.collect(), text, is_slanted, is_thickened }
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

fn by_direction(text: &str, is_right_to_left: bool) -> Vec<(Range<usize>, Direction)> {
    if text.is_empty() {
        return Vec::new();
    }
    let paragraph = ParagraphBidiInfo::new(text, is_right_to_left.then(Level::rtl));
    let (levels, ranges) = paragraph.visual_runs(0..text.len());
    let direction = |start: usize| match levels[start].is_rtl() {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    };
    ranges.into_iter().map(|range| (range.clone(), direction(range.start))).collect()
}

fn by_font_and_script<'a>(text: &str, faces: &[&'a Rc<Face>]) -> Vec<(&'a Rc<Face>, String)> {
    let mut pieces: Vec<(&Rc<Face>, String)> = Vec::new();
    let mut last_script = None;
    for letter in text.chars() {
        let script = CodePointMapData::<Script>::new().get(letter);
        let is_attached = script == Script::Inherited
            || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter);
        // Spaces, digits and punctuation belong to no one script.
        let is_new_script = !is_attached
            && script != Script::Common
            && last_script.replace(script).is_some_and(|last| last != script);
        let face = faces.iter().find(|face| face.has(letter)).unwrap_or(&faces[0]);
        match pieces.last_mut() {
            Some((last_face, piece)) if is_attached || Rc::ptr_eq(last_face, face) && !is_new_script => {
                piece.push(letter)
            }
            _ => pieces.push((face, letter.into())),
        }
    }
    pieces
}
