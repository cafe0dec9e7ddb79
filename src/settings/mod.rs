//! `site.toml`. Every key is described in `docs/settings.md`.

mod aids;
mod clock;
mod colour;
mod games;
mod labels;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use aids::Aid;
pub use clock::Clock;
use colour::Colour;
use games::GameTable;
pub use games::{GameSettings, Level, MOST_PUZZLES_IN_A_POOL};
pub use labels::Labels;
use labels::Translation;
pub use values::{BaseUrl, Name};

use crate::engine::Game;
use crate::files::{MAX_TEXT_BYTES, Text, nearest, on_disk, shown};
use crate::language::{BUILT_IN, Language, Layers};

/// Each is a whole copy of the pages, and every page links to them all.
const MOST_OTHER_LANGUAGES: usize = 50;

/// Every other key at the top of the file is a game's.
const SITE_KEYS: [&str; 15] = [
    "title",
    "description",
    "language",
    "other_languages",
    "languages",
    "base_url",
    "logo",
    "theme_colour",
    "preview_image",
    "turn_off",
    "contact",
    "storage_prefix",
    "navigation",
    "analytics",
    "omit_pages",
];

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub title: String,
    pub description: String,
    pub language: Language,
    other_languages: Vec<Spanned<Language>>,
    /// The title, links and level names of each other language.
    languages: BTreeMap<Spanned<String>, Translation>,
    #[serde(deserialize_with = "values::blank_is_none")]
    pub base_url: Option<BaseUrl>,
    pub logo: String,
    pub theme_colour: Option<Colour>,
    pub preview_image: String,
    turn_off: Vec<Aid>,
    pub contact: String,
    pub storage_prefix: Name,
    pub navigation: Vec<Link>,
    pub analytics: String,
    /// Built-in pages that the site does without.
    pub omit_pages: Option<Vec<Spanned<String>>>,
    /// The games that are on.
    #[serde(skip)]
    pub games: Vec<GameSettings>,
    /// Those that the site has turned off. A later game that it never mentions is in neither list, and
    /// the site's own pages may have that game's name.
    #[serde(skip)]
    pub games_off: Vec<Game>,
    /// How the keys start of the `Labels` that the file has, and that are not defaults.
    #[serde(skip)]
    spelt_out: Vec<String>,
    /// The file itself, for errors that are found later.
    #[serde(skip)]
    pub text: Text,
}

#[derive(Clone, Deserialize, Serialize)]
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
            language: Language::english(),
            other_languages: Vec::new(),
            languages: BTreeMap::new(),
            base_url: None,
            logo: String::new(),
            theme_colour: None,
            preview_image: String::new(),
            turn_off: Vec::new(),
            contact: String::new(),
            storage_prefix: Name("labs".into()),
            navigation: Vec::new(),
            analytics: String::new(),
            omit_pages: None,
            games: Vec::new(),
            games_off: Vec::new(),
            spelt_out: Vec::new(),
            text: Text::default(),
        }
    }
}

impl Settings {
    /// The file, which is what makes a folder a site.
    pub fn find(root: &Path) -> Result<PathBuf> {
        let path = root.join("site.toml");
        ensure!(
            path.exists(),
            "{}: not found; name the site with --root, or make one with `gridpress init`",
            shown(&path)
        );
        Ok(path)
    }

    pub fn load(root: &Path) -> Result<Self> {
        Self::read(Text::open(&Self::find(root)?, MAX_TEXT_BYTES)?.ungarbled()?)
    }

    fn read(text: Text) -> Result<Self> {
        let mut file = text.toml_table()?;
        check_keys(&file, &text)?;
        let game_tables = Game::ALL.map(|game| (game, file.remove(game.id())));
        let spelt_out = file.keys().map(|key| key.to_string()).collect();
        let mut settings = Self { spelt_out, ..text.read_toml(Spanned::new(0..0, DeValue::Table(file)))? };
        settings.check_languages(&text)?;
        for (game, table) in game_tables {
            settings.add_game(game, table.map(|table| text.read_toml(table)).transpose()?, &text)?;
        }
        ensure!(!settings.games.is_empty(), text.error_near("enabled", "every game is off; turn one on"));
        Ok(Self { text, ..settings })
    }

