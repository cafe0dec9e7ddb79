//! The texts that an edition takes from other languages until they are translated. They stay plain text,
//! and whatever shows one looks its language up here: see `site/render/borrowed.rs` and
//! `client/language/borrowed.js`.

use std::collections::BTreeMap;

use super::Language;

#[derive(Clone, Default)]
pub struct Borrowed(BTreeMap<String, Language>);

impl Borrowed {
    pub fn add(&mut self, text: &str, language: &Language) {
        if !words_of(text).is_empty() {
            self.0.insert(words_of(text).into(), language.clone());
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        self.0.extend(others.0.clone());
    }

    pub fn language_of(&self, text: &str) -> Option<&Language> {
        self.0.get(words_of(text))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A template may put a sign or a number beside a text, as in "‹ X-wing" and "Tier 3".
fn words_of(text: &str) -> &str {
    text.trim_matches(|symbol: char| !symbol.is_alphabetic())
}
