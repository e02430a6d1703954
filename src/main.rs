//! The `lastcoin` program.

/// Drawing a page makes many small allocations, on which the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    lastcoin::run()
}
