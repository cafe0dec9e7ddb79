//! What the tints, rings and links of one figure mean.

use serde::Serialize;

use crate::draw::Picture;
use crate::draw::picture::{Ink, Shape};
use crate::engine::{Role, Step};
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

pub fn legend<'a>(picture: &Picture, step: &Step, strings: &'a Strings) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    for role in ROLES {
        let is_shown = uses(picture, Ink::Tint(role)) || uses(picture, Ink::MarkedNote(role));
        if is_shown && entries.iter().all(|entry| entry.sample != role.tint()) {
            let meaning = strings.get("legend", meaning_of(role, step));
            entries.push(Entry { sample: role.tint(), has_ring: uses(picture, Ink::Ring(role)), meaning });
        }
    }
    for (sample, is_strong) in [("strong", true), ("weak", false)] {
        if step.evidence.links.iter().any(|link| link.is_strong == is_strong) {
            entries.push(Entry { sample, has_ring: false, meaning: strings.get("legend", sample) });
        }
    }
    entries
}

/// Later tints may have covered all of an earlier one's cells.
fn uses(picture: &Picture, ink: Ink) -> bool {
    let is_empty = |shape: &Shape| matches!(shape, Shape::Squares(cells) if cells.is_empty());
    picture.layers.iter().any(|(used, shape)| *used == ink && !is_empty(shape))
}

/// A key of `[legend]`. One role can play different parts in different patterns.
fn meaning_of(role: Role, step: &Step) -> &'static str {
    let names = |fact: &str| step.rung.declarations().any(|declaration| declaration.name == fact);
    match role {
        Role::Area if names("dead_end") => "dead_end",
        Role::Area => "area",
        Role::Twin if step.rung.id == "hidden-single" => "blocker",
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
