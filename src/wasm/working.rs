//! The working behind a reason. It is a module of its own, which is loaded when a player asks for it.

use alloc::vec::Vec;

use super::request::{answer, board, instances_asked};
use crate::engine::{Facts, Working};

/// `PUZZLE BOARD RUNG` → the facts and the working of every instance of the rung on that board.
pub fn workings(request: &str) -> Vec<u8> {
    answer(request, &|out, words| {
        let (position, steps) = instances_asked(out.puzzle, words)?;
        out.steps(&mut |out| {
            for step in &steps {
                out.nested(b"{}", &mut |out| {
                    out.key("facts").facts(&Facts::of(step, &position).values);
                    out.working(&Working::of_step(step, &position));
                });
            }
        });
        Some(())
    })
}

/// `PUZZLE BOARD CAGE` → the combinations that the cage has left, and the candidates that they go by.
pub fn cage(request: &str) -> Vec<u8> {
    answer(request, &|out, words| {
        let position = board(out.puzzle, words)?.position(out.puzzle).ok()?;
        let number = core::str::from_utf8(words.next()?).ok()?.parse().ok();
        let number = number.filter(|&number: &usize| number < out.puzzle.cages.len())?;
        out.key("ways").fact(&Working::ways_left_in(number, &position));
        out.key("candidates").each_cell(&|cell| position.candidates(cell).bits().into());
        out.working(&Working::of_cage(number, &position));
        Some(())
    })
}
