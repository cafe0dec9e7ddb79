//! Finding a game ID, `HEAD:FIELD,FIELD…`, or a seed, `HEAD#NUMBER`, in a line of text.

use alloc::borrow::Cow;

/// A word before a colon or a hash, and the word after it.
pub struct Head<'a> {
    pub start: usize,
    pub text: &'a str,
    mark: &'a str,
    pub body: &'a str,
    /// The rest of the line.
    pub after: &'a str,
}

impl Head<'_> {
    pub fn is_id(&self) -> bool {
        self.mark == ":"
    }

    pub fn is_seed(&self) -> bool {
        self.mark == "#" && !self.body.is_empty() && self.body.bytes().all(|byte| byte.is_ascii_digit())
    }
}

pub fn is_in_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

pub fn heads(line: &str) -> impl Iterator<Item = Head<'_>> {
    line.match_indices([':', '#']).map(|(at, mark)| {
        let start = line[..at].trim_end_matches(is_in_word).len();
        let (body, after) = split_while(&line[at + 1..], is_in_word);
        Head { start, text: &line[start..at], mark, body, after }
    })
}

/// The line in small letters, if it has an ID in capitals.
pub fn in_small_letters(line: &str) -> Cow<'_, str> {
    let is_in_capitals = |head: Head| {
        let has = |is_wanted: fn(&u8) -> bool| head.body.as_bytes().iter().any(is_wanted);
        head.text.starts_with(|symbol: char| symbol.is_ascii_digit())
            && (has(u8::is_ascii_uppercase) || head.text.contains(['X', 'K', 'D']))
            && (!has(u8::is_ascii_lowercase) || head.text.contains('X') && head.body.len() > 9)
            && (has(|byte| !byte.is_ascii_alphabetic()) || head.after.starts_with([',', ';', '\t']))
    };
    if heads(line).any(is_in_capitals) { line.to_ascii_lowercase().into() } else { line.into() }
}

/// The field after a comma, if there is one, and the rest. A spreadsheet splits an ID at its commas,
/// and saves the parts in its own way.
pub fn next_field(text: &str) -> (&str, &str) {
    let (gap, after) = split_while(text, |symbol| ",;\t\" ".contains(symbol));
    if gap.contains([',', ';', '\t']) { split_while(after, is_in_word) } else { ("", after) }
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belongs(symbol)).unwrap_or(text.len()))
}
