//! The browser's front end. `scripts/build-wasm` makes the modules from it, and
//! `docs/architecture.md` has the protocol.

mod answer;
pub mod board;
pub mod diagnose;
pub mod draft;
mod drawing;
#[cfg(target_arch = "wasm32")]
mod exports;
pub mod fresh;
mod json;
pub mod link;
pub mod play;
pub mod read;
mod request;
#[cfg(test)]
mod tests;
pub mod working;
