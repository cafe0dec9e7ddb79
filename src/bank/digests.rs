//! What the ledger remembers of a file's puzzles, so that none can change its number unnoticed.

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::{Entry, Pool};
use crate::files::digest;

const DIGEST_LENGTH: usize = 4;

/// The start of each puzzle's digest, in order.
#[derive(Default, Deserialize, Serialize)]
pub struct Digests(String);

impl Digests {
    pub fn of(entries: &[Entry]) -> Self {
        Self(entries.iter().map(short_digest).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len() / DIGEST_LENGTH
    }

    /// Fails at the first line where the file parts from the ledger.
    pub fn check(&self, pool: &Pool) -> Result<()> {
        for (index, known) in self.0.as_bytes().chunks(DIGEST_LENGTH).enumerate() {
            let number = index + 1;
            match pool.entries.get(index) {
                Some(entry) if short_digest(entry).as_bytes() == known => {}
                Some(entry) => bail!(
                    "{}: this is not the puzzle that was number {number}, so a line was changed, moved or \
                     removed; restore the file, since players' links and saves depend on the numbers",
                    pool.place(entry)
                ),
                None => bail!("{}: puzzle number {number} is missing; restore the file", pool.end()),
            }
        }
        match pool.entries.get(self.count()) {
            Some(entry) => bail!(
                "{}: the ledger does not know this puzzle; restore the ledger.toml that goes with this file, \
                 or move the new lines to another file and `gridpress bank import` that",
                pool.place(entry)
            ),
            None => Ok(()),
        }
    }
}

fn short_digest(entry: &Entry) -> String {
    digest(entry.text.as_bytes())[..DIGEST_LENGTH].into()
}
