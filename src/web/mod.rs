//! Routes, sign-in, pages and JSON. It reads rooms through views and changes them by command.

mod access;
mod analysis;
mod api;
mod forms;
mod http;
mod owner;
mod page;
mod play;
mod problem;
mod projector;
mod routes;
mod student;
mod teacher;
mod ui;

use std::sync::Arc;

pub(crate) use access::auth::Token;
pub(crate) use http::connections::serve;
pub(crate) use http::network::Network;
pub(crate) use http::public_url::PublicUrl;

use crate::{
    live::Rooms,
    room::TokenHash,
    store::{Store, TeacherId},
};

/// What every request can reach.
#[derive(Debug)]
pub(crate) struct App {
    store: Store,
    rooms: Arc<Rooms>,
    network: Network,
    owner: TeacherId,
    owner_token: TokenHash,
    held: http::poll::HeldPolls,
    throttles: http::throttle::Throttles,
    /// For work that takes much memory or time: passwords, workbooks and reviews.
    heavy_work: Arc<tokio::sync::Semaphore>,
    phone_links: teacher::PhoneLinks,
}

type AppState = axum::extract::State<Arc<App>>;

impl App {
    pub fn new(
        store: Store,
        rooms: Arc<Rooms>,
        network: Network,
        owner: TeacherId,
        token: &Token,
    ) -> Self {
        let (held, throttles, phone_links) = Default::default();
        let heavy_work = Arc::new(tokio::sync::Semaphore::new(2));
        Self {
            store,
            rooms,
            network,
            owner,
            owner_token: token.hash(),
            held,
            throttles,
            heavy_work,
            phone_links,
        }
    }

    /// Runs on another thread, two at a time.
    async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, problem::Problem> {
        let turn = Arc::clone(&self.heavy_work).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), turn).0).await;
        done.map_err(|_| problem::Problem::Internal)
    }
}
