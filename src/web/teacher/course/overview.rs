//! The six lessons, with those that a class has had.

use askama::Template;
use axum::response::Response;

use super::standing::{CourseSoFar, Offer};
use crate::{
    room::Lesson,
    say,
    store::ClassList,
    web::{
        access::auth::Teacher, app::AppState, forms::Form, page::Page, problem::Problem,
        teacher::set_up::fields::RoomFields, ui,
    },
};

#[derive(Template)]
#[template(path = "teacher/course/overview.html")]
struct CoursePage {
    page: Page,
    lists: Vec<ClassList>,
    so_far: CourseSoFar,
}

impl CoursePage {
    fn class(&self) -> Option<&ClassList> {
        self.lists.iter().find(|list| Some(list.id) == self.so_far.class)
    }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    query: Form,
) -> Result<Response, Problem> {
    let lists = app.store.lists(&teacher).await?;
    let asked: RoomFields = query.read()?;
    let class = lists.iter().find(|list| asked.has_chosen(list)).map(|list| list.id);
    let so_far = CourseSoFar::of_class(app.store.lesson_rooms(&teacher).await?, class);
    Ok(page.show(|page| CoursePage { page, lists, so_far }))
}
