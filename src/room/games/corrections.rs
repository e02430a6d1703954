//! The teacher's mending of games and results, and its effect on later games.

use crate::{
    nim::Deal,
    room::{
        Context, Correction, Ending, Event, Game, GameId, Mover, Player, Rejection, Room, SetAside,
        TeamId, activities::tournament::WhatIf,
    },
};

impl Room {
    pub(in crate::room) fn correct(
        &self,
        correction: Correction,
        confirmed: &[GameId],
        context: &mut Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        let (event, what_if) = match correction {
            Correction::Undo(turn) => {
                let game = self.correctable(turn.game)?;
                if turn.ply != game.ply {
                    return Err(Rejection::Stale);
                }
                let keep = moves_to_keep(game)?;
                let position = game.position_after(keep.unwrap_or(0) as usize);
                let deal = Deal::shuffled(position, context.rng);
                (Event::Undone { game: game.id, keep, deal }, WhatIf::Result(game.id, None))
            }
            Correction::Award(game, winner) => {
                if self.correctable(game)?.winner() == Some(winner) {
                    return Ok(Vec::new());
                }
                let awarded = Event::GameEnded { game, winner, ending: Ending::Awarded };
                (awarded, WhatIf::Result(game, Some(winner)))
            }
            Correction::Replay(game) => {
                self.correctable(game)?;
                (Event::GameSetAside { game, why: SetAside::Replayed }, WhatIf::Result(game, None))
            }
            Correction::Withdraw(team) => self.set_withdrawn(team, true)?,
            Correction::Reinstate(team) => self.set_withdrawn(team, false)?,
        };

        let tournament = self.activity().tournament();
        let mut affected = tournament.map(|t| t.invalidated(self, what_if)).unwrap_or_default();
        if let Correction::Undo(turn) = correction {
            // Nobody can be in two games at once.
            let players = self[turn.game].players.0;
            let elsewhere = players.iter().filter_map(|player| self.playing.get(player));
            affected.extend(elsewhere.filter(|&&game| game != turn.game));
        }
        affected.sort_unstable();
        affected.dedup();
        if !affected.iter().all(|game| confirmed.contains(game)) {
            return Err(Rejection::Unconfirmed(affected));
        }
        let superseded = |game| Event::GameSetAside { game, why: SetAside::Superseded };
        Ok(affected.into_iter().map(superseded).chain([event]).collect())
    }

    /// The game, if the teacher can still mend it.
    pub fn correctable(&self, game: GameId) -> Result<&Game, Rejection> {
        let (game, activity) = (self.find_game(game)?, self.activity());
        if game.set_aside.is_some() || game.activity != activity.id || activity.ended_early {
            return Err(Rejection::NotNow);
        }
        for seat in game.players.0.into_iter().filter_map(Player::seat) {
            self.find_seat(seat)?;
        }
        let mut teams = game.players.0.into_iter().filter_map(Player::team);
        if teams.any(|team| activity.tournament().is_some_and(|t| t.has_withdrawn(team))) {
            return Err(Rejection::TeamWithdrawn);
        }
        Ok(game)
    }

    fn set_withdrawn(&self, team: TeamId, withdrawn: bool) -> Result<(Event, WhatIf), Rejection> {
        self.running_tournament()?.check_withdrawal(self.find_team(team)?.id, withdrawn)?;
        Ok((Event::WithdrawalSet { team, withdrawn }, WhatIf::Withdrawn(team, withdrawn)))
    }
}

/// An undo takes back the last thing that a person did. The computer's replies go with it, or it
/// would only play them again.
fn moves_to_keep(game: &Game) -> Result<Option<u32>, Rejection> {
    if matches!(game.result, Some((_, Ending::Awarded))) && !game.board().is_over(game.position()) {
        return Ok(game.order.map(|_| game.moves.len() as u32));
    }
    let (_, orderer) = game.order.ok_or(Rejection::NothingToUndo)?;
    let by_a_person = game.moves.iter().rposition(|played| played.made.by != Mover::Computer);
    if by_a_person.is_none() && orderer == Mover::Rota {
        return Err(Rejection::NothingToUndo);
    }
    Ok(by_a_person.map(|index| index as u32))
}
