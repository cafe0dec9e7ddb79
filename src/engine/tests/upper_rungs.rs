//! Each upper rung firing, and nearly firing. `tests/client/arguments.test.js` checks their reasons.

use std::collections::BTreeSet;

use super::sketch::{Changes, Sketch};
use super::{assert_sound, hard_examples, puzzles_in, solution_of};
use crate::engine::{Cell, Digit, Facts, Game, Path, Position, Puzzle, Step};
use crate::games::sudoku;

/// Arto Inkala's puzzle of 2012, whose first steps need a supposition within a supposition.
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn fires(rung: &str, changes: &str, instances: &[&str]) {
    Sketch::sudoku().fires(rung, changes, instances);
}

fn misses(rung: &str, changes: &str) {
    Sketch::sudoku().misses(rung, changes);
}

fn instances(rung: &str, position: &Position) -> Vec<Step> {
    position.puzzle.game.ladder().rung(rung).unwrap().instances(position)
}

/// Whether some instance strikes all of these.
fn strikes(rung: &str, changes: &str, struck: &str) -> bool {
    let sketch = Sketch::sudoku();
    instances(rung, &sketch.position(changes))
        .iter()
        .any(|step| Changes::of(step).includes(&Changes::read(struck)))
}

#[test]
fn skyscraper() {
    fires("skyscraper", "r1c2356789-1 r5c2346789-1", &["r23c5-1 r46c4-1"]);
    misses("skyscraper", "r1c2356789-1 r5c234678-1");
    misses("skyscraper", "r1c2356789-1 r5c2356789-1");
}

#[test]
fn two_string_kite() {
    fires("two-string-kite", "r1c1345689-1 r345689c1-1", &["r7c7-1"]);
    misses("two-string-kite", "r1c1235689-1 r345689c1-1");
}

#[test]
fn w_wing() {
    fires("w-wing", "r1c1:12 r5c5:12 r9c2346789-1", &["r1c5-2 r5c1-2"]);
    misses("w-wing", "r1c1:12 r5c5:12 r9c234678-1");
}

#[test]
fn empty_rectangle() {
    fires("empty-rectangle", "r23c23-1 r2346789c5-1", &["r5c1-1"]);
    misses("empty-rectangle", "r2c23-1 r3c2-1 r2346789c5-1");
}

#[test]
fn finned_fish() {
    fires("finned-x-wing", "r1c2346789-1 r5c234789-1", &["r46c5-1"]);
    misses("finned-x-wing", "r1c2346789-1 r5c23478-1");
    assert!(strikes("finned-swordfish", "r14c235689-1 r7c23569-1", "r89c7-1"));
    misses("finned-swordfish", "r14c235689-1 r7c2369-1");
    assert!(strikes("finned-jellyfish", "r124c35689-1 r7c3569-1", "r89c7-1"));
    misses("finned-jellyfish", "r124c35689-1 r7c369-1");
}

#[test]
fn quads_and_jellyfish() {
    fires("naked-quad", "r1c1:12 r1c4:23 r1c7:34 r1c9:14", &["r1c23568-1234"]);
    misses("naked-quad", "r1c1:12 r1c4:23 r1c7:34 r1c9:15");
    fires("hidden-quad", "r1c23568-1234", &["r1c1479-56789"]);
    misses("hidden-quad", "r1c2356-1234 r1c8-123");
    fires("jellyfish", "r1247c35689-1", &["r35689c1247-1"]);
    misses("jellyfish", "r124c35689-1 r7c3568-1");
}

#[test]
fn simple_colouring() {
    fires("simple-colouring", "r1c2346789-1 r2346789c5-1 r5c1346789-1", &["r23c2-1 r46c1-1"]);
    misses("simple-colouring", "r1c2346789-1 r234678c5-1 r5c1346789-1");
}

#[test]
fn chains() {
    let on_one_digit = "r1c2346789-1 r4c1234689-1 r7c1345689-1";
    assert!(strikes("x-chain", on_one_digit, "r23c2-1 r89c1-1"));
    misses("xy-chain", on_one_digit);
    let through_cells = "r1c1:12 r1c5:23 r5c5:34 r5c9:14";
    fires("xy-chain", through_cells, &["r1c9-1 r5c1-1"]);
    misses("x-chain", through_cells);
    let mixed = "r1c1:12 r5c2346789-2 r9c5:12";
    assert!(strikes("aic", mixed, "r1c5-1 r9c1-1") && !strikes("xy-chain", mixed, "r1c5-1"));
    let through_a_group = "r1c1:12 r5c23789-2 r4c5:12";
    assert!(strikes("grouped-aic", through_a_group, "r1c5-1") && !strikes("aic", through_a_group, "r1c5-1"));
}

