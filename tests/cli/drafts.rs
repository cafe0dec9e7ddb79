//! Nothing of a draft, or of a language that the site does not have, is published.

use crate::support::Site;

const DRAFT: &str = "+++\ndraft = true\n+++\n";
const NOTHING: [&str; 0] = [];

fn site_with(settings: &str, files: &[(&str, &str)]) -> Site {
    let site = Site::new();
    site.set(settings);
    files.iter().for_each(|(path, text)| site.write(&format!("content/{path}"), text));
    site
}

#[track_caller]
fn assert_published(site: &Site, paths: &[&str]) {
    assert_eq!(Vec::from_iter(paths.iter().filter(|path| !site.has(&format!("dist/{path}")))), [&""; 0]);
}

fn publishes(site: &Site, secret: &str) -> Vec<String> {
    let has_it = |path: &str, bytes| path.contains(secret) || String::from_utf8_lossy(bytes).contains(secret);
    site.files("dist")
        .iter()
        .filter(|(path, bytes)| has_it(path, bytes))
        .map(|(path, _)| path.clone())
        .collect()
}

#[test]
fn a_draft_is_held_back_in_every_form() {
    let site = Site::new();
    let forms = [
        "---\ntitle = \"A\"\ndraft = true\n---",
        "---\n\ndraft = true\n---",
        "---\ndraft: true\n---",
        "---\n\ntitle: A\ndraft: yes\n---",
        "---\n# Not yet: soon\nDraft: True # still\n...",
        "---\nsummary: |\n  a\n  ---\n  b\npublished: false\nanything: 1\n---",
        "---\r\n\"draft\": true\r\n---\r\n",
        "<!-- A note -->\n\n+++\ndraft = true\n+++",
        "\n---\ndraft: true\ndate: 2999-01-01\n---",
        "+++\n[extra]\nby = 'me'\ndraft = true\n+++",
        "+++\ndraft = false\n[params.cover]\npublished = false\n+++",
        "+++\n[[extra.authors]]\nname = 'me'\ndraft = true\n+++",
        "---\nextra:\n  draft: yes\n---",
        "---\ndescription: >\n  Soon\n  draft: true\n---",
        "---\nDRAFT: 'true'\nmenu:\n  main: {}\n---",
    ];
    for (index, front) in forms.iter().enumerate() {
        site.write(&format!("content/{index}.md"), format!("{front}\nunpublished"));
    }
    site.write("content/_drafts/post.md", "unpublished");
    site.run("build");
    assert_eq!(publishes(&site, "unpublished"), NOTHING);
}

#[test]
fn a_draft_index_holds_back_its_folder() {
    let site = Site::new();
    for index in ["unpublished/index.md", "news/unpublished/_index.md", "news.md"] {
        site.write(&format!("content/{index}"), "+++\ndraft = true\n+++");
    }
    for file in ["unpublished/a.md", "unpublished/b/c.png", "news/unpublished/d.md", "news/e.md"] {
        site.write(&format!("content/{file}"), "+++\nmenu = 1\n+++");
    }
    site.run("build");
    assert_eq!(publishes(&site, "unpublished"), NOTHING);
    assert!(site.has("dist/news/e/index.html"));
}

#[test]
fn an_unpublished_item_of_a_list_does_not_make_its_page_a_draft() {
    let site = site_with("", &[("books.md", "+++\n[[extra.books]]\npublished = false\n+++")]);
    site.run("build");
    assert_published(&site, &["books/index.html"]);
}

#[test]
fn a_file_of_any_kind_may_be_a_draft() {
    let yaml = "---\ntitle: Soon\ndraft: true\n---\n<p>unpublished</p>";
    let site = site_with(
        "",
        &[
            ("soon.html", yaml),
            ("soon.md.txt", yaml),
            ("json.HTM", "{\n  \"draft\": true\n}\n<p>unpublished</p>"),
            ("below.html", &format!("<!doctype html>\n{yaml}")),
            ("unclosed.html", "+++\ndraft = true\n<p>unpublished</p>"),
            ("later/index.html", yaml),
            ("later/a.md", "unpublished"),
            ("sudoku/index.html", yaml),
            ("data.yml", "---\ntitle: Kept\n"),
        ],
    );
    let windows = format!("\u{feff}{}", yaml.replace('\n', "\r\n"));
    site.write("content/wide.html", Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)));
    site.write("static/static.html", windows);
    site.run("build");
    assert_eq!(publishes(&site, "unpublished"), NOTHING);
    assert_eq!(publishes(&site, "wide.html"), NOTHING);
    assert_published(&site, &["sudoku/faq/index.html", "data.yml"]);
}

#[test]
fn an_html_page_is_published_without_its_front_matter() {
    let site = site_with(
        "",
        &[("a.html", "---\ntitle: A\ndraft: false\n---\n<p>A</p>"), ("b.html", "<p>\ndraft: true\r\n</p>")],
    );
    site.run("build");
    assert_eq!(
        [site.read("dist/a.html"), site.read("dist/b.html")],
        ["<p>A</p>", "<p>\ndraft: true\r\n</p>"]
    );
    site.write("content/a.html", "---\ntitle: A\ndarft: true\n---\n<p>A</p>");
    site.refuses("build", "content/a.html:3: unknown key `darft`");
}

