//! What can be told of the `analytics` setting, which owners also use for a donation link or a credit.

use anyhow::Result;
use lol_html::html_content::Element;

use crate::site::html::has_element;

/// None of these makes a browser fetch or run anything.
const INERT_ATTRIBUTES: [&str; 8] = ["class", "dir", "hreflang", "id", "lang", "rel", "target", "title"];

/// Only text and links are known not to.
pub fn may_count_visits(snippet: &str) -> Result<bool> {
    has_element(snippet, "*", |element| !is_inert(element))
}

fn is_inert(element: &Element) -> bool {
    let tag = element.tag_name();
    let is_inert_attribute = |name: String| {
        INERT_ATTRIBUTES.contains(&&*name) || name.starts_with("aria-") || (name == "href" && tag == "a")
    };
    !["script", "style", "noscript"].contains(&&*tag)
        && element.attributes().iter().map(|attribute| attribute.name()).all(is_inert_attribute)
}
