//! A picture as SVG. Its colours come from the page's stylesheet, by class.

use super::picture::{CELL, Ink, Picture, Shape};

/// Room at the top and left for the numbers of the rows and columns.
const MARGIN: i32 = 24;

impl Picture {
    pub fn view_box(&self) -> String {
        let side = self.size as i32 * CELL + MARGIN + 4;
        format!("-{MARGIN} -{MARGIN} {side} {side}")
    }

    /// What goes inside the `<svg>` element. Its texts are only digits and signs, so none is escaped.
    pub fn svg(&self) -> String {
        let numbers = (0..self.size as i32).flat_map(|line| {
            let (middle, label) = (line * CELL + CELL / 2, (line + 1).to_string());
            [((middle, -9), label.clone()), ((-14, middle + 5), label)]
        });
        let mut svg = layer("axis", &Shape::Texts { size: 14, texts: numbers.collect() });
        svg.extend(self.layers.iter().map(|(ink, shape)| layer(&class(*ink), shape)));
        svg
    }
}

fn layer(class: &str, shape: &Shape) -> String {
    let inner: String = match shape {
        Shape::Squares(corners) => {
            corners.iter().map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect()
        }
        Shape::Lines(lines) => {
            lines.iter().map(|((x, y), to)| format!("M{x} {y}l{} {}", to.0 - x, to.1 - y)).collect()
        }
        Shape::Curves(curves) => curves
            .iter()
            .map(|[(x, y), bend, to]| format!("M{x} {y}Q{} {} {} {}", bend.0, bend.1, to.0, to.1))
            .collect(),
        Shape::Rings(centres) => centres.iter().map(|(x, y)| format!("M{x} {y}{}", ring(class))).collect(),
        Shape::Texts { texts, .. } => {
            let each = texts.iter().map(|((x, y), text)| format!(r#"<text x="{x}" y="{y}">{text}</text>"#));
            // The stylesheet enlarges it, since a small ÷ blurs into +.
            each.collect::<String>().replace('÷', "<tspan>÷</tspan>")
        }
    };
    match shape {
        _ if inner.is_empty() => inner,
        Shape::Texts { size, .. } => format!(r#"<g class="ink-{class}" font-size="{size}">{inner}</g>"#),
        // An owner's stylesheet may be older than the class, and a path is black unless told otherwise.
        _ => format!(r#"<path class="ink-{class}" fill="none" d="{inner}"/>"#),
    }
}

/// From its centre, in the shape that `upper.css` gives the same tint on the page.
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
        Ink::ThinLine => "thin".into(),
        Ink::CageLine => "cage".into(),
        Ink::ThickLine => "thick".into(),
        Ink::StrongLink => "strong".into(),
        Ink::WeakLink => "weak".into(),
        Ink::Cross => "cross".into(),
        Ink::Given => "given".into(),
        Ink::Entry => "entry".into(),
        Ink::Clue => "clue".into(),
        Ink::Note => "note".into(),
    }
}
