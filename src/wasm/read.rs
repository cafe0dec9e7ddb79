//! The paste box's reader. It is a module of its own, because ordinary play does not need it.

use alloc::vec::Vec;

use super::answer::Answer;
use super::json::Json;
use crate::games;

/// Any text → `{puzzles: [{game, text, digits?, removed?}]}`, or `{fault, line?, values}`.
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
