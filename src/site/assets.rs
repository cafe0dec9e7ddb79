//! The static files. Those under `assets/` go into one folder that is named by its contents, so a
//! page can only ever load the scripts, styles and puzzles that it was built with.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::data::notation_module;
use super::trial::{Reader, with_room};
use super::{Output, digest, minify};
use crate::engine::Game;
use crate::files::{Source, Text, embedded_under, on_disk};
use crate::settings::Settings;

struct File {
    bytes: Vec<u8>,
    origin: String,
}

pub struct Assets {
    /// `assets/HASH/`.
    pub folder: String,
    hashed: BTreeMap<String, File>,
    at_root: BTreeMap<String, File>,
}

impl Assets {
    /// `data` is the baked bank and wording, by path within the hashed folder.
    pub fn new(root: &Path, settings: &Settings, data: Vec<(String, Vec<u8>)>) -> Result<Self> {
        let built_in = embedded_under("static");
        let mut sources = built_in.clone();
        sources.extend(on_disk(root, "static")?);
        for game in Game::ALL.into_iter().filter(|&game| settings.game(game).is_none()) {
            sources.remove(&format!("assets/{}", notation_module(game)));
            sources.remove(&format!("assets/wasm/{}.wasm", game.id()));
        }
        let prepared: Vec<_> =
            sources.par_iter().map(|(path, source)| prepare(path, source, built_in.get(path))).collect();

        let (mut hashed, mut at_root) = (BTreeMap::new(), BTreeMap::new());
        for ((path, source), bytes) in sources.iter().zip(prepared) {
            let file = File { bytes: bytes?, origin: source.name() };
            match path.strip_prefix("assets/") {
                Some(inner) => hashed.insert(inner.to_owned(), file),
                None => at_root.insert(path.clone(), file),
            };
        }
        hashed
            .extend(data.into_iter().map(|(path, bytes)| (path, File { bytes, origin: "the bank".into() })));
        let listing: String =
            hashed.iter().map(|(path, file)| format!("{path} {}\n", digest(&file.bytes))).collect();
        Ok(Self { folder: format!("assets/{}/", digest(listing.as_bytes())), hashed, at_root })
    }

    /// The paths within the hashed folder that start with `prefix`.
    pub fn under(&self, prefix: &str) -> Vec<&str> {
        self.hashed.keys().map(String::as_str).filter(|path| path.starts_with(prefix)).collect()
    }

    /// As a link from the site's root names them.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.hashed.keys().map(|path| format!("assets/{path}")).chain(self.at_root.keys().cloned())
    }

    pub fn has_root_file(&self, path: &str) -> bool {
        self.at_root.contains_key(path)
    }

    /// Returns the hashed folder, and the worker's script, which cannot be added until all else is.
    pub fn add_to(mut self, output: &mut Output) -> Result<(String, Vec<u8>)> {
        let worker = self.at_root.remove("sw.js").context("static/sw.js is not built in")?;
        let hashed = self.hashed.into_iter().map(|(path, file)| (format!("{}{path}", self.folder), file));
        for (path, file) in hashed.chain(self.at_root) {
            output.add(path, file.bytes, file.origin)?;
        }
        Ok((self.folder, worker.bytes))
    }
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
