//! Finding out that the database is damaged.

use super::Upkeep;
use crate::store::{
    StoreError,
    backup::{self, Remedy},
};

/// It reads the whole file, so the server does not wait for it.
pub(super) async fn look_for_damage(upkeep: &Upkeep) {
    let database = &upkeep.store.file;
    if let Err(error @ StoreError::Damaged(_)) = backup::check(database).await {
        let remedy = note_damage(upkeep).await;
        tracing::error!("The database {} cannot be trusted: {error}. {remedy}", database.display());
    }
}

pub(crate) async fn note_damage(upkeep: &Upkeep) -> &Remedy {
    upkeep.damage.get_or_init(|| Remedy::find(&upkeep.store.file)).await
}
