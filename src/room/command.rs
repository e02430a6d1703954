//! What people can ask of a room, and what comes of it.

use rand::rngs::StdRng;
use uuid::Uuid;

use super::{
    ActivityId, Auto, BoardNames, CheckPlan, Choice, DebriefPlan, DraftRef, Erasure, Event, GameId,
    HuddleRef, Identity, Lesson, Maker, MapOf, Millis, Options, Plan, Presence, PrivateRecord,
    ProgramId, Pupil, Recalled, Roll, Scope, SeatId, Side, Step, TeamId, TextSlot, TokenHash,
    TurnRules, WritingId,
};
use crate::{
    map::{Attempt, Piles},
    nim::{Move, Setup, Solver},
    path::{Act, Level},
    robot::Verdict,
    room::Hint,
    text::Language,
};

/// Who is asking is part of the command, so no request of a student's can become a teacher's.
#[derive(Debug, Clone)]
pub(crate) enum Command {
    Open(Box<NewRoom>),
    Join {
        name: String,
        team: Option<TeamId>,
        token: TokenHash,
    },
    /// Takes the name with this place on the class list.
    JoinAsListed {
        place: usize,
        token: TokenHash,
    },
    /// Takes a seat back on another device, with its personal code.
    Recover {
        name: String,
        code: String,
        token: TokenHash,
    },
    /// Asks the teacher for a seat.
    Claim {
        name: String,
        token: TokenHash,
    },
    /// Takes a seat back by a tap on its name, while the teacher allows that.
    TakeBack {
        seat: SeatId,
        token: TokenHash,
    },
    /// Opens a listed student's seat to a device that their card has signed in.
    UseCard {
        pupil: i64,
        token: TokenHash,
        /// Whether to take a seat, if they have none.
        may_join: bool,
    },
    /// Closes a listed student's seat to one device, or with `None` to all that their card let in.
    SignOutCard {
        pupil: i64,
        device: Option<TokenHash>,
    },
    Seat(SeatId, SeatCommand),
    Teacher(TeacherCommand),
    Auto(Auto),
}

impl Command {
    /// Whether deciding it runs students' programs, which can take a noticeable part of a second.
    pub fn runs_robots(&self) -> bool {
        matches!(
            self,
            Self::Teacher(TeacherCommand::Advance(Step::RunHeat(_) | Step::PlayRobotFinal))
        )
    }
}

#[derive(Debug, Clone)]
pub(crate) struct NewRoom {
    pub title: String,
    pub prize: String,
    pub teams: usize,
    pub options: Options,
    pub plan: Plan,
    /// Used only by an experiment with a hint.
    pub hint: Hint,
    /// Its groups, if it has any, become the teams.
    pub class: Option<Roll>,
    /// Used only by a homework.
    pub instructions: String,
    /// `plan` is its first step.
    pub lesson: Option<Lesson>,
    /// The starred moments of an earlier room, which the wall opens with.
    pub recap: Vec<Recalled>,
}

/// One turn of one game. Naming it makes a repeated or late tap harmless.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TurnRef {
    pub game: GameId,
    pub ply: u32,
}

#[derive(Debug, Clone)]
pub(crate) enum SeatCommand {
    /// A member's suggestion, or an answer from a spectator or in a debrief.
    Suggest(TurnRef, Choice),
    Play(TurnRef, Choice),
    /// To the question with this number, in the check with this id.
    AnswerCheck {
        check: Uuid,
        number: usize,
        take: Move,
    },
    /// Starts the check of a homework or of a path. `tried` is how many tries the student has used.
    BeginCheck {
        tried: usize,
    },
    /// Gives up a homework's game or an invention, either of which can be very long.
    StopGame(GameId),
    /// Starts a game on the board with this place in the activity's plan.
    ChooseBoard(usize),
    Invent {
        setup: Box<Setup>,
        first_wins: bool,
        why: String,
    },
    PlayInventionAgain,
    WorkOnMap {
        of: MapOf,
        maker: Maker,
        attempts: Vec<Attempt>,
    },
    /// `step` is the one that the student saw.
    PlayLevel {
        level: &'static Level,
        step: u32,
        act: Act,
    },
    /// The sender has run the program's trial.
    SaveRobot {
        scope: Scope,
        program: String,
        verdict: Verdict,
    },
    /// Makes the student's robot this team's entry in the league.
    EnterRobot(TeamId),
    /// A guess at the debrief's gold position with this number.
    GuessGold {
        step: usize,
        piles: Piles,
    },
    Write(Scope, String),
    /// Says that the student's team needs no more time in this huddle.
    SayReady(HuddleRef),
    WritePlan {
        huddle: HuddleRef,
        team: TeamId,
        text: String,
    },
    /// Asks for another game after this one.
    DemandRematch(GameId),
    /// The student's answer came after its turn, so their team should wait for the next one.
    NoteLateAnswer,
    PairByCode(u32),
    /// This student is not the partner that was meant.
    Unpair(SeatId),
    SharePhone {
        name: String,
        token: TokenHash,
    },
    SetAway(bool),
    ReportPartnerGone,
}

