//! Text that changes style as it goes. It wraps, and never shrinks.

use std::ops::Range;
use std::rc::Rc;

use unicode_linebreak::linebreaks;

use super::face::Style;
use super::fonts::Fonts;
use super::paragraph::{LEADING, Paragraph, is_gap};
use super::shaping::ShapedText;

const SOFT_HYPHEN: char = '\u{ad}';
/// In ems. Kerning widens a line a little, and a slanted letter leans out of it.
const SLACK: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub style: Style,
    pub is_slanted: bool,
}

impl From<Style> for Look {
    fn from(style: Style) -> Self {
        Self { style, is_slanted: false }
    }
}

#[derive(Clone, Default)]
pub struct Styled {
    text: String,
    /// One for each byte.
    looks: Vec<Look>,
}

impl Styled {
    pub fn new(text: &str, look: impl Into<Look>) -> Self {
        let mut styled = Self::default();
        styled.push(text, look.into());
        styled
    }

    /// Any run of white space becomes one space.
    pub fn push(&mut self, text: &str, look: Look) {
        for letter in text.chars() {
            if !is_gap(letter) {
                self.text.push(letter);
            } else if self.text.ends_with(|last| !is_gap(last)) {
                self.text.push(' ');
            }
        }
        self.looks.resize(self.text.len(), look);
    }

    pub fn break_line(&mut self) {
        self.text.push('\n');
        self.looks.push(Style::Text.into());
    }

    pub fn plain(&self) -> &str {
        self.text.trim_end_matches(is_gap)
    }

    fn spans(&self, range: Range<usize>) -> Vec<(Look, &str)> {
        let mut end = range.start;
        let span = |looks: &[Look]| {
            end += looks.len();
            (looks[0], &self.text[end - looks.len()..end])
        };
        self.looks[range].chunk_by(Look::eq).map(span).collect()
    }

    /// As they are at the end of a line.
    fn closing_spans(&self, range: Range<usize>) -> Vec<(Look, &str)> {
        let text = self.text[range.clone()].trim_end_matches(is_gap);
        let mut spans = self.spans(range.start..range.start + text.len());
        if text.ends_with(SOFT_HYPHEN) {
            spans.push((self.looks[range.start + text.len() - 1], "-"));
        }
        spans
    }
}

impl Fonts {
    pub(super) fn wrapped(&self, text: &Styled, size: f32, width: f32) -> Paragraph {
        let measure = width / size - SLACK;
        let mut lines: Vec<Range<usize>> = Vec::new();
        let mut used = f32::INFINITY;
        for word in self.unbreakable_parts(text, measure) {
            match lines.last_mut() {
                Some(line) if used + self.width_of(text.closing_spans(word.clone())) <= measure => {
                    line.end = word.end
                }
                _ => {
                    lines.push(word.clone());
                    used = 0.0;
                }
            }
            let ends_line = text.text[word.clone()].ends_with('\n');
            used += if ends_line { f32::INFINITY } else { self.width_of(text.spans(word)) };
        }
        let shape = |line| Rc::new(ShapedText::shape(&text.closing_spans(line), self));
        Paragraph { lines: lines.into_iter().map(shape).collect(), size, leading: size * LEADING }
    }

    /// Its words, and the letters of any that is longer than a line, as an address may be.
    fn unbreakable_parts(&self, text: &Styled, measure: f32) -> Vec<Range<usize>> {
        let mut ends = vec![0];
        for (end, _) in linebreaks(text.plain()) {
            let start = ends[ends.len() - 1];
            if self.width_of(text.closing_spans(start..end)) > measure {
                let letters = text.text[start..end].trim_end().char_indices().skip(1);
                let letters =
                    letters.filter(|&(_, letter)| !unicode_normalization::char::is_combining_mark(letter));
                ends.extend(letters.map(|(offset, _)| start + offset));
            }
            ends.push(end);
        }
        ends.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    fn width_of(&self, spans: Vec<(Look, &str)>) -> f32 {
        spans.into_iter().map(|(look, text)| self.shaped(look.style, text).width).sum()
    }
}
