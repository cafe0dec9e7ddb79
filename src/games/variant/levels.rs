//! What a level's keys ask of the generator.

use alloc::boxed::Box;

use anyhow::{Result, bail};

use crate::games::LevelKeys;
use crate::generate::Generator;

pub fn generator(_keys: &LevelKeys) -> Result<Box<dyn Generator>> {
    bail!("variants cannot be generated yet")
}
