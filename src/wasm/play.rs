//! What play asks of a game's own module. Each function's arguments follow `GAME PUZZLE`.

use alloc::vec::Vec;

use super::request::answer;
use crate::engine::{Hint, Ladder, Path};

/// The solution and the grade, if the ladder finishes the puzzle, as it does all those of the bank.
/// That takes no search, which a game's module therefore does without.
pub fn solve(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let ladder = request.ladder();
        let path = Path::of(request.puzzle, &ladder)?;
        if path.finished {
            let mut solution = request.puzzle.givens;
            for (cell, digit) in path.steps.iter().filter_map(|step| step.place) {
                solution[cell] = Some(digit);
            }
            out.analysis(&solution, &path, &ladder);
        }
        Ok(())
    })
}

/// `BOARD SOLUTION` → the cells with wrong digits, or wrong removals, or the next steps.
pub fn hint(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let board = request.board()?;
        let solution = request.grid()?;
        let by = |ladder: &Ladder| Hint::new(request.puzzle, ladder, &solution, &board);
        // The whole ladder would go on to its upper rungs, for a step that it then leaves for a later hint.
        let hint = match by(request.puzzle.game.standard_ladder())? {
            Hint::Nothing if cfg!(upper_module) => by(&request.ladder())?,
            hint => hint,
        };
        match hint {
            Hint::WrongDigits(cells) => out.key("wrongDigits").cells(cells),
            Hint::WrongRemovals(cells) => out.key("wrongRemovals").cells(cells),
            Hint::Steps(steps) => {
                let removals = board.removals_behind(request.puzzle, &steps)?;
                out.steps(|out| {
                    for ((position, step), removals) in steps.iter().zip(&removals) {
                        out.step(position, step, removals);
                    }
                })
            }
            Hint::Nothing => out.steps(|_| {}),
        }
        Ok(())
    })
}
