//! What `check` finds in a built site: links and embeds that do not work, and other generators' tags.

mod foreign_tags;
mod links;
mod puzzles;
mod scan;
mod styles;

use std::collections::{HashMap, HashSet};

use anyhow::{Error, Result, anyhow};
use html_escape::encode_text;
use rayon::prelude::*;

use super::Output;
use super::edition::Edition;
use super::finish::has_element;
use super::links::{Written, decoded};
use super::page::Page;
use super::plain_file::is_html;
use super::static_files::Sources;
use crate::bank::Bank;
use crate::files::{Faults, MOST_FAULTS_IN_A_FILE, Source, Text};
use crate::language::words::Findings;
use crate::settings::Settings;
use links::Targets;
use scan::Scan;

pub struct Built<'a> {
    pub output: &'a Output,
    pub settings: &'a Settings,
    pub bank: &'a Bank,
    pub editions: &'a [Edition],
    pub assets_folder: &'a str,
}

/// The links of a page that an owner typed.
#[derive(Default)]
pub struct Typed {
    pub in_markdown: Vec<Written>,
    pub in_navigation: Vec<Written>,
}

/// What is wrong with a link or an embed, as the end of a sentence about it.
enum Trouble {
    Broken(String),
    /// It will work on a later day, which may be as the owner plans.
    Early(String),
}

impl Trouble {
    fn broken<T>(cause: impl Into<String>) -> Result<T, Self> {
        Err(Self::Broken(cause.into()))
    }
}

/// Something in a built file that does not work.
struct Found<'a> {
    /// Such as "link".
    noun: &'static str,
    /// As the owner wrote it.
    written: &'a str,
    trouble: Trouble,
}

pub fn run(
    built: &Built,
    pages: &[(&Page, Typed)],
    own_static: &Sources,
    faults: &mut Faults,
    findings: &mut Findings,
) -> Result<()> {
    let scan = |(page, _): &(&Page, _)| Scan::of(built.output.get(&page.file()).unwrap_or_default());
    let scans: Vec<Scan> = pages.par_iter().map(scan).collect::<Result<_>>()?;
    let targets = Targets::new(built, pages.iter().map(|&(page, _)| page).zip(&scans));
    let mut report = Report { faults, findings, told: HashSet::new() };

    for ((page, typed), scan) in pages.iter().zip(&scans) {
        report.on_page(page, typed, targets.troubles(scan, &page.file(), true), built.settings);
        foreign_tags::in_markdown(&page.text, page.body, report.faults);
    }
    for (path, source) in own_files(built, own_static) {
        // One that cannot be read as text is published as it is, and only its owner knows how it is meant.
        let text = || source.text_in_any_encoding().ok();
        if path.to_lowercase().ends_with(".css") {
            let Some(text) = text() else { continue };
            report.in_file(&text, targets.in_style(&styles::links(&text.content), &path));
        } else if is_html(&path) {
            let Some(text) = text() else { continue };
            report.in_file(&text, targets.troubles(&Scan::of(text.content.as_bytes())?, &path, false));
        }
    }
    for file in built.editions.iter().flat_map(|edition| edition.content.files.values()) {
        if let Some((text, body)) = &file.with_front_matter {
            foreign_tags::in_html(text, *body, faults);
        }
    }
    if built.editions.len() > 1 {
        language_switch(built.output, findings)?;
    }
    Ok(())
}

/// The published files that are not made from pages, by their paths in the output.
fn own_files<'a>(built: &Built<'a>, own_static: &'a Sources) -> Vec<(String, &'a Source)> {
    let in_content = built.editions.iter().flat_map(|edition| &edition.content.files);
    let in_static = own_static.iter().map(|(path, source)| match path.strip_prefix("assets/") {
        Some(inner) => (format!("{}{inner}", built.assets_folder), source),
        None => (path.clone(), source),
    });
    let all = in_content.map(|(path, file)| (path.clone(), &file.source)).chain(in_static);
    all.filter(|(path, _)| built.output.get(path).is_some()).collect()
}

