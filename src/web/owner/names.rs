//! Choosing how long rooms keep their students' names.

use std::ops::RangeInclusive;

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use crate::{
    live,
    web::{
        access::auth::Owner,
        app::AppState,
        confirm::{self, Question},
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
    },
};

const NAMES: &str = "/teacher/names";
const MONTHS: RangeInclusive<u8> = 1..=120;

#[derive(Template)]
#[template(path = "owner/names.html")]
struct NamesPage {
    page: Page,
    months: String,
}

#[derive(Deserialize)]
struct NamesFields {
    /// Blank to keep names for good.
    #[serde(default)]
    months: Entered<u8>,
}

impl NamesFields {
    fn months(&self) -> Result<Option<u8>, Problem> {
        match self.months.parse("months") {
            Ok(months) if months.is_none_or(|months| MONTHS.contains(&months)) => Ok(months),
            _ => Err(Problem::BadMonths { most: *MONTHS.end() }),
        }
    }
}

pub(crate) async fn show(app: AppState, page: Page, _: Owner) -> Result<Response, Problem> {
    let months = app.store.months_to_keep_names().await?;
    let months = months.map(|months| months.to_string()).unwrap_or_default();
    Ok(page.show(|page| NamesPage { page, months }))
}

pub(crate) async fn save(
    app: AppState,
    page: Page,
    _: Owner,
    form: Form,
) -> Result<Response, Problem> {
    let fields: NamesFields = form.read()?;
    let months = match fields.months() {
        Ok(months) => months,
        Err(problem) => {
            let months = fields.months.text().to_owned();
            return Ok(page.refused(problem)?.show(|page| NamesPage { page, months }));
        }
    };
    if let Some(months) = months.filter(|_| confirm::is_wanted(&form)) {
        let t = page.t;
        let due_now = app.upkeep.old_rooms(months, live::now()).await?.len();
        let question = Question::new(
            t.names_confirm_heading(months),
            t.paragraph([t.names_confirm_date(page.date(&live::now())), t.names_confirm(due_now)]),
            t.names_confirm_button(),
        );
        return Ok(question.ask(page, &form, NAMES, NAMES));
    }
    app.upkeep.keep_names_for(months).await?;
    Ok(page.redirect("/teacher/settings"))
}
