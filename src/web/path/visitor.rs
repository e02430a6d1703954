//! The path with no room. The server stores nothing.

use askama::Template;
use axum::{
    extract::Path,
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use super::{
    cookies::{AVATARS, OnDevice, PATH},
    fields::read_act,
    level::{LevelPart, Place},
    trail::{Links, Trail},
};
use crate::{
    path::Level,
    room::Rejection,
    say,
    text::Text,
    web::{
        access::secret::FreePlayer,
        app::AppState,
        forms::Form,
        map::fields::field,
        page::{Page, TAG_HEADER},
        problem::Problem,
    },
};

#[derive(Template)]
#[template(path = "path/trail_page.html")]
struct TrailPage {
    page: Page,
    device: OnDevice,
    trail: Trail,
    /// Why no level can be played now, if none can.
    closed: Option<Text>,
}

#[derive(Template)]
#[template(path = "path/level_page.html")]
struct LevelPage {
    page: Page,
    device: OnDevice,
    part: LevelPart,
}

/// The avatar that a form chose, or that was playing when it was shown.
#[derive(Deserialize)]
struct WhoField {
    who: usize,
}

fn links(page: &Page) -> Links {
    Links { trail: page.url(PATH), level_prefix: page.url(format_args!("{PATH}/")) }
}

/// It gives nothing away, so it is shown even while its levels are closed.
pub(crate) async fn show_trail(
    page: Page,
    player: Result<FreePlayer, Problem>,
    device: OnDevice,
) -> Response {
    let levels: Vec<&Level> = Level::all().collect();
    let next = device.learner.next_among(&levels);
    let trail = Trail::new(page.t, links(&page), levels, &device.learner.stars, next);
    let closed = player.err().map(|problem| problem.message(page.t));
    page.show(|page| TrailPage { page, device, trail, closed })
}

pub(crate) async fn change_learner(
    app: AppState,
    page: Page,
    form: Form,
) -> Result<Response, Problem> {
    let WhoField { who } = form.read()?;
    Ok((OnDevice::change_to(&app, who), page.redirect(PATH)).into_response())
}

/// A map's marks are made in the address, and reach the cookie with the next request.
pub(crate) async fn show_level(
    app: AppState,
    page: Page,
    _: FreePlayer,
    device: OnDevice,
    Path(id): Path<String>,
    query: Form,
) -> Result<Response, Problem> {
    let level = Level::find(&id).ok_or(Problem::NotFound)?;
    if query.has("won") {
        return act_and_show(&app, page, device, level, &query);
    }
    Ok(show(page, device, level, &query))
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    _: FreePlayer,
    mut device: OnDevice,
    Path(id): Path<String>,
    form: Form,
) -> Result<Response, Problem> {
    let level = Level::find(&id).ok_or(Problem::NotFound)?;
    // The script takes the new page from this answer, which saves a second trip on slow wifi.
    if page.scripted || enter(&mut device, level, &form).is_err() {
        return act_and_show(&app, page, device, level, &form);
    }
    Ok((device.save(&app), page.redirect(format_args!("{PATH}/{id}"))).into_response())
}

fn act_and_show(
    app: &AppState,
    mut page: Page,
    mut device: OnDevice,
    level: &'static Level,
    form: &Form,
) -> Result<Response, Problem> {
    if let Err(problem) = enter(&mut device, level, form) {
        page = page.refused(problem)?;
    }
    // By the tag, the script tells this page from a wifi sign-in page in its place.
    Ok((device.save(app), [(TAG_HEADER, level.id.as_str())], show(page, device, level, form))
        .into_response())
}

/// A page that was left open by another child does nothing.
fn enter(device: &mut OnDevice, level: &'static Level, form: &Form) -> Result<(), Problem> {
    let (step, act) = read_act(form)?;
    let is_own = form.read::<WhoField>()?.who == device.who;
    if is_own
        && let Some(entry) = device.learner.judge(level, step, act).map_err(Rejection::from)?
    {
        device.learner.enter(&entry);
    }
    Ok(())
}

fn show(page: Page, device: OnDevice, level: &'static Level, query: &Form) -> Response {
    let links = links(&page);
    let later = Level::all().skip_while(|other| *other != level).nth(1);
    let place = Place {
        action: links.to(level),
        kept: vec![field("who", device.who)],
        is_in_room: false,
        next: later,
        links,
    };
    let part = LevelPart::new(&page, place, &device.learner, level, query);
    page.show(|page| LevelPage { page, device, part })
}
