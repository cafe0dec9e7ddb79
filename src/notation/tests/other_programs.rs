//! Killers as JSudoku and SudokuWiki write them.

use super::{SUDOKU, assert_reads, assert_refuses};
use crate::engine::tests::bank;
use crate::engine::{Cell, Cells, Puzzle};
use crate::games::{killer, read};
use crate::notation::{CageName, Fault};

const PAGE: &str = "https://www.sudokuwiki.org/killersudoku.htm?bd=";
const CORNER: CageName = CageName::FirstCell(Cell::new(0, 0));

fn cage_of(puzzle: &Puzzle, cell: Cell) -> usize {
    puzzle.cages.iter().position(|cage| cage.cells.contains(cell)).unwrap()
}

fn jsudoku_numbers(puzzle: &Puzzle) -> Vec<u32> {
    let numbers = Cells::square(9).iter().map(|cell| cage_of(puzzle, cell));
    numbers.map(|number| 256 * puzzle.cages[number].target + number as u32).collect()
}

fn jsudoku(numbers: &[u32]) -> String {
    numbers.iter().fold("3x3::k:".into(), |text, number| format!("{text}{number}:"))
}

/// Cages that do not touch share their colours. Each sum is in its cage's last cell.
fn colours_and_sums(puzzle: &Puzzle) -> (String, String) {
    let mut colours: Vec<usize> = Vec::new();
    for cage in &puzzle.cages {
        let touching = Vec::from_iter(
            cage.cells.neighbours().iter().filter_map(|cell| colours.get(cage_of(puzzle, cell))),
        );
        colours.push((1..).find(|colour| !touching.contains(&colour)).unwrap());
    }
    let sum_in = |cell| {
        puzzle.cages.iter().find(|cage| cage.cells.iter().last() == Some(cell)).map_or(0, |cage| cage.target)
    };
    let cells = Cells::square(9).iter();
    cells.map(|cell| (colours[cage_of(puzzle, cell)].to_string(), format!("{:02}", sum_in(cell)))).unzip()
}

#[test]
fn both_forms_give_back_the_killer_that_was_written_in_them() {
    for puzzle in bank(killer::GAME).iter().take(1000).step_by(100) {
        let code = jsudoku(&jsudoku_numbers(puzzle));
        let (colours, sums) = colours_and_sums(puzzle);
        for text in [
            code.clone(),
            code.to_uppercase(),
            format!("Try this: {}", code.trim_end_matches(':')),
            format!("[code]{code}[/code]"),
            format!("{PAGE}{code}"),
            format!("{PAGE}{colours},{sums}"),
            format!("<a href=\"{PAGE}{colours}%2C{sums}\">Monday</a>"),
            format!("{colours},{sums}"),
        ] {
            assert_reads(&format!("{text}\n{SUDOKU}"), &[(1, &puzzle.text()), (2, SUDOKU)]);
        }
    }
}

#[test]
fn jsudoku_is_refused_where_it_is_cut_short() {
    let numbers = jsudoku_numbers(&bank(killer::GAME)[0]);
    assert_refuses(&jsudoku(&numbers[..80]), 1, Fault::ForeignForm("JSudoku"));
    assert_refuses(&(jsudoku(&numbers) + "768:"), 1, Fault::ForeignForm("JSudoku"));
}

#[test]
fn jsudoku_with_diagonals_or_a_gap_is_a_variant() {
    let killer = &bank(killer::GAME)[0];
    let numbers = jsudoku_numbers(killer);
    let diagonal = read(&jsudoku(&numbers).replace("::", ":d:")).unwrap().remove(0).puzzle;
    assert_eq!(diagonal.cages, killer.cages);
    assert!(diagonal.text().contains("_rising_falling_cage:"));
    let without_first =
        Vec::from_iter(numbers.iter().map(|&number| if number == numbers[0] { 7 } else { number }));
    let gapped = read(&jsudoku(&without_first)).unwrap().remove(0).puzzle;
    assert_eq!((gapped.game.id(), &gapped.cages[..]), ("variant", &killer.cages[1..]));
}

#[test]
fn a_sudokuwiki_killer_that_is_cut_short_is_not_taken_for_a_sudoku() {
    let (colours, sums) = colours_and_sums(&bank(killer::GAME)[0]);
    for end in ["", ",", &format!(",{}", &sums[..81]), &format!(",{}", &sums[2..])] {
        assert_refuses(&format!("{PAGE}{colours}{end}"), 1, Fault::ForeignForm("SudokuWiki"));
    }
    assert_refuses(&format!("{PAGE}{colours},{}", "0".repeat(162)), 1, Fault::MissingClue(CORNER));
    assert_refuses(&format!("{PAGE}{colours},{}", "09".repeat(81)), 1, Fault::RepeatedClue(CORNER));
}
