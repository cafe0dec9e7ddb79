//! Finding and changing the elements of a page.

use anyhow::Result;
use lol_html::html_content::Element;
use lol_html::{HandlerResult, RewriteStrSettings, element, rewrite_str};

pub fn rewrite(
    html: &str,
    selector: &str,
    mut change: impl FnMut(&mut Element) -> HandlerResult,
) -> Result<String> {
    let handler = element!(selector, |element| change(element));
    Ok(rewrite_str(
        html,
        RewriteStrSettings::new().with_strict(false).append_element_content_handler(handler),
    )?)
}

/// Whether any element that matches the selector passes the test.
pub fn has_element(html: &str, selector: &str, test: impl Fn(&Element) -> bool) -> Result<bool> {
    let mut is_found = false;
    rewrite(html, selector, |element| {
        is_found |= test(element);
        Ok(())
    })?;
    Ok(is_found)
}
