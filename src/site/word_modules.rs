//! The modules from which the scripts get a language's words. Each is in `data/words/LANGUAGE/`.
//!
//! `GAME.js` has all that a game's page needs from the start: its levels, its words and its script in
//! `games/`. `extras.js` imports every game's, and adds the rest.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::data::{Baked, describe};
use super::edition::Edition;
use super::scripts::{CORE, MAIN};
use crate::bank::Bank;
use crate::engine::{Game, Rung};
use crate::language::words::Words;
use crate::language::{Borrowed, Conjunction, Language};
use crate::settings::Settings;

const EXTRAS: &str = "extras";

/// The sections of `strings.toml` that scripts need from the start, and those they load later.
const WORDS_FOR_PLAY: [&str; 2] = ["play", "terms"];
#[rustfmt::skip]
const WORDS_FOR_EXTRAS: [&str; 11] =
    ["record", "learn", "working", "combinations", "argument", "own", "faults", "board", "keys", "tools", "position"];
/// How the keys of `[play]` start that only the commands in `extras/aids.js` use.
const WORDS_FOR_AIDS: [&str; 4] = ["check_", "reveal", "rewound", "nothing_to_rewind"];
/// Those that only a game with cages uses.
const WORDS_FOR_CAGES: [&str; 1] = ["cage_"];
/// Keys of `[record]` that are needed from the start too.
const WORDS_FOR_COPYING: [&str; 2] = ["copied", "copy_this"];

/// The scripts that a page may start with, by the words that have to be there before they run.
const NEED_THEIR_GAME: [&str; 2] = [MAIN, "js/extras/lesson.js"];
const NEED_THE_EXTRAS: [&str; 2] = ["js/extras/home.js", "js/extras/own.js"];

/// The way from a module of words to the assets folder.
const ASSETS: &str = "../../../";

pub fn bake(bank: &Bank, settings: &Settings, edition: &Edition) -> Result<Vec<Baked>> {
    let Edition { words, language, .. } = edition;
    let (mut play_words, mut extra_words) =
        (sections(words, &WORDS_FOR_PLAY), sections(words, &WORDS_FOR_EXTRAS));
    for key in WORDS_FOR_COPYING {
        play_words["record"][key] = words.strings.get("record", key).into();
    }
    let mut lists = Map::new();
    for conjunction in [Conjunction::And, Conjunction::Or] {
        let key = conjunction.key();
        play_words["terms"][key] = words.strings.own("terms", key).into();
        lists.insert(key.into(), json!(language.list_wording(conjunction)));
    }
    play_words["dates"] = json!(words.strings.sections["dates"]);
    // In another language they would be no better than the browser's.
    for key in ["months", "weekdays"] {
        play_words["dates"][key] = words.strings.own("dates", key).into();
    }
    extra_words["play"] = take_lines(&mut play_words["play"], &WORDS_FOR_AIDS).into();

    let games = Vec::from_iter(bank.games.iter().map(|game_bank| game_bank.settings.game));
    let cage_lines = take_lines(&mut play_words["play"], &WORDS_FOR_CAGES);
    let own_lines = |game: &Game| {
        let mut lines = take_lines(&mut play_words["play"], &[&format!("{}_", game.id())]);
        if game.has_cages() {
            lines.extend(cage_lines.clone());
        }
        lines
    };
    let own_lines = Vec::from_iter(games.iter().map(own_lines));
    let shared = json!({
        "locale": language.locale().to_string(),
        "folder": edition.folder,
        "commandsOff": settings.commands_off(),
        "games": Vec::from_iter(games.iter().map(|game| json!({ "id": game }))),
        "words": play_words,
        "lists": lists,
    });

    let mut modules = Vec::new();
    for (index, (&id, lines)) in games.iter().zip(own_lines).enumerate() {
        let mut game = describe(&bank.games[index], bank, edition)?;
        game["rungs"] = rungs(id, words, |rung| !rung.is_upper());
        let data = json!({ "shared": shared, "index": index, "game": game, "lines": lines });
        let text = borrowing_script(&data, &edition.borrowed) + &game_script(id, &data);
        modules.push(Baked { path: path(id.id(), language), text, notation_of: Some(id) });
    }
    let upper_rungs =
        BTreeMap::from_iter(games.iter().map(|&id| (id.id(), rungs(id, words, Rung::is_upper))));
    let data = json!({ "words": extra_words, "upperRungs": upper_rungs });
    let text = borrowing_script(&data, &edition.borrowed) + &extras_script(&games, &data);
    modules.push(Baked { path: path(EXTRAS, language), text, notation_of: None });
    Ok(modules)
}

/// Within the assets folder.
fn path(name: &str, language: &Language) -> String {
    format!("data/words/{}/{name}.js", language.slug())
}

/// The module that has to run before the script at this address, on a page about this game.
pub fn needed_by(script: &str, game: Game, language: &Language) -> Option<String> {
    let is_among = |scripts: [&str; 2]| scripts.iter().any(|ending| script.ends_with(ending));
    let name = is_among(NEED_THEIR_GAME).then(|| game.id()).or(is_among(NEED_THE_EXTRAS).then_some(EXTRAS));
    Some(path(name?, language))
}

/// The game's script goes before it in the same file, so the module imports that from itself.
fn game_script(game: Game, data: &Value) -> String {
    let id = game.id();
    format!(
        "import*as notation from\"./{id}.js\";import{{addGame}}from\"{ASSETS}{CORE}\";addGame(notation,{data})"
    )
}

fn extras_script(games: &[Game], data: &Value) -> String {
    let every_game =
        Vec::from_iter(games.iter().map(|game| format!("import\"./{}.js\";", game.id()))).concat();
    format!("{every_game}import{{addWords}}from\"{ASSETS}js/extras/words.js\";addWords({data})")
}

/// Tells the page the language of each of a module's texts that awaits translation, if any does.
fn borrowing_script(data: &Value, borrowed: &Borrowed) -> String {
    let describe = |text| {
        let language = borrowed.language_of(text)?;
        Some((text, json!({ "lang": language, "dir": language.direction() })))
    };
    let languages = BTreeMap::from_iter(texts_in(data).into_iter().filter_map(describe));
    if languages.is_empty() {
        return String::new();
    }
    format!("import{{borrow}}from\"{ASSETS}js/extras/borrowed.js\";borrow({});", json!(languages))
}

fn texts_in(data: &Value) -> Vec<&str> {
    match data {
        Value::String(text) => vec![text],
        Value::Array(values) => values.iter().flat_map(texts_in).collect(),
        Value::Object(values) => values.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

fn sections(words: &Words, names: &[&str]) -> Value {
    names.iter().map(|&name| (name, json!(words.strings.sections[name]))).collect()
}

/// Removes the lines whose keys start in one of these ways, and returns them.
fn take_lines(section: &mut Value, starts: &[&str]) -> Map<String, Value> {
    let lines = section.as_object().cloned().unwrap_or_default().into_iter();
    let (taken, left): (Map<_, _>, Map<_, _>) =
        lines.partition(|(key, _)| starts.iter().any(|start| key.starts_with(start)));
    *section = left.into();
    taken
}

fn rungs(game: Game, words: &Words, is_wanted: fn(&Rung) -> bool) -> Value {
    let wanted = game.ladder().rungs.iter().filter(|rung| is_wanted(rung));
    wanted.map(|rung| json!([rung.id, words.rung(game, rung)])).collect()
}
