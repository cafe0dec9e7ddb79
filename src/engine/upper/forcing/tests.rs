use super::trial::{Claim, Need, Reach, Refutation, Trial};
use super::{Group, nested};
use crate::engine::tests::puzzles_in;
use crate::engine::{Cell, Digit, Position};

const NEEDS_TOTALS: &str = "3x3k:zzzc,\
    a_aaaa_a__a__a_ba_ab___aa__aa_____a_b_a__ad_aa_ba____a_b_aab_aa___a___a__aa_babaaab_a__a,\
    11a15_22a21a17a19e19_8e8d9a7a13b21a18a13_14a24d5e19_5b13_19_10a12b15f20b28g";

#[test]
fn a_deeply_nested_argument_keeps_only_the_suppositions_that_it_rests_on() {
    let puzzle = &puzzles_in(NEEDS_TOTALS)[0];
    let position = Position::start(puzzle).unwrap();
    position.budget.allow_for_upper_ladder();
    let mut groups = Group::of_cages(&position);
    groups.extend(Group::of_overhangs(&position));
    let mut trial = Trial::new(&position, &groups, Reach::AnyInferences);
    let candidate = (Cell::from_index(38), Digit::new(6).unwrap());
    assert!(trial.refute(candidate, &nested::one_deep).is_none());

    let Refutation(lines) = trial.refute(candidate, &nested::any_depth).unwrap();
    let is_cited = |number| lines.iter().flat_map(|(_, losses)| losses).any(|loss| loss.cause == number);
    for (number, (claim, _)) in lines.iter().enumerate() {
        assert!(!matches!(claim, Claim::Supposed(_)) || is_cited(number), "line {} is needless", number + 1);
    }
}

#[test]
fn looking_back_at_an_inference_with_many_losses_costs_a_unit_for_each_further_one() {
    let puzzle = &puzzles_in(NEEDS_TOTALS)[0];
    let position = Position::start(puzzle).unwrap();
    let cost_with = |losses: usize| {
        let mut trial = Trial::new(&position, &[], Reach::AnyInferences);
        trial.infer(Claim::DeadEnd(Need::Rule(0)), super::candidates(&position).into_iter().take(losses));
        let before = position.budget.spent();
        trial.needed_from(0);
        position.budget.spent() - before
    };
    assert_eq!([1, 9, 10, 60].map(cost_with), [2, 2, 3, 53]);
}
