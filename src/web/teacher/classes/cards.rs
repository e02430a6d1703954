//! A class's sign-in cards, to print and cut out.

use askama::Template;
use axum::response::Response;

use crate::{
    class::{CardCode, number_namesakes},
    room::Pupil,
    store::ClassList,
    web::{access::class::OwnClass, app::App, page::Page, problem::Problem, ui},
};

#[derive(Template)]
#[template(path = "teacher/classes/cards.html")]
struct CardsPage {
    page: Page,
    here: String,
    list: ClassList,
    cards: Vec<(Pupil, CardCode)>,
    /// How many students have none.
    lacking: usize,
    /// A laptop's address changes, so only a public one is printed.
    address: Option<String>,
}

pub(super) async fn show(app: &App, page: Page, class: OwnClass) -> Result<Response, Problem> {
    let codes = app.store.cards(class.list.id).await?;
    let mut pupils = app.store.roll(class.list.id).await?.pupils;
    number_namesakes(pupils.iter_mut());
    pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    let students = pupils.len();
    let with_code = |pupil: Pupil| codes.get(&pupil.number).map(|&code| (pupil, code));
    let cards: Vec<_> = pupils.into_iter().filter_map(with_code).collect();
    let lacking = students - cards.len();
    let address =
        app.network.is_behind_proxy().then(|| format!("{}/card", app.network.phone_url()));
    let here = page.url(class.path());
    Ok(page.show(|page| CardsPage { page, here, list: class.list, cards, lacking, address }))
}

fn link(address: &str, code: &CardCode) -> String {
    format!("{address}?code={code}")
}
