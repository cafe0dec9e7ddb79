//! A blog that moves in from Hugo or Jekyll keeps its addresses.

use crate::support::{Page, Site};

#[test]
fn hugos_keys_and_patterns_give_its_addresses() {
    let site = Site::new();
    site.set("other_languages = ['fr']\npermalinks = { posts = '/:year/:month/:slug/', typo = '/:slug/' }");
    site.write(
        "content/blog/a/index.md",
        "+++\ndate = 2020-01-02\nslug = 'Why Not?'\n+++\n![](a.svg) [B](../../posts/b.md#top)",
    );
    site.write("content/blog/a/a.svg", "<svg/>");
    site.write(
        "content/blog/a/index.fr.md",
        "+++\ndate = 2020-01-02\nslug = 'pourquoi'\n+++\n[B](/posts/b.md)",
    );
    site.write("content/posts/b.md", "---\ntitle: It’s B\ndate: 2020-03-04\n---\n[A](../blog/a/index.md)");
    site.write("content/posts/c.md", "---\ndate: 2020-03-04\nurl: /kept/c.html\n---");
    site.write("content/posts/_index.md", "---\nslug: ignored\n---");
    let messages = site.messages("check");
    assert!(messages.contains("site.toml:2: there is no post in the folder `typo`"), "{messages}");
    site.run("build");

    let moved = site.page("blog/why-not/");
    assert_eq!(moved.attributes("article img", "src"), ["../../blog/a/a.svg"]);
    assert_eq!(moved.attributes("article > p a", "href"), ["../../2020/03/its-b/#top"]);
    assert_eq!(moved.attributes("link[hreflang=fr]", "href"), ["../../fr/blog/pourquoi/"]);
    assert_eq!(
        site.page("fr/blog/pourquoi/").attributes("article > p a", "href"),
        ["../../../2020/03/its-b/"]
    );
    assert_eq!(site.page("posts/").attributes(".posts a", "href"), ["../kept/c.html", "../2020/03/its-b/"]);
    assert!(site.release()["pages"]["kept/c.html"].is_string());
    assert!(!site.has("dist/blog/a/index.html") && !site.has("dist/posts/b"));
}

#[test]
fn jekylls_posts_get_its_addresses() {
    let site = Site::new();
    site.write(
        "content/_posts/2020-01-02-Hello-World.markdown",
        "---\nlayout: post\ncategories: Jekyll\ncategory: update\n---",
    );
    site.write("content/_posts/2020/2020-02-03-b.md", "---\ndate: 2020-02-04 23:00:00 -0500\n---");
    site.write("content/blog/_posts/2020-03-04-c.md", "---\nslug: see\n---");
    site.write("content/_posts/2020-04-05-d.md", "---\npermalink: /:year/:title\n---");
    site.run("check");
    site.run("build");
    let listed = |url| site.page(url).attributes(".posts a", "href");
    assert_eq!(
        listed(""),
        ["./2020/d/", "./2020/02/04/b.html", "./jekyll/update/2020/01/02/Hello-World.html"]
    );
    assert_eq!(listed("blog/"), ["../blog/2020/03/04/see.html"]);

    site.set("permalinks._posts = 'pretty'");
    site.run("build");
    assert!(site.has("dist/jekyll/update/2020/01/02/Hello-World/index.html"));
}

#[test]
fn an_alias_leads_to_its_page_under_any_path() {
    let site = Site::new();
    let front = "title: <A>\naliases: [/old/é/, b.html, /blog/a/, /old/é]\nredirect_from: /2020/a.html";
    site.write("content/blog/a.md", format!("---\n{front}\n---"));
    site.run("build --base-url https://example.org/p/");
    for (file, target) in
        [("old/é/index.html", "./../../blog/a/"), ("blog/b.html", "./a/"), ("2020/a.html", "./../blog/a/")]
    {
        let page = Page(site.read(&format!("dist/{file}")));
        assert_eq!(page.attributes("meta[http-equiv]", "content"), [format!("0; url={target}")]);
        assert_eq!(page.attributes("link", "href"), ["https://example.org/p/blog/a/"]);
        assert_eq!(page.texts("a"), ["<A>"]);
    }
    assert!(
        !site.read("dist/sw.js").contains("2020/a.html") && !site.read("dist/sitemap.xml").contains("/old/")
    );
}

#[test]
fn a_built_in_page_that_the_site_can_do_without_gives_way() {
    let site = Site::new();
    site.write(
        "content/a.md",
        "---\ntitle: Mine\nurl: /progress/\naliases: [/sudoku/gentle/, /sudoku/solver/]\n---",
    );
    site.run("check");
    site.run("build");
    assert_eq!(site.page("progress/").texts("h1"), ["Mine"]);
    for url in ["sudoku/gentle/", "sudoku/solver/"] {
        assert_eq!(site.page(url).texts("a"), ["Mine"]);
    }
    assert!(!site.page("").0.contains("progress/"));
}

#[test]
fn an_address_that_cannot_be_had_is_refused_with_its_line() {
    let site = Site::new();
    site.write("content/b.md", "");
    for (path, line, error) in [
        ("a.md", "url: ../../out", "a.md:3: `../../out` leads out of the site"),
        ("a.md", "permalink: /?p=12", "a.md:3: a static host cannot serve an address with '?' in it"),
        ("a.md", "url: https://example.org/", "a.md:3: `https://example.org/` is a whole address"),
        ("a.md", "permalink: /:year/a", "a.md:3: `:year` needs the page to have a `date`"),
        ("a.md", "permalink: /:titel", "a.md:3: an address has no `:titel`; did you mean `title`?"),
        ("a.md", "slug: '?!'", "a.md:3: `?!` has no letter or digit"),
        ("a.md", "slug: B", "b.md: this and content/a.md would both be at /b/"),
        ("a.md", "aliases: [/b]", "a.md:3: `aliases`: this and content/b.md would both be at /b/"),
        ("sudoku/faq.md", "slug: help", "sudoku/faq.md:3: the site links to this page at /sudoku/faq/"),
        ("a.html", "slug: c", "a.html:3: an HTML file is published only where it is"),
    ] {
        site.write(&format!("content/{path}"), format!("---\ntitle: A\n{line}\n---\n"));
        site.refuses("build", &format!("content/{error}"));
        site.remove(&format!("content/{path}"));
    }
}
