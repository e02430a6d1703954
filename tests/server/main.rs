//! Lessons against the real binary, over loopback, on a real database file.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod accounts;
mod asking_first;
mod backups;
#[cfg(unix)]
mod check;
mod classes;
mod demo;
mod description;
mod disk;
mod erasing;
mod exports;
mod faults;
mod homework;
mod languages;
mod layering;
mod lesson;
mod limits;
mod lists;
mod messages;
mod mishaps;
mod own_pace;
mod ownership;
mod pages;
mod permissions;
mod personas;
mod refusals;
mod remote;
mod restart;
mod restoring;
mod review;
mod routes;
mod secret;
mod sent_twice;
mod server;
mod set_up;
mod solve;
mod sources;
mod start_up;
mod templates;
mod time_zones;
mod traces;
mod translations;
mod upgrade;
mod verbs;
