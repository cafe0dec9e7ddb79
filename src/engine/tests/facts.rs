//! The values that sentences quote.

use super::sketch::Sketch;
use crate::engine::{Fact, Facts};

fn facts(sketch: &Sketch, rung: &str) -> Facts {
    let position = sketch.position("");
    Facts::of(&sketch.instances(rung, &position)[0], &position)
}

fn fact<'f>(facts: &'f Facts, name: &str) -> &'f Fact {
    &facts.values.iter().find(|(declaration, _)| declaration.name == name).unwrap().1
}

fn ways(facts: &Facts, name: &str) -> (Vec<Vec<u32>>, usize) {
    let Fact::Ways { listed, more, .. } = fact(facts, name) else { panic!("{name} is not ways") };
    (listed.clone(), *more)
}

#[test]
fn ways_are_written_once_each_with_the_larger_first_for_a_difference() {
    let of = |cage| ways(&facts(&Sketch::calcudoku(6, cage), "cage-digits"), "ways");
    assert_eq!(of("r1c12=5+"), (vec![vec![1, 4], vec![2, 3]], 0));
    assert_eq!(of("r1c12=4-"), (vec![vec![5, 1], vec![6, 2]], 0));
}

#[test]
fn a_long_list_of_ways_says_how_many_it_leaves_out() {
    // There are eight, and 9 is in none.
    let (listed, more) = ways(&facts(&Sketch::calcudoku(9, "r1c12,r2c2=10+"), "cage-digits"), "ways");
    assert_eq!(
        (listed, more),
        (vec![vec![1, 1, 8], vec![1, 2, 7], vec![1, 3, 6], vec![1, 4, 5], vec![2, 2, 6]], 3)
    );
}

#[test]
fn a_product_has_its_own_sentence_and_amounts() {
    let sketch = Sketch::calcudoku(6, "r1c12=6* r1c3=4+ r1c4=5+ r1c56,r2c6=12*").in_lines("r1c123456");
    let facts = facts(&sketch, "line-total");
    assert_eq!(facts.sentence, "product_sentence");
    let amounts = ["whole", "others", "rest"].map(|name| fact(&facts, name));
    assert!(matches!(amounts, [Fact::Number(720), Fact::Number(120), Fact::Number(6)]));
}

#[test]
fn a_clash_names_the_fillings_that_go() {
    let facts = facts(&Sketch::calcudoku(4, "r1c12=5+ r1c34=1-"), "cage-clash");
    assert_eq!(ways(&facts, "dropped"), (vec![vec![2, 3], vec![3, 2]], 0));
    assert_eq!(ways(&facts, "kept"), (vec![vec![1, 4]], 0));
}
