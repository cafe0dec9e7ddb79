//! Holds each page's puzzle blocks to the site: both proofs, and a game and a level that it has.

use anyhow::{Result, bail, ensure};

use super::edition::Edition;
use super::puzzle_blocks::{PuzzleBlock, Shown};
use crate::bank::Proofs;
use crate::engine::{Grid, Puzzle, Solutions, TooMuchWork};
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
        let outcome = match &block.about {
            Some(about) => check_board(puzzle, about, outcome),
            None => outcome,
        };
        faults.keep(outcome.map_err(|cause| page.text.error_at(block.offset, cause)));
    }
}

/// Setters often put a rule only in words, and the board would then be published without it.
fn check_board(puzzle: &Puzzle, about: &About, proof: Result<()>) -> Result<()> {
    let say = |fault| Strings::english().map(|strings| strings.fault(fault));
    if let Err(cause) = proof {
        if !cause.is::<TooMuchWork>() && Solutions::of(puzzle)?.unique().is_none() {
            bail!("{cause}; {}", say(Fault::UnreadRule)?);
        }
        return Err(cause);
    }
    let fits = |grid: Grid| {
        puzzle.conflicts(&grid).is_empty()
            && puzzle.givens.entries().all(|(cell, digit)| grid[cell] == Some(digit))
    };
    ensure!(about.solution.is_none_or(fits), "{}; mend or remove its `solution`", say(Fault::OtherSolution)?);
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
