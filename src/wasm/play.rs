//! What the game pages ask of the engine.

use alloc::vec::Vec;

use super::request::{answer, board, grid, instances_asked};
use crate::engine::{Hint, Path, Solutions};
use crate::notation;

/// `PUZZLE` → how many solutions it has and, if just one, that solution and how it is graded.
pub fn analyse(request: &str) -> Vec<u8> {
    answer(request, &|out, _| {
        let solutions = Solutions::of(out.puzzle).ok()?;
        out.json.key("solutions").number(solutions.count().into());
        let Some(solution) = solutions.unique() else { return Some(()) };
        let path = Path::of(out.puzzle).ok()?;
        out.json.key("solution").text(&notation::write_grid(solution, out.puzzle.size));
        out.json.key("grade").number(path.grade().unwrap_or(0).into());
        out.json.key("rungs").fields(|json| {
            for rung in out.puzzle.game.ladder().iter().filter(|rung| path.uses(rung) > 0) {
                json.key(rung.id).number(path.uses(rung) as u64);
            }
        });
        Some(())
    })
}

/// `PUZZLE BOARD SOLUTION` → the cells with wrong digits, or wrong removals, or the next steps.
pub fn hint(request: &str) -> Vec<u8> {
    answer(request, &|out, words| {
        let board = board(out.puzzle, words)?;
        match Hint::new(out.puzzle, &grid(out.puzzle, words.next()?), &board).ok()? {
            Hint::WrongDigits(cells) => out.key("wrongDigits").cells(cells),
            Hint::WrongRemovals(cells) => out.key("wrongRemovals").cells(cells),
            Hint::Steps(steps) => {
                let removals = board.removals_behind(out.puzzle, &steps).ok()?;
                out.steps(&mut |out| {
                    for ((position, step), removals) in steps.iter().zip(&removals) {
                        out.step(position, step, removals);
                    }
                })
            }
            Hint::Nothing => out.steps(&mut |_| {}),
        }
        Some(())
    })
}

/// `PUZZLE` → every step that the ladder takes.
pub fn walkthrough(request: &str) -> Vec<u8> {
    answer(request, &|out, _| {
        let mut path = None;
        out.steps(&mut |out| {
            path = Path::visiting(out.puzzle, &mut |position, step| out.step(position, step, &[])).ok()
        });
        path.map(|_| ())
    })
}

/// `PUZZLE BOARD RUNG` → every instance of the rung on that board.
pub fn instances(request: &str) -> Vec<u8> {
    answer(request, &|out, words| {
        let (position, steps) = instances_asked(out.puzzle, words)?;
        out.steps(&mut |out| steps.iter().for_each(|step| out.step(&position, step, &[])));
        Some(())
    })
}