#[derive(Debug, Clone)]
pub(crate) enum TeacherCommand {
    /// Takes the lesson one step on. It names the step, so that a double click takes only one.
    Advance(Step),
    /// Starts the next activity, if the room is still at the one named.
    OpenActivity {
        after: ActivityId,
        plan: Box<Plan>,
        hint: Hint,
    },
    EndActivity(ActivityId),
    /// Gives the current activity's boards the names under which the teacher saved them.
    NameBoards(BoardNames),
    /// Replaces the draw with this number, as long as no game has started.
    Redraw {
        draw: usize,
        keep_empty: bool,
    },
    AnnounceStrategy,
    Reveal(Scope),
    /// Keeps every pair in the first part.
    SetHold(bool),
    SendAway(SeatId),
    Mark(DraftRef, bool),
    /// To an invention, perhaps with a mark. Blank words take a reply back.
    Reply(WritingId, String, Option<bool>),
    SetDue(Millis),
    ReopenHomework,
    SetSpotlight(Option<DraftRef>),
    ShowRobots(Vec<ProgramId>),
    /// Stars a step of a game. With no note, not even a blank one, it takes the star away.
    Star {
        game: GameId,
        step: usize,
        note: Option<String>,
    },
    OpenDebrief(Box<DebriefPlan>),
    /// Chooses between the debrief's plain wording and its university one.
    SetWording {
        is_formal: bool,
    },
    /// Reveals the plan's scope too. `after` is the number of checks so far.
    StartCheck {
        after: usize,
        plan: Box<CheckPlan>,
    },
    SetTurnRules(TurnRules),
    /// Says who will play the final.
    SetOpponent {
        against_teacher: bool,
    },
    SetPaused(bool),
    SetLocked(bool),
    SetLanguage(Option<&'static Language>),
    /// Lets students take their seats back by name.
    SetReseating(bool),
    UndoTakingBack(SeatId),
    ShuffleTeams,
    RenameTeam(TeamId, String),
    /// Renames a student, moves them, or both. What is `None` stays as it is now.
    EditSeat {
        seat: SeatId,
        name: Option<String>,
        team: Option<TeamId>,
    },
    /// Says whose a seat really is, even one that has been removed.
    Identify(SeatId, Identity),
    /// Brings the names on offer up to date, or gives a room a class that it did not have.
    FollowClass(Roll),
    /// Corrects the name of a listed student who has since left the class.
    CorrectName(Pupil),
    RemoveSeat(SeatId),
    GiveFreshStart(SeatId),
    Erase(Erasure),
    AnswerClaim {
        seat: SeatId,
        check_number: u8,
        approve: bool,
    },
    /// Moves for a team or a student, or as the teacher's own side.
    Play(TurnRef, Choice),
    /// `confirmed` lists the other games that the teacher has agreed to set aside.
    Correct {
        correction: Correction,
        confirmed: Vec<GameId>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Correction {
    Undo(TurnRef),
    Award(GameId, Side),
    Replay(GameId),
    Withdraw(TeamId),
    Reinstate(TeamId),
}

/// Everything from outside that a decision may depend on.
pub(crate) struct Context<'a> {
    pub now: Millis,
    pub rng: &'a mut StdRng,
    pub presence: &'a Presence,
    /// For any name that the command gives: to a team, or in place of a student's own.
    pub language: &'static Language,
    /// The solver for [`super::Room::board_to_solve`].
    pub solver: Option<&'a Solver>,
}

/// What has to be saved, in one transaction, for a command to have happened.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Change {
    pub events: Vec<Event>,
    pub records: Vec<PrivateRecord>,
    /// The seat that a visitor now holds, or has asked for.
    pub seat: Option<SeatId>,
}

impl Change {
    /// The event, or no change if it would only repeat how things stand.
    pub(super) fn unless(already_so: bool, event: impl Into<Event>) -> Self {
        if already_so { Self::default() } else { Self::from(event) }
    }

    /// Tells a visitor which seat is theirs.
    pub(super) fn giving(seat: SeatId) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.records.is_empty()
    }

    pub(super) fn push(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub(super) fn extend(&mut self, events: impl IntoIterator<Item: Into<Event>>) {
        self.events.extend(events.into_iter().map(Into::into));
    }

    pub(super) fn set_text(&mut self, slot: TextSlot, text: String) {
        self.records.push(PrivateRecord::Text(slot, text));
    }

    pub(super) fn append(&mut self, later: Self) {
        self.events.extend(later.events);
        self.records.extend(later.records);
    }
}

impl<E: Into<Event>> FromIterator<E> for Change {
    fn from_iter<I: IntoIterator<Item = E>>(events: I) -> Self {
        Self { events: events.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

impl<E: Into<Event>> From<E> for Change {
    fn from(event: E) -> Self {
        Self::from_iter([event])
    }
}
