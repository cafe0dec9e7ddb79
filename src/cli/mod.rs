//! The command line. `docs/commands.md` describes it.

mod bank;
mod convert;
mod eject;
mod generate;
mod grade;
mod input;
mod print;
mod serve;
mod site;
mod steps;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::console::tell;
use crate::engine::Game;

/// Turns Markdown and a bank of puzzles into a daily puzzle site.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The site's folder
    #[arg(long, global = true, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a complete new site, with a bank of its own
    Init(site::Init),
    /// Copy built-in pages, wording, templates or styles into the site, for editing
    Eject(eject::Eject),
    /// Prove the bank and write the site
    Build(site::Build),
    /// Serve the site on this computer, and reload it on every edit
    Serve(serve::Serve),
    /// Check all that `build` does, and internal links and anchors; write nothing
    Check(site::PostsThrough),
    /// Grow or read the site's bank of puzzles
    #[command(subcommand)]
    Bank(bank::BankCommand),
    /// Make puzzles and print them, one a line
    Generate(generate::Generate),
    /// Solve and grade the puzzles in files
    Grade(grade::Grade),
    /// Show the ladder's steps through the puzzles in a file
    Steps(steps::Steps),
    /// Write the puzzles in files as canonical text, f-puzzles boards or links, one a line
    Convert(convert::Convert),
    /// Make a booklet, a worksheet or a book as PDF, or one bare grid as PDF or SVG
    Print(Box<print::Print>),
    /// For `build` to call
    #[command(hide = true)]
    Probe { probe: crate::site::Probe },
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let Arguments { root, command } = Arguments::parse();
    let out = &mut BufWriter::new(io::stdout());
    let result = match command {
        Command::Init(command) => command.run(&root),
        Command::Eject(command) => command.run(&root, out),
        Command::Build(command) => command.run(&root),
        Command::Serve(command) => command.run(&root),
        Command::Check(posts) => site::check(&root, &posts),
        Command::Bank(command) => command.run(&root, out),
        Command::Generate(command) => command.run(out),
        Command::Grade(command) => command.run(out),
        Command::Steps(command) => command.run(out),
        Command::Convert(command) => command.run(out),
        Command::Print(command) => command.run(&root),
        Command::Probe { probe } => probe.run(),
    };
    let flushed = out.flush();
    match result.and(flushed.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(error),
    }
}

fn report(error: anyhow::Error) -> ExitCode {
    // A reader such as `head` has all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    tell(format!("{error:#}"));
    ExitCode::FAILURE
}

/// For an argument with `ignore_case`.
fn game_parser() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::id))
        .try_map(|id| Game::named(&id.to_lowercase()).ok_or("there is no such game"))
}

/// "1 puzzle", "2 puzzles".
fn puzzles_in_words(count: usize) -> String {
    format!("{count} puzzle{}", if count == 1 { "" } else { "s" })
}

/// Shown only on a terminal.
fn progress_bar(puzzles: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} puzzles, {eta} left")?;
    Ok(ProgressBar::new(puzzles as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}

#[derive(clap::Args)]
struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    fn start(&self) -> Result<()> {
        // This thread works too, so that one thread means no hand-over at all.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .use_current_thread();
        Ok(pool.build_global()?)
    }
}
