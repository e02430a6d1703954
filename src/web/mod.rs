//! Routes, sign-in, pages and JSON. It reads rooms through views and changes them by command.

mod api;
mod assets;
mod auth;
mod export;
mod fields;
mod free_play;
mod join;
mod layers;
mod network;
mod page;
mod poll;
mod problem;
mod routes;
mod sandbox;
mod screen;
mod seat;
mod student;
mod study;
mod teacher;
mod ui;

use std::sync::Arc;

pub(crate) use auth::Secret;
pub(crate) use layers::service;
pub(crate) use network::{Network, PublicUrl};

use crate::{
    live::Rooms,
    room::KeyHash,
    store::{Store, TeacherId},
};

/// What every request can reach.
#[derive(Debug)]
pub(crate) struct App {
    store: Store,
    rooms: Arc<Rooms>,
    network: Network,
    owner: TeacherId,
    owner_key: KeyHash,
    held: poll::HeldPolls,
    phone_links: teacher::PhoneLinks,
}

type AppState = axum::extract::State<Arc<App>>;

impl App {
    pub fn new(
        store: Store,
        rooms: Arc<Rooms>,
        network: Network,
        owner: TeacherId,
        token: &Secret,
    ) -> Self {
        let (held, phone_links) = Default::default();
        Self { store, rooms, network, owner, owner_key: token.hash(), held, phone_links }
    }
}
