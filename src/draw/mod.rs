//! Pictures of puzzles. One list of shapes is drawn as SVG for lessons and as PDF for booklets.

mod booklet;
mod picture;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

pub use booklet::{Booklet, Paper, Printed};
pub use picture::Picture;
