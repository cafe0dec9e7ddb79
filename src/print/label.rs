//! The words over a grid.

use std::fmt;

use super::face::Style;
use super::fonts::Fonts;
use super::paragraph::{LEADING, Paragraph};
use super::sheet::{Align, Frame, Sheet};
use super::styled::{Look, Styled};

/// In ems.
const AFTER_NUMBER: f32 = 0.6;
const AFTER_AUTHOR: f32 = 1.5;

pub struct Label {
    pub number: Option<usize>,
    /// The game and level.
    pub name: String,
    /// Says that it is the daily of some date, or for practice. It may be empty.
    pub kind: String,
    pub credit: Credit,
}

/// What a setter gave a puzzle. Either may be empty.
#[derive(Clone, Default, PartialEq)]
pub struct Credit {
    pub title: String,
    pub author: String,
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let parts = [&self.credit.title, &self.credit.author, &self.name, &self.kind, &number];
        let parts = parts.into_iter().filter(|part| !part.is_empty()).map(String::as_str);
        formatter.write_str(&Vec::from_iter(parts).join(" · "))
    }
}

/// How the labels of one part are set.
#[derive(Clone, Copy)]
pub(super) struct Labeller<'a> {
    pub fonts: &'a Fonts,
    pub size: f32,
    pub width: f32,
    /// A solution is found by its number, so the start of its title is enough.
    pub is_brief: bool,
}

/// Part of a label, so many lines down and so far in.
struct Piece {
    text: Paragraph,
    line: usize,
    indent: f32,
    align: Align,
}

impl Labeller<'_> {
    pub fn lines_needed(&self, label: &Label) -> usize {
        if self.has_credit(label) {
            return line_count(&self.credited(label));
        }
        let width = || self.fonts.shaped(Style::Bold, &label.to_string()).width * self.size;
        if label.kind.is_empty() || width() <= self.width { 1 } else { 2 }
    }

    /// In the room for so many lines at the frame's top, and against the grid.
    pub fn write(&self, sheet: &mut Sheet, frame: Frame, label: &Label, lines: usize) {
        let pieces = if self.has_credit(label) { self.credited(label) } else { self.plain(label, lines) };
        let spare_lines = lines.saturating_sub(line_count(&pieces));
        for Piece { text, line, indent, align } in pieces {
            let top = (spare_lines + line) as f32 * self.size * LEADING;
            sheet.write(&text, frame.below(top).after(indent), align);
        }
    }

    fn has_credit(&self, label: &Label) -> bool {
        !label.credit.title.is_empty() || !label.credit.author.is_empty() && !self.is_brief
    }

    fn plain(&self, label: &Label, lines: usize) -> Vec<Piece> {
        let (number, indent) = self.number(label);
        let style = if label.number.is_some() { Style::Text } else { Style::Bold };
        let mut pieces = vec![number, self.one_line(&label.name, style, indent)];
        let kind = self.one_line(&label.kind, Style::Text, 0.0);
        match lines {
            _ if label.kind.is_empty() => {}
            1 => pieces.push(Piece { align: Align::End, ..kind }),
            _ => pieces.push(Piece { line: 1, ..kind }),
        }
        pieces
    }

    /// The title, and under it the author, with the game and level beside that if there is room.
    fn credited(&self, label: &Label) -> Vec<Piece> {
        let Credit { title, author } = &label.credit;
        let (number, indent) = self.number(label);
        let width = self.width - indent;
        let wrapped = |text: &str, look: Look, line| {
            let text = self.fonts.wrapped(&Styled::new(text, look), self.size, width);
            Piece { text, line, indent, align: Align::Start }
        };
        if self.is_brief {
            return vec![number, self.one_line(&self.shortened(title, width), Style::Text, indent)];
        }
        let mut pieces = vec![number, wrapped(title, Style::Heading.into(), 0)];
        let under_title = pieces[1].text.lines.len();
        let name = Piece { line: under_title, ..self.one_line(&label.name, Style::Text, indent) };
        let author = wrapped(author, Look { style: Style::Text, is_slanted: true }, under_title);
        let fit_one_line = author.text.lines.len() == 1
            && author.text.width() + AFTER_AUTHOR * self.size + name.text.width() <= width;
        let name = match fit_one_line {
            true => Piece { align: Align::End, ..name },
            false => Piece { line: under_title + author.text.lines.len(), ..name },
        };
        pieces.extend([author, name]);
        pieces
    }

    /// With the indent of what follows it.
    fn number(&self, label: &Label) -> (Piece, f32) {
        let digits = label.number.map(|number| number.to_string()).unwrap_or_default();
        let number = self.one_line(&digits, Style::Bold, 0.0);
        let indent = (number.text.width() + self.size * AFTER_NUMBER).min(self.width / 2.0);
        (number, if digits.is_empty() { 0.0 } else { indent })
    }

    fn one_line(&self, text: &str, style: Style, indent: f32) -> Piece {
        let text = self.fonts.one_line(text, style, self.size, self.width - indent);
        Piece { text, line: 0, indent, align: Align::Start }
    }

    fn shortened(&self, title: &str, width: f32) -> String {
        let lines = |width| self.fonts.wrapped(&Styled::new(title, Style::Text), self.size, width).lines;
        if lines(width).len() <= 1 {
            title.into()
        } else {
            format!("{}…", lines(width - self.size)[0].text)
        }
    }
}

fn line_count(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.line + piece.text.lines.len()).max().unwrap_or(1)
}