    fn check_languages(&self, text: &Text) -> Result<()> {
        let others = || self.other_languages.iter().map(Spanned::get_ref);
        for (index, other) in self.other_languages.iter().enumerate() {
            let (language, fail) = (other.get_ref(), |cause| text.error_at(other.span().start, cause));
            ensure!(
                index < MOST_OTHER_LANGUAGES,
                fail(format!("the limit is {MOST_OTHER_LANGUAGES} other languages"))
            );
            ensure!(
                *language != self.language,
                fail(format!("`{language}` is the site's own `language`; take it out of `other_languages`"))
            );
            ensure!(
                !others().take(index).any(|each| each == language),
                fail(format!("`{language}` is listed twice"))
            );
        }
        for tag in self.languages.keys() {
            ensure!(
                others().any(|other| other.as_str().eq_ignore_ascii_case(tag.get_ref())),
                text.error_at(
                    tag.span().start,
                    format!("`{tag}` is not in `other_languages`; add it, or remove this table")
                )
            );
        }
        Ok(())
    }

    /// The files of each of the site's languages, the main one first.
    pub fn layers(&self, root: &Path) -> Result<Vec<Layers>> {
        let others: Vec<Language> = self.other_languages.iter().map(|each| each.get_ref().clone()).collect();
        Layers::of_site(&self.language, &others, on_disk(root, "content")?)
    }

    /// The files of one of the site's languages, or of a built-in one.
    pub fn layers_in(&self, language: &Language, root: &Path) -> Result<Layers> {
        let own = self.layers(root)?.into_iter().find(|layers| layers.language == *language);
        own.or_else(|| language.built_in().map(|_| Layers::built_in(language))).with_context(|| {
            format!(
                "`{language}` is not one of the site's languages, and only {} are built in",
                BUILT_IN.join(", ")
            )
        })
    }

    fn add_game(&mut self, game: Game, own: Option<GameTable>, text: &Text) -> Result<()> {
        let defaults = GameTable::default_for(game)?;
        let table = own.as_ref().unwrap_or(&defaults);
        let resolved = table.resolve(game, &defaults, text)?;
        if own.as_ref().is_some_and(GameTable::has_levels) {
            self.spelt_out.push(format!("levels.{}.", game.id()));
        }
        if table.is_on() {
            self.games.push(resolved);
        } else if own.is_some() {
            self.games_off.push(game);
        }
        Ok(())
    }

    pub fn has(&self, aid: Aid) -> bool {
        !self.turn_off.contains(&aid)
    }

    /// The game's commands that no player gets.
    pub fn commands_off(&self) -> BTreeSet<&'static str> {
        self.turn_off.iter().flat_map(|aid| aid.commands()).collect()
    }

    pub fn game(&self, game: Game) -> Option<&GameSettings> {
        self.games.iter().find(|settings| settings.game == game)
    }
}

/// Whether a site that does not mention the game has it.
pub fn is_on_by_default(game: Game) -> Result<bool> {
    Ok(GameTable::default_for(game)?.is_on())
}

fn check_keys(file: &DeTable, text: &Text) -> Result<()> {
    let is_site_key = |key: &&Spanned<_>| SITE_KEYS.iter().any(|known| key.get_ref() == known);
    for (key, value) in file.iter().filter(|(key, _)| !is_site_key(key)) {
        if Game::named(key.get_ref()).is_none() {
            let advice = nearest(key.get_ref(), SITE_KEYS.into_iter().chain(Game::ALL.map(Game::id)));
            bail!(text.error_at(key.span().start, format!("unknown key `{key}`{advice}")));
        }
        // A key that is added at the end of the file lands in the last game's table.
        if let Some(misplaced) = value.get_ref().as_table().and_then(|table| table.keys().find(is_site_key)) {
            let cause =
                format!("`{misplaced}` is a setting of the whole site; move it above the first [table]");
            bail!(text.error_at(misplaced.span().start, cause));
        }
    }
    Ok(())
}
