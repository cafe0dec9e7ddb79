//! The Atom feed of the latest dailies.

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::Serialize;
use serde_json::json;

use super::templates::Templates;
use crate::settings::{BaseUrl, Clock, GameSettings, Level, Settings};
use crate::site::content::edition::Edition;

const FILE: &str = "feed.xml";
const DAYS: usize = 30;

pub struct Feed<'a> {
    through: Date,
    base_url: &'a BaseUrl,
    games: &'a [GameSettings],
}

#[derive(Serialize)]
struct Entry {
    /// Its id too, which no change to the bank or the wording can alter.
    url: String,
    title: String,
    summary: String,
    published: Timestamp,
}

impl<'a> Feed<'a> {
    pub fn new(through: Date, settings: &'a Settings) -> Result<Self> {
        let base_url = settings.base_url.as_ref().with_context(|| {
            format!(
                "{}: a feed needs the site's address; set `base_url`, or add --base-url",
                settings.text.name
            )
        })?;
        ensure!(
            (1970..9999).contains(&through.year()),
            "a feed cannot end on {through}; give a date from 1970 to 9998"
        );
        Ok(Self { through, base_url, games: &settings.games })
    }

    /// The path and the text of one language's feed.
    pub fn file(&self, edition: &Edition, templates: &Templates) -> Result<(String, String)> {
        let home = format!("{}{}", self.base_url.as_str(), edition.folder);
        let mut entries = Vec::new();
        for day in self.through.series(-1.day()).take(DAYS) {
            for game in self.games {
                for level in &game.levels {
                    entries.push(Entry::new(day, game, level, &home, edition)?);
                }
            }
        }
        let updated = entries.iter().map(|entry| entry.published).max();
        let feed =
            json!({ "url": format!("{home}{FILE}"), "home": home, "updated": updated, "entries": entries });
        let text = templates.render(FILE, &json!({ "feed": feed }))?;
        Ok((format!("{}{FILE}", edition.folder), text.replace(is_barred_from_xml, "")))
    }
}

impl Entry {
    fn new(day: Date, game: &GameSettings, level: &Level, home: &str, edition: &Edition) -> Result<Self> {
        let strings = &edition.words.strings;
        let labels = &edition.labels;
        let id = game.game.id();
        let values = [
            ("game", strings.get("games", id).to_owned()),
            ("level", labels.level_name(game.game, &level.id).into()),
            ("date", strings.date(day)),
        ];
        let zone = match &game.clock {
            Clock::Zone(zone) => zone.clone(),
            Clock::Local | Clock::Utc => TimeZone::UTC,
        };
        Ok(Self {
            url: format!("{home}{id}/#level={}&date={day}", level.id),
            title: strings.say("feed", "entry", &values.map(|(name, text)| (name, text.into()))),
            summary: strings.get("games", &format!("{id}_about")).into(),
            published: zone.to_timestamp(day.into())?,
        })
    }
}

/// One of these, pasted into a title, would make a reader refuse the whole feed.
fn is_barred_from_xml(symbol: char) -> bool {
    matches!(symbol, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}')
}
