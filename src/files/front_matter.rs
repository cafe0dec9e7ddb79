//! Finds and reads the TOML or YAML at the top of a page.

use std::fmt::Display;
use std::ops::Range;

use anyhow::{Error, Result, bail};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_saphyr::Options;

use super::Text;
use super::advice::yaml_cause;

/// One of these at the start of a line tells front matter from prose between two `---` rules.
#[rustfmt::skip]
const TELLTALE_KEYS: [&str; 18] = [
    "title", "description", "template", "menu", "draft", "extra", "sentence", "published", "date", "layout",
    "tags", "categories", "permalink", "slug", "aliases", "per_page", "Title", "Draft",
];

/// In lower case, with no spaces or quotes.
const DRAFT_SAYINGS: [&str; 3] = ["draft=true", "draft:true", "draft:yes"];
const UNPUBLISHED_SAYINGS: [&str; 2] = ["published=false", "published:false"];

pub struct FrontMatter<'a> {
    text: &'a Text,
    /// Between the fences, and empty if there are none.
    span: Range<usize>,
    pub is_yaml: bool,
    /// Where the Markdown starts.
    pub body: usize,
}

impl<'a> FrontMatter<'a> {
    pub fn of(text: &'a Text) -> Result<Self> {
        let absent = Self { text, span: 0..0, is_yaml: false, body: 0 };
        let opening = text.content.len() - after_comments(&text.content).len();
        let mut lines = text.content[opening..].split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let is_closing: fn(&str) -> bool = match first.trim() {
            "+++" => |line| line.trim() == "+++",
            // An indented one is part of a YAML value.
            "---" => |line| ["---", "..."].contains(&line.trim_end()),
            _ => return Ok(absent),
        };
        let start = opening + first.len();
        let end = start + lines.take_while(|line| !is_closing(line)).map(str::len).sum::<usize>();
        let inside = &text.content[start..end];
        let closing = text.content[end..].split_inclusive('\n').next();
        let is_dashed = first.trim() == "---";
        if is_dashed && !holds_keys(inside, closing.is_some()) {
            return Ok(absent);
        }
        let Some(closing) = closing else {
            let cause = format!("the front matter is not closed; end it with a {} line", first.trim());
            bail!(text.error_at(opening, cause));
        };
        let is_yaml = is_dashed && inside.lines().find_map(key_of).is_some_and(|(_, sign)| sign == ':');
        Ok(Self { text, span: start..end, is_yaml, body: end + closing.len() })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        if self.is_yaml {
            self.yaml(Options::default())
        } else {
            self.text.toml_between(self.span.start, self.span.end)
        }
    }

    /// Every key, whatever it is. With no type to go by, YAML's `no` is a word.
    pub fn values(&self) -> Result<Map<String, Value>> {
        if self.is_yaml {
            self.yaml(serde_saphyr::options! { strict_booleans: true })
        } else {
            self.read().map(from_toml_table)
        }
    }

    /// `values` are its own, or none if they cannot be read. A line such as `draft: true` counts wherever it
    /// has landed, since a stray indent makes it part of the value above.
    pub fn is_draft(&self, values: &Map<String, Value>) -> bool {
        let mut lines = self.text.content[self.span.clone()].lines();
        marks_a_draft(values) || lines.any(|line| says_one_of(&DRAFT_SAYINGS, line))
    }

    /// An error on the line that sets `key`.
    pub fn error_at_key(&self, key: &str, cause: impl Display) -> Error {
        let mut lines =
            self.text.content[self.span.clone()].split_inclusive('\n').scan(self.span.start, |end, line| {
                *end += line.len();
                Some((*end - line.len(), line))
            });
        let sets_it = |line: &str| {
            line.trim_start_matches(['[', '"', '\'']).split_at_checked(key.len()).is_some_and(
                |(name, rest)| {
                    name.eq_ignore_ascii_case(key)
                        && rest.starts_with([' ', '\t', ':', '=', '.', ']', '"', '\''])
                },
            )
        };
        match lines.find(|(_, line)| sets_it(line)) {
            Some((offset, _)) => self.text.error_at(offset, cause),
            None => self.text.error_near(key, cause),
        }
    }

