//! The one error type: each problem's status, its name for scripts, and its words.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::{
    live::LiveError,
    map::MapFault,
    nim::{BoardError, IllegalMove},
    robot,
    room::MAX_INVENTED_PILE,
    room::Rejection,
    say,
    sheets::{gradebook::GradebookError, roster::RosterError},
    store::StoreError,
    text::{Language, Text},
    upkeep::UpkeepError,
};

#[derive(Debug, Clone)]
pub(crate) enum Problem {
    Refused(Rejection),
    Board(BoardError),
    /// A library's account of a request that it could not read.
    Malformed(String),
    MissingField(String),
    BadField {
        field: String,
        typed: String,
    },
    Program(robot::Refusal),
    Roster(RosterError),
    Gradebook(GradebookError),
    WrongCard,
    DueInThePast,
    NoBoard,
    /// About a name on this line of a class list.
    InLine(usize, Rejection),
    LabelTaken,
    /// Two lines of a list were said to be the student with this name.
    ChosenTwice(String),
    CodeNotTyped,
    StrictWithoutClock,
    /// The piles of a student's invention are not numbers.
    InventedPiles,
    WrongPassword,
    ShortPassword,
    OwnerOnly,
    /// The browser was signed in by scanning a code, which a student could have done.
    NotFromRemote,
    TooFast,
    TooSlow,
    NotScrubbed,
    NotExported,
    NoBackup,
    BadAddress,
    BadMonths {
        most: u8,
    },
    FreePlayOff,
    /// A class is in a contest. Free play opens this long from now, if they stop.
    FreePlayPaused {
        minutes: i64,
    },
    SignIn,
    OldLink,
    OldInvitation,
    NoSeat,
    SignedOut,
    CrossSite,
    NotFound,
    WrongMethod,
    TooLarge,
    NotSaved,
    Unreadable,
    Busy,
    Internal,
}

impl Problem {
    pub fn status(&self) -> StatusCode {
        let (status, _) = self.status_and_code();
        StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    /// The fixed name that scripts know it by.
    pub fn code(&self) -> &'static str {
        let (_, code) = self.status_and_code();
        code
    }

    fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::Refused(rejection) | Self::InLine(_, rejection) => {
                refusal_status_and_code(rejection)
            }
            Self::Board(_) => (422, "bad_board"),
            Self::InventedPiles => (422, "bad_board"),
            Self::Malformed(_) | Self::MissingField(_) | Self::BadField { .. } => {
                (422, "malformed")
            }
            Self::Roster(RosterError::TooLarge | RosterError::UnpacksTooLarge) => {
                (413, "too_large")
            }
            Self::Gradebook(GradebookError::TooLarge) => (413, "too_large"),
            Self::Gradebook(_) => (422, "bad_gradebook"),
            Self::Program(_) => (422, "bad_program"),
            Self::WrongCard => (403, "wrong_card"),
            Self::DueInThePast | Self::NoBoard | Self::BadMonths { .. } => (422, "bad_setting"),
            Self::Roster(_) => (422, "bad_roster"),
            Self::ChosenTwice(_) => (422, "malformed"),
            Self::LabelTaken => (409, "label_taken"),
            Self::CodeNotTyped => (422, "code_not_typed"),
            Self::StrictWithoutClock => (422, "bad_setting"),
            Self::WrongPassword => (401, "wrong_password"),
            Self::ShortPassword => (422, "short_password"),
            Self::OwnerOnly => (403, "owner_only"),
            Self::NotFromRemote => (403, "scanned_phone"),
            Self::TooFast => (429, "too_fast"),
            Self::TooSlow => (408, "too_slow"),
            Self::NotExported => (503, "not_exported"),
            Self::NotScrubbed => (503, "not_scrubbed"),
            Self::NoBackup => (503, "no_backup"),
            Self::BadAddress => (422, "bad_address"),
            Self::FreePlayOff | Self::FreePlayPaused { .. } => (403, "free_play_closed"),
            Self::SignIn => (401, "sign_in"),
            Self::OldLink | Self::OldInvitation => (401, "old_link"),
            Self::NoSeat | Self::SignedOut => (401, "no_seat"),
            Self::CrossSite => (403, "cross_site"),
            Self::NotFound => (404, "not_found"),
            Self::WrongMethod => (405, "wrong_method"),
            Self::TooLarge => (413, "too_large"),
            Self::NotSaved => (503, "not_saved"),
            Self::Unreadable => (500, "unreadable"),
            Self::Busy => (429, "busy"),
            Self::Internal => (500, "internal"),
        }
    }

    pub fn message(&self, t: &Language) -> Text {
        match self {
            Self::Refused(rejection) => say::refusal(t, rejection),
            Self::InLine(line, rejection) => t.trouble_in_line(line, say::refusal(t, rejection)),
            Self::Board(error) => say::board_error(t, error),
            Self::Gradebook(error) => say::gradebook_error(t, error),
            Self::Program(refusal) => say::robot::refusal(t, refusal),
            Self::WrongCard => t.trouble_wrong_card(),
            Self::NoBoard => t.trouble_no_board(),
            Self::DueInThePast => t.trouble_due_in_the_past(),
            Self::Roster(error) => say::roster_error(t, error),
            Self::Malformed(detail) => t.trouble_malformed(detail),
            Self::MissingField(field) => t.trouble_missing_field(field),
            Self::BadField { field, typed } => t.trouble_bad_field(typed, field),
            Self::ChosenTwice(name) => t.trouble_chosen_twice(name),
            Self::LabelTaken => t.trouble_label_taken(),
            Self::CodeNotTyped => t.trouble_code_not_typed(),
            Self::InventedPiles => t.trouble_invented_piles(MAX_INVENTED_PILE),
            Self::StrictWithoutClock => t.trouble_strict_without_clock(),
            Self::WrongPassword => t.trouble_wrong_password(),
            Self::ShortPassword => t.trouble_short_password(),
            Self::OwnerOnly => t.trouble_owner_only(),
            Self::NotFromRemote => t.trouble_remote(),
            Self::TooFast => t.trouble_too_fast(),
            Self::TooSlow => t.trouble_too_slow(),
            Self::NotExported => t.trouble_not_exported(),
            Self::NotScrubbed => t.trouble_not_scrubbed(),
            Self::NoBackup => t.trouble_no_backup(),
            Self::BadMonths { most } => t.trouble_bad_months(most),
            Self::BadAddress => t.trouble_bad_address(),
            Self::FreePlayOff => t.trouble_free_play_off(),
            Self::FreePlayPaused { minutes } => t.trouble_free_play_paused(minutes),
            Self::SignIn => t.trouble_sign_in(),
            Self::OldLink => t.trouble_old_link(),
            Self::OldInvitation => t.trouble_old_invitation(),
            Self::NoSeat => t.trouble_no_seat(),
            Self::SignedOut => t.trouble_signed_out(),
            Self::CrossSite => t.trouble_cross_site(),
            Self::NotFound => t.trouble_not_found(),
            Self::WrongMethod => t.trouble_wrong_method(),
            Self::TooLarge => t.trouble_too_large(),
            Self::NotSaved => t.trouble_not_saved(),
            Self::Unreadable => t.trouble_unreadable(),
            Self::Busy => t.trouble_busy(),
            Self::Internal => t.trouble_internal(),
        }
    }

    /// The heading of the problem's page. Most problems are faults, but a few are only how things stand.
    pub fn heading(&self, t: &Language) -> Text {
        match self {
            Self::FreePlayOff | Self::FreePlayPaused { .. } => t.problem_heading_free_play(),
            Self::SignIn => t.sign_in_heading(),
            _ => t.problem_heading(),
        }
    }

    pub fn bad_field(field: &str, typed: &str) -> Self {
        const MOST_QUOTED: usize = 40;
        Self::BadField { field: field.to_owned(), typed: typed.chars().take(MOST_QUOTED).collect() }
    }

    pub fn not_saved(error: StoreError) -> Self {
        tracing::error!("a change could not be saved: {error}");
        Self::NotSaved
    }

    /// As [`Self::not_saved`], for something whose label must be unique.
    pub fn not_labelled(error: StoreError) -> Self {
        if error.is_conflict() { Self::LabelTaken } else { Self::not_saved(error) }
    }

    /// For a refusal by axum or by a layer, which knows nothing of our pages.
    pub fn from_status(status: StatusCode) -> Option<Self> {
        match status {
            StatusCode::BAD_REQUEST | StatusCode::NOT_FOUND => Some(Self::NotFound),
            StatusCode::FORBIDDEN => Some(Self::CrossSite),
            StatusCode::METHOD_NOT_ALLOWED => Some(Self::WrongMethod),
            StatusCode::PAYLOAD_TOO_LARGE => Some(Self::TooLarge),
            _ if status.is_server_error() => Some(Self::Internal),
            _ => None,
        }
    }
}

