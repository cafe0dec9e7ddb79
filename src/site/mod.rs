//! From a site's sources and its proved bank to the files that a host serves.
//!
//! `build.rs` has the steps. They read `content/`, prepare `assets/`, `render/` the pages and list the
//! `offline/` copy. The result is in memory, for `check/` to inspect or `publish/` to write.

mod assembly;
mod assets;
mod build;
mod bundle;
mod check;
mod content;
mod html;
mod minify;
mod offline;
mod output;
mod photos;
mod printables;
mod probe;
mod publish;
mod render;
mod urls;

pub use build::{Cache, Options, build};
pub use bundle::is_in_bundle;
pub use content::collection::{Collected, collection};
pub use content::level_pages::{level_pages, pattern_path};
pub use output::Output;
pub use probe::Probe;
pub use publish::Destination;
