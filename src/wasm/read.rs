//! The paste box's reader. It is a module of its own, because ordinary play does not need it.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::answer::Answer;
use super::json::Json;
use crate::games;
use crate::notation::{About, write_grid};

/// Any text → `{puzzles: [{game, text, digits?, removed?, about?}]}`, or `{fault, line?, values}`.
pub fn read(text: &str) -> Vec<u8> {
    Json::object(|json| match games::read(text) {
        Ok(found) => json.key("puzzles").list(found, |json, found| {
            json.fields(|json| {
                json.key("game").text(found.puzzle.game.id());
                json.key("text").text(&found.puzzle.text());
                if let Some(progress) = &found.progress {
                    let mut out = Answer { puzzle: &found.puzzle, json };
                    out.key("digits").grid(&progress.digits);
                    out.key("removed").strikes(&progress.struck);
                }
                if let Some(about) = &found.about {
                    json.key("about").fields(|json| write_about(about, found.puzzle.size(), json));
                }
            })
        }),
        Err(error) => {
            let (key, values) = error.fault.wording();
            json.key("fault").text(key);
            json.key("values")
                .fields(|json| values.iter().for_each(|(name, value)| json.key(name).text(value)));
            if let Some(line) = error.line {
                json.key("line").number(line as u64);
            }
        }
    })
}

/// `{title?, author?, ruleset?, solution?}`.
fn write_about(about: &About, size: usize, json: &mut Json) {
    for (key, text) in about.texts() {
        // `Json::text` would lose a ruleset's line ends.
        json.key(key).bytes.extend(serde_json::Value::from(text).to_string().bytes());
    }
    if let Some(solution) = &about.solution {
        json.key("solution").text(&write_grid(solution, size));
    }
}
