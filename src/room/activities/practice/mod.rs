//! Every student plays the computer at their own pace, and may invent games to play against it.

pub(in crate::room) mod events;

use std::collections::BTreeSet;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{own_pace, rules::Rules};
use crate::{
    nim::{Board, ComputerLevel, Setup},
    room::{
        Capped, Change, Context, Game, Plan, Rejection, Room, SeatId, Stage, Topic,
        games::new_game::NewGame, teaching::writing,
    },
};

const MAX_BOARDS: usize = 12;
const FRESH_STARTS: usize = 2;
const MAX_INVENTIONS: usize = 10;
pub(crate) const MAX_INVENTED_PILES: usize = 20;
pub(crate) const MAX_INVENTED_PILE: u16 = 100;
/// Where a board has no formula. It is a tenth of the solver's limit, since a whole class invents.
const MAX_INVENTED_TABLE: u64 = 20_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PracticePlan {
    pub boards: Vec<Setup>,
    // The stored shape of a plan has no room for the rest, so each has an event of its own.
    #[serde(skip)]
    pub computer: ComputerLevel,
    /// The students who are set it, where that is not the whole class. The others may join in.
    #[serde(skip)]
    pub only: Option<BTreeSet<SeatId>>,
}

impl Default for PracticePlan {
    fn default() -> Self {
        Self::on(Setup::named(&["game-of-six", "21-coins", "two-rows", "seven-rows"]))
    }
}

impl PracticePlan {
    /// Against the perfect computer.
    pub fn on(boards: Vec<Setup>) -> Self {
        Self { boards, computer: ComputerLevel::Perfect, only: None }
    }

    /// A board, and then the same rules from other starts, so that a remembered line is no help.
    pub fn for_some(setup: Setup, seats: BTreeSet<SeatId>, rng: &mut impl Rng) -> Self {
        let mut boards = vec![setup];
        for _ in 0..FRESH_STARTS {
            boards.push(boards[0].fresh_start(&boards, rng));
        }
        Self { only: Some(seats), ..Self::on(boards) }
    }

    pub fn is_set_for(&self, seat: SeatId) -> bool {
        self.only.as_ref().is_none_or(|seats| seats.contains(&seat))
    }

    /// The first board that the student is set, and has not played to its end.
    pub fn next_board(&self, room: &Room, seat: SeatId) -> Option<usize> {
        let is_unplayed = |&board: &usize| room.finished_on(seat, board).next().is_none();
        (0..self.boards.len()).find(is_unplayed).filter(|_| self.is_set_for(seat))
    }
}

impl Rules for PracticePlan {
    fn plan(&self) -> Plan {
        Plan::Practice(self.clone())
    }

    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        self.next_board(room, seat).is_none()
    }

    fn next_game(&self, room: &Room, seat: SeatId) -> Option<NewGame> {
        game_on(&self.boards, seat, self.next_board(room, seat)?).ok()
    }

    fn chosen_game(&self, _: &Room, seat: SeatId, board: usize) -> Result<NewGame, Rejection> {
        game_on(&self.boards, seat, board)
    }

    /// An invented game has the perfect computer, since it tests a prediction about perfect play.
    fn computer_level(&self, game: &Game) -> ComputerLevel {
        if let Stage::Practice { .. } = game.stage { self.computer } else { ComputerLevel::Perfect }
    }

    fn allows_inventions(&self) -> bool {
        true
    }
}

/// A student's game against the computer, on the board with this place.
pub(super) fn game_on(boards: &[Setup], seat: SeatId, board: usize) -> Result<NewGame, Rejection> {
    let setup = boards.get(board).ok_or(Rejection::NoSuchBoard)?;
    Ok(NewGame::against_computer(seat, Stage::Practice { board }, setup.clone()))
}

pub(super) fn check_board_count(boards: &[Setup]) -> Result<(), Rejection> {
    if !(1..=MAX_BOARDS).contains(&boards.len()) {
        return Err(Rejection::BoardCount { most: MAX_BOARDS });
    }
    Ok(())
}

pub(crate) fn check_invention(board: &Board) -> Result<(), Rejection> {
    let fits = board.piles().len() <= MAX_INVENTED_PILES
        && board.piles().iter().all(|&pile| pile <= MAX_INVENTED_PILE)
        && !board.has_chance();
    if !fits {
        return Err(Rejection::InventionTooBig);
    }
    if board.positions_in_table() > MAX_INVENTED_TABLE {
        return Err(Rejection::InventionTooHard);
    }
    Ok(())
}

/// Records a board, a prediction and its reason, and starts the game that tests them.
pub(in crate::room) fn invent(
    room: &Room,
    seat: SeatId,
    setup: Setup,
    first_wins: bool,
    why: &str,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let activity = room.activity();
    if !activity.rules().allows_inventions() {
        return Err(Rejection::NotInThisActivity);
    }
    check_invention(&setup.board)?;
    let invented = room.writings.by(seat).filter(|own| own.activity == activity.id).count();
    if invented >= MAX_INVENTIONS {
        return Err(Rejection::TooMany { of: Capped::Inventions, most: MAX_INVENTIONS });
    }
    let id = room.writings.next_id();
    let game = NewGame::against_computer(seat, Stage::Invention { writing: id }, setup.clone());
    let topic = Topic::Invention { setup, first_wins };
    let mut change = writing::draft(id, seat, activity.id, topic, why)?;
    change.append(own_pace::start_game(room, seat, game, context)?);
    Ok(change)
}

pub(in crate::room) fn play_invention_again(
    room: &Room,
    seat: SeatId,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let last = room.latest_own_game(seat).ok_or(Rejection::NoSuchGame)?;
    if !matches!(last.stage, Stage::Invention { .. }) {
        return Err(Rejection::NoSuchGame);
    }
    let game = NewGame::against_computer(seat, last.stage, last.setup.clone());
    own_pace::start_game(room, seat, game, context)
}
