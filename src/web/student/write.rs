//! Putting a rule or a strategy into words.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    room::{Field, SeatCommand, Topic},
    text::Text,
    view::OwnWriting,
    web::app::AppState,
    web::{
        access::room::OwnSeat,
        forms::{Form, room::ScopeFields},
        page::Page,
        problem::Problem,
        ui,
    },
};

#[derive(Deserialize)]
struct TextField {
    text: Option<String>,
}

#[derive(Template)]
#[template(path = "student/write.html")]
struct WritePage {
    page: Page,
    seat_url: String,
    writing: OwnWriting,
    /// What a refused form held.
    typed: Option<String>,
}

impl WritePage {
    fn text(&self) -> &str {
        self.typed.as_deref().or(self.writing.saved.as_deref()).unwrap_or_default()
    }

    fn heading(&self) -> Text {
        match self.writing.topic {
            Topic::Rule { part } => self.page.t.write_rule_heading(part + 1),
            Topic::Strategy | Topic::Invention { .. } | Topic::Plan { .. } => {
                self.page.t.write_strategy_heading()
            }
        }
    }

    fn label(&self) -> Text {
        let t = self.page.t;
        if self.is_strategy() { t.write_strategy_label() } else { t.write_rule_label() }
    }

    fn small_print(&self) -> Text {
        let t = self.page.t;
        let readers =
            if self.is_strategy() { t.write_teacher_reads() } else { t.write_teacher_may_show() };
        t.paragraph([t.write_limit(Field::Answer.limit()), readers])
    }

    fn is_strategy(&self) -> bool {
        self.writing.topic == Topic::Strategy
    }
}

pub(crate) async fn show(page: Page, own: OwnSeat, form: Form) -> Result<Response, Problem> {
    let scope = form.read::<ScopeFields>()?.scope();
    let TextField { text: typed } = form.read_verbatim()?;
    let writing = own.room.live.view(|views| views.own_writing(own.seat, scope))?;
    let seat_url = page.url(own.path());
    Ok(page.show(|page| WritePage { page, seat_url, writing, typed }))
}

pub(crate) async fn save(
    app: AppState,
    page: Page,
    own: OwnSeat,
    form: Form,
) -> Result<Response, Problem> {
    let scope = form.read::<ScopeFields>()?.scope();
    let TextField { text } = form.read_verbatim()?;
    match own.send(&app, SeatCommand::Write(scope, text.unwrap_or_default())).await {
        Ok(()) => Ok(page.redirect(own.path())),
        Err(problem) => show(page.refused(problem)?, own, form).await,
    }
}
