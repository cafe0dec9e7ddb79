//! A puzzle that a player is still entering: how it looks, and what is missing or cannot be.

use alloc::vec::Vec;

use super::answer::Answer;
use super::board::write_fields;
use super::drawing;
use super::json::Json;
use super::request::{Refusal, Request, reply};
use crate::engine::cages::Fillings;
use crate::engine::{Budget, Cage, Cell, Cells, Game, Grid, Operation, Puzzle};
use crate::games::Drafting;
use crate::notation::CageName;
use crate::notation::cages::{MOST_CELLS, checked, take_number};

const WORK_FOR_A_CAGE: u64 = 500_000;

/// `GAME` → what can be entered of its puzzles.
pub fn rules(text: &str) -> Vec<u8> {
    let Some(game) = Game::named(text) else { return reply(Json::default(), Err(Refusal::Malformed)) };
    let Drafting { sizes, usual_size, takes_givens, operations, .. } = game.drafting();
    Json::object(|json| {
        json.key("sizes").numbers(sizes.iter().copied());
        json.key("usualSize").number(*usual_size as u64);
        json.key("takesGivens").number((*takes_givens).into());
        json.key("signs").list(*operations, |json, operation| json.text(operation.symbol()));
    })
}

/// `GAME SIZE GIVENS ENTRIES CAGE…` → its board and its faults, and its `text` if it has none.
/// A cage is like `0,1,9:×:12`. It may lack its sign, and a target of 0 is one yet to be typed.
pub fn draft(text: &str) -> Vec<u8> {
    let mut json = Json::default();
    let outcome = describe(text, &mut json);
    reply(json, outcome)
}

fn describe(text: &str, json: &mut Json) -> Result<(), Refusal> {
    let mut arguments = text.split_ascii_whitespace();
    let drafting = arguments.next().and_then(Game::named).ok_or(Refusal::Malformed)?.drafting();
    let size = arguments.next().and_then(number).map(|size| size as usize);
    let size = size.filter(|size| drafting.sizes.contains(size)).ok_or(Refusal::Malformed)?;
    let make = |givens, cages| (drafting.puzzle)(size, givens, cages).ok_or(Refusal::Malformed);
    let blank = make(Grid::EMPTY, Vec::new())?;
    let request = &mut Request { puzzle: &blank, arguments };
    let (givens, mut digits) = (request.grid()?, request.grid()?);
    let (cages, unsigned) = read_cages(request, drafting)?;
    let puzzle = &make(givens, cages)?;
    puzzle.givens.entries().for_each(|(cell, digit)| digits[cell] = Some(digit));

    let caged = puzzle.cages_around(puzzle.cells());
    let uncaged = if puzzle.game.has_cages() { puzzle.cells() - caged } else { Cells::NONE };
    let mut is_sound = uncaged.is_empty();
    Answer { puzzle, json }.object(|out| {
        write_fields(out);
        drawing::write_board(&with_walls_closed(puzzle, uncaged), out.json);
        out.key("uncaged").cells(uncaged);
        out.key("repeats").cells(repeats(puzzle, &digits));
        out.key("faults").array(|out| {
            for cage in &puzzle.cages {
                if let Some(fault) = fault_of(cage, cage.cells.meets(unsigned), puzzle) {
                    is_sound = false;
                    out.object(|out| write_fault(fault, cage, out));
                }
            }
        });
        if let Some(needed) = puzzle.total_of_sums() {
            out.json.key("needed").number(needed.into());
            out.json.key("total").number(puzzle.cages.iter().map(|cage| u64::from(cage.target)).sum());
        }
        if is_sound {
            out.json.key("text").text(&puzzle.text());
        }
    });
    Ok(())
}

fn number(text: &str) -> Option<u32> {
    let rest = &mut text.as_bytes();
    take_number(rest).filter(|_| rest.is_empty())
}

