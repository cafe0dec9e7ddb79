//! Killer, small grids, and what a level or `generate` can ask for.

use std::fs::File;
use std::process::Command;

use crate::support::{Site, fresh_puzzles};

const CLASS_SITE: &str = r#"
[sudoku]
dailies = 3
levels = [{ id = "tiny", grade = 1, size = 4, dailies = 2 }, { id = "small", grade = 2, size = 6 }]

[calcudoku]
levels = [{ id = "secret", grade = 1, size = 4, hide_operations = true, dailies = 2, practice = 1 }]

[killer]
dailies = 2
levels = [{ id = "small", grade = 1, size = 6 }]
"#;

fn graded(puzzles: &[String]) -> Vec<String> {
    let site = Site::empty();
    site.write("a.txt", puzzles.join("\n"));
    let summary =
        |line: &serde_json::Value| format!("{} {} {}", line["game"], line["solutions"], line["grade"]);
    site.json_lines("grade a.txt").iter().map(summary).collect()
}

#[test]
fn a_site_that_does_not_name_killer_has_none() {
    let site = Site::new();
    site.run("build");
    assert!(site.files("").keys().all(|path| !path.contains("killer")));
    assert!(site.messages("eject killer/faq.md").contains("not copied, since site.toml has no [killer]"));
    assert!(!site.read("dist/index.html").to_lowercase().contains("killer"));
}

#[test]
fn each_level_has_its_own_size_and_counts_and_is_built_and_printed() {
    let site = Site::with_settings(CLASS_SITE);
    site.run("bank generate");
    let export = |game, level| site.run(&format!("bank export --game {game} --level {level}"));
    let lengths = |level| export("sudoku", level).lines().map(str::len).collect::<Vec<_>>();
    assert_eq!((lengths("tiny"), lengths("small")), (vec![16; 2], vec![36; 3]));
    assert_eq!(export("calcudoku", "secret").lines().filter(|id| id.contains('u')).count(), 3);
    assert_eq!(export("killer", "small").matches("2x3k:").count(), 2);
    site.run("check");
    for game in ["sudoku", "calcudoku", "killer"] {
        site.run(&format!("print --game {game} --count 1 --out {game}.pdf"));
        assert!(site.has(&format!("{game}.pdf")));
    }
}

#[test]
fn generate_gives_the_size_and_grade_that_are_asked_for() {
    for (kind, summary) in [
        ("killer --grade 3", r#""killer" 1 3"#),
        ("killer --size 4 --grade 1", r#""killer" 1 1"#),
        ("sudoku --size 6 --grade 2", r#""sudoku" 1 2"#),
        ("calcudoku --size 5 --grade 2 --hide-operations", r#""calcudoku" 1 2"#),
    ] {
        assert_eq!(graded(&fresh_puzzles(kind, 3)), [summary; 3], "{kind}");
    }
}

#[test]
fn a_worksheet_of_additions_needs_no_site() {
    for id in fresh_puzzles("calcudoku --size 4 --grade 1 --operations + --max-cage 3", 10) {
        let (_, clues) = id.split_once(',').unwrap();
        assert!(clues.chars().all(|symbol| symbol == 'a' || symbol.is_ascii_digit()), "{id}");
    }
}

#[test]
fn a_size_without_boxes_is_wrong_usage() {
    for game in ["sudoku", "killer"] {
        let output = Site::empty().command(&format!("generate {game} --size 5 --grade 1 --count 1")).output();
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("4, 6 or 9"));
    }
}

/// Solo prints a page for an ID that it accepts, and complains of any other.
fn solo_accepts(id: &str) -> bool {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
    let site = Site::empty();
    site.write("id.txt", format!("{id}\n"));
    let mut solo = Command::new("sgt-solo");
    solo.env("PATH", path).args(["--print", "1x1"]).stdin(File::open(site.path("id.txt")).unwrap());
    let output = solo.output().unwrap();
    output.status.success() && String::from_utf8_lossy(&output.stdout).contains("showpage")
}

#[test]
fn solo_accepts_our_ids() {
    for size in [4, 6, 9] {
        for id in fresh_puzzles(&format!("killer --size {size} --grade 1"), 5) {
            assert!(solo_accepts(&id), "{id}");
            assert!(!solo_accepts(&id[..id.len() - 6]), "{id}");
        }
    }
}
