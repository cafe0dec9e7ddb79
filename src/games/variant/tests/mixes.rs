//! Random mixes of every rule on small grids, held to brute force.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::brute_force::obeys;
use super::makers::{Mix, mix};
use crate::engine::tests::assert_sound;
use crate::engine::{Cells, Grid, Marking, Path, Position, Puzzle, STANDARD_TIERS, Solutions};
use crate::games::variant::ladder::{STANDARD_LADDER, WHOLE_LADDER};
use crate::games::variant::notation::{parse, write};
use crate::games::variant::proof;
use crate::games::variant::rules::RULES;
use crate::notation::write_grid;

/// For each rule at each of the three sizes. `MIXES=100 cargo test mixes` looks further.
const ROUNDS: usize = 6;

static MIXES: LazyLock<Vec<Mix>> = LazyLock::new(|| {
    let rounds = std::env::var("MIXES").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    (0..3 * RULES.len() * rounds).map(mix).collect()
});

/// Names the puzzle if a check of it fails.
struct Witness(String);

impl Drop for Witness {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}", self.0);
        }
    }
}

fn for_each_mix<T: Send>(check: impl Fn(&Mix, &Puzzle) -> T + Sync) -> Vec<T> {
    let checked = MIXES.par_iter().map(|mix| {
        let puzzle = mix.design.clone().puzzle().unwrap();
        let _witness = Witness(write(&puzzle));
        check(mix, &puzzle)
    });
    checked.collect()
}

#[test]
fn the_mixes_have_every_rule_and_every_awkward_case() {
    let has = |holds: &dyn Fn(&Marking) -> bool| {
        MIXES.iter().any(|mix| mix.solutions.len() == 1 && mix.design.markings.iter().any(holds))
    };
    for rule in RULES {
        assert!(has(&|marking| marking.rule == rule.id), "{}", rule.id);
    }
    for count in 0..=2 {
        assert!(MIXES.iter().filter(|mix| mix.solutions.len().min(2) == count).count() > MIXES.len() / 20);
    }
    assert!(has(&|marking| marking.rule == "arrow" && marking.cells.len() > 1));
    assert!(has(&|marking| marking.rule == "cage" && marking.value.is_none()));
    assert!(has(&|marking| marking.rule == "regionsum" && marking.cells.first() == marking.cells.last()));
    let has_overlap = |_: &Mix, puzzle: &Puzzle| {
        let with_sums = puzzle.markings().iter().filter(|each| each.rule == "cage" && each.value.is_some());
        with_sums.count() > puzzle.cages.len()
    };
    assert!(for_each_mix(has_overlap).contains(&true));
}

#[test]
fn search_finds_just_the_solutions() {
    for_each_mix(|mix, puzzle| {
        assert_eq!(usize::from(Solutions::of(puzzle).unwrap().count()), mix.solutions.len().min(2));
        let found = Solutions::first(mix.solutions.len() + 1, Position::start(puzzle).unwrap()).unwrap();
        assert!(found.len() == mix.solutions.len() && mix.solutions.iter().all(|grid| found.contains(grid)));
    });
}

#[test]
fn the_second_proof_finds_just_the_solutions() {
    for_each_mix(|mix, puzzle| {
        let all: BTreeSet<String> =
            mix.solutions.iter().map(|grid| write_grid(grid, puzzle.size())).collect();
        let found = BTreeSet::from_iter(proof::solutions(&write(puzzle)).unwrap());
        assert!(found.len() == all.len().min(2) && found.is_subset(&all), "{found:?}");
        for grid in &mix.near_misses {
            let mut full = puzzle.clone();
            full.givens = *grid;
            assert_eq!(proof::solutions(&write(&full)).unwrap().len(), usize::from(obeys(&mix.design, grid)));
        }
    });
}

#[test]
fn only_what_is_wrong_is_a_conflict() {
    for_each_mix(|mix, puzzle| {
        for grid in mix.solutions.iter().chain(&mix.near_misses) {
            assert_eq!(puzzle.conflicts(grid).is_empty(), obeys(&mix.design, grid), "{grid:?}");
        }
        for (solution, stride) in mix.solutions.iter().flat_map(|grid| [(grid, 2), (grid, 3), (grid, 7)]) {
            let sparse: Grid = solution.entries().step_by(stride).collect();
            let dense: Grid = solution.entries().filter(|&(cell, _)| sparse[cell].is_none()).collect();
            assert_eq!(puzzle.conflicts(&sparse) | puzzle.conflicts(&dense), Cells::NONE);
        }
    });
}

#[test]
fn the_ladder_keeps_every_solution_and_finishes_a_puzzle_that_has_one() {
    for_each_mix(|mix, puzzle| {
        let path = Path::of(puzzle, &WHOLE_LADDER).unwrap();
        for solution in &mix.solutions {
            path.steps.iter().for_each(|step| assert_sound(step, solution));
        }
        assert!(mix.solutions.is_empty() || path.finished == (mix.solutions.len() == 1));
    });
}

#[test]
fn every_instance_of_every_rung_keeps_every_solution() {
    let fired = for_each_mix(|mix, puzzle| {
        let mut fired = BTreeSet::new();
        let mut try_every_rung = |position: &Position| {
            // A net refutes every wrong candidate, which is too slow to do in each mix.
            let rungs =
                WHOLE_LADDER.rungs.iter().filter(|rung| rung.id != "forcing-net" || mix.seed % 20 == 0);
            for step in rungs.flat_map(|rung| rung.instances(&position.with_own_budget())) {
                mix.solutions.iter().for_each(|solution| assert_sound(&step, solution));
                fired.insert(step.rung.id);
            }
        };
        if !mix.solutions.is_empty() {
            let mut position = Position::start(puzzle).unwrap();
            let steps = Path::of(puzzle, &STANDARD_LADDER).unwrap().steps;
            for stretch in steps.chunks(steps.len() / 3 + 1) {
                try_every_rung(&position);
                stretch.iter().for_each(|step| position.apply(step));
            }
            try_every_rung(&position);
        }
        fired
    });
    let rungs = WHOLE_LADDER.rungs.iter().map(|rung| rung.id);
    let silent: Vec<_> = rungs.filter(|id| !fired.iter().any(|fired| fired.contains(id))).collect();
    assert_eq!(silent, [""; 0]);
}

#[test]
fn climbing_gives_the_ladders_grade_and_stops_short_with_a_tier_less() {
    for_each_mix(|mix, puzzle| {
        let grade = Path::of(puzzle, &STANDARD_LADDER).unwrap().grade();
        for top_tier in (1..=STANDARD_TIERS).filter(|_| !mix.solutions.is_empty()) {
            let mut position = Position::start(puzzle).unwrap();
            let tier = position.climb(&STANDARD_LADDER, top_tier);
            assert_eq!(position.is_full().then_some(tier), grade.filter(|&grade| grade <= top_tier));
            assert!(!position.is_full() || mix.solutions == [*position.grid()]);
        }
    });
}

#[test]
fn a_puzzle_has_one_text_which_gives_it_back() {
    for_each_mix(|mix, puzzle| {
        let text = write(puzzle);
        assert_eq!(parse(&text).as_ref(), Ok(puzzle));
        assert_eq!(write(&parse(&text).unwrap()), text);
        let mut reordered = mix.design.clone();
        reordered.markings.reverse();
        reordered.regions.reverse();
        assert_eq!(write(&reordered.puzzle().unwrap()), text);
    });
}
