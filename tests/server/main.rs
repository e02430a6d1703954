//! Lessons against the real binary, over loopback, on a real database file.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod layering;
mod lesson;
mod pages;
mod personas;
mod refusals;
mod restart;
mod server;
mod solve;
mod start_up;
