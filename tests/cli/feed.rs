//! `build --feed-through`.

use crate::support::Site;

const BUILD: &str = "build --base-url https://example.org/puzzles/ --feed-through";

#[test]
fn each_language_has_30_days_and_a_new_day_changes_nothing_else() {
    let site = Site::new();
    site.edit("site.toml", "Test site", r"Q & <b>A</b>\u0008");
    site.edit("site.toml", "[sudoku]", "other_languages = ['fr']\n[sudoku]\nclock = 'europe/berlin'");
    site.run(&format!("{BUILD} 2027-04-01"));
    let (english, french) = (site.feed(""), site.feed("fr/"));
    assert_eq!(english.texts("feed > heading"), ["Q & <b>A</b>"]);
    assert_eq!(english.texts("entry heading")[0], "Sudoku, Gentle: 1 April 2027");
    assert!(french.texts("entry heading")[0].ends_with("\u{a0}: 1er\u{a0}avril 2027"));
    assert!(french.texts("entry heading")[3].ends_with("\u{a0}: 31\u{a0}mars 2027"));
    let links = french.attributes("entry link", "href");
    assert_eq!((links.len(), &links), (90, &french.texts("entry id")));
    assert_eq!(links[89], "https://example.org/puzzles/fr/calcudoku/#level=easy&date=2027-03-03");
    let times = english.texts("entry published");
    assert_eq!(
        [&times[0], &times[87], &times[89]],
        ["2027-03-31T22:00:00Z", "2027-03-02T23:00:00Z", "2027-03-03T00:00:00Z"]
    );
    let announced = site.page("fr/sudoku/").attributes("link[type='application/atom+xml']", "href");
    assert_eq!(announced, ["../../fr/feed.xml"]);
    assert!(site.page("sudoku/").0.contains("at midnight in the Europe/Berlin time zone"));
    assert_eq!(site.page_data()["games"][0]["clock"], "Europe/Berlin");

    let before = site.files("dist");
    site.run(&format!("{BUILD} 2027-04-02"));
    let mut changed = site.files("dist");
    changed.retain(|path, bytes| before.get(path) != Some(bytes));
    assert_eq!(Vec::from_iter(changed.keys()), ["feed.xml", "fr/feed.xml"]);
    assert_eq!(site.feed("").texts("entry id")[3..], english.texts("entry id")[..87]);
    assert!(!site.read("dist/sw.js").contains("feed.xml"));
}

#[test]
fn a_feed_needs_the_flag_an_address_and_a_likely_date() {
    let site = Site::new();
    site.refuses("build --feed-through 2027-04-01", "site.toml: a feed needs the site's address");
    site.refuses(&format!("{BUILD} 9999-12-31"), "a feed cannot end on 9999-12-31");
    site.run("build --base-url https://example.org/");
    assert!(!site.has("dist/feed.xml") && !site.page("").0.contains("feed.xml"));
}
