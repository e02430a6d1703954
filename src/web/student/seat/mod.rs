//! A student's page. The seat is in the address, so one browser can hold several.

mod game;

use askama::Template;
use axum::{
    extract::Path,
    response::{IntoResponse, Response},
};

use self::game::GamePart;
use crate::{
    live::{Tag, Tagged, Viewer, fingerprint},
    room::{Code, GameId, Lesson, Rejection, Room, SeatCommand, SeatId},
    view::{Access, Outlook, QuestionView, Scene, SeatGame, SeatView, Task},
    web::{
        access::{
            auth::Device,
            client::Visit,
            room::{AnyRoom, seat_path, send_as_seat},
        },
        app::AppState,
        forms::{Fields, unreadable},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
    words,
};

#[derive(Template)]
#[template(path = "student/seat.html")]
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
            self.page.t,
            question.turn,
            &question.table,
            self.path(),
            asked.then_some(Verb::Answer),
        )
    }

    fn game_part<'a>(&self, view: &'a SeatView, shown: &'a SeatGame) -> GamePart<'a> {
        let sharer = view.phone_mate.as_ref().map(|_| (view.name.as_str(), self.path()));
        GamePart { shown, sharer }
    }
}

pub(crate) async fn show(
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

pub(crate) async fn act(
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

fn command(fields: &Fields, Device(token): Device) -> Result<SeatCommand, Problem> {
    match fields.text("do") {
        "propose" => Ok(SeatCommand::Propose(fields.turn()?, fields.choice()?)),
        "play" => Ok(SeatCommand::Play(fields.turn()?, fields.choice()?)),
        "board" => Ok(SeatCommand::ChooseBoard(fields.required("board")?)),
        "pair" => Ok(SeatCommand::PairByCode(
            fields.text("code").trim().parse().map_err(|_| Rejection::NoSuchPairCode)?,
        )),
        "share" => Ok(SeatCommand::SharePhone { name: fields.text("name").to_owned(), token }),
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
    let (holds_seat, phone_mate) =
        live.read(|room| (room.opens(device.0, seat), room.phone_mate(seat, device.0)));
    if holds_seat {
        [seat].into_iter().chain(phone_mate).for_each(|seat| live.hear(seat));
    }
    let build = |room: &Room| {
        let mut tagged = Tagged::new(Access::of(room, seat, device.0, watch));
        if let Some(shown) = tagged.view.view().and_then(SeatView::seat_game) {
            (tagged.game, tagged.tag.game) = (Some(shown.game.turn.game), fingerprint(shown));
        }
        tagged
    };
    // A stranger must not make the room keep a bell for every number that they try.
    let known = holds_seat || live.read(|room| room.find_seat(seat).is_ok());
    let viewer = Viewer::Seat(if known { seat } else { SeatId(0) });
    let Tagged { view: access, tag, .. } =
        match app.held.next_view(device.0, page.t, live, viewer, seen, build).await {
            Ok(next) => next,
            Err(unchanged) => return unchanged.into_response(),
        };
    let has_frame =
        seen.and_then(|seen| seen.parse::<Tag>().ok()).is_some_and(|seen| seen.frame == tag.frame);
    // In other lessons the frame has things that depend on the game, and no team to share it with.
    let in_team = access.view().filter(|view| view.lesson == Lesson::Tournament);
    if let Some(shown) =
        in_team.and_then(SeatView::seat_game).filter(|_| page.scripted && has_frame)
    {
        return game::alone(shown, tag);
    }
    let page = page.polling(watching(*code, seat, watch), tag);
    page.show(|page| SeatPage { page, code: *code, seat, access })
}
