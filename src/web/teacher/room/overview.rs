//! A room's live page, and the answer to each of its forms.

use askama::Template;
use axum::{
    extract::Path,
    http::HeaderMap,
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use super::{
    answers,
    commands::{Action, run_command},
    fields::StarFields,
    wording,
};
use crate::{
    insight::BeforeAndNow,
    live::{self, Tagged, Viewer},
    map::Milestone,
    robot::Grade,
    room::CheckOutcome,
    room::{Code, Goal, Rejection, TeamPolicy, TurnRules},
    say,
    text::Language,
    view::MapProgress,
    view::Views,
    view::{
        FollowUp, GoalCell, GridCell, Hold, Interlude, Partner, Situation, Solution, TeacherView,
        WhoseTurn,
    },
    view::{PathEnding, PathProgress},
    web::teacher::course::homework::SuggestedHomework,
    web::teacher::course::standing::class_query,
    web::{
        access::{
            auth::Device,
            class::class_path,
            room::{OwnRoom, RoomToRun},
        },
        activities::league,
        app::{App, AppState},
        forms::{Entered, Flag, Form, room::TurnRulesFields},
        http::network::{Doubt, PhoneAddress},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

#[derive(Template)]
#[template(path = "teacher/room/page.html")]
struct RoomPage {
    page: Page,
    here: String,
    view: TeacherView,
    address: PhoneAddress,
    /// Students can open that address from home.
    is_reachable: bool,
    /// Some other device has reached the server.
    visited: bool,
    is_disk_failing: bool,
    is_owner: bool,
    /// The best moves for the teacher's own turn, if they asked.
    hint: Option<Solution>,
    /// What the projector will show when the check that is running ends.
    check_so_far: Option<BeforeAndNow>,
    turn_rules: TurnRulesForm,
    /// The teacher has asked for the names of a class that plays together, which may be a thousand.
    lists_students: bool,
}

impl RoomPage {
    /// The most fixtures in one column. The bracket scrolls, so this is enough for any draw.
    const BRACKET_HEIGHT: usize = 32;

    fn projector_url(&self) -> String {
        self.page.url(format_args!("/screen/{}", self.view.code))
    }

    fn cards_url(&self) -> Option<String> {
        let class = self
            .view
            .class
            .filter(|_| self.view.homework.as_ref().is_some_and(|set| set.needs_cards))?;
        Some(self.page.url(format_args!("{}?tab=cards", class_path(class))))
    }

    fn doubts_the_network(&self) -> bool {
        !self.visited && !self.view.over && !self.view.simulated
    }
}

/// What the form for captains and the clock holds.
struct TurnRulesForm {
    decide: TeamPolicy,
    seconds: String,
    strict: bool,
    was_refused: bool,
}

impl TurnRulesForm {
    fn of(rules: TurnRules) -> Self {
        Self {
            decide: rules.decide,
            seconds: rules.clock.map(|clock| clock.seconds.to_string()).unwrap_or_default(),
            strict: rules.clock.is_some_and(|clock| clock.strict),
            was_refused: false,
        }
    }

    /// As the teacher left it, if it is the form that was refused.
    fn refused(form: &Form) -> Option<Self> {
        if Action::of(form).ok()? != Action::TurnRules {
            return None;
        }
        let typed: TurnRulesFields = form.read().ok()?;
        Some(Self {
            decide: typed.decide.chosen().unwrap_or_default(),
            seconds: typed.clock.text().to_owned(),
            strict: typed.strict.is_set(),
            was_refused: true,
        })
    }
}

fn path_class(progress: &PathProgress) -> &'static str {
    let has_failed = matches!(progress.ending, PathEnding::Checked(score) if score.outcome == Some(CheckOutcome::NotYet));
    match progress.level {
        _ if progress.is_stuck || has_failed => "stuck",
        None => "shade-3",
        Some(_) if progress.has_begun => "shade-1",
        Some(_) => "",
    }
}

fn map_class(map: &MapProgress) -> &'static str {
    match map.milestone {
        _ if map.is_stuck => "stuck",
        Milestone::Begun => "shade-0",
        Milestone::Sound => "shade-1",
        Milestone::Pattern => "shade-2",
        Milestone::Proof => "shade-3",
    }
}

fn robot_class(grade: &Grade) -> &'static str {
    match grade {
        Grade::CannotRun => "stuck",
        Grade::CanLose => "shade-1",
        Grade::NeverLoses => "shade-3",
    }
}

fn cell_class(cell: &GridCell) -> &'static str {
    if cell.playing {
        "playing"
    } else if cell.record.won > 0 {
        "shade-3"
    } else {
        "shade-1"
    }
}

#[derive(Template)]
#[template(path = "teacher/room/unreadable.html")]
struct UnreadablePage {
    page: Page,
    code: Code,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RoomQuery {
    seen: Option<String>,
    hints: Flag,
    students: Flag,
}

/// Says which of the room's other pages a form was sent from.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OriginFields {
    reviewing: Flag,
    answer: Entered<u32>,
    /// The place of the subject whose games the review was listing.
    rules: Entered<usize>,
}

