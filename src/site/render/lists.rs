//! What the templates are told of posts: a post's place in its folder, a folder's list, the latest, and
//! the function `pages`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::Shared;
use super::cards::Card;
use super::feed;
use super::templates::Templates;
use crate::files::NOT_FOUND_URL;
use crate::site::content::Content;
use crate::site::content::drafts::folders_above;
use crate::site::content::edition::Edition;
use crate::site::content::page::Page;
use crate::site::content::posts::{InFolder, newest_first, numbered};
use crate::site::urls::{encoded, parent_of};

const LATEST: &str = "site.latest";
const LATEST_COUNT: usize = 3;

pub struct Lists<'a> {
    pub cards: Vec<Card<'a>>,
    pub edition: &'a Edition,
    pub shared: &'a Shared<'a>,
}

impl Lists<'_> {
    fn content(&self) -> &Content {
        &self.edition.content
    }

    /// None for a page that is not among the content's, as the one for a reader who is offline.
    fn card_at(&self, route: &str) -> Option<&Card<'_>> {
        Some(&self.cards[self.content().place_of(route)?])
    }

    /// The home page lists its posts under the site's name.
    pub fn title_of_folder(&self, route: &str) -> &str {
        self.card_at(route)
            .filter(|_| !route.is_empty())
            .map_or(self.edition.labels.title(), |index| &index.title)
    }

    pub fn title_of(&self, page: &Page) -> String {
        match &page.in_folder {
            Some(InFolder::List { folder, number: number @ 2.. }) => {
                let values = [("title", self.title_of_folder(folder)), ("number", &number.to_string())];
                self.edition.words.strings.say_texts("posts", "page", &values)
            }
            _ => page
                .front
                .title
                .clone()
                .or_else(|| Some(self.card_at(&page.route)?.title.clone()))
                .unwrap_or_default(),
        }
    }

    /// The card of a post.
    pub fn card_of(&self, page: &Page) -> Option<&Card<'_>> {
        self.card_at(&page.route).filter(|_| page.is_a_post())
    }

    /// `page.post`.
    pub fn post(&self, page: &Page) -> Value {
        let Some(InFolder::Post { folder, place }) = &page.in_folder else { return Value::Null };
        let posts = &self.content().folders[folder].posts;
        let link = |place: Option<usize>| {
            let card = &self.cards[*posts.get(place?)?];
            Some(json!({ "title": card.title, "url": card.url }))
        };
        let mut post = json!(self.cards[posts[*place]]);
        post["newer"] = link(place.checked_sub(1)).into();
        post["older"] = link(Some(place + 1)).into();
        let index = self
            .card_at(folder)
            .map(|index| json!({ "title": self.title_of_folder(folder), "url": index.url }));
        post["folder"] = index.into();
        post
    }

    /// `page.list`.
    pub fn list(&self, page: &Page) -> Value {
        let Some(InFolder::List { folder: route, number }) = &page.in_folder else { return Value::Null };
        let folder = &self.content().folders[route];
        let url_of = |number| Some(&self.card_at(&numbered(route, number))?.url);
        let values = [("number", number.to_string()), ("count", folder.page_count().to_string())];
        json!({
            "posts": Vec::from_iter(folder.posts_on_page(*number).iter().map(|&place| &self.cards[place])),
            "number": number,
            "count": folder.page_count(),
            "place": self.edition.words.strings.say_texts("posts", "page_of", &values),
            "newer": (*number > 1).then(|| url_of(number - 1)),
            "older": (*number < folder.page_count()).then(|| url_of(number + 1)),
            "feed": self.shared.settings.base_url.as_ref().map(|_| self.feed_url(route)),
        })
    }

    /// `page.feeds`: that of its folder, or on the home page those of all. Every page names the home page's own.
    pub fn feeds(&self, page: &Page) -> Value {
        let all = self.content().folders.keys().filter(|_| page.route.is_empty()).map(String::as_str);
        let routes = all.chain(page.in_folder.as_ref().map(InFolder::folder));
        let routes = routes.filter(|route| !route.is_empty() && self.shared.settings.base_url.is_some());
        routes
            .map(|route| json!({ "title": self.title_of_folder(route), "url": self.feed_url(route) }))
            .collect()
    }

    fn feed_url(&self, route: &str) -> String {
        encoded(&feed::path_in(self.edition, route))
    }

    /// The values of `{{ site.latest }}` and each `{{ site.latest.FOLDER }}`. A folder whose posts are all
    /// held back, or all in another language, has an empty one.
    pub fn latest(&self, templates: &Templates) -> Result<BTreeMap<String, String>> {
        let name_of = |route: &str| format!("{LATEST}.{}", route.trim_end_matches('/'));
        let render = |posts: &[usize]| {
            let posts = Vec::from_iter(posts.iter().take(LATEST_COUNT).map(|&place| &self.cards[place]));
            let context =
                json!({ "list": { "posts": posts }, "heading": "h3", "root": "/", "assets": "/assets/" });
            templates.render("parts/post-list.html", &context)
        };
        let mut values =
            BTreeMap::from_iter(self.own_folders().into_iter().map(|route| (name_of(route), String::new())));
        let mut all = Vec::new();
        for (route, folder) in &self.content().folders {
            values.insert(name_of(route), render(&folder.posts)?);
            all.extend(folder.posts.iter().take(LATEST_COUNT));
        }
        all.sort_by_cached_key(|&place: &usize| {
            newest_first(&self.content().pages[place], self.shared.settings)
        });
        values.insert(LATEST.into(), render(&all)?);
        Ok(values)
    }

    fn own_folders(&self) -> BTreeSet<&str> {
        let contents = || self.shared.editions.iter().map(|edition| &edition.content);
        let of_pages = contents().flat_map(|content| &content.pages).filter(|page| page.is_own);
        let of_drafts = contents().flat_map(|content| &content.drafts).map(|draft| draft.path.as_str());
        of_pages.map(Page::path_in_language).chain(of_drafts).flat_map(folders_above).collect()
    }

    /// For the function `pages`, by each folder's route: its posts, and then its other pages.
    pub fn pages_by_folder(&self) -> HashMap<String, tera::Value> {
        let Content { pages, folders, .. } = self.content();
        let mut places = HashMap::<_, _>::from_iter(
            folders.iter().map(|(route, each)| (route.as_str(), each.posts.clone())),
        );
        let is_listed = |page: &Page| match page.in_folder {
            Some(InFolder::Post { .. } | InFolder::List { number: 2.., .. }) => false,
            _ => !["", NOT_FOUND_URL].contains(&page.route.as_str()),
        };
        let mut others = Vec::from_iter((0..pages.len()).filter(|&place| is_listed(&pages[place])));
        others.sort_by_key(|&place| (pages[place].front.weight().unwrap_or(i64::MAX), &pages[place].route));
        for place in others {
            places.entry(parent_of(&pages[place].route)).or_default().push(place);
        }
        let listed = |places: Vec<usize>| {
            tera::Value::from(Vec::from_par_iter(
                places.into_par_iter().map(|place| tera::Value::from_serializable(&self.cards[place])),
            ))
        };
        places.into_iter().map(|(route, places)| (route.into(), listed(places))).collect()
    }
}
