//! A step's picture.

use super::Picture;
use crate::engine::tests::sketch::{Sketch, cells};
use crate::engine::{Cell, Digit, Digits, Link, Role};

#[test]
fn a_picture_paints_every_role_and_link_that_a_step_has() {
    let sketch = Sketch::sudoku();
    let position = sketch.position("r1c15:12");
    let mut step = sketch.instances("naked-pair", &position).remove(0);
    let one = |row, column| (Cell::new(row, column), Digit::from_index(0));
    step.evidence = step.evidence.marking(Role::SecondSet, cells("r1c5"), Digits::up_to(1)).marking(
        Role::Fin,
        cells("r3c1"),
        Digits::NONE,
    );
    step.evidence.links = vec![
        Link { from: one(0, 0), to: one(0, 4), is_strong: true },
        Link { from: one(0, 0), to: one(2, 0), is_strong: false },
    ];
    let svg = Picture::of_step(&position, &step).svg();
    for (class, path) in [
        ("pattern", "M0 0h60v60h-60z"),
        ("second", "M240 0h60v60h-60z"),
        ("fin", "M0 120h60v60h-60z"),
        // Both go round the notes that lie between their ends.
        ("strong", "M16 22Q24 39 36 39L228 39Q240 39 248 22"),
        ("weak", "M7 21Q5 25 5 37L5 109Q5 121 7 125"),
    ] {
        assert!(svg.contains(&format!(r#"<path class="ink-{class}" d="{path}"/>"#)), "{class}: {svg}");
    }
    assert!(svg.contains(r#"<g class="ink-second-note" font-size="16"><text x="252" y="18">1</text></g>"#));
}

#[test]
fn a_line_that_runs_across_the_grid_is_drawn_in_one_stroke() {
    let sketch = Sketch::sudoku();
    let position = sketch.position("r1c15:12");
    let svg = Picture::of_step(&position, &sketch.instances("naked-pair", &position)[0]).svg();
    let boxes = "M0 0h540M0 180h540M0 360h540M0 540h540M0 0v540M180 0v540M360 0v540M540 0v540";
    assert!(svg.contains(&format!(r#"<path class="ink-thick" d="{boxes}"/>"#)), "{svg}");
    assert!(svg.contains(r#"<text x="30 90 150 210 270 330 390 450 510" y="-9">123456789</text>"#));
}
