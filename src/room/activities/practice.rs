//! Every student plays the computer at their own pace, and may invent games to play against it.

use serde::{Deserialize, Serialize};

use crate::{
    nim::{Board, Setup},
    room::{
        ActivityKind, Change, Context, Event, Rejection, Room, SeatId, Stage, Topic, WritingId,
        games::new_game::NewGame,
    },
};

const MAX_BOARDS: usize = 12;
const MAX_INVENTIONS: usize = 10;
/// Small enough for a phone's screen, and for any number of students to share the solver.
pub(crate) const MAX_INVENTED_PILES: usize = 5;
pub(crate) const MAX_INVENTED_COINS: u32 = 50;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PracticePlan {
    pub boards: Vec<Setup>,
}

impl Default for PracticePlan {
    fn default() -> Self {
        Self { boards: Setup::named(&["game-of-six", "21-coins", "two-rows", "seven-rows"]) }
    }
}

impl PracticePlan {
    pub(in crate::room) fn check(&self) -> Result<(), Rejection> {
        (1..=MAX_BOARDS)
            .contains(&self.boards.len())
            .then_some(())
            .ok_or(Rejection::BoardCount { most: MAX_BOARDS })
    }

    /// The first board that the student has not played to its end.
    pub fn next_board(&self, room: &Room, seat: SeatId) -> Option<usize> {
        (0..self.boards.len()).find(|&board| room.finished_on(seat, board).next().is_none())
    }

    pub(in crate::room) fn game(&self, seat: SeatId, board: usize) -> Result<NewGame, Rejection> {
        let setup = self.boards.get(board).ok_or(Rejection::NotNow)?;
        Ok(NewGame::against_computer(seat, Stage::Practice { board }, setup.clone()))
    }
}

pub(crate) fn check_invention(board: &Board) -> Result<(), Rejection> {
    let fits = board.piles().len() <= MAX_INVENTED_PILES
        && board.start().coins() <= MAX_INVENTED_COINS
        && !board.has_chance();
    fits.then_some(()).ok_or(Rejection::InventionTooBig)
}

impl Room {
    pub(in crate::room) fn play_invention_again(
        &self,
        seat: SeatId,
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        let last = self
            .own_games(seat)
            .next_back()
            .filter(|game| matches!(game.stage, Stage::Invention { .. }))
            .ok_or(Rejection::NotNow)?;
        self.start_own_game(
            seat,
            NewGame::against_computer(seat, last.stage, last.setup.clone()),
            context,
        )
    }

    /// Records a board, a prediction and its reason, and starts the game that tests them.
    pub(in crate::room) fn invent(
        &self,
        seat: SeatId,
        setup: Setup,
        first_wins: bool,
        why: &str,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        let activity = self.activity();
        if !matches!(activity.kind, ActivityKind::Practice(_)) {
            return Err(Rejection::NotNow);
        }
        check_invention(&setup.board)?;
        if self.writings_of(seat).filter(|own| own.activity == activity.id).count()
            >= MAX_INVENTIONS
        {
            return Err(Rejection::TooMany { most: MAX_INVENTIONS });
        }
        let writing = WritingId::at(self.writings.len());
        let game = NewGame::against_computer(seat, Stage::Invention { writing }, setup.clone());
        let mut change = crate::room::teaching::writing::record(
            writing,
            seat,
            activity.id,
            Topic::Invention { setup, first_wins },
            why,
        )?;
        change.events.extend(self.start_own_game(seat, game, context)?);
        Ok(change)
    }
}
