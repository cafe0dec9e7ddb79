//! Each of Calcudoku's rungs firing, and nearly firing.

use super::sketch::Sketch;

#[test]
fn last_in_cage() {
    Sketch::calcudoku(4, "r1c12=1-").fires("last-in-cage", "r1c1=4", &["r1c2=3"]);
    Sketch::calcudoku(4, "r1c12=1-").misses("last-in-cage", "r1c1=3");
}

#[test]
fn naked_single() {
    Sketch::calcudoku(5, "").fires("naked-single", "r1c23=12 r23c1=34", &["r1c1=5"]);
    Sketch::calcudoku(5, "").misses("naked-single", "r1c23=12 r23c1=32");
}

#[test]
fn hidden_single() {
    Sketch::calcudoku(4, "").fires("hidden-single", "r2c134-3", &["r2c2=3"]);
    Sketch::calcudoku(4, "").misses("hidden-single", "r2c13-3");
}

#[test]
fn there_are_no_boxes() {
    Sketch::calcudoku(9, "").misses("hidden-single", "r1c23-7 r23c123-7");
    Sketch::calcudoku(9, "").misses("naked-pair", "r1c1:12 r2c2:12");
}

#[test]
fn cage_digits() {
    Sketch::calcudoku(4, "r1c12=3+").fires("cage-digits", "", &["r1c12-34"]);
    Sketch::calcudoku(6, "r1c12=3/").fires("cage-digits", "", &["r1c12-45"]);
    Sketch::calcudoku(4, "r1c12=5+").misses("cage-digits", "r1c1-1");
}

#[test]
fn a_cage_may_repeat_a_digit_but_not_in_a_line() {
    Sketch::calcudoku(4, "r1c12,r2c2=9*").fires("cage-digits", "", &["r1c12,r2c2-24"]);
    Sketch::calcudoku(4, "r1c12=4*").fires("cage-digits", "", &["r1c12-23"]);
}

#[test]
fn cage_placement() {
    Sketch::calcudoku(4, "r1c12=5+").fires("cage-placement", "r1c1-1", &["r1c2-4"]);
    Sketch::calcudoku(4, "r1c12=5+").misses("cage-placement", "r1c1-1 r1c2-4");
}

#[test]
fn naked_pair() {
    Sketch::calcudoku(5, "").fires("naked-pair", "r1c12:12", &["r1c345-12"]);
    Sketch::calcudoku(5, "").misses("naked-pair", "r1c1:12 r1c2:13");
}

#[test]
fn naked_triple() {
    Sketch::calcudoku(5, "").fires("naked-triple", "r1c1:12 r2c1:23 r3c1:13", &["r45c1-123"]);
    Sketch::calcudoku(5, "").misses("naked-triple", "r1c1:12 r2c1:23 r3c1:14");
}

#[test]
fn cage_pointing() {
    Sketch::calcudoku(4, "r1c12=2/").fires("cage-pointing", "", &["r1c34-2"]);
    Sketch::calcudoku(4, "r1c12=1-").misses("cage-pointing", "");
}

#[test]
fn hidden_pair() {
    Sketch::calcudoku(5, "").fires("hidden-pair", "r1c345-12", &["r1c12-345"]);
    Sketch::calcudoku(5, "").misses("hidden-pair", "r1c345-1 r1c34-2");
}

#[test]
fn hidden_triple() {
    Sketch::calcudoku(7, "").fires("hidden-triple", "r1c4567-123", &["r1c123-4567"]);
    Sketch::calcudoku(7, "").misses("hidden-triple", "r1c4567-12 r1c456-3");
}

#[test]
fn line_total_by_sum() {
    Sketch::calcudoku(4, "r1c12=5+ r1c34,r2c4=6+").in_lines("r1c1234").fires(
        "line-total",
        "",
        &["r1c3-4 r1c4-1 r2c4-234"],
    );
    Sketch::calcudoku(4, "r1c12=1- r1c34,r2c4=6+").in_lines("r1c1234").misses("line-total", "");
}

#[test]
fn line_total_by_product() {
    Sketch::calcudoku(6, "r1c12=6* r1c3=4+ r1c4=5+ r1c56,r2c6=12*").in_lines("r1c123456").fires(
        "line-total",
        "",
        &["r1c5-3 r1c6-2 r2c6-13456"],
    );
    Sketch::calcudoku(6, "r1c12=1- r1c3=4+ r1c4=6+ r1c56,r2c6=12*")
        .in_lines("r1c123456")
        .misses("line-total", "");
}

#[test]
fn cage_claiming() {
    Sketch::calcudoku(4, "r1c12=5+").fires("cage-claiming", "r1c34-1", &["r1c12-23"]);
    Sketch::calcudoku(4, "r1c12=5+").misses("cage-claiming", "r1c3-1");
}

#[test]
fn x_wing() {
    Sketch::calcudoku(5, "").fires("x-wing", "r14c135-2", &["r235c24-2"]);
    Sketch::calcudoku(5, "").misses("x-wing", "r1c135-2 r4c13-2");
}

#[test]
fn swordfish() {
    Sketch::calcudoku(7, "").fires("swordfish", "r246c1237-5", &["r1357c456-5"]);
    Sketch::calcudoku(7, "").misses("swordfish", "r246c127-5 r24c3-5");
}

#[test]
fn band_total() {
    Sketch::calcudoku(4, "r12c1=5+ r12c2=5+ r12c3=5+ r123c4=6+").in_lines("r12c1234").fires(
        "band-total",
        "",
        &["r12c4-14 r3c4-234"],
    );
    Sketch::calcudoku(4, "r12c1=5+ r12c2=5+ r12c3=1- r123c4=6+")
        .in_lines("r12c1234")
        .misses("band-total", "");
}

#[test]
fn parity() {
    Sketch::calcudoku(4, "r1c12=1- r1c34,r2c4=6+").in_lines("r1c1234").fires(
        "parity",
        "",
        &["r1c3-4 r2c4-24"],
    );
    Sketch::calcudoku(4, "r1c12=2/ r1c34,r2c4=6+").in_lines("r1c1234").misses("parity", "");
}

#[test]
fn cage_clash() {
    Sketch::calcudoku(4, "r1c12=5+ r1c34=1-").fires("cage-clash", "", &["r1c12-23", "r1c34-14"]);
    Sketch::calcudoku(4, "r1c12=5+ r1c34=5+").misses("cage-clash", "");
}
