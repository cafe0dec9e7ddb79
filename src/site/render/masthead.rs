//! The masthead's links, and where its row folds them behind a button.
//!
//! No script measures the row, so widths are estimated from letters, in pixels.

use serde::Serialize;
use serde_json::Value;

use crate::language::Language;

#[derive(Default, Serialize)]
pub struct Link<'a> {
    pub title: &'a str,
    pub url: String,
    pub is_current: bool,
    /// For a link to the page in another language.
    pub language: Option<&'a Value>,
    /// The classes of the screens on which the button comes before this link.
    pub folds: Vec<&'static str>,
}

/// The narrowest of a range in `site.css`.
struct Screen {
    class: &'static str,
    room: f64,
    logo: f64,
    /// The width of a letter of the site's name, against one of a link.
    name_scale: f64,
    name_wraps: bool,
    /// Around each link.
    padding: f64,
}

const SCREENS: [Screen; 4] = [
    Screen { class: "on-small", room: 302.0, logo: 109.0, name_scale: 1.12, name_wraps: true, padding: 12.0 },
    Screen { class: "on-phone", room: 342.0, logo: 122.0, name_scale: 1.12, name_wraps: true, padding: 12.0 },
    Screen {
        class: "on-tablet",
        room: 598.0,
        logo: 192.0,
        name_scale: 1.5,
        name_wraps: false,
        padding: 20.0,
    },
    Screen {
        class: "on-laptop",
        room: 880.0,
        logo: 192.0,
        name_scale: 1.7,
        name_wraps: false,
        padding: 24.0,
    },
];

/// What shares the row with the links.
pub struct Row<'a> {
    pub language: &'a Language,
    /// `None` if a logo takes its place.
    pub name: Option<&'a str>,
    pub button: &'a str,
}

impl Row<'_> {
    pub fn fold(&self, links: &mut [Link]) {
        for screen in &SCREENS {
            let width = |letters: f64| letters * self.letter_width() + screen.padding;
            let mut used = self.name_width(screen);
            let ends = Vec::from_iter(links.iter().map(|link| {
                used += width(letters_in(link.title));
                used
            }));
            if used <= screen.room {
                continue;
            }
            // It has a space and an arrow too.
            let button = width(letters_in(self.button) + 2.0);
            if let Some(first) = ends.iter().position(|end| end + button > screen.room) {
                links[first].folds.push(screen.class);
            }
        }
    }

    fn letter_width(&self) -> f64 {
        match self.language.as_str().split('-').next() {
            Some("de" | "en" | "es" | "fr") => 7.4,
            Some("ja" | "ko" | "zh") => 14.0,
            _ => 8.4,
        }
    }

    fn name_width(&self, screen: &Screen) -> f64 {
        let Some(name) = self.name else { return screen.logo };
        let on_two_lines = name.split(' ').map(letters_in).fold(letters_in(name) * 0.6, f64::max);
        let letters = if screen.name_wraps { on_two_lines } else { letters_in(name) };
        letters * self.letter_width() * screen.name_scale
    }
}

fn letters_in(text: &str) -> f64 {
    text.chars().count() as f64
}
