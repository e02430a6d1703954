//! A seat's view as JSON. It is made from the same view as the seat's page.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    nim::{Amounts, Board, BoardSpec, Colour, Move, Symbol},
    room::{Ask, Choice, TeamId},
    say,
    text::Language,
    view::{OwnCheck, Scene, SeatGame, SeatView, Tabletop},
};

#[derive(Debug, Hash, Serialize, ToSchema)]
#[schema(as = View)]
pub(crate) struct ApiView {
    /// Send it back as `seen`, to wait for the next change.
    pub tag: String,
    /// The activity is over for this seat.
    pub finished: bool,
    pub paused: bool,
    #[schema(value_type = Option<u32>)]
    pub team: Option<TeamId>,
    /// An experiment's sentence, for the half of the class that gets it.
    pub hint: Option<String>,
    /// The unfinished game that this seat plays in.
    pub game: Option<ApiGame>,
    /// The game that the seat follows while it has none of its own, or a question of a debrief or a
    /// check.
    pub watching: Option<ApiGame>,
    /// The next game would be chosen on the student's own page, which a script does not have.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub choosing: bool,
    /// The latest game that this seat played to a result, once there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_game: Option<LastGame>,
}

#[derive(Debug, Hash, Serialize, ToSchema)]
pub(crate) struct LastGame {
    id: Uuid,
    won: bool,
}

#[derive(Debug, Hash, Serialize, ToSchema)]
#[schema(as = Game)]
pub(crate) struct ApiGame {
    id: Uuid,
    /// Names this turn. A move or an undo raises it.
    ply: u32,
    piles: Vec<u16>,
    #[schema(value_type = BoardSpec)]
    board: Board,
    /// What this seat is asked for: `order`, `proposal` or `move`.
    awaiting: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jokers: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<Vec<Symbol>>,
    /// Only once this seat has made its own proposal.
    #[serde(skip_serializing_if = "Option::is_none")]
    tally: Option<Vec<Votes>>,
}

#[derive(Debug, Hash, Serialize, ToSchema)]
struct Votes {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Amounts>)]
    take: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<bool>,
    votes: usize,
}

impl ApiView {
    pub fn of(view: &SeatView, last_result: Option<(Uuid, bool)>) -> Self {
        let shown = match &view.scene {
            Scene::Question { question, .. } => Some(ApiGame {
                awaiting: view.is_asked().then_some(if question.is_about_order {
                    "order"
                } else {
                    "proposal"
                }),
                ..ApiGame::at(question.uuid, question.turn.ply, &question.table)
            }),
            Scene::Check(OwnCheck::Question(question)) => Some(ApiGame {
                awaiting: Some("proposal"),
                previous: question.table.last.as_ref().map(|last| last.take.amount()),
                ..ApiGame::at(question.uuid, question.number as u32, &question.table)
            }),
            _ => view.seat_game().map(ApiGame::of),
        };
        let is_playing = matches!(view.scene, Scene::Playing(_));
        let (game, watching) = if is_playing { (shown, None) } else { (None, shown) };
        Self {
            // The tag is a hash of the rest, so it is filled in afterwards.
            tag: String::new(),
            finished: view.finished,
            paused: view.paused,
            team: Some(view.public_team),
            hint: view.hint.as_ref().map(|hint| say::hint(Language::english(), hint)),
            game,
            watching,
            last_game: last_result.map(|(id, won)| LastGame { id, won }),
            choosing: matches!(&view.scene, Scene::BetweenGames(between)
 if between.is_under_way() && between.last.is_some() && !view.finished),
        }
    }
}

impl ApiGame {
    fn at(id: Uuid, ply: u32, table: &Tabletop) -> Self {
        let board = &table.setup.board;
        let position = &table.position;
        Self {
            id,
            ply,
            piles: position.piles().to_vec(),
            board: board.clone(),
            awaiting: None,
            previous: position.previous(),
            jokers: (board.jokers() > 0).then(|| position.jokers()),
            tiles: board.has_tiles().then(|| Colour::letters(position.tiles())),
            symbols: board.has_tiles().then(|| position.symbols().iter().collect()),
            tally: None,
        }
    }

    fn of(SeatGame { game, ask, tally, .. }: &SeatGame) -> Self {
        let votes = |&(choice, votes): &(Choice, usize)| Votes {
            take: choice.take(),
            first: if let Choice::First(first) = choice { Some(first) } else { None },
            votes,
        };
        Self {
            awaiting: ask.map(|ask| match ask {
                _ if game.is_choosing_order() => "order",
                Ask::Suggestion | Ask::Answer => "proposal",
                Ask::Play => "move",
            }),
            tally: tally.as_ref().map(|tally| tally.votes.iter().map(votes).collect()),
            ..Self::at(game.uuid, game.turn.ply, &game.table)
        }
    }
}
