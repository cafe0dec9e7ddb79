//! Puts each page through its template.

mod aids;
mod analytics;
mod borrowed;
mod capped;
pub mod feed;
mod figure;
mod headings;
mod legend;
pub mod links;
pub mod markdown;
mod masthead;
pub mod pictures;
mod placeholders;
pub mod site_files;
mod structured_data;
mod sums;
pub mod template_files;
mod templates;
pub mod view;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::assets::script_data::ScriptData;
use super::assets::{Assets, slash};
use super::content::edition::Edition;
use super::content::page::{Kind, Page};
use super::html::has_element;
use super::minify::{self, memo::Memo};
use super::printables::Printables;
use super::urls::encoded;
use crate::bank::{Bank, Proofs};
use crate::engine::Game;
use crate::files::{Faults, NOT_FOUND_URL, digest, nearest};
use crate::language::Conjunction;
use crate::language::words::Words;
use crate::settings::{BaseUrl, Settings};
use aids::{keep_to_aids_on, without_buttons_off};
use analytics::may_count_visits;
use borrowed::{in_language, mark_texts};
use feed::Feed;
use links::{Linker, PageLinks, Written};
use masthead::{Link, Row, SOLVER_TEMPLATE};
use pictures::Pictures;
use placeholders::Placeholders;
use template_files::TemplateFiles;
use templates::Templates;
use view::{GameSource, GameView};

/// What an owner may write on a game page that only `pages.css` has the styles for.
const NEEDS_PAGE_STYLES: &str = "blockquote, code, figure, h1, img, kbd, pre, table, textarea, \
                                 .footnote-definition, .kicker, .ladder, .lead";

#[derive(Default)]
pub struct Rendered {
    pub html: Vec<u8>,
    /// A comment in the page, by which the worker knows that it has the right version.
    pub stamp: String,
    pub links: PageLinks,
}

pub fn stamp_comment(stamp: &str) -> String {
    format!("<!--{stamp}-->")
}

/// What the pages of every language are made from.
pub struct Shared<'a> {
    pub settings: &'a Settings,
    pub bank: &'a Bank,
    pub proofs: &'a Proofs,
    pub editions: &'a [Edition],
    pub games: Vec<GameSource<'a>>,
    pub assets: &'a Assets,
    pub templates: &'a TemplateFiles,
    pub linker: Linker<'a>,
    pub pictures: Pictures,
    pub printables: &'a Printables,
    pub feed: Option<&'a Feed<'a>>,
    pub memo: &'a Memo,
}

/// For one language.
pub struct Renderer<'a> {
    shared: &'a Shared<'a>,
    edition: &'a Edition,
    /// Each with what its pages are told of it, in Tera's own form, which is shared and not copied.
    games: Vec<(GameView<'a>, tera::Value)>,
    pub templates: Templates<'a>,
    placeholders: Placeholders,
}

impl<'a> Renderer<'a> {
    pub fn new(shared: &'a Shared<'a>, edition: &'a Edition) -> Result<Self> {
        let settings = shared.settings;
        let script_data = ScriptData { bank: shared.bank, proofs: shared.proofs, settings, edition };
        let mut games = Vec::new();
        for source in &shared.games {
            let mut view = GameView::new(source, edition)?;
            view.game["menu"] = menu(edition, Some(source.bank.settings.game));
            view.game["script_data"] = script_data.excerpt(source.bank.settings.game)?.into();
            view.game["pdfs"] = shared.printables.links(edition, source.bank.settings.game);
            games.push(view);
        }
        let site = json!({
            "title": edition.labels.title(),
            "description": edition.labels.description(),
            "language": edition.language,
            "is_right_to_left": edition.language.is_right_to_left(),
            "base_url": settings.base_url.as_ref().map(BaseUrl::as_str),
            "theme_colour": settings.theme_colour.map(|colour| colour.to_string()),
            "preview_image": shared.pictures.preview,
            "commands_off": settings.commands_off(),
            "has_feed": shared.feed.is_some(),
            "has_progress_page": edition.content.has_progress_page,
            "contact": settings.contact,
            "storage_prefix": settings.storage_prefix,
            "analytics": settings.analytics,
            "may_count_visits": may_count_visits(&settings.analytics)?,
            "games": games.iter().map(|view| &view.game).collect::<Vec<_>>(),
            "menu": menu(edition, None),
        });
        let globals = json!({
            "site": site,
            "strings": edition.words.strings.sections,
        });
        let templates = Templates::load(shared.templates, &globals, edition)?;
        let placeholders = Placeholders::new(settings, &games, edition, &templates)?;
        let in_teras_form =
            Vec::from_iter(games.iter().map(|view| tera::Value::from_serializable(&view.game)));
        let games = games.into_iter().zip(in_teras_form).collect();
        Ok(Self { shared, edition, games, templates, placeholders })
    }

