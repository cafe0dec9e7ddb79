//! gridpress turns Markdown and a bank of puzzles into a daily puzzle site.
//!
//! The supported interface is the command line. This library exists so that the binary and the
//! wasm modules are built from the same source; `docs/architecture.md` is the map.

#![cfg_attr(not(any(feature = "cli", test)), no_std)]
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "each wasm module uses a part"))]
// The `print!` macros panic when their stream is closed. Use `console::tell`, or the command's `out`.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

extern crate alloc;

mod engine;
mod games;
mod notation;
mod shapes;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "cli")]
mod bank;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod console;
#[cfg(feature = "cli")]
mod draw;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod generate;
#[cfg(feature = "cli")]
mod language;
#[cfg(feature = "cli")]
mod lessons;
#[cfg(feature = "cli")]
mod lock;
#[cfg(feature = "cli")]
mod print;
#[cfg(feature = "cli")]
mod proof;
#[cfg(feature = "cli")]
mod settings;
#[cfg(feature = "cli")]
mod site;

#[cfg(feature = "cli")]
pub use cli::run;
