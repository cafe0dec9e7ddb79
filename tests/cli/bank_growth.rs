//! Published days and numbers never change.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde_json::{Value, json};

use crate::support::{Site, fresh_puzzles, in_days, today};

fn gentle_days(site: &Site, from: Date, days: usize) -> Vec<Value> {
    let mut days = site.json_lines(&format!("bank schedule --from {from} --days {days}"));
    days.retain(|day| day["level"] == "gentle");
    days
}

#[test]
fn a_format_1_bank_keeps_its_days_in_every_release() {
    let site = Site::of_format(1);
    let pinned = site.read("schedule.txt");
    let scheduled = site.json_lines("bank schedule --from 2026-12-22 --days 20");
    assert_eq!(scheduled.len(), pinned.lines().count());
    for (day, line) in scheduled.iter().zip(pinned.lines()) {
        let fields =
            ["date", "game", "level", "number", "puzzle"].map(|key| day[key].to_string().replace('"', ""));
        assert_eq!(line.split_whitespace().collect::<Vec<_>>(), fields);
    }
    site.run("build");
    let periods = json!([{ "from": "1970-01-01", "order": [1, 4, 7, 2, 5, 8, 3, 6] }, { "from": "2026-12-28", "order": [9, 10, 6, 1, 4, 7, 2, 5, 8, 3] }]);
    assert_eq!(site.rotation("sudoku/gentle"), periods);
}

#[test]
fn a_format_2_bank_keeps_its_days_and_gains_a_record_of_its_freeze() {
    let site = Site::of_format(2);
    let days = || site.run("bank schedule --from 2026-12-28 --days 24");
    assert_eq!(days(), site.read("schedule.txt"));
    site.run("build");
    site.run("bank freeze --through 2027-01-10");
    assert_eq!(days(), site.read("schedule.txt"));
    site.edit("bank/ledger.toml", "2027-01-06 = 8", "2027-01-07 = 8");
    site.refuses("build", "bank/ledger.toml: the frozen days of sudoku/gentle have changed");
}

#[test]
fn new_dailies_start_in_30_days_or_on_the_day_that_is_named() {
    let site = Site::new();
    let mut files = fresh_puzzles("sudoku --grade 1", 4).into_iter();
    let mut import = |flags: &str| {
        site.write("mine.txt", files.next().unwrap());
        site.messages(&format!("bank import mine.txt {flags}"))
    };
    let numbers =
        |days| Vec::from_iter(gentle_days(&site, in_days(days), 2).iter().map(|day| day["number"].clone()));
    assert!(import("").starts_with(&format!("The new dailies start on {}.", in_days(30))));
    assert_eq!(numbers(30)[0], 5);

    // A later day is no sign of a wrong clock, and the next import does not bring it forward.
    import(&format!("--from {}", in_days(90)));
    assert!(import("").starts_with(&format!("The new dailies start on {}.", in_days(90))));
    assert_eq!((numbers(30)[0].clone(), numbers(90)), (json!(5), vec![json!(6), json!(7)]));

    site.run(&format!("bank generate --from {}", in_days(10)));
    assert_eq!(numbers(10), [5, 6]);
    assert!(import("").starts_with(&format!("The new dailies start on {}.", in_days(30))));
}

#[test]
fn a_first_day_that_cannot_change_is_refused() {
    let site = Site::new();
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 1).remove(0));
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    site.run(&format!("bank freeze --through {}", in_days(10)));
    let before = site.files("bank");
    for (days, cause) in [(1, "is past or published"), (10, "is frozen"), (800, "is too far ahead")] {
        for command in ["generate", "import mine.txt"] {
            let day = in_days(days);
            site.refuses(&format!("bank {command} --from {day}"), &format!("{day} {cause}"));
        }
    }
    assert!(site.files("bank") == before);
}

#[test]
fn a_bank_that_is_begun_without_init_has_puzzles_of_its_own() {
    let [one, two] = [(); 2].map(|()| {
        let site = Site::unfilled();
        site.remove("bank");
        site.run("bank generate");
        site.run("bank export --game sudoku --level gentle")
    });
    assert!(one.lines().all(|puzzle| !two.contains(puzzle)));
}

