//! The libraries that read styles and templates recurse without limit, and some input takes
//! them exponential time. Nothing can catch an overflowing stack, and counting brackets does not
//! foresee one. So a probe, which is a process that can be spared, reads each of the owner's files first.

use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use tera::Tera;

use super::minify;
use crate::files::Text;

/// As much as a thread has by default.
const PROBE_STACK_BYTES: usize = 2 << 20;
/// For systems that cannot limit a process's share of the processor.
const PATIENCE: Duration = Duration::from_secs(30);

/// By what it reads.
#[derive(Clone, Copy, Debug, ValueEnum)]
#[value(rename_all = "verbatim")]
pub enum Probe {
    Style,
    Template,
}

impl Probe {
    /// Fails unless the probe ends in good order. A mistake in the file is for the real reading to report.
    pub fn ensure_readable(self, text: &Text) -> Result<()> {
        let survives = || -> io::Result<bool> {
            let mut command = Command::new(env::current_exe()?);
            command.args(["probe", &format!("{self:?}")]).stdin(Stdio::piped()).stderr(Stdio::null());
            let mut probe = command.spawn()?;
            let sent = probe.stdin.take().map(|mut input| input.write_all(text.content.as_bytes()));
            let status = probe.wait()?;
            sent.transpose().map(|_| status.success())
        };
        ensure!(
            survives().with_context(|| format!("{}: cannot start a process to read this", text.name))?,
            "{}: this nests too deeply, or is past the limit on work; simplify it",
            text.name
        );
        Ok(())
    }

    /// The probe itself, on standard input.
    pub fn run(self) -> Result<()> {
        let text = Text { name: String::new(), content: io::read_to_string(io::stdin())? };
        #[cfg(unix)]
        limit_work(text.content.len() as u64);
        thread::spawn(|| {
            thread::sleep(PATIENCE);
            process::exit(1);
        });
        on_stack(PROBE_STACK_BYTES, || match self {
            Self::Style => drop(minify::styles::minify(&text)),
            Self::Template => drop(Tera::new().add_raw_template("probe", &text.content)),
        })
    }
}

/// The processor's time, unlike the clock's, does not depend on how busy the machine is.
#[cfg(unix)]
fn limit_work(bytes: u64) {
    use rlimit::Resource;

    let seconds = 1 + bytes / (256 << 10);
    for (resource, most) in [(Resource::CPU, seconds), (Resource::DATA, 1 << 30), (Resource::CORE, 0)] {
        // It fails only where the limit is lower already.
        resource.set(most, most).ok();
    }
}

/// Runs the real reading, with far more stack than the probe had.
pub fn on_large_stack<T: Send>(read: impl FnOnce() -> T + Send) -> Result<T> {
    on_stack(4 * PROBE_STACK_BYTES, read)
}

fn on_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work)?;
        worker.join().map_err(|_| anyhow!("a thread that reads a file failed"))
    })
}
