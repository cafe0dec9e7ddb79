//! The Atom feeds: each folder's latest posts, and at the root the latest dailies too.

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::Serialize;
use serde_json::json;

use super::lists::Lists;
use super::templates::Templates;
use crate::settings::{Clock, GameSettings, Level, Settings};
use crate::site::content::edition::Edition;
use crate::site::urls::encoded;

const FILE: &str = "feed.xml";
const DAYS: usize = 30;
const POSTS: usize = 30;

#[derive(Serialize)]
struct Entry {
    /// Its id too, which no change to the bank or the wording can alter.
    url: String,
    title: String,
    summary: String,
    author: Option<String>,
    published: Timestamp,
    updated: Timestamp,
}

/// `through` is the last day of the dailies.
pub fn check_dailies_can_be_fed(through: Date, settings: &Settings) -> Result<()> {
    let cause = "a feed needs the site's address; set `base_url`, or add --base-url";
    settings.base_url.as_ref().with_context(|| format!("{}: {cause}", settings.text.name))?;
    ensure!(
        (1970..9999).contains(&through.year()),
        "a feed cannot end on {through}; give a date from 1970 to 9998"
    );
    Ok(())
}

/// That of the feed of the folder with this route.
pub fn path_in(edition: &Edition, route: &str) -> String {
    format!("{}{route}{FILE}", edition.folder)
}

/// The path and the text of each of one language's feeds.
pub fn files(lists: &Lists, templates: &Templates) -> Result<Vec<(String, String)>> {
    let Lists { edition, shared, .. } = lists;
    let Some(base) = shared.settings.base_url.as_ref().map(|base| base.as_str()) else {
        return Ok(Vec::new());
    };
    let folders = &edition.content.folders;
    let of_dailies = shared.feed_through.filter(|_| !folders.contains_key("")).map(|_| "");
    let mut files = Vec::new();
    for route in folders.keys().map(String::as_str).chain(of_dailies) {
        let mut entries = Vec::new();
        if let Some(through) = shared.feed_through.filter(|_| route.is_empty()) {
            entries =
                dailies(through, &shared.settings.games, &format!("{base}{}", edition.folder), edition)?;
        }
        let posts = folders.get(route).into_iter().flat_map(|folder| &folder.posts).take(POSTS);
        entries.extend(posts.filter_map(|&place| Entry::of_post(place, lists, base)));

        let path = path_in(edition, route);
        let index = edition.content.page(route).filter(|_| !route.is_empty());
        let home = index.map_or_else(|| format!("{}{route}", edition.folder), |index| index.url.clone());
        let site_title = edition.labels.title();
        let feed = json!({
            "url": format!("{base}{}", encoded(&path)),
            "home": format!("{base}{}", encoded(&home)),
            "title": index.map_or(site_title.into(), |_| format!("{} · {site_title}", lists.title_of_folder(route))),
            "description": index.and_then(|index| index.front.description.as_deref()).unwrap_or(edition.labels.description()),
            "updated": entries.iter().map(|entry| entry.updated).max(),
            "entries": entries,
        });
        files.push((path, templates.render(FILE, &json!({ "feed": feed }))?.replace(is_barred_from_xml, "")));
    }
    Ok(files)
}

fn dailies(through: Date, games: &[GameSettings], home: &str, edition: &Edition) -> Result<Vec<Entry>> {
    let levels = || games.iter().flat_map(|game| game.levels.iter().map(move |level| (game, level)));
    let days = through.series(-1.day()).take(DAYS);
    days.flat_map(|day| levels().map(move |(game, level)| Entry::of_daily(day, game, level, home, edition)))
        .collect()
}

impl Entry {
    fn of_post(place: usize, Lists { cards, edition, shared }: &Lists, base: &str) -> Option<Self> {
        let (card, dates) = (&cards[place], &edition.content.pages[place].dates);
        Some(Self {
            url: format!("{base}{}", card.url),
            title: card.title.clone(),
            summary: card.summary.clone(),
            author: card.author.clone(),
            published: dates.published?.instant(shared.settings),
            updated: dates.latest(shared.settings)?.instant(shared.settings),
        })
    }

    fn of_daily(
        day: Date,
        game: &GameSettings,
        level: &Level,
        home: &str,
        edition: &Edition,
    ) -> Result<Self> {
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
        let published = zone.to_timestamp(day.into())?;
        Ok(Self {
            url: format!("{home}{id}/#level={}&date={day}", level.id),
            title: strings.say_texts("feed", "entry", &values),
            summary: strings.get("games", &format!("{id}_about")).into(),
            author: None,
            published,
            updated: published,
        })
    }
}

/// One of these, pasted into a title, would make a reader refuse the whole feed.
fn is_barred_from_xml(symbol: char) -> bool {
    matches!(symbol, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}')
}
