//! A line in the teacher's record of what was mended or announced.

use super::{GameId, SeatId, TeamId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Intervention {
    pub kind: InterventionKind,
    pub about: About,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum InterventionKind {
    RecoveredSeat,
    UndidTakingBack,
    Renamed,
    MovedStudent,
    RemovedStudent,
    StudentCameBack,
    IdentifiedStudent,
    MergedSeats,
    ShuffledTeams,
    WithdrewTeam,
    ReinstatedTeam,
    EndedActivity,
    ReopenedHomework,
    AnnouncedStrategy,
    RevealedStrategy,
    ErasedName,
    AnonymisedRoom,
    AwardedGame,
    UndidAward,
    UndidMove,
    RestartedGame,
    SetGameAside,
    StoppedGame,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum About {
    Room,
    Seat(SeatId),
    Team(TeamId),
    Game(GameId),
}

impl InterventionKind {
    pub(super) fn of_seat(self, seat: SeatId) -> Intervention {
        Intervention { kind: self, about: About::Seat(seat) }
    }

    pub(super) fn of_team(self, team: TeamId) -> Intervention {
        Intervention { kind: self, about: About::Team(team) }
    }

    pub(super) fn of_game(self, game: GameId) -> Intervention {
        Intervention { kind: self, about: About::Game(game) }
    }
}

impl From<InterventionKind> for Intervention {
    fn from(kind: InterventionKind) -> Self {
        Self { kind, about: About::Room }
    }
}
