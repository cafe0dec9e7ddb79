//! `--after`.

use super::{exported, found_in, inspect};
use crate::support::{REPOSITORY, Site};

#[test]
fn volumes_share_no_puzzle_and_stay_the_same_as_the_bank_grows() {
    let site = Site::new();
    let volumes = [
        "print --level gentle:2,moderate:1 --out out/1.pdf",
        "print --level easy:1,gentle:1 --after out/1.pdf --out out/2.pdf",
        "print --level moderate:2,gentle:3 --after out/2.pdf --out out/3.pdf",
    ];
    site.run(volumes[0]);
    site.run(volumes[1]);
    site.refuses(volumes[2], "bank/sudoku/gentle.txt: has 4 puzzles, and earlier volumes leave 1, not 3");
    let before = site.files("out");

    site.edit("site.toml", "dailies = 4", "dailies = 7");
    site.run("bank generate");
    for volume in volumes {
        site.run(volume);
    }
    assert!(before.iter().all(|(name, bytes)| site.files("out")[name] == *bytes));
    let taken = |level| {
        let puzzles = exported(&site, level);
        [1, 2, 3].map(|volume| {
            let mut numbers = found_in(&site, &format!("out/{volume}.pdf"), &puzzles);
            numbers.sort_unstable();
            numbers
        })
    };
    assert_eq!(taken("gentle"), [vec![1, 2], vec![3], vec![4, 5, 6]]);
    assert_eq!(taken("moderate"), [vec![1], vec![], vec![2, 3]]);
}

#[test]
fn a_files_puzzles_are_known_wherever_they_were_printed_from() {
    let site = Site::new();
    let puzzles = exported(&site, "gentle");
    site.write("mine.txt", puzzles.join("\n").replace('.', "0"));
    site.run("print --level gentle --first 3 --layout grid --out grid.pdf");
    site.run("print mine.txt --count 1 --out one.pdf");
    inspect(&site, "qpdf one.pdf --rotate=90 turned.pdf");
    site.run("print mine.txt --after grid.pdf --after turned.pdf --out rest.pdf");
    assert_eq!(found_in(&site, "rest.pdf", &puzzles), [2, 4]);
    site.refuses(
        "print mine.txt --after rest.pdf",
        "mine.txt: has 4 puzzles, and earlier volumes leave none",
    );
}

#[test]
fn an_earlier_volume_must_have_a_record_and_is_not_replaced() {
    let site = Site::new();
    site.run("print --level gentle:1 --out one.pdf");
    site.write("old.pdf", std::fs::read(format!("{REPOSITORY}/tests/cli/print/48716d2/grid.pdf")).unwrap());
    let before = site.files("");
    for (options, error) in [
        ("old.pdf", "old.pdf: has no record of its puzzles"),
        ("site.toml", "site.toml: not a PDF"),
        ("bank", "bank: not a PDF"),
        ("none.pdf", "none.pdf: "),
        ("one.pdf --out ./one.pdf", "one.pdf: the new volume would replace this one"),
    ] {
        site.refuses(&format!("print --level gentle:1 --after {options}"), error);
    }
    assert!(site.files("") == before);
}