#[test]
fn growth_keeps_every_published_day_and_number_and_the_gap() {
    let site = Site::unfilled();
    site.edit("site.toml", "dailies = 4", "dailies = 30");
    site.run("bank generate");
    let start = today() - 100.days();
    let published = || site.run(&format!("bank schedule --from {start} --days 130"));
    let numbered = || site.run("bank export --game sudoku --level gentle");
    let (days_before, numbers_before) = (published(), numbered());
    let practice_before = site.read("bank/calcudoku/easy.practice.txt");

    site.edit("site.toml", "dailies = 30", "dailies = 37");
    site.edit("site.toml", "dailies = 3\npractice = 2", "dailies = 5\npractice = 4");
    site.run("bank generate");
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 2).join("\n"));
    site.run("bank import mine.txt");
    assert_eq!(published(), days_before);
    assert!(numbered().starts_with(&numbers_before));
    assert!(site.read("bank/calcudoku/easy.practice.txt").starts_with(&practice_before));

    let mut last_seen = HashMap::new();
    for (index, day) in gentle_days(&site, start, 300).iter().enumerate() {
        assert!(last_seen.insert(day["puzzle"].to_string(), index).is_none_or(|last| index - last >= 30));
    }
    assert_eq!(last_seen.len(), 39);
}

/// As if `gentle` had grown from 4 to 5 with the clock this many of its cycles fast.
fn grown_ahead(cycles: i32) -> Site {
    let site = Site::new();
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 1).remove(0));
    site.run("bank import mine.txt");
    let start = latest_start(&site);
    site.edit("bank/ledger.toml", &start.to_string(), &(start + (4 * cycles).days()).to_string());
    site
}

fn latest_start(site: &Site) -> Date {
    let ledger = site.read("bank/ledger.toml");
    let starts = ledger.lines().filter_map(|line| line.strip_prefix("from = "));
    starts.map(|start| start.trim_matches('"').parse().unwrap()).max().unwrap()
}

#[test]
fn a_growth_under_a_clock_that_was_years_fast_does_not_hold_back_the_next() {
    let site = grown_ahead(900);
    let start = today() - 20.days();
    let published = gentle_days(&site, start, 23);
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    site.run("bank generate");
    assert!(latest_start(&site) <= in_days(30));
    assert_eq!(gentle_days(&site, start, 23), published);
    let next = gentle_days(&site, latest_start(&site), 8);
    assert!([5, 6].iter().all(|number| next.iter().any(|day| day["number"] == *number)));
}

#[test]
fn a_clock_that_may_be_behind_changes_no_day_until_the_owner_vouches_for_it() {
    let site = grown_ahead(10);
    let before = site.files("bank");
    site.run("bank generate");
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    site.refuses("bank generate", "this computer's clock says ");
    site.refuses("bank pin mine.txt --date 2999-01-01", "this computer's clock says ");
    assert!(site.files("bank") == before);
    site.run("bank generate --trust-clock");
    assert!(latest_start(&site) <= in_days(30));
}

#[test]
fn a_date_in_another_form_is_not_guessed_at() {
    let site = Site::empty();
    for (date, cause) in [
        ("01/02/2027", "write the date as year-month-day"),
        ("1.2.27", "write the date as year-month-day"),
        ("2027-1-2", "write the date as year-month-day"),
        ("2027-02-30", "the calendar has no such day"),
    ] {
        let output = site.command(&format!("bank schedule --from {date} --days 1")).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{date}");
    }
}

#[test]
fn the_baked_tables_give_the_days_of_the_schedule() {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 55");
    site.run("bank generate");
    site.run("build");
    let periods = site.rotation("sudoku/gentle");
    let first_day = |period: &Value| period["from"].as_str().unwrap().parse::<Date>().unwrap();
    for day in [gentle_days(&site, date(1969, 12, 25), 14), gentle_days(&site, today(), 70)].concat() {
        let date: Date = day["date"].as_str().unwrap().parse().unwrap();
        let period = &periods[usize::from(date >= first_day(&periods[1]))];
        let order = period["order"].as_array().unwrap();
        let place = (date - first_day(period)).get_days().rem_euclid(order.len() as i32);
        assert_eq!(site.baked_gentle(order[place as usize].as_u64().unwrap()), day["puzzle"]);
    }
}

#[test]
fn a_full_bank_is_left_as_it_is_even_when_the_counts_are_lowered() {
    let site = Site::new();
    let before = site.files("bank");
    site.edit("site.toml", "dailies = 4", "dailies = 2");
    site.run("bank generate");
    assert!(site.files("bank") == before);
}

#[test]
fn export_lists_the_dailies_and_then_the_practice_puzzles() {
    let site = Site::new();
    let lines =
        |name| site.read(&format!("bank/calcudoku/{name}.txt")).split_once('\n').unwrap().1.to_owned();
    assert_eq!(
        site.run("bank export --game calcudoku --level easy"),
        lines("easy") + &lines("easy.practice")
    );
    let error = site.error("bank export --game sudoku --level gentel");
    assert_eq!(error, "sudoku has no level `gentel`; did you mean `gentle`?");
}
