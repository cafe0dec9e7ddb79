//! gridpress turns Markdown and a bank of puzzles into a daily Sudoku and Calcudoku site.
//!
//! The supported interface is the command line. This library exists so that the binary and the
//! wasm modules are built from the same source.

mod cli;

pub use cli::run;