/// The cages in reading order, and the cells of those that still need a sign.
fn read_cages(request: &mut Request, drafting: &Drafting) -> Result<(Vec<Cage>, Cells), Refusal> {
    let size = request.puzzle.size();
    let mut cages: Vec<Cage> = Vec::new();
    let mut free = request.puzzle.cells();
    let mut unsigned = Cells::NONE;
    while let Ok(argument) = request.argument() {
        let mut fields = argument.split(':');
        let mut field = || fields.next().ok_or(Refusal::Malformed);
        let mut cells = Cells::NONE;
        for index in field()?.split(',') {
            let index = number(index).map(|index| index as usize).filter(|&index| index < size * size);
            let cell = index.map(|index| Cell::new(index / size, index % size));
            cells = cells.with(cell.filter(|&cell| free.contains(cell)).ok_or(Refusal::Malformed)?);
        }
        free -= cells;
        let sign = field()?;
        let mut operation = drafting.operations.iter().copied().find(|each| each.symbol() == sign);
        if cells.len() == 1 || drafting.operations.is_empty() {
            operation = Some(Operation::Add);
        }
        if operation.is_none() {
            unsigned |= cells;
        }
        let target = number(field()?).ok_or(Refusal::Malformed)?;
        let start = |cells: Cells| cells.first().map(Cell::index);
        let place = cages.iter().take_while(|other| start(other.cells) < start(cells)).count();
        cages.insert(place, (drafting.cage)(cells, operation.unwrap_or(Operation::Hidden), target));
    }
    Ok((cages, unsigned))
}

/// Solid walls are drawn for cages that cover the grid, so the cells that are left count as one more.
fn with_walls_closed(puzzle: &Puzzle, uncaged: Cells) -> Puzzle {
    let mut closed = puzzle.clone();
    if puzzle.geometry().boxes().is_empty() {
        closed.cages.push(Cage::new(uncaged, Operation::Add, 0));
    }
    closed
}

fn repeats(puzzle: &Puzzle, digits: &Grid) -> Cells {
    let is_repeated = |cell: &Cell| puzzle.peers(*cell).iter().any(|peer| digits[peer] == digits[*cell]);
    digits.filled().iter().filter(is_repeated).collect()
}

/// Its key in `strings.toml`, after `cage_`.
fn fault_of(cage: &Cage, lacks_sign: bool, puzzle: &Puzzle) -> Option<&'static str> {
    let first = cage.cells.first()?;
    let size = puzzle.size();
    if cage.cells.len() > if cage.forbids_repeats { size } else { MOST_CELLS } {
        Some("too_large")
    } else if cage.target == 0 {
        Some("no_target")
    } else if cage.cells.connected_to(first) != cage.cells {
        Some("apart")
    } else if lacks_sign {
        Some("no_sign")
    } else if cage.operation.needs_two_cells() && cage.cells.len() != 2 {
        Some("needs_two")
    } else if cage.forbids_repeats {
        (!cage.is_within_reach(size)).then_some("out_of_reach")
    } else {
        (checked(CageName::FirstCell(first), *cage, size).is_err() || has_no_filling(cage, puzzle))
            .then_some("impossible")
    }
}

/// The page asks after every key, so this stops at the second filling, and gives up on a long search.
fn has_no_filling(cage: &Cage, puzzle: &Puzzle) -> bool {
    let budget = Budget::default();
    budget.leave_only(WORK_FOR_A_CAGE);
    let options = cage.cells.iter().map(|_| puzzle.digits()).collect();
    Fillings::of(cage, puzzle, options, 1, &budget).is_ok_and(|fillings| fillings.all().is_empty())
}

fn write_fault(fault: &str, cage: &Cage, out: &mut Answer) {
    out.json.key("key").text(fault);
    out.key("cells").cells(cage.cells);
    if let Some((least, most)) = cage.sum_limits(out.puzzle.size()) {
        out.json.key("least").number(least.into());
        out.json.key("most").number(most.into());
    }
}
