//! The data that the pages load: wording, levels, rotation tables and puzzles.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::bank::{Bank, GameBank, Shelf};
use crate::engine::{Game, Rung};
use crate::words::Words;

/// A game page loads one such file, so its weight does not grow with the bank.
const PUZZLES_PER_FILE: usize = 25;
/// Puzzles with a text longer than this go fewer to a file.
const LONG_TEXT: usize = 150;
const LONG_PUZZLES_PER_FILE: usize = 5;
/// The sections of `strings.toml` that scripts need from the start, and those they load later.
const WORDS_FOR_PLAY: [&str; 2] = ["play", "terms"];
const WORDS_FOR_EXTRAS: [&str; 10] =
    ["record", "learn", "working", "combinations", "argument", "own", "faults", "board", "tools", "position"];
/// How the keys of `[play]` start that only the commands in `extras/aids.js` use.
const WORDS_FOR_AIDS: [&str; 4] = ["check_", "reveal", "rewound", "nothing_to_rewind"];
/// Keys of `[record]` that are needed from the start too.
const WORDS_FOR_COPYING: [&str; 2] = ["copied", "copy_this"];

/// Each file's path within the assets folder, and its bytes.
pub fn bake(bank: &Bank, words: &Words) -> Result<Vec<(String, Vec<u8>)>> {
    let sections = |names: &[&str]| {
        json!(
            words
                .strings
                .sections
                .iter()
                .filter(|(name, _)| names.contains(&name.as_str()))
                .collect::<BTreeMap<_, _>>()
        )
    };
    let games = bank.games.iter().map(|game| describe(game, bank, words)).collect::<Result<Vec<_>>>()?;
    let mut site = json!({ "games": games, "words": sections(&WORDS_FOR_PLAY) });
    for key in WORDS_FOR_COPYING {
        site["words"]["record"][key] = words.strings.get("record", key).into();
    }
    let games = || bank.games.iter().map(|each| each.settings.game);
    let mut extra_words = sections(&WORDS_FOR_EXTRAS);
    extra_words["play"] = take_play_words(&mut site, &WORDS_FOR_AIDS);
    let game_modules: Vec<_> = games()
        .enumerate()
        .map(|(index, game)| {
            let own_words = take_play_words(&mut site, &[&format!("{}_", game.id())]);
            (game_module(game), game_script(game, index, &own_words, words))
        })
        .collect();
    let upper_rungs =
        |each: &GameBank| (each.settings.game.id(), rungs(each.settings.game, words, Rung::is_upper));
    let upper_rungs: BTreeMap<_, _> = bank.games.iter().map(upper_rungs).collect();
    let extras = json!({ "words": extra_words, "upperRungs": upper_rungs });
    let every_game: String = games().map(|game| format!("import\"../{}\";", game_module(game))).collect();
    let modules = [
        ("data/site.js".into(), format!("export default{site}")),
        ("data/extra-words.js".into(), format!("{every_game}export default{extras}")),
    ];

    let mut files = Vec::new();
    for game in &bank.games {
        for shelf in &game.shelves {
            let folder = format!("{}/{}", game.settings.game.id(), shelf.level.id);
            files.push((format!("{folder}/rotation"), rotation(bank, shelf)?));
            for (name, pool) in [("daily", &shelf.dailies), ("practice", &shelf.practice)] {
                for (index, entries) in pool.entries.chunks(puzzles_per_file(shelf)).enumerate() {
                    files.push((
                        format!("{folder}/{name}-{index}"),
                        entries.iter().map(|entry| entry.text.as_str()).collect(),
                    ));
                }
            }
        }
    }
    let files = files.into_iter().map(|(name, value)| (format!("data/{name}.json"), value.to_string()));
    Ok(files.chain(modules).chain(game_modules).map(|(path, text)| (path, text.into_bytes())).collect())
}

/// The script that reads a game's puzzles, within the assets folder.
pub fn notation_module(game: Game) -> String {
    format!("js/games/{}.js", game.id())
}

/// What only a game's own pages need, within the assets folder.
pub fn game_module(game: Game) -> String {
    format!("data/{}/game.js", game.id())
}

/// No script names a game, so this one adds the game's script and sentences to the site's data itself.
fn game_script(game: Game, index: usize, own_words: &Value, words: &Words) -> String {
    let (notation, rungs) = (notation_module(game), rungs(game, words, |rung| !rung.is_upper()));
    format!(
        "import site from\"../site.js\";import*as notation from\"../../{notation}\";\
         Object.assign(site.games[{index}],{{notation,rungs:{rungs}}});\
         Object.assign(site.words.play,{own_words})"
    )
}

/// Removes the lines of `[play]` whose keys start in one of these ways, and returns them.
fn take_play_words(site: &mut Value, starts: &[&str]) -> Value {
    let play = &mut site["words"]["play"];
    let lines = play.as_object().cloned().unwrap_or_default().into_iter();
    let (taken, left): (Map<_, _>, Map<_, _>) =
        lines.partition(|(key, _)| starts.iter().any(|start| key.starts_with(start)));
    *play = left.into();
    taken.into()
}

fn puzzles_per_file(shelf: &Shelf) -> usize {
    let mut entries = shelf.dailies.entries.iter().chain(&shelf.practice.entries);
    if entries.any(|entry| entry.text.len() > LONG_TEXT) { LONG_PUZZLES_PER_FILE } else { PUZZLES_PER_FILE }
}

/// Each period's order is given as the gaps between its numbers. They repeat, so they compress to little.
fn rotation(bank: &Bank, shelf: &Shelf) -> Result<Value> {
    let periods = bank.rotation(shelf)?.tables().into_iter().map(|period| {
        let before = [0].iter().chain(&period.order);
        let gaps: Vec<i64> = period.order.iter().zip(before).map(|(&a, &b)| a as i64 - b as i64).collect();
        json!({ "from": period.from, "gaps": gaps })
    });
    Ok(periods.collect())
}

fn describe(game: &GameBank, bank: &Bank, words: &Words) -> Result<Value> {
    let id = game.settings.game;
    let mut levels = Vec::new();
    for shelf in &game.shelves {
        let (dailies, practice) = (bank.rotation(shelf)?.count(), shelf.practice.entries.len());
        levels.push(json!({
            "id": shelf.level.id,
            "name": shelf.level.name,
            "dailies": dailies,
            "practice": practice,
            "puzzlesPerFile": puzzles_per_file(shelf),
        }));
    }
    let name = words.strings.get("games", id.id());
    Ok(json!({
        "id": id,
        "name": name,
        "clock": game.settings.clock,
        "levels": levels,
        "topTier": id.ladder().top_tier(),
        "hasCages": id.has_cages(),
    }))
}

fn rungs(game: Game, words: &Words, is_wanted: fn(&Rung) -> bool) -> Value {
    let wanted = game.ladder().rungs.iter().filter(|rung| is_wanted(rung));
    wanted.map(|rung| json!([rung.id, words.rung(game, rung)])).collect()
}