#[test]
fn almost_locked_sets() {
    fires("als-xz", "r1c1:12 r5c1:134 r5c5:234 r5c9:34", &["r1c5-2"]);
    misses("als-xz", "r1c1:12 r5c1:134 r5c5:235 r5c9:34");
    assert!(strikes("als-xy-wing", "r1c1:12 r1c5:13 r5c1:24 r5c4:34", "r5c5-3"));
    assert!(!strikes("als-xy-wing", "r1c1:12 r1c5:13 r5c1:24 r5c4:35", "r5c5-3"));
}

#[test]
fn forcing() {
    let three_cases = "r1c1:123 r1c5:14 r5c1:24 r4c1:35 r4c4:45";
    assert!(strikes("forcing-chain", three_cases, "r5c5-4") && !strikes("aic", three_cases, "r5c5-4"));
    let two_at_once = "r1c1:12 r1c2:13 r1c3:234 r9c3:457 r9c9:15 r8c9:16 r8c1:67";
    assert!(
        strikes("forcing-net", two_at_once, "r1c9-1") && !strikes("forcing-chain", two_at_once, "r1c9-1")
    );
}

#[test]
fn nothing_is_assumed_of_a_puzzle_with_several_solutions() {
    misses("unique-rectangle", "r1c14:12 r2c1:12");
    misses("hidden-rectangle", "r1c1:12 r2c2356789-1 r3456789c4-1");
    let open = puzzles_in(&INKALA.replacen('8', ".", 1));
    assert!(!open[0].path().unwrap().finished);
}

/// Each position at which an example puzzle takes an upper step.
fn each_hard_position(game: Game, visit: &mut dyn FnMut(&Position, &Step)) {
    for puzzle in hard_examples(game) {
        let mut upper_only = |position: &Position, step: &Step| {
            if step.rung.is_upper() {
                visit(position, step);
            }
        };
        Path::visiting(puzzle, game.ladder(), &mut upper_only).unwrap();
    }
}

#[test]
fn each_kind_of_step_has_a_sentence_of_its_own() {
    let mut seen = BTreeSet::new();
    each_hard_position(sudoku::GAME, &mut |position, _| {
        for rung in ["unique-rectangle", "simple-colouring", "aic", "als-xz"] {
            seen.extend(instances(rung, position).iter().map(|step| Facts::of(step, position).sentence));
        }
    });
    let type_5 =
        &puzzles_in(".....28.38...3..1.....5..6..4.7..285.........256..3.7..8..7.....9..2...67.43.....")[0];
    seen.extend(type_5.path().unwrap().steps.iter().filter_map(|step| step.evidence.sentence));
    let mut expected = BTreeSet::from(crate::language::words::SENTENCE_KEYS);
    expected.retain(|key| !["product_sentence", "outie_sentence"].contains(key));
    assert_eq!(seen, expected);
}

#[test]
fn the_ladder_takes_a_rungs_shortest_instance() {
    for game in Game::ALL {
        each_hard_position(game, &mut |position, step| {
            if ["x-chain", "xy-chain", "aic", "grouped-aic", "forcing-chain"].contains(&step.rung.id) {
                let links = |step: &Step| {
                    step.evidence.argument.iter().filter(|line| !line.key.starts_with("ends")).count()
                };
                assert_eq!(step.rung.instances(position).iter().map(links).min(), Some(links(step)));
            }
        });
    }
}

#[test]
fn a_forcing_net_refutes_every_wrong_candidate_and_no_right_one() {
    let puzzle: &Puzzle = &puzzles_in(INKALA)[0];
    let (position, solution) = (Position::start(puzzle).unwrap(), solution_of(puzzle));
    let steps = instances("forcing-net", &position);
    steps.iter().for_each(|step| assert_sound(step, &solution));
    let struck: BTreeSet<(Cell, Digit)> = steps.iter().flat_map(Step::struck).collect();
    let wrong: usize = position.empty().iter().map(|cell| position.candidates(cell).len() - 1).sum();
    assert_eq!((steps.len(), struck.len()), (wrong, wrong));
    let deepest = steps.iter().flat_map(|step| &step.evidence.argument).map(|line| line.depth).max();
    assert!(deepest > Some(2));
}
