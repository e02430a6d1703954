//! Last Coin: a classroom tournament server for Nim and its relatives.
//!
//! The library offers the rules and solvers in [`nim`], and the whole program as [`run`].

mod bracket;
mod class;
mod cli;
mod demo;
mod host;
mod insight;
mod live;
mod map;
pub mod nim;
mod path;
mod robot;
mod room;
mod say;
#[cfg(test)]
mod seeded;
mod sheets;
mod store;
mod text;
mod upkeep;
mod view;
mod web;

pub use cli::run;
