//! Whether `progress/` shows the player's progress. An owner may use that address, or its template's name,
//! for something else.

use std::path::Path;

use super::Content;
use super::page::Page;
use crate::files::{Source, url_of};
use crate::language::Layers;
use crate::site::bundle::PROGRESS_SCRIPT;

pub(super) const ROUTE: &str = "progress/";
const TEMPLATE: &str = "progress.html";

/// Whether a language gets the built-in page, where the owner has no Markdown for the address.
pub(super) fn is_wanted(root: &Path, layers: &Layers, main: Option<&Content>) -> bool {
    let index = format!("{ROUTE}index.html");
    let takes_address = |path: &str| {
        [&index, ROUTE.trim_end_matches('/')].contains(&&*path.to_lowercase())
            || url_of(path).is_some_and(|url| url != ROUTE && url.eq_ignore_ascii_case(ROUTE))
    };
    let mut own_content = layers.stack.last().into_iter().flat_map(|layer| layer.files.keys());
    main.is_none_or(|main| main.has_progress_page)
        && !own_content.any(|path| takes_address(path))
        && !root.join("static").join(&layers.folder).join(&index).exists()
        && template_shows_progress(root)
}

/// The built-in page names its template, so a reworded copy of it does too.
pub(super) fn is_shown_by(page: &Page, root: &Path) -> bool {
    page.template() == TEMPLATE && template_shows_progress(root)
}

/// The built-in one does, and so does an owner's that loads the script.
fn template_shows_progress(root: &Path) -> bool {
    let own = Source::Disk(root.join("templates").join(TEMPLATE)).text();
    own.ok().is_none_or(|text| text.content.contains(PROGRESS_SCRIPT))
}
