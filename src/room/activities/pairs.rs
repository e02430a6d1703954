//! Students play each other through a list of boards in parts, and look for the pattern.

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{
    nim::Setup,
    room::{
        Change, Context, Event, Pace, Player, Rejection, Room, SeatId, Side, Stage, TokenHash,
        games::new_game::{NewGame, Opening},
    },
};

/// So that coming and going cannot fill the log.
const MAX_DEPARTURES: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PairsPlan {
    pub parts: Vec<Vec<Setup>>,
}

impl Default for PairsPlan {
    fn default() -> Self {
        let one_pile = Setup::named(&["13-stones", "15-stones", "16-stones", "21-stones"]);
        Self {
            parts: vec![
                one_pile,
                Setup::named(&["nim-3-5-7", "nim-1-3-5", "nim-2-4-6", "nim-4-5-6"]),
            ],
        }
    }
}

impl PairsPlan {
    /// Every board in order, with its part.
    pub fn boards(&self) -> impl Iterator<Item = (usize, &Setup)> {
        self.parts
            .iter()
            .enumerate()
            .flat_map(|(part, setups)| setups.iter().map(move |setup| (part, setup)))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pairs {
    pub plan: PairsPlan,
    /// Nobody may go on from the first part.
    pub held: bool,
    partners: HashMap<SeatId, SeatId>,
    away: HashSet<SeatId>,
    departures: HashMap<SeatId, usize>,
}

/// Four digits, different for each seat and far from its neighbours', so a slip finds nobody.
pub(crate) fn pair_code(seat: SeatId) -> u32 {
    1000 + seat.0 * 3571 % 8999
}

impl Pairs {
    pub(in crate::room) fn new(plan: PairsPlan) -> Self {
        Self {
            plan,
            held: false,
            partners: HashMap::new(),
            away: HashSet::new(),
            departures: HashMap::new(),
        }
    }

    pub fn partner(&self, seat: SeatId) -> Option<SeatId> {
        self.partners.get(&seat).copied()
    }

    pub fn is_away(&self, seat: SeatId) -> bool {
        self.away.contains(&seat)
    }

    /// The first board that either partner has not played, so that a new partner misses nothing.
    pub fn next_board(&self, room: &Room, seat: SeatId) -> Option<usize> {
        let is_new = |board| {
            [seat]
                .into_iter()
                .chain(self.partner(seat))
                .any(|own| room.finished_on(own, board).next().is_none())
        };
        (0..self.plan.boards().count()).find(|&board| is_new(board))
    }

    pub(in crate::room) fn is_anyone_held(&self, room: &Room) -> bool {
        let in_first_part = |seat| {
            self.next_board(room, seat).is_some_and(|board| board < self.plan.parts[0].len())
        };
        self.held && room.seats().any(|seat| !in_first_part(seat.id))
    }

    /// Those who have boards left to play and nobody to play them with.
    pub(in crate::room) fn singles<'a>(&'a self, room: &'a Room) -> impl Iterator<Item = SeatId> {
        let alone =
            room.seats().map(|seat| seat.id).filter(|seat| !self.partners.contains_key(seat));
        alone.filter(|&seat| !self.is_away(seat) && self.next_board(room, seat).is_some())
    }

    pub(in crate::room) fn pair_up(&self, room: &Room, context: &mut Context<'_>) -> Vec<Event> {
        let mut singles: Vec<SeatId> = self.singles(room).collect();
        singles.shuffle(context.rng);
        singles.as_chunks().0.iter().map(|&seats| Event::Paired { seats }).collect()
    }

    /// A board that has been played before, or the next one. The odd student gets the computer.
    pub(in crate::room) fn game(
        &self,
        room: &Room,
        seat: SeatId,
        board: usize,
    ) -> Result<NewGame, Rejection> {
        let reached =
            self.next_board(room, seat).is_none_or(|next| board <= next) && !self.is_away(seat);
        let (part, setup) =
            self.plan.boards().nth(board).filter(|_| reached).ok_or(Rejection::NotNow)?;
        if part > 0 && self.held && room.options.pace == Pace::Teacher {
            return Err(Rejection::Held);
        }
        let other = self.partner(seat).map_or(Player::Computer, Player::Seat);
        if room.is_busy(other) {
            return Err(Rejection::PartnerBusy);
        }
        let last = room.own_games(seat).next_back();
        let started_last = last.is_some_and(|game| game.first() == room.side_of(game, seat));
        let opening = Opening::Fixed(Side::Right.or_other(started_last));
        Ok(NewGame::new(
            Stage::Pairs { part, board },
            setup.clone(),
            [Player::Seat(seat), other],
            opening,
        ))
    }

    pub(in crate::room) fn apply(&mut self, event: &Event) {
        match *event {
            Event::HoldSet { held } => self.held = held,
            Event::Paired { seats: [one, other] } => {
                self.partners.extend([(one, other), (other, one)]);
                self.away.retain(|&seat| seat != one && seat != other);
            }
            Event::AwaySet { seat, away: false } => _ = self.away.remove(&seat),
            Event::AwaySet { seat, away: true } | Event::SeatRemoved { seat } => {
                self.away.insert(seat);
                *self.departures.entry(seat).or_default() += 1;
                if let Some(partner) = self.partners.remove(&seat) {
                    self.partners.remove(&partner);
                }
            }
            _ => {}
        }
    }
}

impl Room {
    pub fn partner(&self, seat: SeatId) -> Option<SeatId> {
        self.activity().pairs()?.partner(seat)
    }

