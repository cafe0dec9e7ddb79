//! The forms in which a variant is written.

mod text;

pub use text::{parse, write};

use crate::notation::{Fault, Finds, Notation};

pub struct Forms;

impl Notation for Forms {
    fn ids_in(&self, line: &str) -> Result<Finds, Fault> {
        text::find_all(line)
    }
}
