//! What seeds give, held to the second proof where that can judge.

use rayon::ThreadPoolBuilder;

use super::draft::without;
use super::lines::corner_between;
use super::regions::outline;
use super::symmetry::Symmetry;
use super::{Kind, Recipe};
use crate::effort::Effort;
use crate::engine::tests::puzzles_in;
use crate::engine::{Cell, Cells, Game, Marking, Path, Puzzle};
use crate::games::variant::form::offset;
use crate::games::variant::{Design, GAME, levels};
use crate::games::{LevelKeys, Proved};
use crate::generate::{Generator, Verdict, try_seeds};

fn keys(rules: &str, size: usize, grade: u8) -> LevelKeys {
    LevelKeys::from_recipe(&format!("grade={grade},size={size},rules={rules}")).unwrap()
}

fn recipe(rules: &str, size: usize, grade: u8) -> Recipe {
    levels::recipe(&keys(rules, size, grade)).unwrap()
}

fn made(recipe: &Recipe, count: usize) -> anyhow::Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    try_seeds(recipe, 1, count, &mut |outcome| {
        let Some(made) = outcome else { return Verdict::Rejected };
        puzzles.push(made.puzzle);
        Verdict::Accepted { still_wanted: count - puzzles.len() }
    })?;
    Ok(puzzles)
}

fn full_size(rules: &str, grade: u8) -> Vec<Puzzle> {
    made(&recipe(rules, 9, grade), 8).unwrap()
}

/// Each rule at each size that it has, each grade, and some mixes.
fn recipes() -> Vec<Recipe> {
    let alone = Kind::ALL.into_iter().flat_map(|kind| (4..=9).map(move |size| keys(kind.name(), size, 1)));
    let others = [
        keys("windoku", 9, 2),
        keys("jigsaw", 9, 3),
        keys("killer", 9, 3),
        keys("thermo", 9, 3),
        keys("diagonal", 9, 4),
        keys("kropki", 6, 4),
        keys("jigsaw+diagonal", 9, 2),
        keys("jigsaw+antiknight+thermo", 9, 1),
        keys("diagonal+arrow", 6, 2),
        keys("thermo+kropki+arrow+killer", 9, 2),
    ];
    alone.chain(others).filter_map(|keys| levels::recipe(&keys).ok()).collect()
}

fn is_symmetric(cells: Cells, symmetry: Symmetry) -> bool {
    cells.iter().all(|cell| cells.contains(symmetry.image(cell, 9)))
}

#[test]
fn a_puzzle_has_its_grade_and_needs_each_rule_and_each_clue() {
    for recipe in recipes() {
        for puzzle in made(&recipe, 2).unwrap() {
            let text = puzzle.text();
            assert_eq!(GAME.parse(&text).as_ref(), Ok(&puzzle));
            assert_eq!((puzzle.size(), Proved::of(&puzzle).unwrap().grade), (recipe.size, recipe.grade));
            assert!(recipe.allows(&puzzle), "{text}");
            let design = Design::of(&puzzle);
            for &kind in &recipe.kinds {
                let looser = without(kind, &design).puzzle().unwrap();
                assert_eq!(GAME.second_proof(&looser.text()).unwrap().len(), 2, "{kind:?} in {text}");
            }
            for index in 0..design.markings.len() {
                let mut fewer = design.clone();
                if Kind::of(&fewer.markings.remove(index)).unwrap().is_clue() {
                    let path = Path::of(&fewer.puzzle().unwrap(), GAME.standard_ladder()).unwrap();
                    assert!(path.grade().is_none_or(|grade| grade > recipe.grade), "clue {index} in {text}");
                }
            }
        }
    }
}

#[test]
fn a_jigsaws_regions_are_whole_compact_symmetric_and_unlike_boxes() {
    let boxes = Design::blank(9).puzzle().unwrap();
    let boxes = Vec::from_iter(boxes.geometry().boxes().iter().map(|house| boxes.geometry().cells_of(house)));
    for puzzle in full_size("jigsaw", 1) {
        let regions = Design::of(&puzzle).regions;
        for &region in &regions {
            assert_eq!(region.connected_to(region.first().unwrap()), region);
            assert!(outline(region) <= 16);
            assert!(regions.contains(&region.iter().map(|cell| Symmetry::HalfTurn.image(cell, 9)).collect()));
        }
        let is_like_a_box = |region: &&Cells| boxes.iter().any(|&each| (each & **region).len() > 7);
        assert!(regions.iter().filter(is_like_a_box).count() <= 1, "{}", puzzle.text());
    }
}

#[test]
fn givens_are_a_symmetric_pattern_or_a_handful() {
    for (rules, grade, counts) in [("jigsaw", 1, 26..=32), ("windoku", 2, 12..=26), ("kropki", 1, 5..=6)] {
        for givens in full_size(rules, grade).iter().map(|puzzle| puzzle.givens.filled()) {
            assert!(is_symmetric(givens, Symmetry::HalfTurn) && counts.contains(&givens.len()), "{rules}");
        }
    }
    for rules in ["thermo", "arrow"] {
        assert!(full_size(rules, 2).iter().all(|puzzle| puzzle.givens.filled().len() <= 8));
    }
}

