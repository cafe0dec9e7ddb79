//! Placeholders and templates' loops can make a vast page of a small file. All HTML is written here.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

pub const MAX_PAGE_BYTES: usize = 16 << 20;

pub fn too_large(name: &str) -> Error {
    anyhow!("{name}: this makes a page larger than the limit of {} MB", MAX_PAGE_BYTES >> 20)
}

#[derive(Default)]
pub struct Capped(pub Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_PAGE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
