//! Error messages for people who know neither Rust nor serde.

/// More names than this are no help as a list.
const MOST_CHOICES_LISTED: usize = 20;
const MOST_SLIPS: usize = 3;

/// The end of an error message: the valid name that is close, or else all of them if they are few.
pub fn nearest<'a>(unknown: &str, valid: impl Iterator<Item = &'a str>) -> String {
    let valid: Vec<&str> = valid.collect();
    match closest(unknown, valid.iter().copied()) {
        Some(name) => format!("; did you mean `{name}`?"),
        None if valid.is_empty() || valid.len() > MOST_CHOICES_LISTED => String::new(),
        None => format!("; the choices are `{}`", valid.join("`, `")),
    }
}

/// The name that `unknown` is a mistyping of, with at most one slip in three letters, or is short for.
pub fn closest<'a>(unknown: &str, valid: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let unknown: String = unknown.to_lowercase().chars().take(100).collect();
    let starts_a_word_of = |name: &str| {
        unknown.len() > 2
            && name.match_indices(&unknown).any(|(at, _)| !name[..at].ends_with(char::is_alphanumeric))
    };
    let measured = valid.map(|name| (strsim::damerau_levenshtein(&unknown, name), name));
    let close = measured.filter(|&(slips, name)| {
        slips <= (unknown.len().max(name.len()) / 3).min(MOST_SLIPS) || starts_a_word_of(name)
    });
    close.min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// Rewords what the TOML reader says about `line`.
pub(super) fn toml_cause(message: &str, line: &str) -> String {
    // serde writes "unknown field `titel`, expected one of `title`, `description`, …".
    let mut quoted = message.split('`').skip(1).step_by(2);
    for (opening, noun) in [("unknown field", "key"), ("unknown variant", "value")] {
        if message.starts_with(opening)
            && let Some(unknown) = quoted.next()
        {
            return format!("unknown {noun} `{unknown}`{}", nearest(unknown, quoted));
        }
    }
    if line
        .split_once('=')
        .is_some_and(|(_, value)| value.trim_start().starts_with(['“', '”', '‘', '„', '«']))
    {
        return "curly quotes do not make a string; type straight ones (\")".into();
    }
    let is_odd_space = |symbol: char| symbol.is_whitespace() && !symbol.is_ascii();
    if line.split(['"', '\'']).next().is_some_and(|unquoted| unquoted.contains(is_odd_space)) {
        return "this line has a no-break or wide space, as pasted text often does; type a plain one".into();
    }
    let message = message.trim().replace('\n', "; ").replace("missing field", "missing key");
    let Some((found, wanted)) = message.rsplit_once(", expected ") else { return message };
    let wanted = match wanted {
        "usize" | "u8" | "u32" | "u64" | "i32" => "a whole number, with no quotes",
        "f64" => "a number, with no quotes",
        "a boolean" => "true or false, with no quotes",
        "a sequence" => "a list in [brackets]",
        "a string" | "literal string" => "text in \"quotes\"",
        _ if wanted.starts_with("struct ") || wanted == "a map" => "a table of keys and values",
        _ => wanted,
    };
    format!("{found}, expected {wanted}")
}

/// Rewords what the YAML reader says about `line`.
pub(super) fn yaml_cause(error: &serde_saphyr::Error, line: &str) -> String {
    const SHAPE: &str = "write `key: value` at the start of the line, with a plain space after the colon";
    const REWORDINGS: [(&str, &str); 7] = [
        ("simple key", SHAPE),
        ("mapping start", SHAPE),
        ("mapping values", SHAPE),
        ("i32", "expected a whole number"),
        ("boolean", "expected true or false, with no quotes"),
        ("string scalar", "expected text in \"quotes\""),
        ("limit", "this nests too deeply, or repeats too much"),
    ];
    let has_bare_colon = |value: &str| value.contains(": ") && !value.starts_with(['"', '\'', '{']);
    if line.split_once(": ").is_some_and(|(_, value)| has_bare_colon(value)) {
        return "a value with a colon in it needs \"quotes\"".into();
    }
    let message = error.without_snippet().render_with_formatter(&serde_saphyr::UserMessageFormatter);
    // Its lines are counted from the fence.
    let message = message.split(" at line ").next().unwrap_or_default();
    REWORDINGS.iter().find(|(sign, _)| message.contains(sign)).map_or(message, |(_, plain)| plain).into()
}
