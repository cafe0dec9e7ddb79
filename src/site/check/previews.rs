//! The pages that name a picture for their link previews, and get the site's usual one.

use super::built::Built;
use crate::site::render::links::Linker;
use crate::site::render::pictures::{names_of_previews, preview_of};

/// A site with no address has no previews.
pub fn remarks(built: &Built) -> Vec<String> {
    let Some(base) = &built.settings.base_url else { return Vec::new() };
    let linker = Linker::new(built.editions, built.assets);
    let pages = built.editions.iter().flat_map(|edition| &edition.content.pages);
    let remarks = pages.filter(|page| preview_of(page, &linker, base).is_none()).filter_map(|page| {
        let (key, name) = names_of_previews(page).next()?;
        let cause = format!(
            "the site has no PNG, JPEG, WebP or GIF `{name}`, so link previews show its usual picture"
        );
        Some(page.text.error_near(key, cause).to_string())
    });
    remarks.collect()
}
