//! The puzzles, of which the service worker keeps only some. It is told of each pool and not of each file, so that
//! its script does not grow with the bank.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::site::assets::Assets;

/// Of each pool. Every game's `puzzles_per_file` divides it.
pub const PUZZLES_PER_PACK: usize = 50;

pub fn paths(assets: &Assets) -> HashSet<String> {
    let files = assets.pools.values().flat_map(|pool| &pool.files);
    files.map(|(path, _)| format!("{}{path}", assets.folder)).collect()
}

pub fn describe(assets: &Assets) -> Value {
    let described = assets.pools.iter().map(|(name, pool)| {
        let about = json!({
            "kind": pool.kind,
            "stamp": pool.stamp,
            "perFile": pool.per_file,
            "fileCount": pool.files.len(),
            "periods": pool.periods,
        });
        (name, about)
    });
    described.collect()
}

/// Each one's path and bytes. A pack has the same places of every pool of a kind, which for levels that have
/// grown together are the same days.
pub fn packs(assets: &Assets) -> Vec<(String, Vec<u8>)> {
    let mut packs: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for pool in assets.pools.values() {
        for (index, files) in pool.files.chunks(PUZZLES_PER_PACK / pool.per_file).enumerate() {
            let path = format!("{}packs/{}-{index}.json", assets.folder, pool.kind);
            packs.entry(path).or_default().extend(files.iter().map(|(_, text)| text.as_str()));
        }
    }
    packs.into_iter().map(|(path, texts)| (path, json!(texts).to_string().into_bytes())).collect()
}

#[cfg(test)]
mod tests {
    use super::PUZZLES_PER_PACK;
    use crate::engine::Game;

    #[test]
    fn a_pack_has_whole_files() {
        for game in Game::ALL {
            assert_eq!(PUZZLES_PER_PACK % game.publishing().puzzles_per_file, 0, "{}", game.id());
        }
    }
}
