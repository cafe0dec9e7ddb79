//! One page: its texts and its strokes, all in black or its tints.

use std::rc::Rc;

use super::paper::Paper;
use super::paragraph::Paragraph;
use super::shaping::ShapedText;

/// As a share of the type size, for the built-in fonts.
pub const CAPITAL_HEIGHT: f32 = 0.72;

pub type Point = (f32, f32);

/// `left` is the side on which reading starts: the sheet mirrors it for a right-to-left language.
#[derive(Clone, Copy)]
pub struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    /// Less a strip along its top.
    pub fn below(self, strip: f32) -> Self {
        Self { top: self.top + strip, height: self.height - strip, ..self }
    }

    /// Less a strip where reading starts.
    pub fn after(self, strip: f32) -> Self {
        Self { left: self.left + strip, width: self.width - strip, ..self }
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone)]
pub enum Element {
    /// `start` is the left end of the baseline.
    Text { line: Rc<ShapedText>, size: f32, start: Point },
    /// With square ends, so that they meet at corners.
    Strokes { ends: Vec<(Point, Point)>, weight: f32 },
    /// Filled rectangles, each by two opposite corners.
    Blocks(Vec<(Point, Point)>),
    /// Filled, or if it has a weight, stroked with round ends. It is opaque, and `blackness` is a percentage.
    Figure { path: Vec<Segment>, weight: Option<f32>, blackness: u8 },
    /// With a rim of some weight, it clears the ground for the same text in black.
    WhiteText { line: Rc<ShapedText>, size: f32, start: Point, rim: Option<f32> },
}

#[derive(Clone, Copy)]
pub enum Segment {
    Jump(Point),
    Line(Point),
    /// Two control points, and its end.
    Curve([Point; 3]),
}

impl Element {
    /// With its size.
    fn text(&self) -> Option<(&ShapedText, f32)> {
        match self {
            Self::Text { line, size, .. } | Self::WhiteText { line, size, .. } => Some((line, *size)),
            Self::Strokes { .. } | Self::Blocks(_) | Self::Figure { .. } => None,
        }
    }
}

/// The level of a grey, from 0 for black to 255 for white.
pub fn lightness(blackness: u8) -> u8 {
    (255 * u32::from(100 - blackness) / 100) as u8
}

#[derive(Clone)]
pub struct Sheet {
    pub(super) paper: Paper,
    is_mirrored: bool,
    pub(super) elements: Vec<Element>,
}

impl Sheet {
    pub(super) fn new(paper: Paper, is_mirrored: bool) -> Self {
        Self { paper, is_mirrored, elements: Vec::new() }
    }

    /// On the paper, of something this wide.
    pub(super) fn left_edge(&self, frame: Frame, width: f32, align: Align) -> f32 {
        let left = match align {
            Align::Start => frame.left,
            Align::Middle => frame.left + (frame.width - width) / 2.0,
            Align::End => frame.left + frame.width - width,
        };
        if self.is_mirrored { self.paper.width - left - width } else { left }
    }

    /// At the frame's top. Returns the room that is left.
    pub(super) fn write(&mut self, paragraph: &Paragraph, frame: Frame, align: Align) -> Frame {
        let Paragraph { size, leading, .. } = *paragraph;
        for (index, line) in paragraph.lines.iter().enumerate() {
            let baseline = frame.top + index as f32 * leading + (leading + size * CAPITAL_HEIGHT) / 2.0;
            let start = (self.left_edge(frame, line.width * size, align), baseline);
            self.elements.push(Element::Text { line: line.clone(), size, start });
        }
        frame.below(paragraph.height())
    }

    /// Along the frame's top.
    pub(super) fn rule(&mut self, frame: Frame, length: f32, align: Align, weight: f32) {
        let left = self.left_edge(frame, length, align);
        self.elements
            .push(Element::Strokes { ends: vec![((left, frame.top), (left + length, frame.top))], weight });
    }

    /// Its size, and what it says.
    pub(super) fn smallest_text(&self) -> Option<(f32, &str)> {
        let texts = self.elements.iter().filter_map(Element::text).filter(|(line, _)| !line.text.is_empty());
        texts.map(|(line, size)| (size, line.text.as_str())).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Infinite on a sheet with no text.
    pub(super) fn smallest_type(&self) -> f32 {
        self.smallest_text().map_or(f32::INFINITY, |(size, _)| size)
    }

    /// The first letter that no font has, and the line that it is in.
    pub(super) fn missing_letter(&self) -> Option<(char, &str)> {
        let mut texts = self.elements.iter().filter_map(Element::text);
        texts.find_map(|(line, _)| Some((line.missing_letter()?, line.text.as_str())))
    }
}
