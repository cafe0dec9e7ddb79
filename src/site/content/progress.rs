//! Whether `progress/` shows the player's progress. An owner may use that address, or its template's name,
//! for something else.

use std::path::Path;

use super::Content;
use super::page::Page;
use crate::files::Source;
use crate::site::bundle::PROGRESS_SCRIPT;

pub(super) const ROUTE: &str = "progress/";
const TEMPLATE: &str = "progress.html";

/// Whether a language gets the built-in page, where the owner has nothing at its address.
pub(super) fn is_wanted(root: &Path, main: Option<&Content>) -> bool {
    main.is_none_or(|main| main.has_progress_page) && template_shows_progress(root)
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
