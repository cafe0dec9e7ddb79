//! From a site's sources and its proved bank to the files that a host serves.

mod aids;
mod analytics;
mod assets;
mod borrowed;
mod built_in;
mod capped;
mod check;
mod content;
mod courses;
mod data;
mod edition;
mod embed;
mod feed;
mod finish;
mod front;
mod headings;
mod joined;
mod links;
mod markdown;
mod memo;
mod minify;
mod minify_page;
mod offline;
mod output;
mod pictures;
mod placeholders;
mod publish;
mod render;
mod scripts;
mod slash;
mod static_files;
mod tags;
mod templates;
mod trial;
mod view;
mod word_modules;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use jiff::civil::Date;
use rayon::prelude::*;

pub use content::url_of;
pub use output::Output;
pub use publish::Destination;
pub use trial::Reader;

use crate::bank::{Bank, Proofs};
use crate::files::digest;
use crate::settings::{BaseUrl, Settings};
use crate::words::Findings;
use assets::Assets;
use content::{Kind, Page};
use courses::Courses;
use edition::Edition;
use feed::Feed;
use links::Linker;
use memo::Memo;
use pictures::Pictures;
use render::{Renderer, Shared};
use static_files::StaticFiles;
use view::GameSource;

#[derive(Default)]
pub struct Options {
    pub base_url: Option<BaseUrl>,
    /// For `serve`: the worker asks the network first, so that edits show at once.
    pub is_preview: bool,
    pub check_links: bool,
    /// The last day of the feed, if there is to be one.
    pub feed_through: Option<Date>,
}

/// The slow work, which `serve` keeps from one build to the next.
#[derive(Default)]
pub struct Kept {
    proofs: Proofs,
    courses: Courses,
    memo: Memo,
}

/// Builds in memory, and writes nothing.
pub fn build(root: &Path, options: &Options, Kept { proofs, courses, memo }: &mut Kept) -> Result<Output> {
    memo.start_build(options.is_preview);
    let mut settings = Settings::load(root)?;
    settings.base_url = options.base_url.clone().or(settings.base_url);
    let feed = options.feed_through.map(|day| Feed::new(day, &settings)).transpose()?;
    let mut findings = Findings::default();
    let (editions, bank) =
        rayon::join(|| Edition::all(root, &settings, &mut findings), || Bank::load(root, &settings));
    let (editions, bank) = (editions?, bank?);
    let (proved, static_files) =
        rayon::join(|| bank.prove(proofs), || StaticFiles::prepare(root, &settings, memo));
    proved?;

    let ((), assets) = rayon::join(
        || courses.update(&bank),
        || Assets::new(static_files?, data::bake(&bank, &settings, &editions)?),
    );
    let assets = assets?;
    let games = Vec::from_iter(bank.games.iter().map(|game| GameSource {
        bank: game,
        statistics: bank.statistics(game, proofs),
        course: courses.of(game.settings.game),
    }));
    let linker = Linker::new(&editions, &assets);
    let pictures = Pictures::find(&settings, &linker)?;
    let shared = Shared {
        root,
        settings: &settings,
        editions: &editions,
        games: &games,
        assets: &assets,
        linker,
        has_feed: feed.is_some(),
        pictures,
        memo,
    };

    let mut output = Output::default();
    let (mut stamps, mut links, mut feeds) = (BTreeMap::new(), Vec::new(), Vec::new());
    let mut made = vec![(embed::SCRIPT.to_owned(), embed::script(&settings, &editions)?)];
    made.extend(slash::scripts(&editions)?);
    // An owner's file of the same name takes the place of any that the build makes.
    let is_free = |path: &str, output: &Output| !assets.has_root_file(path) && output.get(path).is_none();
    for edition in &editions {
        let renderer = Renderer::new(&shared, edition)?;
        // In short runs, since the lessons, which take longest, would otherwise be left to one thread.
        let pages = edition.content.pages.par_iter().with_max_len(4);
        let rendered: Vec<_> = pages.map(|page| renderer.page(page)).collect();
        for (path, file) in &edition.content.files {
            output.add(path.clone(), file.bytes()?, file.name())?;
        }
        for (page, rendered) in edition.content.pages.iter().zip(rendered) {
            let rendered = rendered?;
            stamps.insert(page.file(), rendered.stamp);
            links.push(rendered.links);
            output.add(page.file(), rendered.html, page.text.name.clone())?;
        }
        let offline = Page::offline(
            edition.words.strings.get("site", "offline_title"),
            &edition.language,
            &edition.folder,
        );
        if is_free(&offline.path, &output) {
            let rendered = renderer.page(&offline)?;
            stamps.insert(offline.path.clone(), rendered.stamp);
            output.add(offline.path, rendered.html, offline.text.name)?;
        }
        feeds.extend(feed.as_ref().map(|feed| feed.file(edition, &renderer.templates)).transpose()?);
        made.extend(renderer.site_files()?.into_iter().map(|(path, text)| (path, text.into_bytes())));
        for page in edition.content.pages.iter().filter(|page| matches!(page.kind, Kind::Board)) {
            made.push((format!("{}{}", page.url, embed::PAGE), renderer.page_with(embed::PAGE, page)?.html));
        }
    }
    for (path, bytes) in made {
        if is_free(&path, &output) {
            output.add(path.clone(), bytes, format!("the built-in {path}"))?;
        }
    }
    let (folder, worker) = assets.add_to(&mut output)?;
    offline::add_worker(&mut output, &worker, &folder, &stamps, &editions, options.is_preview)?;
    // After the worker, so that a new day's feed is not a new version for every player to download.
    for (path, text) in feeds {
        output.add(path, text.into_bytes(), "the feed".into())?;
    }
    if options.check_links {
        let pages: Vec<_> = editions.iter().flat_map(|edition| &edition.content.pages).collect();
        check::links(&output, &pages, &links, &settings)?;
        if editions.len() > 1 {
            check::language_switch(&output, &mut findings)?;
        }
    }
    output.remarks = findings.remarks;
    Ok(output)
}
