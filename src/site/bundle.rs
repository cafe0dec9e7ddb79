//! The names of the client's built files: esbuild's output, and the wasm modules that it calls.

/// These three are at the root of `static/`.
pub const WORKER: &str = "sw.js";
pub const EMBED_SCRIPT: &str = "embed.js";
pub const SLASH_SCRIPT: &str = "add-slash.js";

/// Within the assets folder.
pub const GAME_SCRIPT: &str = "js/game/page.js";
pub const PROGRESS_SCRIPT: &str = "js/progress/page.js";
pub const PAGE_SCRIPTS: [&str; 5] =
    [GAME_SCRIPT, PROGRESS_SCRIPT, "js/home/page.js", "js/lesson/page.js", "js/own/page.js"];

/// Whether a built-in file of `static/` is one of them. They work only together, so none is replaced alone.
pub fn is_in_bundle(path: &str) -> bool {
    path.ends_with(".js") || path.ends_with(".wasm")
}
