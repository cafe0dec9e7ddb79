//! What cages put in some houses, added or multiplied in numbers that a player can find on the board.

use alloc::vec;
use alloc::vec::Vec;

use super::{Fact, Phrase};
use crate::engine::cages::{Overhang, Share, Total};
use crate::engine::{Cells, Operation, Position};

pub fn of_overhang(overhang: Overhang, position: &Position) -> Fact {
    let mut terms = Vec::new();
    overhang.each_share(position, &mut |share| add_terms(&mut terms, &share, Operation::Add, position));
    written_out(Operation::Add, terms, overhang.others(position))
}

/// The whole way from the houses' total to the sum of the cells, for an inference that only uses that sum.
pub fn behind_overhang(overhang: Overhang, position: &Position) -> Fact {
    let key = if overhang.is_inside { "innies_total" } else { "outies_total" };
    let values = vec![
        ("sum", Fact::Number(Overhang::total_of(overhang.region, position).into())),
        ("cells", Fact::Cells(overhang.cells)),
        ("calculation", of_overhang(overhang, position)),
        ("others", Fact::Number(overhang.others(position))),
        ("rest", Fact::Number(overhang.cage(position).target.into())),
    ];
    Fact::Phrases(vec![Phrase { key, values }])
}

/// Of every cage that meets the region, but for the `undecided` one.
pub fn of_total(total: Total, region: Cells, undecided: usize, position: &Position) -> Fact {
    let operation = total.measure.operation();
    let mut terms = Vec::new();
    for (cage, amounts) in total.shares(region, undecided, position) {
        let share =
            Share { cage: Some(cage), part: position.puzzle.cages[cage].cells & region, amount: amounts[0] };
        add_terms(&mut terms, &share, operation, position);
    }
    written_out(operation, terms, total.others)
}

fn add_terms(terms: &mut Vec<Vec<u64>>, share: &Share, operation: Operation, position: &Position) {
    let placed_in = |cells: Cells| {
        cells.iter().filter_map(|cell| position.grid()[cell]).map(|digit| digit.value().into())
    };
    let is_filled = |cells: Cells| !cells.meets(position.empty());
    if let Some(cage) = share.cage.map(|number| &position.puzzle.cages[number])
        && let beyond = cage.cells - share.part
        && cage.operation == operation
        && is_filled(beyond)
        && (beyond.is_empty() || !is_filled(share.part))
    {
        let mut term = vec![cage.target.into()];
        term.extend(placed_in(beyond));
        terms.push(term);
    } else if is_filled(share.part) {
        placed_in(share.part).for_each(|digit| terms.push(vec![digit]));
    } else {
        terms.push(vec![share.amount]);
    }
}

fn written_out(operation: Operation, terms: Vec<Vec<u64>>, total: u64) -> Fact {
    let has_remainder = terms.iter().any(|term| term.len() > 1);
    let is_one_number = terms.len() < 2 && !has_remainder;
    let calculation =
        if is_one_number { Fact::Number(total) } else { Fact::Calculation { operation, terms, total } };
    if has_remainder {
        Fact::Phrases(vec![Phrase { key: "remainders", values: vec![("calculation", calculation)] }])
    } else {
        calculation
    }
}
