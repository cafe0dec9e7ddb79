//! Reading what owners write, with errors that name the file and the line.

mod advice;
mod atomic;
mod front_matter;
mod shallow_toml;
mod sources;
mod text;

pub use advice::nearest;
pub use atomic::{DRAFT_PREFIX, write_atomically};
pub use front_matter::FrontMatter;
pub use sources::{SOURCES, Source, embedded, embedded_under, is_litter, lesson_path, on_disk};
pub use text::{MAX_PUZZLE_BYTES, MAX_TEXT_BYTES, Text, digest, shown};
