//! Published days and numbers never change.

use std::collections::HashMap;

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use crate::support::{REPOSITORY, Site, files_under, fresh_puzzles};

fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

fn gentle_days(site: &Site, from: Date, days: usize) -> Vec<Value> {
    let mut days = site.json_lines(&format!("bank schedule --from {from} --days {days}"));
    days.retain(|day| day["level"] == "gentle");
    days
}

#[test]
fn a_format_1_bank_keeps_its_days_in_every_release() {
    let site = Site::holding(&files_under(format!("{REPOSITORY}/tests/cli/format-1").as_ref()));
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
    assert_eq!(site.data("sudoku/gentle/rotation"), periods);
}

#[test]
fn growth_keeps_every_published_day_and_number_and_the_gap() {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 30");
    site.remove("bank");
    site.run("bank generate");
    let start = today() - 100.days();
    let published = || site.run(&format!("bank schedule --from {start} --days 103"));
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

#[test]
fn the_baked_tables_give_the_days_of_the_schedule() {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 55");
    site.run("bank generate");
    site.run("build");
    let periods = site.data("sudoku/gentle/rotation");
    let first_day = |period: &Value| period["from"].as_str().unwrap().parse::<Date>().unwrap();
    for day in [gentle_days(&site, date(1969, 12, 25), 14), gentle_days(&site, today(), 70)].concat() {
        let date: Date = day["date"].as_str().unwrap().parse().unwrap();
        let period = &periods[usize::from(date >= first_day(&periods[1]))];
        let order = period["order"].as_array().unwrap();
        let place = (date - first_day(period)).get_days().rem_euclid(order.len() as i32);
        let index = order[place as usize].as_u64().unwrap() as usize - 1;
        assert_eq!(site.data(&format!("sudoku/gentle/daily-{}", index / 50))[index % 50], day["puzzle"]);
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
