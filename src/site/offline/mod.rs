//! Tells the service worker what one whole version of the site is, and what play can do without.

mod extras;
mod packs;
mod puzzles;

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::assets::Assets;
use super::bundle::{EMBED_SCRIPT, PAGE_SCRIPTS, SLASH_SCRIPT, WORKER};
use super::content::edition::Edition;
use super::content::page::{EMBED_PAGE, Kind, OFFLINE_PAGE};
use super::output::Output;
use super::render::pictures::USUAL_PREVIEW;
use crate::engine::Game;
use crate::files::{digest, embedded_under};

const FOR_HOSTS_AND_CRAWLERS: [&str; 7] =
    ["CNAME", "_headers", "_redirects", "_routes.json", "_worker.js", "robots.txt", "sitemap.xml"];

/// Documents, archives and installers. No page shows or loads them, and few players want any one of them.
const DOWNLOADS: [&str; 32] = [
    "pdf", "ps", "xps", "djvu", "epub", "mobi", "azw3", "rtf", "doc", "docx", "odt", "xls", "xlsx", "ods",
    "ppt", "pptx", "odp", "odg", "zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar", "iso", "dmg",
    "exe", "msi", "apk",
];

fn is_a_download(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| DOWNLOADS.contains(&&*ending.to_lowercase()))
}

fn is_for_players(path: &str) -> bool {
    let is_for_other_sites =
        [EMBED_SCRIPT, USUAL_PREVIEW].contains(&path) || path.rsplit('/').next() == Some(EMBED_PAGE);
    // The worker answers for these with the one at the root.
    let is_a_copy = path.rsplit_once('/').is_some_and(|(_, name)| name == SLASH_SCRIPT);
    !path.starts_with('.')
        && !path.contains("/.")
        && !FOR_HOSTS_AND_CRAWLERS.contains(&path)
        && !is_for_other_sites
        && !is_a_copy
        && !is_a_download(path)
}

/// `path` is within the assets folder.
fn is_made_by_the_build(path: &str) -> bool {
    let is_baked = |(folder, _)| folder == "words" || Game::ALL.iter().any(|game| game.id() == folder);
    path.strip_prefix("data/").and_then(|inner| inner.split_once('/')).is_some_and(is_baked)
}

/// The home page, and any page with a board.
fn is_played_on(html: &[u8], assets_folder: &str) -> bool {
    let html = String::from_utf8_lossy(html);
    PAGE_SCRIPTS.iter().any(|script| html.contains(&format!("{assets_folder}{script}")))
}

/// `stamps` has the comment that ends each page. Hosts often add to HTML, so a page is known by
/// that and not by its digest.
pub fn add_worker(
    output: &mut Output,
    assets: &Assets,
    stamps: &BTreeMap<String, String>,
    editions: &[Edition],
    is_preview: bool,
) -> Result<()> {
    let assets_folder = assets.folder.as_str();
    let script = assets.files.worker.as_slice();
    let built_in = embedded_under("static");
    let puzzle_paths = puzzles::paths(assets);
    let (pages, files): (Vec<_>, Vec<_>) = output
        .files()
        .filter(|(path, _)| !puzzle_paths.contains(*path))
        .filter(|(path, _)| stamps.contains_key(*path) || is_for_players(path))
        .partition(|(path, _)| stamps.contains_key(*path));
    let (needed, extras): (Vec<_>, Vec<_>) = files.into_iter().partition(|(path, _)| {
        path.strip_prefix(assets_folder).is_some_and(|inner| {
            built_in.contains_key(&format!("assets/{inner}")) || is_made_by_the_build(inner)
        })
    });
    let extras = extras::within_limits(extras, output);
    let prose = pages.iter().filter(|(_, html)| !is_played_on(html, assets_folder));
    let optional: Vec<_> = prose.chain(&extras).map(|(path, _)| path).collect();

    let mut in_assets = BTreeMap::new();
    let mut others = BTreeMap::new();
    for &(path, bytes) in needed.iter().chain(&extras) {
        match path.strip_prefix(assets_folder) {
            Some(inner) => in_assets.insert(inner, digest(bytes)),
            None => others.insert(path, digest(bytes)),
        };
    }
    let every_page = editions.iter().flat_map(|edition| &edition.content.pages);
    let packs = packs::make(&needed, &pages, every_page.clone(), assets_folder)?;
    let for_switching =
        every_page.filter(|page| page.has_board() || matches!(page.kind, Kind::Home | Kind::NotFound));
    let offline_pages = editions.iter().map(|edition| format!("{}{OFFLINE_PAGE}", edition.folder));
    let release = json!({
        "languages": editions.iter().map(|edition| &edition.folder).collect::<Vec<_>>(),
        "forSwitching": for_switching.map(|page| page.file()).chain(offline_pages).collect::<Vec<_>>(),
        "folder": assets_folder,
        "assets": in_assets,
        "pages": stamps,
        "others": others,
        "optional": optional,
        "fallbacks": extras::fallbacks(&extras, output),
        "packs": packs.iter().map(|pack| (&pack.path, &pack.contents)).collect::<BTreeMap<_, _>>(),
        "pools": puzzles::describe(assets),
        "puzzlesPerPack": puzzles::per_pack(assets),
        "isPreview": is_preview,
    });
    let version = digest(&[release.to_string().as_bytes(), script].concat());
    let preamble = format!("self.VERSION=\"{version}\";self.RELEASE={release};\n");
    for (path, bytes) in packs.into_iter().map(|pack| (pack.path, pack.bytes)).chain(puzzles::packs(assets)) {
        output.add(path, bytes, "the offline copy".into())?;
    }
    output.add(WORKER.into(), [preamble.as_bytes(), script].concat(), "the service worker".into())
}
