fn main() {
    // `include_dir!` cannot tell Cargo that a file was added to one of these.
    for folder in ["content", "translations", "templates", "static"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Set by `scripts/build-wasm` for each kind of module.
    println!(
        "cargo::rustc-check-cfg=cfg(boards_module, game_module, one_game, reader_module, upper_module, without_rules, working_module)"
    );
}
