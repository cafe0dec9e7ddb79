//! From a site's sources and its proved bank to the files that a host serves.

mod assets;
mod built_in;
mod capped;
mod check;
mod content;
mod data;
mod front;
mod headings;
mod links;
mod markdown;
mod minify;
mod minify_page;
mod offline;
mod output;
mod placeholders;
mod publish;
mod render;
mod tags;
mod templates;
mod trial;
mod view;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;

pub use content::url_of;
pub use output::Output;
pub use publish::Destination;
pub use trial::Reader;

use crate::bank::{Bank, Proofs};
use crate::course::Course;
use crate::files::{digest, on_disk};
use crate::settings::{BaseUrl, Settings};
use crate::words::Words;
use assets::Assets;
use content::Content;
use render::Renderer;
use view::GameSource;

#[derive(Default)]
pub struct Options {
    pub base_url: Option<BaseUrl>,
    /// For `serve`: the worker asks the network first, so that edits show at once.
    pub is_preview: bool,
    pub check_links: bool,
}

/// Builds in memory, and writes nothing.
pub fn build(root: &Path, options: &Options, proofs: &mut Proofs) -> Result<Output> {
    let mut settings = Settings::load(root)?;
    settings.base_url = options.base_url.clone().or(settings.base_url);
    let own_content = on_disk(root, "content")?;
    let words = Words::load(&own_content)?;
    let content = Content::load(own_content, &settings)?;
    let bank = Bank::load(root, &settings)?;
    bank.prove(proofs)?;

    let mut games = Vec::new();
    for game in &bank.games {
        let mut course = Course::new(game.settings.game);
        course.consider(&game.examples.entries.iter().map(|entry| &entry.puzzle).collect::<Vec<_>>());
        course.fill_gaps(&game.spare_examples());
        games.push(GameSource { bank: game, statistics: bank.statistics(game, proofs), course });
    }
    let assets = Assets::new(root, &settings, data::bake(&bank, &words)?)?;
    let renderer = Renderer::new(root, &settings, &words, &content, &games, &assets)?;
    let rendered: Vec<_> = content.pages.par_iter().map(|page| renderer.page(page)).collect();

    let mut output = Output::default();
    for (path, file) in &content.files {
        output.add(path.clone(), file.bytes()?, file.name())?;
    }
    let (mut stamps, mut links) = (BTreeMap::new(), Vec::new());
    for (page, rendered) in content.pages.iter().zip(rendered) {
        let rendered = rendered?;
        stamps.insert(page.file(), rendered.stamp);
        links.push(rendered.links);
        output.add(page.file(), rendered.html, page.text.name.clone())?;
    }
    for (path, bytes) in renderer.site_files()? {
        if !assets.has_root_file(path) {
            output.add(path.into(), bytes, format!("the built-in {path}"))?;
        }
    }
    let (folder, worker) = assets.add_to(&mut output)?;
    offline::add_worker(&mut output, &worker, &folder, &stamps, options.is_preview)?;
    if options.check_links {
        check::links(&output, &content.pages, &links, &settings)?;
    }
    Ok(output)
}
