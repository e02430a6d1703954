//! Lessons against the real binary, over loopback, on a real database file.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(unix)]
mod demo;
mod exports;
mod layering;
mod lesson;
mod own_pace;
mod pages;
mod personas;
mod refusals;
mod restart;
mod review;
mod secret;
mod server;
mod solve;
mod start_up;
