//! The size at which a browser shows an SVG.

use super::copies::COLUMN;
use super::header::Size;
use crate::site::html;

const PIXELS_IN_UNITS: [(&str, f64); 8] = [
    ("", 1.0),
    ("px", 1.0),
    ("em", 16.0),
    ("pt", 96.0 / 72.0),
    ("pc", 16.0),
    ("in", 96.0),
    ("cm", 96.0 / 2.54),
    ("mm", 96.0 / 25.4),
];

/// One that has only proportions fills the column.
pub fn size(bytes: &[u8]) -> Option<Size> {
    let mut outermost = None;
    let reading = html::rewrite(&encoding_rs::UTF_8.decode(bytes).0, "svg", |element| {
        outermost
            .get_or_insert_with(|| ["width", "height", "viewbox"].map(|name| element.get_attribute(name)));
        Ok(())
    });
    let [width, height, view_box] = reading.ok().and(outermost)?;
    let ratio = view_box.as_deref().and_then(ratio_of);
    let (width, height) = match [width, height].map(|length| in_pixels(&length?)) {
        [Some(width), Some(height)] => (width, height),
        [Some(width), None] => (width, width / ratio?),
        [None, Some(height)] => (height * ratio?, height),
        [None, None] => (COLUMN as f64, COLUMN as f64 / ratio?),
    };
    let whole = |length: f64| (0.5..1e6).contains(&length).then(|| length.round() as usize);
    Some(Size { width: whole(width)?, height: whole(height)? })
}

fn in_pixels(length: &str) -> Option<f64> {
    let in_unit = |(unit, pixels)| Some(length.trim().strip_suffix(unit)?.parse::<f64>().ok()? * pixels);
    PIXELS_IN_UNITS.into_iter().find_map(in_unit)
}

fn ratio_of(view_box: &str) -> Option<f64> {
    let view_box = view_box.replace(',', " ");
    let mut lengths = view_box.split_whitespace().skip(2).map(|number| number.parse::<f64>().ok());
    Some(lengths.next()?? / lengths.next()??)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_size_comes_from_lengths_or_else_from_proportions() {
        let cases = [
            (r#"width="30" height="20px" viewBox="0 0 1 1""#, Some((30, 20))),
            (r#"width="1in" height="25.4mm""#, Some((96, 96))),
            (r#"height="50" viewBox="0,0,20,10""#, Some((100, 50))),
            (r#"width="100%" height="100%" viewBox="-1 -1 24 12""#, Some((640, 320))),
            (r#"width="30""#, None),
            (r#"viewBox="0 0 0 0""#, None),
            (r#"width="-3" height="1e99""#, None),
        ];
        for (attributes, expected) in cases {
            let text = format!(r#"<?xml version="1.0"?><svg {attributes}><svg width="1" height="1"/></svg>"#);
            assert_eq!(
                super::size(text.as_bytes()).map(|size| (size.width, size.height)),
                expected,
                "{text}"
            );
        }
    }
}
