//! The placeholders in a line of wording. `{cells}` shows a value, and `{cells|one=is|other=are}`
//! chooses a word by how many things the value is. `client/language/words.js` does the same.

use serde::Serialize;

use crate::files::nearest;
use crate::language::{Language, is_plural_category};

pub const PLAIN: &str = "plain";
/// The form for any number that has none of its own.
const OTHER: &str = "other";

#[derive(Serialize)]
pub struct Span {
    /// The tint that a name's cells have on the board, or `plain`.
    #[serde(rename = "role")]
    pub tint: &'static str,
    pub text: String,
}

#[derive(Clone)]
pub struct Value {
    pub text: String,
    /// The number that it is, or how many things it lists.
    pub count: u64,
    pub tint: &'static str,
}

impl Value {
    pub fn counted(text: String, count: u64) -> Self {
        Self { text, count, tint: PLAIN }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        let count = text.parse().unwrap_or(1);
        Self::counted(text, count)
    }
}

struct Placeholder<'a> {
    name: &'a str,
    /// Each is `category=words`.
    forms: Vec<&'a str>,
}

impl<'a> Placeholder<'a> {
    /// `chunk` follows a `{`. Also returns the text after the `}`.
    fn read(chunk: &'a str) -> Option<(Self, &'a str)> {
        let (inside, rest) = chunk.split_once('}')?;
        let mut parts = inside.split('|');
        Some((Self { name: parts.next()?, forms: parts.collect() }, rest))
    }

    fn all_in(template: &'a str) -> impl Iterator<Item = Self> {
        template.split('{').skip(1).filter_map(|chunk| Some(Self::read(chunk)?.0))
    }

    fn form(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let mut forms = self.forms.iter().filter_map(|form| form.split_once('='));
        forms.find(|(category, _)| is_wanted(category)).map(|(_, words)| words)
    }

    fn fault(&self, known: &[&str]) -> Option<String> {
        let Self { name, forms } = self;
        let is_sound = |form: &&str| form.split_once('=').is_some_and(|(name, _)| is_plural_category(name));
        if !known.contains(name) {
            Some(format!("there is no value for `{{{name}}}` here{}", nearest(name, known.iter().copied())))
        } else if let Some(form) = forms.iter().find(|form| !is_sound(form)) {
            Some(format!(
                "`{form}` is not a plural form; start it with zero=, one=, two=, few=, many= or other="
            ))
        } else if !forms.is_empty() && self.form(|category| category == OTHER).is_none() {
            Some(format!("the plural forms of `{name}` need one that starts with other="))
        } else {
            None
        }
    }
}

pub fn fill(template: &str, language: &Language, value: impl Fn(&str) -> Option<Value>) -> Vec<Span> {
    let plain = |text: &str| Span { tint: PLAIN, text: text.into() };
    let shown = |placeholder: Placeholder| {
        let Value { text, count, tint } = value(placeholder.name)?;
        if placeholder.forms.is_empty() {
            return Some(Span { tint, text: isolated(text, language) });
        }
        let own = placeholder.form(|category| language.takes_form(count, category));
        own.or_else(|| placeholder.form(|category| category == OTHER)).map(plain)
    };
    let mut chunks = template.split('{');
    let mut spans = Vec::from_iter(chunks.next().map(plain));
    for chunk in chunks {
        match Placeholder::read(chunk)
            .and_then(|(placeholder, rest)| Some([shown(placeholder)?, plain(rest)]))
        {
            Some(filled) => spans.extend(filled),
            None => spans.push(plain(&format!("{{{chunk}"))),
        }
    }
    spans
}

/// In a right-to-left sentence, "5−3" would otherwise be shown as "3−5".
pub fn isolated(text: String, language: &Language) -> String {
    if language.is_right_to_left() { format!("\u{2068}{text}\u{2069}") } else { text }
}

pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    Placeholder::all_in(template).map(|placeholder| placeholder.name)
}

pub fn faults(template: &str, known: &[&str]) -> Vec<String> {
    Placeholder::all_in(template).filter_map(|placeholder| placeholder.fault(known)).collect()
}

/// The values that `original` shows and `translation` does not.
pub fn left_out<'a>(original: &'a str, translation: &str) -> Vec<&'a str> {
    let shown = |template| Placeholder::all_in(template).filter(|each| each.forms.is_empty());
    let is_kept =
        |name: &str| Placeholder::all_in(translation).any(|it| it.name == name && it.forms.is_empty());
    let mut names: Vec<&str> = shown(original).map(|each| each.name).filter(|name| !is_kept(name)).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Whether it is more than signs and placeholders, and so has something to translate.
pub fn has_words(template: &str) -> bool {
    let after_placeholders =
        template.split('{').map(|chunk| chunk.split_once('}').map_or(chunk, |(_, rest)| rest));
    after_placeholders.flat_map(str::chars).any(char::is_alphabetic)
}
