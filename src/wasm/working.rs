//! The working behind a reason. It is a module of its own, which is loaded when a player asks for it.

use alloc::vec::Vec;

use super::request::{Refusal, answer};
use crate::engine::{Facts, Working};

/// `BOARD RUNG` → the facts and the working of every instance of the rung on that board.
pub fn workings(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let (position, steps) = request.instances()?;
        out.steps(&mut |out| {
            for step in &steps {
                out.nested(b"{}", &mut |out| {
                    out.facts(&Facts::of(step, &position));
                    out.working(&Working::of_step(step, &position));
                });
            }
        });
        Ok(())
    })
}

/// `BOARD CAGE` → the combinations that the cage has left, and the candidates that they go by.
pub fn cage(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let position = request.board()?.position(request.puzzle)?;
        let number =
            request.argument()?.parse().ok().filter(|&number: &usize| number < request.puzzle.cages.len());
        let number = number.ok_or(Refusal::Malformed)?;
        out.key("ways").fact(&Working::ways_left_in(number, &position));
        out.key("candidates").each_cell(&|cell| position.candidates(cell).bits().into());
        out.working(&Working::of_cage(number, &position));
        Ok(())
    })
}
