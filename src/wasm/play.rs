//! What the game pages ask of the engine. Each function's arguments follow `GAME PUZZLE`.

use alloc::vec::Vec;

use super::request::answer;
use crate::engine::{Hint, Path, Solutions};
use crate::notation;

/// How many solutions it has and, if just one, that solution and how it is graded.
pub fn analyse(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let solutions = Solutions::of(request.puzzle)?;
        out.json.key("solutions").number(solutions.count().into());
        let Some(solution) = solutions.unique() else { return Ok(()) };
        let path = Path::of(request.puzzle, request.ladder)?;
        out.json.key("solution").text(&notation::write_grid(solution, request.puzzle.size()));
        out.json.key("grade").number(path.grade().unwrap_or(0).into());
        out.json.key("rungs").fields(|json| {
            for rung in request.ladder.rungs.iter().filter(|rung| path.uses(rung) > 0) {
                json.key(rung.id).number(path.uses(rung) as u64);
            }
        });
        Ok(())
    })
}

/// `BOARD SOLUTION` → the cells with wrong digits, or wrong removals, or the next steps.
pub fn hint(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let (board, solution) = (request.board()?, request.grid()?);
        match Hint::new(request.puzzle, request.ladder, &solution, &board)? {
            Hint::WrongDigits(cells) => out.key("wrongDigits").cells(cells),
            Hint::WrongRemovals(cells) => out.key("wrongRemovals").cells(cells),
            Hint::Steps(steps) => {
                let removals = board.removals_behind(request.puzzle, &steps)?;
                out.steps(&mut |out| {
                    for ((position, step), removals) in steps.iter().zip(&removals) {
                        out.step(position, step, removals);
                    }
                })
            }
            Hint::Nothing => out.steps(&mut |_| {}),
        }
        Ok(())
    })
}

/// Every step that the ladder takes.
pub fn walkthrough(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let mut outcome = Ok(());
        out.steps(&mut |out| {
            let (puzzle, ladder) = (request.puzzle, request.ladder);
            outcome =
                Path::visiting(puzzle, ladder, &mut |position, step| out.step(position, step, &[])).map(drop);
        });
        Ok(outcome?)
    })
}

/// `BOARD RUNG` → every instance of the rung on that board.
pub fn instances(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let (position, steps) = request.instances()?;
        out.steps(&mut |out| steps.iter().for_each(|step| out.step(&position, step, &[])));
        Ok(())
    })
}
