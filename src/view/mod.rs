//! What a seat, the projector and the teacher may each see.
//!
//! This is the one gate for secrets. Pages and JSON are made from these types and never from a
//! room, so a best move, a hidden card or another team's tally that is not here cannot be sent.

mod activities;
mod check;
mod course;
mod debrief;
mod debrief_map;
mod export;
mod game;
mod gate;
mod level;
mod next_step;
mod progress;
mod projector;
mod screening;
mod script;
mod so_far;
mod solution;
mod student;
mod table;
mod teacher;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use activities::between_games::{BetweenGames, LastGame, Task};
pub(crate) use activities::experiment::results::{
    ArmComparison, ExperimentResults, ExperimentView,
};
pub(crate) use activities::experiment::task::ExperimentTask;
pub(crate) use activities::homework::overview::{GoalCell, HomeworkOverview};
pub(crate) use activities::homework::task::HomeworkTask;
pub(crate) use activities::league::{
    list::{ListedRobot, RobotList},
    own::{LeagueTask, OwnRobot},
    wall::{Entrant, HeatSlide, LeagueRow, LeagueWall, ShownRobot, WallGame},
};
pub(crate) use activities::mapping::{
    own::OwnMap,
    progress::MapProgress,
    wall::{MapWall, MarkTally},
};
pub(crate) use activities::pairs::sheet::{AnswerKey, JudgedPlay, PairSheet, SheetGame};
pub(crate) use activities::pairs::task::{PairTask, RuleDue};
pub(crate) use activities::path::{
    own::{OwnPath, PathEnding},
    progress::{PathProgress, PathWall},
};
pub(crate) use activities::practice::task::{BoardRecord, PracticeBoard};
pub(crate) use activities::tournament::between_rounds::{
    BetweenRounds, Lobby, Outlook, OwnResult, ShareInTitle,
};
pub(crate) use activities::tournament::bracket::{
    BracketView, Champion, ChampionReason, PlaceNote, PlaceView,
};
pub(crate) use activities::tournament::final_result::FinalResult;
pub(crate) use activities::tournament::huddle::{HuddleProgress, OwnHuddle, OwnPlan};
pub(crate) use activities::tournament::plans::TeamPlans;
pub(crate) use activities::tournament::readiness::Readiness;
pub(crate) use activities::tournament::team_status::{EarlierResults, Leaving, TeamStatus};
pub(crate) use activities::tournament::upset::Upset;
pub(crate) use check::{CheckOffer, CheckProgress, CheckQuestionView, OwnCheck};
pub(crate) use course::{LessonProgress, LessonSlide};
pub(crate) use debrief::{DebriefControls, Explanation, QuestionView, SlideView, WhyRight};
pub(crate) use debrief_map::{GoldQuestion, MapSlide, MapSoFar};
pub(crate) use export::{Cell, NameGame, Record, Sheet, Tables, WholeRoom};
pub(crate) use game::{Badge, GameView, Round, Tabletop};
pub(crate) use gate::{Meeting, SolvedRoom, Views};
pub(crate) use level::{LEARNER, WinPicture, next_gold_size};
pub(crate) use next_step::NextStep;
pub(crate) use progress::{BoardProgress, ClassProgress, OwnPaceSlide};
pub(crate) use projector::{
    BracketSlide, GamesView, Gap, Headline, Landmark, MOST_BOARDS, PodiumPlace, ProjectorGame,
    ProjectorView, Prompt, ResultsView, Show, Stop, TeachersWishes,
};
pub(crate) use screening::{ScreeningView, StepVerdict};
pub(crate) use script::{CurrentTurn, SeatIdentity};
pub(crate) use so_far::{ChainLink, WatchersSaid};
pub(crate) use solution::Solution;
pub(crate) use student::access::{Access, Visitor};
pub(crate) use student::envelope::Envelope;
pub(crate) use student::join::{JoinView, TeamSize};
pub(crate) use student::own_review::{AnswerId, OwnGame, OwnReview, OwnStep, Retry, Wait};
pub(crate) use student::seat::{Scene, SeatView};
pub(crate) use student::seat_game::SeatGame;
pub(crate) use student::take_home::{HardMove, ModelAnswer, Reason, TakeHome};
pub(crate) use student::writing::OwnWriting;
pub(crate) use table::{Table, TableStart};
pub(crate) use teacher::answers::Answer;
pub(crate) use teacher::game_line::GameLine;
pub(crate) use teacher::grid::{GridCell, Partner};
pub(crate) use teacher::interventions::InterventionLine;
pub(crate) use teacher::loss::Loss;
pub(crate) use teacher::people::{Student, TeamView};
pub(crate) use teacher::replay::{AnswerGroup, PlayedBy, ReplayView, StepChoice};
pub(crate) use teacher::review::{
    Band, Beginning, ClassReview, ComparedRoom, DecisionLine, LeftOut, LineUp, LineUpMember,
    NextInReview, Period, PeriodKind, RecordedName, Review, ReviewedGame, StudentLine, StudentNow,
    StudentReview, StudentRuleSet, Subject, Summary, TeamLine,
};
pub(crate) use teacher::room::TeacherView;
pub(crate) use teacher::running_game::{RunningGame, WhoseTurn};
pub(crate) use teacher::seat_details::{ListLink, SeatDetails};
pub(crate) use teacher::set_up::{Invention, RoomSoFar};
pub(crate) use teacher::situation::{
    ClassState, Conclusion, FollowUp, Hold, Interlude, OwnPaceControls, Situation,
};
