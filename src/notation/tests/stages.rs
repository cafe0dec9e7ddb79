//! Solutions, positions in play and pencil marks are not further puzzles.

use super::sudoku::rows_of;
use super::{KEEN_ID, SUDOKU, assert_reads, assert_refuses};
use super::{parse, write};
use crate::engine::tests::{bank, solution_of};
use crate::engine::{Cells, Position};
use crate::games;
use crate::notation::{Fault, write_grid};

fn solved(puzzle: &str) -> String {
    let puzzle = parse(puzzle);
    write_grid(&solution_of(&puzzle), puzzle.size())
}

/// With a wrong move, as a saved game may have.
fn in_play() -> String {
    SUDOKU.replacen('.', "9", 1)
}

fn grid(puzzle: &str) -> String {
    rows_of(puzzle, "")
}

fn pencil_marks() -> String {
    let puzzle = parse(SUDOKU);
    let position = Position::start(&puzzle).unwrap();
    let marks =
        |cell| puzzle.givens[cell].into_iter().chain(position.candidates(cell)).map(|digit| digit.to_char());
    let cells: Vec<String> = Cells::square(9).iter().map(|cell| marks(cell).collect()).collect();
    cells.chunks(9).map(|row| format!("| {} |\n", row.join("  "))).collect()
}

#[test]
fn a_later_stage_on_the_same_line_is_passed_over_on_either_side() {
    let mask = SUDOKU.replace(|symbol| symbol != '.', "1").replace('.', "0");
    for stage in [solved(SUDOKU), in_play(), mask] {
        assert_reads(&format!("{SUDOKU},{stage}"), &[(1, SUDOKU)]);
        assert_reads(&format!("{stage},{SUDOKU}"), &[(1, SUDOKU)]);
    }
    assert_reads(&format!(r#"{{"current":"{SUDOKU}","givens":"{SUDOKU}"}}"#), &[(1, SUDOKU)]);
}

#[test]
fn separate_lines_are_separate_puzzles_unless_one_is_named_as_a_stage() {
    for stage in [solved(SUDOKU), in_play(), SUDOKU.into()] {
        assert_reads(&format!("{SUDOKU}\n{stage}"), &[(1, SUDOKU), (2, &stage)]);
        assert_reads(&format!("Hard {SUDOKU}\nEasy {stage}"), &[(1, SUDOKU), (2, &stage)]);
        assert_reads(&format!("puzzle: {SUDOKU}\nstate: {stage}"), &[(1, SUDOKU)]);
    }
}

#[test]
fn a_grid_that_fills_in_the_one_before_is_the_same_game() {
    let [start, played, full] = [SUDOKU, &in_play(), &solved(SUDOKU)].map(grid);
    assert_reads(&format!("{start}\n{played}\n{full}"), &[(1, SUDOKU)]);
    assert_reads(&format!("[Puzzle]\n{start}[State]\n{start}"), &[(2, SUDOKU)]);
    assert_reads(&format!("{full}\n{start}"), &[(11, SUDOKU)]);
}

#[test]
fn a_grid_is_a_puzzle_if_it_is_next_in_a_series_or_follows_an_empty_one() {
    let (empty, easier) = (".".repeat(81), in_play());
    assert_reads(
        &format!("Grid 1\n{}Grid 2\n{}", grid(SUDOKU), grid(&easier)),
        &[(2, SUDOKU), (12, &easier)],
    );
    assert_reads(&(grid(&empty) + &grid(SUDOKU)), &[(1, &empty), (10, SUDOKU)]);
}

#[test]
fn the_solutions_may_come_after_all_the_puzzles() {
    let other = write(&bank(games::sudoku::GAME)[0]);
    let text = [SUDOKU, &other, &solved(SUDOKU), &solved(&other)].map(grid).concat();
    assert_reads(&text, &[(1, SUDOKU), (10, &other)]);
}

#[test]
fn pencil_marks_after_their_own_puzzle_are_no_further_puzzle() {
    let marks = pencil_marks();
    assert_reads(&format!("{SUDOKU}\n\n{marks}{KEEN_ID}"), &[(1, SUDOKU), (12, KEEN_ID)]);
    // Empty fields agree with any givens, but `5.0` is not two pencil marks.
    let apart: String = SUDOKU.chars().map(|cell| if cell == '.' { '5' } else { '.' }).collect();
    let frame = rows_of(&apart, ",").replace('.', "").replace('5', "5.0");
    assert_reads(&format!("{SUDOKU}\n{frame}"), &[(1, SUDOKU), (2, &apart)]);
    let on_one_line = marks.replace(['|', '\n'], "");
    assert_refuses(&format!("{on_one_line} {}", solved(SUDOKU)), 1, Fault::Unread);
}

#[test]
fn a_calcudoku_may_have_its_solution_beside_or_below_it() {
    let id = write(bank(games::calcudoku::GAME).iter().max_by_key(|puzzle| puzzle.size()).unwrap());
    let (solution, size) = (solved(&id), parse(&id).size());
    let spaced: Vec<String> = solution.chars().map(String::from).collect();
    let rows: String = spaced.chunks(size).map(|row| row.join(" ") + "\n").collect();
    for text in [format!("{id},{solution}"), format!("{id}\nsolution {solution}"), format!("{id}\n\n{rows}")]
    {
        assert_reads(&text, &[(1, &id)]);
    }
}
