//! Loose pages that each have the heading: a booklet, or with blanks to fill in, a worksheet.

use anyhow::Result;

use super::face::Style;
use super::gallery::Gallery;
use super::paragraph::{LEADING, Paragraph, SHRINKING};
use super::sheet::{Align, Frame, Sheet};
use super::standards::{MARGIN, SMALLEST_TYPE, THINNEST_LINE, Typeset};
use super::{Part, Press, Printed};

/// A title's accents and overhangs reach a little outside its frame.
const NARROWEST_MARGIN: f32 = MARGIN + 2.0;
const WIDEST_MARGIN: f32 = 45.0;
const OVER_PAGE_NUMBER: f32 = 6.0;
const FOOT_SHARE: f32 = 0.9;
/// The first blank's share of the line.
const NAME_SHARE: f32 = 0.64;

pub struct Booklet<'a> {
    pub title: &'a str,
    /// A paragraph for each game.
    pub rules: Vec<String>,
    /// The words for a pupil's name and the date.
    pub blanks: Option<[&'a str; 2]>,
    pub solutions_title: &'a str,
    pub puzzles: Vec<Printed>,
}

impl Booklet<'_> {
    pub fn set(&self, press: &Press, parts: &[Part]) -> Result<Typeset> {
        let mut sheets = Vec::new();
        let all = Vec::from_iter(&self.puzzles);
        let mut shortfalls = Vec::new();
        for &part in parts {
            let (headed, room) = self.headed_sheet(press, part);
            let gallery = Gallery::new(press, part, &all, room)?;
            shortfalls.extend(gallery.shortfall());
            for puzzles in all.chunks(gallery.per_page) {
                let mut sheet = headed.clone();
                gallery.hang(&mut sheet, room, puzzles);
                sheets.push(sheet);
            }
        }
        if sheets.len() > 1 {
            number_pages(press, &mut sheets, Align::Middle);
        }
        Ok(Typeset::new(sheets, shortfalls))
    }

    /// Also returns the room under the heading.
    pub(super) fn headed_sheet(&self, press: &Press, part: Part) -> (Sheet, Frame) {
        let mut sheet = press.sheet();
        let mut room = text_frame(press);
        let (title, notes) = match part {
            Part::Puzzles => (self.title, self.rules.iter().map(String::as_str).collect()),
            Part::Solutions => (self.solutions_title, vec![self.title]),
        };
        if let Some(blanks) = self.blanks.filter(|_| part == Part::Puzzles) {
            room = write_blanks(press, &mut sheet, room, blanks);
        }
        let title_size = (room.width / 20.0).clamp(16.0, 22.0).max(1.6 * press.type_size(10.0));
        let title = press.fonts.balanced(title, Style::Heading, title_size, room.width, 2.5 * title_size);
        room = sheet.write(&title, room, Align::Start);
        for note in set_notes(press, &notes, room) {
            room = sheet.write(&note, room.below(3.0), Align::Start);
        }
        sheet.rule(room.below(6.0), room.width, Align::Start, THINNEST_LINE);
        (sheet, room.below(18.0))
    }
}

/// All of one size. However long they are, the grids keep most of the page.
fn set_notes(press: &Press, notes: &[&str], room: Frame) -> Vec<Paragraph> {
    let mut size = press.type_size(10.0);
    loop {
        let set = |note: &&str| press.fonts.paragraph(note, Style::Text, size, room.width, room.height);
        let paragraphs: Vec<Paragraph> = notes.iter().map(set).collect();
        // They may take more of it, sooner than be too small for a printer.
        let share = if size * SHRINKING < SMALLEST_TYPE { 0.45 } else { 1.0 / 3.0 };
        if paragraphs.iter().map(Paragraph::height).sum::<f32>() <= room.height * share {
            return paragraphs;
        }
        size *= SHRINKING;
    }
}

pub(super) fn number_pages(press: &Press, sheets: &mut [Sheet], align: Align) {
    for (number, sheet) in (1..).zip(sheets) {
        write_at_foot(press, sheet, &number.to_string(), align);
    }
}

/// It leaves room for a page number beside it.
pub(super) fn write_at_foot(press: &Press, sheet: &mut Sheet, text: &str, align: Align) {
    let frame = text_frame(press);
    let line = press.fonts.one_line(text, Style::Text, page_number_size(press), frame.width * FOOT_SHARE);
    sheet.write(&line, frame.below(frame.height + OVER_PAGE_NUMBER), align);
}

fn page_number_size(press: &Press) -> f32 {
    press.type_size(9.0)
}

/// The room over the page number.
fn text_frame(press: &Press) -> Frame {
    let (width, height) = (press.paper.width, press.paper.height);
    let margin = (width.min(height) / 12.0).clamp(NARROWEST_MARGIN, WIDEST_MARGIN);
    let foot = OVER_PAGE_NUMBER + LEADING * page_number_size(press) + MARGIN;
    Frame {
        left: margin,
        top: NARROWEST_MARGIN,
        width: width - 2.0 * margin,
        height: height - NARROWEST_MARGIN - foot,
    }
}

/// Returns the room that is left.
fn write_blanks(press: &Press, sheet: &mut Sheet, room: Frame, [name, date]: [&str; 2]) -> Frame {
    let line = room.below(6.0);
    let size = press.type_size(10.0);
    let name_width = line.width * NAME_SHARE;
    for (word, frame) in [(name, Frame { width: name_width - size, ..line }), (date, line.after(name_width))]
    {
        let word = press.fonts.one_line(word, Style::Text, size, frame.width / 2.0);
        sheet.write(&word, frame, Align::Start);
        sheet.rule(
            frame.below(1.2 * size),
            frame.width - word.width() - size / 2.0,
            Align::End,
            THINNEST_LINE,
        );
    }
    line.below(size + 16.0)
}
