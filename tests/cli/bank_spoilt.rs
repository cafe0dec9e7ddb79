//! A bank that has been tampered with fails the build, at its file and line.

use crate::support::{Site, fresh_puzzles, many_solutions, no_solution};

const GENTLE: &str = "bank/sudoku/gentle.txt";
const PRACTICE: &str = "bank/calcudoku/easy.practice.txt";

#[test]
fn each_kind_of_spoilt_line_fails_the_build_and_leaves_the_old_site() {
    let site = Site::new();
    site.run("build");
    let before = site.files("dist");
    site.write("content/new.md", "");
    let line = |path, number: usize| site.read(path).lines().nth(number - 1).unwrap().to_owned() + "\n";
    let fresh = |kind| fresh_puzzles(kind, 1).remove(0) + "\n";
    let renumbered = "this is not the puzzle that was number 2";
    for (path, new, error) in [
        (GENTLE, many_solutions() + "\n", "the puzzle has more than one solution"),
        (GENTLE, no_solution() + "\n", "the puzzle has no solution"),
        (GENTLE, fresh("sudoku --grade 3"), "the puzzle is grade 3, but the level `gentle` is grade 1"),
        (GENTLE, line(GENTLE, 2), "a duplicate of bank/sudoku/gentle.txt:2"),
        (GENTLE, line(GENTLE, 3)[1..].into(), ""),
        (GENTLE, "<<<<<<< HEAD\n".into(), ""),
        (GENTLE, line(PRACTICE, 2), "this is not a sudoku puzzle"),
        (GENTLE, String::new(), renumbered),
        (GENTLE, fresh("sudoku --grade 1"), renumbered),
        (PRACTICE, "4:b_b_b_b_,a1\n".into(), ""),
        (PRACTICE, "3:f_6,a6a6a6\n".into(), "the puzzle has more than one solution"),
        (PRACTICE, "3:f_6,a6a6a7\n".into(), "the puzzle has no solution"),
        (PRACTICE, fresh("calcudoku --size 5 --grade 1"), "the puzzle is 5×5, but the level `easy` is 4×4"),
        (PRACTICE, line("bank/calcudoku/easy.txt", 4), "a duplicate of bank/calcudoku/easy.txt:4"),
        (PRACTICE, String::new(), "puzzle number 2 is missing"),
    ] {
        let sound = site.read(path);
        site.edit(path, &line(path, 3), &new);
        site.refuses("build", &format!("{path}:3: {error}"));
        assert!(site.files("dist") == before);
        site.write(path, sound);
    }
}

#[test]
fn lines_that_were_sorted_or_added_by_hand_are_never_taken_in() {
    let site = Site::new();
    let sound = site.read(GENTLE);
    let mut lines: Vec<&str> = sound.lines().collect();
    lines.swap(2, 4);
    let added = sound.clone() + &fresh_puzzles("sudoku --grade 1", 1)[0];
    for (text, error) in
        [(lines.join("\n"), "3: this is not the puzzle"), (added, "6: the ledger does not know")]
    {
        site.write(GENTLE, text);
        for arguments in ["check", "bank generate", "bank schedule --from 2027-01-01 --days 1"] {
            site.refuses(arguments, &format!("{GENTLE}:{error}"));
        }
    }
}

#[test]
fn comments_blank_lines_and_windows_line_endings_change_nothing() {
    let site = Site::new();
    let before = site.run("bank schedule --from 2027-01-01 --days 4");
    site.write(GENTLE, format!("\u{feff}{}", site.read(GENTLE).replace('\n', "\r\n\r\n# A note\r\n")));
    site.write("bank/ledger.toml", site.read("bank/ledger.toml").replace('\n', "\r\n"));
    assert_eq!(site.run("bank schedule --from 2027-01-01 --days 4"), before);
}

#[test]
fn a_puzzle_can_be_replaced_on_purpose_by_deleting_its_files_marks() {
    let site = Site::new();
    let new = fresh_puzzles("sudoku --grade 1", 1).remove(0);
    site.edit(GENTLE, site.read(GENTLE).lines().nth(1).unwrap(), &new);
    let ledger = site.read("bank/ledger.toml");
    let marks = ledger
        .lines()
        .skip_while(|line| !line.contains("sudoku/gentle"))
        .find(|line| line.starts_with("dailies"));
    site.edit("bank/ledger.toml", marks.unwrap(), "");
    site.run("bank generate");
    assert_eq!(site.read("bank/ledger.toml").len(), ledger.len());
    assert!(site.run("bank export --game sudoku --level gentle").starts_with(&new));
}

#[test]
fn a_lost_or_outdated_ledger_is_never_made_up_again() {
    let site = Site::new();
    let outdated = site.read("bank/ledger.toml");
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    site.run("bank generate");
    site.write("mine.txt", &fresh_puzzles("sudoku --grade 1", 1)[0]);
    let all_refuse = |error| {
        let before = site.files("");
        for arguments in
            ["build", "bank generate", "bank import mine.txt", "bank schedule --from 2027-01-01 --days 1"]
        {
            site.refuses(arguments, error);
        }
        assert!(site.files("") == before);
    };
    site.write("bank/ledger.toml", outdated);
    all_refuse("bank/sudoku/gentle.txt:6: the ledger does not know this puzzle");
    site.write("bank/ledger.toml", "format = 1\nfirst_seed = 1");
    all_refuse("bank/sudoku/gentle.txt:2: the ledger does not know this puzzle");
    site.write("bank/ledger.toml", "");
    all_refuse("bank/ledger.toml:1: ");
    site.remove("bank/ledger.toml");
    all_refuse("bank/ledger.toml: not found");
}

#[test]
fn an_edited_rotation_is_refused() {
    let site = Site::of_format(1);
    let sound = site.read("bank/ledger.toml");
    for (old, new, error) in [
        ("stride = 2", "stride = 3", "18: the `stride` or `count` was changed"),
        ("stride = 3", "stride = 5", "27: the `stride` or `count` was changed"),
        ("count = 8", "count = 0", "27: the `count` was changed"),
        ("count = 8", "count = 10", "27: a period's `from` or `order` was changed"),
        ("count = 8", "printed = [['2027-01-01', 11]]\ncount = 8", "27: a `printed` day was changed"),
        ("2026-12-28", "2026-12-29", "27: a period's `from` or `order` was changed"),
        ("6, 1, 4", "1, 6, 4", "27: a period's `from` or `order` was changed"),
        ("[9, 10, 6, 1, 4, 7, 2, 5, 8, 3]", "[]", "27: the periods are out of order"),
    ] {
        site.edit("bank/ledger.toml", old, new);
        site.refuses("check", &format!("bank/ledger.toml:{error}"));
        site.write("bank/ledger.toml", &sound);
    }
}

#[test]
fn a_newer_format_is_not_guessed_at() {
    for (path, old, new, line, format) in [
        (GENTLE, "format 1", "format 2", 1, 2),
        ("bank/ledger.toml", "format = 1", "format = 4\nnovelty = 1", 2, 4),
    ] {
        let site = Site::new();
        site.edit(path, old, new);
        assert_eq!(site.error("build"), format!("{path}:{line}: format {format} needs a newer gridpress"));
    }
}
