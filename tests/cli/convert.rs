//! `convert`, and what `grade` and `steps` say of the boards that it writes.

use serde_json::{Value, json};

use crate::support::Site;

const SUDOKU: &str = ".234.412214343..";

fn board(site: &Site, text: &str) -> Value {
    site.write("a.txt", text);
    site.run("convert a.txt --to json").parse().unwrap()
}

#[test]
fn every_form_reads_back_and_a_calcudoku_has_only_its_text() {
    let site = Site::empty();
    let puzzles =
        format!("{SUDOKU}\n2x2k:p,b______b_a_a_aaa,9b4_4_6_3d6_8c\nvariant:{SUDOKU}_thermo:11-12\n");
    site.write("a.txt", &puzzles);
    for form in ["text", "json", "f-puzzles", "sudokupad"] {
        site.write("b.txt", site.run(&format!("convert a.txt --to {form}")));
        assert_eq!(site.run("convert b.txt --to text").trim_end(), puzzles.trim_end());
    }
    site.write("c.txt", "3:f_6,a6a6a6");
    assert_eq!(site.run("convert c.txt --to text").trim_end(), "3:f_6,a6a6a6");
    site.refuses("convert a.txt c.txt --to json", "c.txt:1: an f-puzzles board cannot hold a calcudoku");
}

#[test]
fn a_boards_words_are_kept_and_shown() {
    let site = Site::empty();
    let mut board = board(&site, SUDOKU);
    assert_eq!(board["solution"], json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]));
    (board["title"], board["ruleset"]) = ("Small".into(), "One.\nTwo.".into());
    site.write("a.json", board.to_string());
    site.write("link.txt", site.run("convert a.json --to sudokupad"));
    let report = site.run("grade link.txt");
    assert!(report.contains("  title     Small\n  ruleset   One.\n            Two.\n"), "{report}");
    assert!(!report.contains("note"), "{report}");
    assert_eq!(site.json_lines("grade link.txt")[0]["ruleset"], "One.\nTwo.");
}

#[test]
fn a_rule_that_nothing_shows_is_put_into_words() {
    let site = Site::empty();
    let board = board(&site, &format!("variant:{SUDOKU}_antiknight_renban:11-12"));
    assert_eq!(board["ruleset"], "Cells a chess knight’s move apart have different digits.");
}

#[test]
fn a_board_whose_solutions_are_not_as_it_says_may_have_an_unread_rule() {
    let site = Site::empty();
    for (key, value) in [("antiking", json!(true)), ("solution", json!("2134342112434312"))] {
        let mut board = board(&site, SUDOKU);
        board[key] = value;
        site.write("a.json", board.to_string());
        for command in ["grade a.json", "steps a.json", "grade a.json --json", "steps a.json --json"] {
            assert!(site.run(command).contains("text may have a rule that was not read"), "{key}: {command}");
        }
    }
}
