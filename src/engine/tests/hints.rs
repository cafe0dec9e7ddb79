//! Hints, used as the page uses them.

use proptest::prelude::*;

use super::boards::{Play, correct_play};
use super::sketch::{Changes, Sketch};
use super::{assert_sound, bank, hard_examples, seeded};
use crate::engine::{Board, Cell, Cells, Digit, Digits, Game, Grid, Hint, Position, Step};
use crate::games::{calcudoku, sudoku};

impl Play {
    fn hint(&self) -> Hint<'static> {
        Hint::new(self.puzzle, self.puzzle.game.ladder(), &self.solution, &self.board).unwrap()
    }

    /// Takes hints until the board is full, and shows `check` each with the position before it.
    fn finish_by_hints(mut self, check: fn(&Position, &[(Position, Step)])) {
        // Each hint takes away at least one candidate.
        for _ in 0..9 * 81 {
            let Hint::Steps(steps) = self.hint() else { break };
            check(&self.board.position(self.puzzle).unwrap(), &steps);
            for (_, step) in &steps {
                assert_sound(step, &self.solution);
                for &(cell, digits) in &step.strikes {
                    self.board.struck[cell.index()] |= digits;
                }
                if let Some((cell, digit)) = step.place {
                    self.board.digits[cell] = Some(digit);
                }
            }
        }
        assert_eq!(self.board.digits, self.solution);
        assert!(matches!(self.hint(), Hint::Nothing));
    }
}

fn assert_is_the_ladders_next_step(start: &Position, steps: &[(Position, Step)]) {
    let [(_, step)] = steps else { panic!("{} steps", steps.len()) };
    assert_eq!(
        Changes::of(step),
        Changes::of(&start.puzzle.game.ladder().next_step(start).unwrap().unwrap())
    );
}

/// Whether each step in turn follows from `start` and the steps before it, with nothing else.
fn follows<'s>(start: &Position, mut steps: impl Iterator<Item = &'s Step>) -> bool {
    let pattern = |step: &Step| (step.evidence.houses, step.evidence.cage, step.evidence.rival);
    let mut position = start.clone();
    steps.all(|step| {
        let concludes_as_much = |found: &Step| {
            found.place == step.place
                && pattern(found) == pattern(step)
                && !found.skips_a_step(&position)
                && step.struck().all(|candidate| found.struck().any(|other| other == candidate))
        };
        let found = step.rung.first(&position, &concludes_as_much);
        position.apply(step);
        found.is_some()
    })
}

fn assert_justifies_one_digit(start: &Position, steps: &[(Position, Step)]) {
    let ((_, last), earlier) = steps.split_last().unwrap();
    assert!(last.place.is_some() && earlier.iter().all(|(_, step)| step.place.is_none()));
    let without = |left_out| steps.iter().enumerate().filter(move |&(index, _)| Some(index) != left_out);
    assert!(follows(start, without(None).map(|(_, (_, step))| step)));
    for index in 0..earlier.len() {
        assert!(
            !follows(start, without(Some(index)).map(|(_, (_, step))| step)),
            "step {index} is not needed"
        );
    }
    let mut position = start.clone();
    for (shown, step) in steps {
        assert!(Cells::square(9).iter().all(|cell| shown.candidates(cell) == position.candidates(cell)));
        position.apply(step);
    }
}

#[test]
fn hints_alone_finish_the_banks_sudoku() {
    for puzzle in bank(sudoku::GAME) {
        Play::new(puzzle).finish_by_hints(assert_is_the_ladders_next_step);
    }
}

