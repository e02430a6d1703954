//! Trying a phone before the lesson: a code to scan, and the causes in order if nothing happens.

use std::time::Duration;

use askama::Template;
use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use crate::{
    live::Tagged,
    room::Code,
    web::{
        access::{
            auth::{Device, Teacher},
            client::{Visit, is_from_this_machine},
        },
        app::AppState,
        forms::{Entered, Form},
        http::network::{Doubt, PhoneAddress},
        page::Page,
        problem::Problem,
        ui,
    },
};

/// The address is looked at again this often, since the teacher may be moving to a hotspot.
const LONGEST_HOLD: Duration = Duration::from_secs(3);

/// Why no phone gets through. The likeliest, and the easiest to mend, come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cause {
    OtherWifi,
    OtherAddress,
    Firewall,
    Isolation,
    /// Nothing is left but to do without this computer's network.
    Beyond,
}

const ON_A_LAPTOP: &[Cause] =
    &[Cause::OtherWifi, Cause::OtherAddress, Cause::Firewall, Cause::Isolation, Cause::Beyond];

#[derive(Template)]
#[template(path = "teacher/try_it.html")]
struct TryPage {
    page: Page,
    code: Code,
    address: PhoneAddress,
    has_worked: bool,
    /// How many causes the teacher has asked for.
    step: usize,
    is_hosted: bool,
    is_owner: bool,
}

impl TryPage {
    fn link(&self) -> String {
        format!("{}/try/{}", self.address.base, self.code)
    }

    fn next_step(&self) -> Option<String> {
        let has_more = self.step < ON_A_LAPTOP.len();
        has_more.then(|| self.page.url(path(self.code, self.step + 1)))
    }

    fn causes(&self) -> &'static [Cause] {
        &ON_A_LAPTOP[..self.step]
    }
}

fn path(code: Code, step: usize) -> String {
    format!("/teacher/try?code={code}&step={step}")
}

/// What to type in an administrator's Command Prompt. A rule that blocks beats one that allows, so it goes first.
fn firewall_command() -> String {
    let own_file = std::env::current_exe().ok().filter(|_| cfg!(windows));
    let program = own_file.unwrap_or_else(|| r"C:\path\to\lastcoin.exe".into());
    let program = program.display();
    format!(
        "netsh advfirewall firewall delete rule name=all dir=in program=\"{program}\" & \
         netsh advfirewall firewall add rule name=\"Last Coin\" dir=in action=allow program=\"{program}\""
    )
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TryQuery {
    code: String,
    step: Entered<usize>,
    seen: Option<String>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    Teacher(teacher): Teacher,
    Device(device): Device,
    headers: HeaderMap,
    query: Form,
) -> Result<Response, Problem> {
    app.network.note_teacher(&headers);
    let query: TryQuery = query.read()?;
    let step = query.step.chosen().unwrap_or(0).min(ON_A_LAPTOP.len());
    let known = query.code.parse().ok().filter(|&code| app.trials.shown_by(code).is_some());
    let Some(code) = known else {
        return Ok(page.redirect(path(app.trials.start(device), step)));
    };

    let look = async |patience| {
        let has_worked = app.trials.has_worked(code, patience).await;
        Tagged::new((has_worked, app.network.phone_address()))
    };
    let is_seen = |now: &Tagged<_>| query.seen == Some(now.tag.to_string());
    let mut now = look(Duration::ZERO).await;
    if is_seen(&now) {
        now = look(LONGEST_HOLD).await;
    }
    if is_seen(&now) {
        // Once it has worked, there is nothing to hold a request for.
        return Ok((StatusCode::NO_CONTENT, [("retry-after", "1")]).into_response());
    }
    let (has_worked, address) = now.view;
    let is_hosted = app.network.is_behind_proxy();
    let is_owner = teacher == app.owner;
    let page = page.polling(path(code, step), now.tag);
    Ok(page.show(|page| TryPage { page, code, address, has_worked, step, is_hosted, is_owner }))
}

#[derive(Template)]
#[template(path = "teacher/tried.html")]
struct TriedPage {
    page: Page,
    is_same_computer: bool,
}

/// What the phone opens. It signs nobody in.
pub(crate) async fn arrive(
    app: AppState,
    page: Page,
    _: Visit,
    Device(device): Device,
    Path(code): Path<String>,
    request: Parts,
) -> Response {
    let code = code.parse::<Code>().ok();
    let shown_by = code.and_then(|code| app.trials.shown_by(code));
    let is_same_computer = shown_by == Some(device) || is_from_this_machine(&request, &app);
    if let Some(code) = code.filter(|_| !is_same_computer) {
        app.trials.note_success(code);
    }
    page.show(|page| TriedPage { page, is_same_computer })
}
