//! Two Git branches change one bank, and are merged.

use std::process::Command;

use crate::support::{Site, fresh_puzzles, in_days};

/// Merges each file as Git would, and must meet no conflict. Returns the merged site, and our days before.
fn merged(our_command: &str, their_command: &str) -> (Site, String) {
    let base = Site::new();
    let [earlier, mine] = fresh_puzzles("sudoku --grade 1", 2).try_into().unwrap();
    base.write("earlier.txt", earlier);
    base.write("mine.txt", mine);
    // An import on the same day joins this one's period.
    base.run("bank import earlier.txt");
    let [ours, theirs] = [our_command, their_command].map(|command| {
        let branch = Site::holding(&base.files(""));
        branch.run(command);
        branch
    });
    let before = days(&ours);
    for path in base.files("bank").keys() {
        let versions = [&ours, &base, &theirs].map(|site| site.path(&format!("bank/{path}")));
        assert!(Command::new("git").arg("merge-file").args(versions).status().unwrap().success(), "{path}");
    }
    (ours, before)
}

fn days(site: &Site) -> String {
    site.run(&format!("bank schedule --from {} --days 11", in_days(30)))
}

fn freeze() -> String {
    format!("bank freeze --through {}", in_days(40))
}

#[test]
fn a_merge_that_changes_frozen_days_is_refused_until_they_are_put_back() {
    let (site, frozen) = merged(&freeze(), "bank import mine.txt");
    for command in ["check", "build", "bank generate", "print --date 2027-01-01"] {
        site.refuses(command, "bank/ledger.toml: the frozen days of sudoku/gentle have changed");
    }
    assert!(site.error("check").contains(&freeze()));
    let report =
        format!("Put back the frozen days of sudoku/gentle. Its new dailies now start on {}.\n", in_days(41));
    assert_eq!((site.run(&freeze()), days(&site)), (report, frozen));
    assert!(
        site.run(&format!("bank schedule --from {} --days 1", in_days(41))).contains(&site.read("mine.txt"))
    );
}

#[test]
fn a_merged_pin_in_the_frozen_days_is_left_to_the_owner() {
    let (site, _) = merged(&freeze(), &format!("bank pin mine.txt --date {}", in_days(35)));
    site.refuses("check", "bank/ledger.toml: the frozen days of sudoku/gentle have changed");
    site.refuses(&freeze(), "bank/ledger.toml: the frozen days of sudoku/gentle cannot be put back");
    let ledger = site.read("bank/ledger.toml");
    site.edit(
        "bank/ledger.toml",
        ledger.lines().find(|line| line.starts_with("\"sudoku/gentle")).unwrap(),
        "",
    );
    site.run(&freeze());
    assert!(days(&site).contains(&site.read("mine.txt")));
    assert_eq!(site.read("bank/ledger.toml").len(), ledger.len());
}

#[test]
fn a_merge_that_leaves_the_kept_days_alone_needs_nothing() {
    let (print, later) = (format!("print --date {} --days 11", in_days(30)), in_days(41));
    for (ours, theirs) in
        [(freeze(), format!("bank import mine.txt --from {later}")), (print, "bank import mine.txt".into())]
    {
        let (site, before) = merged(&ours, &theirs);
        assert_eq!(days(&site), before);
    }
}
