//! The page of the player's progress, and what an owner may have at its address.

use crate::support::Site;

/// Whether `progress/` runs the script. The links to it, and the scripts' data, must agree.
fn shows_progress(site: &Site, folder: &str, language: &str) -> bool {
    let file = format!("dist/{folder}progress/index.html");
    let has_script = site.has(&file) && site.read(&file).contains("js/progress/page.js");
    for page in ["", "sudoku/", "sudoku/faq/", "stored/"] {
        let links = site.page(&format!("{folder}{page}")).attributes("main a", "href");
        assert_eq!(links.iter().any(|link| link.contains("progress/")), has_script, "{folder}{page}");
    }
    assert_eq!(site.page_data_in(language)["hasProgressPage"], has_script);
    has_script
}

#[test]
fn it_is_in_every_language_and_in_the_offline_copy_unless_it_is_omitted() {
    let site = Site::new();
    site.set("other_languages = ['de']");
    site.run("build");
    assert!(shows_progress(&site, "", "en") && shows_progress(&site, "de/", "de"));
    let release = site.release();
    assert!(release["pages"]["progress/index.html"].is_string());
    assert!(!release["optional"].to_string().contains("progress/index.html"));

    site.set("omit_pages = ['progress.md']");
    site.run("check");
    site.run("build");
    assert!(!site.has("dist/progress") && !site.has("dist/de/progress"));
    assert!(!shows_progress(&site, "", "en") && !shows_progress(&site, "de/", "de"));
}

#[test]
fn an_ejected_copy_can_be_reworded() {
    let site = Site::new();
    site.run("eject content/progress.md");
    site.run("eject templates/progress.html");
    site.edit("content/progress.md", "Your progress", "Scoreboard");
    site.edit("templates/progress.html", "prose progress", "prose progress ours");
    site.run("build");
    assert!(shows_progress(&site, "", "en"));
    assert_eq!(site.page("progress/").texts(".ours h1"), ["Scoreboard"]);
}

#[test]
fn an_owners_page_at_its_address_wins_and_is_not_taken_for_it() {
    let html = "<!doctype html><title>Roof</title><h1>The roof fund</h1>";
    for (path, text, url) in [
        ("content/progress.md", "# The roof fund", "progress/"),
        ("content/progress/index.md", "# The roof fund", "progress/"),
        ("content/Progress.md", "# The roof fund", "Progress/"),
        ("content/progress/index.html", html, "progress/"),
        ("static/progress/index.html", html, "progress/"),
    ] {
        let site = Site::new();
        site.set("other_languages = ['de']");
        site.write(path, text);
        site.run("build");
        assert_eq!(site.page(url).texts("h1, h2"), ["The roof fund"], "{path}");
        assert!(!shows_progress(&site, "", "en") && !shows_progress(&site, "de/", "de"), "{path}");
        assert!(!site.has("dist/de/progress"), "{path}");
    }
}

#[test]
fn an_owners_template_of_its_name_serves_only_the_owners_pages() {
    let site = Site::new();
    site.write("templates/progress.html", "<!doctype html><title>Roof</title><h1>{{ page.extra.sum }}</h1>");
    let page = "+++\ntemplate = 'progress.html'\nextra.sum = 400\n+++\n";
    site.write("content/roof.md", page);
    site.run("build");
    assert!(!site.has("dist/progress") && !shows_progress(&site, "", "en"));

    site.write("content/progress.md", page);
    site.run("build");
    assert_eq!(site.page("progress/").texts("h1"), ["400"]);
    assert!(!shows_progress(&site, "", "en"));
}
