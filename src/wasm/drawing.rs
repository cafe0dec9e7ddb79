//! The shapes of a puzzle and of its steps in the page's measures, as SVG paths.

use alloc::vec::Vec;

use super::json::{Json, push_number};
use crate::engine::{Blocking, Puzzle};
use crate::games::Sample;
use crate::shapes::links::{self, Area, Lettering, Route};
use crate::shapes::markings::{Clearance, Figure, svg_of};
use crate::shapes::{self, ClueGap, Measures, Pen, Point, Segment};

/// The side of a cell.
const UNIT: i32 = links::CELL;

// These are percentages of the clue's strip, so that a large cell does not get a coarse outline.
const CAGE_INSET: i32 = 29;
const DASH_PERIOD: i32 = 44;
const FIGURE_WIDTH: i32 = 70;

/// The part of a cell's height that is kept for a clue. The smaller the cells, the more it needs.
fn clue_strip(puzzle: &Puzzle) -> i32 {
    120 + 20 * puzzle.size() as i32
}

fn measures(puzzle: &Puzzle) -> Measures {
    let strip = clue_strip(puzzle);
    let of_strip = |percentage: i32| (strip * percentage + 50) / 100;
    let cage_inset = of_strip(CAGE_INSET);
    let clue_gap = ClueGap { figure_width: of_strip(FIGURE_WIDTH), height: strip - cage_inset / 2 };
    Measures { cell: UNIT, cage_inset, clue_gap: Some(clue_gap) }
}

/// Writes the fields of `board` that say where things go.
pub fn write_board(puzzle: &Puzzle, json: &mut Json) {
    let dash_period = (clue_strip(puzzle) * DASH_PERIOD) as f32 / 100.0;
    json.key("unit").number(UNIT as u64);
    json.key("clueStrip").number(clue_strip(puzzle) as u64);
    json.key("notesAcross").number(shapes::notes_across(puzzle) as u64);
    json.key("shapes").list(shapes::layers(puzzle, &measures(puzzle)), |json, (pen, segments)| match pen {
        // The page's cells have borders of their own.
        Pen::Rules => {}
        Pen::Dashes => write_shape("dashes", &cut_into_dashes(&segments, dash_period), json),
        Pen::Walls => write_shape("walls", &segments, json),
    });
}

/// The fields that only a puzzle with rules has.
pub fn write_markings(puzzle: &Puzzle, json: &mut Json) {
    let drawing = puzzle.drawing();
    let [under, over] = drawing.layers();
    let (side, top, bottom) = note_margins_among_markings(puzzle);
    json.key("markings").fields(|json| {
        json.key("under").text(&svg_of(under));
        json.key("over").text(&svg_of(over));
        json.key("margins")
            .numbers([drawing.margins.before, drawing.margins.after].map(|room| room as usize));
        json.key("noteMargins").numbers([side, top, bottom].map(|room| room as usize));
    });
}

pub fn write_sample(Sample { drawing, corner, extent }: &Sample, json: &mut Json) {
    json.key("sample").fields(|json| {
        json.key("svg").text(&svg_of(&drawing.figures));
        json.key("viewBox").numbers([corner.0, corner.1, extent.0, extent.1].map(|length| length as usize));
    });
}

pub fn write_miniature(puzzle: &Puzzle, json: &mut Json) {
    let measures = measures(puzzle);
    if puzzle.rules().is_some() {
        let mut figures = puzzle.drawing().figures;
        figures.retain(|(_, figure)| !matches!(figure, Figure::Text { .. }));
        json.key("markings").text(&svg_of(&figures));
    }
    json.key("shapes").list(shapes::layers(puzzle, &measures), |json, (pen, segments)| match pen {
        // Dashes would be a blur at this size, so such cages take the place of the rules, or are solid.
        Pen::Rules if shapes::has_dashed_cages(puzzle) && puzzle.rules().is_none() => {}
        Pen::Dashes if puzzle.rules().is_some() => write_shape("rules cages", &segments, json),
        Pen::Rules => write_shape("rules", &segments, json),
        Pen::Dashes => write_shape("rules cages", &shapes::cage_walls(puzzle, &measures), json),
        Pen::Walls => write_shape("walls", &segments, json),
    });
}

