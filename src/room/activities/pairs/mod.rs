//! Students play each other through a list of boards in parts, and look for the pattern.

pub(in crate::room) mod events;

pub(in crate::room) mod partners;

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{
    nim::Setup,
    room::{
        Change, Context, Pace, PairsEvent, Plan, Player, Rejection, Room, Scope, SeatId, Side,
        Stage, Step, Topic,
        activities::rules::Rules,
        games::new_game::{NewGame, Opening},
    },
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PairsPlan {
    pub parts: Vec<Vec<Setup>>,
}

impl Default for PairsPlan {
    fn default() -> Self {
        let one_pile = Setup::named(&["13-stones", "15-stones", "16-stones", "21-stones"]);
        let three_piles = Setup::named(&["nim-3-5-7", "nim-1-3-5", "nim-2-4-6", "nim-4-5-6"]);
        Self { parts: vec![one_pile, three_piles] }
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

    /// How often the student has left.
    pub(super) fn departures(&self, seat: SeatId) -> usize {
        self.departures.get(&seat).copied().unwrap_or(0)
    }

    /// The first board that either partner has not played, so that a new partner misses nothing.
    pub fn next_board(&self, room: &Room, seat: SeatId) -> Option<usize> {
        let partner = self.partner(seat);
        (0..self.plan.boards().count()).find(|&board| {
            let is_new_to = |student| room.finished_on(student, board).next().is_none();
            is_new_to(seat) || partner.is_some_and(is_new_to)
        })
    }

    pub(super) fn is_anyone_held(&self, room: &Room) -> bool {
        let in_first_part = |seat| {
            self.next_board(room, seat).is_some_and(|board| board < self.plan.parts[0].len())
        };
        self.held && room.seats().any(|seat| !in_first_part(seat.id))
    }

    /// The first part that everyone here has played through, and whose key is still kept.
    pub fn key_due(&self, room: &Room) -> Option<Scope> {
        let scope = room.activity().scopes().find(|&scope| !room.is_revealed(scope))?;
        let boards_so_far: usize = self.plan.parts[..=scope.part].iter().map(Vec::len).sum();
        let is_through =
            |seat| self.next_board(room, seat).is_none_or(|next| next >= boards_so_far);
        let mut here = room.seats().map(|seat| seat.id).filter(|&seat| !self.is_away(seat));
        let has_all_through = here.next().is_some_and(is_through) && here.all(is_through);
        has_all_through.then_some(scope)
    }

    /// Those who have boards left to play and nobody to play them with.
    pub(super) fn singles<'a>(&'a self, room: &'a Room) -> impl Iterator<Item = SeatId> {
        let alone = room.seats().map(|seat| seat.id).filter(|&seat| self.partner(seat).is_none());
        alone.filter(|&seat| !self.is_away(seat) && self.next_board(room, seat).is_some())
    }

    /// Pairs the singles who share a phone, and the rest at random. One may be left over.
    pub(in crate::room) fn pair_up(&self, room: &Room, context: &mut Context<'_>) -> Change {
        let mut singles: Vec<SeatId> = self.singles(room).collect();
        singles.shuffle(context.rng);
        let mut pairs = Vec::new();
        let mut others = Vec::new();
        while let Some(seat) = singles.pop() {
            let mates = room.device_mates(seat);
            match singles.iter().position(|single| mates.contains(single)) {
                Some(mate) => pairs.push([seat, singles.remove(mate)]),
                None => others.push(seat),
            }
        }
        let (drawn, _left_over) = others.as_chunks::<2>();
        pairs.extend_from_slice(drawn);
        pairs.into_iter().map(|seats| PairsEvent::Paired { seats }).collect()
    }

    /// A board that has been played before, or the next one. The odd student gets the computer.
    pub(super) fn game(
        &self,
        room: &Room,
        seat: SeatId,
        board: usize,
    ) -> Result<NewGame, Rejection> {
        let (part, setup) = self.plan.boards().nth(board).ok_or(Rejection::NoSuchBoard)?;
        let is_ahead = self.next_board(room, seat).is_some_and(|next| board > next);
        if is_ahead {
            return Err(Rejection::EarlierBoardFirst);
        }
        if self.is_away(seat) {
            return Err(Rejection::Away);
        }
        if part > 0 && self.held && room.options.pace == Pace::Teacher {
            return Err(Rejection::Held);
        }
        let opponent = self.partner(seat).map_or(Player::Computer, Player::Seat);
        if room.games.is_busy(opponent) {
            return Err(Rejection::PartnerBusy);
        }
        let stage = Stage::Pairs { part, board };
        // It never misses a win, so a student who was dealt the losing side could do nothing.
        if opponent == Player::Computer {
            return Ok(NewGame::against_computer(seat, stage, setup.clone()));
        }
        // The two take turns to start.
        let last = room.own_games(seat).next_back();
        let started_last = last.is_some_and(|game| game.first() == room.side_of(game, seat));
        // Whoever started last also starts a new part, or one of them would have the winning side far more often.
        let is_new_part = last.is_some_and(|game| game.scope().part < part);
        let opening =
            Opening::Fixed(if started_last != is_new_part { Side::Right } else { Side::Left });
        let players = [Player::Seat(seat), opponent];
        Ok(NewGame::new(stage, setup.clone(), players, opening))
    }
}

/// Changing, which only applying a saved change may do.
impl Pairs {
    pub(in crate::room) fn pair(&mut self, [one, other]: [SeatId; 2]) {
        self.partners.extend([(one, other), (other, one)]);
        self.away.remove(&one);
        self.away.remove(&other);
    }

    pub(in crate::room) fn set_away(&mut self, seat: SeatId, away: bool) {
        if !away {
            self.away.remove(&seat);
            return;
        }
        self.away.insert(seat);
        *self.departures.entry(seat).or_default() += 1;
        if let Some(partner) = self.partners.remove(&seat) {
            self.partners.remove(&partner);
        }
    }
}

impl Rules for Pairs {
    fn plan(&self) -> Plan {
        Plan::Pairs(self.plan.clone())
    }

    fn is_over_for(&self, room: &Room, seat: SeatId) -> bool {
        self.next_board(room, seat).is_none()
    }

    fn step_once_begun(&self, room: &Room) -> Option<Step> {
        self.is_anyone_held(room).then_some(Step::OpenNextPart)
    }

    fn has_lots_to_draw(&self, room: &Room) -> bool {
        self.singles(room).nth(1).is_some()
    }

    fn draw_lots(&self, room: &Room, context: &mut Context<'_>) -> Change {
        self.pair_up(room, context)
    }

    fn next_game(&self, room: &Room, seat: SeatId) -> Option<NewGame> {
        // A pair has one game, which the lower seat starts.
        if self.partner(seat).is_some_and(|partner| partner < seat) {
            return None;
        }
        self.game(room, seat, self.next_board(room, seat)?).ok()
    }

    fn chosen_game(&self, room: &Room, seat: SeatId, board: usize) -> Result<NewGame, Rejection> {
        self.game(room, seat, board)
    }

    fn topic(&self, part: usize) -> Option<Topic> {
        Some(Topic::Rule { part })
    }

    fn note_arrival(&mut self, seat: SeatId) {
        self.set_away(seat, false);
    }

    fn note_removal(&mut self, seat: SeatId) {
        self.set_away(seat, true);
    }
}
