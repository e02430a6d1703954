//! Starting games: the shuffle, and who chooses the order.

use rand::RngExt;

use crate::{
    nim::{Deal, Setup},
    room::{
        BySide, Context, Event, GameId, Mover, Player, Room, SeatId, Side, Stage, event::GameStart,
        time::Moment,
    },
};

/// How it is settled who goes first.
#[derive(Clone, Copy)]
pub(in crate::room) enum Opening {
    /// A coin toss picks the side that chooses.
    Toss,
    /// The left side chooses.
    Choice,
    Fixed(Side),
}

/// A game that an activity wants played.
pub(in crate::room) struct NewGame {
    pub stage: Stage,
    pub setup: Setup,
    pub players: [Player; 2],
    pub opening: Opening,
    pub not_before: Option<Moment>,
}

impl NewGame {
    pub fn new(stage: Stage, setup: Setup, players: [Player; 2], opening: Opening) -> Self {
        Self { stage, setup, players, opening, not_before: None }
    }

    pub fn against_computer(seat: SeatId, stage: Stage, setup: Setup) -> Self {
        Self::new(stage, setup, [Player::Seat(seat), Player::Computer], Opening::Choice)
    }
}

impl Room {
    /// Shuffles and numbers some new games of the current activity.
    pub(in crate::room) fn start_games(
        &self,
        games: Vec<NewGame>,
        context: &mut Context<'_>,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for (index, new) in games.into_iter().enumerate() {
            let game = GameId::at(self.games.len() + index);
            events.push(Event::GameStarted(Box::new(GameStart {
                game,
                uuid: uuid::Builder::from_random_bytes(context.rng.random()).into_uuid(),
                activity: self.activity().id,
                stage: new.stage,
                deal: Deal::shuffled(&new.setup.board.start(), context.rng),
                setup: new.setup,
                players: BySide(new.players),
                chooser: match new.opening {
                    Opening::Toss => Side::Left.or_other(context.rng.random()),
                    Opening::Choice => Side::Left,
                    Opening::Fixed(first) => first,
                },
            })));
            if let Opening::Fixed(first) = new.opening {
                events.push(Event::OrderChosen { game, first, by: Mover::Rota });
            }
        }
        events
    }
}
