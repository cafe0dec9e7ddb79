//! Gives each text that awaits translation its own `lang` and `dir` in a built page.

use std::cell::Cell;
use std::mem;
use std::rc::Rc;

use anyhow::Result;
use html_escape::decode_html_entities;
use lol_html::html_content::{ContentType, Element, TextType};
use lol_html::{HandlerResult, RewriteStrSettings, doc_text, element, end_tag, rewrite_str};

use crate::language::{Borrowed, Language};

/// The first two cannot hold a `bdi`, and the rest have been marked whole.
const LEFT_AS_THEY_ARE: &str = "svg, select, [lang]:not(html):not(body):not(div)";
/// These have no words but their labels, so they can take their labels' language.
const NAMED_BY_LABEL: &str = "button, img, input, svg";

/// For a start tag, with a space before each.
pub fn attributes(language: &Language) -> String {
    format!(r#" lang="{language}" dir="{}""#, language.direction())
}

pub fn in_language(html: &str, language: &Language) -> String {
    format!("<div{}>{html}</div>", attributes(language))
}

/// Marks each borrowed text that stands by itself between two tags, or is a label.
pub fn mark_texts(html: String, borrowed: &Borrowed) -> Result<String> {
    if borrowed.is_empty() {
        return Ok(html);
    }
    let depth_left_alone = Rc::new(Cell::new(0));
    let mut text = String::new();
    let settings = RewriteStrSettings::new()
        .with_strict(false)
        .append_element_content_handler(element!(NAMED_BY_LABEL, |named| mark_label(named, borrowed)))
        .append_element_content_handler(element!(LEFT_AS_THEY_ARE, |outer| {
            count_while_open(outer, depth_left_alone.clone())
        }))
        .append_document_content_handler(doc_text!(|chunk| {
            if chunk.text_type() == TextType::Data && depth_left_alone.get() == 0 {
                text += chunk.as_str();
                let whole = if chunk.last_in_text_node() { mem::take(&mut text) } else { String::new() };
                chunk.replace(&marked(whole, borrowed), ContentType::Html);
            }
            Ok(())
        }));
    Ok(rewrite_str(&html, settings)?)
}

fn count_while_open(element: &mut Element, depth: Rc<Cell<usize>>) -> HandlerResult {
    if !element.can_have_content() {
        return Ok(());
    }
    depth.update(|depth| depth + 1);
    element.on_end_tag(end_tag!(move |_| {
        depth.update(|depth| depth - 1);
        Ok(())
    }))
}

fn mark_label(element: &mut Element, borrowed: &Borrowed) -> HandlerResult {
    let label = element.get_attribute("aria-label").or_else(|| element.get_attribute("alt"));
    if let Some(language) = label.and_then(|label| borrowed.language_of(&decode_html_entities(&label))) {
        element.set_attribute("lang", language.as_str())?;
    }
    Ok(())
}

/// `text` is escaped, as it is in the page. The spaces around it stay outside, where they part it from
/// its neighbours whichever way it runs.
fn marked(text: String, borrowed: &Borrowed) -> String {
    match borrowed.language_of(&decode_html_entities(&text)) {
        Some(language) => {
            let words = text.trim();
            text.replacen(words, &format!("<bdi{}>{words}</bdi>", attributes(language)), 1)
        }
        None => text,
    }
}
