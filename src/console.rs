//! Messages for whoever runs a command.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. If nobody is listening, the command goes on all the same.
pub fn tell(message: impl Display) {
    io::stderr().write_all(format!("{message}\n").as_bytes()).ok();
}
