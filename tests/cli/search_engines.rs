//! What pages tell search engines and link previews, and the parts that an owner can add to them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::Site;

fn structured_data(site: &Site, url: &str) -> Value {
    let html = site.read(&format!("dist/{url}index.html"));
    let (_, rest) = html.split_once("application/ld+json").unwrap().1.split_once('>').unwrap();
    serde_json::from_str::<Value>(rest.split_once('<').unwrap().0).unwrap()["@graph"].take()
}

#[test]
fn no_two_built_in_pages_have_one_title_or_description() {
    let site = Site::unfilled();
    let killer = "[killer]\nenabled = true\ndailies = 1\nlevels = [{ id = 'easy', grade = 1, size = 4 }]";
    site.write("site.toml", format!("{}\n{killer}", site.read("site.toml")));
    site.run("bank generate");
    site.run("build");
    let mut seen = BTreeMap::new();
    for url in site.files("dist").keys().filter_map(|path| path.strip_suffix("index.html")) {
        let page = site.page(url);
        for text in
            [page.texts("head > title"), page.attributes("meta[name=description]", "content")].concat()
        {
            assert_eq!(seen.insert(text.clone(), url.to_owned()), None, "{url} also has: {text}");
        }
    }
    assert_eq!(seen["Test site: play Sudoku, Calcudoku and Killer online"], "");
    assert_eq!(seen["X-wing · Killer · Test site"], "killer/techniques/x-wing/");
    assert!(!site.read("dist/404.html").contains("name=description"));
    assert!(!site.read("dist/index.html").contains("ld+json"), "the site has no address");
}

#[test]
fn structured_data_says_what_a_page_is_and_no_text_can_end_it() {
    const HOSTILE: &str = "</script><!--<script>\"\\";
    let site = Site::new();
    site.write("content/news/a b.md", format!("+++\ntitle = '{HOSTILE}'\ndescription = '{HOSTILE}'\n+++"));
    site.run("build --base-url https://example.org/p/");

    let data = structured_data(&site, "news/a b/");
    assert_eq!([&data[0]["name"], &data[0]["description"]], [HOSTILE; 2]);
    assert_eq!(data[0]["url"], "https://example.org/p/news/a%20b/");
    let trail = |data: &Value| {
        Value::from_iter(
            data[1]["itemListElement"].as_array().unwrap().iter().map(|step| step["name"].clone()),
        )
    };
    assert_eq!(trail(&data), json!(["Test site", HOSTILE]));
    let lesson = structured_data(&site, "sudoku/techniques/x-wing/");
    assert_eq!(trail(&lesson), json!(["Test site", "Sudoku", "Techniques", "X-wing"]));
    let kinds =
        ["", "sudoku/gentle/", "sudoku/faq/"].map(|url| structured_data(&site, url)[0]["@type"].take());
    assert_eq!(kinds, ["WebSite", "Game", "WebPage"]);
    assert!(!site.read("dist/404.html").contains("ld+json"));
    assert!(!site.read("dist/sudoku/index.html").contains('\n'), "the page is still minified");
}

#[test]
fn a_page_can_choose_its_preview_picture_and_no_value_is_an_error() {
    let site = Site::new();
    site.set("base_url = 'https://example.org/p/'");
    for path in ["content/posts/é 1.png", "static/img/top.jpg", "static/drawing.svg"] {
        site.write(path, "picture");
    }
    let cases = [
        ("image: é 1.png", "p/posts/%C3%A9%201.png"),
        ("images: [gone.png, /img/top.jpg]", "p/img/top.jpg"),
        ("cover: { image: img/top.jpg, alt: A }", "p/img/top.jpg"),
        ("featured_image: https://example.org/a?b&c", "a?b&c"),
        ("image: gone.png", "p/link-preview.png"),
        ("image: /drawing.svg", "p/link-preview.png"),
        ("image: 'javascript:a.png'", "p/link-preview.png"),
        ("image: 3\ncover: true\nimages: [[], {}]\nfeatured_image: ../../../a.png", "p/link-preview.png"),
    ];
    for (number, (keys, _)) in cases.iter().enumerate() {
        site.write(&format!("content/posts/{number}.md"), format!("---\n{keys}\n---"));
    }
    site.run("build");
    for (number, (keys, address)) in cases.iter().enumerate() {
        let found = site.page(&format!("posts/{number}/")).attributes("meta[property='og:image']", "content");
        assert_eq!(found, [format!("https://example.org/{address}")], "{keys}");
    }
    let remarks = site.messages("check");
    assert!(remarks.contains("posts/4.md:2: the site has no PNG, JPEG, WebP or GIF `gone.png`"), "{remarks}");
    assert!(!remarks.contains("posts/1.md"), "{remarks}");
}

#[test]
fn the_extra_parts_add_nothing_until_they_are_filled_and_never_reach_a_frame() {
    let site = Site::new();
    site.run("build --out before");
    let parts = ["head", "below-game", "after-solve"];
    parts.iter().for_each(|part| site.write(&format!("templates/parts/extra-{part}.html"), ""));
    site.run("build");
    assert!(site.files("before") == site.files("dist"));
    assert!(!site.read("dist/sudoku/index.html").contains("after-solve"));

    site.write("templates/parts/extra-head.html", "<meta name=\"ours\" content=\"{{ site.title }}\">");
    site.write("templates/parts/extra-below-game.html", "<p class=\"ours\">Play {{ game.name }}</p>");
    site.write(
        "templates/parts/extra-after-solve.html",
        "<a class=\"ours\" href=\"{{ home }}\">Give &amp; go</a>",
    );
    site.run("build");
    assert_eq!(site.page("stored/").attributes("head > meta[name=ours]", "content"), ["Test site"]);
    for url in ["sudoku/", "sudoku/gentle/"] {
        assert_eq!(site.page(url).texts("[hidden] > .ours, .below > .ours"), ["Give & go", "Play Sudoku"]);
    }
    assert!(!site.read("dist/sudoku/embed.html").contains("=ours"));
}
