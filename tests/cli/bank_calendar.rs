//! Pinned and frozen days stay as they are, and a refusal changes nothing.

use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::Value;

use crate::support::{Site, fresh_puzzles, in_days, many_solutions, no_solution};

/// A small site with new puzzles for `gentle` in `0.txt`, `1.txt` and `2.txt`.
fn with_files(site: Site) -> (Site, Vec<String>) {
    let puzzles = fresh_puzzles("sudoku --grade 1", 3);
    for (index, puzzle) in puzzles.iter().enumerate() {
        site.write(&format!("{index}.txt"), format!("\u{feff}{puzzle}\r\n"));
    }
    (site, puzzles)
}

fn schedule(site: &Site, from: Date, days: usize) -> Vec<Value> {
    site.json_lines(&format!("bank schedule --from {from} --days {days}"))
}

fn gentle_on(site: &Site, day: Date) -> Value {
    schedule(site, day, 1).into_iter().find(|day| day["level"] == "gentle").unwrap()
}

fn grow(site: &Site) -> String {
    site.run("bank import 2.txt");
    site.edit("site.toml", "dailies = 4", "dailies = 11");
    site.edit("site.toml", "dailies = 3", "dailies = 5");
    site.messages("bank generate")
}

#[test]
fn a_pin_changes_one_day_and_survives_imports_growth_and_other_pins() {
    let (site, puzzles) = with_files(Site::new());
    let (start, day) = (in_days(-10), in_days(20));
    let before = schedule(&site, start, 60);
    let report = site.run(&format!("bank pin 0.txt --date {day}"));
    assert!(report.starts_with(&format!("0.txt:1: pinned to {day}, as sudoku/gentle number 5, in place of")));
    let mut changed = schedule(&site, start, 60);
    changed.retain(|day| !before.contains(day));
    assert_eq!(changed, [gentle_on(&site, day)]);
    assert_eq!((&changed[0]["puzzle"], &changed[0]["pinned"]), (&puzzles[0].as_str().into(), &true.into()));

    grow(&site);
    site.run(&format!("bank pin 1.txt --date {} --level Gentle", day - 1.day()));
    let mut its_days = schedule(&site, start, 100);
    its_days.retain(|day| day["puzzle"] == puzzles[0]);
    assert_eq!(its_days, changed);

    site.run("build");
    let periods = site.rotation("sudoku/gentle");
    let first_day = |period: &Value| period["from"].as_str().unwrap().parse::<Date>().unwrap();
    for day in schedule(&site, start, 60).iter().filter(|day| day["level"] == "gentle") {
        let date: Date = day["date"].as_str().unwrap().parse().unwrap();
        let period = periods.as_array().unwrap().iter().rfind(|period| first_day(period) <= date).unwrap();
        let order = period["order"].as_array().unwrap();
        let number = order[(date - first_day(period)).get_days() as usize % order.len()].as_u64().unwrap();
        assert_eq!(site.baked_gentle(number), day["puzzle"]);
    }
    site.edit("bank/sudoku/gentle.txt", &puzzles[0], &many_solutions());
    site.refuses("build", "bank/sudoku/gentle.txt:6: the puzzle has more than one solution");
}

#[test]
fn frozen_days_survive_imports_and_growth_and_a_freeze_never_moves_back() {
    let (site, puzzles) = with_files(Site::new());
    let (start, last) = (in_days(-10), in_days(39));
    site.run(&format!("bank pin 0.txt --date {last}"));
    site.run(&format!("bank freeze --through {last}"));
    let before = schedule(&site, start, 50);
    assert!(before.iter().all(|day| day["frozen"] == true));
    assert!(site.run(&format!("bank schedule --from {last} --days 1")).contains("  pinned  frozen\n"));

    let report = site.run(&format!("bank freeze --through {}", in_days(5)));
    assert!(report.starts_with(&format!("Already frozen through {last}")));
    let thaw = last + 1.day();
    assert!(grow(&site).contains(&format!("start on {thaw}, after the frozen days")));
    assert_eq!(schedule(&site, start, 50), before);
    let next = gentle_on(&site, thaw);
    assert_eq!((&next["puzzle"], &next["frozen"]), (&puzzles[2].as_str().into(), &Value::Null));
}

#[test]
fn a_slip_is_mended_by_pinning_again_and_a_command_can_be_repeated() {
    let (site, puzzles) = with_files(Site::new());
    let (day, later) = (in_days(10), in_days(11));
    site.run(&format!("bank pin 0.txt --date {day}"));
    let messages = site.messages(&format!("bank pin 1.txt --date {day}"));
    assert!(messages.contains("Number 5 stays in the bank, and has no day"));
    assert_eq!(gentle_on(&site, day)["puzzle"], puzzles[1]);
    assert!(site.run(&format!("bank pin 0.txt --date {later}")).contains("gentle number 5"));

    site.run(&format!("bank freeze --through {later}"));
    let before = site.files("bank");
    assert!(site.run(&format!("bank pin 1.txt --date {day}")).contains("already pinned"));
    site.run(&format!("bank freeze --through {later}"));
    assert!(site.files("bank") == before);
}

#[test]
fn a_daily_of_the_bank_is_pinned_under_its_own_number() {
    let (site, day) = (Site::new(), in_days(10));
    let (next, file) = (gentle_on(&site, day + 1.day()), site.read("bank/sudoku/gentle.txt"));
    site.write("old.txt", next["puzzle"].as_str().unwrap());
    let messages = site.messages(&format!("bank pin old.txt --date {day}"));
    assert!(messages.contains(&format!("is also the daily of {}", day + 1.day())));
    assert_eq!(gentle_on(&site, day)["number"], next["number"]);
    assert_eq!(site.read("bank/sudoku/gentle.txt"), file);
}

