//! What the page needs to show a board and to mark its conflicts. Nothing here solves.

use alloc::vec::Vec;
use core::slice;

use super::answer::Answer;
use super::drawing;
use super::request::answer;
use crate::engine::{Cage, Operation};
use crate::games::{RuleGuide, Statement};
use crate::shapes;

/// The puzzle's givens, peers, cages and shapes.
pub fn board(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        request.check_ended()?;
        write_fields(out);
        drawing::write_board(request.puzzle, out.json);
        if request.puzzle.rules().is_some() {
            drawing::write_markings(request.puzzle, out.json);
            write_rule_guide(out);
        }
        Ok(())
    })
}

/// All of a board but its shapes.
pub fn write_fields(out: &mut Answer) {
    let puzzle = out.puzzle;
    out.json.key("size").number(puzzle.size() as u64);
    out.key("givens").grid(&puzzle.givens);
    out.key("peers").array(|out| {
        for cell in puzzle.cells() {
            out.cells(puzzle.peers(cell) & puzzle.cells());
        }
    });
    out.key("cages").array(|out| {
        for cage in &puzzle.cages {
            out.object(|out| write_cage(cage, out));
        }
    });
}

/// Its shapes, for a grid too small to read.
pub fn miniature(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        drawing::write_miniature(request.puzzle, out.json);
        Ok(())
    })
}

/// `DIGITS` → the cells that break a rule.
pub fn conflicts(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let grid = request.grid()?;
        request.check_ended()?;
        out.key("cells").cells(request.puzzle.conflicts(&grid));
        Ok(())
    })
}

fn write_rule_guide(out: &mut Answer) {
    let RuleGuide { statements, mentions } = out.puzzle.rule_guide();
    out.key("statements").array(|out| {
        for Statement { phrase, sample } in &statements {
            out.object(|out| {
                out.key("phrase").phrases(slice::from_ref(phrase));
                sample.iter().for_each(|sample| drawing::write_sample(sample, out.json));
            });
        }
    });
    out.key("mentions").array(|out| {
        for cell in out.puzzle.cells() {
            let own = || mentions.iter().filter(|(mentioned, _)| *mentioned == cell);
            out.array(|out| own().for_each(|(_, phrase)| out.phrases(slice::from_ref(phrase))));
        }
    });
}

fn write_cage(cage: &Cage, out: &mut Answer) {
    out.key("cells").cells(cage.cells);
    out.json.key("target").number(cage.target.into());
    out.json.key("sign").text(if shapes::shows_clue(cage) { cage.operation.symbol() } else { "" });
    out.json.key("clue").text(&cage.clue());
    out.json.key("wording").text(wording_key(cage));
}

/// The key in `strings.toml` of the words that a screen reader says for the cage.
fn wording_key(cage: &Cage) -> &'static str {
    match (cage.cells.len(), cage.operation) {
        (1, _) if cage.forbids_repeats => "cage_sum_single",
        _ if cage.forbids_repeats => "cage_sum",
        (1, _) => "cage_single",
        (_, Operation::Add) => "cage_add",
        (_, Operation::Subtract) => "cage_subtract",
        (_, Operation::Multiply) => "cage_multiply",
        (_, Operation::Divide) => "cage_divide",
        (2, Operation::Hidden) => "cage_hidden_pair",
        (_, Operation::Hidden) => "cage_hidden",
    }
}
