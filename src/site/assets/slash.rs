//! `add-slash.js`, which mends an address that lacks its last slash.
//!
//! Without that slash a page's links all start one folder too high. So the script is both at the root and
//! in each top folder, and a page links to its top folder's: from a folder higher, that is the root's.

use std::collections::BTreeSet;

use crate::files::NOT_FOUND_URL;
use crate::settings::{BaseUrl, Settings};
use crate::site::bundle::SLASH_SCRIPT;
use crate::site::content::edition::Edition;
use crate::site::content::page::Page;

/// The path and the bytes of each copy.
pub fn scripts(code: &[u8], editions: &[Edition]) -> Vec<(String, Vec<u8>)> {
    let pages = editions.iter().flat_map(|edition| &edition.content.pages);
    let top_folders = pages.map(|page| page.url.find('/').map_or("", |end| &page.url[..=end]));
    let folders: BTreeSet<&str> = top_folders.collect();
    folders.iter().map(|folder| (format!("{folder}{SLASH_SCRIPT}"), code.to_vec())).collect()
}

/// A folder above the home page is outside the site, so that page can link only by the site's own path.
pub fn link_from(page: &Page, settings: &Settings) -> Option<String> {
    let site_path = settings.base_url.as_ref().map(BaseUrl::path).filter(|&path| path != "/");
    match page.url.matches('/').count() {
        _ if page.route == NOT_FOUND_URL => None,
        0 => Some(format!("{}{SLASH_SCRIPT}", site_path?)),
        depth => Some(format!("{}{SLASH_SCRIPT}", "../".repeat(depth - 1))),
    }
}
