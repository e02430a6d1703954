//! What a teacher has to be told about the disk.

use crate::{
    store::{
        StoreError,
        backup::{self, Remedy},
    },
    text::{Language, Text},
    web::app::App,
};

const MEGABYTE: u64 = 1024 * 1024;
/// Beyond the room for one backup.
const SPARE_SPACE: u64 = 100 * MEGABYTE;

/// It reads the whole file, so the server does not wait for it.
pub(super) async fn look_for_damage(app: &App) {
    let database = &app.store.file;
    if let Err(error @ StoreError::Damaged(_)) = backup::check(database).await {
        let remedy = note_damage(app).await;
        tracing::error!("The database {} cannot be trusted: {error}. {remedy}", database.display());
    }
}

pub(crate) async fn note_damage(app: &App) -> &Remedy {
    app.damage.get_or_init(|| Remedy::find(&app.store.file)).await
}

/// The worst thing that is wrong, if anything is. Only the owner is shown the machine's paths.
pub(crate) fn warning(app: &App, t: &Language, is_owner: bool) -> Option<Text> {
    if let Some(remedy) = app.damage.get() {
        let advice = match &remedy.command {
            _ if !is_owner => t.disk_tell_the_owner(),
            Some(command) => t.disk_restore(command),
            None => t.disk_no_backup(),
        };
        return Some(t.paragraph([t.disk_damaged(), advice]));
    }
    if app.store.is_failing() {
        return Some(t.disk_failing());
    }
    let free = fs4::available_space(app.store.folder()).ok()?;
    let database = app.store.file.metadata().ok()?.len();
    (free < database + SPARE_SPACE).then(|| t.disk_low(free / MEGABYTE))
}
