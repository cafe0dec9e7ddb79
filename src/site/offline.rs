//! Tells the service worker what one whole version of the site is.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::{Output, digest};

/// Files for hosts and crawlers, which a host may not serve at all.
fn is_for_players(path: &str) -> bool {
    !path.starts_with('.')
        && !path.contains("/.")
        && !["CNAME", "_headers", "_redirects", "robots.txt", "sitemap.xml"].contains(&path)
}

/// `marks` has the comment that ends each page. Hosts often add to HTML, so a page is known by
/// that and not by its digest.
pub fn add_worker(
    output: &mut Output,
    script: &[u8],
    assets_folder: &str,
    marks: &BTreeMap<String, String>,
    is_preview: bool,
) -> Result<()> {
    let (mut assets, mut others) = (BTreeMap::new(), BTreeMap::new());
    for (path, bytes) in output.files().filter(|(path, _)| is_for_players(path) && !marks.contains_key(*path))
    {
        match path.strip_prefix(assets_folder) {
            Some(inner) => assets.insert(inner, digest(bytes)),
            None => others.insert(path, digest(bytes)),
        };
    }
    let release = json!({ "folder": assets_folder, "assets": assets, "pages": marks, "others": others, "isPreview": is_preview });
    let version = digest(&[release.to_string().as_bytes(), script].concat());
    let preamble = format!("self.VERSION=\"{version}\";self.RELEASE={release};\n");
    output.add("sw.js".into(), [preamble.as_bytes(), script].concat(), "the service worker".into())
}
