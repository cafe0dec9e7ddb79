//! `site.toml`. Every key is described in `docs/settings.md`.

mod aids;
mod clock;
mod colour;
mod games;
mod labels;
mod translation;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use aids::Aid;
pub use clock::Clock;
use colour::Colour;
use games::GameTable;
pub use games::{GameSettings, Level, MOST_PUZZLES_IN_A_POOL};
pub use labels::Labels;
use translation::Translation;
pub use values::{BaseUrl, Link, Name};

use crate::engine::Game;
use crate::files::{Faults, MAX_TEXT_BYTES, MOST_FAULTS_IN_A_FILE, Text, nearest, on_disk, shown};
use crate::language::{BUILT_IN, Language, Layers};

/// Each is a whole copy of the pages, and every page links to them all.
const MOST_OTHER_LANGUAGES: usize = 50;

/// Every other key at the top of the file is a game's.
const SITE_KEYS: [&str; 16] = [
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
    "permalinks",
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
    pub omit_pages: Vec<Spanned<String>>,
    /// By a folder of `content/`, the pattern of its posts' addresses.
    pub permalinks: BTreeMap<String, Spanned<String>>,
    /// From the command line: the last day whose posts are published, in place of the present moment.
    #[serde(skip)]
    pub posts_through: Option<Date>,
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
            omit_pages: Vec::new(),
            permalinks: BTreeMap::new(),
            posts_through: None,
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
        let settings = Faults::gather(|faults| Self::read_keys(&text, faults))?;
        ensure!(!settings.games.is_empty(), text.error_near("enabled", "every game is off; turn one on"));
        Ok(Self { text, ..settings })
    }

    fn read_keys(text: &Text, faults: &mut Faults) -> Result<Self> {
        let mut file = text.toml_table()?;
        remove_stray_keys(&mut file, text, faults);
        let game_tables = Game::ALL.map(|game| (game, file.remove(game.id())));
        let spelt_out = file.keys().map(|key| key.to_string()).collect();
        let file = Spanned::new(0..0, DeValue::Table(file));
        let mut settings = Self { spelt_out, ..read_sound_keys(file, text, faults)? };
        // With a key missing, the languages' tables would only seem wrong.
        if faults.is_empty() {
            settings.check_languages(text, faults);
        }
        for (game, table) in game_tables {
            let table = table.map(|table| read_sound_keys(table, text, faults)).transpose();
            faults.keep(table.and_then(|table| settings.add_game(game, table, text)));
        }
        Ok(settings)
    }

    fn check_languages(&self, text: &Text, faults: &mut Faults) {
        let others = || self.other_languages.iter().map(Spanned::get_ref);
        for (index, other) in self.other_languages.iter().enumerate() {
            let language = other.get_ref();
            let mut fail = |cause| faults.add(text.error_at(other.span().start, cause));
            if index == MOST_OTHER_LANGUAGES {
                return fail(format!("the limit is {MOST_OTHER_LANGUAGES} other languages"));
            } else if *language == self.language {
                fail(format!("`{language}` is the site's own `language`; take it out of `other_languages`"));
            } else if others().take(index).any(|each| each == language) {
                fail(format!("`{language}` is listed twice"));
            }
        }
        for tag in self.languages.keys() {
            if !others().any(|other| other.as_str().eq_ignore_ascii_case(tag.get_ref())) {
                let cause = format!("`{tag}` is not in `other_languages`; add it, or remove this table");
                faults.add(text.error_at(tag.span().start, cause));
            }
        }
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
        self.turn_off.iter().flat_map(|aid| aid.commands()).copied().collect()
    }

    pub fn game(&self, game: Game) -> Option<&GameSettings> {
        self.games.iter().find(|settings| settings.game == game)
    }

    pub fn language_count(&self) -> usize {
        1 + self.other_languages.len()
    }

    pub fn has_game_with_rules(&self) -> bool {
        self.games.iter().any(|settings| settings.game.has_rules())
    }

    /// The game that an owner's page names, in any case.
    pub fn game_named(&self, name: &str) -> Result<&GameSettings> {
        self.games.iter().find(|each| each.game.id().eq_ignore_ascii_case(name)).with_context(|| {
            let advice = match Game::named(&name.to_lowercase()) {
                Some(game) => format!(
                    "; turn it on in site.toml with `enabled = true` under `[{}]`, and run `gridpress bank generate`",
                    game.id()
                ),
                None => nearest(name, self.games.iter().map(|each| each.game.id())),
            };
            format!("the site has no game `{name}`{advice}")
        })
    }

    /// The first that a game's clock names.
    pub fn zone(&self) -> Option<&TimeZone> {
        self.games.iter().find_map(|each| match &each.clock {
            Clock::Zone(zone) => Some(zone),
            Clock::Local | Clock::Utc => None,
        })
    }
}

/// Reads a table without the keys that are wrong, each of which becomes a fault. No key of `T` is required.
fn read_sound_keys<T: DeserializeOwned>(
    mut value: Spanned<DeValue>,
    text: &Text,
    faults: &mut Faults,
) -> Result<T> {
    if let DeValue::Table(table) = value.get_mut() {
        for (key, value) in mem::take(table).into_iter().take(MOST_FAULTS_IN_A_FILE) {
            let alone = DeTable::from_iter([(key.clone(), value.clone())]);
            if faults.keep(text.read_toml::<T>(Spanned::new(key.span(), DeValue::Table(alone)))).is_some() {
                table.insert(key, value);
            }
        }
    }
    text.read_toml(value)
}

/// Those that are unknown, or in the wrong table.
fn remove_stray_keys(file: &mut DeTable, text: &Text, faults: &mut Faults) {
    let known = || SITE_KEYS.into_iter().chain(Game::ALL.map(Game::id));
    let mut strays =
        Vec::from_iter(file.keys().filter(|key| !known().any(|each| key.get_ref() == each)).cloned());
    strays.iter().for_each(|key| _ = file.remove(key));
    // A key that is added at the end of the file lands in the last game's table.
    for game in Game::ALL {
        if let Some(DeValue::Table(table)) = file.get_mut(game.id()).map(Spanned::get_mut) {
            strays.extend(SITE_KEYS.iter().filter_map(|&key| Some(table.remove_entry(key)?.0)));
        }
    }
    let errors = strays.iter().map(|key| {
        let cause = if SITE_KEYS.contains(&key.get_ref().as_ref()) {
            format!("`{key}` is a setting of the whole site; move it above the first [table]")
        } else {
            format!("unknown key `{key}`{}", nearest(key.get_ref(), known()))
        };
        text.error_at(key.span().start, cause)
    });
    faults.add_of_file(text, errors);
}
