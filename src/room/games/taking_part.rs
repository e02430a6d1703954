//! How many questions each student was asked, and answered. Being right plays no part in it.
//!
//! It is counted as things happen, since only then is it known who was there to be asked.

use serde::{Deserialize, Serialize};

use crate::room::{Activity, Game, GameId, Millis, Room, SeatId, time::Moment};

/// A question that was open for this long gave everyone time to answer.
pub(crate) const TIME_TO_ANSWER: Millis = 10_000;

/// A team waits this many turns in a row for a member who says nothing.
const TURNS_WAITED_FOR: usize = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Participation {
    /// A question that they left counts only if they had the time, or if they answered none at all.
    pub asked: usize,
    pub answered: usize,
}

impl Participation {
    /// A student who came, and was asked nothing, did all that they could.
    pub fn share(self) -> f64 {
        if self.asked == 0 { 1.0 } else { self.answered as f64 / self.asked as f64 }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::room) struct TakingPart {
    by_seat: Vec<Tally>,
    /// When a game last began or ended, which can put another question on anybody's phone.
    games_changed: Option<Moment>,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Tally {
    /// How many questions were on their phone, even if only for a moment.
    shown: usize,
    answered: usize,
    missed: usize,
    /// When they came, or came to their team.
    arrived: Option<Moment>,
    last_answer: Option<Moment>,
    /// How many of their team's turns have gone by since they last answered anything.
    turns_let_by: usize,
}

impl TakingPart {
    pub fn has_answered(&self, seat: SeatId) -> bool {
        self.by_seat[seat.index()].answered > 0
    }

    pub fn note_arrival(&mut self, seat: SeatId, now: Moment) {
        self.by_seat.resize(self.by_seat.len().max(seat.index() + 1), Tally::default());
        self.by_seat[seat.index()].arrived = Some(now);
    }

    pub fn note_games_changed(&mut self, now: Moment) {
        self.games_changed = Some(now);
    }

    /// `is_first` is false for a second thought, which answers no new question.
    pub fn note_answer(&mut self, seat: SeatId, is_first: bool, now: Moment) {
        let tally = &mut self.by_seat[seat.index()];
        tally.answered += usize::from(is_first);
        tally.last_answer = Some(now);
        tally.turns_let_by = 0;
    }

    /// An answer that came after its turn counts for nothing, but shows that they are back.
    pub fn note_late_answer(&mut self, seat: SeatId) {
        self.by_seat[seat.index()].turns_let_by = 0;
    }

    /// Whether their team should go on without them, until they answer again.
    pub fn is_distracted(&self, seat: SeatId) -> bool {
        self.by_seat[seat.index()].turns_let_by >= TURNS_WAITED_FOR
    }

    /// For a question that waits for as long as the student likes.
    pub fn note_shown(&mut self, seat: SeatId) {
        self.by_seat[seat.index()].shown += 1;
    }

    /// So many `questions` were open to these students from `opened` until now.
    pub fn close(&mut self, seats: &[SeatId], questions: usize, opened: Moment, now: Moment) {
        for seat in seats {
            let tally = &mut self.by_seat[seat.index()];
            let since =
                tally.arrived.max(self.games_changed).map_or(opened, |since| since.max(opened));
            let had_time = now.since(since) >= TIME_TO_ANSWER;
            tally.shown += questions;
            if had_time && tally.last_answer < Some(opened) {
                tally.missed += questions;
            }
        }
    }

    /// While one of a student's two seats was answering, the other was missing everything.
    pub fn credit(&mut self, from: SeatId, to: SeatId) {
        let other = std::mem::take(&mut self.by_seat[from.index()]);
        let tally = &mut self.by_seat[to.index()];
        tally.answered += other.answered;
        tally.missed = tally.missed.min(other.missed);
        tally.shown = tally.shown.max(other.shown);
    }
}

impl Room {
    pub fn participation(&self, seat: SeatId) -> Participation {
        let Tally { shown, answered, missed, .. } = self.taking_part.by_seat[seat.index()];
        // A teacher may leave the last questions open for good.
        let still_open = self.questions_on_phones().map_or(0, |(questions, _)| questions);
        let was_set = |activity: &&Activity| {
            let is_on_path = activity.path().is_some_and(|plan| plan.is_set_for(seat));
            activity.begun
                && (activity.mapping().is_some() || activity.league().is_some() || is_on_path)
        };
        let tasks = self.activities().iter().filter(was_set).count();
        Participation {
            asked: if answered == 0 { shown + still_open + tasks } else { answered + missed },
            answered,
        }
    }

    /// Those whose phones put this turn of a tournament to them. Where anyone in a team may play,
    /// no one member is asked.
    fn seats_asked(&self, game: &Game) -> Vec<SeatId> {
        if !game.stage.is_tournament() || game.actor().moves_by_itself() {
            return Vec::new();
        }
        let members = self.members(game.actor());
        let is_each_asked = self.takes_suggestions(game) || members.len() == 1;
        let mut seats = if is_each_asked { members.to_vec() } else { Vec::new() };
        if self.games_on_the_wall().next().is_some_and(|followed| followed.id == game.id) {
            seats.extend(self.idle_teams().flat_map(|team| &team.members));
        }
        seats
    }

    /// Notes who has said nothing at the turn that is about to end, though a teammate has.
    fn count_silences(&mut self, game: GameId) {
        let (game, mut silent) = (&self[game], Vec::new());
        if self.takes_suggestions(game) && !game.turn.suggestions.is_empty() {
            let members = self.members(game.actor()).iter();
            silent
                .extend(members.filter(|seat| !game.turn.suggestions.contains_key(seat)).copied());
        }
        for seat in silent {
            self.taking_part.by_seat[seat.index()].turns_let_by += 1;
        }
    }

    /// Counts the turn that a move is about to end.
    pub(in crate::room) fn count_turn(&mut self, game: GameId, now: Moment) {
        let (seats, opened) = (self.seats_asked(&self[game]), self[game].turn.began);
        self.taking_part.close(&seats, 1, opened, now);
        self.count_silences(game);
    }
}
