//! Grids in rows and columns, each under its label.

use anyhow::{Result, ensure};

use super::face::Style;
use super::paragraph::LEADING;
use super::sheet::{Align, Frame, Sheet};
use super::standards::{SMALLEST_TYPE, small_type};
use super::{Label, Part, Press, Printed};

/// How many grids a page can hold.
const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];
const MOST_PUZZLES_UNASKED: usize = 4;

/// The sides below which a page takes fewer grids, unless it is told how many.
const ROOMY_PUZZLE: f32 = 180.0;
const ROOMY_SOLUTION: f32 = 110.0;
/// Its digits are then large print too.
const ROOMY_LARGE_SOLUTION: f32 = 232.0;

/// In ems of the label.
const UNDER_LABEL: f32 = 0.3;
const AFTER_NUMBER: f32 = 0.6;

/// One arrangement serves every page of a part, so that its grids are all of one size.
#[derive(Clone, Copy)]
pub struct Gallery<'a> {
    press: &'a Press,
    part: Part,
    puzzles: &'a [&'a Printed],
    /// On any one page.
    room: Frame,
    pub per_page: usize,
    columns: usize,
    side: f32,
    label_lines: usize,
}

impl<'a> Gallery<'a> {
    /// For pages that have this much room.
    pub fn new(press: &'a Press, part: Part, puzzles: &'a [&'a Printed], room: Frame) -> Result<Self> {
        let arranged = |per_page| Self::arranged(press, part, per_page, puzzles, room);
        let enough = PER_PAGE.into_iter().find(|&count| count >= press.most_per_page).unwrap_or(usize::MAX);
        let choices = PER_PAGE.into_iter().rev().filter(|&count| count <= enough);
        let unasked = || choices.map(arranged).find(|gallery| gallery.is_roomy() && gallery.is_legible());
        let gallery =
            press.asked_per_page(part).map(arranged).or_else(unasked).unwrap_or_else(|| arranged(1));
        ensure!(
            puzzles.iter().all(|printed| printed.smallest_side(part) <= gallery.side),
            "at {} to a page, the grids would be too small to read; choose a larger --paper{}",
            gallery.per_page,
            if gallery.per_page > 1 { format!(", or lower {}", flag(part)) } else { String::new() }
        );
        Ok(gallery)
    }

    /// With the next fewer on a page, unless their number was asked for.
    pub fn roomier(&self) -> Option<Self> {
        self.with_fewer().next().filter(|_| self.press.asked_per_page(self.part).is_none())
    }

    /// Says what to change, if any type in the grids or their labels is too small for a printer.
    pub fn shortfall(&self) -> Option<String> {
        let size = self.type_sizes().reduce(f32::min).filter(|&size| size < SMALLEST_TYPE)?;
        let remedy = match self.with_fewer().find(Self::is_legible) {
            Some(Self { per_page, .. }) => format!("give {} {per_page}, or choose", flag(self.part)),
            None => "choose".into(),
        };
        let grids = if self.part == Part::Puzzles { "puzzles" } else { "solutions" };
        let subject = format!("at {} to a page, the {grids} have", self.per_page);
        Some(small_type(&subject, size, &format!("{remedy} a larger --paper")))
    }

    fn with_fewer(&self) -> impl Iterator<Item = Self> {
        let counts = PER_PAGE.into_iter().rev().filter(|&count| count < self.per_page);
        counts.map(|count| Self::arranged(self.press, self.part, count, self.puzzles, self.room))
    }

    fn is_legible(&self) -> bool {
        self.type_sizes().all(|size| size >= SMALLEST_TYPE)
    }

    /// The smallest in each grid and its label, measured on a spare sheet.
    fn type_sizes(&self) -> impl Iterator<Item = f32> {
        self.puzzles.iter().map(|printed| {
            let mut sheet = self.press.sheet();
            self.hang(&mut sheet, self.room, &[printed]);
            sheet.smallest_type()
        })
    }

    /// With the columns that make the grids largest, and a second line for the labels if any needs it.
    fn arranged(
        press: &'a Press,
        part: Part,
        per_page: usize,
        puzzles: &'a [&'a Printed],
        room: Frame,
    ) -> Self {
        let with_label_lines = |label_lines| {
            let mut best = Self { press, part, puzzles, room, per_page, columns: 1, side: 0.0, label_lines };
            for columns in (1..=per_page).filter(|&columns| per_page.is_multiple_of(columns)) {
                let slot = Self { columns, ..best }.slot(room, 0);
                let side = slot.width.min(slot.height - best.label_height());
                if side > best.side {
                    best = Self { columns, side, ..best };
                }
            }
            best
        };
        let gallery = with_label_lines(1);
        let fits = |label: &Label| label.kind.is_empty() || gallery.width_in_one_line(label) <= gallery.side;
        if puzzles.iter().all(|printed| fits(&printed.label)) { gallery } else { with_label_lines(2) }
    }

