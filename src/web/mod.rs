//! Routes, sign-in, pages and JSON. It reads rooms through views and changes them by command.

mod access;
mod activities;
mod analysis;
mod api;
mod app;
mod confirm;
mod download;
mod forms;
mod http;
mod languages;
mod map;
mod owner;
mod page;
mod path;
mod play;
mod problem;
mod problem_page;
mod projector;
mod robot;
mod routes;
mod site;
mod student;
mod teacher;
mod ui;

pub(crate) use access::token::Token;
pub(crate) use app::App;
pub(crate) use http::{network::Network, public_url::PublicUrl};
pub(crate) use site::serve;
