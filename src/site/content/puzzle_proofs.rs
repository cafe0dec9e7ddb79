//! Holds each page's puzzle blocks to the site: both proofs, and a game and a level that it has.

use anyhow::Result;

use super::edition::Edition;
use super::puzzle_blocks::{PuzzleBlock, Shown};
use crate::bank::Proofs;
use crate::files::Faults;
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
    for ((page, block, _), outcome) in written().zip(outcomes) {
        faults.keep(outcome.map_err(|cause| page.text.error_at(block.offset, cause)));
    }
}

fn check_site_can_play(block: &PuzzleBlock, settings: &Settings) -> Result<()> {
    let Some(game) = block.game_played() else { return Ok(()) };
    let game = settings.game_named(game.id())?;
    if let Shown::Daily { level, .. } = &block.shows {
        game.level_number(level)?;
    }
    Ok(())
}
