//! `--after`: the puzzles that earlier volumes have used.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::output::{MOST_BYTES, Output};
use crate::files::shown;
use crate::print::Record;

pub fn used_by(volumes: &[PathBuf], outputs: &[&Output]) -> Result<Record> {
    let mut used = Record::default();
    for volume in volumes {
        ensure!(
            !outputs.iter().any(|output| output.is_at(volume)),
            "{}: the new volume would replace this one, which it comes after; choose another --out",
            shown(volume)
        );
        used.join(record_in(volume)?);
    }
    Ok(used)
}

fn record_in(path: &Path) -> Result<Record> {
    let name = shown(path);
    let file = fs::metadata(path).with_context(|| name.clone())?;
    let is_plausible = file.is_file() && file.len() <= MOST_BYTES;
    let bytes = if is_plausible { fs::read(path).with_context(|| name.clone())? } else { Vec::new() };
    ensure!(
        bytes.starts_with(b"%PDF-"),
        "{name}: not a PDF; give --after the earlier volume as `print` wrote it"
    );
    Record::in_pdf(&bytes).with_context(|| {
        format!(
            "{name}: has no record of its puzzles, so it is from another program or an older gridpress; \
             run the command that made it again, with a new --out, and give --after that file"
        )
    })
}
