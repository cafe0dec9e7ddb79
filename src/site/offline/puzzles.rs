//! The puzzles, of which the service worker keeps only some. It is told of each pool and not of each file, so that
//! its script does not grow with the bank.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::site::assets::{Assets, filing};

/// Of each pool.
pub fn per_pack(assets: &Assets) -> usize {
    filing::puzzles_per_pack(assets.pools.values().map(|pool| pool.per_file))
}

pub fn paths(assets: &Assets) -> HashSet<String> {
    let files = assets.pools.values().flat_map(|pool| &pool.files);
    files.map(|(path, _)| format!("{}{path}", assets.folder)).collect()
}

pub fn describe(assets: &Assets) -> Value {
    let described = assets.pools.iter().map(|(name, pool)| {
        let about = json!({
            "kind": pool.kind,
            "stamp": pool.stamp,
            "count": pool.count,
            "perFile": pool.per_file,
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
        for (index, files) in pool.files.chunks(per_pack(assets) / pool.per_file).enumerate() {
            let path = format!("{}packs/{}-{index}.json", assets.folder, pool.kind);
            packs.entry(path).or_default().extend(files.iter().map(|(_, text)| text.as_str()));
        }
    }
    packs.into_iter().map(|(path, texts)| (path, json!(texts).to_string().into_bytes())).collect()
}
