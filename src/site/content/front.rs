//! What a page's front matter says. Much of it was written for Hugo or Jekyll, and a key that would
//! hide or move a page there must not be passed over here.

use std::num::NonZeroUsize;
use std::str::FromStr;

use anyhow::Result;
use pulldown_cmark::{Event, Parser, Tag};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{address, dates};
use crate::files::{Faults, FrontMatter, Text, closest, says_draft};
use crate::language::words::SENTENCE_KEYS;

/// A lesson also has hint sentences, which `words` reads.
const OWN_KEYS: [&str; 10] =
    ["title", "description", "template", "menu", "per_page", "game", "level", "draft", "published", "extra"];

/// Those that a slip in typing is most often meant for, of the ones that join `extra`.
const POST_KEYS: [&str; 6] = ["date", "author", "summary", "lastmod", "slug", "aliases"];

/// Hugo takes keys in any case, and its users often write these.
const CAPITALISED_KEYS: [&str; 3] = ["Title", "Description", "Draft"];

/// Other generators' keys that only describe a page. They join `extra`.
#[rustfmt::skip]
const DESCRIBING_KEYS: [&str; 27] = [
    "author", "authors", "categories", "category", "comments", "cover", "excerpt", "excerpt_separator",
    "featured_image", "image", "images", "keywords", "lang", "layout", "linktitle", "math", "nav_order", "params",
    "series", "subtitle", "summary", "tag", "tags", "taxonomies", "toc", "type", "weight",
];

/// Keys by which other generators and their themes hide a page.
const HIDING_KEYS: [&str; 7] = ["_build", "build", "headless", "hidden", "private", "render", "unlisted"];

#[derive(Default)]
pub struct Front {
    pub title: Option<String>,
    pub description: Option<String>,
    pub template: Option<String>,
    /// Lists the page in its game's menu, or else in the footer, in this order.
    pub menu: Option<i32>,
    /// On a folder's index, how many posts each page lists.
    pub per_page: Option<NonZeroUsize>,
    /// With `level`, as they were typed: the puzzles that the page plays.
    pub game: Option<String>,
    pub level: Option<String>,
    pub is_draft: bool,
    /// The keys that other generators have too, in lower case, if they are not blank.
    common: Map<String, Value>,
    /// Those, and the owner's own.
    pub extra: Map<String, Value>,
}

/// The keys that YAML needs a type for: as text, `1.10` keeps its zero.
#[derive(Default, Deserialize)]
struct Typed {
    #[serde(alias = "Title")]
    title: Option<String>,
    #[serde(alias = "Description")]
    description: Option<String>,
    template: Option<String>,
    // These two are read only to refuse a value that is neither true nor false.
    #[serde(rename = "draft", alias = "Draft")]
    _draft: Option<bool>,
    #[serde(rename = "published")]
    _published: Option<bool>,
}

impl Front {
    /// As much of it as can be read, and where the page's text starts.
    pub fn read(text: &Text, is_lesson: bool, faults: &mut Faults) -> (Self, usize) {
        let Some(matter) = faults.keep(FrontMatter::of(text)) else { return Default::default() };
        let front = Self::from_keys(text, &matter, is_lesson, faults);
        let front = faults.keep(front).unwrap_or_default();
        if let Some(offset) = draft_line(&text.content[matter.body..]).filter(|_| !front.is_draft) {
            let cause = "this line would be published, since it is not in the front matter; put it at the \
                         top, between two +++ or --- lines, or write it as `code`";
            faults.add(text.error_at(matter.body + offset, cause));
        }
        (front, matter.body)
    }

    fn from_keys(text: &Text, matter: &FrontMatter, is_lesson: bool, faults: &mut Faults) -> Result<Self> {
        let mut values = matter.values()?;
        if matter.is_draft(&values) {
            return Ok(Self { is_draft: true, ..Self::default() });
        }
        let Typed { title, description, template, .. } = faults.keep(matter.read()).unwrap_or_default();
        let [game, level] = ["game", "level"].map(|key| values.get(key).and_then(name_in));
        let mut front = Self { title, description, template, game, level, ..Self::default() };
        match values.remove("extra") {
            Some(Value::Object(extra)) => front.extra = extra,
            None | Some(Value::Null) => {}
            Some(_) => faults.add(matter.error_at_key("extra", "`extra` is a table of keys and values")),
        }
        front.menu = faults.keep(number(&values, "menu", "the page's place in the footer", matter)).flatten();
        let meaning = "how many posts go on a page, from 1 up";
        front.per_page = faults.keep(number(&values, "per_page", meaning, matter)).flatten();
        values.retain(|key, _| {
            !OWN_KEYS.iter().chain(&SENTENCE_KEYS).chain(&CAPITALISED_KEYS).any(|own| own == key)
        });
        let mut objections = Vec::new();
        for (key, value) in values {
            front.extra.entry(key.to_lowercase()).or_insert_with(|| value.clone());
            if !is_blank(&value) {
                objections.extend(objection(&key).map(|cause| (key.clone(), cause)));
                front.common.insert(key.to_lowercase(), value);
            }
        }
        let errors = objections.into_iter().map(|(key, objection)| match objection {
            Objection::Because(cause) => matter.error_at_key(&key, cause),
            Objection::Unknown => matter.error_at_key(&key, unknown(&key, matter.is_yaml, is_lesson)),
        });
        faults.add_of_file(text, errors);
        Ok(front)
    }

