//! What every request can reach.

use std::sync::Arc;

use super::http::hour_cache;
use super::{
    access::{phone_links::PhoneLinks, token::Token},
    http::{
        network::Network, once::SentForms, poll::HeldPolls, rooms_by_address::RoomsByAddress,
        throttle::Throttles, trials::Trials,
    },
    problem::Problem,
    teacher::classes::draft::{Draft, Drafts},
};
use crate::{
    live::{Lane, Rooms},
    room::TokenHash,
    store::{Store, TeacherId},
    text::Zone,
    upkeep::Upkeep,
};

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
    /// The addresses from which a room's seats have been used.
    pub(super) seated: RoomsByAddress,
    pub(super) trials: Trials,
    pub(super) phone_links: PhoneLinks,
    pub(super) sent_forms: Arc<SentForms>,
    pub(super) drafts: Drafts,
    pub(super) upkeep: Arc<Upkeep>,
    pub(super) exports: Lane,
    /// Students' programs run one at a time, so that a laptop always has a core left for moves.
    pub(super) robots: Lane,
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
            upkeep: Upkeep::new(store.clone(), Arc::clone(&rooms)),
            store,
            rooms,
            network,
            owner,
            owner_token: token.hash(),
            spare_key: spare_key.hash(),
            held: HeldPolls::default(),
            throttles: Throttles::default(),
            seated: RoomsByAddress::default(),
            trials: Trials::default(),
            phone_links: PhoneLinks::default(),
            sent_forms: Arc::default(),
            drafts: hour_cache::new(Draft::bytes),
            exports: Lane::default(),
            robots: Lane::new(1),
        }
    }

    pub(super) async fn zone_of(&self, teacher: &TeacherId) -> Result<Zone, Problem> {
        Ok(Zone::stored(self.store.time_zone(teacher).await?.as_deref()))
    }

    /// Runs work that takes much memory or time on another thread: passwords, class lists, reviews.
    pub(super) async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        Ok(self.rooms.heavy_jobs.run(work).await?)
    }
}
