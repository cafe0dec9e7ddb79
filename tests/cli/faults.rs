//! One run tells all that is wrong, by file and line.

use crate::support::Site;

#[track_caller]
fn assert_places(error: &str, places: &[&str]) {
    assert_eq!(Vec::from_iter(error.lines().map(|line| line.split(": ").next().unwrap())), places, "{error}");
}

#[test]
fn every_fault_of_every_page_is_told_at_once() {
    let site = Site::new();
    site.set("other_languages = ['fr']\nomit_pages = ['a.md']\nlogo = 'gone.png'");
    site.write(
        "content/a.md",
        "---\nzebra: 1\nmenu:\n  main: 1\ntitle: [a]\nzeb: 2\n---\n{{ site.a }} {{ site.b }}\n\n[a](gone.md)",
    );
    site.write("content/b.md", "+++\ntitle = \n+++\n[Sound](a.md) [too](e.md#a)");
    site.write("content/c.md", b"caf\xe9");
    site.write("content/d.fr.md", "+++\ntemplate = 'gone.html'\n+++\n## A {#a}\n## B {#a}");
    site.write("content/e.md", "+++\ntemplate = 'faulty.html'\n+++");
    site.write("content/f.md", "+++\ntemplate = 'faulty.html'\n+++");
    site.write("content/later/index.md", "+++\ndraft = true\n+++");
    site.write("content/later/a.md", "+++\nzebra = 1\n+++");
    site.write("content/sudoku/techniques/x-wing.md", "+++\nsentence = '{cels}'\n+++");
    site.write("templates/faulty.html", "{{ page.titel }}");
    site.write("static/assets/css/custom.css", "a { color red; }");
    let mut places = vec![
        "site.toml:2",
        "site.toml:3",
        "content/a.md:2",
        "content/a.md:3",
        "content/a.md:5",
        "content/a.md:6",
        "content/a.md:8",
        "content/a.md:8",
        "content/b.md:2",
        "content/c.md:1",
        "content/d.fr.md:2",
        "content/d.fr.md:5",
        "content/sudoku/techniques/x-wing.md:2",
        "templates/faulty.html:1",
        "static/assets/css/custom.css:1",
    ];
    assert_places(&site.error("build"), &places);
    assert!(!site.has("dist"));
    places.insert(8, "content/a.md:10");
    assert_places(&site.error("check"), &places);
}

#[test]
fn a_fault_that_stops_the_build_is_told_with_those_before_it() {
    let site = Site::new();
    site.write("content/a.md", "+++\nzebra = 1\n+++");
    site.write("templates/a.html", "{% if %}");
    site.write("templates/b.html", "\n{{ }}");
    assert_places(&site.error("build"), &["content/a.md:2", "templates/a.html:1", "templates/b.html:2"]);
    site.remove("bank/sudoku/gentle.txt");
    assert_places(&site.error("build"), &["content/a.md:2", "bank/sudoku/gentle.txt:1"]);
}

#[test]
fn every_wrong_setting_is_told_at_once() {
    let site = Site::empty();
    let settings = "zebra = 1\nlanguage = 'English'\nbase_url = 'a'\n[sudoku]\nclock = 1\ndailys = 1\ncontact = ''\n\
                    [killer]\nlevels = [\n{ id = 'a', grade = 9 },\n{ id = 'b', grade = 0 }]";
    site.write("site.toml", settings);
    let places = [1, 2, 3, 5, 6, 7, 10, 11].map(|line| format!("site.toml:{line}"));
    assert_places(&site.error("build"), &places.each_ref().map(String::as_str));
}

#[test]
fn every_wrong_line_of_the_wording_is_told_at_once() {
    let site = Site::new();
    site.write(
        "content/strings.toml",
        "[terms]\nrow = '{a}'\ncolumn = '{b}'\n[term]\n[dates]\nmonths = 'May'",
    );
    let places = [2, 3, 4, 6].map(|line| format!("content/strings.toml:{line}"));
    assert_places(&site.error("build"), &places.each_ref().map(String::as_str));
}

#[test]
fn only_the_first_of_a_files_very_many_faults_are_listed() {
    let site = Site::new();
    site.write("content/a.md", "{{ site.a }}\n".repeat(20_000));
    site.write("content/b.md", "{{ site.b }}");
    let error = site.error("build");
    assert_places(
        &Vec::from_iter(error.lines().skip(199)).join("\n"),
        &["content/a.md:200", "and 19800 more", "content/b.md:1"],
    );
}
