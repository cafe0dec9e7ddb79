//! Reads a request: words with a space between them, of which the first is the puzzle's canonical text.
//!
//! A `BOARD` is three words: a symbol for each cell's digit, then the candidates that hints have
//! struck, then those that the player has removed. The last two have a comma between cells.

use alloc::vec::Vec;

use super::answer::Answer;
use super::json::Json;
use crate::engine::{Board, Digit, Grid, Position, Puzzle, Step};
use crate::notation;

type Words<'w, 'a> = &'w mut dyn Iterator<Item = &'a [u8]>;

/// The answer is `null` for a request that is malformed or past the work limit.
pub fn answer(request: &str, write: &dyn Fn(&mut Answer, Words) -> Option<()>) -> Vec<u8> {
    let mut words = request.as_bytes().split(|&byte| byte == b' ');
    let mut json = Json::default();
    let answered = words.next().and_then(|first| {
        let puzzle = notation::parse(request.get(..first.len())?).ok()?;
        let mut out = Answer { puzzle: &puzzle, json: &mut json };
        out.json.open(b'{');
        write(&mut out, &mut words)
    });
    json.0.push(b'}');
    if answered.is_some() { json.0 } else { b"null".into() }
}

/// One symbol for each cell.
pub fn grid(puzzle: &Puzzle, digits: &[u8]) -> Grid {
    let entries = puzzle.cells().iter().zip(digits);
    entries.filter_map(|(cell, &digit)| Some((cell, Digit::from_char(digit.into())?))).collect()
}

pub fn board(puzzle: &Puzzle, words: Words) -> Option<Board> {
    let mut board = Board::new(grid(puzzle, words.next()?));
    for layer in [&mut board.struck, &mut board.removed] {
        for (cell, digits) in puzzle.cells().iter().zip(words.next()?.split(|&byte| byte == b',')) {
            layer[cell.index()] = digits.iter().filter_map(|&digit| Digit::from_char(digit.into())).collect();
        }
    }
    Some(board)
}

/// Reads `BOARD RUNG`, and finds every instance of the rung on that board.
pub fn instances_asked<'p>(puzzle: &'p Puzzle, words: Words) -> Option<(Position<'p>, Vec<Step>)> {
    let position = board(puzzle, words)?.position(puzzle).ok()?;
    let id = words.next()?;
    let steps = puzzle.game.ladder().iter().find(|rung| rung.id.as_bytes() == id)?.instances(&position);
    Some((position, steps))
}
