//! Reads a request: arguments with a space between them, starting with the game and the puzzle.

use alloc::vec::Vec;
use core::str::SplitAsciiWhitespace;

use super::answer::Answer;
use super::json::Json;
use crate::engine::{Board, Digit, Game, Grid, Ladder, Position, Puzzle, Step, TooMuchWork};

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
    pub arguments: SplitAsciiWhitespace<'a>,
}

type Respond<'r> = &'r dyn Fn(&mut Request, &mut Answer) -> Result<(), Refusal>;

pub fn answer(text: &str, respond: Respond) -> Vec<u8> {
    let mut json = Json::default();
    let outcome = try_to_answer(text, respond, &mut json);
    reply(json, outcome)
}

pub fn reply(json: Json, outcome: Result<(), Refusal>) -> Vec<u8> {
    match outcome {
        Ok(()) => json.bytes,
        Err(Refusal::Malformed) => Json::object(|json| json.key("error").text("malformed")),
        Err(Refusal::TooMuchWork) => Json::object(|json| json.key("error").text("too much work")),
    }
}

fn try_to_answer(text: &str, respond: Respond, json: &mut Json) -> Result<(), Refusal> {
    let mut arguments = text.split_ascii_whitespace();
    let game = arguments.next().and_then(Game::named).ok_or(Refusal::Malformed)?;
    let puzzle_text = arguments.next().ok_or(Refusal::Malformed)?;
    let puzzle = &game.parse(puzzle_text).map_err(|_| Refusal::Malformed)?;
    json.open(b'{');
    respond(&mut Request { puzzle, arguments }, &mut Answer { puzzle, json })?;
    json.close(b'}');
    Ok(())
}

impl<'a> Request<'a> {
    #[cfg(not(upper_module))]
    pub fn ladder(&self) -> Ladder {
        *self.puzzle.game.standard_ladder()
    }

    #[cfg(upper_module)]
    pub fn ladder(&self) -> Ladder {
        Ladder { watcher: super::exports::report_progress, ..*self.puzzle.game.ladder() }
    }

    pub fn argument(&mut self) -> Result<&'a str, Refusal> {
        self.arguments.next().ok_or(Refusal::Malformed)
    }

    pub fn check_ended(&mut self) -> Result<(), Refusal> {
        if self.arguments.next().is_none() { Ok(()) } else { Err(Refusal::Malformed) }
    }

    /// A digit, or 0, for each cell.
    pub fn grid(&mut self) -> Result<Grid, Refusal> {
        let cells = self.puzzle.cells();
        let symbols = self.argument()?;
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
        let steps = self.ladder().rung(self.argument()?).ok_or(Refusal::Malformed)?.instances(&position);
        position.budget.check()?;
        Ok((position, steps))
    }

    fn digit(&self, symbol: u8) -> Result<Digit, Refusal> {
        let digit = Digit::from_char(symbol.into()).filter(|digit| digit.index() < self.puzzle.size());
        digit.ok_or(Refusal::Malformed)
    }
}
