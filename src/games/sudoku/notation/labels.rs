//! The numbers or letters that people and spreadsheets put before a grid's rows.

use alloc::vec::Vec;

/// Some leave out I, which looks like 1.
const SEQUENCES: [&str; 4] = ["123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ"];

/// The lines as far as the ninth row, less their labels, if the first nine that are not rules are
/// labelled in order.
pub fn stripped<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    split(lines.first()?)?;
    let (mut rows, mut labels) = (Vec::new(), Vec::new());
    for &line in lines {
        if !line.contains(|symbol: char| symbol.is_ascii_alphanumeric()) {
            rows.push(line);
            continue;
        }
        let (label, row) = split(line)?;
        labels.push(label);
        rows.push(row);
        if !SEQUENCES.iter().any(|sequence| sequence.as_bytes().starts_with(&labels)) {
            return None;
        } else if labels.len() == 9 {
            return Some(rows);
        }
    }
    None
}

/// The label of a line that starts `1`, `1.`, `A)`, `r1:` or `Row 1`, and what follows it.
fn split(line: &str) -> Option<(u8, &str)> {
    let line = line.trim_start_matches([' ', '|', '"']);
    let prefixes = ["Row ", "row ", "Row", "row", "R", "r"];
    let line = prefixes.iter().find_map(|prefix| line.strip_prefix(prefix)).unwrap_or(line);
    let rest = line.strip_prefix(|symbol: char| symbol.is_ascii_alphanumeric())?;
    let rest = rest.strip_prefix(". ").or_else(|| rest.strip_prefix([':', ')'])).or_else(|| {
        let rest = rest.trim_start_matches('"');
        rest.starts_with(|symbol: char| symbol.is_whitespace() || ",;|│║".contains(symbol)).then_some(rest)
    })?;
    Some((line.as_bytes()[0].to_ascii_uppercase(), rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)))
}
