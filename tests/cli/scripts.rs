//! The built scripts, and what the build tells them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Page, REPOSITORY, Site, files_under};

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn the_repositorys_static_files_give_the_site_that_the_built_in_ones_do() {
    let site = Site::new();
    site.run("build --out before");
    for (path, bytes) in files_under(format!("{REPOSITORY}/static").as_ref()) {
        site.write(&format!("static/{path}"), bytes);
    }
    assert_eq!(site.messages("check").lines().count(), 1);
    site.run("build");
    assert!(site.files("before") == site.files("dist"));
    for path in ["js/site.js", "js/game/page.js"] {
        assert_eq!(site.asset(path), site.read(&format!("static/assets/{path}")));
    }
    assert!(site.read("dist/sw.js").ends_with(&site.read("static/sw.js")));
    assert_eq!(site.read("dist/sudoku/add-slash.js"), site.read("static/add-slash.js"));
    assert!(site.read("dist/embed.js").starts_with("{const SITE={"));
}

#[test]
fn a_built_in_script_is_neither_ejected_nor_replaced() {
    let site = Site::new();
    assert!(!site.run("eject --list").lines().any(|path| path.ends_with(".js") || path.ends_with(".wasm")));
    site.run("build --out before");
    let paths = ["static/assets/js/site.js", "static/assets/wasm/sudoku.wasm", "static/sw.js"];
    paths.iter().for_each(|path| site.write(path, "mine"));
    let notice =
        |path| format!("{path}: left out, since a built-in script cannot be replaced; you can delete it");
    assert_eq!(Vec::from_iter(site.messages("build").lines().take(3)), paths.map(notice));
    assert!(site.files("before") == site.files("dist"));
}

#[test]
fn a_template_that_names_a_missing_script_is_refused_with_a_remedy() {
    let site = Site::new();
    let script = r#"<script type="module" src="{{ assets }}js/play/main.js"></script>"#;
    site.write("templates/parts/game-head.html", format!("{{{{ gone }}}}\n{script}"));
    assert_eq!(
        site.error("build"),
        "templates/parts/game-head.html:2: there is no script `js/play/main.js`; move this file away, \
         run `gridpress eject templates/parts/game-head.html`, and redo your changes"
    );
    site.write("templates/parts/game-head.html", format!("{{# {script} #}}<!-- {script} -->"));
    site.write("templates/post.html", "<script src='{{assets}}mine.js?v=2'></script>");
    site.refuses("build", "templates/post.html:1: there is no script `mine.js`; put it in static/assets/");
    site.write("static/assets/mine.js", "");
    site.run("build");
}

#[test]
fn a_game_template_that_lacks_a_part_is_refused_with_a_remedy() {
    let site = Site::new();
    site.run("eject templates/parts/game.html");
    let (path, modes) = ("templates/parts/game.html", r#"data-part="modes""#);
    let built_in = site.read(path);
    site.write(path, built_in.replace(modes, ""));
    site.refuses("build", &format!("{path}:1: the game needs an element with {modes}; move this file away"));
    site.write(path, built_in.replace(modes, "hidden data-part=modes"));
    site.run("build");
}

#[test]
fn a_game_page_carries_what_its_game_needs_to_start() {
    let site = Site::new();
    site.run("build");
    let whole = site.page_data();
    let excerpt = site.page("calcudoku/").excerpt();
    assert_eq!(excerpt, Page(site.read("dist/calcudoku/embed.html")).excerpt());
    assert_eq!(keys(&excerpt), keys(&whole));
    assert_eq!(keys(&excerpt["words"]), ["dates", "play", "terms"]);
    let mut lines = whole["words"]["play"].as_object().unwrap().clone();
    assert!(lines.remove("sudoku_welcome").is_some());
    assert!(!lines.contains_key("killer_welcome"), "Killer is off in this site");
    assert!(lines.remove("cage_sum").and(lines.remove("cage_sum_single")).is_some(), "these are Killer's");
    let later = ["hints/aids.js", "hints/check.js", "game/restart.js"]
        .map(|path| fs::read_to_string(format!("{REPOSITORY}/client/{path}")).unwrap())
        .concat();
    lines.retain(|key, _| !later.contains(&format!("\"{key}\"")));
    assert_eq!(excerpt["words"]["play"], json!(lines), "Check, Reveal and Restart bring their own words");
    assert_eq!(excerpt["games"][0], json!({ "id": "sudoku" }));

    let mut game = whole["games"][1].clone();
    let rungs = game["rungs"].as_array_mut().unwrap();
    assert!(!rungs.split_off(17).is_empty(), "the upper ladder is only in the whole");
    let take = |from: &mut serde_json::Value, keys: &[&str]| {
        let fields = from.as_object_mut().unwrap();
        keys.iter().for_each(|key| assert!(fields.remove(*key).is_some(), "{key} is only in the whole"));
    };
    take(&mut game, &["topTier", "tiers", "blanks", "isExported"]);
    take(&mut game["levels"][0], &["grade", "size"]);
    assert_eq!(excerpt["games"][1], game);
}

#[test]
fn only_a_game_without_cages_has_blank_grids() {
    let site = Site::new();
    site.run("build");
    let games = &site.page_data()["games"];
    assert_eq!(games[0]["blanks"], json!([16, 36, 81].map(|cells| ".".repeat(cells))));
    assert_eq!(games[1]["blanks"], json!([]));
}

#[test]
fn each_page_gets_its_own_languages_words_and_is_told_which_are_borrowed() {
    let site = Site::new();
    site.set("other_languages = ['pt-BR']");
    site.run("build");
    assert_eq!(site.page_data()["borrowed"], json!({}));
    for page in ["", "your-puzzle/", "sudoku/techniques/x-wing/"] {
        let scripts = site.page(&format!("pt-br/{page}")).attributes("script[type=module]", "src");
        assert!(scripts[0].ends_with("/data/words/pt-br.js") && scripts[1].ends_with("/page.js"), "{page}");
    }

    let whole = site.page_data_in("pt-br");
    let excerpt = site.page("pt-br/sudoku/").excerpt();
    let language_of = |data: &Value, section: &str, key: &str| {
        data["borrowed"][whole["words"][section][key].as_str().unwrap()].clone()
    };
    let english = json!({ "lang": "en", "dir": "ltr" });
    assert_eq!(excerpt["language"], "pt-br");
    assert_eq!(excerpt["words"]["play"]["hint"], whole["words"]["play"]["hint"]);
    assert_eq!(language_of(&excerpt, "play", "not_loaded"), english);
    assert_eq!(language_of(&excerpt, "own", "type_help"), Value::Null);
    assert_eq!(language_of(&whole, "own", "type_help"), english);
}