    /// The student's partner, if this token opens their seat too.
    pub fn phone_mate(&self, seat: SeatId, token: TokenHash) -> Option<SeatId> {
        self.partner(seat).filter(|&partner| self.opens(token, partner))
    }

    pub(in crate::room) fn running_pairs(&self) -> Result<&Pairs, Rejection> {
        self.activity().pairs().filter(|_| !self.activity().ended_early).ok_or(Rejection::NotNow)
    }

    pub(in crate::room) fn pair_by_code(
        &self,
        seat: SeatId,
        code: u32,
    ) -> Result<Vec<Event>, Rejection> {
        let other = self.seats().find(|other| other.id != seat && pair_code(other.id) == code);
        self.pair(seat, other.ok_or(Rejection::NoSuchPairCode)?.id)
    }

    fn pair(&self, seat: SeatId, other: SeatId) -> Result<Vec<Event>, Rejection> {
        let pairs = self.running_pairs()?;
        match (pairs.partner(seat), pairs.partner(other)) {
            (Some(partner), _) if partner == other => Ok(Vec::new()),
            (None, None) if seat != other => Ok(vec![Event::Paired { seats: [seat, other] }]),
            _ => Err(Rejection::AlreadyPaired),
        }
    }

    /// Seats a second student on the same phone, as this one's partner, and in their team for later.
    pub(in crate::room) fn share_phone(
        &self,
        seat: SeatId,
        name: &str,
        token: TokenHash,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        let mut change = self.join(name, Some(self[seat].team), token, context)?;
        change.events.extend(self.pair(seat, change.seat.ok_or(Rejection::NoSuchSeat)?)?);
        Ok(change)
    }

    /// At the student's own wish. The teacher and a partner are not held to the limit.
    pub(in crate::room) fn come_or_go(
        &self,
        seat: SeatId,
        away: bool,
    ) -> Result<Vec<Event>, Rejection> {
        if away && self.running_pairs()?.departures.get(&seat) >= Some(&MAX_DEPARTURES) {
            return Err(Rejection::TooMany { most: MAX_DEPARTURES });
        }
        self.set_away(seat, away)
    }

    pub(in crate::room) fn set_away(
        &self,
        seat: SeatId,
        away: bool,
    ) -> Result<Vec<Event>, Rejection> {
        if self.running_pairs()?.is_away(seat) == away {
            return Ok(Vec::new());
        }

        let stopped = self.abandon_own_game(seat).filter(|_| away);
        Ok(stopped.into_iter().chain([Event::AwaySet { seat, away }]).collect())
    }

    /// Taken at the student's word only once the partner's phone has gone quiet.
    pub(in crate::room) fn report_partner_gone(
        &self,
        seat: SeatId,
        context: &Context<'_>,
    ) -> Result<Vec<Event>, Rejection> {
        let partner = self.partner(seat).ok_or(Rejection::NotNow)?;
        if context.presence.is_present(partner, context.now) {
            return Err(Rejection::PartnerHere);
        }
        self.set_away(partner, true)
    }
}
