//! A class's page: how its students are doing, and who they are.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::{
    cards,
    pupil::{self, PupilFields},
};
use crate::{
    class::{ClassRoom, Entry, Member, Progress, Subject},
    insight::Group,
    live,
    room::sort_key,
    room::{BoardNames, Code, HomeworkState, Lesson, Millis, SeatId, comparable},
    say,
    store::{ClassList, NamedRoom},
    text::{Language, Text},
    web::{
        access::class::OwnClass,
        app::AppState,
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        teacher::course::standing::{CourseSoFar, Offer},
    },
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tab {
    #[default]
    Progress,
    Students,
    Cards,
}

#[derive(Deserialize)]
struct ClassQuery {
    /// Asks for one student's page instead of the class's.
    student: Option<i64>,
    #[serde(default)]
    tab: Entered<Tab>,
}

#[derive(Template)]
#[template(path = "teacher/classes/progress.html")]
struct ProgressPage {
    page: Page,
    here: String,
    list: ClassList,
    progress: Progress,
    so_far: CourseSoFar,
    board_names: BoardNames,
    rooms: Vec<ClassRoom>,
    missed_erasure: Vec<NamedRoom>,
    /// Where students reach the server.
    address: String,
    is_reachable: bool,
}

#[derive(Template)]
#[template(path = "teacher/classes/students.html")]
struct StudentsPage {
    page: Page,
    here: String,
    list: ClassList,
    members: Vec<Member>,
    new_pupil: PupilFields,
    rooms_without_class: Vec<NamedRoom>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    class: OwnClass,
    form: Form,
) -> Result<Response, Problem> {
    let ClassQuery { student, tab } = form.read()?;
    let mut members = app.store.members(class.list.id).await?;
    if let Some(member) = members.iter().find(|member| Some(member.pupil.number) == student) {
        return pupil::show(&app, page, class, member.clone(), &form).await;
    }
    if tab.chosen() == Some(Tab::Cards) {
        return cards::show(&app, page, class).await;
    }
    let here = page.url(class.path());
    let OwnClass { teacher, list } = class;
    if tab.chosen() == Some(Tab::Students) {
        members.sort_by_cached_key(|member| (member.archived, sort_key(&member.pupil.name)));
        let new_pupil = form.read_verbatim()?;
        let rooms_without_class = app.store.rooms_without_class(&teacher).await?;
        return Ok(page.show(|page| StudentsPage {
            page,
            here,
            list,
            members,
            new_pupil,
            rooms_without_class,
        }));
    }
    let rooms = app.upkeep.class_rooms(list.id).await?;
    let progress = Progress::of(members, app.store.moved_from(list.id).await?, &rooms);
    let board_names = app.store.board_names(&teacher).await?;
    let missed_erasure = app.store.rooms_that_missed_an_erasure(&teacher).await?;
    let so_far = CourseSoFar::of_class(app.store.lesson_rooms(&teacher).await?, Some(list.id));
    let address = app.network.phone_url();
    let is_reachable = app.network.is_on_the_internet();
    Ok(page.show(|page| ProgressPage {
        page,
        here,
        list,
        progress,
        so_far,
        board_names,
        rooms,
        missed_erasure,
        address,
        is_reachable,
    }))
}

/// Its words, and the class that colours them.
fn outcome_label(t: &Language, outcome: &Group) -> (Text, &'static str) {
    match outcome {
        Group::FoundIt => (t.progress_found_it(), "good"),
        Group::HasIt => (t.progress_has_it(), "good"),
        Group::NotYet => (t.progress_not_yet(), "waiting"),
        Group::TooFewAnswers => (t.progress_too_few(), "unknown"),
    }
}

fn homework_label(t: &Language, state: &HomeworkState) -> (Text, &'static str) {
    match state.is_done() {
        true if state.is_late => (t.progress_done_late(), "good"),
        true => (t.progress_done(), "good"),
        false => (t.progress_begun(state.met, state.goals), "waiting"),
    }
}

fn homework_news(page: &Page, room: &ClassRoom, due: &Millis, progress: &Progress) -> Text {
    let t = page.t;
    let name = say::room_name(t, &room.title, room.code);
    say::homework_news(
        t,
        name,
        t.deadline(due, &page.zone),
        *due < live::now(),
        progress.tally(room),
    )
}

impl ProgressPage {
    fn has_marks(&self) -> bool {
        self.rooms.iter().any(ClassRoom::can_be_marked)
    }

    fn room_url(&self, code: &Code) -> String {
        self.page.url(format_args!("/teacher/rooms/{code}"))
    }

    fn cards_url(&self, room: &ClassRoom) -> Option<String> {
        room.results.outline.needs_cards.then(|| format!("{}?tab=cards", self.here))
    }

    fn seat_url(&self, code: &Code, seat: &SeatId) -> String {
        format!("{}/seats/{seat}", self.room_url(code))
    }
}

impl StudentsPage {
    /// Whether nothing on the join page would tell this student from another.
    fn has_a_double(&self, member: &Member) -> bool {
        let alike = self.members.iter().filter(|other| {
            let is_in_same_team = comparable(&other.pupil.group) == comparable(&member.pupil.group);
            !other.archived && is_in_same_team && other.pupil.name == member.pupil.name
        });
        !member.archived && alike.count() > 1
    }
}
