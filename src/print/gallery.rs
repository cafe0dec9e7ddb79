//! Grids in rows and columns, each under its label and over any rules of its own.

use anyhow::{Result, ensure};

use super::label::Labeller;
use super::own_rules::{RuleSetter, shared_rules};
use super::paragraph::{LEADING, SHRINKING};
use super::sheet::{Align, Frame, Sheet};
use super::standards::{SMALLEST_TYPE, small_type};
use super::{Part, Press, Printed};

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
/// In points. No label can be read over a narrower grid.
const NARROWEST_LABEL: f32 = 30.0;

const RULES_SIZE: f32 = 8.0;
/// As a share of the side that a grid would have without them.
const WIDEST_RULES: f32 = 1.2;
/// The most of a grid's room that its rules take, before their type shrinks.
const RULES_SHARE: f32 = 0.45;

/// One arrangement serves every page of a part, so that its grids are all of one size, unless their rules need the room.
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

/// One grid's side, which leaves room for its rules, and how those are set.
struct Fit<'a> {
    side: f32,
    setter: RuleSetter<'a>,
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
            puzzles
                .iter()
                .all(|printed| printed.smallest_side(part).max(NARROWEST_LABEL) <= gallery.fit(printed).side),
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

    /// With the columns that make the grids largest, and as many lines for the labels as any needs.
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
        // More lines can make the grids narrower, and then the labels need more again.
        let mut gallery = with_label_lines(1);
        while gallery.side >= NARROWEST_LABEL {
            let needs = puzzles
                .iter()
                .map(|printed| gallery.labeller(gallery.fit(printed).side).lines_needed(&printed.label));
            let Some(lines) = needs.max().filter(|&lines| lines > gallery.label_lines) else { break };
            gallery = with_label_lines(lines);
        }
        gallery
    }

    fn fit(&self, printed: &Printed) -> Fit<'a> {
        let slot = self.slot(self.room, 0);
        let height = slot.height - self.label_height();
        let rules = self.rules_of(printed);
        let size = self.press.type_size(RULES_SIZE);
        let mut setter =
            RuleSetter { fonts: &self.press.fonts, size, width: slot.width.min(WIDEST_RULES * self.side) };
        if rules.is_empty() || self.side < NARROWEST_LABEL {
            return Fit { side: self.side, setter };
        }
        while setter.height(rules) > RULES_SHARE * height {
            setter.size *= SHRINKING;
        }
        Fit { side: self.side.min(height - setter.height(rules)), setter }
    }

    fn rules_of<'p>(&self, printed: &'p Printed) -> &'p [String] {
        if self.part == Part::Puzzles { &printed.rules } else { &[] }
    }

    fn is_roomy(&self) -> bool {
        match (self.part, self.press.is_large_print) {
            (Part::Puzzles, false) => {
                self.per_page <= MOST_PUZZLES_UNASKED
                    && self.puzzles.iter().all(|printed| self.fit(printed).side >= ROOMY_PUZZLE)
            }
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

    fn labeller(&self, width: f32) -> Labeller<'a> {
        let is_brief = self.part == Part::Solutions;
        Labeller { fonts: &self.press.fonts, size: self.label_size(), width, is_brief }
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

    /// Rules that all of several grids have are said once, over them. Returns each grid's frame.
    pub fn hang(&self, sheet: &mut Sheet, room: Frame, puzzles: &[&Printed]) -> Vec<Frame> {
        let fits = Vec::from_iter(puzzles.iter().map(|printed| self.fit(printed)));
        let can_share = self.part == Part::Puzzles && puzzles.len() > 1;
        let shared = if can_share { shared_rules(puzzles.iter().copied()) } else { Vec::new() };
        let size = fits.iter().map(|fit| fit.setter.size).fold(f32::INFINITY, f32::min);
        let across = RuleSetter { fonts: &self.press.fonts, size, width: room.width };
        let room = across.write(sheet, room, &shared);

        let own = |printed| {
            Vec::from_iter(self.rules_of(printed).iter().filter(|rule| !shared.contains(rule)).cloned())
        };
        // What room the grids leave goes around them, and the same for each, so that they line up.
        let (mut width, mut height) = (0.0_f32, 0.0_f32);
        for (printed, Fit { side, setter }) in puzzles.iter().zip(&fits) {
            let rules = own(printed);
            width = width.max(if rules.is_empty() { *side } else { setter.width });
            height = height.max(side + setter.height(&rules));
        }
        let mut grids = Vec::new();
        for (index, (printed, Fit { side, setter })) in puzzles.iter().zip(fits).enumerate() {
            let slot = self.slot(room, index);
            let spare_height = slot.height - self.label_height() - height;
            let frame =
                Frame { width: side, ..slot.after((slot.width - width) / 2.0) }.below(spare_height / 3.0);
            self.labeller(side).write(sheet, frame, &printed.label, self.label_lines);
            let grid = Frame { height: side, ..frame.below(self.label_height()) };
            let corner = (sheet.left_edge(grid, side, Align::Start), grid.top);
            self.press.draw_grid(sheet, printed, self.part, corner, side);
            setter.write(sheet, grid.below(side), &own(printed));
            grids.push(grid);
        }
        grids
    }
}

fn flag(part: Part) -> &'static str {
    match part {
        Part::Puzzles => "--per-page",
        Part::Solutions => "--solutions-per-page",
    }
}
