//! Which of the owner's pictures and media the offline copy has. Every player downloads it, so it has limits.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::packs::File;
use crate::site::output::Output;

const MOST_BYTES_OF_ONE: usize = 1 << 20;
const MOST_BYTES_OF_ALL: usize = 10 << 20;

/// The smallest, for as long as they fit. Of a photograph there is only one copy, which takes the original's
/// turn. So large photographs never crowd out a picture that would fit without them.
pub fn within_limits<'a>(mut extras: Vec<File<'a>>, output: &Output) -> Vec<File<'a>> {
    let mut weights: HashMap<&str, usize> = HashMap::new();
    for (path, fallback) in &output.fallbacks {
        let weight = weights.entry(fallback).or_default();
        *weight = output.get(path).map_or(0, <[u8]>::len).max(*weight);
    }
    extras.retain(|(path, bytes)| bytes.len() <= MOST_BYTES_OF_ONE && !output.fallbacks.contains_key(*path));
    extras.sort_by_key(|(path, bytes)| weights.get(path).copied().unwrap_or(bytes.len()));
    let mut total = 0;
    extras.retain(|(_, bytes)| {
        total += bytes.len();
        total <= MOST_BYTES_OF_ALL
    });
    extras
}

/// Those that lead to one of these files.
pub fn fallbacks<'a>(stored: &[File], output: &'a Output) -> BTreeMap<&'a String, &'a String> {
    let stored: HashSet<&str> = stored.iter().map(|&(path, _)| path).collect();
    output.fallbacks.iter().filter(|(_, fallback)| stored.contains(fallback.as_str())).collect()
}

#[cfg(test)]
mod tests {
    use super::{MOST_BYTES_OF_ONE, Output, fallbacks, within_limits};

    #[test]
    fn a_large_photographs_copy_does_not_crowd_out_a_picture_that_fits() {
        let mut output = Output::default();
        let diagrams = (0..10).map(|number| (format!("{number}.png"), MOST_BYTES_OF_ONE));
        let photograph = [("a.jpg".into(), MOST_BYTES_OF_ONE + 1), ("a.640.jpg".into(), 1)];
        for (path, length) in diagrams.chain(photograph) {
            output.add(path, vec![0; length], String::new()).unwrap();
        }
        output.fallbacks.insert("a.jpg".into(), "a.640.jpg".into());
        let stored = within_limits(output.files().collect(), &output);
        assert_eq!(stored.iter().filter(|(path, _)| path.ends_with(".png")).count(), 10);
        assert_eq!((stored.len(), fallbacks(&stored, &output).len()), (10, 0));
    }
}
