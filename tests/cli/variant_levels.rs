//! The variants' levels: making them, and which puzzles each takes.

use crate::support::{Site, in_days};

const SETTINGS: &str = r#"
sudoku.enabled = false
calcudoku.enabled = false

[variant]
dailies = 2
levels = [
    { id = "jigsaw", grade = 1, size = 6, rules = ["jigsaw"] },
    { id = "thermo", grade = 1, size = 6, rules = ["thermo"] },
]
"#;
const GUEST_LEVEL: &str = r#"    { id = "guest", grade = 1, size = 6, rules = ["any"] },
]
"#;

fn filled() -> Site {
    let site = Site::with_settings(SETTINGS);
    site.run("bank generate");
    site
}

/// Writes one that the bank lacks to `RULES.txt`.
fn make(site: &Site, rules: &str) -> String {
    let text = site.run(&format!("generate variant --rules {rules} --size 6 --grade 1 --count 1 --seed 900"));
    site.write(&format!("{rules}.txt"), &text);
    text.trim_end().into()
}

#[test]
fn a_site_that_does_not_name_the_game_has_no_bank_of_it() {
    assert!(Site::new().files("").keys().all(|path| !path.contains("variant")));
}

#[test]
fn import_and_pin_find_the_level_that_has_a_puzzles_rules() {
    let site = filled();
    let [thermo, jigsaw, _] = ["thermo", "jigsaw", "kropki"].map(|rules| make(&site, rules));
    let report = site.run("bank import thermo.txt kropki.txt");
    assert!(report.contains("thermo.txt:1: added to variant/thermo as number 3"), "{report}");
    assert!(report.contains("no 6×6 variant level of grade 1 with its rules"), "{report}");
    assert_eq!(site.run("bank export --game variant --level thermo").lines().nth(2), Some(&*thermo));

    let day = in_days(10);
    let error = site.error(&format!("bank pin jigsaw.txt --date {day} --level thermo"));
    assert!(error.contains("the puzzle has other rules than the level `thermo`"), "{error}");
    site.run(&format!("bank pin jigsaw.txt --date {day}"));
    assert_eq!(site.json_lines(&format!("bank schedule --from {day} --days 1"))[0]["puzzle"], jigsaw);
}

#[test]
fn a_level_of_any_rules_has_only_what_is_imported() {
    let site = filled();
    site.edit("site.toml", "\n]\n", &format!("\n{GUEST_LEVEL}"));
    site.run("bank generate");
    assert!(site.error("build").contains("run `gridpress bank import`"));
    let mixed = make(&site, "diagonal,kropki");
    assert!(site.run("bank import diagonal,kropki.txt").contains("added to variant/guest as number 1"));
    site.run("bank generate");
    assert_eq!(site.run("bank export --game variant --level guest").trim_end(), mixed);
    site.run("build");
    let offered = site.data("variant/sheets");
    assert!(offered.as_array().unwrap().iter().map(|offer| &offer["level"]).eq(["jigsaw", "thermo"]));
}

#[test]
fn a_level_keeps_its_rules_and_one_with_others_is_not_taken_for_it() {
    let site = filled();
    site.edit("site.toml", r#"["thermo"]"#, r#"["arrow"]"#);
    assert!(site.error("bank generate").contains("the puzzle has other rules than the level `thermo`"));
    site.edit("site.toml", r#"id = "thermo""#, r#"id = "arrow""#);
    site.run("bank generate");
    site.edit("site.toml", r#"id = "arrow""#, r#"id = "arrows""#);
    assert!(site.error("bank generate").contains("looks like `arrow` renamed"));
}

#[test]
fn a_wrong_level_is_refused_with_its_line() {
    for (new, cause) in [
        ("rules = []", "`rules` takes one or more of jigsaw, diagonal"),
        (r#"rules = ["windoku"]"#, "`size` must be 9 for windoku"),
        (r#"rules = ["jigsaw"], max_cage = 3"#, "a variant level has only"),
        (r#"rules = ["any"], dailies = 9"#, "a level of imported puzzles has no `dailies` count"),
    ] {
        let site = Site::with_settings(&SETTINGS.replace(r#"rules = ["jigsaw"]"#, new));
        site.refuses("bank generate", &format!("site.toml:8: {cause}"));
    }
}
