//! Whose phones a change can concern, so that a move does not wake the whole room.

use super::{
    BySide, Change, DecisionKind, Event, GameId, Player, PrivateRecord, Room, SeatId, TextSlot,
};

/// In a bigger team the tally moves in steps, or its cost would be the square of the team's size.
const TALLY_UPDATES: usize = 12;

/// Too many is only wasteful. Too few would leave a phone behind, which a test rules out.
#[derive(Debug, Default)]
pub(crate) struct Audience {
    pub everyone: bool,
    pub seats: Vec<SeatId>,
    /// Only their team's tally has changed, so they can wait a moment for more of it.
    pub tally_readers: Vec<SeatId>,
    /// Whoever is playing or watching these.
    pub games: Vec<GameId>,
}

impl Audience {
    /// `room` is as it stands before the change is applied.
    pub fn of(room: &Room, change: &Change) -> Self {
        let mut audience = Self::default();
        for event in &change.events {
            audience.add_event(room, event);
        }
        for record in &change.records {
            match record {
                PrivateRecord::Claim(seat, _)
                | PrivateRecord::Revoked(seat, _)
                | PrivateRecord::Text(TextSlot::SeatCode(seat), _) => audience.seats.push(*seat),
                // A name that changes without an event may be on any phone.
                PrivateRecord::Text(TextSlot::BoardName(..) | TextSlot::SeatName(_), _)
                    if change.events.is_empty() =>
                {
                    audience.everyone = true
                }
                _ => {}
            }
        }
        audience
    }

    fn add_event(&mut self, room: &Room, event: &Event) {
        let in_teams = room.activities().last().is_none_or(|last| last.tournament().is_some());
        match event {
            Event::Decided(made) if made.kind == DecisionKind::Suggestion => {
                self.add_suggestion(room, made.game, made.seat);
            }
            Event::Decided(made) => self.add_with_partner(room, made.seat),
            Event::CaptainNamed { game, .. } | Event::TurnThrownOpen { game } => {
                self.seats.extend(room.members(room[*game].actor()));
            }
            Event::OrderChosen { game, .. } => self.games.push(*game),
            Event::Moved(made) => self.games.push(made.game),

            // In a tournament, everyone who is not playing watches.
            Event::GameStarted(_) | Event::GameEnded { .. } | Event::GameSetAside { .. }
                if in_teams =>
            {
                self.everyone = true;
            }
            Event::GameStarted(start) => self.add_players(room, start.players),
            Event::GameEnded { game, .. } | Event::GameSetAside { game, .. } => {
                self.add_players(room, room[*game].players);
            }

            Event::SeatTaken { team, .. } if in_teams => self.seats.extend(&room[*team].members),
            Event::SeatTakenBack { seat } | Event::TakingBackUndone { seat } => {
                self.seats.push(*seat)
            }
            Event::Paired { seats } => self.seats.extend(seats),
            Event::AwaySet { seat, .. }
            | Event::Wrote { seat, .. }
            | Event::CheckBegun { seat, .. }
            | Event::CheckAnswered { seat, .. } => {
                self.add_with_partner(room, *seat);
            }
            Event::Marked { writing, .. } | Event::Replied { writing } => {
                self.seats.push(room.writings()[writing.index()].seat);
            }
            Event::ArmsAssigned { seats } => self.seats.extend(seats.iter().map(|(seat, _)| seat)),

            // No phone shows these.
            Event::SeatTaken { .. }
            | Event::PlaceTaken { .. }
            | Event::Redacted
            | Event::TeamMissed { .. }
            | Event::SeatSetAside { .. }
            | Event::ScreeningClosed => {}

            Event::RoomOpened { .. }
            | Event::LockSet { .. }
            | Event::LanguageSet { .. }
            | Event::ReseatingOpened { .. }
            | Event::ReseatingClosed
            | Event::Paused { .. }
            | Event::Resumed
            | Event::ListAttached { .. }
            | Event::DueDateSet { .. }
            | Event::SeatErased { .. }
            | Event::PlaceSet { .. }
            | Event::PlaceAdded { .. }
            | Event::Erased { .. }
            | Event::SeatRecovered { .. }
            | Event::SeatRenamed { .. }
            | Event::SeatMoved { .. }
            | Event::SeatRemoved { .. }
            | Event::TeamsShuffled { .. }
            | Event::TeamRenamed { .. }
            | Event::ActivityOpened { .. }
            | Event::ActivityEnded
            | Event::StrategyAnnounced
            | Event::Revealed { .. }
            | Event::VerdictsShown { .. }
            | Event::SlideShown { .. }
            | Event::DebriefPlanned(_)
            | Event::Screened(_)
            | Event::SpotlightSet { .. }
            | Event::ResultsSet { .. }
            | Event::DebriefClosed
            | Event::CheckOpened { .. }
            | Event::CheckMovedOn { .. }
            | Event::RulesShown
            | Event::TalkStarted
            | Event::Drawn { .. }
            | Event::RoundStarted { .. }
            | Event::ChallengeOpened
            | Event::TurnRulesSet { .. }
            | Event::WithdrawalSet { .. }
            | Event::Begun
            | Event::PracticeSetFor { .. }
            | Event::ComputerLevelSet { .. }
            | Event::HoldSet { .. }
            | Event::ThinkingEnded
            | Event::TeamWithdrew { .. }
            | Event::AwardUndone { .. }
            | Event::SeatRestored { .. }
            | Event::SeatLinked { .. }
            | Event::SeatsMerged { .. }
            | Event::Undone { .. } => self.everyone = true,
        }
    }

    /// Only those who have made their own suggestion see the tally.
    fn add_suggestion(&mut self, room: &Room, game: GameId, suggester: SeatId) {
        self.seats.push(suggester);
        let earlier = &room[game].turn.suggestions;
        let team_size = room.members(room[game].actor()).len();
        let step = team_size.div_ceil(TALLY_UPDATES).max(1);
        if (earlier.len() + 1).is_multiple_of(step) {
            self.tally_readers.extend(earlier.keys());
        }
    }

    fn add_players(&mut self, room: &Room, players: BySide<Player>) {
        for seat in players.0.into_iter().filter_map(Player::seat) {
            self.add_with_partner(room, seat);
        }
    }

    fn add_with_partner(&mut self, room: &Room, seat: SeatId) {
        self.seats.push(seat);
        self.seats.extend(room.partner(seat));
    }
}
