//! Plumbing for any request. It knows no page.

pub(crate) mod assets;
pub(crate) mod body;
pub(crate) mod connections;
pub(crate) mod gzip;
pub(crate) mod hour_cache;
pub(crate) mod layers;
pub(crate) mod network;
pub(crate) mod once;
pub(crate) mod poll;
pub(crate) mod public_url;
pub(crate) mod rooms_by_address;
pub(crate) mod throttle;
pub(crate) mod trials;
