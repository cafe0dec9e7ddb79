//! Hints: the ladder, run on the player's own board.

use alloc::vec::Vec;

use super::{Cell, Cells, Digits, Game, Grid, Position, Puzzle, Step, TooMuchWork};

/// What the player has on the board, givens included.
#[derive(Clone, Debug)]
pub struct Board {
    pub digits: Grid,
    pub notes: [Digits; 81],
}

impl Board {
    /// The player's notes in cells that have any, and every legal candidate elsewhere.
    pub fn position<'p>(&self, puzzle: &'p Puzzle) -> Result<Position<'p>, TooMuchWork> {
        let struck: Vec<_> =
            self.noted_cells(puzzle).map(|(cell, notes)| (cell, puzzle.digits() - notes)).collect();
        Position::new(puzzle, &self.digits, &struck)
    }

    fn noted_cells(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Digits)> {
        let empty = puzzle.cells() - self.digits.filled();
        empty.iter().map(|cell| (cell, self.notes[cell.index()])).filter(|(_, notes)| !notes.is_empty())
    }
}

pub enum Hint<'p> {
    WrongDigits(Cells),
    /// The notes in these cells leave out the right digit.
    WrongNotes(Cells),
    /// Steps to take in order, each with the position that it is taken in.
    Steps(Vec<(Position<'p>, Step)>),
    /// The board is full, or the ladder cannot go on.
    Nothing,
}

impl<'p> Hint<'p> {
    pub fn new(puzzle: &'p Puzzle, solution: &Grid, board: &Board) -> Result<Self, TooMuchWork> {
        let is_wrong = |&cell: &Cell| board.digits[cell] != solution[cell];
        let wrong_digits: Cells = board.digits.filled().iter().filter(is_wrong).collect();
        if !wrong_digits.is_empty() {
            return Ok(Self::WrongDigits(wrong_digits));
        }
        let omits_answer =
            |&(cell, notes): &(Cell, Digits)| solution[cell].is_some_and(|digit| !notes.contains(digit));
        let wrong_notes: Cells =
            board.noted_cells(puzzle).filter(omits_answer).map(|(cell, _)| cell).collect();
        if !wrong_notes.is_empty() {
            return Ok(Self::WrongNotes(wrong_notes));
        }

        let mut position = board.position(puzzle)?;
        let mut taken = Vec::new();
        while let Some(step) = position.next_step()? {
            // Sudoku's hint is one step. Calcudoku's first steps are many and slight, so it goes on to a digit.
            let is_last = puzzle.game == Game::Sudoku || step.place.is_some();
            take(step, &mut position, &mut taken);
            if is_last {
                leave_out_unneeded(&mut taken);
                return Ok(Self::Steps(taken));
            }
        }
        Ok(Self::Nothing)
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
fn leave_out_unneeded(steps: &mut Vec<Taken>) {
    let count = steps.len();
    for index in (0..count - 1).rev() {
        if let Some(mut replayed) = replay(steps[index].0.clone(), &steps[index + 1..]) {
            steps.truncate(index);
            steps.append(&mut replayed);
        }
    }
    if steps.len() < count {
        leave_out_unneeded(steps);
    }
}

/// Finds the same patterns again from another position. They may strike more there, or less, and
/// one that now strikes nothing drops out; what matters is that the last still places its digit.
fn replay<'p>(mut position: Position<'p>, steps: &[Taken]) -> Option<Vec<Taken<'p>>> {
    let mut replayed = Vec::new();
    for (_, step) in steps {
        match step.rung.first(&position, &|found| is_same_pattern(found, step)) {
            Some(found) => take(found, &mut position, &mut replayed),
            None if step.place.is_some() => return None,
            None => {}
        }
    }
    Some(replayed)
}

fn is_same_pattern(a: &Step, b: &Step) -> bool {
    let anchor = |step: &Step| (step.place, step.evidence.houses, step.evidence.cage, step.evidence.rival);
    anchor(a) == anchor(b)
        && (a.place.is_some()
            || a.struck_cells().meets(b.struck_cells()) && a.struck_digits().meets(b.struck_digits()))
}
