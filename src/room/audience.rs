//! Whose phones a change can concern, so that a move does not wake the whole room.

use super::{BySide, Change, DecisionKind, Event, GameId, Player, PrivateRecord, Room, SeatId};

/// In a bigger team the tally moves in steps, or its cost would be the square of the team's size.
const TALLY_UPDATES: usize = 12;

/// Too many is only wasteful. Too few would leave a phone behind, which a test rules out.
#[derive(Debug, Default)]
pub(crate) struct Audience {
    pub everyone: bool,
    pub seats: Vec<SeatId>,
    /// Whoever is playing or watching these.
    pub games: Vec<GameId>,
}

impl Room {
    /// Asked before the change is applied.
    pub fn audience(&self, change: &Change) -> Audience {
        let mut audience = Audience::default();
        let side_to_act = |game: GameId| self.members(&self[game].players[self[game].to_act()]);
        let with_partner = |seat: SeatId| [seat].into_iter().chain(self.partner(seat));
        let own_players = |players: BySide<Player>| {
            let seats = players.0.into_iter().filter_map(Player::seat);
            seats.flat_map(with_partner)
        };
        let in_teams = self.activities.last().is_none_or(|last| last.tournament().is_some());
        for event in &change.events {
            match event {
                Event::Decided(made) if made.kind == DecisionKind::Proposal => {
                    let (proposals, members) =
                        (&self[made.game].turn.proposals, side_to_act(made.game).len());
                    audience.seats.push(made.seat);
                    if (proposals.len() + 1).is_multiple_of(members.div_ceil(TALLY_UPDATES).max(1))
                    {
                        audience.seats.extend(proposals.keys());
                    }
                }
                Event::Decided(made) => audience.seats.extend(with_partner(made.seat)),
                Event::CaptainNamed { game, .. } | Event::TurnThrownOpen { game } => {
                    audience.seats.extend(side_to_act(*game));
                }
                Event::OrderChosen { game, .. } => audience.games.push(*game),
                Event::Moved(made) => audience.games.push(made.game),
                Event::GameStarted(start) if !in_teams => {
                    audience.seats.extend(own_players(start.players))
                }
                Event::GameEnded { game, .. } | Event::GameSetAside { game, .. } if !in_teams => {
                    audience.seats.extend(own_players(self[*game].players))
                }
                Event::Paired { seats } => audience.seats.extend(seats),
                Event::AwaySet { seat, .. } | Event::Wrote { seat, .. } => {
                    audience.seats.extend(with_partner(*seat))
                }
                Event::ArmsAssigned { seats } => {
                    audience.seats.extend(seats.iter().map(|&(seat, _)| seat))
                }
                Event::PlaceTaken { .. } | Event::Marked { .. } | Event::SpotlightSet { .. } => {}
                Event::SeatTaken { .. } if !in_teams => {}
                Event::SeatTaken { team, .. } => {
                    audience.seats.extend(self.members(&Player::Team(*team)));
                }
                _ => audience.everyone = true,
            }
        }
        for record in &change.records {
            if let PrivateRecord::Claim(seat, _) = record {
                audience.seats.push(*seat);
            }
        }
        audience
    }
}
