//! The teacher's first page: one button for a new room, and the rooms so far.

use askama::Template;
use axum::{http::HeaderMap, response::Response};

use super::set_up::fields::RoomFields;
use crate::{
    live,
    nim::Setup,
    room::{Lesson, Millis},
    say,
    store::{ClassList, Paged, RoomSummary, StoreError},
    text::Text,
    web::{
        access::auth::Teacher,
        app::AppState,
        forms::Form,
        page::Page,
        problem::Problem,
        ui,
        upkeep::{daily_backups, disk},
    },
};

/// An unfinished room counts as live for this long after anything happened in it.
const LIVE_FOR: Millis = 2 * 60 * 60 * 1000;

#[derive(Template)]
#[template(path = "teacher/dashboard.html")]
struct DashboardPage {
    page: Page,
    query: Form,
    disk_warning: Option<Text>,
    backups_keep_erased_text: bool,
    lists: Vec<ClassList>,
    rooms: Paged<RoomSummary>,
}

impl DashboardPage {
    fn is_live(&self, room: &RoomSummary) -> bool {
        !room.finished && live::now() - room.changed_at < LIVE_FOR
    }

    /// A tournament is known by its board, and any other lesson by its own name.
    fn what_was_played(&self, room: &RoomSummary) -> Option<Text> {
        let t = self.page.t;
        match room.lesson {
            Lesson::Tournament if !room.board_name.is_empty() => {
                Some(Text::typed(&room.board_name))
            }
            Lesson::Tournament => room.setup.as_ref().map(|setup| say::board_name(t, setup)),
            lesson => Some(say::lesson(t, &lesson)),
        }
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    headers: HeaderMap,
    query: Form,
) -> Result<Response, Problem> {
    app.network.note_teacher(&headers);
    let page_number = query.read::<ui::PageNumber>()?.get();
    let (rooms, lists) =
        match tokio::try_join!(app.store.rooms(&teacher, page_number), app.store.lists(&teacher)) {
            // This page has to open, since it says what to do.
            Err(StoreError::Damaged(_)) => {
                disk::note_damage(&app).await;
                (Paged::new(Vec::new(), page_number), Vec::new())
            }
            outcome => outcome?,
        };
    let is_owner = teacher == app.owner;
    let disk_warning = disk::warning(&app, page.t, is_owner);
    let backups_keep_erased_text = is_owner && daily_backups::keep_erased_text(&app).await?;
    Ok(page.show(|page| DashboardPage {
        page,
        query,
        disk_warning,
        backups_keep_erased_text,
        lists,
        rooms,
    }))
}
