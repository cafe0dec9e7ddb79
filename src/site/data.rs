//! The JSON that the pages load: wording, levels, rotation tables and puzzles.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use crate::bank::{Bank, GameBank};
use crate::words::Words;

/// A game page loads one such file, so its weight does not grow with the bank.
const PUZZLES_PER_FILE: usize = 50;
/// The sections of `strings.toml` that scripts need from the start, and those they load later.
const WORDS_FOR_PLAY: [&str; 2] = ["play", "terms"];
const WORDS_FOR_EXTRAS: [&str; 4] = ["record", "learn", "own", "faults"];

/// Each file's path within the assets folder, and its bytes.
pub fn bake(bank: &Bank, words: &Words) -> Result<Vec<(String, Vec<u8>)>> {
    let sections = |names: &[&str]| {
        json!(
            words
                .strings
                .0
                .iter()
                .filter(|(name, _)| names.contains(&name.as_str()))
                .collect::<BTreeMap<_, _>>()
        )
    };
    let mut files = vec![("extra-words".to_owned(), sections(&WORDS_FOR_EXTRAS))];
    let games = bank.games.iter().map(|game| describe(game, bank, words)).collect::<Result<Vec<_>>>()?;
    files.push((
        "site".into(),
        json!({ "games": games, "words": sections(&WORDS_FOR_PLAY), "puzzlesPerFile": PUZZLES_PER_FILE }),
    ));

    for game in &bank.games {
        for shelf in &game.shelves {
            let folder = format!("{}/{}", game.settings.game.id(), shelf.level.id);
            files.push((format!("{folder}/rotation"), json!(bank.rotation(shelf)?.tables())));
            for (name, pool) in [("daily", &shelf.dailies), ("practice", &shelf.practice)] {
                for (index, entries) in pool.entries.chunks(PUZZLES_PER_FILE).enumerate() {
                    files.push((
                        format!("{folder}/{name}-{index}"),
                        entries.iter().map(|entry| entry.text.as_str()).collect(),
                    ));
                }
            }
        }
    }
    Ok(files
        .into_iter()
        .map(|(name, value)| (format!("data/{name}.json"), value.to_string().into_bytes()))
        .collect())
}

fn describe(game: &GameBank, bank: &Bank, words: &Words) -> Result<Value> {
    let id = game.settings.game;
    let mut levels = Vec::new();
    for shelf in &game.shelves {
        let (dailies, practice) = (bank.rotation(shelf)?.count(), shelf.practice.entries.len());
        levels.push(json!({ "id": shelf.level.id, "name": shelf.level.name, "dailies": dailies, "practice": practice }));
    }
    let rungs: Vec<Value> = id.ladder().iter().map(|rung| json!([rung.id, words.rung(id, rung)])).collect();
    let name = words.strings.get("games", id.id());
    Ok(json!({ "id": id, "name": name, "clock": game.settings.clock, "levels": levels, "rungs": rungs }))
}
