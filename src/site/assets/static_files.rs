//! The files of `static/`, the owner's over the built-in ones, as they are published.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::engine::Game;
use crate::files::{Faults, Source, Text, embedded_under, on_disk};
use crate::settings::Settings;
use crate::site::bundle::{EMBED_SCRIPT, GAME_SCRIPT, SLASH_SCRIPT, WORKER, is_in_bundle};
use crate::site::content::plain_file::is_marked_as_draft;
use crate::site::minify::{memo::Memo, styles};
use crate::site::probe::{Probe, on_large_stack};

/// By their paths within `static/`.
type Sources = BTreeMap<String, Source>;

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
    /// A line for each of those that is not published.
    pub left_out: Vec<String>,
}

impl StaticFiles {
    pub fn prepare(root: &Path, settings: &Settings, memo: &Memo, faults: &mut Faults) -> Result<Self> {
        let built_in = embedded_under("static");
        let (own, left_out) = own_files(root, &built_in)?;
        let mut sources = built_in.clone();
        // This is taken first, since an owner's `embed.js` is published as it is.
        let embed_script = take(&mut sources, EMBED_SCRIPT)?;
        if !settings.has_game_with_rules() {
            sources.remove("assets/css/rules.css");
        }
        sources.extend(own.clone());
        keep_modules_for(settings, &mut sources);
        let mut files = Self {
            assets: BTreeMap::new(),
            at_root: BTreeMap::new(),
            worker: take(&mut sources, WORKER)?,
            embed_script,
            slash_script: take(&mut sources, SLASH_SCRIPT)?,
            may_show_spaces: own.iter().any(|(path, source)| may_show_spaces(path, source, &built_in)),
            own,
            left_out,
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
            styles.bytes.extend(styles::minify(&Text { name: settings.text.name.clone(), content })?);
        }
        Ok(files)
    }
}

/// Leaves out the code of the games that are off.
fn keep_modules_for(settings: &Settings, sources: &mut Sources) {
    for game in Game::ALL.into_iter().filter(|&game| settings.game(game).is_none()) {
        sources.remove(&format!("assets/wasm/{}.wasm", game.id()));
        sources.remove(&format!("assets/wasm/{}-full.wasm", game.id()));
    }
    // Rules are three quarters of the script that has every game's boards.
    let plain_boards = sources.remove("assets/wasm/boards-plain.js");
    if !settings.has_game_with_rules() {
        sources.extend(plain_boards.map(|source| ("assets/wasm/boards.js".into(), source)));
    }
}

fn take(sources: &mut Sources, path: &str) -> Result<Vec<u8>> {
    sources.remove(path).with_context(|| format!("static/{path} is not built in"))?.bytes()
}

/// With a line for each file that is left out.
fn own_files(root: &Path, built_in: &Sources) -> Result<(Sources, Vec<String>)> {
    let mut own = on_disk(root, "static")?;
    // The repository is a site too, and has a whole bundle, which may be newer than the program.
    let has_own_bundle = own.contains_key(&format!("assets/{GAME_SCRIPT}"));
    own.retain(|path, source| {
        let is_copy = |original| source.is_copy_of(original).unwrap_or(false);
        !is_marked_as_draft(source) && !built_in.get(path).is_some_and(is_copy)
    });
    let is_refused = |path: &str| {
        built_in.contains_key(path) && is_in_bundle(path) && path != EMBED_SCRIPT && !has_own_bundle
    };
    let cause = "left out, since a built-in script cannot be replaced; you can delete it";
    let refused = own.extract_if(.., |path, _| is_refused(path));
    let left_out = refused.map(|(_, source)| format!("{}: {cause}", source.name())).collect();
    Ok((own, left_out))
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
        Source::Embedded { .. } => styles::minify(&text),
        Source::Disk(_) => {
            Probe::Style.ensure_readable(&text)?;
            on_large_stack(|| styles::minify(&text))?
        }
    })
}
