//! A site in another language, or in several.

use crate::print::pages;
use crate::support::{Page, Site};

fn site_with(settings: &str) -> Site {
    let site = Site::new();
    site.set(settings);
    site
}

fn add_to_settings(site: &Site, lines: &str) {
    site.write("site.toml", format!("{}\n{lines}", site.read("site.toml")));
}

#[track_caller]
fn assert_has_lines(messages: &str, lines: &[&str]) {
    for line in lines {
        assert!(messages.lines().any(|each| each == *line), "no line `{line}` in:\n{messages}");
    }
}

#[test]
fn other_languages_get_the_same_paths_in_their_folders_and_share_all_else() {
    let site = site_with(
        "other_languages = ['fr', 'de-AT']\nbase_url = 'https://example.org/p/'\nomit_pages = ['stored.md']",
    );
    site.run("build");
    site.run("check");
    let files = site.files("dist");
    let within =
        |folder: &str| -> Vec<&str> { files.keys().filter_map(|path| path.strip_prefix(folder)).collect() };
    let french = within("fr/");
    assert!(french.len() > 60 && french.iter().all(|path| files.contains_key(*path)));
    assert_eq!(french, within("de-at/"));
    let is_worded = |path: &str| path.ends_with(".html") || path.ends_with(".pdf");
    assert!(
        french.iter().all(|path| is_worded(path) || ["manifest.webmanifest", "add-slash.js"].contains(path))
    );
    assert!(!site.has("dist/fr/stored"));

    let page = site.page("fr/sudoku/faq/");
    assert_eq!(page.attributes("html", "lang"), ["fr"]);
    assert_eq!(page.attributes("link[rel=canonical]", "href"), ["https://example.org/p/fr/sudoku/faq/"]);
    assert_eq!(page.attributes("link[hreflang]", "hreflang"), ["en", "x-default", "fr", "de-AT"]);
    assert_eq!(page.attributes("link[hreflang=de-AT]", "href"), ["https://example.org/p/de-at/sudoku/faq/"]);
    assert_eq!(page.texts("header a[hreflang]"), ["English", "Deutsch"]);
    assert_eq!(page.attributes("header a[hreflang=en]", "href"), ["../../../sudoku/faq/"]);
    let links = page.attributes("body a:not([hreflang]):not(.skip)", "href");
    assert!(links.len() > 10 && links.iter().all(|link| link.starts_with("../../../fr/")), "{links:?}");
    assert!(site.read("dist/sitemap.xml").contains("<loc>https://example.org/p/fr/sudoku/faq/</loc>"));
    assert!(!site.read("dist/sitemap.xml").contains("404"));
    assert!(site.read("dist/fr/manifest.webmanifest").contains(r#""scope":"../""#));
}

#[test]
fn titles_links_and_levels_are_built_in_or_else_the_owners() {
    let site =
        site_with("other_languages = ['fr', 'es']\nnavigation = [{ title = 'Play', url = '/sudoku/' }]");
    site.edit("site.toml", "\"Moderate\"", "\"Middling\"");
    add_to_settings(
        &site,
        "[languages.fr]\ntitle = 'Les grilles'\nnavigation = [{ title = 'Jouer', url = '/calcudoku/' }]\n\
         levels.sudoku.moderate = { name = 'Passable' }",
    );
    site.run("build");
    let (french, spanish) = (site.page("fr/sudoku/"), site.page("es/sudoku/"));
    assert_eq!(french.texts(".site-title, .record dt"), ["Les grilles", "Facile", "Passable"]);
    assert_eq!(french.attributes("header nav a:not([hreflang])", "href")[4..], ["../../fr/calcudoku/"]);
    assert_eq!(french.texts("bdi"), [""; 0]);
    assert_eq!(spanish.texts(".record dt"), ["Fácil", "Middling"]);
    assert_eq!(
        spanish.texts("header bdi[lang=en], .record dt bdi[lang=en]"),
        ["Test site", "Play", "Middling"]
    );
    assert_eq!(spanish.texts("title"), ["Sudoku · Test site"]);
    assert_eq!(
        site.messages("check").lines().next(),
        Some("site.toml: not translated in [languages.es]: levels.sudoku.moderate.name, title, navigation")
    );
}

#[test]
fn an_owners_page_may_exist_in_only_some_languages() {
    let site = site_with("other_languages = ['fr', 'de']");
    site.write("content/about.md", "[Rules](sudoku/how-to-play.md) ![](me.png)");
    site.write("content/me.png", "a picture");
    site.write("content/terms.md", "Terms");
    site.write("content/index.md", "Welcome");
    site.write(
        "content/FR/about.md",
        "[a](/sudoku/) [b](terms.md) [c](../about.md) [d](/paris) [e](../terms/) ![](me.png)",
    );
    site.write("content/FR/paris.md", "+++\nmenu = 1\ntitle = 'Paris'\n+++");
    site.run("build");
    let about = site.page("fr/about/");
    assert_eq!(
        about.attributes("article a", "href"),
        ["../../fr/sudoku/", "../../terms/", "../../about/", "../../fr/paris/", "../../terms/"]
    );
    assert_eq!(about.attributes("article img", "src"), ["../../me.png"]);
    assert_eq!(about.attributes("link[hreflang]", "hreflang"), ["en", "x-default", "fr"]);
    assert_eq!(about.attributes("header a[hreflang]", "href"), ["../../about/", "../../de/"]);
    assert!(!site.has("dist/de/about") && !site.has("dist/paris") && !site.has("dist/fr/terms"));
    assert!(site.page("fr/").texts("footer a").contains(&"Paris".into()));
    assert!(!site.page("").texts("footer a").contains(&"Paris".into()));
    assert_has_lines(
        &site.messages("check"),
        &[
            "content/de/about.md: not translated, so de/ does not have this page",
            "content/fr/index.md: not translated, so the built-in page stands in for content/index.md",
        ],
    );
}

#[test]
fn a_suffix_names_a_files_language_as_its_folder_would() {
    let site = site_with("other_languages = ['fr', 'pt-BR']");
    site.write("content/about.en.md", "[a](about.fr.md) [b](news/_index.pt-br.md)");
    site.write(
        "content/about.FR.md",
        "[a](about.en.md) [b](news/index.fr.md) [c](news/index.md) ![](news/me.png)",
    );
    site.write("content/news/index.fr.md", "![](me.png)");
    site.write("content/news/_index.pt-br.md", "");
    site.write("content/news/me.png", "a picture");
    site.write("content/strings.fr.toml", "[games]\nsudoku = 'Chiffres'");
    site.run("check");
    site.run("build");
    assert_eq!(site.page("about/").attributes("article a", "href"), ["../fr/about/", "../pt-br/news/"]);
    let french = site.page("fr/about/");
    assert_eq!(french.attributes("article a", "href"), ["../../about/", "../../fr/news/", "../../fr/news/"]);
    assert_eq!(french.attributes("link[hreflang]", "hreflang"), ["en", "x-default", "fr"]);
    assert_eq!(french.texts("header nav a")[0], "Chiffres");
    assert_eq!(site.page("fr/news/").attributes("article img", "src"), ["../../news/me.png"]);

    site.write("content/fr/about.md", "");
    site.refuses("build", "content/fr/about.md: this and content/about.FR.md are both about.md in `fr`");
}

#[test]
fn a_language_that_is_not_built_in_is_added_file_by_file() {
    let site = site_with("other_languages = ['pl']");
    site.run("eject pl/strings.toml pl/sudoku/faq.md pl/sudoku/techniques/x-wing.md");
    site.edit("content/pl/strings.toml", "undo = \"Undo\"", "undo = \"Cofnij\"");
    site.edit("content/pl/strings.toml", "\"English\"", "\"Polski\"");
    site.edit("content/pl/sudoku/techniques/x-wing.md", "In two lines,", "W dwóch liniach");
    site.write("content/pl/stored.md", "+++\ntitle = 'Co zapisujemy'\n+++\nNic.");
    site.run("build");

    let game = site.page("pl/sudoku/");
    assert_eq!(game.texts(".actions button")[..2], ["Cofnij", "Redo"]);
    assert_eq!(game.texts(".actions bdi[lang=en]")[0], "Redo");
    assert_eq!(game.texts("button[data-part=next] bdi[lang=en]"), ["Next"]);
    let pictures = site.page("pl/sudoku/techniques/x-wing/").attributes("svg[lang=en]", "aria-label");
    assert_eq!(pictures, ["A puzzle with this step marked on it"]);
    assert_eq!(site.page("").texts("header a[hreflang=pl]"), ["Polski"]);
    assert_eq!(site.page("pl/sudoku/faq/").attributes("article > div", "lang"), ["en"]);
    assert_eq!(site.page("pl/stored/").attributes("article [lang]", "lang"), [""; 0]);
    assert_eq!(
        site.page("pl/sudoku/method/").attributes("article > div[lang=en] > div[lang]", "lang")[0],
        "pl"
    );
    let caption = &site.page("pl/sudoku/techniques/x-wing/").texts("figcaption")[0];
    assert!(caption.starts_with("In ") && caption.contains(" and "), "{caption}");
    for (path, bytes) in site.files("dist") {
        assert!(!String::from_utf8_lossy(&bytes).contains('\u{e0001}'), "{path} has a tag character");
    }

    let messages = site.messages("check");
    assert_has_lines(
        &messages,
        &[
            "content/pl/strings.toml: not translated in [print]: calcudoku_rules, contents, daily, \
             date_blank, digits, hidden_sign, larger_first, name_blank, practice, scan, \
             scan_for_hints, solution_of, solutions, subtitle, sudoku_rules, title",
            "content/pl/sudoku/faq.md: not translated, so the page is in en",
            "content/pl/sudoku/techniques/x-wing.md: not translated: sentence",
        ],
    );
    assert!(messages.contains(" redo, ") && !messages.contains(" undo, ") && !messages.contains("stored.md"));
}

#[test]
fn killer_borrows_a_translated_lesson_only_if_the_site_has_killer() {
    let site = site_with("language = 'nl'");
    site.write("content/sudoku/techniques/x-wing.md", "+++\ntitle = 'Kruis'\n+++");
    site.run("build");
    assert!(!site.has("dist/killer"));
    add_to_settings(&site, "[killer]\nlevels = [{ id = 'mini', grade = 1, size = 4, dailies = 1 }]");
    site.run("bank generate");
    site.run("build");
    assert_eq!(site.page("killer/techniques/x-wing/").texts("h1"), ["Kruis"]);
}

#[test]
fn what_a_language_lacks_comes_from_the_main_one() {
    let site = site_with("language = 'de'\nother_languages = ['pl', 'en']");
    site.write("content/index.md", "Willkommen");
    site.run("build");
    assert_eq!(site.page("pl/").texts("article div[lang=de] p"), ["Willkommen"]);
    assert_eq!(site.page("pl/sudoku/").texts(".actions bdi[lang=de]")[0], "Rückgängig");
    assert_eq!(site.page("en/sudoku/").texts(".actions button")[0], "Undo");
    site.run("eject strings.toml en/strings.toml");
    assert!(site.read("content/strings.toml").contains("Rückgängig"));
    assert!(site.read("content/en/strings.toml").contains("undo = \"Undo\""));
}

#[test]
fn every_wrong_placeholder_is_told_at_once() {
    let site = site_with("other_languages = ['fr']");
    site.write(
        "content/fr/strings.toml",
        "[play]\nhint_placed = '{case} vaut {digit}'\nsolved = '{time|un=a|other=b}'\nstep = '{count|one=a}'",
    );
    site.write("content/fr/sudoku/techniques/x-wing.md", "+++\nsentence = '{hauses}'\n+++");
    let lines = [
        "content/fr/sudoku/techniques/x-wing.md:2: there is no value for `{hauses}` here; did you mean `houses`?",
        "content/fr/strings.toml:3: `un=a` is not a plural form; start it with zero=, one=, two=, few=, many= or other=",
        "content/fr/strings.toml:4: the plural forms of `count` need one that starts with other=",
    ];
    let error = site.error("check");
    assert_has_lines(&error, &lines);
    assert!(error.contains("content/fr/strings.toml:2: there is no value for `{case}` here"));

    site.remove("content/fr/sudoku");
    site.write("content/fr/strings.toml", "[play]\nhint_placed = 'Voilà.'");
    assert_has_lines(
        &site.messages("check"),
        &["content/fr/strings.toml:2: `hint_placed` leaves out {cell} and {digit}"],
    );
}

#[test]
fn mistakes_in_the_language_settings_are_told_with_their_lines() {
    let site = Site::unfilled();
    for (settings, error) in [
        ("other_languages = ['French']", "1: `French` is not a language's code"),
        ("other_languages = ['fr', 'FR']", "1: `FR` is listed twice"),
        ("other_languages = ['en']", "1: `en` is the site's own `language`"),
        ("\n[languages.fr]\ntitle = 'x'", "2: `fr` is not in `other_languages`"),
        (
            "other_languages = ['fr']\n[languages.fr]\ntitel = 'x'",
            "3: unknown key `titel`; did you mean `title`?",
        ),
        (
            "other_languages = ['fr']\n[languages.fr]\nlevels.sudoku.gentel.name = 'x'",
            "3: sudoku has no level `gentel`",
        ),
        ("[sudoku]\nother_languages = ['fr']", "2: `other_languages` is a setting of the whole site"),
    ] {
        site.write("site.toml", settings);
        site.refuses("build", &format!("site.toml:{error}"));
    }
}

#[test]
fn numbers_and_percentages_follow_the_locale() {
    let site = site_with("other_languages = ['de', 'fr']");
    site.run("build");
    let total = |folder: &str| site.page(&format!("{folder}sudoku/method/")).texts("tfoot td")[1].clone();
    assert_eq!(["", "de/", "fr/"].map(total), ["100.0%", "100,0\u{a0}%", "100,0\u{a0}%"]);
}

#[test]
fn a_right_to_left_page_says_so() {
    let site = site_with("language = 'he'\nother_languages = ['en']");
    site.run("build");
    assert_eq!(site.page("sudoku/").attributes("html", "dir"), ["rtl"]);
    assert_eq!(site.page("sudoku/").attributes(".below > div[lang=en]", "dir"), ["ltr"]);
    assert_eq!(site.page("en/sudoku/").attributes("html", "dir"), [""; 0]);
    assert_eq!(Page(site.read("dist/sudoku/embed.html")).attributes("html", "dir"), ["rtl"]);
}

#[test]
fn a_borrowed_paragraph_has_its_language_and_direction_as_a_whole() {
    let site = site_with("language = 'he'");
    site.write("content/strings.toml", "[argument]\nsuppose = 'נניח ש־{cell} הוא {digit}.'");
    site.write(
        "content/a.md",
        "שלום {{ sudoku.clock }} {{ sudoku.puzzles }} ![{{ sudoku.clock }}](/icon.svg)",
    );
    site.run("build");
    let lesson = site.page("sudoku/techniques/forcing-chain/");
    assert_eq!(lesson.attributes("figcaption[lang=en], .lead[lang=en]", "dir"), ["ltr"; 2]);
    assert_eq!(lesson.texts("figcaption bdi, .lead bdi"), [""; 0]);
    let translated = lesson.texts("figcaption li[lang=he][dir=rtl]");
    assert!(translated.len() == 1 && translated[0].starts_with("נניח"), "{translated:?}");
    assert_eq!(lesson.texts("h1 bdi[lang=en][dir=ltr]"), ["Forcing chain"]);

    let (own, clock) = (site.page("a/"), "at midnight where you are");
    assert_eq!(own.texts("article bdi[lang=en][dir=ltr]"), [clock]);
    assert_eq!(own.attributes("article img", "alt"), [clock]);
}

#[test]
fn a_site_whose_language_is_changed_follows_it_but_for_what_the_owner_wrote() {
    let site = Site::new();
    site.run("eject content/index.md strings.toml");
    site.set("language = 'de'");
    site.run("build");
    assert_eq!(site.page("").texts("h1"), ["Die Rätsel des Tages"]);
    assert_eq!(site.page("sudoku/").texts(".actions button")[0], "Rückgängig");
    assert_eq!(site.page("sudoku/").texts(".record dt bdi[lang=en]"), ["Gentle", "Moderate"]);
    assert!(site.messages("check").starts_with("site.toml: not translated: levels.calcudoku.easy.name, "));
}

#[test]
fn a_booklet_has_its_headings_in_the_sites_language_or_the_one_asked_for() {
    let site = site_with("language = 'es'");
    let solutions = |options: &str| {
        site.run(&format!("print --game sudoku --date 2027-03-01 {options}"));
        pages(&site, "booklet.pdf").remove(1)
    };
    assert!(solutions("").starts_with("SolucionesTestsiteSudoku·GentleDiario,1demarzode2027"));
    assert!(solutions("--language fr").starts_with("SolutionsTestsiteSudoku·FacileGrilledu1ermars2027"));
    site.refuses("print --game sudoku --language pl", "`pl` is not one of the site's languages");
}
