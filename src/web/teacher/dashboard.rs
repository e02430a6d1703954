//! The teacher's first page: one button for a new room, and the rooms so far.

use askama::Template;
use axum::{http::HeaderMap, response::Response};

use super::{
    course::standing::{CourseSoFar, Offer},
    set_up::fields::RoomFields,
};
use crate::{
    live,
    room::{ActivityType, Lesson, Millis},
    say,
    store::{ClassList, ListedActivity, Paged, RoomSummary, StoreError},
    text::{Language, Text},
    web::{
        access::{auth::TeacherOrRemote, room::is_open_today},
        app::{App, AppState},
        forms::Form,
        page::Page,
        problem::Problem,
        ui,
    },
};

/// An unfinished room counts as live for this long after anything happened in it.
const LIVE_FOR: Millis = 2 * 60 * 60 * 1000;
const MOST_ACTIVITIES_NAMED: usize = 3;
const MEGABYTE: u64 = 1024 * 1024;
/// Beyond the room for one backup.
const SPARE_SPACE: u64 = 100 * MEGABYTE;

#[derive(Template)]
#[template(path = "teacher/dashboard.html")]
struct DashboardPage {
    page: Page,
    query: Form,
    disk_warning: Option<Text>,
    backups_to_replace: usize,
    old_rooms_waiting: usize,
    lists: Vec<ClassList>,
    rooms: Paged<RoomSummary>,
    so_far: CourseSoFar,
}

#[derive(Template)]
#[template(path = "teacher/remote.html")]
struct RemotePage {
    page: Page,
    rooms: Vec<RoomSummary>,
}

impl DashboardPage {
    fn class(&self) -> Option<&ClassList> {
        self.lists.iter().find(|list| Some(list.id) == self.so_far.class)
    }

    fn is_live(&self, room: &RoomSummary) -> bool {
        !room.finished && live::now() - room.changed_at < LIVE_FOR
    }

    /// A lesson is remembered by how it began, so a long one is named by its first activities.
    fn what_was_played(&self, room: &RoomSummary) -> Option<Text> {
        let mut names = Vec::new();
        for activity in &room.activities {
            let name = self.name_of(activity);
            if names.len() < MOST_ACTIVITIES_NAMED && !names.contains(&name) {
                names.push(name);
            }
        }
        names.into_iter().reduce(|earlier, next| self.page.t.review_list_of_boards(earlier, next))
    }

    /// A tournament is known by its board, and any other lesson by its own name.
    fn name_of(&self, activity: &ListedActivity) -> Text {
        let t = self.page.t;
        match (activity.lesson, &activity.board_name) {
            (Some(ActivityType::Tournament), Some(name)) if !name.is_empty() => Text::typed(name),
            (Some(ActivityType::Tournament), _) => say::board_name(t, &activity.setup),
            (Some(lesson), _) => say::lesson(t, &lesson),
            (None, _) => t.homework_label(),
        }
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    TeacherOrRemote { teacher, is_remote }: TeacherOrRemote,
    headers: HeaderMap,
    query: Form,
) -> Result<Response, Problem> {
    if is_remote {
        let mut rooms = app.store.rooms(&teacher, 1).await?.items;
        rooms.retain(is_open_today);
        return Ok(page.show(|page| RemotePage { page, rooms }));
    }
    app.network.note_teacher(&headers);
    let page_number = query.read::<ui::PageNumber>()?.get();
    let (rooms, lists) =
        match tokio::try_join!(app.store.rooms(&teacher, page_number), app.store.lists(&teacher)) {
            // This page has to open, since it says what to do.
            Err(StoreError::Damaged(_)) => {
                app.upkeep.note_damage().await;
                (Paged::new(Vec::new(), page_number), Vec::new())
            }
            outcome => outcome?,
        };
    let so_far = CourseSoFar::of_latest(app.store.lesson_rooms(&teacher).await.unwrap_or_default());
    let is_owner = teacher == app.owner;
    let disk_warning = disk_warning(&app, page.t, is_owner);
    let (mut backups_to_replace, mut old_rooms_waiting) = (0, 0);
    if is_owner && app.upkeep.damage().is_none() {
        backups_to_replace = app.upkeep.backups_to_replace().await?.len();
        old_rooms_waiting = app.upkeep.rooms_awaiting_the_owner(live::now()).await?;
    }
    Ok(page.show(|page| DashboardPage {
        page,
        query,
        disk_warning,
        backups_to_replace,
        old_rooms_waiting,
        lists,
        rooms,
        so_far,
    }))
}

/// The worst thing that is wrong, if anything is. Only the owner is shown the machine's paths.
fn disk_warning(app: &App, t: &Language, is_owner: bool) -> Option<Text> {
    if let Some(remedy) = app.upkeep.damage() {
        let advice = match &remedy.command() {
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
