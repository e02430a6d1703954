//! The one place where a problem becomes a page, a line of text or JSON.

use askama::Template;
use axum::{
    Json,
    http::{HeaderValue, StatusCode, header, request::Parts},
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
    heading: Text,
    message: Text,
    for_teacher: bool,
    offers_sign_in: bool,
}

/// Who a problem has to be worded for, noted before the request is handed on.
pub(crate) struct Asker {
    pub page: Page,
    uses_api: bool,
    is_on_teacher_page: bool,
}

impl Asker {
    pub fn of(app: &App, request: &Parts) -> Self {
        let path = request.uri.path();
        Self {
            page: Page::new(app, request),
            uses_api: path.starts_with("/api/"),
            is_on_teacher_page: path.starts_with("/teacher/"),
        }
    }

    /// Gives a response that stands for a problem its words. Any other is left as it is.
    pub fn present(self, response: Response) -> Response {
        let Some(problem) = problem_in(&response) else { return response };
        let asks_for_token = self.uses_api && problem.status() == StatusCode::UNAUTHORIZED;

        let mut worded = self.word(&problem);
        *worded.status_mut() = problem.status();
        let headers = worded.headers_mut();
        if let Some(methods) = response.headers().get(header::ALLOW) {
            headers.insert(header::ALLOW, methods.clone());
        }
        if asks_for_token {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        worded
    }

    /// JSON for the API, plain text for a page's own script, and otherwise a page.
    fn word(self, problem: &Problem) -> Response {
        let message = problem.message(self.page.t);
        if self.uses_api {
            return Json(Refusal { error: problem.code(), message: message.plain() })
                .into_response();
        }
        if self.page.scripted {
            return message.plain().into_response();
        }
        render(&ProblemPage {
            heading: problem.heading(self.page.t),
            page: self.page,
            message,
            for_teacher: self.is_on_teacher_page && problem.status() != StatusCode::UNAUTHORIZED,
            offers_sign_in: matches!(problem, Problem::SignIn | Problem::OldLink),
        })
    }
}

fn problem_in(response: &Response) -> Option<Problem> {
    if let Some(problem) = response.extensions().get::<Problem>() {
        return Some(problem.clone());
    }
    // One of our pages already says what went wrong, whatever its status.
    let content_type = response.headers().get(header::CONTENT_TYPE);
    if content_type.is_some_and(|value| value.as_bytes().starts_with(b"text/html")) {
        return None;
    }
    Problem::from_status(response.status())
}
