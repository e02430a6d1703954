//! The forms on a student's own page, and the commands that they stand for.

use serde::Deserialize;
use uuid::Uuid;

use crate::{
    room::{Choice, GameId, Rejection, SeatCommand, SeatId, TeamId, TokenHash, TurnRef},
    web::{
        activities::{mapping, path},
        forms::{
            Entered, Form,
            room::HuddleFields,
            turn::{ChoiceFields, TurnFields},
        },
        map::fields::parse_place,
        problem::Problem,
    },
};

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    #[serde(rename = "propose")]
    Suggest,
    Play,
    Check,
    BeginCheck,
    Stop,
    Ready,
    Rematch,
    Board,
    Pair,
    Unpair,
    Share,
    Invention,
    Map,
    Level,
    Guess,
    EnterRobot,
    Leave,
    Return,
    PartnerGone,
}

/// What is read from every form, before the action's own fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ActionFields {
    #[serde(rename = "do")]
    action: Entered<Action>,
    game: Entered<GameId>,
}

#[derive(Deserialize)]
struct AnswerCheck {
    check: Uuid,
    number: usize,
}

#[derive(Deserialize)]
struct BeginCheck {
    tried: usize,
}

#[derive(Deserialize)]
struct ChooseBoard {
    /// Its place in the plan.
    board: usize,
}

#[derive(Deserialize)]
struct GuessGold {
    step: usize,
    gold: String,
}

#[derive(Deserialize)]
struct EnterRobot {
    team: TeamId,
}

#[derive(Deserialize)]
struct PairUp {
    #[serde(default)]
    code: Entered<u32>,
}

#[derive(Deserialize)]
struct Unpair {
    partner: SeatId,
}

#[derive(Deserialize)]
struct SharePhone {
    #[serde(default)]
    name: String,
}

impl ActionFields {
    /// The game that the form was about, which the page then goes on showing.
    pub fn game(&self) -> Result<Option<GameId>, Problem> {
        self.game.parse("game")
    }

    /// Whether the page goes on showing the map or the level that the form names.
    pub fn keeps_its_place(&self) -> bool {
        matches!(self.action.chosen(), Some(Action::Map | Action::Level))
    }

    pub fn command(
        &self,
        form: &Form,
        seat: SeatId,
        token: TokenHash,
    ) -> Result<SeatCommand, Problem> {
        let Some(action) = self.action.chosen() else {
            return Err(Problem::bad_field("do", self.action.text()));
        };
        Ok(match action {
            Action::Suggest => SeatCommand::Suggest(turn(form)?, choice(form)?),
            Action::Play => SeatCommand::Play(turn(form)?, choice(form)?),
            Action::Check => {
                let AnswerCheck { check, number } = form.read()?;
                let take = choice(form)?.take().ok_or(Rejection::Stale)?;
                SeatCommand::AnswerCheck { check, number, take }
            }
            Action::BeginCheck => {
                SeatCommand::BeginCheck { tried: form.read::<BeginCheck>()?.tried }
            }
            Action::Stop => SeatCommand::StopGame(self.game()?.ok_or(Rejection::Stale)?),
            Action::Ready => SeatCommand::SayReady(form.read::<HuddleFields>()?.huddle()),
            Action::Rematch => SeatCommand::DemandRematch(self.game()?.ok_or(Rejection::Stale)?),
            Action::Board => SeatCommand::ChooseBoard(form.read::<ChooseBoard>()?.board),
            Action::Pair => {
                let PairUp { code } = form.read()?;
                SeatCommand::PairByCode(code.chosen().ok_or(Rejection::NoSuchPairCode)?)
            }
            Action::Unpair => SeatCommand::Unpair(form.read::<Unpair>()?.partner),
            Action::Share => {
                let SharePhone { name } = form.read()?;
                SeatCommand::SharePhone { name, token }
            }
            Action::Invention => SeatCommand::PlayInventionAgain,
            Action::Level => path::seat::command(form)?,
            Action::Map if form.has("level") => path::seat::command(form)?,
            Action::Map => mapping::seat::command(form, seat)?,
            Action::Guess => {
                let GuessGold { step, gold } = form.read()?;
                SeatCommand::GuessGold { step, piles: parse_place("gold", &gold)? }
            }
            Action::EnterRobot => SeatCommand::EnterRobot(form.read::<EnterRobot>()?.team),
            Action::Leave => SeatCommand::SetAway(true),
            Action::Return => SeatCommand::SetAway(false),
            Action::PartnerGone => SeatCommand::ReportPartnerGone,
        })
    }
}

fn turn(form: &Form) -> Result<TurnRef, Problem> {
    Ok(form.read::<TurnFields>()?.turn())
}

fn choice(form: &Form) -> Result<Choice, Problem> {
    form.read::<ChoiceFields>()?.choice()
}
