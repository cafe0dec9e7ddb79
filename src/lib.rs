//! gridpress turns Markdown and a bank of puzzles into a daily puzzle site.
//!
//! The supported interface is the command line. This library exists so that the binary and the
//! wasm modules are built from the same source; `docs/architecture.md` is the map.

#![cfg_attr(target_arch = "wasm32", no_std)]
// The `print!` macros panic when their stream is closed. Use `console::tell`, or the command's `out`.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

extern crate alloc;

mod effort;
mod engine;
mod games;
mod generate;
mod notation;
mod proof;
mod shapes;
// Public, so that the native build lints it, and counts what only the page needs as used.
#[doc(hidden)]
pub mod wasm;

#[cfg(not(target_arch = "wasm32"))]
mod bank;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod console;
#[cfg(not(target_arch = "wasm32"))]
mod draw;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod language;
#[cfg(not(target_arch = "wasm32"))]
mod lessons;
#[cfg(not(target_arch = "wasm32"))]
mod lock;
#[cfg(not(target_arch = "wasm32"))]
mod print;
#[cfg(not(target_arch = "wasm32"))]
mod settings;
#[cfg(not(target_arch = "wasm32"))]
mod site;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
// No wasm module uses all of these. What nothing uses is reported by the native build, which has both front ends.
#[cfg(target_arch = "wasm32")]
pub use {engine::*, games::Definition, notation::parse_candidate};