/// An owner's `base.html` may be from before the site had languages.
fn language_switch(output: &Output, findings: &mut Findings) -> Result<()> {
    let home = String::from_utf8_lossy(output.get("index.html").unwrap_or_default());
    if !has_element(&home, "a[hreflang]")? {
        let advice = "compare it with the built-in one, which uses `languages` and `home`";
        findings.remark(format!("templates/base.html: it has no links between the languages; {advice}"));
    }
    Ok(())
}

/// Tells each trouble at the place where it was typed.
struct Report<'a> {
    faults: &'a mut Faults,
    findings: &'a mut Findings,
    /// What comes from the settings or a template is on many pages, and is told once.
    told: HashSet<String>,
}

impl Report<'_> {
    fn on_page(&mut self, page: &Page, typed: &Typed, all: Vec<Found>, settings: &Settings) {
        let (in_markdown, in_navigation) = (originals(&typed.in_markdown), originals(&typed.in_navigation));
        let mut in_page = Vec::new();
        for found in all {
            if let Some(&written) = in_navigation.get(found.written) {
                if self.told.insert(written.into()) {
                    self.in_file(&settings.text, vec![Found { written, ..found }]);
                }
            } else if let Some(&written) = in_markdown.get(found.written) {
                in_page.push(Found { written, ..found });
            } else if found.noun != "link"
                && (in_page.len() > MOST_FAULTS_IN_A_FILE || found.offset_in(&page.text).is_some())
            {
                // Past those that are listed, it is not worth a search.
                in_page.push(found);
            // An analytics script may be at a path that the host provides.
            } else if !settings.analytics.contains(found.written)
                && self.told.insert(found.written.trim_start_matches(['.', '/']).into())
            {
                let (name, Found { noun, written, .. }) = (&page.text.name, &found);
                let at = |cause: &str| anyhow!("{name}: the {noun} `{written}`, from a template, {cause}");
                match &found.trouble {
                    Trouble::Broken(cause) => self.faults.add(at(cause)),
                    Trouble::Early(cause) => self.findings.remark(at(cause).to_string()),
                }
            }
        }
        self.in_file(&page.text, in_page);
    }

    fn in_file(&mut self, text: &Text, all: Vec<Found>) {
        let (early, broken): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|found| matches!(found.trouble, Trouble::Early(_)));
        self.faults.add_of_file(text, broken.iter().map(|found| found.error_in(text)));
        early.iter().for_each(|found| self.findings.remark(found.error_in(text).to_string()));
    }
}

/// How each address was first written.
fn originals(links: &[Written]) -> HashMap<&str, &str> {
    links.iter().rev().map(|link| (link.address.as_str(), link.original.as_str())).collect()
}

impl Found<'_> {
    fn error_in(&self, text: &Text) -> Error {
        let (Trouble::Broken(cause) | Trouble::Early(cause)) = &self.trouble;
        // Markdown percent-encodes a link, so the owner may have typed it either way.
        let typed =
            if text.content.contains(self.written) { self.written.into() } else { decoded(self.written) };
        text.error_at(self.offset_in(text).unwrap_or(0), format!("the {} `{typed}` {cause}", self.noun))
    }

    fn offset_in(&self, Text { content, .. }: &Text) -> Option<usize> {
        if self.noun == "embed" {
            return scan::offset_of_embed(content, self.written);
        }
        let spellings = [self.written.into(), decoded(self.written), encode_text(self.written).into_owned()];
        let places = || spellings.iter().flat_map(|spelling| content.match_indices(spelling.as_str()));
        let is_whole = |&(at, link): &(usize, &str)| {
            content[..at].ends_with(['(', '<', '"', '\'', '='])
                && content[at + link.len()..].starts_with([')', '>', '"', '\'', ' '])
        };
        places().find(is_whole).or_else(|| places().next()).map(|(at, _)| at)
    }
}
