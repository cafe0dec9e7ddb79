//! Puts each page through its template.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::aids::keep_to_aids_on;
use super::analytics::may_count_visits;
use super::assets::Assets;
use super::borrowed::{in_language, mark_texts};
use super::check::Typed;
use super::edition::Edition;
use super::finish::{Finish, finish};
use super::links::{Linker, Written, encoded};
use super::memo::Memo;
use super::page::{Kind, Page};
use super::pictures::Pictures;
use super::placeholders::Placeholders;
use super::script_data::ScriptData;
use super::templates::Templates;
use super::view::{GameSource, GameView};
use super::{digest, markdown, minify_page, slash};
use crate::bank::Bank;
use crate::engine::Game;
use crate::files::{Faults, NOT_FOUND_URL, nearest};
use crate::settings::{BaseUrl, Settings};

#[derive(Default)]
pub struct Rendered {
    pub html: Vec<u8>,
    /// A comment in the page, by which the worker knows that it has the right version.
    pub stamp: String,
    pub links: Typed,
}

pub fn stamp_comment(stamp: &str) -> String {
    format!("<!--{stamp}-->")
}

/// What the pages of every language are made from.
pub struct Shared<'a> {
    pub root: &'a Path,
    pub settings: &'a Settings,
    pub bank: &'a Bank,
    pub editions: &'a [Edition],
    pub games: &'a [GameSource<'a>],
    pub assets: &'a Assets,
    pub linker: Linker<'a>,
    pub pictures: Pictures,
    pub has_feed: bool,
    pub memo: &'a Memo,
}

/// For one language.
pub struct Renderer<'a> {
    shared: &'a Shared<'a>,
    edition: &'a Edition,
    /// Each with what its pages are told of it, in Tera's own form, which is shared and not copied.
    games: Vec<(GameView<'a>, tera::Value)>,
    pub templates: Templates,
    placeholders: Placeholders,
}

impl<'a> Renderer<'a> {
    pub fn new(shared: &'a Shared<'a>, edition: &'a Edition) -> Result<Self> {
        let settings = shared.settings;
        let script_data = ScriptData { bank: shared.bank, settings, edition };
        let mut games = Vec::new();
        for source in shared.games {
            let mut view = GameView::new(source, edition)?;
            view.game["menu"] = menu(edition, Some(source.bank.settings.game));
            view.game["script_data"] = script_data.excerpt(source.bank.settings.game)?.into();
            games.push(view);
        }
        let site = json!({
            "title": edition.labels.title(),
            "description": edition.labels.description(),
            "language": edition.language,
            "base_url": settings.base_url.as_ref().map(BaseUrl::as_str),
            "theme_colour": settings.theme_colour.map(|colour| colour.to_string()),
            "preview_image": shared.pictures.preview,
            "commands_off": settings.commands_off(),
            "has_feed": shared.has_feed,
            "contact": settings.contact,
            "storage_prefix": settings.storage_prefix,
            "analytics": settings.analytics,
            "may_count_visits": may_count_visits(&settings.analytics)?,
            "games": games.iter().map(|view| &view.game).collect::<Vec<_>>(),
            "menu": menu(edition, None),
        });
        let typed_game = games.iter().find(|view| !view.source.bank.settings.game.has_cages());
        let globals = json!({
            "site": site,
            "strings": edition.words.strings.sections,
            "typed_game": typed_game.map(|view| &view.game),
        });
        let templates = Templates::load(shared.root, &globals, edition)?;
        let placeholders = Placeholders::new(settings, &games, edition, &templates)?;
        let in_teras_form =
            Vec::from_iter(games.iter().map(|view| tera::Value::from_serializable(&view.game)));
        let games = games.into_iter().zip(in_teras_form).collect();
        Ok(Self { shared, edition, games, templates, placeholders })
    }

    pub fn page(&self, page: &Page, faults: &mut Faults) -> Result<Rendered> {
        let (template, names) = (page.template(), || self.templates.names());
        if names().any(|name| name == template) {
            return self.page_with(template, page, faults);
        }
        let cause = format!("there is no template `{template}`{}", nearest(template, names()));
        faults.add(page.text.error_near("template", cause));
        self.page_with(page.kind.template(), page, faults)
    }

