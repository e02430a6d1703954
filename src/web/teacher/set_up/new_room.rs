//! What opening a room takes, whether it is for a lesson of the course or for one activity.

use super::fields::RoomFields;
use crate::{
    room::{Code, Field, NewRoom, Roll, shortened},
    store::TeacherId,
    text::{Language, Text},
    web::{access::class::OwnClass, app::App, problem::Problem},
};

/// A teacher cannot tell rooms apart by their codes, so one with no title gets its `subject` and its class.
pub(in crate::web) async fn create(
    app: &App,
    t: &'static Language,
    teacher: &TeacherId,
    fields: &RoomFields,
    subject: Text,
    mut room: NewRoom,
) -> Result<Code, Problem> {
    let class = chosen_class(app, teacher, fields).await?.map(|roll| roll.class);
    if room.title.is_empty() {
        let title = match class {
            Some(class) => t.room_of_class(
                &OwnClass::find(app, teacher.clone(), class).await?.list.name,
                subject,
            ),
            None => subject,
        };
        room.title = shortened(Field::Title, &title.plain());
    }
    Ok(match class {
        Some(class) => app.upkeep.open_room(teacher.clone(), class, room, t).await?,
        None => app.rooms.create(teacher, room, t).await?,
    })
}

pub(in crate::web) async fn chosen_class(
    app: &App,
    teacher: &TeacherId,
    fields: &RoomFields,
) -> Result<Option<Roll>, Problem> {
    let Some(class) = fields.list.parse("list")? else { return Ok(None) };
    match OwnClass::find(app, teacher.clone(), class).await {
        Ok(_) => Ok(Some(app.store.roll(class).await?)),
        Err(Problem::NotFound) => Err(Problem::bad_field("list", fields.list.text())),
        Err(problem) => Err(problem),
    }
}
