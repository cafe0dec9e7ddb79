//! Text that wraps, and then shrinks, to fit its room.

use std::rc::Rc;

use super::face::Style;
use super::fonts::Fonts;
use super::shaping::ShapedText;

/// In ems.
pub const LEADING: f32 = 1.4;
pub const HEADING_LEADING: f32 = 1.22;

const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

pub const SHRINKING: f32 = 0.96;
const NARROWING: f32 = 0.97;

pub struct Paragraph {
    pub lines: Vec<Rc<ShapedText>>,
    pub size: f32,
    /// From one baseline to the next.
    pub leading: f32,
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.leading
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width * self.size).fold(0.0, f32::max)
    }
}

/// What lies between two places where a line may break. Widths are in ems.
struct Word<'a> {
    text: &'a str,
    width: f32,
    width_with_space: f32,
}

impl Fonts {
    pub(super) fn one_line(&self, text: &str, style: Style, size: f32, width: f32) -> Paragraph {
        let line = self.shaped(style, &with_single_spaces(text));
        Paragraph { size: size.min(width / line.width), lines: vec![line], leading: size * LEADING }
    }

    pub(super) fn paragraph(
        &self,
        text: &str,
        style: Style,
        size: f32,
        width: f32,
        height: f32,
    ) -> Paragraph {
        let leading = if style == Style::Heading { HEADING_LEADING } else { LEADING };
        let text = with_single_spaces(text);
        let words = self.words(&text, style);
        let longest = words.iter().map(|word| word.width).fold(0.0, f32::max);
        let mut size = size.min(width / longest);
        while wrap(&words, width / size).len() as f32 * leading * size > height {
            size *= SHRINKING;
        }
        let lines = wrap(&words, width / size);
        let lines: Vec<_> = lines.iter().map(|line| self.shaped(style, line.trim_end())).collect();
        // Kerning makes a whole line a little wider or narrower than its words.
        let size = lines.iter().map(|line| width / line.width).fold(size, f32::min);
        Paragraph { lines, size, leading: size * leading }
    }

    /// The same with lines of about one length, so that no word is left alone on the last.
    pub(super) fn balanced(&self, text: &str, style: Style, size: f32, width: f32, height: f32) -> Paragraph {
        let mut best = self.paragraph(text, style, size, width, height);
        while best.lines.len() > 1 {
            let narrower = self.paragraph(text, style, best.size, best.width() * NARROWING, height);
            if narrower.lines.len() != best.lines.len() || narrower.size < best.size {
                break;
            }
            best = narrower;
        }
        best
    }

    fn words<'a>(&self, text: &'a str, style: Style) -> Vec<Word<'a>> {
        let mut start = 0;
        let word = |(end, _)| {
            let text = &text[std::mem::replace(&mut start, end)..end];
            let [width, width_with_space] =
                [text.trim_end(), text].map(|text| self.shaped(style, text).width);
            Word { text, width, width_with_space }
        };
        unicode_linebreak::linebreaks(text).map(word).collect()
    }
}

/// Line breaks and tabs count as spaces.
pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() && !NO_BREAK_SPACES.contains(&letter)
}

fn with_single_spaces(text: &str) -> String {
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn wrap(words: &[Word], measure: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    for word in words {
        match lines.last_mut() {
            Some(line) if used + word.width <= measure => line.push_str(word.text),
            _ => {
                lines.push(word.text.into());
                used = 0.0;
            }
        }
        used += word.width_with_space;
    }
    lines
}
