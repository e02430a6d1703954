//! The forms that change a class. The field `do` names the action.

use std::sync::Arc;

use axum::response::Response;
use serde::Deserialize;

use super::{
    list, newer_list,
    pupil::{PupilFields, erasure_question},
};
use crate::{
    class::{Edit, Newcomer, numbered_name},
    live::LiveRoom,
    room::{
        ActivityId, Capped, Command, Field, MAX_LISTED, Pupil, Rejection, TeacherCommand,
        clean_text,
    },
    text::Language,
    web::{
        access::class::{OwnClass, class_path},
        app::{App, AppState},
        confirm::{self, Question},
        forms::{Entered, Form, due},
        page::Page,
        problem::Problem,
    },
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Add,
    Correct,
    Archive,
    Unarchive,
    Move,
    Erase,
    /// Brings the class up to date from a newer list.
    Update,
    /// A room that was opened without a class.
    Adopt,
    MakeCards,
    ReplaceCard,
    /// Changes when a homework is due.
    Due,
    CloseHomework,
    Rename,
    Delete,
}

#[derive(Deserialize)]
struct ActionField {
    #[serde(default, rename = "do")]
    action: Entered<Action>,
}

#[derive(Deserialize)]
struct StudentField {
    student: i64,
}

#[derive(Deserialize)]
struct MoveFields {
    to: i64,
}

#[derive(Deserialize)]
struct RoomField {
    room: String,
}

#[derive(Deserialize)]
struct DueField {
    due: String,
}

#[derive(Deserialize)]
struct RenameFields {
    class_name: String,
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    class: OwnClass,
    form: Form,
) -> Result<Response, Problem> {
    if confirm::is_wanted(&form)
        && let Some(question) = question(&app, page.t, &class, &form).await?
    {
        let path = class.path();
        return Ok(question.ask(page, &form, &path, &path));
    }
    match perform(&app, &class, &form).await {
        Ok(next_path) => Ok(page.redirect(next_path)),
        Err(problem) => list::show(app, page.refused(problem)?, class, form).await,
    }
}

async fn question(
    app: &App,
    t: &Language,
    class: &OwnClass,
    form: &Form,
) -> Result<Option<Question>, Problem> {
    let list = &class.list;
    Ok(match form.read::<ActionField>()?.action.chosen() {
        Some(Action::Erase) => {
            Some(erasure_question(app, t, list, &named_pupil(app, class, form).await?).await?)
        }
        Some(Action::Delete) => Some(Question::new(
            t.confirm_list_heading(&list.name),
            t.confirm_list(list.pupils as usize),
            t.confirm_delete_button(),
        )),
        Some(Action::ReplaceCard) => Some(Question::new(
            t.confirm_card_heading(numbered_name(
                &app.store.members(list.id).await?,
                &named_pupil(app, class, form).await?,
            )),
            t.confirm_card(),
            t.confirm_card_button(),
        )),
        Some(Action::CloseHomework) => Some(Question::before_closing_homework(t)),
        _ => None,
    })
}

async fn named_pupil(app: &App, class: &OwnClass, form: &Form) -> Result<Pupil, Problem> {
    let StudentField { student } = form.read()?;
    let mut pupils = app.store.members(class.list.id).await?.into_iter().map(|member| member.pupil);
    pupils.find(|pupil| pupil.number == student).ok_or(Problem::NotFound)
}

/// Returns the path of the page to go to next.
async fn perform(app: &Arc<App>, class: &OwnClass, form: &Form) -> Result<String, Problem> {
    let ActionField { action } = form.read()?;
    let action = action.chosen().ok_or_else(|| Problem::bad_field("do", action.text()))?;
    let number = async || named_pupil(app, class, form).await.map(|pupil| pupil.number);
    let edits = match action {
        Action::Add => {
            check_space(class, 1)?;
            vec![Edit::Add(form.read::<PupilFields>()?.checked()?)]
        }
        Action::Correct => {
            let Newcomer { name, group } = form.read::<PupilFields>()?.checked()?;
            vec![Edit::Correct(Pupil { number: number().await?, name, group })]
        }
        Action::Archive => vec![Edit::Archive { pupil: number().await?, archived: true }],
        Action::Unarchive => {
            check_space(class, 1)?;
            vec![Edit::Archive { pupil: number().await?, archived: false }]
        }
        Action::Move => {
            let MoveFields { to } = form.read()?;
            check_space(&OwnClass::find(app, class.teacher.clone(), to).await?, 1)?;
            vec![Edit::Move { pupil: number().await?, class: to }]
        }
        Action::Update => newer_list::edits(&app.store.members(class.list.id).await?, form)?,
        Action::Erase => {
            match number().await {
                Ok(pupil) => app.upkeep.erase_pupil(pupil).await?,
                // They have been erased already.
                Err(Problem::NotFound) => {}
                Err(problem) => return Err(problem),
            }
            return Ok(class.path());
        }
        Action::Adopt => {
            app.upkeep
                .follow_class(&named_room(app, class, form).await?, Some(class.list.id))
                .await?;
            return Ok(class.path());
        }
        Action::MakeCards => {
            app.upkeep.make_missing_cards(class.list.id).await?;
            return Ok(format!("{}?tab=cards", class.path()));
        }
        Action::ReplaceCard => {
            app.upkeep.replace_card(number().await?).await?;
            return Ok(format!("{}?tab=cards", class.path()));
        }
        Action::Due => {
            let zone = app.zone_of(&class.teacher).await?;
            let due = TeacherCommand::SetDue(due::parse(&form.read::<DueField>()?.due, &zone)?);
            named_room(app, class, form).await?.send(Command::Teacher(due)).await?;
            return Ok(class.path());
        }
        Action::CloseHomework => {
            // A homework is the activity with which its room opens.
            let end = TeacherCommand::EndActivity(ActivityId::at(0));
            named_room(app, class, form).await?.send(Command::Teacher(end)).await?;
            return Ok(class.path());
        }
        Action::Rename => {
            let name = clean_text(Field::Label, &form.read::<RenameFields>()?.class_name)?;
            app.store.rename_list(&class.list, &name).await.map_err(Problem::not_labelled)?;
            Vec::new()
        }
        Action::Delete => {
            app.upkeep.delete_class(class.list.clone()).await?;
            return Ok("/teacher/lists".to_owned());
        }
    };
    app.upkeep.edit_class(&class.list, edits).await?;
    Ok(format!("{}?tab=students", class_path(class.list.id)))
}

fn check_space(class: &OwnClass, more: usize) -> Result<(), Problem> {
    if class.list.pupils as usize + more > MAX_LISTED {
        return Err(Rejection::TooMany { of: Capped::Students, most: MAX_LISTED }.into());
    }
    Ok(())
}

/// One of this class's, or one of the teacher's that has no class.
async fn named_room(app: &App, class: &OwnClass, form: &Form) -> Result<Arc<LiveRoom>, Problem> {
    let live = app.rooms.get(form.read::<RoomField>()?.room.parse()?).await?;
    let is_anothers = live.view(|views| views.class()).is_some_and(|own| own != class.list.id);
    if live.teacher != class.teacher || is_anothers {
        return Err(Rejection::NoSuchRoom.into());
    }
    Ok(live)
}