    fn is_roomy(&self) -> bool {
        match (self.part, self.press.is_large_print) {
            (Part::Puzzles, false) => self.per_page <= MOST_PUZZLES_UNASKED && self.side >= ROOMY_PUZZLE,
            (Part::Puzzles, true) => self.per_page == 1,
            (Part::Solutions, false) => self.side >= ROOMY_SOLUTION,
            (Part::Solutions, true) => self.side >= ROOMY_LARGE_SOLUTION,
        }
    }

    fn label_size(&self) -> f32 {
        self.press.type_size(if self.part == Part::Puzzles { 10.0 } else { 8.0 })
    }

    fn label_height(&self) -> f32 {
        self.label_size() * (self.label_lines as f32 * LEADING + UNDER_LABEL)
    }

    fn width_in_one_line(&self, label: &Label) -> f32 {
        self.press.fonts.shaped(Style::Bold, &label.to_string()).width * self.label_size()
    }

    fn slot(&self, room: Frame, index: usize) -> Frame {
        let (across, down) = if self.part == Part::Puzzles { (22.0, 16.0) } else { (16.0, 10.0) };
        let width = (room.width + across) / self.columns as f32;
        let height = (room.height + down) / (self.per_page / self.columns) as f32;
        Frame {
            left: room.left + (index % self.columns) as f32 * width,
            top: room.top + (index / self.columns) as f32 * height,
            width: width - across,
            height: height - down,
        }
    }

    /// From the top of a grid's label. What room the grids leave goes around them.
    fn labelled_frame(&self, room: Frame, index: usize) -> Frame {
        let slot = self.slot(room, index);
        let spare_height = slot.height - self.label_height() - self.side;
        Frame { width: self.side, ..slot.after((slot.width - self.side) / 2.0) }.below(spare_height / 3.0)
    }

    pub fn grid_frame(&self, room: Frame, index: usize) -> Frame {
        Frame { height: self.side, ..self.labelled_frame(room, index).below(self.label_height()) }
    }

    pub fn hang(&self, sheet: &mut Sheet, room: Frame, puzzles: &[&Printed]) {
        for (index, printed) in puzzles.iter().enumerate() {
            let frame = self.labelled_frame(room, index);
            self.write_label(sheet, frame, &printed.label);
            let corner = (sheet.left_edge(frame, self.side, Align::Start), frame.top + self.label_height());
            self.press.draw_grid(sheet, printed, self.part, corner, self.side);
        }
    }

    fn write_label(&self, sheet: &mut Sheet, frame: Frame, label: &Label) {
        let fonts = &self.press.fonts;
        let size = self.label_size();
        let mut write = |text: &str, style, frame: Frame, align| {
            let line = fonts.one_line(text, style, size, frame.width);
            sheet.write(&line, frame, align);
            line.width()
        };
        match label.number {
            Some(number) => {
                let indent =
                    write(&number.to_string(), Style::Bold, frame, Align::Start) + size * AFTER_NUMBER;
                write(&label.name, Style::Text, frame.after(indent.min(frame.width / 2.0)), Align::Start)
            }
            None => write(&label.name, Style::Bold, frame, Align::Start),
        };
        match self.label_lines {
            1 => write(&label.kind, Style::Text, frame, Align::End),
            _ => write(&label.kind, Style::Text, frame.below(size * LEADING), Align::Start),
        };
    }
}

fn flag(part: Part) -> &'static str {
    match part {
        Part::Puzzles => "--per-page",
        Part::Solutions => "--solutions-per-page",
    }
}
