//! Tells a file that `print` made, and that no one has edited since, from any other.

use crate::print::PRODUCER;

/// How the lines between an SVG's ground and its digits start.
const STROKES: [&str; 2] =
    [r##"<path fill="none" stroke="#000" stroke-width=""##, r#"<path class="marking" fill=""#];

/// A program that saves a PDF either writes it afresh, with an opening of its own, or appends to it.
pub fn made_pdf(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let is_unedited = bytes.starts_with(b"%PDF-1.7\n%\x80\x80\x80\x80\n\n1 0 obj\n")
        && text
            .rsplit_once("\ntrailer\n")
            .is_some_and(|(_, end)| !end.contains("/Prev") && end.matches("%%EOF").count() == 1);
    // The first releases named no producer. Other users of our PDF library give a name or a date.
    let is_unsigned_but_ours = || {
        let ours = [r#"x:xmptk="xmp-writer""#, "/TrimBox[0 0 ", ")/ViewerPreferences<</Direction/"];
        let others = ["xmlns:xmp=", "<pdf:Producer>", "<dc:creator>", "/StructTreeRoot"];
        ours.iter().all(|mark| text.contains(mark)) && !others.iter().any(|mark| text.contains(mark))
    };
    is_unedited && (text.contains(&format!("/Producer({PRODUCER})")) || is_unsigned_but_ours())
}

/// Ours has these lines and no others, and a drawing program would not keep to that.
pub fn made_svg(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.lines().collect();
    let [declaration, root, title, ground, strokes @ .., digits, "</svg>"] = &lines[..] else {
        return false;
    };
    let is = |line: &str, start: &str, end: &str| line.starts_with(start) && line.ends_with(end);
    declaration.starts_with("<?xml ")
        && is(root, r#"<svg xmlns="http://www.w3.org/2000/svg" width=""#, r#"" role="img">"#)
        && is(title, "<title>", "</title>")
        && is(ground, "<rect ", r##" fill="#fff"/>"##)
        && strokes.iter().all(|line| STROKES.iter().any(|start| is(line, start, "/>")))
        && is(digits, r##"<path fill="#000" d=""##, "/>")
}
