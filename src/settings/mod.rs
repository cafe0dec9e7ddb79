//! `site.toml`. Every key is described in `docs/settings.md`.

mod games;
mod values;

use std::path::Path;

use anyhow::{Error, Result, ensure};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use games::GameTable;
pub use games::{Clock, GameSettings, Level, MOST_PUZZLES_IN_A_POOL};
pub use values::{BaseUrl, Language, Name};

use crate::engine::Game;
use crate::files::{MAX_TEXT_BYTES, Text, shown};

/// What `init` writes. Its levels also stand in for those that a site leaves out.
pub const DEFAULT_FILE: &str = include_str!("../../site.toml");

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub title: String,
    pub description: String,
    pub language: Language,
    #[serde(deserialize_with = "values::blank_is_none")]
    pub base_url: Option<BaseUrl>,
    pub contact: String,
    pub storage_prefix: Name,
    pub navigation: Vec<Link>,
    pub analytics: String,
    sudoku: GameTable,
    calcudoku: GameTable,
    /// The games that are on.
    #[serde(skip)]
    pub games: Vec<GameSettings>,
    /// The file itself, for errors that are found later.
    #[serde(skip)]
    pub text: Text,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub title: String,
    pub url: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: "Daily puzzles".into(),
            description: String::new(),
            language: Language("en".into()),
            base_url: None,
            contact: String::new(),
            storage_prefix: Name("labs".into()),
            navigation: Vec::new(),
            analytics: String::new(),
            sudoku: GameTable::default(),
            calcudoku: GameTable::default(),
            games: Vec::new(),
            text: Text::default(),
        }
    }
}

impl Settings {
    pub fn load(root: &Path) -> Result<Self> {
        let path = root.join("site.toml");
        ensure!(
            path.exists(),
            "{}: not found; name the site with --root, or make one with `gridpress init`",
            shown(&path)
        );
        let text = Text::open(&path, MAX_TEXT_BYTES)?.ungarbled()?;
        let mut settings: Self = text.toml().map_err(|error| misplaced_key(&text).unwrap_or(error))?;
        let defaults: Self = toml::from_str(DEFAULT_FILE)?;
        let games = [
            settings.sudoku.resolve(Game::Sudoku, &defaults.sudoku, &text)?,
            settings.calcudoku.resolve(Game::Calcudoku, &defaults.calcudoku, &text)?,
        ];
        settings.games = games.into_iter().flatten().collect();
        ensure!(!settings.games.is_empty(), text.error_near("enabled", "both games are off; turn one on"));
        Ok(Self { text, ..settings })
    }

    pub fn game(&self, game: Game) -> Option<&GameSettings> {
        self.games.iter().find(|settings| settings.game == game)
    }
}

/// A key that is added at the end of the file lands in the last game's table.
fn misplaced_key(text: &Text) -> Option<Error> {
    const SITE_KEYS: [&str; 8] = [
        "title",
        "description",
        "language",
        "base_url",
        "contact",
        "storage_prefix",
        "navigation",
        "analytics",
    ];
    // It may have been refused for its depth.
    text.toml::<IgnoredAny>().ok()?;
    let file = DeTable::parse(&text.content).ok()?.into_inner();
    let tables = Game::ALL.iter().filter_map(|game| file.get(game.id())?.get_ref().as_table());
    let key = tables.flat_map(DeTable::keys).find(|key| SITE_KEYS.contains(&key.get_ref().as_ref()))?;
    let cause = format!("`{key}` is a setting of the whole site; move it above the first [table]");
    Some(text.error_at(key.span().start, cause))
}
