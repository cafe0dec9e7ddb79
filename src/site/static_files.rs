//! The files of `static/`, the owner's over the built-in ones, as they are published.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::memo::Memo;
use super::plain_file::is_marked_as_draft;
use super::scripts::{Scripts, notation_module};
use super::trial::{Reader, with_room};
use super::{joined, minify};
use crate::engine::Game;
use crate::files::{Faults, Source, Text, embedded_under, on_disk};
use crate::settings::Settings;

/// The service worker's script, and the folder of the modules that the build joins to it.
pub const WORKER: &str = "sw.js";
const WORKER_PARTS: &str = "assets/js/worker/";
/// Within the assets folder: the stylesheets of a game page, and a file that has them end to end.
pub const GAME_PAGE_SHEETS: [&str; 3] = ["css/site.css", "css/board.css", "css/game.css"];
pub const GAME_PAGE_STYLES: &str = "css/game-page.css";

/// By their paths within `static/`.
pub type Sources = BTreeMap<String, Source>;

pub struct File {
    pub bytes: Vec<u8>,
    pub origin: String,
}

pub struct StaticFiles {
    /// By their paths within the assets folder.
    pub assets: BTreeMap<String, File>,
    pub at_root: BTreeMap<String, File>,
    pub worker: Vec<u8>,
    pub scripts: Scripts,
    /// Whether `GAME_PAGE_STYLES` can stand in for its sheets.
    pub joins_styles: bool,
    /// Whether the owner has a script or style among the assets that may make a page show its white space.
    pub may_show_spaces: bool,
    /// The owner's files, by their paths within `static/`.
    pub own: Sources,
}

impl StaticFiles {
    pub fn prepare(root: &Path, settings: &Settings, memo: &Memo, faults: &mut Faults) -> Result<Self> {
        let built_in = embedded_under("static");
        let mut sources = built_in.clone();
        let mut own = on_disk(root, "static")?;
        own.retain(|_, source| !is_marked_as_draft(source));
        sources.extend(own.clone());
        for game in Game::ALL.into_iter().filter(|&game| settings.game(game).is_none()) {
            sources.remove(&format!("assets/{}", notation_module(game)));
            sources.remove(&format!("assets/wasm/{}.wasm", game.id()));
        }
        let scripts = Scripts::new(&sources, &built_in)?;
        sources
            .retain(|path, _| !path.strip_prefix("assets/").is_some_and(|inner| scripts.is_in_words(inner)));

        let prepare = |(path, source): (&String, &Source)| {
            let Some(script) = path.strip_prefix("assets/").and_then(|inner| scripts.source(inner)) else {
                return prepare(path, source, built_in.get(path), memo);
            };
            memo.of(path, script, || minify::script(&Text { name: source.name(), content: script.into() }))
        };
        let prepared: Vec<_> = sources.par_iter().map(prepare).collect();

        let (mut assets, mut at_root, mut of_worker) = (BTreeMap::new(), BTreeMap::new(), Sources::new());
        for ((path, source), bytes) in sources.iter().zip(prepared) {
            let bytes = faults.keep(bytes);
            // One that failed its trial must not be read again, as the worker's parts are.
            let source = built_in.get(path).filter(|_| bytes.is_none()).unwrap_or(source);
            let file = File { bytes: bytes.unwrap_or_default(), origin: source.name() };
            if path == WORKER || (path.starts_with(WORKER_PARTS) && built_in.contains_key(path)) {
                of_worker.insert(path.clone(), source.clone());
            } else if let Some(inner) = path.strip_prefix("assets/") {
                assets.insert(inner.to_owned(), file);
            } else {
                at_root.insert(path.clone(), file);
            }
        }
        if let (Some(colour), Some(styles)) = (settings.theme_colour, assets.get_mut("css/site.css")) {
            let content = colour.styles();
            styles.bytes.extend(minify::style(&Text { name: settings.text.name.clone(), content })?);
        }
        // An owner's own sheet may have a rule, such as `@import`, that has to come first in its file.
        let joins_styles =
            are_built_in(&GAME_PAGE_SHEETS, &sources, &built_in)? && !assets.contains_key(GAME_PAGE_STYLES);
        if joins_styles {
            let bytes = GAME_PAGE_SHEETS.map(|sheet| assets[sheet].bytes.as_slice()).concat();
            assets.insert(GAME_PAGE_STYLES.into(), File { bytes, origin: "the built-in styles".into() });
        }
        let may_show_spaces = own.iter().any(|(path, source)| {
            let is_a_copy =
                || built_in.get(path).is_some_and(|original| source.is_copy_of(original).unwrap_or(false));
            path.starts_with("assets/") && may_show_spaces(path, source) && !is_a_copy()
        });
        Ok(Self { assets, at_root, worker: worker(&of_worker)?, scripts, joins_styles, may_show_spaces, own })
    }
}

/// A script can set any style, and an imported sheet is not at hand to be read.
fn may_show_spaces(path: &str, source: &Source) -> bool {
    match path.to_lowercase().rsplit('.').next() {
        Some("js" | "mjs") => true,
        Some("css") => source.bytes().is_ok_and(|bytes| {
            let style = encoding_rs::UTF_8.decode(&bytes).0.to_lowercase();
            style.contains("white-space") || style.contains("@import")
        }),
        _ => false,
    }
}

/// Any of its files that are the owner's have been through `prepare`.
fn worker(parts: &Sources) -> Result<Vec<u8>> {
    let scripts = parts
        .iter()
        .map(|(path, source)| Ok((path.clone(), source.text()?.content)))
        .collect::<Result<_>>()?;
    let name = parts[WORKER].name();
    // It is registered as a classic script.
    let content =
        || joined::with_its_parts(WORKER, WORKER_PARTS, WORKER, &scripts).replace("\nexport ", "\n");
    with_room(|| minify::script(&Text { name, content: content() }))?
}

/// Whether the owner has left all these files of the assets folder as they are.
fn are_built_in(paths: &[&str], sources: &Sources, built_in: &Sources) -> Result<bool> {
    let mut paths = paths.iter().map(|path| format!("assets/{path}"));
    paths.try_fold(true, |so_far, path| Ok(so_far && sources[&path].is_copy_of(&built_in[&path])?))
}

/// An owner's added script may not be a module, and the minifier would take away its globals.
fn prepare(path: &str, source: &Source, built_in: Option<&Source>, memo: &Memo) -> Result<Vec<u8>> {
    let (reader, minify, built_in): (_, fn(&Text) -> _, _) = match (path.rsplit_once('.'), built_in) {
        (Some((_, "js")), Some(built_in)) => (Reader::Script, minify::script, built_in),
        (Some((_, "css")), Some(built_in)) => (Reader::Style, minify::style, built_in),
        _ => return source.bytes(),
    };
    let text = source.text()?;
    memo.of(path, &text.content, || {
        if source.is_copy_of(built_in)? {
            return minify(&text);
        }
        reader.try_out(&text)?;
        with_room(|| minify(&text))?
    })
}
