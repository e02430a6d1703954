//! Which class a request is for.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};

use super::auth::Teacher;
use crate::{
    store::{ClassList, TeacherId},
    web::{app::App, problem::Problem},
};

pub(crate) fn class_path(class: i64) -> String {
    format!("/teacher/lists/{class}")
}

/// A class of the signed-in teacher. Anybody else's seems not to exist.
#[derive(Debug)]
pub(crate) struct OwnClass {
    pub teacher: TeacherId,
    pub list: ClassList,
}

impl OwnClass {
    pub async fn find(app: &App, teacher: TeacherId, class: i64) -> Result<Self, Problem> {
        let lists = app.store.lists(&teacher).await?;
        let list = lists.into_iter().find(|list| list.id == class).ok_or(Problem::NotFound)?;
        Ok(Self { teacher, list })
    }

    pub fn path(&self) -> String {
        class_path(self.list.id)
    }
}

impl FromRequestParts<Arc<App>> for OwnClass {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let Teacher(teacher) = Teacher::from_request_parts(parts, app).await?;
        let params =
            RawPathParams::from_request_parts(parts, app).await.map_err(|_| Problem::NotFound)?;
        let (_, typed) =
            params.iter().find(|(name, _)| *name == "list").ok_or(Problem::Internal)?;
        Self::find(app, teacher, typed.parse().map_err(|_| Problem::NotFound)?).await
    }
}
