//! The numbers or letters that people and spreadsheets put before a grid's rows.

/// Some leave out I, which looks like 1.
const SEQUENCES: [&str; 4] = ["123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ"];

pub fn are_in_order(labels: &[u8]) -> bool {
    SEQUENCES.iter().any(|sequence| sequence.as_bytes().starts_with(labels))
}

/// The label of a line that starts `1`, `1.`, `A)`, `r1:` or `Row 1`, and what follows it.
pub fn split(line: &str) -> Option<(u8, &str)> {
    let line = line.trim_start_matches([' ', '|', '"', ',', ';', '\t']);
    let prefixes = ["Row ", "row ", "ROW ", "Row", "row", "ROW", "R", "r"];
    let line = prefixes.iter().find_map(|prefix| line.strip_prefix(prefix)).unwrap_or(line);
    let rest = line.strip_prefix(|symbol: char| symbol.is_ascii_alphanumeric())?;
    let rest = rest.strip_prefix(". ").or_else(|| rest.strip_prefix([':', ')'])).or_else(|| {
        let rest = rest.trim_start_matches('"');
        rest.starts_with(|symbol: char| symbol.is_whitespace() || ",;|│║".contains(symbol)).then_some(rest)
    })?;
    let row = rest.trim_start_matches([' ', '"']).strip_prefix([',', ';', '\t']).unwrap_or(rest);
    Some((line.as_bytes()[0].to_ascii_uppercase(), row))
}