#[test]
fn lines_never_meet_cross_or_double_back() {
    for rules in ["thermo", "arrow", "thermo+arrow", "jigsaw+thermo+arrow"] {
        for puzzle in full_size(rules, 1) {
            let mut cells: Vec<Cell> = Vec::new();
            let mut corners = Vec::new();
            for Marking { cells: first, others, .. } in puzzle.markings() {
                let line = if others.is_empty() { first } else { others };
                let steps = Vec::from_iter(line.windows(2).map(|step| offset(step[0], step[1])));
                assert!((3..=6).contains(&line.len()));
                assert!(steps.iter().all(|step| step.0.abs().max(step.1.abs()) == 1));
                assert!(steps.windows(2).all(|turn| turn[0].0 * turn[1].0 + turn[0].1 * turn[1].1 >= 0));
                cells.extend(line);
                corners.extend(line.windows(2).filter_map(|step| corner_between(step[0], step[1])));
            }
            for list in [&cells, &corners] {
                assert_eq!(list.iter().copied().collect::<Cells>().len(), list.len(), "{}", puzzle.text());
            }
            let has_pattern =
                Symmetry::ALL.iter().any(|&each| is_symmetric(cells.iter().copied().collect(), each));
            assert!(has_pattern || rules.contains("jigsaw"), "{}", puzzle.text());
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for recipe in [recipe("jigsaw", 9, 2), recipe("thermo+kropki", 6, 1)] {
        let on = |threads| {
            ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| made(&recipe, 20).unwrap())
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_request_that_cannot_be_met_names_its_cause() {
    let refusal =
        |keys: LevelKeys| levels::recipe(&keys).and_then(|recipe| made(&recipe, 1)).unwrap_err().to_string();
    for (keys, cause) in [
        (keys("windoku", 6, 1), "a 6×6 grid has no windows"),
        (keys("thermo", 3, 1), "`size` must be from 4 to 9"),
        (keys("thermo+sandwich", 9, 1), "not \"sandwich\""),
        (keys("diagonal+antiknight+arrow", 6, 1), "no 6×6 grid can keep the rules `diagonal,antiknight`"),
        (keys("jigsaw+diagonal+windoku+antiknight", 9, 1), "`jigsaw,diagonal,windoku,antiknight`"),
        (keys("diagonal", 4, 4), "a 4×4 puzzle seldom or never needs both grade 4 and"),
    ] {
        let message = refusal(keys);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_recipe_carries_its_rules_and_only_this_game_takes_them() {
    let keys = keys("jigsaw+diagonal", 6, 2);
    assert_eq!(keys.to_recipe(), "grade=2,size=6,rules=jigsaw+diagonal");
    for game in Game::ALL {
        assert_eq!(game.level_generator(&keys).is_ok(), game == GAME);
    }
}

#[test]
fn a_level_allows_just_the_puzzles_with_its_rules() {
    let all = ["jigsaw", "diagonal", "jigsaw+diagonal", "windoku", "thermo", "thermo+kropki", "kropki"];
    let recipes = all.map(|rules| recipe(rules, 9, 1));
    let puzzles = recipes.each_ref().map(|recipe| made(recipe, 1).unwrap().remove(0));
    for (level, recipe) in all.iter().zip(&recipes) {
        for (rules, puzzle) in all.iter().zip(&puzzles) {
            assert_eq!(recipe.allows(puzzle), level == rules, "{rules} in {level}");
        }
    }
    let altered = |index: usize, old, new| GAME.parse(&puzzles[index].text().replace(old, new)).unwrap();
    assert!(!recipes[1].allows(&altered(1, "_rising", "")));
    assert!(!recipes[6].allows(&altered(6, "_black", "_nonconsecutive_black")));
}

#[test]
fn effort_grows_with_the_grade_and_is_not_in_minutes() {
    for rules in ["jigsaw", "diagonal", "thermo", "kropki"] {
        let total = |grade| -> f64 {
            full_size(rules, grade).iter().map(|puzzle| Proved::of(puzzle).unwrap().effort.number()).sum()
        };
        assert!(total(1) < total(2) && total(2) < total(4), "{rules}");
    }
    assert!(!Effort::is_in_minutes(&full_size("diagonal", 1)[0]));
}

#[test]
fn the_committed_bank_is_what_the_seeds_give() {
    let levels = [
        ("jigsaw", 1, include_str!("../../../../bank/variant/jigsaw.txt")),
        ("diagonal", 2, include_str!("../../../../bank/variant/diagonal.txt")),
        ("windoku", 2, include_str!("../../../../bank/variant/windoku.txt")),
        ("thermo", 1, include_str!("../../../../bank/variant/thermo.txt")),
        ("kropki", 1, include_str!("../../../../bank/variant/kropki.txt")),
        ("arrow", 2, include_str!("../../../../bank/variant/arrow.txt")),
    ];
    for (rules, grade, file) in levels {
        assert_eq!(full_size(rules, grade), puzzles_in(file)[..8], "{rules}");
    }
}