    pub fn page(&self, page: &Page, faults: &mut Faults) -> Result<Rendered> {
        let template = page.template();
        let known = &self.shared.templates.texts;
        if known.contains_key(template) {
            return self.page_with(template, page, faults);
        }
        let advice = nearest(template, known.keys().map(String::as_str));
        faults.add(page.text.error_near("template", format!("there is no template `{template}`{advice}")));
        self.page_with(page.usual_template(), page, faults)
    }

    pub fn page_with(&self, template: &str, page: &Page, faults: &mut Faults) -> Result<Rendered> {
        let (context, links) = self.context(template, page, faults)?;
        let html = self.templates.render_in(template, &context)?;
        let mut html = self.as_published(html, template, page).with_context(|| page.text.name.clone())?;
        let stamp = digest(&html);
        html.extend(stamp_comment(&stamp).bytes());
        Ok(Rendered { html, stamp, links })
    }

    /// The page's own variables, and the links in them.
    fn context(
        &self,
        template: &str,
        page: &Page,
        faults: &mut Faults,
    ) -> Result<(tera::Context, PageLinks)> {
        let Shared { linker, assets, pictures, settings, templates, .. } = self.shared;
        let edition = self.edition;
        let root = self.root_from(page);
        let body = markdown::render(page, &self.placeholders, faults)?;
        let content = keep_to_aids_on(body.html, page, settings, &edition.content)?;
        let (mut content, in_markdown) = linker.rewrite(&content, page, &root)?;
        if page.language != edition.language {
            content = in_language(&content, &page.language);
        }
        let mut links = PageLinks { in_markdown, in_navigation: Vec::new() };
        let mut navigation = Vec::new();
        for link in &edition.labels.navigation {
            let address = linker.address(&link.url, "", &edition.folder, &root);
            navigation.push(json!({ "title": link.title, "url": address }));
            links.in_navigation.push(Written { original: link.url.clone(), address });
        }
        let title = page.front.title.as_deref().or(body.heading.as_deref()).unwrap_or(page.name());
        let needs_page_styles = !page.has_board() || has_element(&content, NEEDS_PAGE_STYLES, |_| true)?;
        let languages = self.languages(page);
        let summary = self.summary(page);
        let base = settings.base_url.as_ref();
        let mut context = tera::Context::from_serialize(&json!({
            "root": root,
            "home": format!("{root}{}", edition.folder),
            "assets": format!("{root}{}", assets.folder),
            "logo": pictures.logo.as_ref().map(|path| format!("{root}{path}")),
            "navigation": navigation,
            "masthead": self.masthead(page, &links.in_navigation, &languages),
            "languages": languages,
            "slash_script": slash::link_from(page, settings),
            "game": null,
            "level": null,
            "page": {
                "title": title,
                "full_title": self.full_title(page, title),
                "summary": summary,
                "preview_image": base.and_then(|base| pictures::preview_of(page, linker, base)),
                "structured_data": base.and_then(|base| structured_data::of(page, title, &summary, edition, base)),
                "has_heading": body.heading.is_some(),
                "has_own_template": templates.own.iter().any(|own| own == template),
                "is_lesson_index": matches!(page.kind, Kind::LessonIndex),
                "needs_page_styles": needs_page_styles,
                "description": page.front.description.as_deref().unwrap_or_default(),
                "url": encoded(&page.url),
                "route": encoded(&page.route),
                "content": content,
                "extra": page.front.extra,
            },
        }))?;
        let is_its_game = |view: &GameView| page.game == Some(view.source.bank.settings.game);
        if let Some((view, game)) = self.games.iter().find(|(view, _)| is_its_game(view)) {
            let lesson =
                if let Kind::Lesson(rung) = page.kind { view.lesson(rung, edition) } else { Value::Null };
            context.insert_value("game", game.clone());
            context.insert("lesson", &lesson);
            if let Some(level) = &page.level {
                let number = view.source.bank.settings.level_number(level)?;
                context.insert("game", &view.opening_on(level));
                context.insert("level", &view.game["levels"][number]);
            }
        }
        Ok((context, links))
    }

