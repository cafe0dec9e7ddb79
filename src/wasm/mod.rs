//! The browser's front end. `scripts/build-wasm` makes a module for each game from it, and four that
//! all games share. `docs/architecture.md` has the protocol.

mod answer;
mod board;
mod drawing;
mod exports;
mod json;
mod play;
mod read;
mod request;
mod working;
