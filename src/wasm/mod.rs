//! The browser's front end. `scripts/build-wasm` makes three modules from it.
//!
//! The page calls `request(length)`, writes UTF-8 at the address that comes back, and calls one of
//! the module's functions. Each returns the address of its answer: JSON, ended by a zero byte.

mod answer;
mod exports;
mod json;
mod play;
mod read;
mod request;
mod working;
