//! Reading what owners write, with errors that name the file and the line.

mod advice;
mod atomic;
mod faults;
mod front_matter;
mod shallow_toml;
mod sources;
mod text;

pub use advice::{closest, nearest};
pub use atomic::{DRAFT_PREFIX, write_atomically};
pub use faults::{Faults, MOST_FAULTS_IN_A_FILE};
pub use front_matter::{FrontMatter, says_draft};
pub use sources::{
    NOT_FOUND_URL, SOURCES, Source, embedded, embedded_under, is_litter, lesson_path, on_disk, url_of,
};
pub use text::{DIALECT, MAX_PUZZLE_BYTES, MAX_TEXT_BYTES, Text, digest, shown};
