//! The one place where a problem becomes a page, a line of text or JSON.

use askama::Template;
use axum::{
    Json,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    app::App,
    page::{Page, render},
    problem::Problem,
    ui,
};
use crate::text::Text;

#[derive(Serialize, ToSchema)]
pub(crate) struct Refusal {
    /// A fixed name, such as `stale_move`.
    error: &'static str,
    /// A sentence for a person.
    message: String,
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage {
    page: Page,
    message: Text,
    for_teacher: bool,
    offers_sign_in: bool,
}

/// Who a problem has to be worded for, noted before the request is handed on.
pub(crate) struct Asker {
    pub page: Page,
    for_script: bool,
    for_teacher: bool,
}

impl Asker {
    pub fn of(app: &App, request: &Request) -> Self {
        let (page, path) = (Page::new(app, request.headers()), request.uri().path());
        Self {
            page,
            for_script: path.starts_with("/api/"),
            for_teacher: path.starts_with("/teacher/"),
        }
    }

    /// Words a problem as JSON for a script, as plain text for a page's own script, or as a page.
    pub fn present(self, mut response: Response) -> Response {
        let Self { page, for_script, for_teacher } = self;
        let content_type = response.headers().get(header::CONTENT_TYPE);
        let is_page = content_type.is_some_and(|value| value.as_bytes().starts_with(b"text/html"));
        let unworded = || Problem::from_status(response.status()).filter(|_| !is_page);
        let Some(problem) = response.extensions().get::<Problem>().cloned().or_else(unworded)
        else {
            return response;
        };
        let (status, code) = problem.kind();
        let message = problem.message(page.t);
        let allow = response.headers_mut().remove(header::ALLOW);
        response = if for_script {
            Json(Refusal { error: code, message: message.plain() }).into_response()
        } else if page.scripted {
            message.plain().into_response()
        } else {
            let for_teacher = for_teacher && status != StatusCode::UNAUTHORIZED;
            render(&ProblemPage {
                page,
                message,
                for_teacher,
                offers_sign_in: matches!(problem, Problem::SignIn),
            })
        };
        *response.status_mut() = status;
        response.headers_mut().extend(allow.map(|methods| (header::ALLOW, methods)));
        if for_script && status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
