//! `eject`.

use crate::support::{REPOSITORY, Site};

fn built_in(path: &str) -> String {
    std::fs::read_to_string(format!("{REPOSITORY}/{path}")).unwrap()
}

#[test]
fn an_ejected_file_is_the_built_in_one_and_edits_to_it_are_published() {
    let site = Site::new();
    let paths = ["content/sudoku/techniques/x-wing.md", "static/assets/css/site.css", "templates/base.html"];
    assert_eq!(site.run(&format!("eject {}", paths.join(" "))).lines().collect::<Vec<_>>(), paths);
    assert_eq!(paths.map(|path| site.read(path)), paths.map(built_in));
    site.edit(paths[0], "title = \"X-wing\"", "title = \"Rectangle\"");
    site.edit(paths[2], "<body>", "<body><p id=\"mine\">Mine</p>");
    site.run("build");
    assert_eq!(site.page("sudoku/techniques/x-wing/").texts("#mine, h1"), ["Mine", "Rectangle"]);
}

#[test]
fn ejecting_everything_changes_nothing_in_the_site() {
    let site = Site::new();
    site.run("build --out before");
    let listed = site.run("eject --list");
    let is_off = |path: &str| path.starts_with("content/killer/") || path.starts_with("content/variant/");
    let wanted = listed.lines().filter(|path| !is_off(path));
    assert!(site.run("eject .github bank content static templates").lines().eq(wanted));
    site.run("check");
    site.run("build --out after");
    assert!(site.files("before") == site.files("after"));
}

#[test]
fn the_workflow_goes_where_github_looks_and_builds_the_feed_daily() {
    let site = Site::unfilled();
    assert_eq!(site.run("eject pages.yml"), ".github/workflows/pages.yml\n");
    let workflow = site.read(".github/workflows/pages.yml");
    assert!(
        workflow.contains("- cron: \"17 0 * * *\"") && workflow.contains("--feed-through \"$(date -u +%F)\"")
    );
}

#[test]
fn a_file_with_a_languages_suffix_is_already_the_sites_own() {
    let site = Site::unfilled();
    site.set("other_languages = ['fr']");
    site.write("content/stored.fr.md", "Rien");
    site.write("content/strings.fr.toml", "");
    assert_eq!(site.run("eject fr/stored.md fr/strings.toml"), "");
}

#[test]
fn a_path_may_be_shortened_or_untidy() {
    let site = Site::empty();
    for (typed, path) in [
        ("strings.toml", "content/strings.toml"),
        ("sudoku/faq.md", "content/sudoku/faq.md"),
        ("./templates//base.html", "templates/base.html"),
        (r"css\custom.css", "static/assets/css/custom.css"),
        ("/icon.svg", "static/icon.svg"),
        ("content/index.md", "content/index.md"),
    ] {
        assert_eq!(site.run(&format!("eject --list {typed}")), format!("{path}\n"));
    }
    assert_eq!(site.run("eject --list sudoku/techniques/").lines().count(), 36);
    assert!(site.files("").is_empty());
}

#[test]
fn one_bad_path_stops_it_before_anything_is_copied() {
    let site = Site::unfilled();
    let before = site.files("");
    for (typed, error) in [
        (
            "faq.md",
            "`faq.md` could be `content/calcudoku/faq.md` or `content/killer/faq.md` or `content/sudoku/faq.md`",
        ),
        ("templates/bsae.html", "`templates/bsae.html` is not built in; did you mean `templates/base.html`?"),
        ("sudoku/faq", "`sudoku/faq` is not built in; did you mean `content/sudoku/faq.md`?"),
        ("templates/../../base.html", "`templates/../../base.html` is not built in"),
        ("zebra", "`zebra` is not built in. `gridpress eject --list` shows"),
        (".", "`.` is not built in"),
    ] {
        site.refuses(&format!("eject page.html {typed}"), error);
    }
    assert!(site.files("") == before);
    Site::empty().refuses("eject page.html", "site.toml: not found");
}

#[test]
fn an_owners_file_is_never_replaced_nor_given_a_rival() {
    let site = Site::new();
    site.write("templates/page.html", "{{ page.content | safe }}");
    site.write("content/stored/index.md", "Mine");
    let before = site.files("");
    assert_eq!(
        site.messages("eject page.html stored.md").lines().collect::<Vec<_>>(),
        [
            "content/stored/index.md: is already the site's own content/stored.md, so that was not copied",
            "templates/page.html: kept as it is; for a fresh copy, move it away first",
        ]
    );
    assert!(site.files("") == before);
}
