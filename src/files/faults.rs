//! All that is wrong with an owner's files, so that one run can tell the whole of it.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use anyhow::{Error, Result};

use super::{SOURCES, Text};

/// More than this many in one file have one cause, and listing them helps nobody.
pub const MOST_FAULTS_IN_A_FILE: usize = 200;

/// They are told by file and line, and once each, however often and in whatever order they were found.
#[derive(Debug, Default)]
pub struct Faults(BTreeSet<Fault>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    /// Which of `SOURCES` the file is in.
    source: Option<usize>,
    file: String,
    line: usize,
    message: String,
}

impl Fault {
    /// From a message that starts `FILE:LINE: ` or `FILE: `.
    fn new(message: String) -> Self {
        let place = message.split(": ").next().unwrap_or_default();
        let numbered = place.rsplit_once(':').and_then(|(file, line)| Some((file, line.parse().ok()?)));
        let (file, line) = numbered.unwrap_or((place, 0));
        let source = Path::new(file).iter().find_map(|part| SOURCES.iter().position(|&each| part == each));
        Self { source, file: file.into(), line, message }
    }
}

impl Faults {
    pub fn add(&mut self, error: Error) {
        match error.downcast() {
            Ok(several) => self.append(several),
            Err(error) => _ = self.0.insert(Fault::new(format!("{error:#}"))),
        }
    }

    pub fn append(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    /// Adds the first of a file's faults, and says how many more it has.
    pub fn add_of_file(&mut self, text: &Text, mut errors: impl ExactSizeIterator<Item = Error>) {
        errors.by_ref().take(MOST_FAULTS_IN_A_FILE).for_each(|error| self.add(error));
        if errors.len() > 0 {
            let message = format!("and {} more", errors.len());
            self.0.insert(Fault { line: usize::MAX, message, ..Fault::new(text.name.clone()) });
        }
    }

    /// The value, or else None, with the error noted.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Runs work that notes each fault which it can go on past, and returns the one that it cannot.
    /// This gives its value, if it came to one, and all its faults.
    pub fn beside<T>(work: impl FnOnce(&mut Self) -> Result<T>) -> (Option<T>, Self) {
        let mut faults = Self::default();
        let result = work(&mut faults);
        (faults.keep(result), faults)
    }

    /// The same, but it fails if there is any fault.
    pub fn gather<T>(work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (value, faults) = Self::beside(work);
        value.filter(|_| faults.is_empty()).ok_or_else(|| faults.into())
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.0.iter().map(|fault| fault.message.as_str())).join("\n"))
    }
}

impl std::error::Error for Faults {}