/// Everything whose change should answer a poll.
#[derive(Hash)]
struct Watched {
    view: TeacherView,
    address: PhoneAddress,
    visited: bool,
    is_disk_failing: bool,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    device: Device,
    Path(code): Path<String>,
    room: Result<RoomToRun, Problem>,
    headers: HeaderMap,
    query: Form,
) -> Result<Response, Problem> {
    if let Err(Problem::Unreadable) = room {
        let code = code.parse()?;
        let page = page.refused(Problem::Unreadable)?;
        return Ok(page.show(|page| UnreadablePage { page, code }));
    }
    let RoomToRun(room) = room?;
    app.network.note_teacher(&headers);
    Ok(present(&app, page, device, &room, &query.read()?, None).await)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    RoomToRun(room): RoomToRun,
    form: Form,
) -> Result<Response, Problem> {
    match run_command(&app, page.t, &room, &form).await {
        Ok(None) => Ok(page.done(path_back(&room, &form)?)),
        Ok(Some(question)) => {
            Ok(question.ask(page, &form, &room.path(), &path_back(&room, &form)?))
        }
        Err(Problem::Refused(Rejection::Rewritten(writing))) => {
            answers::show_rewritten(page, &room, writing)
        }
        Err(problem) if Action::of(&form).ok() == Some(Action::ShowRobots) && !page.is_remote => {
            league::list::show(app, page.refused(problem)?, room).await
        }
        Err(problem) => {
            let page = page.refused(problem)?;
            let typed = TurnRulesForm::refused(&form);
            Ok(present(&app, page, device, &room, &RoomQuery::default(), typed).await)
        }
    }
}

/// The page that the form came from.
fn path_back(room: &OwnRoom, form: &Form) -> Result<String, Problem> {
    let origin: OriginFields = form.read()?;
    let path = room.path();
    if origin.reviewing.is_set() && Action::of(form)? == Action::Reveal {
        Ok(format!("{path}/review?tab=reveal"))
    } else if matches!(Action::of(form)?, Action::Star | Action::Unstar) {
        let StarFields { game, step, .. } = form.read()?;
        let tab =
            origin.rules.chosen().map(|rules| format!("{path}/review?rules={rules}&tab=games"));
        Ok(tab.unwrap_or(format!("{path}/games/{game}?move={step}")))
    } else if let Some(answer) = origin.answer.chosen() {
        Ok(format!("{path}/answers#answer-{answer}"))
    } else {
        Ok(path)
    }
}

async fn present(
    app: &App,
    page: Page,
    device: Device,
    room: &OwnRoom,
    query: &RoomQuery,
    typed: Option<TurnRulesForm>,
) -> Response {
    let build = |views: Views<'_>| {
        Tagged::new(Watched {
            view: views.teacher(&room.live.presence(), live::now()),
            address: app.network.phone_address(),
            visited: app.network.is_visited(),
            is_disk_failing: app.store.is_failing(),
        })
    };
    let seen = query.seen.as_deref();
    let change = app.held.next_view(device.0, page.t, &room.live, Viewer::Overview, seen, build);
    let next = match change.await {
        Ok(next) => next,
        Err(unchanged) => return unchanged.into_response(),
    };
    let Watched { view, address, visited, is_disk_failing } = next.view;

    let mut polled = room.path();
    let mut hint = None;
    if query.hints.is_set() {
        polled += "?hints";
        hint = solve_own_turn(app, &view).await;
    }
    let lists_students = query.students.is_set();
    if lists_students && !query.hints.is_set() {
        polled += "?students";
    }
    let check_so_far = judge_check(app, room, &view).await;
    let here = page.url(room.path());
    let page = page.polling(polled, next.tag);
    let is_owner = room.live.teacher == app.owner && !page.is_remote;
    let turn_rules = typed.unwrap_or_else(|| TurnRulesForm::of(view.turn_rules));
    page.show(|page| RoomPage {
        page,
        here,
        view,
        address,
        is_reachable: app.network.is_on_the_internet(),
        visited,
        is_disk_failing,
        is_owner,
        hint,
        check_so_far,
        turn_rules,
        lists_students,
    })
}

async fn judge_check(app: &App, room: &OwnRoom, view: &TeacherView) -> Option<BeforeAndNow> {
    let Situation::Check(check) = &view.situation else { return None };
    let check = Some(check.clone()).filter(|check| !check.shows_results && check.finished > 0)?;
    app.rooms.judge(&room.live, move |solved| solved.before_and_now(&check)).await.ok()
}

async fn solve_own_turn(app: &App, view: &TeacherView) -> Option<Solution> {
    let turn = view.own_turn()?;
    let solver = app.rooms.solvers.get(turn.board()).await;
    Some(turn.solve(&solver))
}
