//! `generate`.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::{Threads, progress_bar};
use crate::console::tell;
use crate::engine::Game;
use crate::games::Request;
use crate::generate::{Verdict, try_seeds};

#[derive(Args)]
pub struct Generate {
    #[command(subcommand)]
    game: GameCommand,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
struct Batch {
    /// How many distinct puzzles to make
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=10_000_000))]
    count: u32,
    /// The first seed to try
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

impl Generate {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        self.threads.start()?;
        let GameCommand { request, batch } = self.game;
        let count = batch.count as usize;
        let progress = progress_bar(count)?;
        let mut seen = HashSet::new();
        let mut lines = Vec::new();
        let mut next_seed = batch.seed;
        let outcome = try_seeds(&*request.generator, batch.seed, count, &mut |outcome| {
            next_seed = next_seed.wrapping_add(1);
            let text = outcome.filter(|new| new.grade == request.grade).map(|new| new.puzzle.text());
            let Some(text) = text.filter(|text| seen.insert(text.clone())) else { return Verdict::Rejected };
            lines.push(text);
            progress.inc(1);
            Verdict::Accepted { still_wanted: count - lines.len() }
        });
        drop(progress);
        outcome.with_context(|| format!("cannot make {count} such puzzles"))?;
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        out.flush()?;
        tell(format!("The next unused seed is {next_seed}. Give it to --seed for further puzzles."));
        Ok(())
    }
}

/// Each game is a subcommand, with flags of its own.
struct GameCommand {
    request: Request,
    batch: Batch,
}

impl Subcommand for GameCommand {
    fn augment_subcommands(command: Command) -> Command {
        let of_game =
            |game: Game| Batch::augment_args((game.publishing().add_flags)(Command::new(game.id())));
        command.subcommands(Game::ALL.map(of_game))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        Game::named(name).is_some()
    }
}

impl FromArgMatches for GameCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let named = matches.subcommand().and_then(|(name, flags)| Some((Game::named(name)?, flags)));
        let (game, flags) = named.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        Ok(Self { request: (game.publishing().read_flags)(flags)?, batch: Batch::from_arg_matches(flags)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
