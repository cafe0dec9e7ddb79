//! The pages: which Markdown files there are, and the URL and template of each.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::front::Front;
use crate::engine::{Game, Rung};
use crate::files::{Source, Text, embedded_under};
use crate::settings::Settings;

pub const NOT_FOUND_URL: &str = "404.html";

pub struct Content {
    pub pages: Vec<Page>,
    /// Images and the like, which are copied as they are.
    pub files: BTreeMap<String, Source>,
}

pub struct Page {
    /// Within `content/`.
    pub path: String,
    /// From the site's root and not yet percent-encoded: empty, or `faq/`, or `404.html`.
    pub url: String,
    pub text: Text,
    pub front: Front,
    /// Where the Markdown starts in `text`.
    pub body: usize,
}

impl Content {
    pub fn load(mut sources: BTreeMap<String, Source>, settings: &Settings) -> Result<Self> {
        let own_urls: Vec<String> =
            sources.keys().filter_map(|path| url_of(path)).filter(|url| is_essential(url)).collect();
        let is_missing =
            |path: &String| url_of(path).is_some_and(|url| is_essential(&url) && !own_urls.contains(&url));
        sources.extend(embedded_under("content").into_iter().filter(|(path, _)| is_missing(path)));
        sources.retain(|path, _| {
            let is_jekyll_draft = path.split('/').any(|folder| folder == "_drafts");
            path != "strings.toml"
                && !is_jekyll_draft
                && game_of(path).is_none_or(|game| settings.game(game).is_some())
        });

        let (markdown, mut files): (BTreeMap<_, _>, _) =
            sources.into_iter().partition(|(path, _)| url_of(path).is_some());
        let pages: Vec<Result<Page>> =
            markdown.into_par_iter().map(|(path, source)| Page::load(path, &source)).collect();
        let mut pages: Vec<Page> = pages.into_iter().collect::<Result<_>>()?;
        let drafts = pages.iter().filter(|page| page.front.is_draft());
        let held_back: HashSet<String> =
            drafts.filter(|page| page.path.starts_with(&page.url)).map(|index| index.url.clone()).collect();
        let is_held_back =
            |path: &str| path.match_indices('/').any(|(end, _)| held_back.contains(&path[..=end]));
        pages.retain(|page| !page.front.is_draft() && !is_held_back(&page.path));
        files.retain(|path, _| !is_held_back(path));
        Ok(Self { pages, files })
    }
}

impl Page {
    fn load(path: String, source: &Source) -> Result<Self> {
        let text = source.text()?;
        let url = url_of(&path).unwrap_or_default();
        let (front, body) = Front::read(&text, &url)?;
        ensure!(
            !(front.is_draft() && is_essential(&url)),
            text.error_near(
                "draft",
                "the site needs this page, so it cannot be a draft; without the file, it is the built-in one"
            )
        );
        Ok(Self { url, path, text, front, body })
    }

    /// Its path in the output.
    pub fn file(&self) -> String {
        if self.url == NOT_FOUND_URL { self.url.clone() } else { format!("{}index.html", self.url) }
    }

    pub fn game(&self) -> Option<Game> {
        game_of(&self.url)
    }

    /// The rung whose lesson this is.
    pub fn rung(&self) -> Option<&'static Rung> {
        rung_of(&self.url)
    }

    pub fn template(&self) -> &str {
        self.front.template.as_deref().or(special_template(&self.url)).unwrap_or("page.html")
    }

    /// For a page with no title and no heading.
    pub fn name(&self) -> &str {
        self.url.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }
}

/// None if the path is not a Markdown file's.
pub fn url_of(path: &str) -> Option<String> {
    let (stem, _) = path
        .rsplit_once('.')
        .filter(|(_, ending)| ["md", "markdown"].contains(&ending.to_lowercase().as_str()))?;
    let name = stem.rsplit('/').next()?;
    Some(match name {
        "index" | "_index" => stem[..stem.len() - name.len()].into(),
        _ if stem == "404" => NOT_FOUND_URL.into(),
        _ => format!("{stem}/"),
    })
}

fn game_of(path: &str) -> Option<Game> {
    Game::ALL.into_iter().find(|game| path.split_once('/').is_some_and(|(first, _)| first == game.id()))
}

fn rung_of(url: &str) -> Option<&'static Rung> {
    game_of(url)?.rung(url.split_once('/')?.1.strip_prefix("techniques/")?.strip_suffix('/')?)
}

fn special_template(url: &str) -> Option<&'static str> {
    match (url, game_of(url).and(url.split_once('/'))) {
        ("", _) => Some("home.html"),
        ("your-puzzle/", _) => Some("own.html"),
        (NOT_FOUND_URL, _) | (_, Some((_, "techniques/"))) => Some("page.html"),
        (_, Some((_, ""))) => Some("game.html"),
        _ => rung_of(url).map(|_| "lesson.html"),
    }
}

/// The scripts link to these pages, so a site that lacks one gets the built-in one.
fn is_essential(url: &str) -> bool {
    special_template(url).is_some()
}
