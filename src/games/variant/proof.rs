//! The second proof.

use alloc::string::String;
use alloc::vec::Vec;

use anyhow::{Result, bail};

pub fn solutions(_text: &str) -> Result<Vec<String>> {
    bail!("variants have no second proof yet")
}
