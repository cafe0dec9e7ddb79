//! Files that each hold the text of many others, for the service worker. Like files compress far better
//! together than apart, and the copy then takes a few requests and not hundreds.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use crate::files::digest;
use crate::site::content::built_in;
use crate::site::content::level_pages::route_of_level;
use crate::site::content::page::{Kind, Page};
use crate::site::render::stamp_comment;

/// A larger one would be slow to arrive whole, and some hosts limit a file's size.
const MOST_BYTES_OF_ONE_PACK: usize = 4 << 20;

/// Its path and its bytes.
pub type File<'a> = (&'a str, &'a [u8]);

pub struct Pack {
    pub path: String,
    /// The paths of the files in it.
    pub contents: Vec<String>,
    /// JSON: a list of their texts, in the same order.
    pub bytes: Vec<u8>,
}

/// One kind has the scripts, styles and words, another a language's pages about the games, and a third its
/// pages with a board.
pub fn make<'a>(
    assets: &[File],
    html: &[File],
    pages: impl Iterator<Item = &'a Page> + Clone,
    assets_folder: &str,
) -> Result<Vec<Pack>> {
    let html: HashMap<_, _> = html.iter().copied().collect();
    let mut assets = assets.to_vec();
    assets.sort_by_key(|(path, _)| path.rsplit('.').next());
    let mut kinds = vec![assets];
    // The comment that ends a page is left off, since the worker knows it.
    let stamp_length = stamp_comment(&digest(b"")).len();
    for pages in about_games(pages.clone()).values().chain(with_boards(pages).values()) {
        let files = pages.iter().filter_map(|page| html.get_key_value(page.file().as_str()));
        kinds.push(files.map(|(&path, &bytes)| (path, &bytes[..bytes.len() - stamp_length])).collect());
    }
    kinds.iter().flat_map(|files| texts_in_runs(files)).map(|texts| pack(&texts, assets_folder)).collect()
}

/// By language. An owner's added page is never among them, since the host may keep it from the public.
fn about_games<'a>(pages: impl Iterator<Item = &'a Page>) -> BTreeMap<&'a str, Vec<&'a Page>> {
    let mut by_language: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for page in pages.filter(|page| page.game.is_some() && !matches!(page.kind, Kind::Board)) {
        if matches!(page.kind, Kind::Lesson(_)) || built_in::has_route(&page.route) {
            by_language.entry(page.folder()).or_default().push(page);
        }
    }
    // Games share lessons, which compress best side by side.
    for pages in by_language.values_mut() {
        pages.sort_by_key(|page| page.route.split_once('/').map(|(_, within_game)| within_game));
    }
    by_language
}

/// By language: each game's page and its levels', which are nearly all alike. Play needs them.
fn with_boards<'a>(pages: impl Iterator<Item = &'a Page>) -> BTreeMap<&'a str, Vec<&'a Page>> {
    let mut by_language: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for page in pages {
        let level = page.game.zip(page.level.as_deref());
        let is_a_levels = level.is_some_and(|(game, level)| page.route == route_of_level(game, level));
        if is_a_levels || matches!(page.kind, Kind::Board) {
            by_language.entry(page.folder()).or_default().push(page);
        }
    }
    by_language.values_mut().for_each(|pages| pages.sort_by_key(|page| &page.route));
    by_language
}

fn texts_in_runs<'a>(files: &[File<'a>]) -> Vec<Vec<(&'a str, &'a str)>> {
    let mut runs: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut total = 0;
    for &(path, bytes) in files {
        if let Ok(text) = str::from_utf8(bytes) {
            total += text.len();
            runs.entry(total / MOST_BYTES_OF_ONE_PACK).or_default().push((path, text));
        }
    }
    runs.into_values().collect()
}

fn pack(files: &[(&str, &str)], assets_folder: &str) -> Result<Pack> {
    let (contents, texts): (_, Vec<_>) = files.iter().map(|&(path, text)| (path.to_owned(), text)).unzip();
    let bytes = serde_json::to_vec(&texts)?;
    Ok(Pack { path: format!("{assets_folder}packs/{}.json", digest(&bytes)), contents, bytes })
}
