//! Smaller pages and styles.

pub mod memo;
pub mod page;
pub mod styles;
mod tags;