fn refusal_status_and_code(rejection: &Rejection) -> (u16, &'static str) {
    match rejection {
        Rejection::NoSuchRoom => (404, "no_such_room"),
        Rejection::NoSuchSeat => (404, "no_such_seat"),
        Rejection::NoSuchGame => (404, "no_such_game"),
        Rejection::SeatRemoved => (403, "seat_removed"),
        Rejection::WrongSeatCode => (403, "wrong_seat_code"),
        Rejection::CardNeeded => (403, "card_needed"),
        Rejection::NotYourGame => (403, "not_your_game"),
        Rejection::NoSuchTeam => (422, "no_such_team"),
        Rejection::BadText(..) => (422, "bad_text"),
        Rejection::InventionTooBig | Rejection::InventionTooHard => (422, "bad_board"),
        Rejection::Map(MapFault::NoMap) => (422, "bad_board"),
        Rejection::Map(_) | Rejection::RobotCount { .. } => (422, "bad_setting"),
        Rejection::Unfit(_) => (422, "bad_board"),
        Rejection::ProgramLength => (422, "bad_program"),
        Rejection::NoSuchPairCode => (404, "no_such_seat"),
        Rejection::TooMany { .. } => (429, "too_many"),
        Rejection::BoardCount { .. }
        | Rejection::NoGoal
        | Rejection::GameCount { .. }
        | Rejection::TeamCount { .. }
        | Rejection::Seconds { .. } => (422, "bad_setting"),
        Rejection::Illegal(_) => (422, "illegal_move"),
        Rejection::SecondTeam => (409, "second_team"),
        Rejection::DifferentStudents => (409, "not_now"),
        Rejection::RoomLocked => (409, "room_locked"),
        Rejection::RoomFull => (409, "room_full"),
        Rejection::NameTaken
        | Rejection::AnothersName
        | Rejection::ListedNameTaken
        | Rejection::TeamNameTaken => (409, "name_taken"),
        Rejection::TooFewTeams => (409, "too_few_teams"),
        Rejection::Paused => (409, "paused"),
        Rejection::NotYourTurn => (409, "not_your_turn"),
        Rejection::Stale => (409, "stale_move"),
        Rejection::OrderFirst => (409, "order_first"),
        Rejection::CaptainPlays => (409, "captain_plays"),
        Rejection::VotesDecide => (409, "votes_decide"),
        Rejection::AlreadyAnswered => (409, "already_answered"),
        Rejection::Unconfirmed(_) => (409, "unconfirmed"),
        Rejection::NotNow
        | Rejection::AnotherTeamsMap
        | Rejection::ActivityEnded
        | Rejection::NotBegun
        | Rejection::AlreadyBegun
        | Rejection::NotInThisActivity
        | Rejection::NoSuchBoard
        | Rejection::EarlierBoardFirst
        | Rejection::NoGamesLeft
        | Rejection::StillThinking
        | Rejection::GameFirst
        | Rejection::CheckFirst
        | Rejection::AlreadyPassed
        | Rejection::NoTriesLeft
        | Rejection::Away
        | Rejection::NoPartner
        | Rejection::NoRobots
        | Rejection::RobotChanged
        | Rejection::AnotherTeamsRobot
        | Rejection::GamesRunning
        | Rejection::HintIsFalse
        | Rejection::NothingToCheck
        | Rejection::NothingToUndo
        | Rejection::TeamWithdrawn
        | Rejection::FriendlyIsOver
        | Rejection::RematchHasBegun
        | Rejection::NoHuddle
        | Rejection::ChangedTeams
        | Rejection::LastTeam
        | Rejection::AlreadyPaired
        | Rejection::PartnerBusy
        | Rejection::PartnerHere
        | Rejection::Held
        | Rejection::OwnName
        | Rejection::SeatNotOnOffer
        | Rejection::Rewritten(_)
        | Rejection::SolverMissing => (409, "not_now"),
    }
}

impl From<Rejection> for Problem {
    fn from(rejection: Rejection) -> Self {
        Self::Refused(rejection)
    }
}

impl From<IllegalMove> for Problem {
    fn from(illegal: IllegalMove) -> Self {
        Rejection::Illegal(illegal).into()
    }
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl From<RosterError> for Problem {
    fn from(error: RosterError) -> Self {
        Self::Roster(error)
    }
}

impl From<GradebookError> for Problem {
    fn from(error: GradebookError) -> Self {
        Self::Gradebook(error)
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        tracing::error!("the database could not be read: {error}");
        Self::Unreadable
    }
}

impl From<LiveError> for Problem {
    fn from(error: LiveError) -> Self {
        match error {
            LiveError::Refused(rejection) => rejection.into(),
            LiveError::NotSaved(_) => Self::NotSaved,
            LiveError::Unreadable(_) => Self::Unreadable,
            LiveError::Busy => Self::Busy,
            LiveError::Panicked => Self::Internal,
        }
    }
}

impl From<UpkeepError> for Problem {
    fn from(error: UpkeepError) -> Self {
        match error {
            UpkeepError::Room(error) => error.into(),
            UpkeepError::Unreadable(error) => error.into(),
            UpkeepError::NotSaved(error) => Self::not_saved(error),
            UpkeepError::NotScrubbed => Self::NotScrubbed,
        }
    }
}

impl IntoResponse for Problem {
    /// Only marks the response. `problem_page` knows who is asking, and writes the body.
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
