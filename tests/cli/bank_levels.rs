//! No change to the levels in `site.toml` can spoil the bank, or lose a level unnoticed.

use crate::support::{Site, fresh_puzzles};

const MODERATE: &str = r#", { id = "moderate", name = "Moderate", grade = 2 }"#;

#[test]
fn nothing_is_added_to_a_level_whose_grade_size_or_id_has_changed() {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    site.edit("site.toml", "dailies = 3", "dailies = 5");
    site.write("mine.txt", fresh_puzzles("sudoku --grade 3", 1).remove(0));
    let before = site.files("bank");
    for (old, new, error) in [
        ("grade = 2", "grade = 3", "bank/sudoku/moderate.txt:2: the puzzle is grade 2, but the level"),
        ("size = 4", "size = 5", "bank/calcudoku/easy.txt:2: the puzzle is 4×4, but the level"),
        ("\"moderate\"", "\"medium\"", "site.toml:5: the level `medium` looks like `moderate` renamed"),
        ("\"easy\"", "\"small\"", "site.toml:10: the level `small` looks like `easy` renamed"),
    ] {
        site.edit("site.toml", old, new);
        for arguments in ["bank generate", "bank import mine.txt", "check"] {
            site.refuses(arguments, error);
        }
        assert!(site.files("bank") == before);
        site.edit("site.toml", new, old);
    }
}

#[test]
fn a_dropped_level_is_mentioned_until_its_file_is_moved_away() {
    let site = Site::new();
    site.edit("site.toml", MODERATE, "");
    let warning = "bank/sudoku/moderate.txt: site.toml has no level `moderate`, so these puzzles are not";
    for arguments in ["bank generate", "build", "check"] {
        assert!(site.messages(arguments).starts_with(warning), "{arguments}");
    }
    site.remove("bank/sudoku/moderate.txt");
    site.edit("site.toml", "grade = 1 }", r#"grade = 1 }, { id = "medium", grade = 2 }"#);
    assert_eq!(site.messages("bank generate"), "Added 4 puzzles to the bank.\n");
}

#[test]
fn a_dropped_level_can_come_back_because_no_other_takes_its_puzzles() {
    let site = Site::new();
    let twin = r#""+-" }, { id = "twin", grade = 1, size = 4, operations = "+-" }"#;
    site.edit("site.toml", r#""+-" }"#, twin);
    site.run("bank generate");
    site.write("mine.txt", site.run("bank export --game calcudoku --level twin"));

    site.edit("site.toml", twin, r#""+-" }"#);
    assert!(site.run("bank import mine.txt").ends_with("0 added, 5 skipped\n"));
    site.edit("site.toml", "dailies = 3", "dailies = 9");
    site.run("bank generate");
    site.edit("site.toml", r#""+-" }"#, twin);
    site.run("check");
}
