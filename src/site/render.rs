//! Puts each page through its template.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::assets::Assets;
use super::content::{Content, Kind, NOT_FOUND_URL, Page};
use super::links::{Linker, Written, encoded};
use super::placeholders::Placeholders;
use super::templates::Templates;
use super::view::{self, GameSource};
use super::{data, digest, markdown, minify_page};
use crate::engine::Game;
use crate::files::{embedded, nearest};
use crate::settings::{BaseUrl, Settings};
use crate::words::Words;

/// What an owner may put on a game page that only `pages.css` has the styles for.
const NEEDS_PAGE_STYLES: [&str; 5] = ["<table", "<figure", "\"ladder\"", "\"kicker\"", "\"lead\""];

pub struct Rendered {
    pub html: Vec<u8>,
    /// A comment in the page, by which the worker knows that it has the right version.
    pub stamp: String,
    pub links: Vec<Written>,
}

pub struct Renderer<'a> {
    settings: &'a Settings,
    words: &'a Words,
    content: &'a Content,
    /// Each with what its templates are told.
    games: Vec<(&'a GameSource<'a>, Value)>,
    assets: &'a Assets,
    linker: Linker<'a>,
    templates: Templates,
    placeholders: Placeholders,
}

impl<'a> Renderer<'a> {
    pub fn new(
        root: &Path,
        settings: &'a Settings,
        words: &'a Words,
        content: &'a Content,
        sources: &'a [GameSource],
        assets: &'a Assets,
    ) -> Result<Self> {
        let mut games = Vec::new();
        for source in sources {
            let mut game = view::game(source, words);
            game["menu"] = menu(content, Some(source.bank.settings.game));
            games.push((source, game));
        }
        let site = json!({
            "title": settings.title,
            "description": settings.description,
            "language": settings.language,
            "base_url": settings.base_url.as_ref().map(BaseUrl::as_str),
            "contact": settings.contact,
            "storage_prefix": settings.storage_prefix,
            "analytics": settings.analytics,
            "games": games.iter().map(|(_, game)| game).collect::<Vec<_>>(),
            "menu": menu(content, None),
        });
        let typed_game = games.iter().find(|(source, _)| !source.bank.settings.game.has_cages());
        let globals = json!({
            "site": site,
            "strings": words.strings.sections,
            "typed_game": typed_game.map(|(_, game)| game),
        });
        let templates = Templates::load(root, &globals)?;
        let placeholders = Placeholders::new(settings, sources, words, &templates)?;
        let linker = Linker::new(content, assets);
        Ok(Self { settings, words, content, games, assets, linker, templates, placeholders })
    }

    pub fn page(&self, page: &Page) -> Result<Rendered> {
        let (template, names) = (page.template(), || self.templates.names());
        let unknown = || format!("there is no template `{template}`{}", nearest(template, names()));
        ensure!(names().any(|name| name == template), page.text.error_near("template", unknown()));

        let root = self.root_from(page);
        let body = markdown::render(page, &self.placeholders)?;
        let (content, mut links) = self.linker.rewrite(&body.html, page, &root)?;
        let mut navigation = Vec::new();
        for link in &self.settings.navigation {
            let address = self.linker.address(&link.url, "", &root);
            navigation.push(json!({ "title": link.title, "url": address }));
            links.push(Written { original: link.url.clone(), address });
        }
        let mut context = json!({
            "root": root,
            "assets": format!("{root}{}", self.assets.folder),
            "navigation": navigation,
            "game": null,
            "play_modules": self.play_modules(page.game)?,
            "page": {
                "title": page.front.title.as_deref().or(body.heading.as_deref()).unwrap_or(page.name()),
                "has_heading": body.heading.is_some(),
                "description": page.front.description.as_deref().unwrap_or_default(),
                "url": encoded(&page.url),
                "content": content,
                "extra": page.front.extra,
            },
        });
        if let Some((source, game)) =
            self.games.iter().find(|(source, _)| page.game == Some(source.bank.settings.game))
        {
            context["game"] = game.clone();
            context["lesson"] = match page.kind {
                Kind::Lesson(rung) => view::lesson(source, rung, self.words)?,
                _ => Value::Null,
            };
        }
        let mut html = self.templates.render(template, &context)?;
        if !matches!(page.kind, Kind::Board) || NEEDS_PAGE_STYLES.iter().any(|markup| html.contains(markup)) {
            link_page_styles(&mut html, &format!("{root}{}", self.assets.folder));
        }
        let mut html = minify_page::minify(&html).with_context(|| page.text.name.clone())?;
        let stamp = digest(&html);
        html.extend(format!("<!--{stamp}-->").bytes());
        Ok(Rendered { html, stamp, links })
    }

