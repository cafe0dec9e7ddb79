//! The built-in scripts, joined so that a game page needs few requests. A folder in which the owner has
//! a file of their own is left as it is, since that file might not be fit to join.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::joined::{self, Modules};
use super::minify;
use crate::engine::Game;
use crate::files::{Source, Text};

/// Within the assets folder, as all paths here are.
pub const CORE: &str = "js/play/joined-core.js";
pub const MAIN: &str = "js/play/main.js";
const PLAY: &str = "js/play/";
const GAMES: &str = "js/games/";

pub struct Scripts {
    /// Those that the owner has left as they are.
    built_in: Modules,
    /// The rest.
    own: BTreeSet<String>,
}

/// The script that reads a game's puzzles.
pub fn notation_module(game: Game) -> String {
    format!("{GAMES}{}.js", game.id())
}

impl Scripts {
    /// Both lists are of the static files.
    pub fn new(sources: &BTreeMap<String, Source>, built_in: &BTreeMap<String, Source>) -> Result<Self> {
        let mut scripts = Self { built_in: Modules::new(), own: BTreeSet::new() };
        for (path, source) in sources.iter().filter(|(path, _)| path.ends_with(".js")) {
            let Some(inner) = path.strip_prefix("assets/") else { continue };
            match built_in.get(path) {
                Some(original) if source.is_copy_of(original)? => {
                    scripts.built_in.insert(inner.into(), original.text()?.content);
                }
                _ => _ = scripts.own.insert(inner.into()),
            }
        }
        if scripts.joins(PLAY) {
            joined::gather_into(&[CORE, MAIN], PLAY, &mut scripts.built_in);
        }
        Ok(scripts)
    }

    fn joins(&self, folder: &str) -> bool {
        !self.own.iter().any(|path| path.starts_with(folder))
    }

    /// The source of a built-in script, after joining.
    pub fn source(&self, path: &str) -> Option<&str> {
        self.built_in.get(path).map(String::as_str)
    }

    /// Whether the games' words have this script inside them, so that it need not be published.
    pub fn is_in_words(&self, path: &str) -> bool {
        self.joins(GAMES) && path.starts_with(GAMES) && self.built_in.contains_key(path)
    }

    /// Code that gives the module at `destination` all the exports of a game's script.
    pub fn notation_for(&self, game: Game, destination: &str) -> Result<String> {
        let name = notation_module(game);
        let content = if self.joins(GAMES) {
            joined::with_its_parts(&name, GAMES, destination, &self.built_in)
        } else {
            format!("export * from '{}';", joined::way(destination, &name))
        };
        Ok(String::from_utf8(minify::script(&Text { name, content })?)?)
    }

    /// What a page with this game's board would otherwise find out that it needs only later.
    pub fn to_preload(&self, game: Option<Game>) -> Vec<String> {
        let all = self.built_in.keys().chain(&self.own);
        let is_loaded =
            |path: &&String| if self.joins(PLAY) { *path == CORE } else { path.starts_with(PLAY) };
        let notation = game.filter(|_| !self.joins(GAMES)).map(notation_module);
        all.filter(is_loaded).cloned().chain(notation).collect()
    }
}
