//! What every request can reach.

use std::sync::Arc;

use tokio::sync::{OnceCell, Semaphore};

use super::{
    access::{phone_links::PhoneLinks, token::Token},
    http::{
        network::Network, once::SentForms, poll::HeldPolls, throttle::Throttles, trials::Trials,
    },
    problem::Problem,
    teacher::classes::draft::Drafts,
};
use crate::{
    live::Rooms,
    room::TokenHash,
    store::{Store, TeacherId, backup::Remedy},
};

const JOBS_IN_A_LANE: usize = 2;

#[derive(Debug)]
pub(crate) struct App {
    pub(super) store: Store,
    pub(super) rooms: Arc<Rooms>,
    pub(super) network: Network,
    pub(super) owner: TeacherId,
    pub(super) owner_token: TokenHash,
    /// Kept in the data folder, so that starting the program again signs the owner in.
    pub(super) spare_key: TokenHash,
    pub(super) held: HeldPolls,
    pub(super) throttles: Throttles,
    pub(super) trials: Trials,
    pub(super) phone_links: PhoneLinks,
    pub(super) sent_forms: Arc<SentForms>,
    pub(super) drafts: Drafts,
    /// Held while a class's names are passed to its rooms, or erased from them.
    pub(super) class_work: tokio::sync::Mutex<()>,
    pub(super) exports: Lane,
    /// The database has been found to be damaged.
    pub(super) damage: OnceCell<Remedy>,
    heavy_jobs: Lane,
}

pub(crate) type AppState = axum::extract::State<Arc<App>>;

impl App {
    pub fn new(
        store: Store,
        rooms: Arc<Rooms>,
        network: Network,
        owner: TeacherId,
        token: &Token,
        spare_key: &Token,
    ) -> Self {
        Self {
            store,
            rooms,
            network,
            owner,
            owner_token: token.hash(),
            spare_key: spare_key.hash(),
            held: HeldPolls::default(),
            throttles: Throttles::default(),
            trials: Trials::default(),
            phone_links: PhoneLinks::default(),
            sent_forms: Arc::default(),
            drafts: Drafts::default(),
            class_work: tokio::sync::Mutex::default(),
            exports: Lane::default(),
            damage: OnceCell::new(),
            heavy_jobs: Lane::default(),
        }
    }

    /// Runs work that takes much memory or time on another thread: passwords, class lists, reviews.
    pub(super) async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.heavy_jobs.run(work).await
    }
}

/// A queue for work that runs on other threads, a few jobs at a time.
#[derive(Debug)]
pub(super) struct Lane(Arc<Semaphore>);

impl Default for Lane {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(JOBS_IN_A_LANE)))
    }
}

impl Lane {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let permit = Arc::clone(&self.0).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            // The thread holds the permit, since it carries on if the request is dropped.
            let _permit = permit;
            work()
        });
        done.await.map_err(|_| Problem::Internal)
    }
}