#[test]
fn a_refusal_changes_nothing() {
    let (site, puzzles) = with_files(Site::new());
    let (past, frozen, open) = (in_days(-1), in_days(10), in_days(11));
    let line = |file: &str| site.read(&format!("bank/{file}.txt")).lines().nth(1).map(str::to_owned).unwrap();
    for (name, text) in [
        ("hard", fresh_puzzles("sudoku --grade 3", 1).remove(0)),
        ("many", many_solutions()),
        ("none", no_solution()),
        ("two", puzzles[..2].join("\n")),
        ("empty", String::new()),
        ("daily", line("sudoku/gentle")),
        ("practice", line("calcudoku/easy.practice")),
    ] {
        site.write(name, text);
    }
    let before = site.files("bank");
    site.refuses(&format!("bank pin 0.txt --date {}", in_days(2)), &format!("{} is past or", in_days(2)));
    site.refuses(&format!("bank freeze --through {}", in_days(-9)), &format!("{} is past", in_days(-9)));
    site.refuses("bank freeze --through 2207-01-01", "2207-01-01 is too far ahead");
    assert!(site.files("bank") == before);

    site.run(&format!("bank freeze --through {frozen}"));
    let before = site.files("bank");
    site.refuses(&format!("bank pin 0.txt --date {past}"), &format!("{past} is past or published"));
    let error = site.error(&format!("bank pin 0.txt --date {frozen}"));
    assert!(error.starts_with(&format!("{frozen} is frozen")) && error.ends_with(&open.to_string()));
    for (arguments, error) in [
        ("0.txt --level moderate", "0.txt:1: the puzzle is grade 1, but the level `moderate` is grade 2"),
        ("0.txt --level gentel", "0.txt:1: sudoku has no level `gentel`; did you mean `gentle`?"),
        ("hard", "hard:1: it fits no level"),
        ("many", "many:1: the puzzle has more than one solution"),
        ("none", "none:1: the puzzle has no solution"),
        ("two", "two:2: a day has one puzzle"),
        ("empty", "empty: "),
        ("daily --level moderate", "daily:1: it is number 1 of the level `gentle`"),
        ("practice", "practice:1: a duplicate of bank/calcudoku/easy.practice.txt:2"),
    ] {
        site.refuses(&format!("bank pin {arguments} --date {open}"), error);
    }
    assert!(site.files("bank") == before);
    Site::unfilled()
        .refuses(&format!("bank freeze --through {open}"), "bank/sudoku/gentle.txt: there are no");
}

#[test]
fn a_ledger_leaves_format_1_only_to_keep_some_day() {
    for command in
        ["bank pin 0.txt --date", "bank freeze --through", "bank import 0.txt --from", "print --date"]
    {
        let (site, _) = with_files(Site::new());
        grow(&site);
        assert!(site.read("bank/ledger.toml").contains("\nformat = 1\n"));
        site.run(&format!("{command} {}", in_days(40)));
        assert!(site.read("bank/ledger.toml").contains("\nformat = 3\n"));
    }
}

#[test]
fn a_pin_that_names_no_puzzle_is_refused() {
    let (site, _) = with_files(Site::new());
    site.run("bank pin 0.txt --date 2999-01-01");
    let sound = site.read("bank/ledger.toml");
    for (old, new) in [("01-01 = 5", "01-01 = 6"), ("01-01 = 5", "01-01 = 0"), ("[5]", "[2]")] {
        site.edit("bank/ledger.toml", old, new);
        assert!(site.error("check").ends_with("a pin or a `reserved` number was changed; restore the file"));
        site.write("bank/ledger.toml", &sound);
    }
}

#[test]
fn a_printed_day_stays_until_it_is_pinned() {
    let (site, puzzles) = with_files(Site::new());
    let day = in_days(40);
    site.run("build --out before");
    let print = format!("print --date {day} --days 2");
    assert!(site.messages(&print).starts_with(&format!("Pinned the dailies of {day} to {}", in_days(41))));
    let (printed, ledger) = (schedule(&site, day, 2), site.read("bank/ledger.toml"));
    assert!(printed.iter().all(|day| day["pinned"] == true && day["printed"] == true));
    assert!(site.messages(&print).starts_with("Wrote") && site.read("bank/ledger.toml") == ledger);
    site.run("build");
    assert!(site.files("dist") == site.files("before"));

    let next = gentle_on(&site, in_days(42));
    grow(&site);
    site.run(&format!("bank import 1.txt --from {}", in_days(5)));
    assert_eq!(schedule(&site, day, 2), printed);
    assert_ne!(gentle_on(&site, in_days(42)), next);

    assert!(site.messages(&format!("bank pin 0.txt --date {day}")).contains(&format!("{day} was printed")));
    assert_eq!(gentle_on(&site, day)["puzzle"], puzzles[0]);
    assert!(!site.messages(&format!("bank pin 0.txt --date {}", in_days(42))).contains("printed"));
}

#[test]
fn printing_records_only_days_that_could_change_and_only_if_it_succeeds() {
    let site = Site::new();
    site.run(&format!("bank freeze --through {}", in_days(9)));
    let before = site.files("bank");
    site.run(&format!("print --date {} --days 12", in_days(-2)));
    site.run("print --game sudoku --count 2");
    site.error(&format!("print --date {} --font absent.ttf", in_days(20)));
    assert!(site.files("bank") == before);

    site.run(&format!("print --date {} --level moderate --out grid.svg", in_days(20)));
    let mut kept = schedule(&site, in_days(19), 3);
    kept.retain(|day| day["printed"] == true);
    assert!(kept.len() == 1 && kept[0]["level"] == "moderate");
}
