//! Pictures of puzzles. One list of shapes is drawn as SVG for lessons, and set on pages by `print/`.

pub mod picture;
mod svg;
#[cfg(test)]
mod tests;

pub use picture::Picture;
