//! The rules, both proofs and the ladder.

mod brute_force;
mod makers;
mod mixes;
mod refusals;
mod rungs;
mod second_proof;
mod ungraded;

/// The canonical text of an empty grid with these fields.
fn blank_with(size: usize, fields: &str) -> String {
    format!("variant:{}{fields}", ".".repeat(size * size))
}
