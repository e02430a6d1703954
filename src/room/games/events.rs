//! What happens in a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::who_was_asked::WhoWasAsked;
use crate::{
    nim::{Deal, Move, Setup},
    room::{
        ActivityId, Audience, BySide, Choice, Decision, DecisionKind, Ending, Game, GameId, Millis,
        Mover, Overlay, Player, Room, SeatId, Side, Stage,
        event::OwnedEvent,
        intervention::{Intervention, InterventionKind},
        time::Moment,
    },
};

/// In a bigger team the tally moves in steps, or its cost would be the square of the team's size.
const TALLY_UPDATES: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum GameEvent {
    GameStarted(Box<GameStart>),
    Decided(Decided),
    CaptainNamed {
        game: GameId,
        seat: SeatId,
    },
    /// The captain has not played, so any member may.
    TurnThrownOpen {
        game: GameId,
    },
    OrderChosen {
        game: GameId,
        first: Side,
        by: Mover,
    },
    Moved(Moved),
    GameEnded {
        game: GameId,
        winner: Side,
        ending: Ending,
    },
    /// The game goes on from after move number `keep`, or from the choice of order. `deal` is a
    /// new shuffle of what is face down again, since the players have seen some of it.
    Undone {
        game: GameId,
        keep: Option<u32>,
        #[serde(with = "letters")]
        deal: Deal,
    },
    /// The game has again the result that an award had replaced.
    AwardUndone {
        game: GameId,
        winner: Side,
        ending: Ending,
    },
    GameSetAside {
        game: GameId,
        why: SetAside,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameStart {
    pub game: GameId,
    pub uuid: Uuid,
    pub activity: ActivityId,
    pub stage: Stage,
    pub setup: Setup,
    #[serde(with = "letters")]
    pub deal: Deal,
    pub players: BySide<Player>,
    /// The side that chooses who goes first: the result of the coin toss, where there is one.
    pub chooser: Side,
}

/// A student said "here I would choose this".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decided {
    pub game: GameId,
    pub ply: u32,
    /// The number of the move in question. The choice of order is number 0.
    pub number: u32,
    pub seat: SeatId,
    pub kind: DecisionKind,
    pub choice: Choice,
    /// Their first answer at this turn, given before they could see anyone else's.
    pub first: bool,
    pub thinking: Millis,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moved {
    pub game: GameId,
    pub ply: u32,
    /// Counted from 1. An undo frees a number again, which never happens to a ply.
    pub number: u32,
    pub side: Side,
    pub take: Move,
    pub left: Vec<u16>,
    pub by: Mover,
    pub thinking: Millis,
}

/// Why a game no longer counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SetAside {
    Replayed,
    /// A correction elsewhere means that it should not be played.
    Superseded,
    /// Its activity was ended, or one of its players left.
    Stopped,
    /// It was a friendly, and its teams were needed for something else.
    GaveWay,
}

impl OwnedEvent for GameEvent {
    fn apply(&self, room: &mut Room, at: Millis, now: Moment) {
        match *self {
            Self::GameStarted(ref start) => {
                room.games.start(Game::new((**start).clone(), at, now), &room.people);
                follow_game(room, start.game, now);
                if let Some(seat) = start.players[start.chooser].seat() {
                    room.taking_part.note_shown(seat);
                }
            }
            Self::Decided(ref made) => add_decision(room, made, at, now),
            Self::CaptainNamed { game, seat } => {
                room.games.update(game, |game| game.turn.name_captain(seat, now));
                room.people.note_captain(seat);
            }
            Self::TurnThrownOpen { game } => room.games.update(game, |game| game.turn.throw_open()),
            Self::OrderChosen { game, first, by } => {
                close_vote(room, game, Choice::First(first == room[game].chooser), by);
                room.games.update(game, |game| game.choose_order(first, by, now))
            }
            Self::Moved(ref made) => add_move(room, made, at, now),
            Self::GameEnded { game, winner, ending } => {
                room.games.end(game, winner, ending);
                follow_game(room, game, now);
            }
            Self::Undone { game, keep, ref deal } => {
                room.games.undo(game, keep, deal, now, &room.people);
                follow_game(room, game, now);
                // It may have taken away the very move that a question is about.
                room.close_overlay_if(
                    |open| matches!(open, Overlay::Debrief(_) | Overlay::Replay(_)),
                    now,
                );
            }
            Self::AwardUndone { game, .. } => {
                room.games.update(game, Game::undo_award);
                follow_game(room, game, now);
            }
            Self::GameSetAside { game, why } => {
                room.games.update(game, |game| game.put_aside(why));
                follow_game(room, game, now);
            }
        }
    }

    fn wake(&self, room: &Room, audience: &mut Audience) {
        match *self {
            Self::Decided(ref made) if made.kind == DecisionKind::Suggestion => {
                wake_for_suggestion(audience, room, made.game, made.seat)
            }
            Self::Decided(ref made) => audience.add_with_partner(room, made.seat),
            Self::CaptainNamed { game, .. } | Self::TurnThrownOpen { game } => {
                audience.seats.extend(room.members(room[game].actor()))
            }
            Self::OrderChosen { game, .. } | Self::Moved(Moved { game, .. }) => {
                audience.games.push(game)
            }
            Self::Undone { .. } | Self::AwardUndone { .. } => audience.everyone = true,
            // In a tournament, everyone who is not playing watches.
            _ if room.activity().tournament().is_some() => audience.everyone = true,
            Self::GameStarted(ref start) => wake_players(audience, room, start.players),
            Self::GameEnded { game, .. } | Self::GameSetAside { game, .. } => {
                wake_players(audience, room, room[game].players)
            }
        }
    }

    fn intervention(&self) -> Option<Intervention> {
        use InterventionKind as Kind;

        Some(match *self {
            Self::GameEnded { game, ending: Ending::Awarded, .. } => {
                Kind::AwardedGame.of_game(game)
            }
            Self::AwardUndone { game, .. } => Kind::UndidAward.of_game(game),
            Self::Undone { game, .. } => Kind::UndidMove.of_game(game),
            Self::GameSetAside { game, why: SetAside::Replayed } => {
                Kind::RestartedGame.of_game(game)
            }
            Self::GameSetAside { game, why: SetAside::Superseded } => {
                Kind::SetGameAside.of_game(game)
            }
            Self::GameSetAside { game, why: SetAside::Stopped } => Kind::StoppedGame.of_game(game),
            _ => return None,
        })
    }
}

fn add_move(room: &mut Room, made: &Moved, at: Millis, now: Moment) {
    room.count_turn(made.game, now);
    close_vote(room, made.game, Choice::Take(made.take), made.by);
    let asked = WhoWasAsked::of(room, &room[made.game]);
    room.games.update(made.game, |game| game.add_move(made.clone(), asked, at, now));
    room.activity_mut().last_move_at = Some(at);
    let game = &room[made.game];
    if let Some(seat) = game.actor().seat().filter(|_| !game.board().is_over(game.position())) {
        room.taking_part.note_shown(seat);
    }
}

fn close_vote(room: &mut Room, game: GameId, choice: Choice, by: Mover) {
    let was_a_vote = room.takes_votes(&room[game]);
    room.games.update(game, |game| game.close_vote(was_a_vote, choice, by));
}

fn add_decision(room: &mut Room, made: &Decided, at: Millis, now: Moment) {
    if made.kind == DecisionKind::Debrief
        && let Some(debrief) = room.debrief_mut()
    {
        debrief.add_answer(made);
    }
    room.taking_part.note_answer(made.seat, made.first, now);
    let game = &room[made.game];
    let moves_before = made.number.saturating_sub(1) as usize;
    let decision = Decision {
        made: made.clone(),
        at,
        team: room[made.seat].team,
        position: game.position_after(moves_before).clone(),
        after_announcement: room.reveals.is_announced(),
        after_reveal: room.reveals.covers_for(made.seat, game.board()),
        undone: false,
        duplicate: false,
    };
    room.games.update(made.game, |game| game.add_decision(decision, now));
}

fn follow_game(room: &mut Room, game: GameId, now: Moment) {
    room.taking_part.note_games_changed(now);
    if let Some(activity) = room.activities.last_mut() {
        activity.rules_mut().follow_game(game, &room.games);
    }
}

/// Only those who have made their own suggestion see the tally. Nobody sees a vote's until it closes.
fn wake_for_suggestion(audience: &mut Audience, room: &Room, game: GameId, suggester: SeatId) {
    audience.seats.push(suggester);
    if room.takes_votes(&room[game]) {
        return;
    }
    let earlier = &room[game].turn.suggestions;
    let team_size = room.members(room[game].actor()).len();
    let step = team_size.div_ceil(TALLY_UPDATES).max(1);
    if (earlier.len() + 1).is_multiple_of(step) {
        audience.tally_readers.extend(earlier.keys());
    }
}

fn wake_players(audience: &mut Audience, room: &Room, players: BySide<Player>) {
    for seat in players.0.into_iter().filter_map(Player::seat) {
        audience.add_with_partner(room, seat);
    }
}

/// A deal is stored as one letter for each face-down card or tile.
mod letters {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::nim::Deal;

    pub fn serialize<S: Serializer>(deal: &Deal, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&deal.to_letters())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Deal, D::Error> {
        Deal::from_letters(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a deal is made of the letters . J A P S"))
    }
}
