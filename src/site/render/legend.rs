//! What the tints, rings and links of one figure mean.

use serde::Serialize;

use crate::engine::{Cells, Position, Role, Step};
use crate::language::words::Strings;

#[derive(Serialize)]
pub struct Entry<'a> {
    /// A tint, or `strong` or `weak` for a link.
    sample: &'static str,
    has_ring: bool,
    meaning: &'a str,
}

/// In the order in which a step is read.
const ROLES: [Role; 11] = [
    Role::Area,
    Role::Twin,
    Role::Base,
    Role::Pivot,
    Role::Fin,
    Role::FirstSet,
    Role::SecondSet,
    Role::ThirdSet,
    Role::Denied,
    Role::True,
    Role::False,
];

pub fn legend<'a>(step: &Step, position: &Position, strings: &'a Strings) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    for role in ROLES {
        let Showing { is_seen, has_notes } = Showing::of(role, step, position);
        if is_seen && entries.iter().all(|entry| entry.sample != role.tint()) {
            let has_ring = has_notes && step.rung.is_upper();
            let meaning = strings.get("legend", meaning_of(role, step));
            entries.push(Entry { sample: role.tint(), has_ring, meaning });
        }
    }
    for (sample, is_strong) in [("strong", true), ("weak", false)] {
        if step.evidence.links.iter().any(|link| link.is_strong == is_strong) {
            entries.push(Entry { sample, has_ring: false, meaning: strings.get("legend", sample) });
        }
    }
    entries
}

/// What later marks leave of a role.
struct Showing {
    is_seen: bool,
    has_notes: bool,
}

impl Showing {
    fn of(role: Role, step: &Step, position: &Position) -> Self {
        let marks = step.marks(position);
        let cells: Cells = marks.iter().filter(|mark| mark.role == role).map(|mark| mark.cells).collect();
        let top_marks = |cell| marks.iter().rev().filter(move |mark| mark.cells.contains(cell));
        let has_tint = cells.iter().any(|cell| top_marks(cell).next().is_some_and(|mark| mark.role == role));
        let has_notes = (cells & position.empty()).iter().any(|cell| {
            let kept =
                position.candidates(cell).iter().filter(|&digit| step.struck().all(|it| it != (cell, digit)));
            kept.filter_map(|digit| top_marks(cell).find(|mark| mark.digits.contains(digit)))
                .any(|mark| mark.role == role)
        });
        let has_crosses = role == Role::False && !step.strikes.is_empty();
        Self { is_seen: has_tint || has_notes || has_crosses, has_notes }
    }
}

/// A key of `[legend]`. One role can play different parts in different patterns.
fn meaning_of(role: Role, step: &Step) -> &'static str {
    let names = |fact: &str| step.rung.declarations().any(|declaration| declaration.name == fact);
    match role {
        Role::Area if names("dead_end") => "dead_end",
        Role::Area => "area",
        Role::Twin => "twin",
        Role::Base if names("corners") => "rectangle",
        Role::Base | Role::Pivot => "pattern",
        Role::Fin => "fin",
        Role::SecondSet if names("corners") => "extras",
        Role::ThirdSet if names("corners") => "subset",
        Role::FirstSet if names("clash") => "first_colour",
        Role::SecondSet if names("clash") => "second_colour",
        Role::FirstSet => "first_set",
        Role::SecondSet => "second_set",
        Role::ThirdSet => "pivot_set",
        Role::Denied => "denied",
        Role::True if step.place.is_some() => "placed",
        Role::True | Role::Supposed | Role::Trail => "follows",
        Role::False => "struck",
    }
}
