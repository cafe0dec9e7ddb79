//! The static files. Those under `assets/` go into one folder that is named by its contents, so a
//! page can only ever load the scripts, styles and puzzles that it was built with.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::data::Baked;
use super::scripts::{Scripts, notation_module};
use super::trial::{Reader, with_room};
use super::{Output, digest, joined, minify};
use crate::engine::Game;
use crate::files::{Source, Text, embedded, embedded_under, on_disk};
use crate::settings::Settings;

/// The service worker's script, and the folder of the modules that the build joins to it.
const WORKER: &str = "sw.js";
const WORKER_PARTS: &str = "assets/js/worker/";
/// Within the assets folder: the stylesheets of a game page, and a file that has them end to end.
pub const GAME_PAGE_SHEETS: [&str; 3] = ["css/site.css", "css/board.css", "css/game.css"];
pub const GAME_PAGE_STYLES: &str = "css/game-page.css";

struct File {
    bytes: Vec<u8>,
    origin: String,
}

pub struct Assets {
    /// `assets/HASH/`.
    pub folder: String,
    hashed: BTreeMap<String, File>,
    at_root: BTreeMap<String, File>,
    worker: Vec<u8>,
    pub scripts: Scripts,
    /// Whether `GAME_PAGE_STYLES` can stand in for its sheets.
    pub joins_styles: bool,
}

impl Assets {
    pub fn new(root: &Path, settings: &Settings, data: Vec<Baked>) -> Result<Self> {
        let built_in = embedded_under("static");
        let mut sources = built_in.clone();
        sources.extend(on_disk(root, "static")?);
        for game in Game::ALL.into_iter().filter(|&game| settings.game(game).is_none()) {
            sources.remove(&format!("assets/{}", notation_module(game)));
            sources.remove(&format!("assets/wasm/{}.wasm", game.id()));
        }
        let scripts = Scripts::new(&sources, &built_in)?;
        sources
            .retain(|path, _| !path.strip_prefix("assets/").is_some_and(|inner| scripts.is_in_words(inner)));

        let prepare = |(path, source): (&String, &Source)| match path
            .strip_prefix("assets/")
            .and_then(|inner| scripts.source(inner))
        {
            Some(script) => minify::script(&Text { name: source.name(), content: script.into() }),
            None => prepare(path, source, built_in.get(path)),
        };
        let prepared: Vec<_> = sources.par_iter().map(prepare).collect();

        let (mut hashed, mut at_root) = (BTreeMap::new(), BTreeMap::new());
        for ((path, source), bytes) in sources.iter().zip(prepared) {
            let file = File { bytes: bytes?, origin: source.name() };
            if is_of_worker(path) {
                continue;
            }
            match path.strip_prefix("assets/") {
                Some(inner) => hashed.insert(inner.to_owned(), file),
                None => at_root.insert(path.clone(), file),
            };
        }
        if let (Some(colour), Some(styles)) = (settings.theme_colour, hashed.get_mut("css/site.css")) {
            let content = colour.styles();
            styles.bytes.extend(minify::style(&Text { name: settings.text.name.clone(), content })?);
        }
        // An owner's own sheet may have a rule, such as `@import`, that has to come first in its file.
        let joins_styles =
            are_built_in(&GAME_PAGE_SHEETS, &sources, &built_in)? && !hashed.contains_key(GAME_PAGE_STYLES);
        if joins_styles {
            let bytes = GAME_PAGE_SHEETS.map(|sheet| hashed[sheet].bytes.as_slice()).concat();
            hashed.insert(GAME_PAGE_STYLES.into(), File { bytes, origin: "the built-in styles".into() });
        }
        for Baked { path, text, notation_of } in data {
            let notation = notation_of.map(|game| scripts.notation_for(game, &path)).transpose()?;
            let bytes = (notation.unwrap_or_default() + &text).into_bytes();
            hashed.insert(path, File { bytes, origin: "the bank".into() });
        }
        let listing: String =
            hashed.iter().map(|(path, file)| format!("{path} {}\n", digest(&file.bytes))).collect();
        Ok(Self {
            folder: format!("assets/{}/", digest(listing.as_bytes())),
            hashed,
            at_root,
            worker: worker(&sources)?,
            scripts,
            joins_styles,
        })
    }

    /// As a link from the site's root names them.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let at_root = self.at_root.keys().cloned().chain([WORKER.into()]);
        self.hashed.keys().map(|path| format!("assets/{path}")).chain(at_root)
    }

    pub fn has_root_file(&self, path: &str) -> bool {
        self.at_root.contains_key(path)
    }

    /// Returns the hashed folder, and the worker's script, which cannot be added until all else is.
    pub fn add_to(self, output: &mut Output) -> Result<(String, Vec<u8>)> {
        let hashed = self.hashed.into_iter().map(|(path, file)| (format!("{}{path}", self.folder), file));
        for (path, file) in hashed.chain(self.at_root) {
            output.add(path, file.bytes, file.origin)?;
        }
        Ok((self.folder, self.worker))
    }
}

fn is_of_worker(path: &str) -> bool {
    path == WORKER || (path.starts_with(WORKER_PARTS) && embedded("static", path).is_ok())
}

/// Any of its files that are the owner's have been through `prepare`.
fn worker(sources: &BTreeMap<String, Source>) -> Result<Vec<u8>> {
    let parts = sources.iter().filter(|(path, _)| is_of_worker(path));
    let scripts =
        parts.map(|(path, source)| Ok((path.clone(), source.text()?.content))).collect::<Result<_>>()?;
    let name = sources[WORKER].name();
    // It is registered as a classic script.
    let content =
        || joined::with_its_parts(WORKER, WORKER_PARTS, WORKER, &scripts).replace("\nexport ", "\n");
    with_room(|| minify::script(&Text { name, content: content() }))?
}

/// Whether the owner has left all these files of the assets folder as they are.
fn are_built_in(
    paths: &[&str],
    sources: &BTreeMap<String, Source>,
    built_in: &BTreeMap<String, Source>,
) -> Result<bool> {
    let mut paths = paths.iter().map(|path| format!("assets/{path}"));
    paths.try_fold(true, |so_far, path| Ok(so_far && sources[&path].is_copy_of(&built_in[&path])?))
}

/// An owner's added script may not be a module, and the minifier would take away its globals.
fn prepare(path: &str, source: &Source, built_in: Option<&Source>) -> Result<Vec<u8>> {
    let (reader, minify, built_in): (_, fn(&Text) -> _, _) = match (path.rsplit_once('.'), built_in) {
        (Some((_, "js")), Some(built_in)) => (Reader::Script, minify::script, built_in),
        (Some((_, "css")), Some(built_in)) => (Reader::Style, minify::style, built_in),
        _ => return source.bytes(),
    };
    let text = source.text()?;
    if source.is_copy_of(built_in)? {
        return minify(&text);
    }
    reader.try_out(&text)?;
    with_room(|| minify(&text))?
}
