//! Pages with dates: their lists, feeds and last changes, and those that wait for their day.

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::support::{Site, in_days};

const BUILD: &str = "build --base-url https://example.org/p/";

fn titles(site: &Site, url: &str) -> Vec<String> {
    site.page(url).texts(".posts h2, .posts h3")
}

#[test]
fn a_folder_lists_its_posts_newest_first_over_several_pages() {
    let site = Site::new();
    site.write(
        "content/blog/_index.md",
        "+++\ntitle = 'News'\ndate = 2020-01-01\nper_page = 2\n+++\nWelcome.",
    );
    site.write("content/blog/a.md", "---\ntitle: Late\ndate: 2020-03-01 23:30 -0800\nauthor: A & <b>B</b>\n---\nOn *{{ site.title }}*.\n\nNo.");
    site.write("content/blog/2020-03-02-second-day.md", "One.\n\nTwo.\n<!--more-->\nThree.");
    site.write(
        "content/blog/b/index.md",
        "+++\ndate = 2020-03-01T08:00:00Z\nsummary = '<i>'\nauthors = ['C', 'D']\n+++\n# Early",
    );
    site.write("content/blog/b/appendix.md", "No date.");
    site.write("content/blog/2019/old.md", "+++\ntitle = 'Old'\ndate = 2019-05-05\n+++");
    site.write("content/blog/undated.md", "+++\n[extra]\ndate = 2021-01-01\n+++");
    site.run("check");
    site.run("build");

    assert_eq!(titles(&site, "blog/"), ["Second day", "Late"]);
    assert_eq!(titles(&site, "blog/page/2/"), ["Early", "Old"]);
    assert!(
        !site.has("dist/blog/page/3")
            && !site.has("dist/blog/feed.xml")
            && !site.has("dist/blog/2019/index.html")
    );
    let (first, second) = (site.page("blog/"), site.page("blog/page/2/"));
    assert_eq!(
        first.texts(".posts p"),
        ["2 March 2020", "One. Two.", "1 March 2020 · By A & <b>B</b>", "On Test site."]
    );
    assert_eq!(
        second.texts("h1, .posts p"),
        ["News, page 2", "1 March 2020 · By C and D", "<i>", "5 May 2019"]
    );
    assert_eq!(first.attributes(".post-turn a", "href"), ["../blog/page/2/"]);
    assert_eq!(second.attributes(".post-turn a", "href"), ["../../../blog/"]);
    assert!(first.0.contains("Welcome.") && !second.0.contains("Welcome."));

    let post = site.page("blog/a/");
    assert_eq!(post.texts(".post-head p"), ["News", "1 March 2020 · By A & <b>B</b>"]);
    assert_eq!(post.attributes("time", "datetime"), ["2020-03-01"]);
    assert_eq!(
        post.attributes(".post-turn a", "href"),
        ["../../blog/2020-03-02-second-day/", "../../blog/b/"]
    );
    assert_eq!(post.attributes("meta[name=description]", "content"), ["On Test site."]);
    for url in ["blog/undated/", "blog/b/appendix/", ""] {
        assert!(site.page(url).texts("time").is_empty(), "{url}");
    }
}

#[test]
fn a_folder_gets_an_index_and_a_feed_unless_the_owner_has_their_own() {
    let site = Site::new();
    for folder in ["setters-notes", "own"] {
        site.write(&format!("content/{folder}/2020-01-01-a.md"), "Words.");
    }
    site.write("content/own/index.html", "Mine");
    site.write("static/own/feed.xml", "Mine");
    site.run(BUILD);
    assert_eq!(site.page("setters-notes/").texts("h1, h2"), ["Setters notes", "A"]);
    assert_eq!([site.read("dist/own/index.html"), site.read("dist/own/feed.xml")], ["Mine", "Mine"]);
}

