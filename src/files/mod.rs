//! Reading what owners write, with errors that name the file and the line.

mod sources;
mod text;

pub use sources::{SOURCES, Source, embedded, embedded_under, on_disk};
pub use text::{MAX_PUZZLE_BYTES, MAX_TEXT_BYTES, Text, nearest, shown, write_atomically};
