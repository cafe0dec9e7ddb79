//! What the mixes leave out: large grids, the limit on work, and text that is not canonical.

use super::blank_with;
use crate::engine::Solutions;
use crate::games::variant::notation::parse;
use crate::games::variant::{SIZES, proof};

#[test]
fn both_proofs_have_the_same_boxes_at_each_size() {
    for size in SIZES {
        let solutions = proof::solutions(&blank_with(size, "")).unwrap();
        assert_eq!(solutions.len(), 2);
        for solution in solutions {
            assert_eq!(Solutions::of(&parse(&format!("variant:{solution}")).unwrap()).unwrap().count(), 1);
        }
    }
}

#[test]
fn a_circle_of_three_cells_spells_hundreds() {
    let arrow = format!("_arrow:17-18-19:17{}-31", "-21-22".repeat(7));
    let solutions = proof::solutions(&blank_with(9, &arrow)).unwrap();
    assert_eq!(solutions.len(), 2);
    for digits in solutions {
        let at = |index: usize| u32::from(digits.as_bytes()[index] - b'0');
        assert_eq!(digits[6..9].parse(), Ok(7 * (at(9) + at(10)) + at(18)));
    }
}

#[test]
fn work_past_the_limit_is_refused() {
    let error = proof::solutions_within(1000, &blank_with(9, "")).unwrap_err();
    assert_eq!(error.to_string(), "the second proof needs more work than its limit allows");
}

#[test]
fn damaged_text_is_refused() {
    let fields = [
        "_fog",
        "_odd",
        "_odd:15",
        "_odd:1",
        "_arrow:11",
        "_cage:11=x",
        "_quadruple:11-12-13-14-21=1",
        "_sandwich:11-12=0",
        "_regions:1122",
        "_regions:1111111133443344",
    ];
    for text in fields.map(|field| blank_with(4, field)).into_iter().chain(["variant:...".into()]) {
        let error = proof::solutions(&text).expect_err(&text);
        assert_eq!(error.to_string(), "the second proof cannot read the puzzle");
    }
}
