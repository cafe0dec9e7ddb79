//! The links that every page has: in the masthead, to the other languages, and in the footer.

use serde_json::{Value, json};

use super::Renderer;
use super::links::Written;
use super::masthead::{Link, Row};
use crate::engine::Game;
use crate::files::NOT_FOUND_URL;
use crate::site::content::edition::Edition;
use crate::site::content::page::Page;
use crate::site::urls::encoded;

/// An owner's own page at a solver's address has another template, and is not linked as the solver.
const SOLVER_PAGE_TEMPLATE: &str = "game-solver.html";

impl Renderer<'_> {
    /// The games, the lessons and the solver, the owner's links, and the other languages.
    pub(super) fn masthead<'b>(
        &'b self,
        page: &Page,
        owners: &[Written],
        languages: &'b [Value],
    ) -> Vec<Link<'b>> {
        let Edition { words, labels, content, folder, language, .. } = self.edition;
        let root = self.root_from(page);
        let link = |title, url| Link { title, url, ..Link::default() };
        let games = || self.games.iter().map(|(view, _)| view.source.bank.settings.game);
        let mut links = Vec::from_iter(games().map(|game| Link {
            is_current: page.game == Some(game),
            ..link(words.strings.get("games", game.id()), format!("{root}{folder}{}/", game.id()))
        }));

        let in_a_menu = |route: &str| content.page(route).filter(|page| page.front.menu.is_some());
        let lessons_of = |game: Game| in_a_menu(&format!("{}/techniques/", game.id()));
        let lessons = page.game.into_iter().chain(games()).find_map(lessons_of);
        // Taking the general page out of the menus takes the link away on every page.
        let solver_of = |game: Game| {
            content
                .page(&format!("{}/solver/", game.id()))
                .filter(|page| page.template() == SOLVER_PAGE_TEMPLATE)
        };
        let solver =
            in_a_menu("your-puzzle/").map(|general| page.game.and_then(solver_of).unwrap_or(general));
        for (key, target) in [("lessons", lessons), ("solver", solver)] {
            let url = target.map(|target| format!("{root}{}", encoded(&target.url)));
            let url = url.filter(|url| owners.iter().all(|own| own.address != *url));
            links.extend(url.map(|url| link(words.strings.get("site", key), url)));
        }

        links.extend(
            labels.navigation.iter().zip(owners).map(|(own, to)| link(&own.title, to.address.clone())),
        );
        for other in languages.iter().filter(|each| each["is_current"] == false) {
            let title = other["name"].as_str().unwrap_or_default();
            links.push(Link { title, language: Some(other), ..Link::default() });
        }
        let name = self.shared.pictures.logo.is_none().then(|| labels.title());
        Row { language, name, button: words.strings.get("site", "more") }.fold(&mut links);
        links
    }

    /// Each language, with this page in it or else its home page; or its game's, for a page with a board.
    /// A site in one language has none.
    pub(super) fn languages(&self, page: &Page) -> Vec<Value> {
        let editions = self.shared.editions;
        let describe = |edition: &Edition| {
            let version = edition.content.page(&page.route).filter(|_| page.route != NOT_FOUND_URL);
            let game = page.game.filter(|_| page.has_board());
            let stand_in =
                format!("{}{}", edition.folder, game.map_or(String::new(), |game| format!("{}/", game.id())));
            json!({
                "tag": edition.language,
                "name": edition.words.strings.language_name(),
                "url": encoded(version.map_or(&stand_in, |version| &version.url)),
                "has_page": version.is_some(),
                "is_current": edition.language == self.edition.language,
            })
        };
        editions.iter().filter(|_| editions.len() > 1).map(describe).collect()
    }
}

/// The pages of one game, or of none, that ask to be in a menu.
pub fn menu(edition: &Edition, game: Option<Game>) -> Value {
    let mut pages: Vec<&Page> =
        edition.content.pages.iter().filter(|page| page.front.menu.is_some() && page.game == game).collect();
    pages.sort_by_key(|page| page.front.menu);
    let link = |page: &Page| {
        let title = page.front.title.as_deref().unwrap_or(page.name());
        json!({ "title": title, "url": encoded(&page.url) })
    };
    pages.into_iter().map(link).collect()
}