#[test]
fn hints_alone_finish_the_banks_calcudoku() {
    for puzzle in bank(calcudoku::GAME) {
        Play::new(puzzle).finish_by_hints(assert_justifies_one_digit);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn hints_finish_any_correct_sudoku_board(play in correct_play(sudoku::GAME)) {
        play.finish_by_hints(assert_is_the_ladders_next_step);
    }

    #[test]
    fn hints_finish_any_correct_calcudoku_board(play in correct_play(calcudoku::GAME)) {
        play.finish_by_hints(assert_justifies_one_digit);
    }
}

#[test]
fn a_calcudoku_hint_leaves_out_the_steps_that_its_digit_does_not_need() {
    // The ladder narrows the cage in row 1 first, which tells nothing about row 4.
    let sketch = Sketch::calcudoku(6, "r1c12=3+ r3c3=4+ r4c34=20*");
    let board = Board::new(sketch.puzzle.givens);
    let Ok(Hint::Steps(steps)) =
        Hint::new(&sketch.puzzle, sketch.puzzle.game.ladder(), &board.digits, &board)
    else {
        panic!("no steps")
    };
    let found: Vec<_> = steps.iter().map(|(_, step)| Changes::of(step)).collect();
    assert_eq!(found, ["r4c34-1236", "r4c3=5"].map(Changes::read));
}

#[test]
fn wrong_digits_come_first_and_then_wrong_removals() {
    for game in Game::ALL {
        let mut play = Play::new(&bank(game)[0]);
        let empty: Vec<Cell> = (play.puzzle.cells() - play.puzzle.givens.filled()).iter().collect();
        let wrong = |cell: Cell| play.puzzle.digits().without(play.solution[cell].unwrap());
        play.board.digits[empty[0]] = wrong(empty[0]).first();
        for cell in [empty[1], empty[2]] {
            play.board.removed[cell.index()] = play.puzzle.digits() - wrong(cell);
        }
        assert!(matches!(play.hint(), Hint::WrongDigits(cells) if cells == Cells::of(empty[0])));

        // Removals that lie under a digit do not count.
        play.board.digits[empty[0]] = None;
        play.board.digits[empty[2]] = play.solution[empty[2]];
        assert!(matches!(play.hint(), Hint::WrongRemovals(cells) if cells == Cells::of(empty[1])));
    }
}

#[test]
fn a_step_names_just_those_of_the_players_removals_that_it_needs() {
    let puzzle = sudoku::GAME.parse(&format!("123456{}", ".".repeat(75))).unwrap();
    let mut board = Board::new(puzzle.givens);
    let digit = |value| Digits::of(Digit::new(value).unwrap());
    // The 1 is ruled out by a given, the 7 by a hint, and r9c9 has nothing to do with it.
    board.removed[6] = digit(1) | digit(8);
    board.struck[6] = digit(7);
    board.removed[80] = digit(2);
    let Ok(Hint::Steps(steps)) = Hint::new(&puzzle, puzzle.game.ladder(), &board.digits, &board) else {
        panic!("no steps")
    };
    assert_eq!(Changes::of(&steps[0].1), Changes::read("r1c7=9"));
    assert_eq!(board.removals_behind(&puzzle, &steps).unwrap(), [[(Cell::new(0, 6), digit(8))]]);
}

#[test]
fn a_calcudoku_hint_with_no_digit_in_reach_still_strikes() {
    let sketch = Sketch::calcudoku(6, "r1c12=3+");
    let board = Board::new(Grid::EMPTY);
    let Ok(Hint::Steps(steps)) =
        Hint::new(&sketch.puzzle, sketch.puzzle.game.ladder(), &board.digits, &board)
    else {
        panic!("no steps")
    };
    assert_eq!(
        steps.iter().map(|(_, step)| Changes::of(step)).collect::<Vec<_>>(),
        [Changes::read("r1c12-3456")]
    );
}

#[test]
fn past_the_ladder_there_is_no_hint() {
    let board = Board::new(Grid::EMPTY);
    assert!(matches!(
        Hint::new(&Sketch::sudoku().puzzle, sudoku::GAME.ladder(), &Grid::EMPTY, &board),
        Ok(Hint::Nothing)
    ));
}

#[test]
fn past_the_standard_ladder_hints_still_finish_and_an_upper_step_is_a_hint_by_itself() {
    for puzzle in Game::ALL.into_iter().flat_map(hard_examples).step_by(3) {
        Play::new(puzzle).finish_by_hints(|_, steps| {
            assert!(steps.len() == 1 || steps.iter().all(|(_, step)| !step.rung.is_upper()));
        });
    }
}
