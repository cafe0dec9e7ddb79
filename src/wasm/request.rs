//! Reads a request: arguments with a space between them, starting with the game and the puzzle.

use alloc::vec::Vec;
use core::str::SplitAsciiWhitespace;

use super::answer::Answer;
use super::json::Json;
use crate::engine::{Board, Digit, Grid, Ladder, Position, Puzzle, Step, TooMuchWork};
use crate::games::{RULES, Rules};

/// The games that this module solves: all of them, or the one that it was built for.
#[cfg(not(game_module))]
const SOLVED_HERE: &[Rules] = RULES;
#[cfg(game_module)]
const SOLVED_HERE: &[Rules] = &[rules_named(env!("GRIDPRESS_GAME"))];

const fn rules_named(id: &str) -> Rules {
    let mut index = 0;
    while !RULES[index].game.id().eq_ignore_ascii_case(id) {
        index += 1;
    }
    RULES[index]
}

pub enum Refusal {
    Malformed,
    TooMuchWork,
}

impl From<TooMuchWork> for Refusal {
    fn from(_: TooMuchWork) -> Self {
        Self::TooMuchWork
    }
}

pub struct Request<'a> {
    pub puzzle: &'a Puzzle,
    pub ladder: &'a Ladder,
    arguments: SplitAsciiWhitespace<'a>,
}

type Respond<'r> = &'r dyn Fn(&mut Request, &mut Answer) -> Result<(), Refusal>;

pub fn answer(text: &str, respond: Respond) -> Vec<u8> {
    let mut json = Json::default();
    match try_to_answer(text, respond, &mut json) {
        Ok(()) => json.0,
        Err(Refusal::Malformed) => Json::object(|json| json.key("error").text("malformed")),
        Err(Refusal::TooMuchWork) => Json::object(|json| json.key("error").text("too much work")),
    }
}

fn try_to_answer(text: &str, respond: Respond, json: &mut Json) -> Result<(), Refusal> {
    let mut arguments = text.split_ascii_whitespace();
    let game = arguments.next();
    let rules = SOLVED_HERE.iter().find(|rules| Some(rules.game.id()) == game).ok_or(Refusal::Malformed)?;
    let puzzle = &(rules.parse)(arguments.next().unwrap_or_default()).map_err(|_| Refusal::Malformed)?;
    #[cfg(not(upper_module))]
    let ladder = rules.ladder;
    #[cfg(upper_module)]
    let ladder = &Ladder { watcher: super::exports::report_progress, ..*rules.game.ladder() };
    json.open(b'{');
    respond(&mut Request { puzzle, ladder, arguments }, &mut Answer { puzzle, json })?;
    json.0.push(b'}');
    Ok(())
}

impl<'a> Request<'a> {
    pub fn argument(&mut self) -> Result<&'a str, Refusal> {
        self.arguments.next().ok_or(Refusal::Malformed)
    }

    /// A digit, or 0, for each cell.
    pub fn grid(&mut self) -> Result<Grid, Refusal> {
        let (cells, symbols) = (self.puzzle.cells(), self.argument()?);
        if symbols.len() != cells.len() {
            return Err(Refusal::Malformed);
        }
        let mut grid = Grid::EMPTY;
        for (cell, symbol) in cells.iter().zip(symbols.bytes()) {
            grid[cell] = if symbol == b'0' { None } else { Some(self.digit(symbol)?) };
        }
        Ok(grid)
    }

    /// A grid, then the candidates that hints have struck, then those that the player has removed.
    /// The last two have a comma between cells.
    pub fn board(&mut self) -> Result<Board, Refusal> {
        let mut board = Board::new(self.grid()?);
        for layer in [&mut board.struck, &mut board.removed] {
            let mut lists = self.argument()?.as_bytes().split(|&byte| byte == b',');
            for cell in self.puzzle.cells() {
                for &symbol in lists.next().ok_or(Refusal::Malformed)? {
                    layer[cell.index()] = layer[cell.index()].with(self.digit(symbol)?);
                }
            }
        }
        Ok(board)
    }

    /// Reads `BOARD RUNG`, and finds every instance of the rung on that board.
    pub fn instances(&mut self) -> Result<(Position<'a>, Vec<Step>), Refusal> {
        let position = self.board()?.position(self.puzzle)?;
        let steps = self.ladder.rung(self.argument()?).ok_or(Refusal::Malformed)?.instances(&position);
        position.budget.check()?;
        Ok((position, steps))
    }

    fn digit(&self, symbol: u8) -> Result<Digit, Refusal> {
        let digit = Digit::from_char(symbol.into()).filter(|digit| digit.index() < self.puzzle.size());
        digit.ok_or(Refusal::Malformed)
    }
}
