//! Starting games: the shuffle, and who chooses the order.

use rand::RngExt;

use crate::{
    nim::{Deal, Setup},
    room::{
        BySide, Change, Context, GameEvent, GameId, Mover, Player, Room, SeatId, Side, Stage,
        games::events::GameStart, time::Moment,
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

/// Shuffles and numbers some new games of the current activity.
pub(in crate::room) fn start(
    room: &Room,
    games: Vec<NewGame>,
    context: &mut Context<'_>,
) -> Change {
    let mut change = Change::default();
    for (index, new) in games.into_iter().enumerate() {
        let game = GameId::at(room.games().len() + index);
        let uuid = uuid::Builder::from_random_bytes(context.rng.random()).into_uuid();
        let deal = Deal::shuffled(&new.setup.board.start(), context.rng);
        let chooser = match new.opening {
            Opening::Toss => Side::Left.or_other(context.rng.random()),
            Opening::Choice => Side::Left,
            Opening::Fixed(first) => first,
        };
        change.push(GameEvent::GameStarted(Box::new(GameStart {
            game,
            uuid,
            activity: room.activity().id,
            stage: new.stage,
            setup: new.setup,
            deal,
            players: BySide(new.players),
            chooser,
        })));
        if let Opening::Fixed(first) = new.opening {
            change.push(GameEvent::OrderChosen { game, first, by: Mover::Rota });
        }
    }
    change
}
