//! Tells each trouble at the place where it was typed.

use std::collections::{HashMap, HashSet};

use anyhow::anyhow;

use super::trouble::{Found, Trouble};
use crate::files::{Faults, MOST_FAULTS_IN_A_FILE, Text};
use crate::language::words::Findings;
use crate::settings::Settings;
use crate::site::content::page::Page;
use crate::site::render::links::{PageLinks, Written};

pub struct Report<'a> {
    faults: &'a mut Faults,
    findings: &'a mut Findings,
    /// What comes from the settings or a template is on many pages, and is told once.
    told: HashSet<String>,
}

impl<'a> Report<'a> {
    pub fn new(faults: &'a mut Faults, findings: &'a mut Findings) -> Self {
        Self { faults, findings, told: HashSet::new() }
    }

    pub fn on_page(&mut self, page: &Page, links: &PageLinks, all: Vec<Found>, settings: &Settings) {
        let in_markdown = originals(&links.in_markdown);
        let in_navigation = originals(&links.in_navigation);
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
                let name = &page.text.name;
                let Found { noun, written, .. } = &found;
                let at = |cause: &str| anyhow!("{name}: the {noun} `{written}`, from a template, {cause}");
                match &found.trouble {
                    Trouble::Broken(cause) => self.faults.add(at(cause)),
                    Trouble::Early(cause) => self.findings.remark(at(cause).to_string()),
                }
            }
        }
        self.in_file(&page.text, in_page);
    }

    pub fn in_file(&mut self, text: &Text, all: Vec<Found>) {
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
