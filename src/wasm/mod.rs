//! The browser's front end. `scripts/build-wasm` makes a module for each game from it, and five that
//! all games share. `docs/architecture.md` has the protocol.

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
