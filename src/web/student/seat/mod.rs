//! A student's own page. The seat is in the address, so one browser can hold several.

mod actions;
mod check;
mod game;
mod gold_question;
mod page;
mod question;
pub(in crate::web) mod seated;

use axum::{
    extract::Path,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Deserialize;

use self::{actions::ActionFields, page::SeatPage, seated::Typed};
use crate::{
    insight::Score,
    live::{Tagged, Viewer, fingerprint},
    room::SeatCommand,
    room::{GameId, Rejection, SeatId, TokenHash},
    text::{Language, Text},
    view::Views,
    view::{Access, SeatGame, SeatView, Visitor},
    web::{
        access::{
            auth::Device,
            client::Visit,
            room::{AnyRoom, check_holder, seat_path, send_as_seat},
        },
        activities::{
            mapping::seat::{OpenMap, query_after},
            path::seat::OpenPath,
            tournament::huddle,
        },
        app::{App, AppState},
        forms::{Entered, Flag, Form, room::ScopeFields},
        page::Page,
        play::table::TablePart,
        problem::Problem,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
struct SeatQuery {
    watch: Entered<GameId>,
    /// The tag of what the page shows. A request that has one waits for a change.
    seen: Option<String>,
    /// Sent from the student's other pages, to say that they are still there and to hear if they are needed.
    heartbeat: Flag,
    /// With a heartbeat from a robot's page, it is the number of heats that the page knows of.
    heats: Option<usize>,
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    _: Visit,
    Device(token): Device,
    room: AnyRoom,
    Path((_, seat)): Path<(String, SeatId)>,
    query: Form,
) -> Result<Response, Problem> {
    let asked: SeatQuery = query.read()?;
    let request = SeatRequest { room, seat, token, watch: asked.watch.parse("watch")?, query };
    if asked.heartbeat.is_set() {
        request.arrive(&app);
        return Ok(match request.news(page.t, asked.heats)? {
            Some(news) => news.plain().into_response(),
            None => StatusCode::NO_CONTENT.into_response(),
        });
    }
    Ok(request.answer(&app, page, asked.seen.as_deref(), Typed::default()).await)
}

pub(crate) async fn act(
    app: AppState,
    page: Page,
    Device(token): Device,
    room: AnyRoom,
    Path((_, seat)): Path<(String, SeatId)>,
    form: Form,
) -> Result<Response, Problem> {
    let action: ActionFields = form.read()?;
    let query = if action.keeps_its_place() { form.clone() } else { Form::default() };
    let request = SeatRequest { room, seat, token, watch: action.game()?, query };
    let outcome = request.send(&app, page.t, &action, &form).await;
    if matches!(outcome, Err(Problem::Refused(Rejection::Stale))) {
        let sender = (seat, request.room.seat_used(&app, token));
        send_as_seat(&app, page.t, &request.room.live, sender, SeatCommand::NoteLateAnswer).await?;
    }
    match outcome {
        // The script stays on its page, and needs no address to go to.
        Ok(()) if page.scripted => Ok(page.done("")),
        Ok(()) if action.keeps_its_place() => {
            Ok(page.done(format!("{}?{}", request.path(), query_after(&form))))
        }
        Ok(()) => Ok(page.done(huddle::way_back(request.path(), &form)?)),
        // A watcher or a voter who is too late has done nothing wrong, and is simply shown the next turn.
        Err(Problem::Refused(Rejection::Stale)) if request.may_be_late() => {
            Ok(page.done(request.path()))
        }
        Err(problem) => {
            let page = page.refused(problem)?;
            Ok(request.answer(&app, page, None, form.read_verbatim()?).await)
        }
    }
}

/// A browser at a seat's address. It need not hold the seat.
struct SeatRequest {
    room: AnyRoom,
    seat: SeatId,
    token: TokenHash,
    /// The game to follow while the student has none of their own.
    watch: Option<GameId>,
    /// It says what is on the student's table in a huddle, or what their map or the path shows.
    query: Form,
}

impl SeatRequest {
    fn path(&self) -> String {
        let path = seat_path(self.room.code, self.seat);
        match self.watch {
            Some(game) => format!("{path}?watch={game}"),
            None => path,
        }
    }

    async fn send(
        &self,
        app: &App,
        t: &'static Language,
        action: &ActionFields,
        form: &Form,
    ) -> Result<(), Problem> {
        let live = &self.room.live;
        live.view(|views| check_holder(views, self.token, self.seat))?;
        live.hear(self.seat);
        let sender = (self.seat, self.room.seat_used(app, self.token));
        send_as_seat(app, t, live, sender, action.command(form, self.seat, self.token)?).await
    }

    /// What a student who is working on another page needs to hear.
    fn news(&self, t: &Language, heats: Option<usize>) -> Result<Option<Text>, Problem> {
        let live = &self.room.live;
        if live.view(|views| views.is_called_back(self.seat, self.token)) {
            return Ok(Some(t.seat_called_back()));
        }
        let Some(heats) = heats else { return Ok(None) };
        let scope = self.query.read::<ScopeFields>()?.scope();
        Ok(live.view(|views| views.has_moved_on_from(scope, heats)).then(|| t.robot_news()))
    }

    fn may_be_late(&self) -> bool {
        self.watch.is_some_and(|game| {
            self.room.live.view(|views| views.may_go_on_without(self.seat, game))
        })
    }

    /// Waits until the view differs from the one that was `seen`.
    async fn answer(&self, app: &App, page: Page, seen: Option<&str>, typed: Typed) -> Response {
        let viewer = self.arrive(app);
        let build = |views: Views<'_>| self.tagged_view(views);
        let next = app.held.next_view(self.token, page.t, &self.room.live, viewer, seen, build);
        let Tagged { view: access, tag, .. } = match next.await {
            Ok(next) => next,
            Err(unchanged) => return unchanged.into_response(),
        };
        if page.scripted
            && seen.is_some_and(|seen| tag.shares_frame_with(seen))
            && let Some(shown) = separable_game(&access)
        {
            return game::alone(page.t, shown, tag);
        }
        let score = own_score(app, &access).await;
        let table = access.view().and_then(|view| huddle::table(&page, view, &self.query));
        let map = access.view().and_then(|view| OpenMap::of(&page, view, &self.query));
        let path = access.view().and_then(|view| OpenPath::of(&page, view, &self.query));
        let shown = table
            .as_ref()
            .map(TablePart::query)
            .or(map.as_ref().map(|map| map.query.clone()))
            .or(path.as_ref().map(|path| path.query.clone()));
        let polled = match shown.filter(|query| !query.is_empty()) {
            Some(query) => format!("{}?{query}", seat_path(self.room.code, self.seat)),
            None => self.path(),
        };
        let mut page = page.polling(polled, tag);
        if access.view().is_some_and(SeatView::is_homework) {
            page = page.in_homework(self.room.code);
            page.zone = app.zone_of(&self.room.live.teacher).await.unwrap_or_default();
        }
        page.show(|page| SeatPage {
            page,
            code: self.room.code,
            access,
            typed,
            score,
            table,
            map,
            path,
        })
    }

    /// Counts the phone's students as present, and says whose changes should wake this request.
    fn arrive(&self, app: &App) -> Viewer {
        let live = &self.room.live;
        match live.view(|views| views.visitor(self.seat, self.token)) {
            Visitor::Holder { phone_mate } => {
                self.room.seat_used(app, self.token);
                live.hear(self.seat);
                if let Some(mate) = phone_mate {
                    live.hear(mate);
                }
                Viewer::Seat(self.seat)
            }
            Visitor::Stranger => Viewer::Seat(self.seat),
            // No seat has this number. Otherwise the room would keep a subscription for every
            // number that somebody tried.
            Visitor::Lost => Viewer::Seat(SeatId(0)),
        }
    }

    /// The game is tagged apart from the frame around it, so that it can be sent alone.
    fn tagged_view(&self, views: Views<'_>) -> Tagged<Access> {
        let mut tagged = Tagged::new(views.access(self.seat, self.token, self.watch));
        if let Some(shown) = tagged.view.view().and_then(SeatView::seat_game) {
            tagged.game = Some(shown.game.turn.game);
            tagged.tag.game = fingerprint(shown);
        }
        tagged
    }
}

/// `None` until the reveal.
async fn own_score(app: &App, access: &Access) -> Option<Score> {
    let answers = access.view()?.opened_answers()?;
    Some(answers.score(&app.rooms.solvers.get_all(answers.boards()).await))
}

/// Only a tournament's game is sent alone. In other lessons the frame depends on the game, and
/// there are no teammates to share the drawing with.
fn separable_game(access: &Access) -> Option<&SeatGame> {
    let view = access.view()?;
    if view.is_tournament() { view.seat_game() } else { None }
}
