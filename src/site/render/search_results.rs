//! A page's title and description for search results and link previews, where it stands alone.

use super::Renderer;
use crate::engine::Game;
use crate::language::Conjunction;
use crate::language::words::Words;
use crate::site::content::edition::Edition;
use crate::site::content::page::{Kind, Page};

impl Renderer<'_> {
    /// With its game's name, or for the home page the games'.
    pub(super) fn full_title(&self, page: &Page, title: &str) -> String {
        let Edition { words: Words { strings, .. }, labels, .. } = self.edition;
        let name_of = |game: Game| strings.get("games", game.id());
        match page.game.map(name_of) {
            None if matches!(page.kind, Kind::Home) => {
                let games = self.shared.settings.games.iter().map(|each| name_of(each.game).into());
                let values = [
                    ("site", labels.title().to_owned().into()),
                    ("games", strings.list(games, Conjunction::And)),
                ];
                strings.say("site", "home_title", &values)
            }
            Some(name) if !title.to_lowercase().contains(&name.to_lowercase()) => format!("{title} · {name}"),
            _ => title.into(),
        }
    }

    /// Games share lessons, so a lesson's says which game it is for.
    pub(super) fn summary(&self, page: &Page) -> String {
        let Edition { words, labels, .. } = self.edition;
        let of_post = self.lists.card_of(page).map(|card| card.summary.as_str());
        let own = page.front.description.as_deref().or(of_post).unwrap_or_default();
        match (page.kind, page.game) {
            (Kind::Lesson(rung), Some(game)) => {
                let wording = words.rung(game, rung);
                let values = [
                    ("technique", wording.title.as_str()),
                    ("game", words.strings.get("games", game.id())),
                    ("description", &wording.description),
                ];
                words.strings.say_texts("site", "lesson_summary", &values)
            }
            (Kind::NotFound, _) => own.into(),
            _ if own.is_empty() => labels.description().into(),
            _ => own.into(),
        }
    }
}
