//! Follows each link of a page or a style, as a browser would.

use std::collections::{HashMap, HashSet};

use super::built::Built;
use super::puzzles::{self, Choice};
use super::scan::Scan;
use super::trouble::{Found, Trouble};
use crate::engine::Game;
use crate::settings::BaseUrl;
use crate::site::bundle::EMBED_SCRIPT;
use crate::site::content::page::{EMBED_PAGE, Kind, Page};
use crate::site::urls::{decoded, is_external, relative_path, resolve, split};

const NOWHERE: &str = "leads to no page or file";

/// Where links can lead.
pub struct Targets<'a> {
    built: &'a Built<'a>,
    /// By their files, as are the next two.
    pages: HashMap<String, &'a Scan>,
    /// With its level, if it is a level's page.
    boards: HashMap<String, (Game, Option<&'a str>)>,
    frames: HashMap<String, Game>,
}

impl<'a> Targets<'a> {
    pub fn new(built: &'a Built<'a>, pages: impl Iterator<Item = (&'a Page, &'a Scan)>) -> Self {
        let mut targets =
            Self { built, pages: HashMap::new(), boards: HashMap::new(), frames: HashMap::new() };
        for (page, scan) in pages {
            // A page that could not be made has no anchors to go by.
            if built.output.get(&page.file()).is_some_and(|html| !html.is_empty()) {
                targets.pages.insert(page.file(), scan);
            }
            let Some(game) = page.game else { continue };
            if matches!(page.kind, Kind::Board) {
                targets.frames.insert(format!("{}{EMBED_PAGE}", page.url), game);
            }
            if page.has_board() || scan.has_a_board() {
                targets.boards.insert(page.file(), (game, page.level.as_deref()));
            }
        }
        targets
    }

    /// `from` is the file that was scanned. One that the build did not make may link to anything on its host,
    /// so only its links to puzzles are followed.
    pub fn troubles<'s>(&self, scan: &'s Scan, from: &str, is_a_page: bool) -> Vec<Found<'s>> {
        let mut all = found("link", &scan.links, |link| match self.file(link, from) {
            Ok(Some(file)) => self.check_suffix(split(link).1, &file),
            Err(trouble) if is_a_page => Err(trouble),
            _ => Ok(()),
        });
        all.extend(self.in_style(&scan.in_styles, from));
        // With another site's script, the puzzles are that site's.
        let is_foreign = |link: &String| is_external(link) && self.within_site(link).is_none();
        if !scan.links.iter().any(|link| split(link).0.ends_with(EMBED_SCRIPT) && is_foreign(link)) {
            all.extend(scan.embeds.iter().filter_map(|embed| {
                let trouble = puzzles::check_embed(&embed.attributes, self.built.bank).err()?;
                Some(Found { noun: "embed", written: &embed.summary, trouble })
            }));
        }
        all
    }

    pub fn in_style<'s>(&self, links: &'s [String], from: &str) -> Vec<Found<'s>> {
        found("address", links, |link| match self.file(link, from) {
            Ok(_) => Ok(()),
            Err(_) if let Some(address) = self.mended_address(link, from) => {
                Trouble::broken(format!("{NOWHERE}; write `{address}`"))
            }
            Err(_) => Trouble::broken(NOWHERE),
        })
    }

    /// The build does not rewrite a style's links as it does a page's. This is what it would make of one.
    fn mended_address(&self, link: &str, from: &str) -> Option<String> {
        let Built { output, assets, .. } = self.built;
        let target = resolve(split(link).0.trim_start_matches(['.', '/']), "")?;
        let file = assets.published_path(target.strip_prefix("static/").unwrap_or(&target));
        output.get(&file)?;
        // The assets folder's name changes, so only a style inside it can name its files.
        Some(relative_path(from, &file)).filter(|address| !address.contains(&assets.folder))
    }

    /// What follows the site's own address in a whole one.
    fn within_site<'l>(&self, link: &'l str) -> Option<&'l str> {
        link.strip_prefix(self.built.settings.base_url.as_ref()?.as_str())
    }

    /// The file that a link leads to, or None if it leaves the site on purpose.
    fn file(&self, link: &str, from: &str) -> Result<Option<String>, Trouble> {
        let output = self.built.output;
        let (path, _) = split(link);
        if is_external(link) {
            // The host may have more at the site's address than the site.
            return Ok(self.within_site(path).and_then(|path| output.file_for(&decoded(path))));
        }
        let site_path = self.built.settings.base_url.as_ref().map_or("/", BaseUrl::path);
        let target = match path.strip_prefix(site_path).or_else(|| path.strip_prefix(&decoded(site_path))) {
            Some(rest) => resolve(&format!("/{rest}"), from),
            None if path.starts_with('/') => {
                return Trouble::broken("leaves the site; start it with {{ root }}");
            }
            None if path.is_empty() => Some(from.into()),
            None => resolve(path, from),
        };
        let Some(target) = target else { return Trouble::broken(NOWHERE) };
        let mut contents = self.built.editions.iter().map(|edition| &edition.content);
        match output.file_for(&target) {
            None if let Some(day) = contents.find_map(|content| content.awaited.get(&target)) => {
                Err(Trouble::Early(format!("leads to a post that is held back until {day}")))
            }
            None => Trouble::broken(NOWHERE),
            file => Ok(file),
        }
    }

    /// `suffix` is a link's query and fragment.
    fn check_suffix(&self, suffix: &str, file: &str) -> Result<(), Trouble> {
        let (query, fragment) = suffix.split_once('#').unwrap_or((suffix, ""));
        let choice = Choice::parse(fragment);
        let bank = self.built.bank;
        let board = self.boards.get(file);
        let frame = self.frames.get(file);
        if (board.is_some() || frame.is_some())
            && Choice::parse(query.trim_start_matches('?')).names_a_puzzle()
        {
            return Trouble::broken("names its puzzle after `?`; write `#` there");
        }
        if fragment.contains('=') {
            return match (board, frame) {
                (Some(&(game, level)), _) => choice.by_default_at(level).check(game, bank),
                (_, Some(&game)) => choice.in_a_frame(game, bank).check(game, bank),
                _ if choice.names_a_puzzle() && self.pages.contains_key(file) => {
                    Trouble::broken("names a puzzle, but leads to a page with no game on it")
                }
                _ => Ok(()),
            };
        }
        // Every page has a `#top`, and `#:~:` starts a search for text.
        let anchor = decoded(fragment.split(":~:").next().unwrap_or_default());
        match self.pages.get(file) {
            Some(page) if !["", "top"].contains(&anchor.as_str()) && !page.anchors.contains(&anchor) => {
                Trouble::broken("names an anchor that its page does not have")
            }
            _ => Ok(()),
        }
    }
}

fn found<'s>(
    noun: &'static str,
    links: &'s [String],
    check: impl Fn(&str) -> Result<(), Trouble>,
) -> Vec<Found<'s>> {
    let mut seen = HashSet::new();
    let distinct = links.iter().filter(|link| seen.insert(*link));
    distinct.filter_map(|written| Some(Found { noun, written, trouble: check(written).err()? })).collect()
}
