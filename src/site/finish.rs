//! What a page needs whatever its template says, since an owner's templates may be older than that need.

use std::cell::Cell;

use anyhow::Result;
use html_escape::encode_double_quoted_attribute;
use lol_html::html_content::{ContentType, Element};
use lol_html::{HandlerResult, RewriteStrSettings, element, rewrite_str};

use super::page::Kind;
use crate::language::Language;
use crate::settings::Settings;

/// What an owner may put on a game page that only `pages.css` has the styles for.
const NEEDS_PAGE_STYLES: &str =
    "blockquote, figure, pre, table, textarea, .prose img, .footnote-definition, .kicker, .ladder, .lead";

/// What is known of a page, beyond its HTML.
pub struct Finish<'a> {
    pub kind: Kind,
    pub language: &'a Language,
    /// The way from the page to the assets folder.
    pub assets: &'a str,
    pub site: &'a Settings,
}

pub fn finish(html: &str, page: &Finish) -> Result<String> {
    let &Finish { kind, language, assets, site } = page;
    let is_board = matches!(kind, Kind::Board);
    let needs_page_styles = Cell::new(!is_board || has_element(html, NEEDS_PAGE_STYLES)?);
    let mut settings = RewriteStrSettings::new()
        .with_strict(false)
        .append_element_content_handler(element!("html", |page| name_language(page, language)))
        .append_element_content_handler(element!("link[href*='css/site.css']", |link| {
            if needs_page_styles.take() {
                let address = encode_double_quoted_attribute(assets);
                link.before(
                    &format!(r#"<link rel="stylesheet" href="{address}css/pages.css">"#),
                    ContentType::Html,
                );
            }
            Ok(())
        }));
    // A lesson's drills have a hint of their own.
    if is_board {
        let commands_off = site.commands_off();
        settings = settings.append_element_content_handler(element!("[data-command]", move |button| {
            if button.get_attribute("data-command").is_some_and(|command| commands_off.contains(&*command)) {
                button.remove();
            }
            Ok(())
        }));
    }
    Ok(rewrite_str(html, settings)?)
}

pub fn has_element(html: &str, selector: &str) -> Result<bool> {
    Ok(!select(html, selector, |_| ())?.is_empty())
}

pub fn select<T>(html: &str, selector: &str, read: impl Fn(&Element) -> T) -> Result<Vec<T>> {
    let mut found = Vec::new();
    let handler = element!(selector, |element| {
        found.push(read(element));
        Ok(())
    });
    rewrite_str(html, RewriteStrSettings::new().with_strict(false).append_element_content_handler(handler))?;
    Ok(found)
}

fn name_language(page: &mut Element, language: &Language) -> HandlerResult {
    page.set_attribute("data-language", &language.slug())?;
    if language.is_right_to_left() && !page.has_attribute("dir") {
        page.set_attribute("dir", language.direction())?;
    }
    Ok(())
}
