//! The pictures and other files of `content/` that belong to drafts: those that a draft names, and those
//! in a folder that has drafts and no other page. Each is published only if something published names it.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::Result;
use rayon::prelude::*;

use super::Output;
use super::drafts::{Draft, key};
use super::edition::Edition;
use super::links::{decoded, is_external, resolve};
use super::plain_file::{PlainFile, is_html};
use crate::files::url_of;
use crate::settings::BaseUrl;

/// Kinds of file that may name another.
const TEXT_ENDINGS: [&str; 10] =
    ["css", "htm", "html", "js", "json", "mjs", "svg", "webmanifest", "xhtml", "xml"];
const LONGEST_LINK: usize = 500;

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

    /// Adds those that the output names, and notes the rest as left out.
    pub fn add_used(mut self, output: &mut Output) -> Result<()> {
        // One that is added may name another, as a stylesheet names its font.
        while !self.files.is_empty() {
            let finder = Finder::new(self.files.keys().copied(), self.base_url);
            let texts =
                Vec::from_iter(output.files().filter(|(path, _)| TEXT_ENDINGS.contains(&&*ending(path))));
            let find = |&(path, bytes): &(&str, &[u8])| finder.in_text(&String::from_utf8_lossy(bytes), path);
            let used: HashSet<&str> = texts.par_iter().flat_map_iter(find).collect();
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

/// From the outermost, each with its last slash. The root is not one.
fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..=end])
}

fn ending(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_lowercase()
}

/// Finds where some files are named. It goes by their endings and not by any syntax, since a name may be
/// in Markdown, front matter, HTML, a shortcode, a style or a script.
struct Finder<'a> {
    /// By their keys.
    paths: HashMap<String, &'a str>,
    endings: HashSet<String>,
    base_url: Option<&'a BaseUrl>,
}

impl<'a> Finder<'a> {
    fn new(paths: impl Iterator<Item = &'a str>, base_url: Option<&'a BaseUrl>) -> Self {
        let paths: HashMap<_, _> = paths.map(|path| (key(path), path)).collect();
        Self { endings: paths.keys().map(|path| ending(path)).collect(), paths, base_url }
    }

    /// A link in a page's source may start from the file or from its address, in its own language's folder
    /// or in the main one's.
    fn in_draft(&self, Draft { path, source }: &Draft, folder: &str) -> Vec<&'a str> {
        let Ok(text) = source.text_in_any_encoding() else { return Vec::new() };
        let starts = [Some(path.clone()), url_of(path), Some(format!("{folder}{path}"))];
        let mut found = Vec::new();
        for link in self.links(&text.content) {
            for target in starts.iter().flatten().filter_map(|from| self.target(link, from)) {
                let versions = [key(&format!("{folder}{target}")), key(&target)];
                found.extend(versions.iter().find_map(|version| self.paths.get(version)));
            }
        }
        found
    }

    fn in_text(&self, text: &str, from: &str) -> Vec<&'a str> {
        // A script's links start from whichever page runs it, so there a file's name is enough.
        let is_script = ["js", "json", "mjs"].contains(&&*ending(from));
        let mut found = Vec::new();
        for link in self.links(text) {
            found.extend(self.target(link, from).and_then(|target| self.paths.get(&key(&target))));
            if is_script {
                let name = key(&decoded(link.rsplit('/').next().unwrap_or_default()));
                let has_the_name = |(path, _): &(&String, _)| path.rsplit('/').next() == Some(name.as_str());
                found.extend(self.paths.iter().filter(has_the_name).map(|(_, path)| path));
            }
        }
        found
    }

    /// Each stretch of text that has one of the endings, and starts where a link can.
    fn links<'t>(&self, text: &'t str) -> HashSet<&'t str> {
        let mut links = HashSet::new();
        for (dot, _) in text.match_indices('.') {
            let end = dot + 1 + text[dot + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            if !self.endings.contains(&text[dot + 1..end].to_lowercase()) {
                continue;
            }
            for (at, symbol) in text[..dot].char_indices().rev().take(LONGEST_LINK) {
                if "\"<`'(=:,".contains(symbol) {
                    links.insert(text[at + 1..end].trim_start());
                }
                if "\"<`\n".contains(symbol) {
                    break;
                }
            }
        }
        links
    }

    fn target(&self, link: &str, from: &str) -> Option<String> {
        let from_root =
            |base: &BaseUrl| link.strip_prefix(base.as_str()).or_else(|| link.strip_prefix(base.path()));
        match self.base_url.and_then(from_root) {
            Some(rest) => resolve(rest, ""),
            None => resolve(link, from).filter(|_| !is_external(link)),
        }
    }
}
