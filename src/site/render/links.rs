//! Makes a page's links relative, so that the site works under any path.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result};
use html_escape::{decode_html_entities, encode_double_quoted_attribute};
use unicode_normalization::UnicodeNormalization;

use crate::files::url_of;
use crate::language::split_suffix;
use crate::site::assets::Assets;
use crate::site::content::edition::Edition;
use crate::site::content::page::Page;
use crate::site::html;
use crate::site::urls::{LINK_ATTRIBUTES, LINK_SELECTOR, encoded, is_external, map_links, resolve, split};

/// A link as the owner wrote it, and as it is in the page.
pub struct Written {
    pub original: String,
    pub address: String,
}

/// The links of a page that an owner wrote.
#[derive(Default)]
pub struct PageLinks {
    pub in_markdown: Vec<Written>,
    pub in_navigation: Vec<Written>,
}

pub struct Linker<'a> {
    editions: &'a [Edition],
    page_urls: HashSet<&'a str>,
    /// By the address that a page's file would give it, the one that it has.
    published_at: HashMap<String, &'a str>,
    /// Those in `content/` that are not pages.
    files: HashSet<&'a str>,
    /// Every way to name a page or a file from the site's root.
    paths: HashSet<String>,
    assets_folder: &'a str,
    /// The paths that have letters beyond ASCII, by their composed forms.
    spellings: HashMap<String, Vec<String>>,
}

impl<'a> Linker<'a> {
    pub fn new(editions: &'a [Edition], assets: &'a Assets) -> Self {
        let pages = || editions.iter().flat_map(|edition| &edition.content.pages);
        let files = || editions.iter().flat_map(|edition| edition.content.files.keys());
        let of_pages = pages().flat_map(|page| [&page.url, page.url.trim_end_matches('/'), &page.path]);
        let paths: Vec<String> =
            of_pages.map(String::from).chain(files().cloned()).chain(assets.paths()).collect();
        let mut spellings: HashMap<String, Vec<String>> = HashMap::new();
        for path in paths.iter().filter(|path| !path.is_ascii()) {
            spellings.entry(path.nfc().collect()).or_default().push(path.clone());
        }
        let shared_lessons = editions.iter().flat_map(|Edition { folder, content, .. }| {
            let lessons = content.shared_lessons.iter();
            lessons
                .filter_map(move |(route, (_, host))| Some((format!("{folder}{route}"), content.page(host)?)))
        });
        let by_route = pages().map(|page| (format!("{}{}", page.folder(), page.route), page));
        Self {
            editions,
            page_urls: pages().map(|page| page.url.as_str()).collect(),
            published_at: by_route
                .chain(shared_lessons)
                .map(|(route, page)| (route, page.url.as_str()))
                .collect(),
            files: files().map(String::as_str).collect(),
            paths: paths.into_iter().collect(),
            assets_folder: &assets.folder,
            spellings,
        }
    }

    /// That of the page whose Markdown has this path, if the site has it.
    fn url_of_page(&self, path: &str) -> Option<&str> {
        self.published_at.get(&url_of(path)?).copied()
    }

    /// The same path as the site's files spell it, if that differs. A keyboard gives `é` as one
    /// character, and macOS stores it as two.
    fn respelled(&self, path: &str) -> Option<String> {
        let known = self.spellings.get(&path.nfc().collect::<String>())?;
        known.first().filter(|_| !known.iter().any(|each| each == path)).cloned()
    }

    /// Works on the HTML, so that links in raw HTML are treated as Markdown's are.
    pub fn rewrite(&self, html: &str, page: &Page, root: &str) -> Result<(String, Vec<Written>)> {
        let mut links = Vec::new();
        let rewritten = html::rewrite(html, LINK_SELECTOR, |element| {
            for name in LINK_ATTRIBUTES {
                if let Some(value) = element.get_attribute(name) {
                    let value = map_links(name, &decode_html_entities(&value), |original| {
                        let address = self.address(original, &page.path, page.folder(), root);
                        links.push(Written { original: original.into(), address: address.clone() });
                        address
                    });
                    element.set_attribute(name, &encode_double_quoted_attribute(&value))?;
                }
            }
            Ok(())
        });
        Ok((rewritten.with_context(|| page.text.name.clone())?, links))
    }

    /// Where `link` leads, written in the source file `from` of the language that has `folder`. `root`
    /// is the relative path to the site's root.
    pub fn address(&self, link: &str, from: &str, folder: &str, root: &str) -> String {
        let (path, suffix) = split(link);
        // If it names no source file it is an ordinary URL, relative to the page.
        let as_url = || {
            let target = resolve(path, self.url_of_page(from)?)?;
            Some(self.nearest_version(&target, false, folder)).filter(|version| *version != target)
        };
        let is_ours = !path.is_empty() && !is_external(link);
        let url = is_ours.then(|| self.url_of_source(path, from, folder).or_else(as_url)).flatten();
        url.map_or_else(|| link.into(), |url| format!("{root}{}{suffix}", encoded(&url)))
    }

    /// The address, from the site's root, of the file that a setting names. Owners name it as they see it
    /// in their folder, or as it is published.
    pub fn file_named(&self, typed: &str) -> Option<String> {
        let path = resolve(typed.trim(), "")?;
        let path =
            ["static/", "content/"].iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(&path);
        let path = self.respelled(path).unwrap_or_else(|| path.into());
        let is_file = self.paths.contains(&path) && url_of(&path).is_none() && path.contains('.');
        is_file.then(|| self.address(&encoded(&path), "", "", ""))
    }

    /// A link stays in its page's language if that has the target, and otherwise goes to the main one.
    fn nearest_version(&self, target: &str, is_from_root: bool, folder: &str) -> String {
        let versions = if is_from_root {
            [format!("{folder}{target}"), target.into()]
        } else {
            [target.into(), target.strip_prefix(folder).unwrap_or(target).into()]
        };
        let exists = |path: &String| self.paths.contains(path) || self.url_of_page(path).is_some();
        let mut versions = versions.into_iter().map(|path| self.respelled(&path).unwrap_or(path));
        versions.find(exists).unwrap_or_else(|| target.into())
    }

    /// The path from the site's root that a file such as `about.fr.md` stands for.
    fn in_suffix_language(&self, target: &str, folder: &str) -> Option<String> {
        let (plain, tag) = split_suffix(target.strip_prefix(folder).unwrap_or(target))?;
        let edition = self.editions.iter().find(|edition| edition.language.is_named(tag))?;
        let path = format!("{}{}", edition.folder, plain.strip_prefix(&edition.folder).unwrap_or(&plain));
        Some(self.respelled(&path).unwrap_or(path))
    }

    fn url_of_source(&self, path: &str, from: &str, folder: &str) -> Option<String> {
        let is_from_root = path.starts_with('/') || from.is_empty();
        let target = resolve(path, from)?;
        let target = self
            .in_suffix_language(&target, folder)
            .unwrap_or_else(|| self.nearest_version(&target, is_from_root, folder));
        let as_folder = format!("{target}/");
        if let Some(url) = self.url_of_page(&target).map(String::from).or_else(|| url_of(&target)) {
            Some(url)
        } else if self.files.contains(target.as_str()) {
            Some(target)
        } else if !is_from_root {
            None
        } else if self.page_urls.contains(as_folder.as_str()) {
            Some(as_folder)
        } else if let Some(inner) = target.strip_prefix("assets/") {
            Some(format!("{}{inner}", self.assets_folder))
        } else {
            Some(target)
        }
    }
}
