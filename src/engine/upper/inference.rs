//! Writing an inference: each name in its words is marked on its picture in the same role.

use crate::engine::{Cells, Digit, Digits, Fact, Inference, Mark, Role};

impl Inference {
    pub(super) fn new(key: &'static str) -> Self {
        Self { key, ..Self::default() }
    }

    pub(super) fn naming(mut self, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, None, fact));
        self
    }

    pub(super) fn naming_as(mut self, role: Role, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, Some(role), fact));
        self
    }

    pub(super) fn marking(mut self, role: Role, cells: Cells, digits: Digits) -> Self {
        self.marks.push(Mark { role, cells, digits });
        self
    }

    /// Names and marks a digit in some cells, of which one is meant.
    pub(super) fn showing(self, role: Role, names: [&'static str; 2], cells: Cells, digit: Digit) -> Self {
        self.naming_as(role, names[0], Fact::AnyCell(cells))
            .naming_as(role, names[1], Fact::Digits(Digits::of(digit)))
            .marking(role, cells, Digits::of(digit))
    }

    /// Tints the cells whose candidates it relies on.
    pub(super) fn reading(self, cells: Cells, digits: Digits) -> Self {
        Self { reads: (cells, digits), ..self }.marking(Role::Area, cells, Digits::NONE)
    }
}
