//! Figures as SVG, for the page and for pictures alike. `rules.css` gives each paint its colour.

use alloc::string::String;

use super::{Figure, Move, Paint, Path};
use crate::shapes::Point;

/// A group for each paint, so that it can let a tint through evenly. Texts are only figures and capitals,
/// so none is escaped.
pub fn svg_of(figures: &[(Paint, Figure)]) -> String {
    let mut svg = Markup(String::new());
    for alike in figures.chunk_by(|one, next| one.0 == next.0) {
        svg.text("<g class=\"marking ").text(class_of(alike[0].0)).text("\">");
        alike.iter().for_each(|(_, figure)| svg.figure(figure));
        svg.text("</g>");
    }
    svg.0
}

fn class_of(paint: Paint) -> &'static str {
    match paint {
        Paint::Shade => "shade",
        Paint::Sand => "sand",
        Paint::Pale => "pale",
        Paint::Grey => "grey",
        Paint::Violet => "violet",
        Paint::Lilac => "lilac",
        Paint::Slate => "slate",
        Paint::Blue => "blue",
        Paint::Green => "green",
        Paint::Pencil => "pencil",
        Paint::Paper => "paper",
        Paint::White | Paint::OnBlack => "white",
        Paint::Black | Paint::OnWhite => "black",
        Paint::Ink => "ink",
    }
}

/// It does without `core::fmt`, which would weigh on a wasm module.
struct Markup(String);

impl Markup {
    fn figure(&mut self, figure: &Figure) {
        match figure {
            Figure::Fill(path) => self.text("<path").path(path),
            Figure::Stroke { width, path } => self.text("<path").attribute("stroke-width", *width).path(path),
            Figure::Text { size, place, text } => {
                self.text("<text").attribute("x", place.0).attribute("y", place.1);
                self.attribute("font-size", *size).text(">").text(text).text("</text>");
            }
        }
    }

    fn path(&mut self, path: &Path) {
        self.text(" d=\"");
        for step in &path.0 {
            match *step {
                Move::Jump(to) => self.point("M", to),
                Move::Line(to) => self.point("L", to),
                Move::Curve([first, second, to]) => self.point("C", first).point(" ", second).point(" ", to),
            };
        }
        self.text("\"/>");
    }

    fn attribute(&mut self, name: &str, value: i32) -> &mut Self {
        self.text(" ").text(name).text("=\"").number(value).text("\"")
    }

    fn point(&mut self, before: &str, (x, y): Point) -> &mut Self {
        self.text(before).number(x).text(" ").number(y)
    }

    fn number(&mut self, number: i32) -> &mut Self {
        self.text(if number < 0 { "-" } else { "" }).text(&super::numeral(number.unsigned_abs()))
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.0 += text;
        self
    }
}
