//! A puzzle's link to SudokuPad.

use alloc::string::String;
use alloc::vec::Vec;

use super::json::Json;
use super::request::{Refusal, reply};
use crate::engine::Game;
use crate::notation::{About, Export};

/// `GAME PUZZLE`, any title on the rest of that line, and any rules in words on further lines → `{url}`.
pub fn link(request: &str) -> Vec<u8> {
    match url(request) {
        Some(url) => Json::object(|json| json.key("url").text(&url)),
        None => reply(Json::default(), Err(Refusal::Malformed)),
    }
}

fn url(request: &str) -> Option<String> {
    let (first_line, ruleset) = request.split_once('\n').unwrap_or((request, ""));
    let mut arguments = first_line.splitn(3, ' ');
    let puzzle = Game::named(arguments.next()?)?.parse(arguments.next()?).ok()?;
    puzzle.exported(About::new(arguments.next().unwrap_or_default(), "", ruleset), Export::SudokuPad)
}
