//! The `lastcoin` program.

fn main() -> std::process::ExitCode {
    lastcoin::run()
}