    fn yaml<T: DeserializeOwned>(&self, options: Options) -> Result<T> {
        let yaml = &self.text.content[self.span.clone()];
        serde_saphyr::from_str_with_options(yaml, options).map_err(|error| {
            let lines_before = error.location().map_or(0, |place| place.line().saturating_sub(1) as usize);
            let offset: usize = yaml.split_inclusive('\n').take(lines_before).map(str::len).sum();
            let line = yaml[offset..].lines().next().unwrap_or_default();
            self.text.error_at(self.span.start + offset, yaml_cause(&error, line))
        })
    }
}

/// A key that is added at the end of TOML lands in the last table, so one within a table counts too.
fn marks_a_draft(table: &Map<String, Value>) -> bool {
    table.iter().any(|(key, value)| match value {
        Value::Object(inner) => marks_a_draft(inner),
        // The items of a list are things such as books, which may well be unpublished.
        Value::Array(items) => {
            items.iter().filter_map(|item| item.get("draft")).any(|draft| truth(draft) == Some(true))
        }
        _ if key.eq_ignore_ascii_case("draft") => truth(value) == Some(true),
        _ => key.eq_ignore_ascii_case("published") && truth(value) == Some(false),
    })
}

fn truth(value: &Value) -> Option<bool> {
    match value.to_string().trim_matches('"').to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// Whether a line says only `draft = true` or the like, in any syntax, or is a line of JSON that does.
pub fn says_draft(line: &str) -> bool {
    let says_it = |part| says_one_of(&DRAFT_SAYINGS, part) || says_one_of(&UNPUBLISHED_SAYINGS, part);
    if line.starts_with('{') { line.split(',').any(says_it) } else { says_it(line) }
}

fn says_one_of(sayings: &[&str], line: &str) -> bool {
    let uncommented = line.chars().take_while(|&symbol| symbol != '#');
    let bare = uncommented.filter(|&symbol| !symbol.is_whitespace() && !"\"',{}".contains(symbol));
    let bare = bare.map(|symbol| symbol.to_ascii_lowercase());
    sayings.iter().any(|saying| bare.clone().eq(saying.chars()))
}

fn after_comments(content: &str) -> &str {
    let mut rest = content.trim_start();
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|comment| comment.split_once("-->")) {
        rest = after.trim_start();
    }
    rest
}

/// Whether what follows a `---` line is front matter. A page may also start with a rule.
fn holds_keys(inside: &str, is_closed: bool) -> bool {
    let is_telltale = |line| key_of(line).is_some_and(|(key, _)| TELLTALE_KEYS.contains(&key));
    let is_before_code = |line: &&str| !line.starts_with("```") && !line.starts_with("~~~");
    let first = inside.lines().next();
    if is_closed {
        first.is_none_or(|line| matches!(key_of(line), Some((_, ':'))))
            || inside.lines().take_while(is_before_code).any(is_telltale)
    } else {
        first.is_some_and(is_telltale)
    }
}

/// The key that starts a line, and the `:` or `=` after it.
fn key_of(line: &str) -> Option<(&str, char)> {
    let end = line.find([':', '='])?;
    let key = line[..end].trim().trim_matches(['"', '\'']);
    let is_word = key.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "_-".contains(symbol));
    (is_word && !key.is_empty()).then_some((key, line[end..].chars().next()?))
}

fn from_toml_table(table: toml::Table) -> Map<String, Value> {
    table.into_iter().map(|(key, value)| (key, from_toml(value))).collect()
}

/// A date becomes its text, where serde would make a private table of it.
fn from_toml(value: toml::Value) -> Value {
    match value {
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.into_iter().map(from_toml).collect(),
        toml::Value::Table(table) => from_toml_table(table).into(),
        plain => serde_json::json!(plain),
    }
}
