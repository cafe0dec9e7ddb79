//! What a page's front matter says. Much of it was written for Hugo or Jekyll, and a key that would
//! hide or move a page there must not be passed over here.

use anyhow::{Result, bail};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use pulldown_cmark::{Event, Parser, Tag};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::console::tell;
use crate::files::{FrontMatter, Text, nearest};
use crate::words::SENTENCE_KEYS;

/// The fields of `Front`. A lesson also has hint sentences, which `words` reads.
const OWN_KEYS: [&str; 7] = ["title", "description", "template", "menu", "draft", "published", "extra"];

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

#[derive(Default, Deserialize)]
pub struct Front {
    #[serde(alias = "Title")]
    pub title: Option<String>,
    #[serde(alias = "Description")]
    pub description: Option<String>,
    pub template: Option<String>,
    /// Lists the page in its game's menu, or else in the footer, in this order.
    pub menu: Option<i32>,
    #[serde(alias = "Draft")]
    draft: Option<bool>,
    /// Jekyll's opposite of `draft`.
    published: Option<bool>,
    #[serde(skip)]
    pub extra: Map<String, Value>,
}

impl Front {
    /// Also returns where the Markdown starts. `urls` is the page's address with its language's folder,
    /// and without.
    pub fn read(text: &Text, urls: [&str; 2]) -> Result<(Self, usize)> {
        let matter = FrontMatter::of(text)?;
        let (mut values, mut front) = (matter.values()?, matter.read::<Self>()?);
        front.extra = match values.remove("extra") {
            Some(Value::Object(extra)) => extra,
            None | Some(Value::Null) => Map::new(),
            Some(_) => bail!(text.error_near("extra", "`extra` is a table of keys and values")),
        };
        values.retain(|key, _| {
            !OWN_KEYS.iter().chain(&SENTENCE_KEYS).chain(&CAPITALISED_KEYS).any(|own| own == key)
        });
        for (key, value) in values {
            if let [Some(cause), Some(_)] = urls.map(|url| objection(&key, &value, url, front.is_draft())) {
                bail!(text.error_near(&key, cause));
            }
            front.extra.entry(key.to_lowercase()).or_insert(value);
        }
        if !front.is_draft() {
            front.notice_stray_draft_key(text, matter.body)?;
        }
        Ok((front, matter.body))
    }

    /// For a page that has no file.
    pub fn made(title: &str, template: &str) -> Self {
        Self { title: Some(title.into()), template: Some(template.into()), ..Self::default() }
    }

    pub fn is_draft(&self) -> bool {
        self.draft == Some(true) || self.published == Some(false)
    }

    fn notice_stray_draft_key(&self, text: &Text, body: usize) -> Result<()> {
        if let Some(offset) = draft_line(&text.content[body..]) {
            let cause = "this line would be published, since it is not in the front matter; put it at the \
                         top, between two +++ or --- lines, or write it as `code`";
            bail!(text.error_at(body + offset, cause));
        }
        // A key added at the end of TOML lands in the last table. It may also be meant for a template.
        let mut tables = self.extra.values().filter_map(Value::as_object).chain([&self.extra]);
        if tables.any(|table| table.get("draft") == Some(&Value::Bool(true))) {
            tell(text.error_near("draft", "this page is published, since its `draft` is within a table"));
        }
        Ok(())
    }
}

/// Why a key that is not one of ours cannot be passed on to the templates.
fn objection(key: &str, value: &Value, url: &str, is_draft: bool) -> Option<String> {
    let written = value.as_str().map_or_else(|| value.to_string(), |text| text.trim_matches('/').into());
    let is_blank = [Value::Null, json!(""), json!([])].contains(value);
    let (address, name) = (url.trim_matches('/'), url.trim_matches('/').rsplit('/').next()?);
    match key.to_lowercase().as_str() {
        _ if is_draft || is_blank => None,
        "date" if is_to_come(&written) => Some(
            "this date is still to come, and the page would be published now; \
             make it a draft, or move `date` into `extra`"
                .into(),
        ),
        "publishdate" | "pubdate" | "expirydate" | "unpublishdate" => {
            Some(format!("pages do not come and go by date; remove `{key}`, and use `draft`"))
        }
        "slug" if written == name => None,
        "permalink" | "url" | "path" if written == address => None,
        "slug" | "permalink" | "url" | "path" | "aliases" | "redirect_from" => Some(format!(
            "a page's only address comes from its file's name, and this one's is /{url}; \
             remove `{key}`, and rename the file if need be"
        )),
        known if DESCRIBING_KEYS.contains(&known) => None,
        _ => Some(format!("unknown key `{key}`{}", nearest(key, OWN_KEYS.into_iter().chain(SENTENCE_KEYS)))),
    }
}

/// Whether it is after today in every time zone.
fn is_to_come(date: &str) -> bool {
    let latest_today = Offset::constant(14).to_datetime(Timestamp::now()).date();
    date.get(..10).and_then(|day| day.parse::<Date>().ok()).is_some_and(|day| day > latest_today)
}

fn says_draft(line: &str) -> bool {
    let uncommented = line.bytes().take_while(|&byte| byte != b'#');
    let bare =
        uncommented.filter(|byte| !b" \t\n\"',{}".contains(byte)).map(|byte| byte.to_ascii_lowercase());
    ["draft=true", "draft:true", "draft:yes", "published=false", "published:false"]
        .iter()
        .any(|saying| bare.clone().eq(saying.bytes()))
}

/// The offset of a line outside code that says only `draft = true` or the like, as it does in JSON
/// front matter, or where a fence is mistyped.
fn draft_line(markdown: &str) -> Option<usize> {
    let mut end = 0;
    let lines = markdown.split_inclusive('\n').map(|line| {
        end += line.len();
        (line, end - line.len() + line.trim_end().len())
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
