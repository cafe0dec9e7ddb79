//! Holds each page's puzzle blocks to the site: both proofs, and a game and a level that it has.

use anyhow::{Error, Result, bail, ensure};

use super::edition::Edition;
use super::puzzle_blocks::{PuzzleBlock, Shown};
use crate::bank::Proofs;
use crate::engine::{Puzzle, Solutions, TooMuchWork};
use crate::files::Faults;
use crate::language::words::Strings;
use crate::notation::{About, Fault};
use crate::settings::Settings;

pub fn prove_blocks(editions: &[Edition], settings: &Settings, proofs: &mut Proofs, faults: &mut Faults) {
    let pages = editions.iter().flat_map(|edition| &edition.content.pages);
    let blocks = Vec::from_iter(pages.flat_map(|page| page.puzzles.iter().map(move |block| (page, block))));
    for (page, block) in &blocks {
        faults.keep(
            check_site_can_play(block, settings).map_err(|cause| page.text.error_at(block.offset, cause)),
        );
    }
    let written = || blocks.iter().filter_map(|&(page, block)| Some((page, block, block.puzzle()?)));
    let outcomes = proofs.add_all(&Vec::from_iter(written().map(|(.., puzzle)| puzzle)));
    for ((page, block, puzzle), outcome) in written().zip(outcomes) {
        let about = block.about.as_deref();
        let outcome = match outcome {
            Ok(()) => check_own_solution(puzzle, about),
            Err(cause) => explain(cause, puzzle, about),
        };
        faults.keep(outcome.map_err(|cause| page.text.error_at(block.offset, cause)));
    }
}

/// Fails with the cause, and with what a setter can make of it.
fn explain(cause: Error, puzzle: &Puzzle, about: Option<&About>) -> Result<()> {
    if cause.is::<TooMuchWork>() || about.is_none() && puzzle.rules().is_none() {
        return Err(cause);
    }
    match Solutions::of(puzzle)?.unique() {
        None if about.is_some() => bail!("{cause}; {}", Strings::english()?.fault(Fault::UnreadRule)),
        Some(solution) if *solution != puzzle.givens => bail!(
            "{cause}; a block needs both proofs, but players can still open it from a link to `/{}/#puzzle=TEXT`",
            puzzle.game.id()
        ),
        _ => Err(cause),
    }
}

/// Setters often put a rule only in words, and the board would then be published without it.
fn check_own_solution(puzzle: &Puzzle, about: Option<&About>) -> Result<()> {
    let Some(own) = about.and_then(|about| about.solution) else { return Ok(()) };
    let has_the_givens = puzzle.givens.entries().all(|(cell, digit)| own[cell] == Some(digit));
    ensure!(
        has_the_givens && puzzle.conflicts(&own).is_empty(),
        "{}; mend or remove its `solution`",
        Strings::english()?.fault(Fault::OtherSolution)
    );
    Ok(())
}

fn check_site_can_play(block: &PuzzleBlock, settings: &Settings) -> Result<()> {
    let Some(game) = block.game_needed() else { return Ok(()) };
    let game = settings.game_named(game.id())?;
    if let Shown::Daily { level, .. } = &block.shows {
        game.level_number(level)?;
    }
    Ok(())
}
