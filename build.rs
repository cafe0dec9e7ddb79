fn main() {
    // `include_dir!` cannot tell Cargo that a file was added to one of these.
    for folder in ["content", "templates", "static"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Set by `scripts/build-wasm` for the modules other than `play`.
    println!("cargo::rustc-check-cfg=cfg(reader_module, working_module)");
}
