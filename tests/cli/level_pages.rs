//! The page of each level, and any page that names a level.

use crate::support::Site;

/// The level that the page's script opens on, if it has a board.
fn level_of(site: &Site, url: &str) -> Option<String> {
    let page = site.page(url);
    let has_board = !page.attributes("[data-part=table]", "class").is_empty();
    has_board.then(|| page.excerpt()["pageLevel"].as_str().unwrap_or_default().into())
}

#[test]
fn each_level_has_a_page_in_each_language_that_plain_links_lead_to() {
    let site = Site::new();
    site.edit("site.toml", "\"Moderate\"", "'<b>\"So-so\" *{{ x }}*', about = 'Pairs.'");
    site.set("other_languages = ['de']\nbase_url = 'https://example.org/p/'");
    site.run("check");
    site.run("build");

    let page = site.page("sudoku/moderate/");
    assert_eq!(level_of(&site, "sudoku/moderate/").unwrap(), "moderate");
    assert_eq!(level_of(&site, "sudoku/").unwrap(), "");
    assert_eq!(page.texts("title"), ["<b>\"So-so\" *{{ x }}* Sudoku · Test site"]);
    assert_eq!(page.texts(".below h2")[0], "<b>\"So-so\" *{{ x }}* Sudoku");
    assert!(page.attributes("meta[name=description]", "content")[0].ends_with("every day. Pairs."));
    let hardest = page.attributes(".below li a", "href");
    assert!(hardest.iter().any(|link| link.ends_with("-pair/")), "{hardest:?}");
    assert!(!hardest.iter().any(|link| link.contains("single") || link.contains("wing")), "{hardest:?}");
    assert!(page.texts(".below p a").contains(&"Hidden single".into()));
    assert_eq!(site.page("de/sudoku/gentle/").texts("h1"), ["Sudoku, Stufe Leicht"]);

    let links = site.page("de/sudoku/").attributes(".record a", "href");
    assert_eq!(links, ["../../de/sudoku/gentle/", "../../de/sudoku/moderate/"]);
    let links = site.page("").attributes(".games li a", "href");
    assert_eq!(links, ["./sudoku/gentle/", "./sudoku/moderate/", "./calcudoku/easy/"]);
    assert!(site.read("dist/sitemap.xml").contains("/p/de/calcudoku/easy/<"));
    assert!(!site.has("dist/sudoku/_level") && !site.has("dist/sudoku/gentle/embed.html"));

    let release = site.release();
    let pack = ["calcudoku", "calcudoku/easy", "sudoku", "sudoku/gentle", "sudoku/moderate"];
    let pack = serde_json::json!(pack.map(|route| format!("{route}/index.html")));
    assert!(release["packs"].as_object().unwrap().values().any(|contents| *contents == pack));
    assert!(release["forSwitching"].to_string().contains("de/sudoku/gentle/index.html"));
}

#[test]
fn they_can_be_omitted_singly_or_by_the_game() {
    let site = Site::new();
    site.set("other_languages = ['de']\nomit_pages = ['sudoku/gentle.md', 'calcudoku/_level.md']");
    site.run("build");
    for folder in ["", "de/"] {
        let has = |route| site.has(&format!("dist/{folder}{route}"));
        assert_eq!(["sudoku/gentle", "sudoku/moderate", "calcudoku/easy"].map(has), [false, true, false]);
    }
    let links = site.page("").attributes(".games li a", "href");
    assert_eq!(links, ["./sudoku/#level=gentle", "./sudoku/moderate/", "./calcudoku/#level=easy"]);

    site.edit("site.toml", "gentle.md", "gentel.md");
    site.refuses(
        "build",
        "site.toml:2: there is no built-in page `sudoku/gentel.md`; did you mean `sudoku/gentle.md`?",
    );
}

#[test]
fn they_can_be_reworded_singly_or_by_the_game_in_any_language() {
    let site = Site::new();
    site.set("other_languages = ['fr']");
    site.run("eject sudoku/_level.md fr/sudoku/gentle.md");
    site.edit("content/sudoku/_level.md", "title = \"", "title = \"Our ");
    site.edit("content/fr/sudoku/gentle.md", "title = \"", "title = \"Notre ");
    site.run("build");
    let titles = ["sudoku/gentle/", "sudoku/moderate/", "fr/sudoku/gentle/", "fr/sudoku/moderate/"];
    assert_eq!(
        titles.map(|url| site.page(url).texts("h1").concat()),
        ["Our Gentle Sudoku", "Our Moderate Sudoku", "Notre Sudoku niveau Facile", "Sudoku niveau Moyen"]
    );
    assert_eq!(level_of(&site, "fr/sudoku/gentle/").unwrap(), "gentle");
}

