//! A class's sign-in cards, to print and cut out.

use askama::Template;
use axum::response::Response;

use crate::{
    class::{CardCode, number_namesakes},
    room::Pupil,
    room::sort_key,
    store::ClassList,
    view::Sheet,
    web::{
        access::class::OwnClass, app::App, download::Download, page::Page, problem::Problem, ui,
    },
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
    /// Where a card is typed in.
    address: String,
    /// A laptop's address changes, so only a public one is printed.
    prints_address: bool,
}

/// The class's students in alphabetical order, without those who have no card.
async fn cards_of(app: &App, class: i64) -> Result<Vec<(Pupil, CardCode)>, Problem> {
    let codes = app.store.cards(class).await?;
    let mut members = app.store.members(class).await?;
    number_namesakes(members.iter_mut().map(|member| &mut member.pupil));
    members.sort_by_cached_key(|member| sort_key(&member.pupil.name));
    let pupils = members.into_iter().filter(|member| !member.archived).map(|member| member.pupil);
    Ok(pupils.filter_map(|pupil| codes.get(&pupil.number).map(|&code| (pupil, code))).collect())
}

fn address(app: &App) -> String {
    format!("{}/card", app.network.phone_url())
}

fn link(address: &str, code: &CardCode) -> String {
    format!("{address}?code={code}")
}

pub(super) async fn show(app: &App, page: Page, class: OwnClass) -> Result<Response, Problem> {
    let cards = cards_of(app, class.list.id).await?;
    let lacking = (class.list.pupils as usize).saturating_sub(cards.len());
    let (address, prints_address) = (address(app), app.network.is_behind_proxy());
    let here = page.url(class.path());
    Ok(page.show(|page| CardsPage {
        page,
        here,
        list: class.list,
        cards,
        lacking,
        address,
        prints_address,
    }))
}

/// Each student's code and link, for a mail merge.
pub(super) async fn export(app: &App, class: i64) -> Result<Download, Problem> {
    let (cards, address) = (cards_of(app, class).await?, address(app));
    Download::export(app, move |spool| {
        let columns = ["student", "team", "code", "link"].map(str::to_owned).to_vec();
        let sheet = Sheet::new("cards", columns, cards, |(pupil, code)| {
            let cells = [&pupil.name, &pupil.group, &code.to_string(), &link(&address, code)];
            cells.map(|cell| cell.as_str().into()).to_vec()
        });
        spool.csv(&sheet)
    })
    .await
}
