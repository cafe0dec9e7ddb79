//! `effort` in `grade`, and the levels that ask for a range of it.

use serde_json::{Value, json};

use crate::support::{Site, fresh_puzzles, many_solutions};

const LIGHT_AND_HEAVY: &str = "calcudoku.enabled = false
[sudoku]
dailies = 6
levels = [{ id = 'light', grade = 1, max_effort = 3.5 }, { id = 'heavy', grade = 1, min_effort = 5 }]
";

fn efforts(site: &Site, file: &str) -> Vec<f64> {
    site.json_lines(&format!("grade {file}")).iter().map(|line| line["effort"].as_f64().unwrap()).collect()
}

#[test]
fn grade_gives_an_effort_only_where_its_ladder_finishes() {
    let site = Site::empty();
    let puzzles = ["sudoku --grade 1", "killer --grade 1", "sudoku --grade 5"]
        .map(|kind| fresh_puzzles(kind, 1).remove(0));
    site.write("all.txt", format!("{}\n{}\n", puzzles.join("\n"), many_solutions()));
    let has_effort = |flags| {
        let lines = site.json_lines(&format!("grade all.txt {flags}"));
        Vec::from_iter(lines.iter().map(|line| line.get("effort").unwrap() != &Value::Null))
    };
    assert_eq!(has_effort(""), [true, true, false, false]);
    assert_eq!(has_effort("--full"), [true, true, true, false]);
    let words = site.run("grade all.txt");
    let in_minutes =
        words.lines().filter(|line| line.starts_with("  effort")).map(|line| line.ends_with(" minutes"));
    assert_eq!(Vec::from_iter(in_minutes), [true, false]);
}

#[test]
fn levels_of_one_grade_each_get_puzzles_in_their_range_and_the_page_is_told_each_effort() {
    let site = Site::with_settings(LIGHT_AND_HEAVY);
    site.run("bank generate");
    let [light, heavy] = ["light", "heavy"].map(|id| efforts(&site, &format!("bank/sudoku/{id}.txt")));
    assert_eq!([light.len(), heavy.len()], [6, 6]);
    assert!(light.iter().all(|&effort| effort <= 3.5), "{light:?}");
    assert!(heavy.iter().all(|&effort| effort >= 5.0), "{heavy:?}");

    site.run("build");
    assert_eq!(site.data("sudoku/heavy/daily-0")["puzzles"][0][1], heavy[0]);
    assert_eq!(site.data("sudoku/fresh")["heavy"]["recipe"], "grade=1,min_effort=500");
    let mut sorted = heavy;
    sorted.sort_by(f64::total_cmp);
    let thirds = json!({ "light": sorted[2], "usual": sorted[3], "heavy": sorted[4] });
    assert_eq!(site.page_data()["games"][0]["levels"][1]["efforts"], thirds);
}

#[test]
fn a_new_range_holds_only_for_the_puzzles_that_are_added() {
    let site = Site::with_settings(LIGHT_AND_HEAVY);
    site.run("bank generate");
    let before = efforts(&site, "bank/sudoku/light.txt");
    site.edit("site.toml", "max_effort = 3.5", "min_effort = 4, max_effort = 4.5, dailies = 9");
    site.run("bank generate");
    site.run("check");
    let after = efforts(&site, "bank/sudoku/light.txt");
    assert_eq!(after[..6], before);
    assert!(after.len() == 9 && after[6..].iter().all(|effort| (4.0..=4.5).contains(effort)), "{after:?}");
}

#[test]
fn an_import_goes_to_the_level_whose_range_it_is_in() {
    let site = Site::with_settings(LIGHT_AND_HEAVY);
    site.run("bank generate");
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 40).join("\n"));
    let verdict = |effort: f64| match effort {
        ..=3.5 => "added to sudoku/light".into(),
        5.0.. => "added to sudoku/heavy".into(),
        _ => format!("it fits no level: its effort is {effort}, and that of `light` must be at most 3.5"),
    };
    let expected = Vec::from_iter(efforts(&site, "mine.txt").into_iter().map(verdict));
    let output = String::from_utf8(site.command("bank import mine.txt").output().unwrap().stdout).unwrap();
    for kind in ["light", "heavy", "no level"] {
        assert!(expected.iter().any(|verdict| verdict.contains(kind)), "{kind}");
    }
    assert!(output.lines().count() >= expected.len());
    assert!(output.lines().zip(&expected).all(|(line, verdict)| line.contains(verdict)), "{output}");
}

#[test]
fn a_range_that_no_puzzle_is_in_is_named() {
    let site = Site::with_settings(
        "sudoku.enabled = false\n[calcudoku]\nlevels = [{ id = 'a', grade = 1, size = 4, min_effort = 90 }]",
    );
    site.refuses("bank generate", "site.toml: cannot fill calcudoku/a, whose effort must be at least 90");
    assert_eq!(site.files("bank").len(), 1);
}
