//! What a page is, and where it stands in the site, in schema.org's terms. Search engines read it.

use serde_json::{Value, json};

use super::lists::Lists;
use crate::files::NOT_FOUND_URL;
use crate::settings::BaseUrl;
use crate::site::content::edition::Edition;
use crate::site::content::page::{Kind, Page};
use crate::site::urls::encoded;

/// JSON-LD for a `<script>` element, which no text in it can end.
pub fn of(page: &Page, title: &str, description: &str, lists: &Lists, base: &BaseUrl) -> Option<String> {
    let Lists { edition, shared, .. } = lists;
    if page.route == NOT_FOUND_URL {
        return None;
    }
    let address = |page: &Page| format!("{}{}", base.as_str(), encoded(&page.url));
    let is_home = matches!(page.kind, Kind::Home);
    let kind = match page.kind {
        Kind::Home => "WebSite",
        Kind::Lesson(_) => "LearningResource",
        _ if page.has_board() => "Game",
        _ if page.is_a_post() => "BlogPosting",
        _ => "WebPage",
    };
    let mut subject = json!({
        "@type": kind,
        "name": if is_home { edition.labels.title() } else { title },
        "url": address(page),
        "inLanguage": page.language,
    });
    if !description.is_empty() {
        subject["description"] = description.into();
    }

    if let Some(published) = page.dates.published.filter(|_| page.is_a_post()) {
        subject["headline"] = title.into();
        subject["datePublished"] = json!(published.day());
        subject["dateModified"] = json!(page.dates.latest(shared.settings).unwrap_or(published).day());
        let authors =
            Vec::from_iter(page.authors().into_iter().map(|name| json!({ "@type": "Person", "name": name })));
        if !authors.is_empty() {
            subject["author"] = authors.into();
        }
    }

    let above = pages_above(page, edition).map(|above| (lists.title_of_folder(&above.route), address(above)));
    let trail = above.chain([(title, address(page))]).zip(1..).map(|((name, item), position)| {
        json!({ "@type": "ListItem", "position": position, "name": name, "item": item })
    });
    let mut graph = vec![subject];
    if !is_home {
        graph.push(json!({ "@type": "BreadcrumbList", "itemListElement": trail.collect::<Value>() }));
    }
    let data = json!({ "@context": "https://schema.org", "@graph": graph });
    Some(data.to_string().replace('<', "\\u003c"))
}

/// The home page, and then that of each folder on the way that has one.
fn pages_above<'a>(page: &'a Page, edition: &'a Edition) -> impl Iterator<Item = &'a Page> {
    let folders = page.route.trim_end_matches('/').match_indices('/').map(|(end, _)| &page.route[..=end]);
    [""].into_iter().chain(folders).filter_map(|route| edition.content.page(route))
}
