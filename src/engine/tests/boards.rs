//! Random boards on which the player has made no mistake.

use proptest::prelude::*;

use super::{bank, solution_of};
use crate::engine::{Board, Digits, Game, Grid, Puzzle};

#[derive(Clone, Debug)]
pub struct Play {
    pub puzzle: &'static Puzzle,
    pub solution: Grid,
    pub board: Board,
}

impl Play {
    pub fn new(puzzle: &'static Puzzle) -> Self {
        Self { puzzle, solution: solution_of(puzzle), board: Board::new(puzzle.givens) }
    }
}

/// Some cells filled, and some with removals, which may include digits that are already ruled out.
pub fn correct_play(game: Game) -> impl Strategy<Value = Play> {
    correct_play_of(bank(game))
}

pub fn correct_play_of(puzzles: &'static [Puzzle]) -> impl Strategy<Value = Play> {
    let cells = prop::collection::vec((0..100, 0..100, 0..512_u16), 81);
    (0..puzzles.len(), 0..30, 0..=100, cells).prop_map(move |(number, filled, noted, cells)| {
        let mut play = Play::new(&puzzles[number]);
        for (cell, digit) in play.solution.entries() {
            let (fill_draw, note_draw, removed) = cells[cell.index()];
            if fill_draw < filled {
                play.board.digits[cell] = Some(digit);
            } else if note_draw < noted {
                play.board.removed[cell.index()] =
                    Digits::from_bits(removed).without(digit) & play.puzzle.digits();
            }
        }
        play
    })
}
