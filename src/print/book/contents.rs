//! The contents. Their pages are set first, and the page numbers are added once they are known.

use super::pages::Pages;
use crate::print::Prose;
use crate::print::face::Style;
use crate::print::paragraph::Paragraph;
use crate::print::sheet::{Align, Frame};
use crate::print::standards::THINNEST_LINE;
use crate::print::styled::Styled;

/// These are in ems.
const WIDEST_ROW: f32 = 28.0;
const PAGE_COLUMN: f32 = 3.2;
const BEFORE_NUMBERS: f32 = 1.0;
const LEAST_PADDING: f32 = 0.4;
const MOST_PADDING: f32 = 1.0;

pub struct Entry<'a> {
    pub name: &'a str,
    /// Of its puzzles. It may be empty.
    pub numbers: &'a str,
}

impl<'a> Entry<'a> {
    pub fn of_prose(prose: &'a Prose) -> Option<Self> {
        prose.title().map(|name| Self { name, numbers: "" })
    }
}

/// Where an entry's page number goes.
pub struct Row {
    page: usize,
    frame: Frame,
}

impl Pages<'_> {
    pub fn add_contents(&mut self, title: &str, entries: &[Entry]) -> Vec<Row> {
        let mut page = self.add_front();
        self.write_number(page);
        let frame = self.frame(page);
        let heading_size = self.display_size(0.07);
        let room = self.centre(page, frame.below(frame.height / 12.0), title, Style::Heading, heading_size);
        let mut room = self.ornament(page, room);

        let size = self.contents_size();
        let width = room.width.min(WIDEST_ROW * size);
        let texts =
            Vec::from_iter(entries.iter().map(|entry| self.set_entry(entry, width - PAGE_COLUMN * size)));
        let spare = room.height - texts.iter().map(|(name, _)| name.height()).sum::<f32>();
        let padding = (spare / (entries.len() + 1) as f32).clamp(LEAST_PADDING * size, MOST_PADDING * size);
        let mut rows = Vec::new();
        for (name, numbers) in texts {
            if name.height() + padding > room.height {
                page = self.add_headed(title);
                room = self.frame(page);
            }
            let frame = Frame { width, ..room.after((room.width - width) / 2.0) };
            let sheet = &mut self.sheets[page - 1];
            let under = sheet.write(&name, frame, Align::Start);
            let frame = under.below(-name.leading);
            sheet.write(&numbers, Frame { width: width - PAGE_COLUMN * size, ..frame }, Align::End);
            sheet.rule(under.below(padding / 2.0), width, Align::Start, THINNEST_LINE);
            rows.push(Row { page, frame });
            room = room.below(name.height() + padding);
        }
        rows
    }

    pub fn write_page_numbers(&mut self, rows: &[Row], openings: &[usize]) {
        for (Row { page, frame }, opening) in rows.iter().zip(openings) {
            let number = self.press.fonts.one_line(
                &opening.to_string(),
                Style::Bold,
                self.contents_size(),
                frame.width,
            );
            self.sheets[page - 1].write(&number, *frame, Align::End);
        }
    }

    fn contents_size(&self) -> f32 {
        self.press.type_size(11.0)
    }

    /// The numbers go beside the name's last line, or else on a line of their own.
    fn set_entry(&self, entry: &Entry, width: f32) -> (Paragraph, Paragraph) {
        let (fonts, size) = (&self.press.fonts, self.contents_size());
        let mut name = fonts.wrapped(&Styled::new(entry.name, Style::Text), size, width);
        let numbers = fonts.one_line(entry.numbers, Style::Text, self.press.type_size(9.0), width);
        let is_crowded = name.lines.last().is_none_or(|last| {
            !entry.numbers.is_empty() && (last.width + BEFORE_NUMBERS) * size + numbers.width() > width
        });
        if is_crowded {
            name.lines.push(fonts.shaped(Style::Text, ""));
        }
        let leading = name.leading;
        (name, Paragraph { leading, ..numbers })
    }
}