    /// For search results, where a page stands alone: with its game's name, or for the home page the games'.
    fn full_title(&self, page: &Page, title: &str) -> String {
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

    /// Its description for search results. Games share lessons, so a lesson's says which game it is for.
    fn summary(&self, page: &Page) -> String {
        let Edition { words, labels, .. } = self.edition;
        let own = page.front.description.as_deref().unwrap_or_default();
        match (page.kind, page.game) {
            (Kind::Lesson(rung), Some(game)) => {
                let wording = words.rung(game, rung);
                let values = [
                    ("technique", wording.title.as_str()),
                    ("game", words.strings.get("games", game.id())),
                    ("description", &wording.description),
                ];
                words.strings.say(
                    "site",
                    "lesson_summary",
                    &values.map(|(name, text)| (name, text.to_owned().into())),
                )
            }
            (Kind::NotFound, _) => own.into(),
            _ if own.is_empty() => labels.description().into(),
            _ => own.into(),
        }
    }

    fn as_published(&self, mut html: String, template: &str, page: &Page) -> Result<Vec<u8>> {
        let Shared { assets, settings, memo, .. } = self.shared;
        if page.has_board() {
            html = without_buttons_off(&html, settings)?;
        }
        let html = mark_texts(html, &self.edition.borrowed)?;
        let assets_folder = format!("{}{}", self.root_from(page), assets.folder);
        let plain_assets = (!assets.files.may_show_spaces).then_some(assets_folder.as_str());
        let name = format!("{} in {template} with {plain_assets:?}", page.url);
        memo.of(&name, &html, || minify::page::minify(&html, plain_assets))
    }

    /// The games, the lessons and the solver, the owner's links, and the other languages.
    fn masthead<'b>(&'b self, page: &Page, owners: &[Written], languages: &'b [Value]) -> Vec<Link<'b>> {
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
            content.page(&format!("{}/solver/", game.id())).filter(|page| page.template() == SOLVER_TEMPLATE)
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
    fn languages(&self, page: &Page) -> Vec<Value> {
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

    /// The relative path from a page to the site's root. A 404 page is shown at any depth, so it uses the
    /// root's own path where that is known.
    fn root_from(&self, page: &Page) -> String {
        match (&self.shared.settings.base_url, page.url.matches('/').count()) {
            (Some(base_url), _) if page.route == NOT_FOUND_URL => base_url.path().into(),
            (_, 0) => "./".into(),
            (_, depth) => "../".repeat(depth),
        }
    }
}

/// The pages of one game, or of none, that ask to be in a menu.
fn menu(edition: &Edition, game: Option<Game>) -> Value {
    let mut pages: Vec<&Page> =
        edition.content.pages.iter().filter(|page| page.front.menu.is_some() && page.game == game).collect();
    pages.sort_by_key(|page| page.front.menu);
    let link = |page: &Page| {
        let title = page.front.title.as_deref().unwrap_or(page.name());
        json!({ "title": title, "url": encoded(&page.url) })
    };
    pages.into_iter().map(link).collect()
}
