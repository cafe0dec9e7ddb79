//! A language: its tag, its grammar, and the files that a site has in it.

mod borrowed;
mod built_in;
mod grammar;
mod layers;
mod sorting;
pub mod words;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use icu_locale::{Locale, LocaleDirectionality};
use serde::{Deserialize, Serialize};

pub use borrowed::Borrowed;
pub use built_in::{STRINGS_FILE, built_in_content, built_in_settings, lender_of};
pub use grammar::{Conjunction, is_plural_category};
pub use layers::{Layer, Layers};
pub use sorting::{Unlisted, split_suffix};

/// The first is the one in `content/`, and the others are in `translations/`.
pub const BUILT_IN: [&str; 4] = ["en", "de", "fr", "es"];

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language {
    /// Such as `en` or `pt-BR`, as the owner wrote it.
    tag: String,
    locale: Arc<Locale>,
    is_right_to_left: bool,
}

impl Language {
    fn new(tag: &str) -> Self {
        let known = tag.parse::<Locale>().or_else(|_| primary(tag).parse()).unwrap_or(Locale::UNKNOWN);
        let locale = format!("{}-u-ca-gregory-nu-latn", known.id).parse().unwrap_or(known);
        let is_right_to_left = LocaleDirectionality::new_extended().is_right_to_left(&locale.id);
        Self { tag: tag.into(), locale: Arc::new(locale), is_right_to_left }
    }

    pub fn english() -> Self {
        Self::new(BUILT_IN[0])
    }

    pub fn all_built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.into_iter().map(Self::new)
    }

    pub fn as_str(&self) -> &str {
        &self.tag
    }

    /// The name of its folders.
    pub fn slug(&self) -> String {
        self.tag.to_lowercase()
    }

    /// Whether this is its code, as a folder or a file's suffix may have it.
    pub fn is_named(&self, name: &str) -> bool {
        self.tag.eq_ignore_ascii_case(&name.replace('_', "-"))
    }

    /// The built-in wording that serves it: `de` for `de-AT`.
    pub fn built_in(&self) -> Option<&'static str> {
        BUILT_IN.into_iter().find(|tag| tag.eq_ignore_ascii_case(primary(&self.tag)))
    }

    pub fn is_english(&self) -> bool {
        self.built_in() == Some(BUILT_IN[0])
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// For the `dir` attribute.
    pub fn direction(&self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    /// With the board's digits and the rotation's calendar, whatever the language's own are.
    pub fn locale(&self) -> &Locale {
        &self.locale
    }
}

fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag.eq_ignore_ascii_case(&other.tag)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.tag)
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let is_part = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if tag.split('-').all(is_part) && matches!(tag.find('-').unwrap_or(tag.len()), 2 | 3) {
            Ok(Self::new(tag))
        } else {
            Err(format!("`{tag}` is not a language's code; write it like en, de or pt-BR"))
        }
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.tag
    }
}
