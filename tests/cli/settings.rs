//! `site.toml`.

use serde_json::{Value, json};

use crate::support::{REPOSITORY, Site, files_under};

#[test]
fn a_mistake_is_told_with_its_line_and_remedy() {
    let site = Site::empty();
    for (settings, error) in [
        ("\ntitel = 'x'", "2: unknown key `titel`; did you mean `title`?"),
        ("baseURL = 'x'", "1: unknown key `baseURL`; did you mean `base_url`?"),
        ("[soduku]", "1: unknown key `soduku`; did you mean `sudoku`?"),
        ("[sudoku]\n\ndailys = 3", "3: unknown key `dailys`; did you mean `dailies`?"),
        ("[sudoku]\nzzz = 3", "2: unknown key `zzz`; the choices are `enabled`, `clock`,"),
        ("[sudoku]\ncontact = 'me'", "2: `contact` is a setting of the whole site; move it above"),
        ("[sudoku]\nclock = 'locl'", "2: unknown value `locl`; did you mean `local`?"),
        ("[sudoku]\nclock = 'Berlin'", "2: unknown value `Berlin`; did you mean `Europe/Berlin`?"),
        (
            "[sudoku]\nclock = 'Europe/Munich'",
            "2: unknown value `Europe/Munich`; a clock is `local`, `utc` or",
        ),
        ("[sudoku]\nclock = 'GMT+1'", "2: unknown value `GMT+1`; a clock is"),
        ("[sudoku]\nclock = 'Factory'", "2: unknown value `Factory`; a clock is"),
        ("[sudoku]\ndailies = '5'", "2: invalid type: string \"5\", expected a whole number, with no quotes"),
        ("[sudoku]\nenabled = 'no'", "2: invalid type: string \"no\", expected true or false"),
        ("[sudoku]\ndailies = 0", "2: `dailies` must be from 1 to 50000, not 0"),
        ("[calcudoku]\npractice = 0", "2: `practice` must be from 1 to 50000, not 0"),
        ("[sudoku]\npractice = 5", "2: sudoku has no `practice` count"),
        ("sudoku = 5", "1: invalid type: integer `5`, expected a table"),
        ("[sudoku]\nlevels = [{id='a',grade=7}]", "2: `grade` must be from 1 to 6, not 7"),
        ("[sudoku]\nlevels = [{id='a',grade=1,max_cage=3}]", "2: a Sudoku level has only `id`"),
        ("base_url = 'https://example.org:port/'", "1: `https://example.org:port/` is not a site's address"),
        ("base_url = 'https://example.org/?a'", "1: `https://example.org/?a` is not a site's address"),
        (
            "[sudoku]\nlevels = [{id='a',grade=1,min_effort=9,max_effort=4.5}]",
            "2: `min_effort` is above `max_effort`",
        ),
        ("[killer]\nlevels = [{id='a',grade=1,max_effort=-1}]", "2: `max_effort` must be a number from 0 to"),
        (
            "[sudoku]\nlevels = [{id='a',grade=1,min_effort=nan}]",
            "2: `min_effort` must be a number from 0 to",
        ),
        (
            "[sudoku]\nlevels = [{id='a',grade=1,min_effort='5'}]",
            "2: invalid type: string \"5\", expected a number",
        ),
        ("[sudoku]\nlevels = []", "2: a game needs at least one level"),
        ("[sudoku]\nlevels = [\n{id='a',grade=1},\n{id='a',grade=2}]", "4: two levels have the id `a`"),
        ("[sudoku]\nlevels = [{id='../a',grade=1}]", "2: `../a` will not do here"),
        ("[calcudoku]\nlevels = [\n{id='a',grade=1,size=10}]", "3: `size` must be from 3 to 9, not 10"),
        ("[calcudoku]\nlevels = [{id='a',grade=1,size=4,operations='+^'}]", "2: `operations` takes"),
        ("title =\u{a0}'Mine'", "1: this line has a no-break or wide space"),
        ("language = 'English'", "1: `English` is not a language's code"),
        ("title = “Mine”", "1: curly quotes do not make a string"),
        ("\nbase_url = 'example.org'", "2: `example.org` is not a site's address"),
        ("storage_prefix = 'a\"b'", "1: `a\"b` will not do here"),
        ("navigation = [{ title = 'About' }]", "1: missing key `url`"),
        ("[sudoku]\nenabled = false\n[calcudoku]\nenabled = false", "2: every game is off"),
    ] {
        site.write("site.toml", settings);
        site.refuses("build", &format!("site.toml:{error}"));
    }
}

#[test]
fn a_game_that_is_off_leaves_no_page_data_or_link() {
    for (off, on) in [("sudoku", "calcudoku"), ("calcudoku", "sudoku")] {
        let site = Site::new();
        for (path, bytes) in files_under(format!("{REPOSITORY}/content").as_ref()) {
            site.write(&format!("content/{path}"), bytes);
        }
        site.edit("site.toml", &format!("[{off}]"), &format!("[{off}]\nenabled = false"));
        site.run("check");
        site.run("build");
        assert!(site.files("dist").keys().all(|path| !path.contains(off)));
        let links = [format!("./{on}/"), format!("./{on}/techniques/"), "./your-puzzle/".into()];
        assert_eq!(site.page("").attributes("header nav a", "href"), links);

        site.write("content/a.md", format!("{{{{ {off}.puzzles }}}}"));
        let error = format!("content/a.md:1: there is no value `{off}.puzzles`, because {off} is turned off");
        site.refuses("build", &error);
    }
}

