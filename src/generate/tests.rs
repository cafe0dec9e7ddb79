//! What seeds give.

use rayon::ThreadPoolBuilder;

use super::{Generated, Generator, Verdict, try_seeds};
use crate::engine::tests::bank;
use crate::engine::{Cell, Geometry, Operation, Path, Puzzle, Solutions};
use crate::games::calcudoku::generator::Recipe;
use crate::games::sudoku::generator::{Graded, Ungraded};
use crate::games::{calcudoku, killer, sudoku};

const ANY_GRADE: Graded = Graded { top_grade: 4 };

/// The default site's Easy, Normal, Hard and Expert.
fn levels() -> [Recipe; 4] {
    [
        Recipe { operations: vec![Operation::Add, Operation::Subtract], ..Recipe::new(4, 1) },
        Recipe::new(5, 2),
        Recipe { min_largest_cage: 4, ..Recipe::new(6, 3) },
        Recipe::new(7, 4),
    ]
}

fn distinct(generator: &dyn Generator, count: usize) -> anyhow::Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    try_seeds(generator, 1, count, &mut |made| match made {
        Some(Generated { puzzle, .. }) if !puzzles.contains(&puzzle) => {
            puzzles.push(puzzle);
            Verdict::Accepted { still_wanted: count - puzzles.len() }
        }
        _ => Verdict::Rejected,
    })?;
    Ok(puzzles)
}

