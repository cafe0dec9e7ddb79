//! A `bank` command that is stopped at any point leaves the old bank, and can be run again.

use jiff::ToSpan;

use crate::support::{Files, Site, fresh_easy_calcudoku, fresh_puzzles, today};

/// All that players could see of the bank.
fn contents(site: &Site) -> String {
    [
        "schedule --from 2020-01-01 --days 5",
        "schedule --from 2999-01-01 --days 5",
        "export --game calcudoku --level easy",
    ]
    .map(|arguments| site.run(&format!("bank {arguments}")))
    .concat()
}

/// Without the start of a new period, which midnight could move.
fn stored(site: &Site) -> Files {
    let mut files = site.files("bank");
    let ledger = site.read("bank/ledger.toml");
    files.insert(
        "ledger.toml".into(),
        ledger.lines().filter(|line| !line.starts_with("from")).collect::<String>().into(),
    );
    files
}

/// Kills the command in each write that is larger than those before it. Returns how many puzzle
/// files had been replaced at each kill.
fn kill_everywhere(start: &Site, settings: &str, arguments: &str) -> Vec<usize> {
    let prepared = || {
        let site = Site::holding(&start.files(""));
        site.write("site.toml", settings);
        site
    };
    let (unbroken, old_files) = (prepared(), start.files("bank"));
    unbroken.run(arguments);
    let mut replaced = Vec::new();
    for blocks in 0.. {
        let site = prepared();
        if site.kill_at(blocks, arguments).status.success() {
            break;
        }
        let is_replaced =
            |(path, bytes): &(String, Vec<u8>)| path.ends_with(".txt") && old_files.get(path) != Some(bytes);
        replaced.push(stored(&site).into_iter().filter(is_replaced).count());
        site.write("site.toml", start.read("site.toml"));
        assert_eq!(contents(&site), contents(start));
        site.write("site.toml", settings);
        site.run(arguments);
        assert!(stored(&site) == stored(&unbroken), "killed at {blocks} blocks");
    }
    replaced.dedup();
    replaced
}

#[test]
fn growth_and_a_new_level_are_all_or_nothing() {
    let site = Site::new();
    let settings = site
        .read("site.toml")
        .replace("dailies = 4", "dailies = 14")
        .replace("dailies = 3\npractice = 2", "dailies = 45\npractice = 60")
        .replace(r#""+-" }"#, r#""+-" }, { id = "new", grade = 1, size = 4 }"#);
    let replaced = kill_everywhere(&site, &settings, "bank generate");
    // Before any file, between files, and after all six but before the ledger.
    assert!(replaced.len() > 2 && replaced.starts_with(&[0]) && replaced.ends_with(&[6]), "{replaced:?}");
}

#[test]
fn an_import_is_all_or_nothing_and_is_still_counted_as_imported() {
    let site = Site::new();
    let sudoku = [fresh_puzzles("sudoku --grade 1", 7), fresh_puzzles("sudoku --grade 2", 12)].concat();
    site.write("mine.txt", format!("{}\n{}", sudoku.join("\n"), fresh_easy_calcudoku()));
    assert_eq!(kill_everywhere(&site, &site.read("site.toml"), "bank import mine.txt"), [0, 1]);
}

#[test]
fn a_pin_and_a_freeze_are_all_or_nothing() {
    let site = Site::unfilled();
    // So that the puzzle file is larger than the ledger, and a kill can fall in either.
    site.edit("site.toml", "dailies = 4", "dailies = 14");
    site.run("bank generate");
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 1).remove(0));
    let (settings, pin) = (site.read("site.toml"), "bank pin mine.txt --date 2999-01-02");
    assert_eq!(kill_everywhere(&site, &settings, pin), [0]);
    let freeze = format!("bank freeze --through {}", today() + 9.days());
    assert_eq!(kill_everywhere(&site, &settings, &freeze), [0]);

    // What a kill leaves after the puzzle file is written, and before the last ledger is.
    let pinned = Site::holding(&site.files(""));
    pinned.run(pin);
    let before = contents(&site);
    site.write("bank/sudoku/gentle.txt", pinned.read("bank/sudoku/gentle.txt"));
    site.edit("bank/ledger.toml", "format = 1", "format = 1\nunfinished = true");
    assert_eq!(contents(&site), before);
    site.run(pin);
    assert!(site.files("bank") == pinned.files("bank"));
}

#[test]
fn a_site_builds_as_before_after_a_write_fails() {
    let site = Site::new();
    site.run("build --out before");
    site.edit("site.toml", "practice = 2", "practice = 100");
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    assert_eq!(site.fill_disk_at(4, "bank generate").status.code(), Some(1));
    assert_eq!(site.read("bank/sudoku/gentle.txt").lines().count(), 7);
    site.run("build");
    assert!(site.files("dist") == site.files("before"));
}

#[test]
fn a_first_bank_that_was_interrupted_is_not_taken_for_a_lost_ledger() {
    let (site, unbroken) = (Site::unfilled(), Site::unfilled());
    for site in [&site, &unbroken] {
        site.edit("site.toml", "practice = 2", "practice = 100");
    }
    site.remove("bank");
    assert_eq!(site.kill_at(2, "bank generate").status.code(), None);
    let ledger = site.read("bank/ledger.toml");
    let drawn = ledger.lines().find(|line| line.starts_with("first_seed")).unwrap();
    unbroken.edit("bank/ledger.toml", "first_seed = 1", drawn);
    assert!(site.has("bank/sudoku/gentle.txt"));
    site.refuses("build", "bank/sudoku/gentle.txt: there are no puzzles here; run `gridpress bank generate`");
    site.run("bank generate");
    unbroken.run("bank generate");
    assert!(stored(&site) == stored(&unbroken));
}

#[test]
fn what_a_kill_left_is_undone_even_for_a_game_or_level_that_is_then_taken_out() {
    for site in [Site::new(), Site::unfilled()] {
        let usual = site.read("site.toml");
        let larger = usual
            .replace("dailies = 4", "dailies = 6")
            .replace("grade = 2 }", r#"grade = 2 }, { id = "new", grade = 1 }"#);
        site.write("site.toml", larger.replace("practice = 2", "practice = 100"));
        assert_eq!(site.kill_at(4, "bank generate").status.code(), None);
        assert_eq!(site.read("bank/sudoku/new.txt").lines().count(), 7);

        site.write("site.toml", usual.replace("[sudoku]", "[sudoku]\nenabled = false"));
        site.run("bank generate");
        site.write("site.toml", larger);
        site.run("bank generate");
        assert_eq!(site.run("bank export --game sudoku --level new").lines().count(), 6);
    }
}
