//! Games without a room. Visitors cost little: nothing is stored, and only named boards are solved.

use askama::Template;
use axum::{extract::Path, response::Response};
use serde::Deserialize;

use super::sandbox;
use crate::{
    live,
    nim::{ComputerLevel, NamedBoard, Setup, named_boards},
    room::{Millis, Side},
    say,
    text::Text,
    view::{Sandbox, Tabletop},
    web::{
        access::auth::Teacher,
        app::{App, AppState},
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

/// After a join, a step or a move in a tournament or an experiment, so that nobody copies the
/// computer's replies.
const CLOSED_FOR: Millis = 15 * MINUTE;
const MINUTE: Millis = 60 * 1000;

/// Why a visitor may not play now, if they may not. A teacher always may.
pub(crate) async fn why_closed(
    app: &App,
    teacher: Option<Teacher>,
) -> Result<Option<Problem>, Problem> {
    if teacher.is_some() {
        return Ok(None);
    }
    if !app.store.allows_free_play().await? {
        return Ok(Some(Problem::FreePlayOff));
    }
    // A contest that is still to come was dated by a clock that has since been put right.
    let now = live::now();
    let opens_at = app.store.latest_contest(now).await?.map(|at| at + CLOSED_FOR);
    let wait = opens_at.map(|at| at - now).filter(|&wait| wait > 0);
    Ok(wait.map(|wait| Problem::FreePlayPaused { minutes: (wait + MINUTE - 1) / MINUTE }))
}

async fn check_open(app: &App, teacher: Option<Teacher>) -> Result<(), Problem> {
    why_closed(app, teacher).await?.map_or(Ok(()), Err)
}

#[derive(Template)]
#[template(path = "play/choose.html")]
struct ChoosePage {
    page: Page,
    boards: &'static [NamedBoard],
}

pub(crate) async fn choose(
    app: AppState,
    page: Page,
    teacher: Option<Teacher>,
) -> Result<Response, Problem> {
    check_open(&app, teacher).await?;
    Ok(page.show(|page| ChoosePage { page, boards: named_boards() }))
}

/// The side of the visitor, or of the first of two friends.
const VISITOR: Side = Side::Left;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opponent {
    Friend,
    Beginner,
    Learner,
    #[default]
    Perfect,
}

impl Opponent {
    /// The side that the page calls "you". Between two friends there is none.
    fn visitor_side(self) -> Option<Side> {
        (self != Self::Friend).then_some(VISITOR)
    }

    /// `None` between two friends.
    fn computer_level(self) -> Option<ComputerLevel> {
        match self {
            Self::Friend => None,
            Self::Beginner => Some(ComputerLevel::Beginner),
            Self::Learner => Some(ComputerLevel::Learner),
            Self::Perfect => Some(ComputerLevel::Perfect),
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct GameFields {
    against: Entered<Opponent>,
    /// The visitor's answer to "First or second?".
    first: Entered<bool>,
    /// That answer, as the address keeps it for the rest of the game.
    starts: Entered<bool>,
    /// Any text, which decides how cards and tiles are shuffled.
    deal: Entered<String>,
}

impl GameFields {
    fn has_started(&self) -> bool {
        self.deal.was_sent()
    }
}

#[derive(Template)]
#[template(path = "play/game.html")]
struct GamePage {
    page: Page,
    here: String,
    fields: GameFields,
    opponent: Opponent,
    sandbox: Sandbox,
}

impl GamePage {
    fn heading(&self) -> Text {
        let t = self.page.t;
        let is_between_friends = self.opponent == Opponent::Friend;
        match self.sandbox.winner {
            Some(winner) if is_between_friends => t.play_friend_wins(winner.index() + 1),
            Some(VISITOR) => t.play_you_win(),
            Some(_) => t.play_computer_wins(),
            None if !self.fields.has_started() => t.play_first_or_second(),
            None if is_between_friends => t.play_friend_turn(self.sandbox.to_act.index() + 1),
            None => t.play_your_turn(),
        }
    }

    fn form(&self) -> TurnForm<'_> {
        let t = self.page.t;
        let action = self.here.clone();
        let GameFields { against, starts, deal, .. } = &self.fields;
        if self.fields.has_started() {
            let kept =
                [("against", against.sent()), ("starts", starts.sent()), ("deal", deal.sent())];
            return sandbox::form(t, &self.sandbox, action, &kept);
        }
        let hidden = vec![("against", against.text().to_owned())];
        let form = TurnForm::linking(t, action, &self.sandbox.table, Some(Verb::Play), hidden);
        TurnForm { choosing_order: true, ..form }
    }
}

pub(crate) async fn play(
    app: AppState,
    mut page: Page,
    teacher: Option<Teacher>,
    Path(id): Path<String>,
    query: Form,
) -> Result<Response, Problem> {
    check_open(&app, teacher).await?;
    let setup = Setup::named(&[&id]).pop().ok_or(Problem::NotFound)?;
    let path = format!("/play/{id}");
    let fields: GameFields = query.read()?;
    let opponent = fields.against.parse("against")?.unwrap_or_default();

    // A game starts once it is known who goes first. Friends are not asked.
    let mut chose_first = fields.first.parse("first")?;
    if opponent == Opponent::Friend {
        chose_first.get_or_insert(true);
    }
    if let Some(starts) = chose_first
        && !fields.has_started()
    {
        let against = fields.against.text();
        let deal: u32 = rand::random();
        return Ok(page.redirect(format!("{path}?against={against}&starts={starts}&deal={deal}")));
    }

    let visitor_starts = fields.starts.parse("starts")?.unwrap_or(true);
    let first = if visitor_starts { VISITOR } else { VISITOR.other() };
    let seed = sandbox::seed(&app, fields.deal.text());
    let mut sandbox = Sandbox::new(Tabletop::fresh(&setup), first, seed);
    if let Err(problem) = sandbox::play_moves(&mut sandbox, &query) {
        page = page.refused(problem)?;
    }
    if let Some(level) = opponent.computer_level() {
        let solver = app.rooms.solvers.get(&setup.board).await;
        sandbox.let_computer_play(VISITOR.other(), level, &solver)?;
    }

    let here = page.url(path);
    Ok(page.show(|page| GamePage { page, here, fields, opponent, sandbox }))
}
