//! A page as a list, a feed or another page names it.

use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value};

use super::Shared;
use super::placeholders::Placeholders;
use super::puzzle_blocks::Blocks;
use crate::language::Conjunction;
use crate::site::content::dates::Moment;
use crate::site::content::edition::Edition;
use crate::site::content::outline;
use crate::site::content::page::Page;
use crate::site::urls::encoded;

/// `docs/posts.md` describes its fields, which owners' templates use.
#[derive(Serialize)]
pub struct Card<'a> {
    pub title: String,
    pub url: String,
    pub summary: String,
    pub author: Option<String>,
    /// These are a post's.
    pub date: Option<String>,
    date_in_words: Option<String>,
    byline: Option<String>,
    puzzles: Vec<Value>,
    extra: &'a Map<String, Value>,
}

/// One for each of the edition's pages, in their order.
pub fn cards<'a>(edition: &'a Edition, shared: &Shared, placeholders: &Placeholders) -> Vec<Card<'a>> {
    edition.content.pages.par_iter().map(|page| Card::of(page, edition, shared, placeholders)).collect()
}

impl<'a> Card<'a> {
    fn of(page: &'a Page, edition: &Edition, shared: &Shared, placeholders: &Placeholders) -> Self {
        let strings = &edition.words.strings;
        let fill = |text: &str| placeholders.fill_as_text(text, page);
        let heading = || outline::heading(page.markdown()).map(|heading| fill(&heading));
        let of_puzzle = || page.puzzles.first()?.title.clone();
        let title =
            page.front.title.clone().or_else(heading).or_else(of_puzzle).unwrap_or_else(|| usual_title(page));

        let names = page.authors();
        let author =
            (!names.is_empty()).then(|| strings.list(names.into_iter().map(String::from), Conjunction::And));
        let day = page.dates.published.filter(|_| page.is_a_post()).map(Moment::day);
        Self {
            url: encoded(&page.url),
            summary: page
                .front
                .summary()
                .map_or_else(|| outline::summary(page.markdown(), fill), String::from),
            date: day.map(|day| day.to_string()),
            date_in_words: day.map(|day| strings.date(day)),
            byline: author.clone().map(|author| strings.say("posts", "by", &[("author", author)])),
            author: author.map(|author| author.text),
            puzzles: Blocks { page, page_title: &title, shared, edition }.miniatures(),
            extra: &page.front.extra,
            title,
        }
    }
}

/// A post or a list is often left without one, so its file's name is tidied to serve.
fn usual_title(page: &Page) -> String {
    if page.in_folder.is_none() {
        return page.name().into();
    }
    let has_words = page.name().contains(char::is_alphabetic);
    let words = if has_words { page.name().replace(['-', '_'], " ") } else { page.name().into() };
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