pub fn write_blocking(blocking: &Blocking, puzzle: &Puzzle, json: &mut Json) {
    let measures = measures(puzzle);
    json.key("blocking").open(b'[');
    write_shape("sight", &shapes::sight_lines(blocking, puzzle, &measures), json);
    write_shape("blocked", &shapes::crosses(blocking, &measures), json);
    json.close(b']');
}

pub fn write_route(Route { out, back }: &Route, json: &mut Json) {
    json.key("path").quoted(|path| {
        for (&letter, &(x, y)) in b"MQ LQ ".iter().zip(out.iter().chain(back)) {
            // A curve along the board's edge may bend towards a point beyond it.
            push_command(letter, (x.max(0), y.max(0)), path);
        }
    });
}

/// As `board.css` sets a cell's digit, clue and notes.
pub fn lettering(puzzle: &Puzzle) -> Lettering {
    let strip = clue_strip(puzzle);
    let margin = strip * 36 / 100;
    // The notes' margins are at the sides, the top and the bottom.
    let ((side, top, bottom), note_reach, digit) =
        match (puzzle.has_cages(), shapes::has_dashed_cages(puzzle)) {
            _ if puzzle.rules().is_some() => {
                let digit =
                    Area { middle: (490, if puzzle.has_cages() { 555 } else { 490 }), reach: (230, 255) };
                (note_margins_among_markings(puzzle), (80, 90), digit)
            }
            (false, _) => ((40, 40, 40), (88, 100), Area { middle: (490, 490), reach: (230, 255) }),
            (true, false) => ((60, 330, 60), (80, 90), Area { middle: (490, 615), reach: (175, 190) }),
            (true, true) => {
                ((margin, strip, margin), (74, 85), Area { middle: (490, 555), reach: (195, 215) })
            }
        };
    let across = shapes::notes_across(puzzle);
    let down = puzzle.size().div_ceil(across);
    let note_pitch = ((UNIT - 2 * side) / across as i32, (UNIT - top - bottom) / down as i32);
    let first_note = Area { middle: (side + note_pitch.0 / 2, top + note_pitch.1 / 2), reach: note_reach };
    Lettering { digit, clue: Area { middle: (260, top / 2), reach: (200, top / 3) }, first_note, note_pitch }
}

/// At the sides, the top and the bottom.
fn note_margins_among_markings(puzzle: &Puzzle) -> (i32, i32, i32) {
    let Clearance { around, below } = puzzle.clearance();
    (around, if puzzle.has_cages() { clue_strip(puzzle) } else { around }, below)
}

fn cut_into_dashes(segments: &[Segment], period: f32) -> Vec<Segment> {
    let exact = |(x, y): Point| (x as f32, y as f32);
    let rounded = |(x, y): (f32, f32)| ((x + 0.5) as i32, (y + 0.5) as i32);
    let mut dashes = Vec::new();
    for &(from, to) in segments {
        for (start, end) in shapes::dashes(exact(from), exact(to), period) {
            dashes.push((rounded(start), rounded(end)));
        }
    }
    dashes
}

fn write_shape(ink: &str, segments: &[Segment], json: &mut Json) {
    json.fields(|json| {
        json.key("ink").text(ink);
        json.key("path").quoted(|path| {
            for &(from, to) in segments {
                push_command(b'M', from, path);
                push_command(b'L', to, path);
            }
        });
    });
}

/// Every point is within the grid, so neither number is negative.
fn push_command(letter: u8, (x, y): Point, path: &mut Vec<u8>) {
    path.push(letter);
    push_number(x as u64, path);
    path.push(b' ');
    push_number(y as u64, path);
}
