//! What reading a language's wording finds to tell the owner. All of it is told at once, since a
//! translator would otherwise meet the faults one build at a time.

use anyhow::{Error, Result, ensure};

use super::template::{faults, left_out};

#[derive(Default)]
pub struct Findings {
    faults: Vec<String>,
    /// These do not stop a build, and `check` lists them.
    pub remarks: Vec<String>,
}

impl Findings {
    /// `at` puts the line's file and number before a cause.
    pub fn check_placeholders(&mut self, line: &str, known: &[&str], at: impl Fn(String) -> Error) {
        for cause in faults(line, known) {
            self.fault(at(cause));
        }
    }

    pub fn fault(&mut self, error: Error) {
        add_once(&mut self.faults, error.to_string());
    }

    pub fn compare(&mut self, key: &str, english: &str, translation: &str, at: impl Fn(String) -> Error) {
        let names = left_out(english, translation);
        if !names.is_empty() {
            self.remark(at(format!("`{key}` leaves out {{{}}}", names.join("} and {"))).to_string());
        }
    }

    pub fn remark(&mut self, remark: String) {
        add_once(&mut self.remarks, remark);
    }

    pub fn refuse_faults(&self) -> Result<()> {
        ensure!(self.faults.is_empty(), self.faults.join("\n"));
        Ok(())
    }
}

/// One file may be read twice: for two games, or for two languages.
fn add_once(lines: &mut Vec<String>, line: String) {
    if !lines.contains(&line) {
        lines.push(line);
    }
}
