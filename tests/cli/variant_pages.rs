//! What the variants' pages say of rules, and what a site without the game says of it.

use std::fs;

use crate::support::{REPOSITORY, Site};

const TWO_LEVELS: &str = "[variant]
dailies = 1
levels = [
    { id = 'jigsaw', name = 'Jigsaw', grade = 1, size = 6, rules = ['jigsaw'] },
    { id = 'mixed', name = 'Mixed', grade = 1, size = 6, rules = ['Thermo', 'diagonal'] },
]";

#[test]
fn the_pages_explain_the_rules_that_the_levels_have_and_teach_them_all() {
    let site = Site::unfilled();
    site.set("other_languages = ['fr']");
    site.write("site.toml", site.read("site.toml") + TWO_LEVELS);
    site.run("bank generate");
    site.run("check");
    site.run("build");

    let rules_on = |url| site.page(url).texts(".below > p > strong");
    assert_eq!(rules_on("variant/jigsaw/"), ["Jigsaw."]);
    assert_eq!(rules_on("variant/mixed/"), ["Diagonal.", "Thermo."]);
    assert_eq!(rules_on("variant/"), ["Jigsaw.", "Diagonal.", "Thermo."]);
    assert_eq!(rules_on("fr/variant/jigsaw/"), ["Irrégulier."]);
    assert_eq!(site.page("variant/jigsaw/").texts("title"), ["Jigsaw Sudoku · Variants · Test site"]);

    let guide = site.page("fr/variant/how-to-play/");
    assert_eq!(guide.attributes("figure.finished", "data-size"), ["6", "6", "9", "6", "6", "6"]);
    assert_eq!(guide.texts(".onward a"), ["Jouer à une variante"]);
    assert!(site.page("variant/techniques/naked-pair/").texts(".terms")[0].contains("see each other"));
    assert_eq!(site.page("sudoku/techniques/naked-pair/").texts(".terms"), [""; 0]);
}

#[test]
fn a_lesson_with_no_drills_is_its_lenders_unless_that_game_is_off_or_the_owner_has_written_one() {
    let site = Site::unfilled();
    site.set("other_languages = ['fr']");
    site.write("site.toml", site.read("site.toml") + TWO_LEVELS);
    site.write("content/variant/techniques/w-wing.md", "Ours.");
    site.write("content/a.md", "[One](variant/techniques/xy-wing.md) [Two](variant/techniques/w-wing.md)");
    site.run("bank generate");
    site.run("check");
    site.run("build");

    let words = site.page_data();
    let rungs = words["games"][2]["rungs"].as_array().unwrap();
    for (rung, is_sudokus) in
        [("xy-wing", true), ("naked-pair", false), ("cage-digits", false), ("w-wing", false)]
    {
        let host = &rungs.iter().find(|each| each[0] == rung).unwrap()[1]["host"];
        assert_eq!(host.as_str(), is_sudokus.then_some("sudoku"), "{rung}");
        for folder in ["", "fr/"] {
            assert_eq!(
                site.has(&format!("dist/{folder}variant/techniques/{rung}")),
                !is_sudokus,
                "{folder}{rung}"
            );
        }
    }
    assert_eq!(
        site.page("a/").attributes("article a", "href"),
        ["../sudoku/techniques/xy-wing/", "../variant/techniques/w-wing/"]
    );
    let list = site.page("fr/variant/techniques/");
    let link = "../../../fr/sudoku/techniques/xy-wing/?from=variant";
    assert!(list.attributes(".ladder a", "href").contains(&link.into()));
    assert!(list.attributes(".tick", "data-tick").contains(&"sudoku/xy-wing".into()));
    assert!(site.page("sudoku/techniques/xy-wing/").texts(".terms[hidden]")[0].contains("see each other"));
    assert_eq!(site.page("variant/techniques/innies-outies/").texts("[rel=next]"), ["Cage claiming ›"]);
}

#[test]
fn each_finished_grid_keeps_its_rule() {
    let samples = fs::read_to_string(format!("{REPOSITORY}/src/games/variant/samples.txt")).unwrap();
    let texts = Vec::from_iter(samples.lines().map(|line| line.split_once(' ').unwrap().1));
    let site = Site::empty();
    site.write("samples.txt", texts.join("\n"));
    let graded = site.json_lines("grade samples.txt");
    assert_eq!(graded.len(), 6);
    for (text, each) in texts.iter().zip(graded) {
        assert!(text.starts_with(&format!("variant:{}_", each["solution"].as_str().unwrap())), "{text}");
    }
}

#[test]
fn without_the_game_no_page_names_it_and_none_of_its_wording_awaits_translation() {
    let site = Site::new();
    site.set("other_languages = ['pl']");
    site.write("content/a.md", "One<span data-needs='rule:thermo'>, two</span>.");
    let remarks = site.messages("check");
    assert!(remarks.contains("sudoku_rules"), "{remarks}");
    assert!(["variant", "[rule", "rule_broken"].iter().all(|trace| !remarks.contains(trace)), "{remarks}");
    site.run("build");
    assert_eq!(site.page("a/").texts("article p"), ["One."]);
    for (path, bytes) in site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(!String::from_utf8(bytes).unwrap().to_lowercase().contains("variant"), "{path}");
    }

    site.write("content/a.md", "One\n\n<span data-needs=\"rule:termo\">Two</span>");
    site.refuses("build", "content/a.md:3: no level can have `termo` in its `rules`");
}
