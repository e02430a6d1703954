//! A student's page. The seat is in the address, so one browser can hold several.

use askama::Template;
use axum::{
    extract::Path,
    response::{IntoResponse, Response},
};

use super::{
    AppState,
    auth::Device,
    fields::{Fields, unreadable},
    network::Visit,
    page::Page,
    problem::Problem,
    room_access::{AnyRoom, send_as_seat},
    ui::{self, TurnForm, Verb},
};
use crate::{
    live::Viewer,
    nim::Look,
    room::{Ask, Code, GameId, Lesson, Rejection, Room, SeatCommand, SeatId},
    view::{Access, Outlook, QuestionView, Scene, SeatGame, Task},
    words,
};

pub(super) fn seat_path(code: Code, seat: SeatId) -> String {
    format!("/r/{code}/{seat}")
}

#[derive(Template)]
#[template(path = "seat/page.html")]
struct SeatPage {
    page: Page,
    code: Code,
    seat: SeatId,
    access: Access,
}

impl SeatPage {
    fn path(&self) -> String {
        self.path_of(if let Access::Granted(view) = &self.access { &view.seat } else { &self.seat })
    }

    fn path_of(&self, seat: &SeatId) -> String {
        self.page.url(seat_path(self.code, *seat))
    }

    /// Without script the page reloads itself, but never under a thumb that is choosing.
    fn is_waiting(&self) -> bool {
        match &self.access {
            Access::Granted(view) => !view.is_asked() && !view.offers_typing(),
            Access::Waiting { .. } => true,
            Access::Removed | Access::Denied => false,
        }
    }

    fn question_form<'a>(&self, question: &'a QuestionView, asked: bool) -> TurnForm<'a> {
        TurnForm::for_turn(
            question.turn,
            &question.table,
            self.path(),
            asked.then_some(Verb::Answer),
        )
    }

    fn form<'a>(&self, shown: &'a SeatGame) -> TurnForm<'a> {
        let verb = match (shown.ask, &shown.huddle) {
            (Some(Ask::Play), _) => Some(Verb::Play),
            (Some(Ask::Proposal), _) => Some(Verb::Suggest),
            (Some(Ask::Answer), _) => Some(Verb::Answer),
            (None, Some(_)) => Some(Verb::Change),
            (None, None) => None,
        };
        let tally = shown.huddle.as_ref().map_or(&[][..], |huddle| &huddle.tally);
        TurnForm { tally, own: shown.own, ..TurnForm::for_game(&shown.game, self.path(), verb) }
    }
}

pub(super) async fn show(
    app: AppState,
    page: Page,
    _: Visit,
    device: Device,
    room: AnyRoom,
    Path((_, seat)): Path<(String, SeatId)>,
    query: Fields,
) -> Result<Response, Problem> {
    let watch = query.optional("watch")?;
    Ok(present(&app, page, device, &room, seat, watch, query.get("seen")).await)
}

pub(super) async fn act(
    app: AppState,
    page: Page,
    device: Device,
    room: AnyRoom,
    Path((_, seat)): Path<(String, SeatId)>,
    fields: Fields,
) -> Result<Response, Problem> {
    let watch = fields.optional("game")?;
    let acted = async {
        if !room.live.read(|room| room.opens(device.0, seat)) {
            return Err(Problem::NoSeat);
        }
        room.live.hear(seat);
        send_as_seat(&app, &room.live, seat, command(&fields, device)?).await
    };
    Ok(match acted.await {
        Ok(()) => page.done(watching(room.code, seat, watch)),
        Err(problem) => {
            present(&app, page.refused(problem)?, device, &room, seat, watch, None).await
        }
    })
}

fn command(fields: &Fields, Device(key): Device) -> Result<SeatCommand, Problem> {
    match fields.text("do") {
        "propose" => Ok(SeatCommand::Propose(fields.turn()?, fields.choice()?)),
        "play" => Ok(SeatCommand::Play(fields.turn()?, fields.choice()?)),
        "board" => Ok(SeatCommand::ChooseBoard(fields.required("board")?)),
        "pair" => Ok(SeatCommand::PairByCode(
            fields.text("code").trim().parse().map_err(|_| Rejection::NoSuchPairCode)?,
        )),
        "share" => Ok(SeatCommand::SharePhone { name: fields.text("name").to_owned(), key }),
        "invention" => Ok(SeatCommand::PlayInventionAgain),
        "leave" => Ok(SeatCommand::SetAway(true)),
        "return" => Ok(SeatCommand::SetAway(false)),
        "partner_gone" => Ok(SeatCommand::ReportPartnerGone),
        other => Err(unreadable("do", other)),
    }
}

fn watching(code: Code, seat: SeatId, game: Option<GameId>) -> String {
    seat_path(code, seat) + &game.map(|game| format!("?watch={game}")).unwrap_or_default()
}

async fn present(
    app: &AppState,
    page: Page,
    device: Device,
    AnyRoom { code, live }: &AnyRoom,
    seat: SeatId,
    watch: Option<GameId>,
    seen: Option<&str>,
) -> Response {
    let holds_seat = live.read(|room| room.opens(device.0, seat));
    if holds_seat {
        let phone_mate = live.read(|room| room.phone_mate(seat, device.0));
        [seat].into_iter().chain(phone_mate).for_each(|seat| live.hear(seat));
    }
    let build = |room: &Room| {
        let access = Access::of(room, seat, device.0, watch);
        let game = access.game();
        (access, game)
    };
    // A stranger must not make the room keep a bell for every number that they try.
    let known = holds_seat || live.read(|room| room.find_seat(seat).is_ok());
    let viewer = Viewer::Seat(if known { seat } else { SeatId(0) });
    match app.held.next_view(device, live, viewer, seen, build).await {
        Ok(next) => page.polling(watching(*code, seat, watch), next.tag).show(|page| SeatPage {
            page,
            code: *code,
            seat,
            access: next.view,
        }),
        Err(unchanged) => unchanged.into_response(),
    }
}
