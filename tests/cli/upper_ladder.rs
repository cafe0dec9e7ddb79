//! `--full` and `--resume`, and levels past the standard ladder.

use serde_json::Value;

use crate::support::{Site, fresh_puzzles, many_solutions, no_solution};

const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_LEVELS: &str =
    r#"{ id = "diabolical", grade = 5 }, { id = "extreme", grade = 6 }, { id = "gentle""#;

fn site_with(puzzles: &[String]) -> Site {
    let site = Site::empty();
    site.write("a.txt", puzzles.join("\n"));
    site
}

fn each(site: &Site, command: &str, key: &str) -> Value {
    site.json_lines(command).iter().map(|line| line[key].clone()).collect()
}

#[test]
fn only_with_full_do_grades_go_past_four_and_the_standard_output_says_so() {
    let mut puzzles =
        Vec::from([4, 5, 6].map(|grade| fresh_puzzles(&format!("sudoku --grade {grade}"), 1).remove(0)));
    puzzles.push(INKALA.into());
    let site = site_with(&puzzles);
    assert_eq!(each(&site, "grade a.txt", "grade").to_string(), "[4,null,null,null]");
    assert_eq!(each(&site, "grade a.txt --full", "grade").to_string(), "[4,5,6,7]");
    assert_eq!(each(&site, "steps a.txt", "finished").to_string(), "[true,false,false,false]");
    assert_eq!(each(&site, "steps a.txt --full", "finished").to_string(), "[true,true,true,true]");
    for command in ["grade a.txt", "steps a.txt"] {
        assert_eq!(site.run(command).matches("--full").count(), 3, "{command}");
    }
}

#[test]
fn a_forcing_argument_is_printed_as_numbered_lines() {
    let site = site_with(&[INKALA.into()]);
    let step = &site.json_lines("steps a.txt --full")[0]["steps"][0];
    let lines: Vec<&str> =
        step["lines"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect();
    assert!(step["sentence"].as_str().unwrap().contains(&format!("of {} lines", lines.len())));
    assert!(
        lines[0].starts_with("Suppose that") && lines[lines.len() - 1].starts_with("So line 1 was wrong")
    );
    assert!(lines.iter().any(|line| line.starts_with("Suppose too")));
}

#[test]
fn full_ends_quickly_where_there_is_no_one_solution() {
    let site = site_with(&[many_solutions(), no_solution(), ".".repeat(81)]);
    assert_eq!(each(&site, "steps a.txt --full", "finished").to_string(), "[false,false,false]");
    assert_eq!(each(&site, "grade a.txt --full", "grade").to_string(), "[null,null,null]");
}

#[test]
fn resume_starts_from_the_position_in_the_file() {
    let site = site_with(&[format!(":0000:x:{}:413 513 613 913::", INKALA.replacen('.', "+1", 1))]);
    let first = |command| site.json_lines(command)[0]["steps"][0]["place"].to_string();
    assert_eq!((first("steps a.txt"), first("steps a.txt --resume")), ("null".into(), "[[2,1,9]]".into()));
    assert!(site.run("steps a.txt").contains("With --resume"));
}

#[test]
fn adding_hard_levels_leaves_the_others_as_they_were_and_counts_its_seeds_apart() {
    let site = Site::new();
    site.write("content/a.md", "{{ sudoku.outcomes }}");
    site.run("build");
    let old_days = |site: &Site| {
        let mut days = site.json_lines("bank schedule --from 2020-01-01 --days 4000");
        days.retain(|day| !["diabolical", "extreme"].contains(&day["level"].as_str().unwrap()));
        days
    };
    let (days, old_table) = (old_days(&site), site.page("a/").texts("td"));

    site.edit("site.toml", r#"{ id = "gentle""#, HARD_LEVELS);
    site.run("bank generate");
    site.run("build");
    assert!(old_days(&site) == days);
    let cells = site.page("a/").texts("td");
    let (standard, upper) = cells.split_at(old_table.len());
    assert_eq!(standard, old_table);

    let seeds = &upper[upper.len() - 2];
    assert!(
        site.page("a/").texts("article p")[0].ends_with(&format!("tiers 1 to 6. That took {seeds} seeds:"))
    );
    site.write("seeds.txt", site.run(&format!("generate sudoku --count {seeds}")));
    let grades = site.json_lines("grade seeds.txt --full");
    let counts = (1..=7).map(|grade| grades.iter().filter(|each| each["grade"] == grade).count().to_string());
    assert!(upper.iter().step_by(2).take(7).cloned().eq(counts));
}

#[test]
fn a_site_that_names_no_levels_keeps_four() {
    let site = Site::with_settings("title = \"T\"\n[sudoku]\ndailies = 2\n[calcudoku]\nenabled = false");
    site.run("bank generate");
    assert_eq!(site.files("bank/sudoku").len(), 4);
}
