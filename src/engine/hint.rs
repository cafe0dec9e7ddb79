//! Hints: the ladder, run on the player's own board.

use alloc::vec::Vec;

use super::rules::HAS_RULES;
use super::walk::Walk;
use super::{Board, Cell, Cells, Grid, HintLength, Ladder, Position, Puzzle, Step, TooMuchWork};

pub enum Hint<'p> {
    WrongDigits(Cells),
    /// The right digit has been taken out of these cells.
    WrongRemovals(Cells),
    /// Steps to take in order, each with the position that it is taken in.
    Steps(Vec<(Position<'p>, Step)>),
    /// The board is full, or the ladder cannot go on.
    Nothing,
}

impl<'p> Hint<'p> {
    pub fn new(
        puzzle: &'p Puzzle,
        ladder: &Ladder,
        solution: &Grid,
        board: &Board,
    ) -> Result<Self, TooMuchWork> {
        let is_wrong = |&cell: &Cell| board.digits[cell] != solution[cell];
        let wrong_digits: Cells = board.digits.filled().iter().filter(is_wrong).collect();
        if !wrong_digits.is_empty() {
            return Ok(Self::WrongDigits(wrong_digits));
        }
        let lacks_answer =
            |&cell: &Cell| solution[cell].is_some_and(|digit| board.gone(cell).contains(digit));
        let wrong_removals: Cells =
            (puzzle.cells() - board.digits.filled()).iter().filter(lacks_answer).collect();
        if !wrong_removals.is_empty() {
            return Ok(Self::WrongRemovals(wrong_removals));
        }

        let mut position = board.position(puzzle)?;
        let mut taken = Vec::new();
        let mut walk = Walk::up(ladder);
        while let Some(step) = walk.next_step(&position)? {
            // An upper rung's argument is a whole hint by itself.
            if step.rung.is_upper() {
                taken.push((position, step));
                break;
            }
            let is_last = ladder.hint_length == HintLength::OneStep || step.place.is_some();
            take(step, &mut position, &mut taken);
            if is_last {
                leave_out_unneeded(&mut taken);
                return Ok(Self::Steps(taken));
            }
        }
        // No digit is in reach, but whatever the ladder can still strike is worth showing.
        taken.truncate(1);
        Ok(if taken.is_empty() { Self::Nothing } else { Self::Steps(taken) })
    }
}

type Taken<'p> = (Position<'p>, Step);

fn take<'p>(step: Step, position: &mut Position<'p>, taken: &mut Vec<Taken<'p>>) {
    let before = position.clone();
    position.apply(&step);
    taken.push((before, step));
}

/// Going backwards, a step is left out if the last one can still be reached without it. The steps
/// after it may then strike more and make others needless, so it goes round until none is left out.
fn leave_out_unneeded(taken: &mut Vec<Taken>) {
    let count = taken.len();
    let Some((mut start, last)) = taken.pop() else { return };
    // Last first.
    let mut needed = Vec::from([last]);
    while let Some((before, step)) = taken.pop() {
        match replay(before.clone(), &needed) {
            Some(replayed) => needed = replayed,
            None => needed.push(step),
        }
        start = before;
    }
    while let Some(step) = needed.pop() {
        take(step, &mut start, taken);
    }
    if taken.len() < count {
        leave_out_unneeded(taken);
    }
}

/// Finds the same patterns again from another position. They may strike more there, or less, and
/// one that now strikes nothing, or skips a step, drops out; what matters is that the last still places
/// its digit. Both lists have the last step first.
fn replay(mut position: Position, steps: &[Step]) -> Option<Vec<Step>> {
    let mut replayed = Vec::new();
    for step in steps.iter().rev() {
        let will_do = |found: &Step| is_same_pattern(found, step) && !found.skips_a_step(&position);
        let focus = step.focus(position.puzzle);
        let mut found = None;
        // One constraint may give several reasons against a candidate, and the first need not strike the rest.
        if HAS_RULES && !step.evidence.constrained.is_empty() {
            found = step.rung.first_in(&focus, &position, &|found| strikes_as_much(found, step, &position));
        }
        match found.or_else(|| step.rung.first_in(&focus, &position, &will_do)) {
            Some(found) => {
                position.apply(&found);
                replayed.insert(0, found);
            }
            None if step.place.is_some() => return None,
            None => {}
        }
    }
    Some(replayed)
}

fn strikes_as_much(found: &Step, step: &Step, position: &Position) -> bool {
    let is_left = |&(cell, digit): &_| position.candidates(cell).contains(digit);
    found.evidence.constrained == step.evidence.constrained
        && is_same_pattern(found, step)
        && step.struck().filter(is_left).all(|candidate| found.struck().any(|other| other == candidate))
}

fn is_same_pattern(a: &Step, b: &Step) -> bool {
    let anchor = |Step { place, evidence, .. }: &Step| {
        (*place, evidence.houses | evidence.region, evidence.cage, evidence.rival)
    };
    anchor(a) == anchor(b)
        && (a.place.is_some()
            || a.struck_cells().meets(b.struck_cells()) && a.struck_digits().meets(b.struck_digits()))
}
