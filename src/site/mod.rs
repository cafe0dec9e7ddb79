//! From a site's sources and its proved bank to the files that a host serves.

mod aids;
mod analytics;
mod assets;
mod borrowed;
mod built_in;
mod bundle;
mod capped;
mod check;
mod content;
mod courses;
mod data;
mod draft_files;
mod drafts;
mod edition;
mod embed;
mod feed;
mod finish;
mod front;
mod headings;
mod links;
mod markdown;
mod memo;
mod minify;
mod minify_page;
mod offline;
mod output;
mod page;
mod pictures;
mod placeholders;
mod plain_file;
mod publish;
mod render;
mod script_data;
mod slash;
mod static_files;
mod tags;
mod templates;
mod trial;
mod view;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use jiff::civil::Date;
use rayon::prelude::*;

pub use bundle::is_in_bundle;
pub use output::Output;
pub use publish::Destination;
pub use trial::Reader;

use crate::bank::{Bank, Proofs};
use crate::files::{Faults, digest};
use crate::language::words::Findings;
use crate::settings::{BaseUrl, Settings};
use assets::Assets;
use courses::Courses;
use draft_files::DraftFiles;
use edition::Edition;
use feed::Feed;
use links::Linker;
use memo::Memo;
use page::{Kind, Page};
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

/// Builds in memory, and writes nothing. It fails with every fault that it can find.
pub fn build(root: &Path, options: &Options, kept: &mut Kept) -> Result<Output> {
    Faults::gather(|faults| build_past_faults(root, options, kept, faults))
}

fn build_past_faults(
    root: &Path,
    options: &Options,
    Kept { proofs, courses, memo }: &mut Kept,
    faults: &mut Faults,
) -> Result<Output> {
    memo.start_build(options.is_preview);
    let mut settings = Settings::load(root)?;
    settings.base_url = options.base_url.clone().or(settings.base_url);
    let feed = options.feed_through.map(|day| Feed::new(day, &settings)).transpose()?;
    let mut findings = Findings::default();
    let (editions, bank) =
        rayon::join(|| Edition::all(root, &settings, &mut findings, faults), || Bank::load(root, &settings));
    let (bank, static_files) = rayon::join(
        || bank.and_then(|bank| bank.prove(proofs).map(|_| bank)),
        || StaticFiles::prepare(root, &settings, memo, faults),
    );
    let (Some(editions), Some(bank), Some(static_files)) =
        (faults.keep(editions), faults.keep(bank), faults.keep(static_files))
    else {
        // No page can be made without all three, and the reasons have been noted.
        return Ok(Output::default());
    };

    let ((), assets) = rayon::join(
        || courses.update(&bank),
        || data::bake(&bank, &settings, &editions).map(|data| Assets::new(static_files, data)),
    );
    let assets = assets?;
    let games = Vec::from_iter(bank.games.iter().map(|game| GameSource {
        bank: game,
        statistics: bank.statistics(game, proofs),
        course: courses.of(game.settings.game),
    }));
    let linker = Linker::new(&editions, &assets);
    let pictures = faults.keep(Pictures::find(&settings, &linker)).unwrap_or_default();
    let shared = Shared {
        root,
        settings: &settings,
        bank: &bank,
        editions: &editions,
        games: &games,
        assets: &assets,
        linker,
        has_feed: feed.is_some(),
        pictures,
        memo,
    };

    let mut output = Output::default();
    let draft_files = DraftFiles::find(&editions, settings.base_url.as_ref());
    let (mut stamps, mut links, mut feeds) = (BTreeMap::new(), Vec::new(), Vec::new());
    let mut made = vec![(
        bundle::EMBED_SCRIPT.to_owned(),
        embed::script(&assets.files.embed_script, &settings, &editions),
    )];
    made.extend(slash::scripts(&assets.files.slash_script, &editions));
    // An owner's file of the same name takes the place of any that the build makes.
    let is_free = |path: &str, output: &Output| !assets.has_root_file(path) && output.get(path).is_none();
    for edition in &editions {
        let renderer = Renderer::new(&shared, edition)?;
        // In short runs, since the lessons, which take longest, would otherwise be left to one thread.
        let pages = edition.content.pages.par_iter().with_max_len(4);
        let rendered: Vec<_> =
            pages.map(|page| Faults::beside(|faults| renderer.page(page, faults))).collect();
        for (path, file) in edition.content.files.iter().filter(|(path, _)| !draft_files.has(path)) {
            faults.keep(file.bytes().and_then(|bytes| output.add(path.clone(), bytes, file.source.name())));
        }
        for (page, (rendered, its_faults)) in edition.content.pages.iter().zip(rendered) {
            faults.append(its_faults);
            // One that failed still has its address, so that links to it are not faults as well.
            let rendered = rendered.unwrap_or_default();
            stamps.insert(page.file(), rendered.stamp);
            links.push((page, rendered.links));
            faults.keep(output.add(page.file(), rendered.html, page.text.name.clone()));
        }
        output.left_out.extend(edition.content.left_out.iter().cloned());
        let offline = Page::offline(
            edition.words.strings.get("site", "offline_title"),
            &edition.language,
            &edition.folder,
        );
        if is_free(&offline.path, &output) {
            let rendered = renderer.page(&offline, faults)?;
            stamps.insert(offline.path.clone(), rendered.stamp);
            output.add(offline.path, rendered.html, offline.text.name)?;
        }
        feeds.extend(feed.as_ref().map(|feed| feed.file(edition, &renderer.templates)).transpose()?);
        made.extend(renderer.site_files()?.into_iter().map(|(path, text)| (path, text.into_bytes())));
        for page in edition.content.pages.iter().filter(|page| matches!(page.kind, Kind::Board)) {
            made.push((
                format!("{}{}", page.url, embed::PAGE),
                renderer.page_with(embed::PAGE, page, faults)?.html,
            ));
        }
    }
    for (path, bytes) in made {
        if is_free(&path, &output) {
            output.add(path.clone(), bytes, format!("the built-in {path}"))?;
        }
    }
    let own_static = assets.files.own.clone();
    let (folder, worker) = assets.add_to(&mut output, faults);
    draft_files.add_used(&mut output)?;
    // A page that failed has no stamp.
    if faults.is_empty() {
        offline::add_worker(&mut output, &worker, &folder, &stamps, &editions, options.is_preview)?;
    }
    // After the worker, so that a new day's feed is not a new version for every player to download.
    for (path, text) in feeds {
        output.add(path, text.into_bytes(), "the feed".into())?;
    }
    if options.check_links {
        let built = check::Built {
            output: &output,
            settings: &settings,
            bank: &bank,
            editions: &editions,
            assets_folder: &folder,
        };
        check::run(&built, &links, &own_static, faults, &mut findings)?;
    }
    output.remarks = findings.remarks;
    Ok(output)
}
