//! Prose as lines, and those shared out among pages.

use super::{Block, Kind, Prose};
use crate::print::face::Style;
use crate::print::fonts::Fonts;
use crate::print::paragraph::{HEADING_LEADING, Paragraph};
use crate::print::sheet::{Align, Frame, Sheet};
use crate::print::standards::{ORNAMENT_WEIGHT, THINNEST_LINE};

/// These are in ems of the text.
const INDENT: f32 = 1.9;
const AFTER_MARKER: f32 = 0.5;
const OVER_HEADING: f32 = 1.5;
const UNDER_HEADING: f32 = 0.4;
const BETWEEN_PARAGRAPHS: f32 = 0.75;
const BETWEEN_ITEMS: f32 = 0.25;
const HEADING_SIZES: [f32; 2] = [1.55, 1.25];

#[derive(Default)]
pub struct Line {
    /// It is left out at the top of a page.
    gap_above: f32,
    height: f32,
    /// So that no heading ends a page, and no line of a paragraph is alone on one.
    stays_with_next: bool,
    /// Each with its indent.
    texts: Vec<(Paragraph, f32)>,
    is_centred: bool,
    /// The weight of a short rule, for a line that is one.
    rule: Option<f32>,
}

impl Line {
    fn of_rule(weight: f32, gap: f32) -> Self {
        Self { gap_above: gap, height: gap, rule: Some(weight), stays_with_next: true, ..Self::default() }
    }

    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub fn height_of_all(lines: &[Self]) -> f32 {
        let whole: f32 = lines.iter().map(|line| line.gap_above + line.height).sum();
        whole - lines.first().map_or(0.0, |line| line.gap_above)
    }

    pub fn write_all(lines: &[Self], sheet: &mut Sheet, frame: Frame) {
        let mut room = frame.below(-lines.first().map_or(0.0, |line| line.gap_above));
        for line in lines {
            room = room.below(line.gap_above);
            for (text, indent) in &line.texts {
                sheet.write(
                    text,
                    room.after(*indent),
                    if line.is_centred { Align::Middle } else { Align::Start },
                );
            }
            if let Some(weight) = line.rule {
                sheet.rule(room, room.width / 6.0, Align::Middle, weight);
            }
            room = room.below(line.height);
        }
    }
}

/// The first page may have less room than the others.
pub fn paginate(mut lines: &[Line], first_height: f32, height: f32) -> Vec<&[Line]> {
    let mut pages = Vec::new();
    while !lines.is_empty() {
        let room = if pages.is_empty() { first_height } else { height };
        let fitting =
            (2..=lines.len()).take_while(|&count| Line::height_of_all(&lines[..count]) <= room).last();
        let fitting = fitting.unwrap_or(1);
        let is_good_break = |&count: &usize| count == lines.len() || !lines[count - 1].stays_with_next;
        let page;
        (page, lines) = lines.split_at((1..=fitting).rev().find(is_good_break).unwrap_or(fitting));
        pages.push(page);
    }
    pages
}

impl Prose {
    pub(in crate::print) fn lines(&self, fonts: &Fonts, size: f32, title_size: f32, width: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        if let Some(title) = &self.title {
            let title = Paragraph {
                leading: title_size * HEADING_LEADING,
                ..fonts.wrapped(title, title_size, width)
            };
            lines.extend(lines_of(title, 0.0).map(|line| Line {
                is_centred: true,
                stays_with_next: true,
                ..line
            }));
            lines.push(Line::of_rule(ORNAMENT_WEIGHT, 0.7 * title_size));
        }
        let mut previous = None;
        for block in &self.blocks {
            let first = lines.len();
            lines.extend(block.lines(fonts, size, width));
            lines[first].gap_above = size * block.gap_after(previous.replace(block));
        }
        lines
    }
}

impl Block {
    /// At least one.
    fn lines(&self, fonts: &Fonts, size: f32, width: f32) -> Vec<Line> {
        let step = (INDENT * size).min(width / 10.0);
        let indent = self.depth as f32 * step;
        let scale = match self.kind {
            Kind::Rule => return vec![Line::of_rule(THINNEST_LINE, OVER_HEADING * size / 2.0)],
            Kind::Heading(level) => HEADING_SIZES.get(level - 1).copied().unwrap_or(1.0),
            _ => 1.0,
        };
        let markers = self.markers.iter().map(|(depth, marker)| {
            let marker = fonts.one_line(marker, Style::Text, size, width / 2.0);
            let end = *depth as f32 * step - AFTER_MARKER * size;
            let start = (end - marker.width()).max(0.0);
            (marker, start)
        });
        let markers = Vec::from_iter(markers);
        // A long number, such as a year, pushes its item along.
        let ends = markers.iter().map(|(marker, start)| start + marker.width() + AFTER_MARKER * size);
        let indent = ends.fold(indent, f32::max);
        let text = fonts.wrapped(&self.text, size * scale, width - indent);
        let height = text.leading;
        let mut lines = Vec::from_iter(lines_of(text, indent));
        if lines.is_empty() {
            lines.push(Line { height, ..Line::default() });
        }
        lines[0].texts.splice(0..0, markers);
        let count = lines.len();
        for (index, line) in lines.iter_mut().enumerate() {
            line.stays_with_next =
                matches!(self.kind, Kind::Heading(_)) || index == 0 && count > 1 || index + 2 == count;
        }
        lines
    }

    fn gap_after(&self, previous: Option<&Self>) -> f32 {
        let Some(previous) = previous else { return BETWEEN_PARAGRAPHS };
        match (previous.kind, self.kind) {
            (Kind::Heading(_), _) => UNDER_HEADING,
            (_, Kind::Heading(_) | Kind::Rule) => OVER_HEADING,
            (Kind::TightItem, Kind::TightItem) => BETWEEN_ITEMS,
            _ => BETWEEN_PARAGRAPHS,
        }
    }
}

fn lines_of(Paragraph { lines, size, leading }: Paragraph, indent: f32) -> impl Iterator<Item = Line> {
    lines.into_iter().map(move |line| Line {
        height: leading,
        texts: vec![(Paragraph { lines: vec![line], size, leading }, indent)],
        ..Line::default()
    })
}
