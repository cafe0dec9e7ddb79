//! A built-in page that a site can do without gives way to whatever the owner has at its address.

use std::path::Path;

use super::page::{Kind, game_of};
use crate::files::url_of;
use crate::language::Layers;

/// Markdown at the very address is left to the choice between layers, since it may be a reworded copy.
pub(super) fn gives_way(route: &str, root: &Path, layers: &Layers) -> bool {
    let index = format!("{route}index.html");
    let takes_address = |path: &str| {
        [&index, route.trim_end_matches('/')].contains(&&*path.to_lowercase())
            || url_of(path).is_some_and(|url| url != route && url.eq_ignore_ascii_case(route))
    };
    let mut own_content = layers.stack.last().into_iter().flat_map(|layer| layer.files.keys());
    !Kind::at(route, game_of(route)).is_essential()
        && (own_content.any(|path| takes_address(path))
            || root.join("static").join(&layers.folder).join(&index).exists())
}
