//! The rules that only some puzzles have, set beside their grids.

use super::Printed;
use super::face::Style;
use super::fonts::Fonts;
use super::paragraph::Paragraph;
use super::sheet::{Align, Frame, Sheet};
use super::styled::Styled;

/// In ems.
const LEADING: f32 = 1.25;
const OVER_RULES: f32 = 0.5;

/// Each rule starts a line, so those that move to the top of a page free all the room that they take.
#[derive(Clone, Copy)]
pub(super) struct RuleSetter<'a> {
    pub fonts: &'a Fonts,
    pub size: f32,
    pub width: f32,
}

impl RuleSetter<'_> {
    pub fn height(&self, rules: &[String]) -> f32 {
        if rules.is_empty() { 0.0 } else { OVER_RULES * self.size + self.paragraph(rules).height() }
    }

    /// At the frame's top. Returns the room that is left.
    pub fn write(&self, sheet: &mut Sheet, frame: Frame, rules: &[String]) -> Frame {
        sheet.write(&self.paragraph(rules), frame.below(OVER_RULES * self.size), Align::Start);
        frame.below(self.height(rules))
    }

    fn paragraph(&self, rules: &[String]) -> Paragraph {
        let wrapped =
            |rule: &String| self.fonts.wrapped(&Styled::new(rule, Style::Text), self.size, self.width).lines;
        let lines = rules.iter().flat_map(wrapped).collect();
        Paragraph { lines, size: self.size, leading: LEADING * self.size }
    }
}

/// Those that every one of these puzzles has.
pub(super) fn shared_rules<'a>(puzzles: impl IntoIterator<Item = &'a Printed>) -> Vec<String> {
    let mut lists = puzzles.into_iter().map(|printed| &printed.rules);
    let mut shared = lists.next().cloned().unwrap_or_default();
    lists.for_each(|rules| shared.retain(|rule| rules.contains(rule)));
    shared
}