#[test]
fn the_starting_text_advertises_no_game_or_level_that_a_site_may_lack() {
    let settings = std::fs::read_to_string(format!("{REPOSITORY}/site.toml")).unwrap();
    for off in ["sudoku", "calcudoku"] {
        let site = Site::new();
        site.set(settings.lines().find(|line| line.starts_with("description")).unwrap());
        // It compares the rules with Sudoku's, which is not to offer that game.
        site.set("omit_pages = ['calcudoku/faq.md']");
        site.edit("site.toml", &format!("[{off}]"), &format!("[{off}]\nenabled = false"));
        site.run("build");
        for path in
            site.files("dist").keys().filter(|path| path.ends_with(".html") || path.contains("manifest"))
        {
            let text = site.read(&format!("dist/{path}")).to_lowercase();
            assert!(!text.contains(off) && !text.contains("four levels"), "{off} in {path}");
        }
    }
}

#[test]
fn an_owner_can_add_a_nine_by_nine_level() {
    let site = Site::new();
    site.edit("site.toml", r#""+-" }"#, r#""+-" }, { id = "giant", name = "Giant", grade = 2, size = 9 }"#);
    site.refuses(
        "build",
        "bank/calcudoku/giant.txt: there are no puzzles here; run `gridpress bank generate`",
    );
    site.run("bank generate");
    site.run("build");
    let graded = site.json_lines("grade bank/calcudoku/giant.txt");
    assert_eq!(graded.len(), 3);
    assert!(graded.iter().all(|each| each["grade"] == 2 && each["solution"].as_str().unwrap().len() == 81));
    assert_eq!(site.data("calcudoku/giant/daily-0")["puzzles"][0][0], graded[0]["puzzle"]);
    assert_eq!(site.page("calcudoku/").texts(".record dt"), ["Easy", "Giant"]);
}

#[test]
fn a_level_that_cannot_be_filled_leaves_the_bank_as_it_was() {
    let site = Site::new();
    let before = site.files("bank");
    site.edit("site.toml", r#""+-" }"#, r#""+-" }, { id = "tiny", grade = 4, size = 3 }"#);
    site.refuses("bank generate", "site.toml: cannot fill calcudoku/tiny");
    assert!(site.files("bank") == before);
}

#[test]
fn settings_reach_the_pages() {
    let site = Site::new();
    site.set("language = 'fr-CA'\ncontact = 'me@example.org'\nstorage_prefix = 'mine'");
    site.set("analytics = '<script src=\"/count.js\"></script>'");
    site.set(
        "navigation = [{ title = 'About', url = '/about' }, { title = 'Out', url = 'https://example.org/' }]",
    );
    site.edit("site.toml", "[sudoku]", "[sudoku]\nclock = 'utc'");
    site.write("content/about.md", "Write to {{ site.contact }}.");
    site.run("check");
    site.run("build");
    let page = site.page("about/");
    assert_eq!(page.attributes("html", "lang"), ["fr-CA"]);
    assert_eq!(page.attributes("html", "data-prefix"), ["mine"]);
    assert_eq!(page.attributes("article a", "href"), ["mailto:me@example.org"]);
    assert_eq!(page.attributes("header nav a", "href")[4..], ["../about/", "https://example.org/"]);
    assert_eq!(page.attributes("body script", "src"), ["/count.js"]);
    assert_eq!(site.page_data_in("fr-ca")["games"][0]["clock"], "utc");
}

#[test]
fn a_base_url_adds_the_sitemap_and_social_tags_and_the_manifest_is_always_there() {
    let site = Site::new();
    site.write("content/about.md", "+++\ntitle = 'About us'\ndescription = 'Who we are'\n+++\n");
    site.run("build");
    assert!(!site.has("dist/sitemap.xml") && !site.page("about/").0.contains("og:"));
    let manifest: Value = serde_json::from_str(&site.read("dist/manifest.webmanifest")).unwrap();
    assert_eq!([&manifest["name"], &manifest["start_url"]], [&json!("Test site"), &json!("./")]);
    for (index, icon) in ["icon-192.png", "icon-512.png"].into_iter().enumerate() {
        assert!(manifest["icons"][index]["src"] == icon && site.has(&format!("dist/{icon}")));
    }

    site.set("base_url = 'https://old.example/'");
    site.run("build --base-url https://example.org/play");
    let tag =
        |name| site.page("about/").attributes(&format!("meta[property='og:{name}']"), "content").concat();
    assert_eq!(
        ["url", "title", "description"].map(tag),
        ["https://example.org/play/about/", "About us", "Who we are"]
    );
    let sitemap = site.read("dist/sitemap.xml");
    assert!(sitemap.contains("<loc>https://example.org/play/about/</loc>"));
    assert_eq!(
        sitemap.matches("<loc>").count(),
        site.files("dist").keys().filter(|path| path.ends_with("index.html")).count()
    );
    assert!(site.read("dist/404.html").contains(&format!("/play/{}css/site.css", site.assets())));
}
