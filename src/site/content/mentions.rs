//! Finds where some files are named. It goes by their endings and not by any syntax, since a name may be
//! in Markdown, front matter, HTML, a shortcode, a style or a script.

use std::collections::{HashMap, HashSet};

use super::drafts::{Draft, key};
use crate::files::url_of;
use crate::settings::BaseUrl;
use crate::site::urls::{decoded, is_external, resolve};

const TEXT_ENDINGS: [&str; 10] =
    ["css", "htm", "html", "js", "json", "mjs", "svg", "webmanifest", "xhtml", "xml"];
const LONGEST_LINK: usize = 500;

pub fn may_name_files(path: &str) -> bool {
    TEXT_ENDINGS.contains(&&*ending(path))
}

fn ending(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_lowercase()
}

pub struct Finder<'a> {
    /// By their keys.
    paths: HashMap<String, &'a str>,
    endings: HashSet<String>,
    base_url: Option<&'a BaseUrl>,
}

impl<'a> Finder<'a> {
    pub fn new(paths: impl Iterator<Item = &'a str>, base_url: Option<&'a BaseUrl>) -> Self {
        let paths: HashMap<_, _> = paths.map(|path| (key(path), path)).collect();
        Self { endings: paths.keys().map(|path| ending(path)).collect(), paths, base_url }
    }

    /// A link in a page's source may start from the file or from its address, in its own language's folder
    /// or in the main one's.
    pub fn in_draft(&self, Draft { path, source }: &Draft, folder: &str) -> Vec<&'a str> {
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

    pub fn in_text(&self, text: &str, from: &str) -> Vec<&'a str> {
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
