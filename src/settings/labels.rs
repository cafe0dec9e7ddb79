//! The words in `site.toml`, in each of the site's languages: its title, description, links and levels.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::translation::Translation;
use super::{Aid, Link, Settings};
use crate::engine::Game;
use crate::files::nearest;
use crate::language::{Borrowed, Language, built_in_settings};

/// By the keys that they have in a `[languages.fr]` table, such as `levels.sudoku.gentle.name`.
type Texts = BTreeMap<String, String>;

pub struct Labels {
    texts: Texts,
    pub navigation: Vec<Link>,
    /// The keys that await translation.
    pub lacking: Vec<String>,
    /// Their texts.
    pub borrowed: Borrowed,
}

impl Labels {
    pub fn of(settings: &Settings, language: &Language) -> Result<Self> {
        let is_main = *language == settings.language;
        let mut labels = Self {
            texts: texts_of(settings),
            navigation: settings.navigation.clone(),
            lacking: Vec::new(),
            borrowed: Borrowed::default(),
        };
        // The description that `init` writes promises hints.
        if !settings.has(Aid::Hint)
            && Stock::load()?.language_of("description", &settings.description, [language; 2]).is_some()
        {
            labels.texts.insert("description".into(), String::new());
        }
        if is_main && language.is_english() {
            return Ok(labels);
        }
        let none = Translation::default();
        let own =
            settings.languages.iter().find(|(tag, _)| tag.get_ref().eq_ignore_ascii_case(language.as_str()));
        let own = own.map_or(&none, |(_, translation)| translation);
        let mut translated = own.texts(settings)?;
        let stock = Stock::load()?;

        for (key, text) in &mut labels.texts {
            let stock_language = stock.language_of(key, text, [language, &settings.language]);
            // The main language says what the owner has written.
            let may_follow = stock_language.is_some() && !(is_main && settings.spells_out(key));
            let built_in = stock.text(language, key).filter(|_| may_follow).cloned();
            let written_in = stock_language.unwrap_or_else(|| settings.language.clone());
            if let Some(translation) = translated.remove(key).or(built_in) {
                *text = translation;
            } else if !text.is_empty() && written_in != *language {
                labels.borrowed.add(text, &written_in);
                labels.lacking.push(key.clone());
            }
        }
        if let Some(links) = &own.navigation {
            labels.navigation.clone_from(links);
        } else if !is_main && !labels.navigation.is_empty() {
            labels.navigation.iter().for_each(|link| labels.borrowed.add(&link.title, &settings.language));
            labels.lacking.push("navigation".into());
        }
        Ok(labels)
    }

    pub fn title(&self) -> &str {
        &self.texts["title"]
    }

    pub fn description(&self) -> &str {
        &self.texts["description"]
    }

    pub fn level_name(&self, game: Game, level: &str) -> &str {
        &self.texts[&level_key(game, level, "name")]
    }

    pub fn level_about(&self, game: Game, level: &str) -> &str {
        &self.texts[&level_key(game, level, "about")]
    }
}

impl Translation {
    fn texts(&self, settings: &Settings) -> Result<Texts> {
        let mut texts = vec![("title".into(), &self.title), ("description".into(), &self.description)];
        for (name, levels) in &self.levels {
            let Some(game) = Game::named(name.get_ref()) else {
                let advice = nearest(name.get_ref(), Game::ALL.into_iter().map(Game::id));
                bail!(settings.text.error_at(name.span().start, format!("unknown game `{name}`{advice}")));
            };
            let Some(game_settings) = settings.game(game) else { continue };
            for (id, labels) in levels {
                let number = game_settings.level_number(id.get_ref());
                let number = number.map_err(|cause| settings.text.error_at(id.span().start, cause))?;
                let key = |field| level_key(game, &game_settings.levels[number].id, field);
                texts.extend([(key("name"), &labels.name), (key("about"), &labels.about)]);
            }
        }
        Ok(texts.into_iter().filter_map(|(key, text)| Some((key, text.clone()?))).collect())
    }
}

impl Settings {
    /// Whether the file has this text, which is otherwise a default.
    fn spells_out(&self, key: &str) -> bool {
        self.spelt_out.iter().any(|start| key.starts_with(start))
    }
}

/// What `init` writes in each built-in language. Where an owner has kept that, it needs no translating.
struct Stock(Vec<(Language, Texts)>);

impl Stock {
    fn load() -> Result<Self> {
        let read = |language: Language| {
            let texts = texts_of(&Settings::read(built_in_settings(&language)?.text()?)?);
            Ok((language, texts))
        };
        Ok(Self(Language::all_built_in().map(read).collect::<Result<_>>()?))
    }

    fn text(&self, language: &Language, key: &str) -> Option<&String> {
        self.0.iter().find(|(each, _)| Some(each.as_str()) == language.built_in())?.1.get(key)
    }

    /// The language whose stock text this is, which is one of the `likely` if it can be.
    fn language_of(&self, key: &str, text: &str, likely: [&Language; 2]) -> Option<Language> {
        let mut languages = likely.into_iter().chain(self.0.iter().map(|(language, _)| language));
        languages
            .find(|each| self.text(each, key).is_some_and(|stock| stock.eq_ignore_ascii_case(text)))
            .cloned()
    }
}

fn level_key(game: Game, level: &str, field: &str) -> String {
    format!("levels.{}.{level}.{field}", game.id())
}

fn texts_of(settings: &Settings) -> Texts {
    let mut texts = Texts::from([
        ("title".into(), settings.title.clone()),
        ("description".into(), settings.description.clone()),
    ]);
    for each in &settings.games {
        for level in &each.levels {
            texts.insert(level_key(each.game, &level.id, "name"), level.name.clone());
            texts.insert(level_key(each.game, &level.id, "about"), level.about.clone());
        }
    }
    texts
}
