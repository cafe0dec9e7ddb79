//! Each of Sudoku's rungs firing, and nearly firing.

use super::sketch::Sketch;

#[test]
fn full_house() {
    Sketch::sudoku().fires("full-house", "r1c12345678=12345678", &["r1c9=9"]);
    Sketch::sudoku().fires("full-house", "r45c456=123456 r6c46=79", &["r6c5=8"]);
    Sketch::sudoku().misses("full-house", "r1c1234567=1234567 r5c8=9");
}

#[test]
fn hidden_single() {
    Sketch::sudoku().fires("hidden-single", "r5c12346789-7", &["r5c5=7"]);
    Sketch::sudoku().fires("hidden-single", "r1c23-7 r23c123-7", &["r1c1=7"]);
    Sketch::sudoku().misses("hidden-single", "r5c1234678-7");
}

#[test]
fn naked_single() {
    Sketch::sudoku().fires("naked-single", "r5c1234=1234 r1237c5=5689", &["r5c5=7"]);
    Sketch::sudoku().misses("naked-single", "r5c1234=1234 r123c5=568");
}

#[test]
fn naked_pair() {
    Sketch::sudoku().fires("naked-pair", "r1c15:12", &["r1c2346789-12"]);
    Sketch::sudoku().fires("naked-pair", "r1c1:12 r2c2:12", &["r1c23-12 r2c13-12 r3c123-12"]);
    Sketch::sudoku().misses("naked-pair", "r1c1:12 r1c5:13");
}

#[test]
fn hidden_pair() {
    Sketch::sudoku().fires("hidden-pair", "r1c2346789-12", &["r1c15-3456789"]);
    Sketch::sudoku().misses("hidden-pair", "r1c2346789-1 r1c234678-2");
}

#[test]
fn naked_triple() {
    Sketch::sudoku().fires("naked-triple", "r1c1:12 r1c5:23 r1c9:13", &["r1c234678-123"]);
    Sketch::sudoku().misses("naked-triple", "r1c1:12 r1c5:23 r1c9:14");
}

#[test]
fn hidden_triple() {
    Sketch::sudoku().fires("hidden-triple", "r234678c1-123 r1c1-1 r5c1-2", &["r159c1-456789"]);
    Sketch::sudoku().misses("hidden-triple", "r234678c1-12 r23467c1-3");
}

#[test]
fn pointing() {
    Sketch::sudoku().fires("pointing", "r23c123-5", &["r1c456789-5"]);
    Sketch::sudoku().fires("pointing", "r123c12-5", &["r456789c3-5"]);
    Sketch::sudoku().misses("pointing", "r2c123-5 r3c12-5");
}

#[test]
fn claiming() {
    Sketch::sudoku().fires("claiming", "r1c456789-5", &["r23c123-5"]);
    Sketch::sudoku().fires("claiming", "r456789c3-5", &["r123c12-5"]);
    Sketch::sudoku().misses("claiming", "r1c56789-5");
}

#[test]
fn x_wing() {
    Sketch::sudoku().fires("x-wing", "r15c1346789-5", &["r2346789c25-5"]);
    Sketch::sudoku().fires("x-wing", "r1346789c15-5", &["r25c2346789-5"]);
    Sketch::sudoku().misses("x-wing", "r1c1346789-5 r5c134678-5");
}

#[test]
fn swordfish() {
    Sketch::sudoku().fires("swordfish", "r159c234678-5 r1c9-5 r5c1-5 r9c5-5", &["r234678c159-5"]);
    Sketch::sudoku().misses("swordfish", "r15c234678-5 r9c23467-5 r1c9-5 r5c1-5 r9c5-5");
}

#[test]
fn xy_wing() {
    Sketch::sudoku().fires("xy-wing", "r1c1:12 r1c5:13 r5c1:23", &["r5c5-3"]);
    Sketch::sudoku().fires("xy-wing", "r1c1:12 r1c5:13 r2c2:23", &["r1c23-3 r2c456-3"]);
    Sketch::sudoku().misses("xy-wing", "r1c1:12 r1c5:13 r5c1:24");
    Sketch::sudoku().misses("xy-wing", "r1c1:12 r1c5:13 r5c2:23");
}

#[test]
fn xyz_wing() {
    Sketch::sudoku().fires("xyz-wing", "r1c1:123 r1c5:13 r2c2:23", &["r1c23-3"]);
    // r5c5 sees both pincers, but not the pivot.
    Sketch::sudoku().misses("xyz-wing", "r1c1:123 r1c5:13 r5c1:23");
}