#[test]
fn the_translations_of_a_draft_are_held_back_with_it() {
    let page = "+++\nmenu = 1\ntitle = 'unpublished'\n+++";
    let site = site_with(
        "other_languages = ['fr', 'pl']\nbase_url = 'https://example.org/'",
        &[
            ("unpublished/index.md", DRAFT),
            ("fr/unpublished/index.md", page),
            ("fr/unpublished/more/a.md", page),
            ("fr/Unpublished/a.png", ""),
            ("unpublished.pl.md", page),
            ("news.md", DRAFT),
            ("fr/news/index.md", page),
            ("pl/news.html", "unpublished"),
            ("sudoku/faq.md", DRAFT),
            ("sudoku/faq.fr.md", page),
            ("about.md", "About"),
            ("about.fr.md", &format!("{DRAFT}unpublished")),
        ],
    );
    let messages = site.messages("build --feed-through 2027-01-01");
    assert_eq!(publishes(&site, "unpublished"), NOTHING);
    assert_eq!(site.page("about/").attributes("link[hreflang]", "hreflang"), ["en", "x-default"]);
    assert!(messages.contains("content/fr/news/index.md: left out, since content/news.md is not published"));
}

#[test]
fn files_that_only_drafts_have_are_held_back() {
    let post = "---\ndraft: true\ncover: /images/unpublished-1.png\n---\n\
                ![](<unpublished (2).png>) <img src='unpublished-3.JPG'> ![](shared.png) ![](/logo.png)\n\
                [Font](/own/a.woff2) Prose about robots.txt.";
    let site = site_with(
        "other_languages = ['fr']\nlogo = 'logo.png'",
        &[
            ("news/post.md", post),
            ("news/out.md", "![](shared.png) <link rel=stylesheet href=/own/a.css>"),
            ("own/a.css", "@font-face { src: url(a.woff2) }"),
            ("soon/index.fr.md", DRAFT),
            ("later/index.de.md", "![](/images/unpublished-4.png)"),
            ("_drafts/post.md", "![](/images/unpublished-5.png)"),
            ("beside.md", DRAFT),
        ],
    );
    let held = [
        "images/unpublished-1.png",
        "news/unpublished (2).png",
        "news/unpublished-3.JPG",
        "images/unpublished-4.png",
        "images/unpublished-5.png",
        "soon/unpublished.svg",
        "later/unpublished.svg",
        "beside/unpublished.pdf",
    ];
    let kept = [
        "news/shared.png",
        "logo.png",
        "own/a.woff2",
        "robots.txt",
        "news/unlinked.pdf",
        "images/shared.png",
    ];
    held.iter().chain(&kept).for_each(|path| site.write(&format!("content/{path}"), "bytes"));
    site.run("build");
    assert_eq!(publishes(&site, "unpublished"), NOTHING);
    assert_published(&site, &kept);
    assert!(site.messages("check").contains("content/soon/unpublished.svg: left out with the draft"));

    site.write("content/soon/index.md", "![](unpublished.svg)");
    site.run("build");
    assert_published(&site, &["soon/unpublished.svg"]);
}

#[test]
fn a_language_that_the_settings_do_not_list_is_left_out() {
    let files = [
        "fr/paris.md",
        "de-AT/a.png",
        "en/index.md",
        "pl/about.md",
        "pl/a.png",
        "fil/sudoku/faq.md",
        "tlh/strings.toml",
        "about.fr.md",
        "only.es.md",
        "about.pt-BR.md",
        "news/index.nl.md",
        "strings.fr.toml",
    ];
    let site = site_with("", &files.map(|path| (path, "# unpublished")));
    site.write("content/about.md", "About");
    let messages = site.messages("build");
    assert_eq!(publishes(&site, "unpublished"), NOTHING);
    assert!(messages.contains("content/de-AT/: left out, since `de-AT` is not in `other_languages`"));
    assert!(messages.contains("and 6 more, which `gridpress check` lists"), "{messages}");
}

#[test]
fn a_name_that_is_only_like_a_languages_is_published() {
    let files = [
        "about.md",
        "faq/index.md",
        "faq/about.md",
        "art/about.md",
        "api/about.md",
        "go/about.md",
        "cv/index.md",
        "it/printers.md",
        "en-route/a.md",
        "de-luxe/a.md",
        "socket.io.md",
        "about.old.md",
        "news/fr/a.md",
    ];
    let site = site_with("", &files.map(|path| (path, "Text")));
    assert!(!site.messages("build").contains("left out"));
    let pages = files.map(|path| path.replace("/index", "").replace(".md", "/index.html"));
    assert_published(&site, &pages.each_ref().map(String::as_str));
}
