//! The files of `static/`, the owner's over the built-in ones, as they are published.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

use super::bundle::{EMBED_SCRIPT, GAME_SCRIPT, SLASH_SCRIPT, WORKER, is_in_bundle};
use super::memo::Memo;
use super::minify;
use super::plain_file::is_marked_as_draft;
use super::trial::{Reader, with_room};
use crate::engine::Game;
use crate::files::{Faults, Source, Text, embedded_under, on_disk};
use crate::settings::Settings;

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
    /// The build adds to these three, or copies them, before they are published.
    pub worker: Vec<u8>,
    pub embed_script: Vec<u8>,
    pub slash_script: Vec<u8>,
    /// Whether the owner has a script or style among the assets that may make a page show its white space.
    pub may_show_spaces: bool,
    /// The owner's files, other than mere copies of built-in ones.
    pub own: Sources,
}

impl StaticFiles {
    pub fn prepare(root: &Path, settings: &Settings, memo: &Memo, faults: &mut Faults) -> Result<Self> {
        let built_in = embedded_under("static");
        let own = own_files(root, &built_in)?;
        let mut sources = built_in.clone();
        sources.extend(own.clone());
        for game in Game::ALL.into_iter().filter(|&game| settings.game(game).is_none()) {
            sources.remove(&format!("assets/wasm/{}.wasm", game.id()));
        }
        let mut take = |path| sources.remove(path).map_or(Ok(Vec::new()), |source| source.bytes());
        let mut files = Self {
            assets: BTreeMap::new(),
            at_root: BTreeMap::new(),
            worker: take(WORKER)?,
            embed_script: if own.contains_key(EMBED_SCRIPT) { Vec::new() } else { take(EMBED_SCRIPT)? },
            slash_script: take(SLASH_SCRIPT)?,
            may_show_spaces: own.iter().any(|(path, source)| may_show_spaces(path, source, &built_in)),
            own,
        };

        // An owner's added sheet is published as it is.
        let prepare = |(path, source): (&String, &Source)| {
            if path.ends_with(".css") && built_in.contains_key(path) {
                minified_style(path, source, memo)
            } else {
                source.bytes()
            }
        };
        let prepared: Vec<_> = sources.par_iter().map(prepare).collect();
        for ((path, source), bytes) in sources.iter().zip(prepared) {
            let file = File { bytes: faults.keep(bytes).unwrap_or_default(), origin: source.name() };
            match path.strip_prefix("assets/") {
                Some(inner) => files.assets.insert(inner.into(), file),
                None => files.at_root.insert(path.clone(), file),
            };
        }
        if let (Some(colour), Some(styles)) = (settings.theme_colour, files.assets.get_mut("css/site.css")) {
            let content = colour.styles();
            styles.bytes.extend(minify::style(&Text { name: settings.text.name.clone(), content })?);
        }
        Ok(files)
    }
}

fn own_files(root: &Path, built_in: &Sources) -> Result<Sources> {
    let mut own = on_disk(root, "static")?;
    // As the repository has, which is a site too.
    let has_own_bundle = own.contains_key(&format!("assets/{GAME_SCRIPT}"));
    own.retain(|path, source| {
        let is_ignored = |original| {
            source.is_copy_of(original).unwrap_or(false)
                || (is_in_bundle(path) && path != EMBED_SCRIPT && !has_own_bundle)
        };
        !is_marked_as_draft(source) && !built_in.get(path).is_some_and(is_ignored)
    });
    Ok(own)
}

/// An added script can set any style, and an imported sheet is not at hand to be read.
fn may_show_spaces(path: &str, source: &Source, built_in: &Sources) -> bool {
    match path.to_lowercase().rsplit('.').next() {
        _ if !path.starts_with("assets/") => false,
        Some("js" | "mjs") => !built_in.contains_key(path),
        Some("css") => source.bytes().is_ok_and(|bytes| {
            let style = encoding_rs::UTF_8.decode(&bytes).0.to_lowercase();
            style.contains("white-space") || style.contains("@import")
        }),
        _ => false,
    }
}

fn minified_style(path: &str, source: &Source, memo: &Memo) -> Result<Vec<u8>> {
    let text = source.text()?;
    memo.of(path, &text.content, || match source {
        Source::Embedded { .. } => minify::style(&text),
        Source::Disk(_) => {
            Reader::Style.try_out(&text)?;
            with_room(|| minify::style(&text))?
        }
    })
}