    pub fn page_with(&self, template: &str, page: &Page, faults: &mut Faults) -> Result<Rendered> {
        let (Shared { linker, assets, pictures, settings, memo, .. }, edition) = (self.shared, self.edition);
        let root = self.root_from(page);
        let body = markdown::render(page, &self.placeholders, faults)?;
        let (mut content, in_markdown) =
            linker.rewrite(&keep_to_aids_on(body.html, page, settings)?, page, &root)?;
        if page.language != edition.language {
            content = in_language(&content, &page.language);
        }
        let (mut navigation, mut in_navigation) = (Vec::new(), Vec::new());
        for link in &edition.labels.navigation {
            let address = linker.address(&link.url, "", &edition.folder, &root);
            navigation.push(json!({ "title": link.title, "url": address }));
            in_navigation.push(Written { original: link.url.clone(), address });
        }
        let title = page.front.title.as_deref().or(body.heading.as_deref()).unwrap_or(page.name());
        let assets_folder = format!("{root}{}", assets.folder);
        let mut context = tera::Context::from_serialize(&json!({
            "root": root,
            "home": format!("{root}{}", edition.folder),
            "assets": assets_folder,
            "logo": pictures.logo.as_ref().map(|path| format!("{root}{path}")),
            "navigation": navigation,
            "languages": self.languages(page),
            "slash_script": slash::link_from(page, settings),
            "game": null,
            "page": {
                "title": title,
                "has_heading": body.heading.is_some(),
                "description": page.front.description.as_deref().unwrap_or_default(),
                "url": encoded(&page.url),
                "route": encoded(&page.route),
                "content": content,
                "extra": page.front.extra,
            },
        }))?;
        if let Some((view, game)) =
            self.games.iter().find(|(view, _)| page.game == Some(view.source.bank.settings.game))
        {
            let lesson =
                if let Kind::Lesson(rung) = page.kind { view.lesson(rung, edition) } else { Value::Null };
            context.insert_value("game", game.clone());
            context.insert("lesson", &lesson);
        }
        let html = self.templates.render_in(template, &context)?;
        let known =
            Finish { kind: page.kind, language: &edition.language, assets: &assets_folder, site: settings };
        let mut html = finish(&html, &known)
            .and_then(|html| mark_texts(html, &edition.borrowed))
            .and_then(|html| {
                let plain_assets = (!assets.files.may_show_spaces).then_some(assets_folder.as_str());
                let name = format!("{} in {template} with {plain_assets:?}", page.url);
                memo.of(&name, &html, || minify_page::minify(&html, plain_assets))
            })
            .with_context(|| page.text.name.clone())?;
        let stamp = digest(&html);
        html.extend(stamp_comment(&stamp).bytes());
        Ok(Rendered { html, stamp, links: Typed { in_markdown, in_navigation } })
    }

    /// Each language, with this page in it or else its home page. A site in one language has none.
    fn languages(&self, page: &Page) -> Value {
        let editions = self.shared.editions;
        let describe = |edition: &Edition| {
            let version = edition.content.page(&page.route).filter(|_| page.route != NOT_FOUND_URL);
            json!({
                "tag": edition.language,
                "name": edition.words.strings.language_name(),
                "url": encoded(version.map_or(&edition.folder, |version| &version.url)),
                "has_page": version.is_some(),
                "is_current": edition.language == self.edition.language,
            })
        };
        editions.iter().filter(|_| editions.len() > 1).map(describe).collect()
    }

    /// The way from a page to the site's root. A 404 page is shown at any depth, so it uses the
    /// root's own path where that is known.
    fn root_from(&self, page: &Page) -> String {
        match (&self.shared.settings.base_url, page.url.matches('/').count()) {
            (Some(base_url), _) if page.route == NOT_FOUND_URL => base_url.path().into(),
            (_, 0) => "./".into(),
            (_, depth) => "../".repeat(depth),
        }
    }

    /// The web manifest and, with the main language's, the sitemap if the site knows its address.
    pub fn site_files(&self) -> Result<Vec<(String, String)>> {
        let Edition { folder, labels, language, .. } = self.edition;
        let root = if folder.is_empty() { "" } else { "../" };
        let icons = [192, 512].map(|side| {
            json!({ "src": format!("{root}icon-{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable" })
        });
        let mut manifest = json!({
            "name": labels.title(),
            "description": labels.description(),
            "lang": language,
            "dir": language.direction(),
            "start_url": "./",
            "scope": if folder.is_empty() { "./" } else { root },
            "display": "standalone",
            "background_color": "#faf6ee",
            "icons": icons,
        });
        if let Some(colour) = self.shared.settings.theme_colour {
            manifest["theme_color"] = colour.to_string().into();
        }
        let mut files = vec![(format!("{folder}manifest.webmanifest"), manifest.to_string())];
        if self.shared.settings.base_url.is_some() && folder.is_empty() {
            let pages = self.shared.editions.iter().flat_map(|edition| &edition.content.pages);
            let urls: Vec<String> =
                pages.filter(|page| page.route != NOT_FOUND_URL).map(|page| encoded(&page.url)).collect();
            let sitemap = self.templates.render("sitemap.xml", &json!({ "urls": urls }))?;
            files.push(("sitemap.xml".into(), sitemap));
        }
        Ok(files)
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
