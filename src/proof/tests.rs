//! Algorithm X, and its agreement with the engine's search.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::constraints::Constraints;
use super::exact_cover::{Choice, ExactCover};
use crate::engine::tests::{bank, other_kinds, puzzles_in, seeded};
use crate::engine::{Cage, Cell, Digit, Geometry, Operation, Puzzle, Solutions};
use crate::games::{calcudoku, killer, sudoku};
use crate::notation;

fn second_proof(keen_id: &str) -> anyhow::Result<Vec<String>> {
    calcudoku::GAME.second_proof(keen_id)
}

/// Makes one small change, chosen by two random numbers.
type Mutation = fn(Puzzle, usize, usize) -> Puzzle;

fn assert_both_proofs_agree(puzzles: &[Puzzle], cases: u32, mutate: Mutation) {
    let seen = RefCell::new([0; 3]);
    let changed = (0..puzzles.len(), prop::collection::vec((0..1000_usize, 0..1000_usize), 1..4));
    let outcome = TestRunner::new(seeded(cases)).run(&changed, |(number, changes)| {
        let puzzle = changes.into_iter().fold(puzzles[number].clone(), |puzzle, (a, b)| mutate(puzzle, a, b));
        let (first, second) =
            (Solutions::of(&puzzle).unwrap(), puzzle.game.second_proof(&puzzle.text()).unwrap());
        prop_assert_eq!(usize::from(first.count()), second.len());
        if let Some(solution) = first.unique() {
            prop_assert_eq!(&notation::write_grid(solution, puzzle.size()), &second[0]);
        }
        seen.borrow_mut()[second.len()] += 1;
        Ok(())
    });
    outcome.unwrap();
    assert!(seen.borrow().iter().all(|&count| count >= cases / 20), "0, 1 and 2 solutions: {seen:?}");
}

#[test]
fn both_proofs_agree_on_sudoku_with_givens_added_changed_or_taken_away() {
    assert_both_proofs_agree(bank(sudoku::GAME), 1000, |mut puzzle, place, value| {
        let givens = puzzle.givens.filled();
        match Digit::new(value as u32 % 27) {
            Some(digit) => puzzle.givens[Cell::from_index(place % 81)] = Some(digit),
            None => puzzle.givens[givens.iter().nth(place % givens.len()).unwrap()] = None,
        }
        puzzle
    });
}

#[test]
fn both_proofs_agree_on_calcudoku_with_clues_changed_or_cages_joined() {
    assert_both_proofs_agree(bank(calcudoku::GAME), 1000, |puzzle, place, value| {
        let (mut cages, size) = (puzzle.cages.clone(), puzzle.size());
        let place = place % cages.len();
        let cage = cages[place];
        let fits = |other: &Cage| {
            other.cells.meets(cage.cells.neighbours()) && (other.cells | cage.cells).len() <= 5
        };
        if value.is_multiple_of(4) {
            cages[place].target = cage.target % size as u32 + 1;
        } else if let Some(other) = cages.iter().position(fits)
            && let Ok(Solutions::One(solution)) = Solutions::of(&puzzle)
        {
            let cells = cage.cells | cages[other].cells;
            let target = cells.iter().filter_map(|cell| solution[cell]).map(Digit::value).sum();
            cages[place.min(other)] = Cage::new(cells, Operation::Add, target);
            cages.remove(place.max(other));
        }
        calcudoku::puzzle(size, cages)
    });
}

#[test]
fn both_proofs_agree_on_killers_with_sums_moved_or_cages_joined() {
    let small = other_kinds().iter().filter(|puzzle| puzzle.game == killer::GAME);
    let puzzles: Vec<Puzzle> = small.chain(bank(killer::GAME).iter().step_by(20)).cloned().collect();
    assert_both_proofs_agree(&puzzles, 300, |puzzle, place, value| {
        let mut cages = puzzle.cages.clone();
        let (place, other) = (place % cages.len(), value % cages.len());
        let cage = cages[place];
        let fits = |other: &Cage| {
            other.cells.meets(cage.cells.neighbours()) && (other.cells | cage.cells).len() <= 4
        };
        if value.is_multiple_of(4) {
            cages[place].target += 1;
            cages[other].target -= 1;
        } else if let Some(other) = cages.iter().position(fits) {
            let joined = cages.remove(place.max(other));
            let kept = &mut cages[place.min(other)];
            *kept = Cage::of_different_digits(kept.cells | joined.cells, kept.target + joined.target);
        }
        let geometry = Geometry::with_boxes(puzzle.size()).unwrap();
        // The reader refuses a sum that no digits make.
        killer::GAME.parse(&killer::puzzle(geometry, puzzle.givens, cages).text()).unwrap_or(puzzle)
    });
}

#[test]
fn both_proofs_agree_on_small_grids_and_hidden_operations() {
    for puzzle in other_kinds() {
        let solution = notation::write_grid(Solutions::of(puzzle).unwrap().unique().unwrap(), puzzle.size());
        assert_eq!(puzzle.game.second_proof(&puzzle.text()).unwrap(), [solution]);
    }
}

#[test]
fn an_exact_cover_meets_each_constraint_once() {
    // Each option's label is a bit for its number, counted through all the groups.
    let covers = |groups: &[&[&[usize]]]| {
        let (mut problem, mut label) = (ExactCover::new(Constraints::first_of(0..4)), 1);
        for group in groups {
            for option in *group {
                problem.add_option(Choice { meets: Constraints::first_of(option.iter().copied()), label });
                label <<= 1;
            }
            problem.end_group();
        }
        let numbers = |labels: Vec<u128>| Vec::from_iter(labels.iter().map(|label| label.ilog2()));
        Vec::from_iter(problem.solve(&mut |_| Some(false)).unwrap().into_iter().map(numbers))
    };
    assert_eq!(covers(&[&[&[0, 1]], &[&[1, 2], &[2, 3]]]), [[0, 2]]);
    assert_eq!(covers(&[&[&[0, 1], &[1, 2]], &[&[0, 2, 3]]]).len(), 0);
    assert_eq!(covers(&[&[&[0, 1]], &[&[2]]]).len(), 0);
    assert_eq!(covers(&[&[&[0, 1, 2, 3]], &[]]).len(), 0);
    assert_eq!(covers(&[&[&[0, 1, 2, 3], &[0, 1, 2, 3], &[0, 1, 2, 3]]]), [[0], [1]]);
}

#[test]
fn the_second_proof_reads_long_runs_of_open_edges() {
    assert_eq!(second_proof("6:ye_30,a21a21a21a21a21a21").unwrap().len(), 2);
    assert_eq!(second_proof("6:ye_30,a21a21a21a21a21a20").unwrap().len(), 0);
}

#[test]
fn cages_with_millions_of_fillings_are_refused() {
    let map = "AABBCCDDE FAABBCCDE FFAABBCDE GFFAABBHE GGFFIIHHE JGGKKIIHE JJGGKKIHE LJJMMKKNN LLLMMONNN";
    let text = format!("{}\n{}5", map.replace(' ', "\n"), "40+ ".repeat(14));
    let refusal = second_proof(&puzzles_in(&text)[0].text()).unwrap_err();
    assert_eq!(refusal.to_string(), "the cages have too many fillings for the second proof");
}
