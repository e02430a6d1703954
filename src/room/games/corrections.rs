//! The teacher's mending of games and results, and its effect on later games.

use crate::{
    nim::Deal,
    room::{
        Change, Context, Correction, Ending, Event, Game, GameEvent, GameId, Mover, Player,
        Rejection, Room, SetAside, Tournament, TurnRef,
        activities::tournament::{WhatIf, withdrawal},
        games::new_game::{self, NewGame, Opening},
    },
};

impl Room {
    /// The turn to undo if the latest touch of the whiteboard was a slip. A slip that ended a game can
    /// be undone until the class has gone on to something else.
    pub fn latest_entered_turn(&self) -> Option<TurnRef> {
        let was_entered = |game: &&Game| {
            let movers = game
                .order
                .map(|(_, by)| by)
                .into_iter()
                .chain(game.moves.iter().map(|played| played.made.by));
            movers.rev().find(|&by| by != Mover::Computer) == Some(Mover::Teacher)
        };
        let of_tournament = |game: &&Game| game.stage.is_tournament() && !game.stage.is_friendly();
        let latest_start = self.games().iter().rfind(of_tournament).map(|game| game.started_at);
        let has_just_ended = |game: &&Game| {
            matches!(game.result, Some((_, Ending::Played)))
                && game.moves.last().map(|last| last.at) >= latest_start
                && self.overlay.is_none()
                && self.correctable(game.id).is_ok()
        };
        let of_activity =
            self.games().iter().rev().take_while(|game| game.activity == self.activity().id);
        let ended = of_activity.take_while(|game| game.stage.is_tournament()).filter(of_tournament);
        self.games_on_the_wall()
            .chain(ended.filter(has_just_ended))
            .filter(was_entered)
            .max_by_key(|game| game.turn.began)
            .map(Game::turn_ref)
    }

    /// The game, if the teacher can still mend it.
    pub fn correctable(&self, game: GameId) -> Result<&Game, Rejection> {
        let game = self.find_game(game)?;
        let activity = self.activity();
        if game.set_aside.is_some() || game.activity != activity.id || activity.ended_early() {
            return Err(Rejection::NotNow);
        }
        if game.stage.is_friendly() && !game.is_running() {
            return Err(Rejection::FriendlyIsOver);
        }
        let latest = activity.tournament().and_then(Tournament::final_game);
        if game.players.0.contains(&Player::Class) && latest != Some(game.id) {
            return Err(Rejection::RematchHasBegun);
        }
        for seat in game.players.0.into_iter().filter_map(Player::seat) {
            self.find_seat(seat)?;
        }
        let mut teams = game.players.0.into_iter().filter_map(Player::team);
        if let Some(tournament) = activity.tournament()
            && teams.any(|team| tournament.has_withdrawn(team))
        {
            return Err(Rejection::TeamWithdrawn);
        }
        Ok(game)
    }
}

/// `confirmed` lists the other games that the teacher has agreed to set aside.
pub(in crate::room) fn correct(
    room: &Room,
    correction: Correction,
    confirmed: &[GameId],
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    let (event, what_if): (Event, _) = match correction {
        Correction::Undo(turn) => {
            let game = room.correctable(turn.game)?;
            if turn.ply != game.ply {
                return Err(Rejection::Stale);
            }
            match game.overruled() {
                Some((winner, ending)) => (
                    GameEvent::AwardUndone { game: game.id, winner, ending }.into(),
                    WhatIf::Result(game.id, Some(winner)),
                ),
                None => (undo(game, context)?.into(), WhatIf::Result(game.id, None)),
            }
        }
        Correction::Award(game, winner) => {
            if room.correctable(game)?.winner() == Some(winner) {
                return Ok(Change::default());
            }
            let awarded = GameEvent::GameEnded { game, winner, ending: Ending::Awarded };
            (awarded.into(), WhatIf::Result(game, Some(winner)))
        }
        Correction::Replay(game) => {
            room.correctable(game)?;
            (
                GameEvent::GameSetAside { game, why: SetAside::Replayed }.into(),
                WhatIf::Result(game, None),
            )
        }
        Correction::Withdraw(team) => {
            (withdrawal::withdraw(room, team)?.into(), WhatIf::Withdrawn(team))
        }
        Correction::Reinstate(team) => {
            (withdrawal::reinstate(room, team)?.into(), WhatIf::Reinstated(team))
        }
    };

    let displaced = displaced_games(room, &event, what_if);
    if !displaced.iter().all(|game| confirmed.contains(game)) {
        return Err(Rejection::Unconfirmed(displaced));
    }
    let mut change = Change::default();
    for game in displaced {
        change.push(GameEvent::GameSetAside { game, why: SetAside::Superseded });
    }
    change.push(event);
    if let Correction::Replay(game) = correction {
        change.append(restart(room, &room[game], context));
    }
    Ok(change)
}

/// Starts a game again if no fixture is waiting for it. A game that has one starts again by itself.
fn restart(room: &Room, game: &Game, context: &mut Context<'_>) -> Change {
    let opening = if game.stage.is_friendly() {
        Opening::Toss
    } else if game.players.0.contains(&Player::Class) {
        Opening::Choice
    } else {
        return Change::default();
    };
    let again = NewGame::new(game.stage, game.setup.clone(), game.players.0, opening);
    new_game::start(room, vec![again], context)
}

/// The other games that cannot stand once the correction is made.
fn displaced_games(room: &Room, correction: &Event, what_if: WhatIf) -> Vec<GameId> {
    let mut displaced = Vec::new();
    if let Some(tournament) = room.activity().tournament() {
        displaced.extend(tournament.invalidated(room, what_if));
    }
    if let Event::Game(GameEvent::Undone { game: reopened, .. }) = *correction {
        // Nobody can be in two games at once. A friendly gives way without the teacher being asked.
        let players = room[reopened].players.0.into_iter();
        let running = players.filter_map(|player| room.games.running_for(player));
        let running = running.filter(|game| !game.stage.is_friendly());
        displaced.extend(running.map(|game| game.id).filter(|&game| game != reopened));
    }
    displaced.sort_unstable();
    displaced.dedup();
    displaced
}

fn undo(game: &Game, context: &mut Context<'_>) -> Result<GameEvent, Rejection> {
    let keep = moves_to_keep(game)?;
    let position = game.position_after(keep.unwrap_or(0) as usize);
    Ok(GameEvent::Undone { game: game.id, keep, deal: Deal::shuffled(position, context.rng) })
}

/// An undo takes back the last thing that a person did. The computer's replies go with it, or it
/// would only play them again. `None` takes back the choice of order too.
fn moves_to_keep(game: &Game) -> Result<Option<u32>, Rejection> {
    let was_awarded = matches!(game.result, Some((_, Ending::Awarded)));
    if was_awarded && !game.board().is_over(game.position()) {
        return Ok(game.order.map(|_| game.moves.len() as u32));
    }
    let (_, order_chosen_by) = game.order.ok_or(Rejection::NothingToUndo)?;
    match game.moves.iter().rposition(|played| played.made.by != Mover::Computer) {
        Some(last_by_a_person) => Ok(Some(last_by_a_person as u32)),
        None if order_chosen_by == Mover::Rota => Err(Rejection::NothingToUndo),
        None => Ok(None),
    }
}
