//! Killers as people type them, and maps that could be of two games.

use super::saving::{labelled_clues, map_rows};
use super::sudoku::rows_of;
use super::{SUDOKU, assert_reads, assert_refuses};
use crate::engine::tests::{bank, solution_of};
use crate::engine::{Cells, Game, Grid, Puzzle};
use crate::games::{calcudoku, killer, read, read_as};
use crate::notation::{Fault, write_grid};

/// It has a cage X, and small letters too.
fn large() -> &'static Puzzle {
    let is_large = |puzzle: &&Puzzle| (28..50).contains(&puzzle.cages.len()) && puzzle.givens == Grid::EMPTY;
    bank(killer::GAME).iter().rfind(is_large).unwrap()
}

fn map() -> String {
    map_rows(large(), " ").join("\n") + "\n"
}

fn sums(form: &str, joint: &str) -> String {
    labelled_clues(large(), form).join(joint)
}

fn game_of(text: &str, asked: Option<Game>) -> Game {
    read_as(text, asked).unwrap()[0].puzzle.game
}

#[test]
fn sums_may_be_written_in_many_ways() {
    let id = large().text();
    for form in ["@=#", "@ - #", "@-#", "@) #", "@. #", "@ #", "@#", "@ (#)", "@ -> #", "Cage @: #", "@,#"] {
        for joint in ["\n", ", ", " "] {
            for heading in ["", "Cage,Sum\n", "\nSums\n\n", "Sums: ", "| Cage | Sum |\n|---|---|\n"] {
                assert_reads(&format!("{}{heading}{}", map(), sums(form, joint)), &[(1, &id)]);
            }
        }
    }
}

#[test]
fn a_map_may_have_gaps_or_rules_between_its_boxes() {
    for (gap, rule) in [(" ", "\n"), (" | ", "----+-----+----\n")] {
        let rows = map_rows(large(), "");
        let row = |row: &String| [&row[..3], &row[3..6], &row[6..]].join(gap) + "\n";
        let bands: Vec<String> = rows.chunks(3).map(|band| band.iter().map(row).collect()).collect();
        assert_reads(&(bands.join(rule) + &sums("@: #", "\n")), &[(1, &large().text())]);
    }
}

#[test]
fn small_letters_may_be_used_up_before_capitals() {
    let swap =
        |symbol: char| if symbol.is_ascii_alphabetic() { char::from(symbol as u8 ^ 32) } else { symbol };
    let text: String = (map() + &sums("#", " ")).chars().map(swap).collect();
    assert_reads(&text, &[(1, &large().text())]);
}

#[test]
fn sums_that_do_not_make_the_grids_total_are_refused() {
    assert_refuses("AAAB\nCCCB\nDDEE\nFFGG\n6 6 8 3 7 7 4", 1, Fault::SumsTotal { total: 41, needed: 40 });
}

#[test]
fn a_title_or_the_flag_settles_a_map_of_plus_signs() {
    let (plus, bare) = (map() + &sums("@: #+", "\n"), map() + &sums("@: #", "\n"));
    assert_eq!(game_of(&format!("Killer Sudoku\n{plus}"), None), killer::GAME);
    assert_eq!(game_of(&format!("# A KILLER\n{plus}"), None), killer::GAME);
    assert_eq!(game_of(&format!("KenKen\n{plus}"), None), calcudoku::GAME);
    assert_eq!(game_of(&plus, Some(killer::GAME)), killer::GAME);
    assert_eq!(game_of(&bare, Some(calcudoku::GAME)), calcudoku::GAME);
    assert_eq!(game_of(super::letter_map::LABELLED, Some(killer::GAME)), calcudoku::GAME);
    assert_eq!(read(&format!("Killers\n{plus}\n\n{plus}")).unwrap()[1].puzzle.game, killer::GAME);
}

#[test]
fn an_untitled_map_of_plus_signs_is_refused_only_if_it_works_as_a_killer_alone() {
    assert_refuses("AABB\nCCDD\nEEFF\nGGHH\n3+ 7+ 7+ 3+ 3+ 7+ 7+ 3+", 1, Fault::TwoGames);
    assert_eq!(game_of("AABB\nCCDD\nEEFF\nGGHH\n3+ 7+ 5+ 5+ 7+ 3+ 5+ 5+", None), calcudoku::GAME);
}

#[test]
fn a_grid_of_givens_joins_its_map_or_is_refused() {
    let (solution, mut whole) = (solution_of(large()), large().clone());
    Cells::square(9).iter().step_by(7).for_each(|cell| whole.givens[cell] = solution[cell]);
    let (killer, givens) = (map() + &sums("@: #", ", "), rows_of(&write_grid(&whole.givens, 9), ""));
    assert_reads(&format!("{killer}\nGivens\n{givens}"), &[(1, &whole.text())]);
    assert_reads(&format!("Givens:\n{givens}Cages:\n{killer}"), &[(2, &whole.text())]);
    assert_refuses(&format!("{killer}\n\n{givens}"), 12, Fault::GivensOfMap);
    assert_refuses(&format!("{killer}\nGivens\n{SUDOKU}"), 12, Fault::GivensOfMap);
    assert_reads(&format!("{killer}\n{SUDOKU}"), &[(1, &large().text()), (11, SUDOKU)]);
}
