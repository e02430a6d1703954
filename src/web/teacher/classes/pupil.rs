//! One student of a class: how they have done from room to room, and their entry on the list.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    class::{Member, Newcomer, numbered_name},
    live::LiveError,
    room::{Pupil, searchable},
    say,
    store::ClassList,
    text::Language,
    view::StudentReview,
    web::{
        access::class::OwnClass,
        app::App,
        confirm::Question,
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        ui,
    },
};

const ROOMS_IN_A_HISTORY: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct PupilFields {
    pub name: String,
    pub group: String,
}

impl PupilFields {
    pub fn checked(&self) -> Result<Newcomer, Problem> {
        Ok(Newcomer::checked(&self.name, &self.group)?)
    }
}

#[derive(Template)]
#[template(path = "teacher/classes/pupil.html")]
struct PupilPage {
    page: Page,
    list_url: String,
    list: ClassList,
    member: Member,
    /// Their name, with a number if a classmate has it too.
    heading: String,
    history: Vec<StudentReview>,
    other_classes: Vec<ClassList>,
    typed: Typed,
}

/// What was in a refused form, to show it again.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed {
    name: Entered<String>,
    group: Entered<String>,
}

pub(super) async fn show(
    app: &App,
    page: Page,
    class: OwnClass,
    member: Member,
    form: &Form,
) -> Result<Response, Problem> {
    let history = history(app, member.pupil.number).await?;
    let mut other_classes = app.store.lists(&class.teacher).await?;
    other_classes.retain(|other| other.id != class.list.id);
    let typed = form.read_verbatim()?;
    let list_url = page.url(class.path());
    let list = class.list;
    let heading = numbered_name(&app.store.members(list.id).await?, &member.pupil);
    Ok(page.show(|page| PupilPage {
        page,
        list_url,
        list,
        member,
        heading,
        history,
        other_classes,
        typed,
    }))
}

/// The latest rooms that this student was in, oldest first. Any that cannot be read are left out.
pub(crate) async fn history(app: &App, pupil: i64) -> Result<Vec<StudentReview>, Problem> {
    let rooms = app.store.rooms_of_pupil(pupil).await?;
    let too_old = rooms.len().saturating_sub(ROOMS_IN_A_HISTORY);
    let mut history = Vec::new();
    for room in rooms.into_iter().skip(too_old) {
        match app.rooms.judge_stored(room.code, move |solved| solved.pupil_review(pupil)).await {
            Err(LiveError::Unreadable(_)) => {}
            review => history.extend(review?.flatten()),
        }
    }
    Ok(history)
}

/// Names who will go, and from which rooms.
pub(crate) async fn erasure_question(
    app: &App,
    t: &Language,
    list: &ClassList,
    pupil: &Pupil,
) -> Result<Question, Problem> {
    let rooms = app.store.rooms_of_pupil(pupil.number).await?;
    let from = t.confirm_erase_listed(&list.name, rooms.len());
    let members = app.store.members(list.id).await?;
    let listed_as = numbered_name(&members, pupil);
    let bearers =
        members.iter().filter(|member| searchable(&member.pupil.name) == searchable(&pupil.name));
    let mut sentences = Vec::new();
    if bearers.count() > 1 {
        sentences.push(t.confirm_erase_namesake(&listed_as));
        sentences.extend((!pupil.group.is_empty()).then(|| t.confirm_erase_team(&pupil.group)));
    }
    sentences.extend([from, t.confirm_erase(), t.confirm_erase_backups()]);
    let consequences = t.paragraph(sentences);
    let heading = t.confirm_erase_heading(&listed_as);
    Ok(Question { rooms, ..Question::new(heading, consequences, t.confirm_erase_button()) })
}
