//! What a page offers to links, and what it asks for.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use html_escape::decode_html_entities;
use lol_html::html_content::Element;
use lol_html::{RewriteStrSettings, element, rewrite_str, text};

use super::styles;
use crate::site::bundle::GAME_SCRIPT;
use crate::site::urls::{LINK_ATTRIBUTES, LINK_SELECTOR, map_links};

const EMBED: &str = "<gridpress-puzzle";
/// Those that name its puzzle.
const EMBED_ATTRIBUTES: [&str; 5] = ["game", "level", "date", "number", "puzzle"];

#[derive(Default)]
pub struct Scan {
    pub anchors: HashSet<String>,
    pub links: Vec<String>,
    pub in_styles: Vec<String>,
    pub embeds: Vec<Embed>,
}

pub struct Embed {
    /// Without those that are blank.
    pub attributes: BTreeMap<String, String>,
    /// Its tag, on one line and without any `puzzle`'s text.
    pub summary: String,
}

impl Scan {
    pub fn of(html: &[u8]) -> Result<Self> {
        let Self { mut anchors, mut links, mut in_styles, mut embeds } = Self::default();
        let mut sheets = String::new();
        let settings = RewriteStrSettings::new()
            .with_strict(false)
            .append_element_content_handler(element!("[id], a[name]", |element| {
                anchors.extend(["id", "name"].iter().filter_map(|name| attribute(element, name)));
                Ok(())
            }))
            .append_element_content_handler(element!(LINK_SELECTOR, |element| {
                for name in LINK_ATTRIBUTES {
                    if let Some(value) = attribute(element, name) {
                        map_links(name, &value, |link| {
                            links.push(link.into());
                            String::new()
                        });
                    }
                }
                Ok(())
            }))
            .append_element_content_handler(element!("[style]", |element| {
                in_styles.extend(styles::links(&attribute(element, "style").unwrap_or_default()));
                Ok(())
            }))
            .append_element_content_handler(text!("style", |chunk| {
                sheets += chunk.as_str();
                Ok(())
            }))
            .append_element_content_handler(element!(EMBED[1..], |element| {
                embeds.push(Embed::of(element));
                Ok(())
            }));
        rewrite_str(&String::from_utf8_lossy(html), settings)?;
        in_styles.extend(styles::links(&sheets));
        Ok(Self { anchors, links, in_styles, embeds })
    }

    pub fn has_a_board(&self) -> bool {
        self.links.iter().any(|link| link.ends_with(GAME_SCRIPT))
    }
}

impl Embed {
    fn of(element: &Element) -> Self {
        let mut attributes = BTreeMap::new();
        let mut summary = EMBED.to_owned();
        for name in EMBED_ATTRIBUTES {
            let value = attribute(element, name).unwrap_or_default().trim().to_owned();
            if !value.is_empty() {
                let shown = if name == "puzzle" { abridged(&value) } else { value.clone() };
                summary += &format!(" {name}=\"{shown}\"");
                attributes.insert(name.into(), value);
            }
        }
        Self { attributes, summary: summary + ">" }
    }
}

/// Where the embed with this summary is in a page's source.
pub fn offset_of_embed(source: &str, summary: &str) -> Option<usize> {
    let has_the_summary = |&at: &usize| {
        let tag = source[at..].split_inclusive('>').next().unwrap_or_default();
        Scan::of(tag.as_bytes()).is_ok_and(|scan| scan.embeds.iter().any(|embed| embed.summary == summary))
    };
    source.match_indices(EMBED).map(|(at, _)| at).find(has_the_summary)
}

fn abridged(puzzle: &str) -> String {
    let start: String = puzzle.lines().next().unwrap_or_default().chars().take(30).collect();
    if start == puzzle { start } else { start + "…" }
}

fn attribute(element: &Element, name: &str) -> Option<String> {
    element.get_attribute(name).map(|value| decode_html_entities(&value).into_owned())
}
