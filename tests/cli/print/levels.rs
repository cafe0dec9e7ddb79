//! `--level`, and the order and numbers of a book's puzzles.

use super::{contents, exported, found_in, pages};
use crate::support::Site;

/// Both games have a level `easy`.
fn with_a_shared_id() -> Site {
    let site = Site::unfilled();
    site.edit("site.toml", r#"id = "moderate""#, r#"id = "easy""#);
    site.run("bank generate");
    site
}

#[test]
fn levels_come_in_the_order_and_counts_typed_and_are_numbered_straight_through() {
    let site = Site::new();
    let mut command = site.command("print --count 3 --level Sudoku/Moderate:1 --level");
    assert!(command.arg(" calcudoku / easy : 2, gentle,").output().unwrap().status.success());
    assert_eq!(
        contents(&site, "booklet.pdf"),
        [
            "Sudoku · Moderate Puzzle 1 5",
            "Calcudoku · Easy Puzzles 2–3 7",
            "Sudoku · Gentle Puzzles 4–6 9",
            "Solutions 11"
        ]
    );
    let pages = pages(&site, "booklet.pdf");
    let labels =
        ["1Sudoku·Moderate", "2Calcudoku·Easy", "3Calcudoku·Easy", "4Sudoku·Gentle", "6Sudoku·Gentle"];
    for part in [pages[5..10].concat(), pages[11].clone()] {
        assert!(labels.map(|label| part.find(label).expect(label)).is_sorted());
        assert!(!part.contains("Practice"));
    }
}

#[test]
fn a_book_goes_from_light_to_heavy_and_a_booklet_keeps_the_banks_order() {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 9");
    site.run("bank generate");
    let puzzles = exported(&site, "gentle");
    site.write("mine.txt", puzzles.join("\n"));
    let efforts = site.json_lines("grade mine.txt");
    let mut by_effort = Vec::from_iter(2..=8);
    by_effort.sort_by_key(|number| (efforts[number - 1]["effort"].as_f64().unwrap() * 100.0).round() as u32);
    assert!(!by_effort.is_sorted());
    for source in ["--level gentle:7", "mine.txt --count 7"] {
        site.run(&format!("print {source} --first 2 --layout book"));
        assert_eq!(found_in(&site, "booklet.pdf", &puzzles), by_effort);
        site.run(&format!("print {source} --first 2"));
        assert_eq!(found_in(&site, "booklet.pdf", &puzzles), Vec::from_iter(2..=8));
    }
}

#[test]
fn an_id_of_two_games_needs_its_game_except_by_date() {
    let site = with_a_shared_id();
    site.refuses(
        "print --level gentle,easy:2",
        "more than one game has a level `easy`; write `sudoku/easy:2` or `calcudoku/easy:2`",
    );
    assert!(site.messages("print --game calcudoku --level easy:1").starts_with("Wrote 1 puzzle "));
    assert!(site.messages("print --date 2027-01-31 --level easy").contains("Wrote 2 puzzles "));
}

#[test]
fn a_slip_in_the_levels_is_refused_with_its_remedy() {
    let site = Site::new();
    for (options, error) in [
        ("gentle,sudoku/gentle:2", "--level names `sudoku/gentle` twice"),
        ("gentle:0", "--level `gentle:0`: what follows the colon is a count from 1"),
        ("sudoku:gentle", "--level `sudoku:gentle`: what follows the colon is a count"),
        ("gentle:5", "bank/sudoku/gentle.txt: has 4 puzzles, and the booklet would end at number 5; lower"),
        ("gentle:2 --date 2027-01-31", "--level `gentle:2`: a day has one puzzle of each level"),
        ("gentle:2 --count 3", "each level has a count of its own"),
        ("gentle:2 --out x.svg", "a bare grid is one puzzle"),
        ("sudoku:2", "`sudoku` is a game; name one of its levels, such as `sudoku/gentle`"),
        ("sudok/gentle", "there is no game `sudok`; did you mean `sudoku`?"),
        ("calcudoku/gentle", "calcudoku has no level `gentle`"),
        ("killer/easy", "killer is turned off in site.toml"),
        ("sudoku/gentle --game calcudoku", "--level `sudoku/gentle` is not of the game that --game names"),
        (",", "--level names no level"),
    ] {
        site.refuses(&format!("print --level {options}"), error);
    }
    assert!(!site.has("booklet.pdf"));
}
