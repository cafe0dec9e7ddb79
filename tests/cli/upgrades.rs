//! Settings, banks and commands from earlier releases, and what a site gets without a copy of its own.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{REPOSITORY, Site, files_under};

/// Less the sentences, which may be reworded.
fn without_sentences(line: &str) -> String {
    let mut report: Value = serde_json::from_str(line).unwrap();
    for step in report["steps"].as_array_mut().unwrap() {
        step.as_object_mut().unwrap().remove("sentence");
    }
    format!("{report}\n")
}

/// Less the one key that the first release lacked.
fn without_effort(line: &str) -> String {
    let (before, rest) = line.split_once(r#""effort":"#).unwrap();
    format!("{before}{}\n", rest.split_once(',').unwrap().1)
}

#[test]
fn commands_give_what_they_gave_in_the_first_release() {
    let site = Site::first_release();
    let recorded = std::fs::read_to_string(format!("{REPOSITORY}/tests/cli/41ec14b/outputs.txt")).unwrap();
    let cases: Vec<_> = recorded.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(cases.len() > 20);
    for (digest, arguments) in cases.iter().map(|line| line.split_once("  ").unwrap()) {
        let mut output = site.run(arguments);
        if arguments.starts_with("steps") {
            output = output.lines().map(without_sentences).collect();
        } else if arguments.starts_with("grade") {
            output = output.lines().map(without_effort).collect();
        }
        let now: String = Sha256::digest(&output).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(now, digest, "{arguments}");
    }
}

#[test]
fn the_first_releases_site_builds_unchanged_with_all_its_addresses() {
    let site = Site::first_release();
    let before = site.files("");
    site.run("check");
    site.run("bank generate");
    assert!(site.files("") == before);
    site.run("build");
    let recorded = std::fs::read_to_string(format!("{REPOSITORY}/tests/cli/41ec14b/pages.txt")).unwrap();
    let lost: Vec<_> = recorded.lines().filter(|page| !site.has(&format!("dist/{page}"))).collect();
    assert_eq!((recorded.lines().count(), lost), (44, Vec::new()));
}

#[test]
fn a_bank_that_48716d2_wrote_keeps_its_days() {
    let site = Site::holding(&files_under(format!("{REPOSITORY}/tests/cli/48716d2").as_ref()));
    site.run("check");
    assert_eq!(site.run("bank schedule --from 2026-12-20 --days 40"), site.read("schedule.txt"));
}

#[test]
fn a_sentence_may_name_any_fact_that_its_rung_declares_and_no_other() {
    let (site, lesson) = (Site::new(), "content/sudoku/techniques/x-wing.md");
    site.write(lesson, "+++\nsentence = 'No {any_struck} in {targets}.'\n+++");
    site.run("build");
    let page = site.page("sudoku/techniques/x-wing/");
    assert_eq!(page.attributes("figcaption mark", "class"), ["struck"; 2]);
    site.write(lesson, "+++\nsentence = 'See {pivot}.'\n+++");
    site.refuses("build", &format!("{lesson}:2: there is no value for `{{pivot}}` here"));
}

#[test]
fn lessons_that_a_sites_own_examples_do_not_serve_get_the_built_in_ones() {
    let site = Site::new();
    let puzzle_of =
        |rung| site.page(&format!("sudoku/techniques/{rung}/")).attributes("figure", "data-puzzle");
    site.run("build");
    let swordfish = puzzle_of("swordfish");
    let own = site.run("generate sudoku --grade 1 --count 1 --seed 900000");
    site.write("bank/examples/sudoku.txt", &own);
    site.run("build");
    assert_eq!((puzzle_of("full-house"), puzzle_of("swordfish")), (vec![own.trim().into()], swordfish));
}

#[test]
fn a_built_in_example_that_is_also_a_daily_is_left_out_of_the_lessons() {
    let site = Site::new();
    site.run("build");
    let lesson = || site.page("sudoku/techniques/full-house/");
    let example = lesson().attributes("figure", "data-puzzle").concat();
    // As if it had been a daily before a release made it an example.
    let first = site.run("bank export --game sudoku --level gentle").lines().next().unwrap().to_owned();
    site.edit("bank/sudoku/gentle.txt", &first, &example);
    let ledger = site.read("bank/ledger.toml");
    let kept: Vec<&str> = ledger.lines().filter(|line| !line.starts_with("dailies")).collect();
    site.write("bank/ledger.toml", kept.join("\n"));
    site.run("build");
    assert!(!lesson().0.contains(&example));
}

#[test]
fn a_game_that_the_settings_do_not_mention_is_as_it_was_in_the_first_release() {
    let site = Site::first_release();
    site.write("site.toml", "title = 'Bare'");
    site.run("build");
    let outline = |game: &Value| {
        let levels: Value =
            game["levels"].as_array().unwrap().iter().map(|level| level["id"].clone()).collect();
        json!([game["id"], game["clock"], levels])
    };
    assert_eq!(
        site.page_data()["games"].as_array().unwrap().iter().map(outline).collect::<Value>(),
        json!([
            ["sudoku", "local", ["gentle", "moderate", "tough", "fiendish"]],
            ["calcudoku", "utc", ["easy", "normal", "hard", "expert"]],
        ])
    );
}

#[test]
fn a_built_in_page_is_published_unless_the_settings_omit_it() {
    let site = Site::new();
    site.write("content/calcudoku/faq.md", "Mine");
    let published = || {
        site.run("build");
        ["sudoku/faq", "stored", "calcudoku/faq"].map(|page| site.has(&format!("dist/{page}/index.html")))
    };
    assert_eq!(published(), [true, true, true]);
    site.set("omit_pages = ['content/stored.md', 'calcudoku/faq.md']");
    assert_eq!(published(), [true, false, true]);
}

#[test]
fn only_a_page_that_is_built_in_and_not_needed_can_be_omitted() {
    let site = Site::unfilled();
    site.set("omit_pages = ['sudoku/fqa.md']");
    site.refuses(
        "build",
        "site.toml:1: there is no built-in page `sudoku/fqa.md`; did you mean `sudoku/faq.md`?",
    );
    site.edit("site.toml", "sudoku/fqa.md", "your-puzzle.md");
    site.refuses("build", "site.toml:1: the site needs `your-puzzle.md`");
}

#[test]
fn a_ledger_may_count_fewer_or_more_grades_than_the_ladder_has() {
    for (grades, tried) in [("[5, 2]", "7"), ("[1, 1, 1, 1, 1, 1]", "6")] {
        let site = Site::new();
        let ledger = site.read("bank/ledger.toml");
        let run = ledger.split("\n\n").find(|table| table.starts_with("[seeds.sudoku]")).unwrap();
        site.edit("bank/ledger.toml", run, &format!("[seeds.sudoku]\ngrades = {grades}\ndiscarded = 0"));
        site.write("content/a.md", "{{ sudoku.seeds }}");
        site.run("build");
        assert_eq!(site.page("a/").texts("article p"), [tried]);
        site.edit("site.toml", "dailies = 4", "dailies = 6");
        site.run("bank generate");
        site.run("check");
    }
}
