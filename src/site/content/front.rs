//! What a page's front matter says. Much of it was written for Hugo or Jekyll, and a key that would
//! hide or move a page there must not be passed over here.

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use pulldown_cmark::{Event, Parser, Tag};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::files::{Faults, FrontMatter, Text, closest, says_draft};
use crate::language::words::SENTENCE_KEYS;

/// A lesson also has hint sentences, which `words` reads.
const OWN_KEYS: [&str; 9] =
    ["title", "description", "template", "menu", "game", "level", "draft", "published", "extra"];

/// Hugo takes keys in any case, and its users often write these.
const CAPITALISED_KEYS: [&str; 3] = ["Title", "Description", "Draft"];

/// Other generators' keys that only describe a page. They join `extra`.
#[rustfmt::skip]
const DESCRIBING_KEYS: [&str; 31] = [
    "author", "authors", "categories", "category", "comments", "cover", "date", "excerpt", "excerpt_separator",
    "featured_image", "image", "images", "keywords", "lang", "last_modified_at", "lastmod", "layout", "linktitle",
    "math", "nav_order", "params", "series", "subtitle", "summary", "tag", "tags", "taxonomies", "toc", "type",
    "updated", "weight",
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
    /// With `level`, as they were typed: the puzzles that the page plays.
    pub game: Option<String>,
    pub level: Option<String>,
    pub is_draft: bool,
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
    /// As much of it as can be read, and where the page's text starts. `urls` is the page's address with
    /// its language's folder, and without.
    pub fn read(text: &Text, urls: [&str; 2], is_lesson: bool, faults: &mut Faults) -> (Self, usize) {
        let Some(matter) = faults.keep(FrontMatter::of(text)) else { return Default::default() };
        let front = Self::from_keys(text, &matter, urls, is_lesson, faults);
        let front = faults.keep(front).unwrap_or_default();
        if let Some(offset) = draft_line(&text.content[matter.body..]).filter(|_| !front.is_draft) {
            let cause = "this line would be published, since it is not in the front matter; put it at the \
                         top, between two +++ or --- lines, or write it as `code`";
            faults.add(text.error_at(matter.body + offset, cause));
        }
        (front, matter.body)
    }

    fn from_keys(
        text: &Text,
        matter: &FrontMatter,
        urls: [&str; 2],
        is_lesson: bool,
        faults: &mut Faults,
    ) -> Result<Self> {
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
        if let Some(place) = values.remove("menu").filter(|place| !place.is_null()) {
            let cause = "expected a whole number for `menu`, which is the page's place in the footer";
            let place = place.to_string().trim_matches('"').parse();
            front.menu = faults.keep(place.map_err(|_| matter.error_at_key("menu", cause)));
        }
        values.retain(|key, _| {
            !OWN_KEYS.iter().chain(&SENTENCE_KEYS).chain(&CAPITALISED_KEYS).any(|own| own == key)
        });
        let mut objections = Vec::new();
        for (key, value) in values {
            front.extra.entry(key.to_lowercase()).or_insert_with(|| value.clone());
            if let [Some(cause), Some(_)] = urls.map(|url| objection(&key, &value, url)) {
                objections.push((key, cause));
            }
        }
        let errors = objections.into_iter().map(|(key, objection)| match objection {
            Objection::Because(cause) => matter.error_at_key(&key, cause),
            Objection::Unknown => matter.error_at_key(&key, unknown(&key, matter.is_yaml, is_lesson)),
        });
        faults.add_of_file(text, errors);
        Ok(front)
    }

    pub fn of_generated_page(title: &str, template: &str) -> Self {
        Self { title: Some(title.into()), template: Some(template.into()), ..Self::default() }
    }
}

/// A level's id may be a number. Any other value is kept too, for the error to show.
fn name_in(value: &Value) -> Option<String> {
    (!is_blank(value)).then(|| value.as_str().map_or_else(|| value.to_string(), String::from))
}

fn is_blank(value: &Value) -> bool {
    [Value::Null, json!(""), json!([])].contains(value)
}

enum Objection {
    Unknown,
    Because(String),
}

/// Why a key that is not one of ours cannot be passed on to the templates.
fn objection(key: &str, value: &Value, url: &str) -> Option<Objection> {
    let written = value.as_str().map_or_else(|| value.to_string(), |text| text.trim_matches('/').into());
    let address = url.trim_matches('/');
    let name = url.trim_matches('/').rsplit('/').next()?;
    let cause = match key.to_lowercase().as_str() {
        _ if is_blank(value) => return None,
        "date" if is_to_come(&written) => "this date is still to come, and the page would be published now; \
                                           make it a draft, or move `date` into `extra`"
            .into(),
        "publishdate" | "pubdate" | "expirydate" | "unpublishdate" => {
            format!("pages do not come and go by date; remove `{key}`, and use `draft`")
        }
        "slug" if written == name => return None,
        "permalink" | "url" | "path" if written == address => return None,
        "slug" | "permalink" | "url" | "path" | "aliases" | "redirect_from" => format!(
            "a page's only address comes from its file's name, and this one's is /{url}; \
             remove `{key}`, and rename the file if need be"
        ),
        known if DESCRIBING_KEYS.contains(&known) => return None,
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
    let known = OWN_KEYS.into_iter().chain(SENTENCE_KEYS.into_iter().filter(|_| is_lesson));
    match closest(key, known) {
        Some(name) => format!("unknown key `{key}`; did you mean `{name}`?"),
        None if is_yaml => {
            format!("unknown key `{key}`; put keys of your own under `extra:` (`[extra]` in TOML)")
        }
        None => format!("unknown key `{key}`; put keys of your own under `[extra]`"),
    }
}

/// Whether it is after today in every time zone.
fn is_to_come(date: &str) -> bool {
    let latest_today = Offset::constant(14).to_datetime(Timestamp::now()).date();
    date.get(..10).and_then(|day| day.parse::<Date>().ok()).is_some_and(|day| day > latest_today)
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
