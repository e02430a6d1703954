//! Why a command was refused. The words for each are chosen in `say::refusal`.

use super::{Field, GameId, TextFault, WritingId};
use crate::{map::MapFault, nim::IllegalMove, robot::Unfit};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Rejection {
    NoSuchRoom,
    NoSuchTeam,
    NoSuchSeat,
    NoSuchGame,
    SeatRemoved,
    RoomLocked,
    RoomFull,
    /// The room lets a student in by their card, and not by their name.
    CardNeeded,
    BadText(Field, TextFault),
    /// A browser asked for a seat in another team than its own.
    SecondTeam,
    /// Two seats cannot be one student, since they have played each other.
    DifferentStudents,
    NameTaken,
    /// Renaming would give a seat the name of another student on the class list.
    AnothersName,
    /// Somebody has just tapped that name on the class list.
    ListedNameTaken,
    /// It was given as the partner's.
    OwnName,
    TeamNameTaken,
    WrongSeatCode,
    /// It cannot be taken back by its name alone.
    SeatNotOnOffer,
    TeamCount {
        most: usize,
    },
    Seconds {
        least: u16,
        most: u16,
    },
    BoardCount {
        most: usize,
    },
    GameCount {
        most: usize,
    },
    TooMany {
        of: Capped,
        most: usize,
    },
    InventionTooBig,
    /// Its table would keep the solver from other rooms.
    InventionTooHard,
    NoGoal,
    Map(MapFault),
    /// The student has changed teams since they saw that map.
    AnotherTeamsMap,
    Unfit(Unfit),
    /// A program is blank, or too long to be saved.
    ProgramLength,
    /// There is no robot that can run.
    NoRobots,
    RobotCount {
        most: usize,
    },
    /// The student has changed the program that the teacher had read.
    RobotChanged,
    /// The student has changed teams since they were offered a place for their robot.
    AnotherTeamsRobot,
    NoSuchPairCode,
    AlreadyPaired,
    PartnerBusy,
    PartnerHere,
    Held,
    /// The student has changed the words that the teacher had read.
    Rewritten(WritingId),
    TooFewTeams,
    /// A teacher's step has been taken already, or its time has not come.
    NotNow,
    ActivityEnded,
    NotBegun,
    AlreadyBegun,
    NotInThisActivity,
    NoSuchBoard,
    EarlierBoardFirst,
    NoGamesLeft,
    StillThinking,
    GameFirst,
    CheckFirst,
    AlreadyPassed,
    NoTriesLeft,
    Away,
    NoPartner,
    GamesRunning,
    /// No position of the board has both a winning and a losing move, or luck plays a part.
    NothingToCheck,
    /// The built-in hint says that a strategy always wins, and the board has chance.
    HintIsFalse,
    Paused,
    NotYourGame,
    NotYourTurn,
    /// The turn that the command names is over.
    Stale,
    OrderFirst,
    CaptainPlays,
    VotesDecide,
    AlreadyAnswered,
    Illegal(IllegalMove),
    NothingToUndo,
    TeamWithdrawn,
    FriendlyIsOver,
    /// The class has played again since that game.
    RematchHasBegun,
    NoHuddle,
    /// The student is no longer in the team whose plan they were writing.
    ChangedTeams,
    LastTeam,
    /// The correction would set these games aside, and the teacher has not agreed to that.
    Unconfirmed(Vec<GameId>),
    /// The computer was asked to move without its solver.
    SolverMissing,
}

impl From<MapFault> for Rejection {
    fn from(fault: MapFault) -> Self {
        Self::Map(fault)
    }
}

impl From<Unfit> for Rejection {
    fn from(unfit: Unfit) -> Self {
        Self::Unfit(unfit)
    }
}

/// Something that has a limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Capped {
    OwnGames,
    Inventions,
    Drafts,
    MapEntries,
    PathActs,
    Stars,
    Heats,
    Departures,
    SeatsInABrowser,
    Checks,
    Activities,
    Rooms,
    Students,
    /// Games, classes or colleagues.
    Saved,
}
