//! A picture as SVG. Its colours come from the page's stylesheet, by class.

use std::collections::BTreeMap;

use super::picture::{CELL, Ink, Picture, Shape};
use crate::shapes::markings::{self, Margins, svg_of};
use crate::shapes::{Pen, Point, Segment};

/// Room at the top and left for the numbers of the rows and columns.
const MARGIN: i32 = 24;
/// Room for the width of the border.
const EDGE: i32 = 4;

impl Picture {
    pub fn view_box(&self) -> String {
        self.view_box_with(MARGIN)
    }

    /// What goes inside the `<svg>` element. Its texts are only digits and signs, so none is escaped.
    pub fn svg(&self) -> String {
        let numbers = (0..self.size as i32).flat_map(|line| {
            let middle = line * CELL + CELL / 2;
            let label = (line + 1).to_string();
            let edge = -self.margins.before;
            [((middle, edge - 9), label.clone()), ((edge - 14, middle + 5), label)]
        });
        layer("axis", &Shape::Texts { size: 14, texts: numbers.collect() }) + &self.bare_svg()
    }

    /// These two have no numbers for the rows and columns.
    pub fn bare_view_box(&self) -> String {
        self.view_box_with(EDGE)
    }

    fn view_box_with(&self, room_before: i32) -> String {
        let Margins { before, after } = self.margins;
        let start = before + room_before;
        let side = start + self.size as i32 * CELL + after + EDGE;
        format!("-{start} -{start} {side} {side}")
    }

    pub fn bare_svg(&self) -> String {
        self.layers.iter().map(|(ink, shape)| layer(&class(*ink), shape)).collect()
    }
}

fn layer(class: &str, shape: &Shape) -> String {
    let inner: String = match shape {
        Shape::Squares(corners) => {
            corners.iter().map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect()
        }
        Shape::Figures(figures) => svg_of(figures),
        Shape::Lines(lines) => path_of(lines),
        Shape::Curves(routes) => routes
            .iter()
            .flat_map(|route| "MQ LQ ".chars().zip(route.out.iter().chain(&route.back)))
            .map(|(letter, (x, y))| format!("{letter}{x} {y}"))
            .collect(),
        Shape::Discs { radius, centres } => {
            let half = |across: i32| format!("a{radius} {radius} 0 1 0 {across} 0");
            let disc =
                |(x, y): &Point| format!("M{} {y}{}{}", x - radius, half(2 * radius), half(-2 * radius));
            centres.iter().map(disc).collect()
        }
        Shape::Rings(centres) => centres.iter().map(|(x, y)| format!("M{x} {y}{}", ring(class))).collect(),
        Shape::Texts { texts, .. } if texts.iter().all(|(_, text)| text.len() == 1) => in_rows(texts),
        Shape::Texts { texts, .. } => {
            let each = texts.iter().map(|((x, y), text)| format!(r#"<text x="{x}" y="{y}">{text}</text>"#));
            // The stylesheet enlarges it, since a small ÷ blurs into +.
            each.collect::<String>().replace('÷', "<tspan>÷</tspan>")
        }
    };
    match shape {
        _ if inner.is_empty() => inner,
        Shape::Figures(_) => {
            let scale = f64::from(CELL) / f64::from(markings::CELL);
            format!(r#"<g class="ink-{class}" transform="scale({scale})">{inner}</g>"#)
        }
        Shape::Texts { size, .. } => format!(r#"<g class="ink-{class}" font-size="{size}">{inner}</g>"#),
        _ => format!(r#"<path class="ink-{class}" d="{inner}"/>"#),
    }
}

/// Lines that go on from one another become one, and each in the same row or column is placed from the last.
fn path_of(lines: &[Segment]) -> String {
    let mut rows = BTreeMap::new();
    let mut columns = BTreeMap::new();
    let mut slanting = String::new();
    for &((x, y), to) in lines {
        match (to.0 - x, to.1 - y) {
            (_, 0) => rows.entry(y).or_insert_with(Vec::new).push((x, to.0)),
            (0, _) => columns.entry(x).or_insert_with(Vec::new).push((y, to.1)),
            (right, down) => slanting += &format!("M{x} {y}l{right} {down}"),
        }
    }
    let mut path = String::new();
    for (y, spans) in rows {
        for (index, (gap, length)) in gaps_and_lengths(spans).into_iter().enumerate() {
            path += &if index == 0 { format!("M{gap} {y}h{length}") } else { format!("m{gap} 0h{length}") };
        }
    }
    for (x, spans) in columns {
        for (index, (gap, length)) in gaps_and_lengths(spans).into_iter().enumerate() {
            path += &if index == 0 { format!("M{x} {gap}v{length}") } else { format!("m0 {gap}v{length}") };
        }
    }
    path + &slanting
}

/// Of spans along one line. The first gap is from 0.
fn gaps_and_lengths(mut spans: Vec<(i32, i32)>) -> Vec<(i32, i32)> {
    spans.sort();
    let mut runs = Vec::new();
    let mut reached = 0;
    for (start, end) in spans {
        match runs.last_mut() {
            Some((_, length)) if start == reached => *length += end - start,
            _ => runs.push((start - reached, end - start)),
        }
        reached = end;
    }
    runs
}

/// One element can give each of its characters a place, so single digits on one baseline share it.
fn in_rows(digits: &[(Point, String)]) -> String {
    let mut rows: BTreeMap<i32, (Vec<String>, String)> = BTreeMap::new();
    for ((x, y), digit) in digits {
        let (places, text) = rows.entry(*y).or_default();
        places.push(x.to_string());
        *text += digit;
    }
    rows.iter()
        .map(|(y, (places, text))| format!(r#"<text x="{}" y="{y}">{text}</text>"#, places.join(" ")))
        .collect()
}

/// From its centre, in the shape that the page gives the same tint.
fn ring(class: &str) -> &'static str {
    match class {
        "second-ring" => "m-8-9h16v18h-16z",
        "fin-ring" => "m0-12 11 12-11 12-11-12z",
        _ => "m-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
    }
}

fn class(ink: Ink) -> String {
    match ink {
        Ink::Tint(role) => role.tint().into(),
        Ink::MarkedNote(role) => format!("{}-note", role.tint()),
        Ink::Ring(role) => format!("{}-ring", role.tint()),
        Ink::Line(Pen::Rules) => "thin".into(),
        Ink::Line(Pen::Dashes) => "cage".into(),
        Ink::Line(Pen::Walls) => "thick".into(),
        Ink::Markings => "markings".into(),
        Ink::StrongLink => "strong".into(),
        Ink::WeakLink => "weak".into(),
        Ink::Sight => "sight".into(),
        Ink::Blocked => "blocked".into(),
        Ink::Blocker => "blocker".into(),
        Ink::Struck => "disc".into(),
        Ink::Given => "given".into(),
        Ink::Entry => "entry".into(),
        Ink::Clue => "clue".into(),
        Ink::Note => "note".into(),
    }
}
