//! The pictures and other files of `content/` that belong to drafts: those that a draft names, and those
//! in a folder that has drafts and no other page. Each is published only if something published names it.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use rayon::prelude::*;

use super::drafts::{Draft, folders_above, key};
use super::edition::Edition;
use super::mentions::{Finder, may_name_files};
use super::plain_file::{PlainFile, is_html};
use crate::files::url_of;
use crate::settings::BaseUrl;
use crate::site::output::Output;

pub struct DraftFiles<'a> {
    /// By their paths from the site's root.
    files: BTreeMap<&'a str, &'a PlainFile>,
    base_url: Option<&'a BaseUrl>,
}

impl<'a> DraftFiles<'a> {
    pub fn find(editions: &'a [Edition], base_url: Option<&'a BaseUrl>) -> Self {
        let mut files = BTreeMap::new();
        let drafts = Vec::from_iter(
            editions.iter().flat_map(|each| each.content.drafts.iter().map(|draft| (&each.folder, draft))),
        );
        if drafts.is_empty() {
            return Self { files, base_url };
        }
        let every_file = || editions.iter().flat_map(|each| &each.content.files);
        let finder = Finder::new(every_file().map(|(path, _)| path.as_str()), base_url);
        let named: HashSet<&str> =
            drafts.par_iter().flat_map_iter(|(folder, draft)| finder.in_draft(draft, folder)).collect();
        let folders = folders_of_only(drafts.iter().map(|&(_, draft)| draft), editions);
        for edition in editions {
            for (path, file) in edition.content.files.iter().filter(|(path, _)| !is_html(path)) {
                let is_beside =
                    folders_above(&key(&path[edition.folder.len()..])).any(|each| folders.contains(each));
                if is_beside || named.contains(path.as_str()) {
                    files.insert(path.as_str(), file);
                }
            }
        }
        Self { files, base_url }
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Adds those that the output names or has `copied`, and notes the rest as left out.
    pub fn add_used(mut self, copied: HashSet<&str>, output: &mut Output) -> Result<()> {
        // One that is added may name another, as a stylesheet names its font.
        while !self.files.is_empty() {
            let finder = Finder::new(self.files.keys().copied(), self.base_url);
            let texts = Vec::from_iter(output.files().filter(|(path, _)| may_name_files(path)));
            let find = |&(path, bytes): &(&str, &[u8])| finder.in_text(&String::from_utf8_lossy(bytes), path);
            let mut used: HashSet<&str> = texts.par_iter().flat_map_iter(find).collect();
            used.extend(self.files.keys().filter(|path| copied.contains(*path)));
            if used.is_empty() {
                break;
            }
            for (path, file) in self.files.extract_if(.., |path, _| used.contains(path)) {
                output.add(path.into(), file.bytes()?, file.source.name())?;
            }
        }
        let notice = |file: &PlainFile| {
            format!(
                "{}: left out with the draft that it belongs to; to publish it anyway, move it to static/",
                file.source.name()
            )
        };
        output.left_out.extend(self.files.into_values().map(notice));
        Ok(())
    }
}

/// The folders of these drafts, within any language, that have no published page in or below them.
fn folders_of_only<'a>(drafts: impl Iterator<Item = &'a Draft>, editions: &[Edition]) -> HashSet<String> {
    let mut folders = HashSet::new();
    for Draft { path, .. } in drafts {
        folders.extend(folders_above(path).last().map(key));
        folders.extend(url_of(path).as_deref().map(key));
    }
    for Edition { content, folder, .. } in editions {
        let html = content.files.keys().filter(|path| is_html(path)).map(|path| &path[folder.len()..]);
        for route in content.pages.iter().map(|page| page.route.as_str()).chain(html) {
            folders_above(&key(route)).for_each(|above| _ = folders.remove(above));
        }
    }
    folders
}
