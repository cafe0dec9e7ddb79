//! Puts each page through its template.

mod aids;
mod analytics;
mod borrowed;
mod capped;
mod cards;
pub mod feed;
mod figure;
mod headings;
mod legend;
pub mod links;
mod lists;
mod markdown;
mod masthead;
mod navigation;
pub mod pictures;
mod placeholders;
mod puzzle_blocks;
mod search_results;
pub mod site_files;
mod structured_data;
mod sums;
pub mod template_files;
mod templates;
pub mod view;

use anyhow::{Context, Result};
use jiff::civil::Date;
use serde_json::{Value, json};

use super::assets::script_data::ScriptData;
use super::assets::{Assets, slash};
use super::content::edition::Edition;
use super::content::page::{Kind, Page};
use super::html::has_element;
use super::minify::{self, memo::Memo};
use super::photos::Photos;
use super::printables::Printables;
use super::urls::{encoded, relative_path};
use crate::bank::{Bank, Proofs};
use crate::files::{Faults, NOT_FOUND_URL, digest, nearest};
use crate::settings::{BaseUrl, Settings};
use aids::{keep_to_aids_on, without_buttons_off};
use analytics::may_count_visits;
use borrowed::{in_language, mark_texts};
use links::{Linker, PageLinks, Written};
use lists::Lists;
use navigation::menu;
use pictures::Pictures;
use placeholders::Placeholders;
use puzzle_blocks::Blocks;
use template_files::TemplateFiles;
use templates::Templates;
use view::{GameSource, GameView};

/// What an owner may write on a game page that only `pages.css` has the styles for.
const NEEDS_PAGE_STYLES: &str = "blockquote, code, figure, h1, img, kbd, pre, table, textarea, \
                                 .footnote-definition, .kicker, .ladder, .lead";
/// What `posts.css` has the styles for, in a page's own text.
const NEEDS_POST_STYLES: [&str; 2] = ["class=\"posts\"", "class=\"puzzle-block\""];
/// What `rules.css` has the styles for, in a figure or a list.
const NEEDS_RULE_STYLES: [&str; 2] = ["ink-markings", "stated-rules"];
const REDIRECT_TEMPLATE: &str = "page-moved.html";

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
    pub photos: Photos<'a>,
    pub printables: &'a Printables,
    /// The last day of the dailies in the feed, if it is to have them.
    pub feed_through: Option<Date>,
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
    lists: Lists<'a>,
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
            "has_feed": shared.feed_through.is_some() || settings.base_url.is_some() && edition.content.folders.contains_key(""),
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
        let mut templates = Templates::load(shared.templates, &globals, edition)?;
        let mut placeholders = Placeholders::new(settings, &games, edition, &templates)?;
        let lists = Lists { cards: cards::cards(edition, shared, &placeholders), edition, shared };
        templates.offer_pages(lists.pages_by_folder());
        placeholders.add_blocks(lists.latest(&templates)?, &edition.language);
        let in_teras_form =
            Vec::from_iter(games.iter().map(|view| tera::Value::from_serializable(&view.game)));
        let games = games.into_iter().zip(in_teras_form).collect();
        Ok(Self { shared, edition, games, templates, placeholders, lists })
    }

    /// The path and the text of each.
    pub fn feeds(&self) -> Result<Vec<(String, String)>> {
        feed::files(&self.lists, &self.templates)
    }

    /// What a reader gets at one of a page's old addresses.
    pub fn redirect(&self, from: &str, page: &Page) -> Result<String> {
        let context = json!({
            "title": self.lists.title_of(page),
            "url": encoded(&page.url),
            "target": format!("./{}", encoded(&relative_path(from, &page.url))),
        });
        self.templates.render(REDIRECT_TEMPLATE, &context)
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
        let Shared { linker, assets, pictures, photos, settings, templates, .. } = self.shared;
        let edition = self.edition;
        let root = self.root_from(page);
        let title = &self.lists.title_of(page);
        let puzzles =
            Blocks { page, page_title: title, shared: self.shared, edition }.html(&self.templates)?;
        let body = markdown::render(page, &self.placeholders, puzzles, faults)?;
        let content = keep_to_aids_on(body.html, page, settings, &edition.content)?;
        let (content, in_markdown) = linker.rewrite(&content, page, &root)?;
        let mut content = photos.complete_tags(content, &page.url, &root)?;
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
        let needs_post_styles =
            page.in_folder.is_some() || NEEDS_POST_STYLES.iter().any(|sign| content.contains(sign));
        let needs_page_styles =
            !page.has_board() || needs_post_styles || has_element(&content, NEEDS_PAGE_STYLES, |_| true)?;
        let list = self.lists.list(page);
        let needs_rule_styles = [&content, &json!(list).to_string()]
            .iter()
            .any(|html| NEEDS_RULE_STYLES.iter().any(|sign| html.contains(sign)));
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
                "preview_image": base.and_then(|base| Some(photos.for_preview(pictures::preview_of(page, linker, base)?, base))),
                "structured_data": base.and_then(|base| structured_data::of(page, title, &summary, &self.lists, base)),
                "has_heading": body.has_heading,
                "has_own_template": templates.own.iter().any(|own| own == template),
                "is_lesson_index": matches!(page.kind, Kind::LessonIndex),
                "needs_page_styles": needs_page_styles,
                "needs_post_styles": needs_post_styles,
                "needs_rule_styles": needs_rule_styles,
                "post": self.lists.post(page),
                "list": list,
                "feeds": self.lists.feeds(page),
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