#[test]
fn whatever_else_has_the_address_keeps_it() {
    let levels = ["faq", "index", "prose", "html", "static", "draft"];
    let levels = levels.map(|id| format!("{{ id = '{id}', grade = 1 }}")).join(", ");
    let site = Site::with_settings(&format!("title = 'T'\n[sudoku]\ndailies = 1\nlevels = [{levels}]"));
    site.run("bank generate");
    site.write("content/sudoku/Prose.md", "Mine");
    site.write("content/sudoku/html/index.html", "Mine");
    site.write("static/sudoku/static/index.html", "Mine");
    site.write("content/sudoku/draft.md", "+++\ndraft = true\n+++");
    site.run("build");
    for url in ["sudoku/faq/", "sudoku/Prose/", "sudoku/html/", "sudoku/static/"] {
        assert_eq!(level_of(&site, url), None, "{url}");
    }
    assert!(!site.has("dist/sudoku/draft"));
    assert_eq!(site.page("sudoku/").attributes(".record a", "href"), ["../sudoku/index/"]);
}

#[test]
fn any_page_can_name_a_level() {
    let site = Site::new();
    site.set("other_languages = ['de']\nturn_off = ['hint']");
    let text = "# Kids\n\n{{ level.name }}: [second](#number=2), [other](#level=gentle)";
    site.write("content/a/b/kids.md", format!("---\ngame: Sudoku\nlevel: Moderate\n---\n{text}"));
    site.write("content/calcudoku/small.md", "+++\nlevel = 'easy'\n+++");
    site.write("content/index.md", "+++\ngame = 'sudoku'\nlevel = 'gentle'\n+++");
    site.write("content/review.md", "+++\nlevel = ''\n[extra]\ngame = 'chess'\nlevel = 3\n+++");
    site.run("check");
    site.run("build");
    let levels = ["a/b/kids/", "calcudoku/small/", "", "review/"].map(|url| level_of(&site, url));
    assert_eq!(levels, [Some("moderate".into()), Some("easy".into()), Some("gentle".into()), None]);
    let page = site.page("a/b/kids/");
    assert_eq!(page.texts(".below > p")[0], "Moderate: second, other");
    assert_eq!(page.attributes("[data-command=hint]", "class"), [""; 0]);
    assert_eq!(page.attributes("footer a[hreflang]", "href"), ["../../../de/sudoku/"]);
    // The host may keep an added page from the public.
    assert!(!site.release()["packs"].to_string().contains("kids"));
}

#[test]
fn a_wrong_name_is_told_with_its_place_and_the_nearest_right_one() {
    let site = Site::new();
    let cases = [
        (
            "a.md",
            "game = 'sudoko'\nlevel = 'gentle'",
            "2: the site has no game `sudoko`; did you mean `sudoku`?",
        ),
        (
            "b.md",
            "game = 'sudoku'\nlevel = 'gentel'",
            "3: sudoku has no level `gentel`; did you mean `gentle`?",
        ),
        ("c.md", "game = 'killer'\nlevel = 'easy'", "2: the site has no game `killer`; turn it on"),
        ("d.md", "game = 'sudoku'", "2: `game` needs a `level` too"),
        ("e.md", "level = 'gentle'", "2: `level` needs a `game` too"),
        ("sudoku/index.md", "level = 'gentle'", "2: this page has another job"),
        (
            "sudoku/f.md",
            "level = 'gentle'\ntitle = '{{ level.nam }}'",
            "3: front matter has no value `level.nam`",
        ),
    ];
    for (path, keys, _) in cases {
        site.write(&format!("content/{path}"), format!("+++\n{keys}\n+++"));
    }
    site.write("content/sudoku/g.md", "+++\nlevel = 'gentle'\n+++\n{{ level.abuot }}");
    let errors = site.error("build");
    for (path, _, error) in cases {
        assert!(errors.contains(&format!("content/{path}:{error}")), "{path}: {errors}");
    }
    assert!(
        errors.contains("g.md:4: there is no value `level.abuot`; did you mean `level.about`?"),
        "{errors}"
    );
}
