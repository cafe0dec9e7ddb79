//! Why a puzzle does not have just one solution.

use alloc::vec::Vec;

use super::request::answer;
use crate::engine::{Clue, Diagnosis, Position, Solutions};

/// Up to two `solutions`. If there are none, the `suspects` or else a `conflict`: each clue's `cells`,
/// and whether it `isCage`.
pub fn diagnose(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let solutions = Solutions::first(2, Position::start(request.puzzle)?)?;
        out.key("solutions").array(|out| solutions.iter().for_each(|solution| out.grid(solution)));
        if solutions.is_empty() {
            let (key, clues) = match Diagnosis::of(request.puzzle) {
                Diagnosis::Suspects(clues) => ("suspects", clues),
                Diagnosis::Conflict(clues) => ("conflict", clues),
            };
            out.key(key).array(|out| {
                for clue in clues {
                    out.object(|out| {
                        out.key("cells").cells(clue.cells());
                        out.json.key("isCage").number(matches!(clue, Clue::Cage(_)).into());
                    });
                }
            });
        }
        Ok(())
    })
}
