//! What is written reads back as the same puzzle.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::BLANK;
use crate::engine::tests::bank;
use crate::engine::{Cell, Cells, Digit, Marking, Puzzle};
use crate::games::variant::form::{Form, moved};
use crate::games::variant::rules::{RULES, Rule};
use crate::games::variant::{Design, GAME, SIZES};
use crate::games::{killer, read, sudoku};
use crate::notation::{About, Export};

/// Its cells are of the rule's form more often than not.
fn draw(rule: &Rule, size: usize, random: &mut ChaCha8Rng) -> Marking {
    let mut cells = Vec::from_iter(Cells::square(size));
    cells.shuffle(random);
    let step = (random.random_range(-1..=1), random.random_range(-1..=1));
    let straight = || core::iter::successors(Some(cells[0]), |&cell| moved(cell, step, size)).take(size);
    let round_a_corner =
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(|by| moved(cells[0], by, size));
    let count = random.random_range(2..=4);
    let (cells, others): (Vec<Cell>, _) = match rule.form {
        Form::Whole => (vec![], vec![]),
        Form::Cell => (vec![cells[0]], vec![]),
        Form::Neighbours => (straight().take(2).collect(), vec![]),
        Form::Group | Form::Line => (cells[..count].to_vec(), vec![]),
        Form::Corner => (round_a_corner.collect(), vec![]),
        Form::Arrow => (cells[..count / 2].to_vec(), [&cells[..1], &cells[4..4 + count]].concat()),
        Form::Twins => (cells[..count].to_vec(), cells[4..4 + count].to_vec()),
        Form::Diagonal | Form::FullLine => (straight().collect(), vec![]),
    };
    let value = random.random_bool(0.7).then(|| random.random_range(0..25));
    Marking { rule: rule.id, cells, others, value }
}

fn valid_marking(rule: &Rule, size: usize, random: &mut ChaCha8Rng) -> Marking {
    let is_valid = |marking: &Marking| {
        Design { markings: vec![marking.clone()], ..Design::blank(size) }.puzzle().is_ok()
    };
    (0..10_000).map(|_| draw(rule, size, random)).find(is_valid).expect(rule.id)
}

fn assert_reads_back(puzzle: &Puzzle) {
    // With a solution of its own, nothing is searched for.
    let solution = Some(puzzle.cells().iter().map(|cell| (cell, Digit::from_index(cell.row()))).collect());
    let about = About { solution, ..About::new("Größe “4” 😀", "A \\ B", "One.\n\nTwo.") };
    assert_eq!(&read(&puzzle.text()).unwrap()[0].puzzle, puzzle);
    for form in [Export::Json, Export::FPuzzles, Export::SudokuPad] {
        let text = puzzle.exported(about.clone(), form).unwrap();
        let found = read(&text).unwrap().remove(0);
        assert_eq!((found.puzzle.text(), found.about.as_deref()), (puzzle.text(), Some(&about)), "{text}");
        assert_eq!((text.lines().count(), found.progress), (1, None));
    }
}

#[test]
fn every_rule_reads_back_at_every_size_among_others() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for (rule, size) in RULES.iter().flat_map(|rule| SIZES.map(move |size| (rule, size))) {
        let mut design = Design::blank(size);
        for rule in [rule, rule, RULES.choose(random).unwrap()] {
            design.markings.push(valid_marking(rule, size, random));
        }
        let mut cells = Vec::from_iter(Cells::square(size));
        cells.shuffle(random);
        design.givens[cells[0]] = Some(Digit::from_index(random.random_range(0..size)));
        if random.random() {
            design.regions = cells.chunks(size).map(|region| region.iter().copied().collect()).collect();
        }
        assert_reads_back(&design.puzzle().unwrap());
    }
}

#[test]
fn a_sudoku_and_a_killer_read_back_as_themselves() {
    for game in [sudoku::GAME, killer::GAME] {
        bank(game).iter().step_by(200).for_each(assert_reads_back);
    }
}

#[test]
fn a_board_has_what_other_programs_need_to_draw_it() {
    let puzzle =
        GAME.parse(&format!("{BLANK}_pencil:11=12_thermo:31-32_littlekiller:12-21=5,44=2_renban:11-12"));
    let board: Value = puzzle.unwrap().exported(About::default(), Export::Json).unwrap().parse().unwrap();
    assert_eq!(board["line"].as_array().unwrap().len(), 1);
    assert_eq!(board["line"][0]["lines"], json!([["R1C1", "R1C2"]]));
    assert_eq!(board["grid"][0][0]["centerPencilMarks"], json!([1, 2]));
    assert_eq!(
        board["littlekillersum"],
        json!([
            { "cell": "R0C3", "cells": ["R1C2", "R2C1"], "direction": "DL", "value": "5" },
            { "cell": "R3C5", "cells": ["R4C4"], "direction": "DL", "value": "2" },
        ])
    );
}
