//! Links that work under any path, and `check`.

use crate::support::Site;

#[test]
fn links_and_images_become_relative_to_the_page() {
    let site = Site::new();
    let links = [
        ("../about.md#team", "../../about/#team"),
        ("/about.md", "../../about/"),
        ("/about", "../../about/"),
        ("/sudoku/#level=gentle", "../../sudoku/#level=gentle"),
        ("/", "../../"),
        ("index.md?x=1&y=2", "../../news/?x=1&y=2"),
        ("#top", "#top"),
        ("https://example.org/a.md", "https://example.org/a.md"),
        ("//example.org/a", "//example.org/a"),
        ("mailto:me@example.org", "mailto:me@example.org"),
    ];
    let images = r#"![a](photo.png) ![b](/logo.png) ![c](/assets/c.png) <img src="photo.png" srcset="photo.png 1x, /logo.png 2x">"#;
    site.write("content/news/post.md", links.map(|(link, _)| format!("[x]({link}) ")).concat() + images);
    site.write("content/about.md", "## Team");
    for file in ["content/news/index.md", "content/news/photo.png", "static/logo.png", "static/assets/c.png"]
    {
        site.write(file, "bytes");
    }
    site.set("base_url = 'https://example.org/play/'");
    site.run("check");
    site.run("build");

    let page = site.page("news/post/");
    assert_eq!(page.attributes("article a", "href"), links.map(|(_, address)| address));
    let hashed = format!("../../{}c.png", site.assets());
    assert_eq!(
        page.attributes("img", "src"),
        ["../../news/photo.png", "../../logo.png", &hashed, "../../news/photo.png"]
    );
    assert_eq!(page.attributes("img", "srcset"), ["../../news/photo.png 1x, ../../logo.png 2x"]);
    assert_eq!(site.read("dist/news/photo.png"), "bytes");
}

#[test]
fn awkward_file_names_keep_their_letters_and_are_encoded_in_links() {
    let site = Site::new();
    for name in ["数独", "café au lait", "100% #1?"] {
        site.write(&format!("content/{name}.md"), "Here");
    }
    site.write("content/a.md", "[a](数独.md) [b](<café au lait.md>) [c](100%25%20%231%3F.md)");
    site.run("check");
    site.run("build --base-url https://example.org/");
    let encoded = ["%E6%95%B0%E7%8B%AC/", "caf%C3%A9%20au%20lait/", "100%25%20%231%3F/"];
    assert_eq!(site.page("a/").attributes("article a", "href"), encoded.map(|url| format!("../{url}")));
    assert_eq!(site.page("数独/").texts("h1"), ["数独"]);
    assert!(encoded.iter().all(|url| site.read("dist/sitemap.xml").contains(url)));
    assert!(site.release()["pages"]["100% #1?/index.html"].is_string());
}

#[test]
fn a_link_finds_its_file_however_either_composes_its_accents() {
    for (stored, typed, encoded) in [("e\u{301}", "é", "e%CC%81"), ("é", "e\u{301}", "%C3%A9")] {
        let site = Site::new();
        for file in ["content/é.md", "content/é.png", "static/é.pdf", "static/assets/é.svg"] {
            site.write(&file.replace('é', stored), "Here");
        }
        let links = "[a](é.md) [b](/é/) [c](/é) [d](../é/) [e](é.png) [f](/é.pdf) [g](/assets/é.svg)";
        site.write("content/a.md", links.replace('é', typed));
        site.run("check");
        site.run("build");
        let hashed = format!("{}é.svg", site.assets());
        let addresses = ["é/", "é/", "é/", "é/", "é.png", "é.pdf", &hashed];
        assert_eq!(
            site.page("a/").attributes("article a", "href"),
            addresses.map(|address| format!("../{}", address.replace('é', encoded)))
        );
    }
}

#[test]
fn check_lists_every_broken_link_once_with_its_line() {
    let site = Site::new();
    site.set("\nnavigation = [{ title = 'About', url = '/abuot/' }]");
    site.write("content/later.md", "+++\ndraft = true\n+++");
    let page = "Of gone.md:\n[a](gone.md)\n[b](/sudoku/#nowhere)\n![c](/none.png)\n[d](later.md)\n[e](../../out/)\n[a](gone.md)";
    site.write("content/a.md", page);
    assert_eq!(
        site.error("check").lines().collect::<Vec<_>>(),
        [
            "site.toml:2: the link `/abuot/` leads to no page or file",
            "content/a.md:2: the link `gone.md` leads to no page or file",
            "content/a.md:3: the link `/sudoku/#nowhere` names an anchor that its page does not have",
            "content/a.md:4: the link `/none.png` leads to no page or file",
            "content/a.md:5: the link `later.md` leads to no page or file",
            "content/a.md:6: the link `../../out/` leads to no page or file",
        ]
    );
}

#[test]
fn check_finds_a_templates_link_that_breaks_under_a_sub_path() {
    let site = Site::new();
    site.write("templates/plain.html", r#"<a href="/sudoku/">Play</a>"#);
    site.write("content/a.md", "+++\ntemplate = 'plain.html'\n+++");
    site.run("check");
    site.set("base_url = 'https://example.org/play/'");
    let error =
        "content/a.md: the link `/sudoku/`, from a template, leaves the site; start it with {{ root }}";
    assert_eq!(site.error("check"), error);
}
