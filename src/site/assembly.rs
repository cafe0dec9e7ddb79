//! Gathers each language's pages and files, and the assets, into one output.

use std::collections::BTreeMap;
use std::mem;

use anyhow::Result;
use rayon::prelude::*;

use super::assets::{embed, slash};
use super::bundle::EMBED_SCRIPT;
use super::content::draft_files::DraftFiles;
use super::content::edition::Edition;
use super::content::page::{EMBED_PAGE, Kind, Page};
use super::output::Output;
use super::photos::remove_locations;
use super::render::links::PageLinks;
use super::render::{Renderer, Shared, feed, site_files};
use super::urls::file_at;
use crate::files::Faults;

#[derive(Default)]
pub struct Assembly<'a> {
    pub output: Output,
    /// The comment that ends each page, by the page's file.
    pub stamps: BTreeMap<String, String>,
    pub links: Vec<(&'a Page, PageLinks)>,
    /// These go in last, since an owner's file takes the place of the one with its path.
    generated: Vec<(String, Vec<u8>)>,
    /// Feeds and redirects, which are no part of the offline copy: each with its path, its text and its origin.
    for_visitors: Vec<(String, String, String)>,
}

impl<'a> Assembly<'a> {
    pub fn of(editions: &'a [Edition], shared: &Shared, faults: &mut Faults) -> Result<Self> {
        let Shared { settings, assets, .. } = shared;
        let mut assembly = Self::default();
        let embed_script = embed::script(&assets.files.embed_script, settings, editions);
        assembly.generated.push((EMBED_SCRIPT.into(), embed_script));
        assembly.generated.extend(slash::scripts(&assets.files.slash_script, editions));
        assembly.generated.extend(shared.printables.files());

        let draft_files = DraftFiles::find(editions, settings.base_url.as_ref());
        for edition in editions {
            let renderer = Renderer::new(shared, edition)?;
            assembly.add_plain_files(edition, &draft_files, faults);
            assembly.add_pages(edition, &renderer, faults);
            assembly.add_offline_page(edition, &renderer, shared, faults)?;
            assembly.generate_files(edition, &renderer, shared, faults)?;
        }
        for (path, bytes) in mem::take(&mut assembly.generated) {
            if assembly.is_free(&path, shared) {
                assembly.output.add(path.clone(), bytes, format!("the built-in {path}"))?;
            }
        }
        assets.add_to(&mut assembly.output, faults);
        shared.photos.add_to(&mut assembly.output, faults);
        draft_files.add_used(shared.photos.in_use().collect(), &mut assembly.output)?;
        remove_locations(&mut assembly.output);
        Ok(assembly)
    }

    pub fn add_feeds_and_redirects(&mut self, faults: &mut Faults) {
        for (path, text, origin) in self.for_visitors.drain(..) {
            faults.keep(self.output.add(path, text.into_bytes(), origin));
        }
    }

    fn is_free(&self, path: &str, shared: &Shared) -> bool {
        !shared.assets.files.at_root.contains_key(path) && self.output.get(path).is_none()
    }

    fn add_plain_files(&mut self, edition: &Edition, draft_files: &DraftFiles, faults: &mut Faults) {
        for (path, file) in edition.content.files.iter().filter(|(path, _)| !draft_files.has(path)) {
            let add = |bytes| self.output.add(path.clone(), bytes, file.source.name());
            faults.keep(file.bytes().and_then(add));
        }
        self.output.left_out.extend(edition.content.left_out.iter().cloned());
    }

    fn add_pages(&mut self, edition: &'a Edition, renderer: &Renderer, faults: &mut Faults) {
        // In short runs, since the lessons, which take longest, would otherwise be left to one thread.
        let pages = edition.content.pages.par_iter().with_max_len(4);
        let rendered: Vec<_> =
            pages.map(|page| Faults::beside(|faults| renderer.page(page, faults))).collect();
        for (page, (rendered, its_faults)) in edition.content.pages.iter().zip(rendered) {
            faults.append(its_faults);
            // One that failed still has its address, so that links to it are not faults as well.
            let rendered = rendered.unwrap_or_default();
            self.stamps.insert(page.file(), rendered.stamp);
            self.links.push((page, rendered.links));
            faults.keep(self.output.add(page.file(), rendered.html, page.text.name.clone()));
        }
    }

    fn add_offline_page(
        &mut self,
        edition: &Edition,
        renderer: &Renderer,
        shared: &Shared,
        faults: &mut Faults,
    ) -> Result<()> {
        let title = edition.words.strings.get("site", "offline_title");
        let page = Page::offline(title, &edition.language, &edition.folder);
        if self.is_free(&page.path, shared) {
            let rendered = renderer.page(&page, faults)?;
            self.stamps.insert(page.path.clone(), rendered.stamp);
            self.output.add(page.path, rendered.html, page.text.name)?;
        }
        Ok(())
    }

    /// The language's feeds and redirects, its manifest, any sitemap, and each game's page for frames.
    fn generate_files(
        &mut self,
        edition: &Edition,
        renderer: &Renderer,
        shared: &Shared,
        faults: &mut Faults,
    ) -> Result<()> {
        for (path, text) in renderer.feeds()? {
            // An owner's own feed of posts wins. One that `--feed-through` asks for is never passed over.
            if self.is_free(&path, shared)
                || shared.feed_through.is_some() && path == feed::path_in(edition, "")
            {
                self.for_visitors.push((path, text, "the feed".into()));
            }
        }
        for page in &edition.content.pages {
            for alias in &page.aliases {
                let origin = page.text.error_at_key(alias.key, format!("`{}`", alias.key)).to_string();
                self.for_visitors.push((file_at(&alias.url), renderer.redirect(&alias.url, page)?, origin));
            }
        }
        self.generated.push(site_files::manifest(edition, shared.settings));
        if edition.folder.is_empty() && shared.settings.base_url.is_some() {
            self.generated.push(site_files::sitemap(shared.editions, shared.settings, &renderer.templates)?);
        }
        for page in edition.content.pages.iter().filter(|page| matches!(page.kind, Kind::Board)) {
            let rendered = renderer.page_with(EMBED_PAGE, page, faults)?;
            let path = format!("{}{EMBED_PAGE}", page.url);
            // With a stamp it joins the offline copy, where the site's own puzzle blocks need it.
            let mut blocks = edition.content.pages.iter().flat_map(|page| &page.puzzles);
            if blocks.any(|block| block.game_played() == page.game) && self.is_free(&path, shared) {
                self.stamps.insert(path.clone(), rendered.stamp);
            }
            self.generated.push((path, rendered.html));
        }
        Ok(())
    }
}
