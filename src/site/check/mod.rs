//! What `check` finds in a built site: links and embeds that do not work, other generators' tags, and
//! files that nothing uses.

pub mod built;
mod foreign_tags;
mod links;
mod previews;
mod puzzles;
mod report;
mod scan;
mod styles;
mod trouble;
mod unused;

use anyhow::Result;
use rayon::prelude::*;

use super::content::page::Page;
use super::content::plain_file::is_html;
use super::render::links::PageLinks;
use crate::files::Faults;
use crate::language::words::Findings;
use built::Built;
use links::Targets;
use report::Report;
use scan::Scan;

pub fn run(
    built: &Built,
    pages: &[(&Page, PageLinks)],
    faults: &mut Faults,
    findings: &mut Findings,
) -> Result<()> {
    follow_links(built, pages, &mut Report::new(faults, findings))?;
    for (page, _) in pages {
        foreign_tags::in_markdown(page, faults);
    }
    for file in built.editions.iter().flat_map(|edition| edition.content.files.values()) {
        if let Some((text, body)) = &file.with_front_matter {
            foreign_tags::in_html(text, *body, faults);
        }
    }
    unused::remarks(built)
        .into_iter()
        .chain(previews::remarks(built))
        .for_each(|remark| findings.remark(remark));
    Ok(())
}

fn follow_links(built: &Built, pages: &[(&Page, PageLinks)], report: &mut Report) -> Result<()> {
    let scan = |(page, _): &(&Page, _)| Scan::of(built.output.get(&page.file()).unwrap_or_default());
    let scans: Vec<Scan> = pages.par_iter().map(scan).collect::<Result<_>>()?;
    let targets = Targets::new(built, pages.iter().map(|&(page, _)| page).zip(&scans));
    for ((page, links), scan) in pages.iter().zip(&scans) {
        report.on_page(page, links, targets.troubles(scan, &page.file(), true), built.settings);
    }
    for (path, source) in built.own_files() {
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
    Ok(())
}