#[test]
fn a_borrowed_byline_keeps_its_direction() {
    let site = Site::new();
    site.set("language = 'ar'");
    site.write("content/blog/2020-01-01-a.md", "+++\nauthor = 'Me'\n+++");
    site.run("build");
    for url in ["blog/", "blog/2020-01-01-a/"] {
        assert_eq!(site.page(url).attributes(".byline span", "dir"), ["ltr"]);
    }
}

#[test]
fn posts_have_a_feed_a_last_change_and_structured_data() {
    let site = Site::new();
    site.edit("site.toml", "[sudoku]", "[sudoku]\nclock = 'Europe/Berlin'");
    site.write("content/blog/index.md", "# Q & A");
    site.write(
        "content/blog/é.md",
        "---\ntitle: </title>\ndate: 2020-01-02\nlastmod: 2020-06-01\nauthor: Me\n---\n1 < 2",
    );
    site.write("content/blog/2020-02-01-b.md", "");
    site.write("content/2020-03-01-at-the-root.md", "");
    site.run(&format!("{BUILD} --feed-through 2020-04-01"));

    let feed = site.feed("blog/");
    assert_eq!(feed.texts("heading"), ["Q & A · Test site", "B", "</title>"]);
    assert_eq!(feed.texts("entry id")[1], "https://example.org/p/blog/%C3%A9/");
    assert_eq!(feed.texts("entry published")[1], "2020-01-01T23:00:00Z");
    assert_eq!(
        feed.texts("updated"),
        ["2020-05-31T22:00:00Z", "2020-01-31T23:00:00Z", "2020-05-31T22:00:00Z"]
    );
    assert_eq!(feed.texts("entry name, entry summary"), ["", "Me", "1 < 2"]);
    let of_site = site.feed("").texts("entry heading");
    assert_eq!((of_site.len(), &*of_site[90]), (91, "At the root"));
    assert_eq!(titles(&site, ""), ["At the root"]);
    let announced = |url| site.page(url).attributes("link[type='application/atom+xml']", "href");
    assert_eq!(announced(""), ["./feed.xml", "./blog/feed.xml"]);
    assert_eq!(announced("blog/é/"), ["../../feed.xml", "../../blog/feed.xml"]);
    assert!(!site.read("dist/sw.js").contains("feed.xml"));

    let sitemap = site.read("dist/sitemap.xml");
    for (url, day) in
        [("blog/%C3%A9/", "2020-06-01"), ("blog/", "2020-06-01"), ("blog/2020-02-01-b/", "2020-02-01")]
    {
        assert!(sitemap.contains(&format!("/p/{url}</loc><lastmod>{day}</lastmod>")), "{url}");
    }
    assert!(sitemap.contains("/p/sudoku/</loc></url>"));
    let described = site.page("blog/é/").0;
    for part in
        [r#""@type":"BlogPosting""#, r#""datePublished":"2020-01-02""#, r#""dateModified":"2020-06-01""#]
    {
        assert!(described.contains(part), "{part}");
    }
}

#[test]
fn a_future_post_is_held_back_with_all_that_is_its_own() {
    let site = Site::new();
    site.set("other_languages = ['fr']");
    let day = in_days(3);
    site.write("content/index.md", "{{ site.latest }}\n\n{{ site.latest.news }}");
    site.write(
        "content/news/secret.md",
        format!("+++\ndate = {day}\naliases = ['/secret-alias']\n+++\n![](secret.svg)"),
    );
    site.write("content/news/secret.svg", "<svg/>");
    site.write("content/news/secret.fr.md", "Traduit");
    site.write(&format!("content/news/{day}-secret/index.md"), "Words");
    site.write("content/secret-too.md", format!("+++\ndate = 2020-01-01\npublishDate = {day}\n+++"));
    site.write("content/secret.html", format!("---\ndate: {day}\n---\n<p>"));
    let messages = site.messages("check");
    assert!(
        messages.contains(&format!(
            "content/news/secret.md: held back until {day}; to see it, add --posts-through"
        ))
    );
    site.run(BUILD);
    for (path, bytes) in site.files("dist") {
        assert!(!path.contains("secret") && !path.contains("news"), "{path}");
        assert!(!String::from_utf8_lossy(&bytes).contains("secret"), "{path}");
    }

    site.run(&format!("{BUILD} --posts-through {day}"));
    assert_eq!(site.page("").texts(".posts h3").len(), 5);
    for path in ["news/secret/index.html", "news/secret.svg", "fr/news/secret", "secret-alias", "secret.html"]
    {
        assert!(site.has(&format!("dist/{path}")), "{path}");
    }

    site.write("content/teaser.md", "[Next](news/secret.md)");
    let remark = format!(
        "content/teaser.md:1: the link `news/secret.md` leads to a post that is held back until {day}"
    );
    assert!(site.messages("check").contains(&remark));

    // Its faults wait with it.
    site.edit("content/news/secret.md", "![]", "```puzzle\n12\n```\n![]");
    site.run("build");
    site.refuses(&format!("check --posts-through {day}"), "content/news/secret.md:");
}

#[test]
fn today_is_the_owners_or_else_that_of_the_sites_clock() {
    let site = Site::new();
    // These two zones are 26 hours apart, so the first one's day has never come in the second.
    let (east, west) = ("Pacific/Kiritimati", "Etc/GMT+12");
    let day = Offset::constant(14).to_datetime(Timestamp::now()).date();
    site.write("content/a.md", format!("+++\ndate = {day}\n+++"));
    let is_published_in = |zone| {
        assert!(site.command("build").env("TZ", zone).output().unwrap().status.success());
        site.has("dist/a/index.html")
    };
    assert_eq!([east, west].map(is_published_in), [true, false]);
    site.edit("site.toml", "[sudoku]", &format!("[sudoku]\nclock = '{east}'"));
    assert!(is_published_in(west));
}

#[test]
fn the_home_page_and_templates_list_posts_in_their_own_language() {
    let site = Site::new();
    site.set("other_languages = ['de']");
    for day in 1..=3 {
        site.write(&format!("content/blog/2020-01-0{day}-b{day}.md"), "");
        site.write(&format!("content/club/2020-01-0{day}-c{day}.md"), "+++\n[extra]\nroom = 4\n+++");
    }
    site.write("content/de/blog/2020-01-01-b1.md", "# Erster");
    site.write("content/club/rules.md", "+++\nweight = 1\ntemplate = 'list.html'\n+++");
    site.write("content/club/map.md", "# A map of {{ site.title }}\n\nHere.");
    site.write("content/index.md", "{{ site.latest }}\n\n{{ site.latest.blog }}");
    site.write("content/de/index.md", "{{ site.latest }}\n\n{{ site.latest.club }}");
    let item =
        "{{ each.title }}|{{ each.url }}|{{ each.date }}|{{ each.summary }}|{{ each.extra.room or 0 }}";
    let lists = format!("{{% for each in pages(folder='club') %}}<p>{item}</p>{{% endfor %}}");
    site.write("templates/list.html", lists + "<p>{{ pages(folder='/none/') | length }}</p>");
    site.run("check");
    site.run("build");

    assert_eq!(titles(&site, ""), ["C3", "B3", "C2", "B3", "B2", "B1"]);
    assert_eq!(site.page("de/").attributes(".posts a", "href"), ["../de/blog/2020-01-01-b1/"]);
    assert_eq!(site.page("de/").texts(".posts time"), ["1.\u{a0}Januar 2020"]);
    assert_eq!(
        site.page("club/rules/").texts("p")[2..],
        [
            "C1|club/2020-01-01-c1/|2020-01-01||4",
            "rules|club/rules/|||0",
            "A map of Test site|club/map/||Here.|0",
            "0"
        ]
    );

    site.write("content/index.md", "{{ site.latest.blgo }}");
    site.refuses(
        "build",
        "content/index.md:1: there is no value `site.latest.blgo`; did you mean `site.latest.blog`?",
    );
}