#[test]
fn sudoku_seeds_split_as_published() {
    const SEEDS: u32 = 11_011;
    let mut counts = [0_u32; 5];
    for seed in 1..=SEEDS {
        counts[ANY_GRADE.try_seed(seed.into()).and_then(|made| made.grade).map_or(0, usize::from)] += 1;
    }
    // Discarded, and then grades 1 to 4.
    for (count, published) in counts.into_iter().zip([0.185, 0.674, 0.075, 0.023, 0.043_f64]) {
        // Both shares are samples of this size, so their difference has twice the variance of one.
        let standard_error = (2.0 * published * (1.0 - published) / f64::from(SEEDS)).sqrt();
        assert!((f64::from(count) / f64::from(SEEDS) - published).abs() < 3.0 * standard_error, "{counts:?}");
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let first = |generator: &dyn Generator| distinct(generator, 1).unwrap()[0].text();
    assert_eq!(
        first(&Ungraded),
        ".9...5.8.3.......6....623...6...91.81.......28.73...9...371....2.......3.5.4...7."
    );
    assert_eq!(
        first(&Graded { top_grade: 1 }),
        "9.8..3.417.1..86..53.19....68..75...............81..76....31.67..54..2.936.9..8.5"
    );
    assert_eq!(first(&Recipe::new(4, 1)), "4:__a_5ba_a__a_b,d4s1d2d3a9a3a2m8");
    assert_eq!(
        first(&Recipe::new(6, 4)),
        "6:a4_a_4a_13b_aa_a_aab_aabaa,a13d4m60m36m30d2d3s1s2m10d3s1a6a6a7a1"
    );
}

#[test]
fn the_committed_bank_is_what_the_seeds_give() {
    let made: Vec<_> = (1..=12_000).filter_map(|seed| ANY_GRADE.try_seed(seed)).collect();
    for (grade, stored) in (1..=4).zip(bank(sudoku::GAME).chunks(250)) {
        assert!(
            made.iter()
                .filter(|made| made.grade == Some(grade))
                .map(|made| &made.puzzle)
                .take(250)
                .eq(stored)
        );
    }
    for (recipe, stored) in levels().into_iter().zip(bank(calcudoku::GAME).chunks(250)) {
        assert_eq!(distinct(&recipe, 250).unwrap(), stored);
    }
}

#[test]
fn a_sudoku_is_symmetric_and_needs_each_of_its_pairs() {
    let mut givens = 0;
    for puzzle in distinct(&Ungraded, 200).unwrap() {
        assert_eq!(Solutions::of(&puzzle).unwrap().count(), 1);
        givens += puzzle.givens.filled().len();
        for cell in puzzle.givens.filled() {
            let mut fewer = puzzle.clone();
            assert!(fewer.givens[Cell::from_index(80 - cell.index())].take().is_some());
            fewer.givens[cell] = None;
            assert_eq!(Solutions::of(&fewer), Ok(Solutions::Several));
        }
    }
    assert_eq!(givens / 200, 27);
}

#[test]
fn a_gentle_sudoku_gets_pairs_back_until_it_has_30_to_36_givens() {
    let mut totals = Vec::new();
    for puzzle in distinct(&Graded { top_grade: 1 }, 1000).unwrap() {
        let givens = puzzle.givens.filled();
        assert!(givens.iter().all(|cell| givens.contains(Cell::from_index(80 - cell.index()))));
        assert_eq!(puzzle.path().unwrap().grade(), Some(1));
        totals.push(givens.len());
    }
    totals.sort_unstable();
    totals.dedup();
    assert_eq!(totals, [30, 31, 32, 33, 34, 35, 36]);
}

#[test]
fn a_calcudoku_follows_its_recipe() {
    let unusual = [
        Recipe::new(3, 2),
        Recipe { max_singles: 0, ..Recipe::new(9, 3) },
        Recipe { max_cage: 2, max_singles: 5, ..Recipe::new(5, 1) },
        Recipe {
            operations: vec![Operation::Multiply],
            max_cage: 8,
            min_largest_cage: 6,
            ..Recipe::new(6, 3)
        },
    ];
    for recipe in levels().into_iter().chain(unusual) {
        for puzzle in distinct(&recipe, 40).unwrap() {
            // The reader refuses cages that are malformed, and the rest must come back unchanged.
            assert_eq!(calcudoku::GAME.parse(&puzzle.text()).as_ref(), Ok(&puzzle));
            assert_eq!((puzzle.size(), puzzle.path().unwrap().grade()), (recipe.size, Some(recipe.grade)));
            assert_eq!(Solutions::of(&puzzle).unwrap().count(), 1);
            assert!(puzzle.givens.filled().len() <= recipe.max_singles);
            let largest = puzzle.cages.iter().map(|cage| cage.cells.len()).max().unwrap();
            assert!((recipe.min_largest_cage..=recipe.max_cage).contains(&largest));
            assert!(
                puzzle
                    .cages
                    .iter()
                    .all(|cage| cage.cells.len() == 1 || recipe.operations.contains(&cage.operation))
            );
        }
    }
}

#[test]
fn a_killer_has_no_givens_and_cages_of_two_to_five_cells() {
    for puzzle in &bank(killer::GAME)[..1000] {
        assert!(puzzle.givens.filled().is_empty());
        assert!(puzzle.cages.iter().all(|cage| (2..=5).contains(&cage.cells.len())));
    }
}

#[test]
fn no_expert_killer_asks_a_player_to_go_through_more_than_48_orders() {
    let mut most = 0;
    for puzzle in &bank(killer::GAME)[750..1000] {
        let visited = Path::visiting(puzzle, puzzle.game.ladder(), &mut |position, step| {
            if ["cage-claiming", "cage-clash"].contains(&step.rung.id) {
                most = most.max(position.fillings(step.evidence.cage.unwrap()).len());
            }
        });
        visited.unwrap();
    }
    assert!((1..=48).contains(&most), "{most}");
}

#[test]
fn a_killer_follows_its_recipe() {
    for (size, grade, max_cage) in [(4, 1, 3), (6, 3, 4), (9, 2, 3), (9, 4, 5)] {
        let usual = killer::generator::Recipe::new(Geometry::with_boxes(size).unwrap(), grade);
        for puzzle in distinct(&killer::generator::Recipe { max_cage, ..usual }, 5).unwrap() {
            assert_eq!(killer::GAME.parse(&puzzle.text()).as_ref(), Ok(&puzzle));
            assert_eq!((puzzle.size(), puzzle.path().unwrap().grade()), (size, Some(grade)));
            assert!(puzzle.cages.iter().all(|cage| (2..=max_cage).contains(&cage.cells.len())));
        }
    }
}

#[test]
fn each_operation_has_15_to_30_percent_of_the_cages() {
    for recipe in &levels()[1..] {
        let puzzles = distinct(recipe, 250).unwrap();
        let cages: Vec<_> =
            puzzles.iter().flat_map(|puzzle| &puzzle.cages).filter(|cage| cage.cells.len() > 1).collect();
        for operation in Operation::ALL {
            let share =
                cages.iter().filter(|cage| cage.operation == operation).count() as f64 / cages.len() as f64;
            assert!((0.15..=0.30).contains(&share), "{operation:?} has {share} in {recipe:?}");
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for generator in [&ANY_GRADE as &dyn Generator, &Recipe::new(5, 2)] {
        let on = |threads| {
            ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| distinct(generator, 100).unwrap())
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_with_what_was_found() {
    let refusal = |recipe: Recipe, count| distinct(&recipe, count).unwrap_err().to_string();
    assert!(
        refusal(Recipe::new(3, 4), 1).starts_with("found 0, and then 400 seeds in a row gave no new puzzle")
    );
    let few =
        Recipe { operations: vec![Operation::Subtract], max_cage: 2, max_singles: 1, ..Recipe::new(3, 1) };
    let message = refusal(few, 1000);
    assert!(!message.starts_with("found 0") && message.contains("may not exist"), "{message}");
}
