//! What walkthroughs, drills and explanations ask. It is loaded on demand.

use alloc::vec::Vec;

use super::answer::Answer;
use super::request::{Refusal, answer};
use crate::effort::Effort;
use crate::engine::rules::Options;
use crate::engine::{Budget, Digits, Facts, Ladder, Path, Position, Solutions, Step, Working};

/// How many solutions any puzzle has and, if just one, that solution. It takes only search.
pub fn solution(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        match Solutions::of(request.puzzle)? {
            Solutions::One(solution) => out.solution(&solution),
            others => out.json.key("solutions").number(others.count().into()),
        }
        Ok(())
    })
}

/// The same, with its grade and its effort if the standard ladder finishes it.
pub fn analyse(text: &str) -> Vec<u8> {
    answer(text, &|request, out| write_analysis(request.puzzle.game.standard_ladder(), out))
}

/// The same, by the whole ladder.
pub fn grade(text: &str) -> Vec<u8> {
    answer(text, &|request, out| write_analysis(&request.ladder(), out))
}

fn write_analysis(ladder: &Ladder, out: &mut Answer) -> Result<(), Refusal> {
    match Solutions::of(out.puzzle)? {
        Solutions::One(solution) => {
            let path = Path::of(out.puzzle, ladder)?;
            out.analysis(&solution, &path, ladder);
            if let Some(effort) = Effort::of(out.puzzle, &path) {
                out.effort(effort);
            }
        }
        others => out.json.key("solutions").number(others.count().into()),
    }
    Ok(())
}

/// Every step that the ladder takes.
pub fn walkthrough(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let mut outcome = Ok(());
        out.steps(|out| {
            let mut write = |position: &Position, step: &Step| out.step(position, step, &[]);
            outcome = Path::visiting(request.puzzle, &request.ladder(), &mut write).map(drop);
        });
        Ok(outcome?)
    })
}

/// `BOARD RUNG` → every instance of the rung on that board.
pub fn instances(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let (position, steps) = request.instances()?;
        out.steps(|out| steps.iter().for_each(|step| out.step(&position, step, &[])));
        Ok(())
    })
}

/// `BOARD RUNG` → the facts and the working of every instance of the rung on that board.
pub fn workings(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let (position, steps) = request.instances()?;
        out.steps(|out| {
            for step in &steps {
                out.object(|out| {
                    out.facts(&Facts::of(step, &position));
                    out.working(&Working::of_step(step, &position));
                });
            }
        });
        Ok(())
    })
}

/// `DIGITS` → for each cell, the digits that its cage's clue leaves it, going by those placed in that cage;
/// and that each of its rules does, going by the givens.
pub fn fitting(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let grid = request.grid()?;
        request.check_ended()?;
        let puzzle = request.puzzle;
        let mut fitting = [puzzle.digits(); 81];
        for cage in &puzzle.cages {
            if let Some(digits) = cage.digits_to_come(puzzle, &grid) {
                cage.cells.iter().for_each(|cell| fitting[cell.index()] = digits);
            }
        }
        let given = Options::from_fn(|cell| puzzle.givens[cell].map_or(puzzle.digits(), Digits::of));
        for constraint in puzzle.constraints() {
            let mut allowed = given;
            if constraint.narrow(&mut allowed, &Budget::default()) {
                constraint
                    .cells
                    .iter()
                    .for_each(|cell| fitting[cell.index()] = fitting[cell.index()] & allowed[cell]);
            }
        }
        out.key("digits").each_cell(|cell| fitting[cell.index()].bits().into());
        Ok(())
    })
}

/// `BOARD CAGE` → the combinations that the cage has left, and the candidates that they go by.
pub fn cage(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let position = request.board()?.position(request.puzzle)?;
        let number: usize = request.argument()?.parse().map_err(|_| Refusal::Malformed)?;
        if number >= request.puzzle.cages.len() {
            return Err(Refusal::Malformed);
        }
        out.key("ways").fact(&Working::ways_left_in(number, &position));
        out.key("candidates").each_cell(|cell| position.candidates(cell).bits().into());
        out.working(&Working::of_cage(number, &position));
        Ok(())
    })
}