    pub fn of_generated_page(title: Option<&str>, template: Option<&str>) -> Self {
        Self { title: title.map(Into::into), template: template.map(Into::into), ..Self::default() }
    }

    /// The first of these keys that it has outside `extra`, with its value.
    pub(super) fn first_of(&self, keys: &[&'static str]) -> Option<(&'static str, &Value)> {
        keys.iter().find_map(|&key| Some((key, self.common.get(key)?)))
    }

    /// Themes give them as a name, a table with a `name`, or a list of either.
    pub fn authors(&self) -> Vec<&str> {
        let given = ["author", "authors"].into_iter().filter_map(|key| self.extra.get(key)).flat_map(items);
        let names = given.filter_map(|each| each.get("name").unwrap_or(each).as_str());
        names.map(str::trim).filter(|name| !name.is_empty()).collect()
    }

    /// Its place among its folder's undated pages.
    pub fn weight(&self) -> Option<i64> {
        self.extra.get("weight").and_then(Value::as_i64).or(self.menu.map(i64::from))
    }

    pub fn summary(&self) -> Option<&str> {
        let given = ["summary", "excerpt"].into_iter().filter_map(|key| self.extra.get(key)?.as_str());
        given.chain(self.description.as_deref()).map(str::trim).find(|text| !text.is_empty())
    }
}

/// Those of a list, or else the value alone.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn number<T: FromStr>(
    values: &Map<String, Value>,
    key: &str,
    meaning: &str,
    matter: &FrontMatter,
) -> Result<Option<T>> {
    let typed = values.get(key).filter(|value| !value.is_null());
    let cause = format!("expected a whole number for `{key}`, which is {meaning}");
    typed.map(|value| as_typed(value).parse().map_err(|_| matter.error_at_key(key, cause))).transpose()
}

/// YAML takes `2024` for a number, where a name was meant.
pub(super) fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// A level's id may be a number. Any other value is kept too, for the error to show.
fn name_in(value: &Value) -> Option<String> {
    (!is_blank(value)).then(|| as_typed(value))
}

fn is_blank(value: &Value) -> bool {
    [Value::Null, json!(""), json!([])].contains(value)
}

enum Objection {
    Unknown,
    Because(String),
}

/// Why a key that is not one of ours cannot be passed on to the templates.
fn objection(key: &str) -> Option<Objection> {
    let cause = match key.to_lowercase().as_str() {
        "expirydate" | "unpublishdate" => format!("pages do not expire; remove `{key}`, and use `draft`"),
        known if DESCRIBING_KEYS.contains(&known) || dates::is_key(known) || address::is_key(known) => {
            return None;
        }
        known if HIDING_KEYS.contains(&known) => {
            format!(
                "`{key}` does not hide a page here; remove it, and use `draft` if the page is not to be seen"
            )
        }
        _ => return Some(Objection::Unknown),
    };
    Some(Objection::Because(cause))
}

fn unknown(key: &str, is_yaml: bool, is_lesson: bool) -> String {
    let known = OWN_KEYS.into_iter().chain(POST_KEYS).chain(SENTENCE_KEYS.into_iter().filter(|_| is_lesson));
    match closest(key, known) {
        Some(name) => format!("unknown key `{key}`; did you mean `{name}`?"),
        None if is_yaml => {
            format!("unknown key `{key}`; put keys of your own under `extra:` (`[extra]` in TOML)")
        }
        None => format!("unknown key `{key}`; put keys of your own under `[extra]`"),
    }
}

/// The offset of a line outside code that says only `draft = true` or the like, as it does in JSON
/// front matter, or where a fence is mistyped.
fn draft_line(markdown: &str) -> Option<usize> {
    let mut end = 0;
    let lines = markdown.split_inclusive('\n').map(|line| {
        end += line.len();
        (line, end - line.len() + line.trim_ascii_end().len())
    });
    let mut suspects = lines.filter(|(line, _)| says_draft(line)).map(|(_, end)| end - 1).peekable();
    suspects.peek()?;
    let mut verbatim = Parser::new(markdown)
        .into_offset_iter()
        .filter(|(event, _)| {
            matches!(event, Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) | Event::Code(_))
        })
        .map(|(_, range)| range)
        .peekable();
    suspects.find(|offset| {
        while verbatim.next_if(|range| range.end <= *offset).is_some() {}
        !verbatim.peek().is_some_and(|range| range.contains(offset))
    })
}
