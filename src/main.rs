fn main() -> std::process::ExitCode {
    gridpress::run()
}
