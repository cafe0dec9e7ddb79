//! What the sources must keep to, such as that the core never asks which game it has.

use std::fs;

use crate::support::{REPOSITORY, files_under};

/// Another program, and terms of CSS, serde and language tags.
const NO_GAMES: [&str; 4] = ["sudokupad", "font-variant", "unknown variant", "id.variants"];

fn games() -> Vec<String> {
    let entries = fs::read_dir(format!("{REPOSITORY}/src/games")).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

fn is_comment(line: &str) -> bool {
    ["//", "/*", "* ", "{#"].iter().any(|opening| line.trim_start().starts_with(opening))
}

#[test]
fn outside_its_own_folder_a_game_is_named_only_where_it_is_registered() {
    let games = games();
    let is_a_games_own =
        |path: &str| games.iter().any(|game| path.starts_with(&format!("src/games/{game}/")));
    let is_built = |path: &str| path.starts_with("static/") && path.ends_with(".js");
    let is_test = |path: &str| path.contains("/tests/") || path.ends_with("/tests.rs");
    let mut mentions = Vec::new();
    for folder in ["client", "src", "static", "templates"] {
        for (path, bytes) in files_under(format!("{REPOSITORY}/{folder}").as_ref()) {
            let Ok(text) = String::from_utf8(bytes) else { continue };
            let path = format!("{folder}/{path}");
            if is_a_games_own(&path) || is_built(&path) || is_test(&path) || path.ends_with(".toml") {
                continue;
            }
            let words =
                |line: &str| NO_GAMES.iter().fold(line.to_lowercase(), |rest, term| rest.replace(term, ""));
            let names_a_game = |line: &&str| games.iter().any(|game| words(line).contains(game));
            let lines = text.lines().filter(|line| !is_comment(line)).filter(names_a_game);
            mentions.extend(lines.map(|line| (path.clone(), line.starts_with("register!"))));
        }
    }
    assert_eq!(mentions, [("src/games/mod.rs".into(), true)]);
}

#[test]
fn the_engine_and_the_drawing_code_know_nothing_of_the_command_line() {
    for folder in ["engine", "draw", "notation"] {
        for (path, bytes) in files_under(format!("{REPOSITORY}/src/{folder}").as_ref()) {
            assert!(!String::from_utf8_lossy(&bytes).contains("clap"), "{folder}/{path}");
        }
    }
}

#[test]
fn the_docs_name_the_browsers_that_the_build_and_the_lints_go_by() {
    let read = |path| fs::read_to_string(format!("{REPOSITORY}/{path}")).unwrap();
    let list = read(".browserslistrc");
    let version =
        |name| list.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim_end_matches(".0");
    let [chrome, firefox, ios, safari] = ["chrome ", "firefox ", "ios_saf ", "safari "].map(version);
    assert_eq!(ios, safari);
    assert!(
        read("docs/deploying.md")
            .contains(&format!("Safari {safari}, Chrome {chrome}, or Firefox {firefox}."))
    );
}