    /// The scripts that a game page preloads: those of every game page, and its own game's.
    fn play_modules(&self, game: Option<Game>) -> Result<Vec<String>> {
        let mut modules: Vec<_> = self.assets.under("js/play/").into_iter().map(String::from).collect();
        if let Some(game) = game {
            let notation = data::notation_module(game);
            let script = embedded("static", &format!("assets/{notation}"))?.text()?.content;
            let is_imported = |part: &&str| script.contains(part.trim_start_matches("js/games/"));
            let parts = self.assets.under("js/games/parts/").into_iter().filter(is_imported);
            modules.extend(parts.map(String::from).chain([notation, data::game_module(game)]));
        }
        Ok(modules)
    }

    /// The way from a page to the site's root. A 404 page is shown at any depth, so it uses the
    /// root's own path where that is known.
    fn root_from(&self, page: &Page) -> String {
        match (&self.settings.base_url, page.url.matches('/').count()) {
            (Some(base_url), _) if page.url == NOT_FOUND_URL => base_url.path().into(),
            (_, 0) => "./".into(),
            (_, depth) => "../".repeat(depth),
        }
    }

    /// The web manifest, and the sitemap if the site knows its address.
    pub fn site_files(&self) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let icons = [192, 512].map(|side| {
            json!({ "src": format!("icon-{side}.png"), "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable" })
        });
        let manifest = json!({
            "name": self.settings.title,
            "description": self.settings.description,
            "lang": self.settings.language,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": "#faf6ee",
            "icons": icons,
        });
        let mut files = vec![("manifest.webmanifest", manifest.to_string().into_bytes())];
        if self.settings.base_url.is_some() {
            let listed = self.content.pages.iter().filter(|page| page.url != NOT_FOUND_URL);
            let urls: Vec<String> = listed.map(|page| encoded(&page.url)).collect();
            files.push((
                "sitemap.xml",
                self.templates.render("sitemap.xml", &json!({ "urls": urls }))?.into_bytes(),
            ));
        }
        Ok(files)
    }
}

/// `pages.css` goes with `site.css`. The link is added here, since an owner's older `base.html` would lack it.
fn link_page_styles(html: &mut String, assets: &str) {
    let mut links = html.match_indices("<link").map(|(start, _)| start);
    let is_of_site_styles =
        |&start: &usize| html[start..].split('>').next().is_some_and(|link| link.contains("css/site.css"));
    if let Some(start) = links.find(is_of_site_styles) {
        html.insert_str(start, &format!("<link rel=\"stylesheet\" href=\"{assets}css/pages.css\">"));
    }
}

/// The pages of one game, or of none, that ask to be in a menu.
fn menu(content: &Content, game: Option<Game>) -> Value {
    let mut pages: Vec<&Page> =
        content.pages.iter().filter(|page| page.front.menu.is_some() && page.game == game).collect();
    pages.sort_by_key(|page| page.front.menu);
    pages.iter().map(|page| json!({ "title": page.front.title.as_deref().unwrap_or(page.name()), "url": encoded(&page.url) })).collect()
}
