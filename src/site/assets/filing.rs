//! How many puzzles go in one file. A game page downloads a whole file to play one of them, so small files make it
//! light. But some hosts take only 1,000 files, and each language adds a fifth of that in pages.

use crate::engine::Game;
use crate::settings::Settings;

/// Of each pool, in one pack for the offline copy, unless its files are larger.
const FEWEST_PER_PACK: usize = 50;

/// It does not depend on the bank or the owner's pages, so a game page weighs the same as those grow.
pub fn puzzles_per_file(game: Game, settings: &Settings) -> usize {
    per_file_in(settings.language_count(), game)
}

fn per_file_in(languages: usize, game: Game) -> usize {
    match languages {
        ..=2 => game.publishing().puzzles_per_file,
        3 => 50,
        4.. => 125,
    }
}

pub fn puzzles_per_pack(per_file: impl Iterator<Item = usize>) -> usize {
    per_file.fold(FEWEST_PER_PACK, usize::max)
}

#[cfg(test)]
mod tests {
    use super::{per_file_in, puzzles_per_pack};
    use crate::engine::Game;

    #[test]
    fn a_pack_has_whole_files() {
        for languages in 1..=5 {
            let sizes = Game::ALL.map(|game| per_file_in(languages, game));
            let per_pack = puzzles_per_pack(sizes.into_iter());
            assert!(sizes.iter().all(|&size| per_pack.is_multiple_of(size)), "{languages} languages");
        }
    }
}
