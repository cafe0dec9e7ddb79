//! Finds internal links and anchors that lead nowhere.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use html_escape::decode_html_entities;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use rayon::prelude::*;

use super::Output;
use super::content::{NOT_FOUND_URL, Page};
use super::links::{LINK_ATTRIBUTES, LINK_SELECTOR, Written, decoded, is_external, resolve, split};
use crate::settings::BaseUrl;

#[derive(Default)]
struct Scan {
    anchors: HashSet<String>,
    links: Vec<String>,
}

/// `written` has the links of each page's own Markdown.
pub fn links(
    output: &Output,
    pages: &[Page],
    written: &[Vec<Written>],
    base_url: Option<&BaseUrl>,
) -> Result<()> {
    let scan = |page: &Page| Ok((page.file(), scan(output.get(&page.file()).unwrap_or_default())?));
    let scans: HashMap<String, Scan> = pages.par_iter().map(scan).collect::<Result<_>>()?;

    let (mut faults, mut in_templates) = (Vec::new(), HashSet::new());
    for (page, written) in pages.iter().zip(written) {
        let root_path = base_url.filter(|_| page.url == NOT_FOUND_URL).map(BaseUrl::path);
        for link in scans[&page.file()].links.iter().filter(|link| !is_external(link)) {
            let internal = root_path
                .and_then(|root| link.strip_prefix(root))
                .map_or(link.clone(), |rest| format!("./{rest}"));
            let Some(cause) = fault(&internal, &page.file(), output, &scans) else { continue };
            match written.iter().find(|written| written.address == *link) {
                Some(Written { original, .. }) => {
                    let typed = if page.text.content.contains(original) {
                        original.clone()
                    } else {
                        decoded(original)
                    };
                    faults.push(
                        page.text.error_near(&typed, format!("the link `{typed}` {cause}")).to_string(),
                    );
                }
                None if in_templates.insert(link.trim_start_matches(['.', '/'])) => {
                    faults.push(format!(
                        "{}: the link `{link}`, from site.toml or a template, {cause}",
                        page.text.name
                    ));
                }
                None => {}
            }
        }
    }
    faults.dedup();
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}

fn fault(link: &str, from: &str, output: &Output, scans: &HashMap<String, Scan>) -> Option<&'static str> {
    let (path, suffix) = split(link);
    let target = if path.is_empty() { Some(from.to_owned()) } else { resolve(path, from) };
    let Some(file) = target.and_then(|target| output.file_for(&target)) else {
        return Some("leads to no page or file");
    };
    // A fragment with `=` in it names a puzzle, not an anchor.
    let anchor = suffix
        .split_once('#')
        .map(|(_, anchor)| decoded(anchor))
        .filter(|anchor| !anchor.is_empty() && !anchor.contains('='))?;
    (!scans.get(&file)?.anchors.contains(&anchor)).then_some("names an anchor that its page does not have")
}

fn scan(html: &[u8]) -> Result<Scan> {
    let Scan { mut anchors, mut links } = Scan::default();
    let plain = |value: String| decode_html_entities(&value).into_owned();
    let settings = RewriteStrSettings::new()
        .with_strict(false)
        .append_element_content_handler(element!("[id], a[name]", |element| {
            anchors.extend(["id", "name"].iter().filter_map(|name| element.get_attribute(name)).map(plain));
            Ok(())
        }))
        .append_element_content_handler(element!(LINK_SELECTOR, |element| {
            links.extend(LINK_ATTRIBUTES.iter().filter_map(|name| element.get_attribute(name)).map(plain));
            Ok(())
        }));
    rewrite_str(&String::from_utf8_lossy(html), settings)?;
    Ok(Scan { anchors, links })
}
