//! Turns the teacher's forms into commands. The field `do` names the action.

use serde::Deserialize;

use super::{
    fields::{
        ActivityFields, AwardFields, BallotFields, CheckFields, ClaimFields, ConfirmFields,
        DebriefFields, DrawFields, FinalFields, GameDebriefFields, GameFields, HeatFields,
        MarkFields, PlaceFields, PracticeFields, RedrawFields, ReplyFields, ResultsFields,
        RobotFields, RoundFields, ScreenFields, SeatFields, SlideFields, SpotlightFields,
        StarFields, TeamFields, WordingFields,
    },
    questions::{about_other_games, question_before},
};
use crate::{
    live::LiveError,
    room::{Ballot, Command, Correction, DraftRef, Rejection, Screening, Step, TeacherCommand},
    text::Language,
    web::{
        access::room::OwnRoom,
        analysis::judge,
        app::App,
        confirm::Question,
        forms::{
            Entered, Form,
            room::{LanguageFields, ScopeFields, TurnRulesFields},
            turn::{ChoiceFields, TurnFields},
        },
        problem::Problem,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    // The steps of a tournament.
    Rules,
    Huddle,
    Draw,
    Redraw,
    Round,
    Final,
    Challenge,
    Opponent,
    CloseVote,
    Rematch,
    // The steps of a lesson that goes at each student's pace.
    Begin,
    EndThinking,
    NextPart,
    Hold,
    Unhold,
    // Robots.
    Heat,
    RobotFinal,
    ShowRobots,
    ShortestRobots,
    TakeRobotsDown,

    // The room and its activity.
    Pause,
    Resume,
    Lock,
    Unlock,
    Language,
    TurnRules,
    End,
    Reopen,
    Again,
    Sequel,
    PracticeFor,
    LessonStep,
    Recap,
    // Teaching.
    Announce,
    Reveal,
    Debrief,
    Wording,
    Ask,
    Poll,
    Screen,
    CloseScreening,
    Slide,
    CloseDebrief,
    Check,
    CheckResults,
    CloseCheck,
    Mark,
    Reply,
    Spotlight,
    Star,
    Unstar,
    Results,
    CloseResults,
    // Students.
    Shuffle,
    Away,
    Remove,
    FreshStart,
    Approve,
    Decline,
    Reseat,
    CloseReseating,
    UndoTakingBack,
    // Moves and corrections.
    Play,
    Undo,
    Replay,
    Award,
    Withdraw,
    Reinstate,
}

impl Action {
    pub fn of(form: &Form) -> Result<Self, Problem> {
        let ActionFields { action } = form.read()?;
        action.parse("do")?.ok_or_else(|| Problem::bad_field("do", ""))
    }
}

/// Returns a question instead of running it, if the teacher has to be asked first.
pub(crate) async fn run_command(
    app: &App,
    t: &Language,
    room: &OwnRoom,
    form: &Form,
) -> Result<Option<Question>, Problem> {
    let command = read_command(app, room, form).await?;
    if let Some(question) = question_before(t, room, form, &command) {
        return Ok(Some(question));
    }
    if matches!(
        command,
        TeacherCommand::OpenActivity { .. } | TeacherCommand::Advance(Step::OpenStepOfLesson(_))
    ) {
        app.upkeep.follow_class(&room.live, None).await?;
    }
    match room.live.send(Command::Teacher(command)).await {
        Ok(_) => Ok(None),
        Err(LiveError::Refused(Rejection::Unconfirmed(games))) => {
            Ok(Some(about_other_games(t, room, games)))
        }
        Err(error) => Err(error.into()),
    }
}

async fn read_command(app: &App, room: &OwnRoom, form: &Form) -> Result<TeacherCommand, Problem> {
    use TeacherCommand as Do;

    Ok(match Action::of(form)? {
        Action::Rules => Do::Advance(Step::ShowRules),
        Action::Huddle => Do::Advance(Step::StartHuddle),
        Action::Draw => {
            let DrawFields { keep_empty } = form.read()?;
            Do::Advance(Step::Draw { keep_empty: keep_empty.is_set() })
        }
        Action::Redraw => {
            let RedrawFields { draw, keep_empty } = form.read()?;
            Do::Redraw { draw, keep_empty: keep_empty.is_set() }
        }
        Action::Round => Do::Advance(Step::StartRound(form.read::<RoundFields>()?.round)),
        Action::Final => {
            let FinalFields { teacher } = form.read()?;
            Do::Advance(Step::StartFinal { against_teacher: teacher.is_set() })
        }
        Action::Opponent => {
            Do::SetOpponent { against_teacher: form.read::<FinalFields>()?.teacher.is_set() }
        }
        Action::CloseVote => {
            let turn = form.read::<TurnFields>()?.turn();
            let is_about_order = form.read::<BallotFields>()?.order;
            Do::Advance(Step::CloseVote(Ballot { turn, is_about_order }))
        }
        Action::Rematch => Do::Advance(Step::Rematch { after: form.read::<GameFields>()?.game }),
        Action::Challenge => Do::Advance(Step::OpenChallenge),

        Action::Begin => Do::Advance(Step::Begin),
        Action::EndThinking => Do::Advance(Step::EndThinking),
        Action::NextPart => Do::Advance(Step::OpenNextPart),
        Action::Hold => Do::SetHold(true),
        Action::Unhold => Do::SetHold(false),

        Action::Heat => Do::Advance(Step::RunHeat(form.read::<HeatFields>()?.heat)),
        Action::RobotFinal => Do::Advance(Step::PlayRobotFinal),
        Action::ShowRobots => Do::ShowRobots(form.read::<RobotFields>()?.robot),
        Action::ShortestRobots => Do::Advance(Step::ShowShortestRobots),
        Action::TakeRobotsDown => Do::Advance(Step::TakeRobotsDown),

        Action::Pause => Do::SetPaused(true),
        Action::Resume => Do::SetPaused(false),
        Action::Lock => Do::SetLocked(true),
        Action::Unlock => Do::SetLocked(false),
        Action::Language => Do::SetLanguage(form.read::<LanguageFields>()?.language()?),
        Action::TurnRules => Do::SetTurnRules(form.read::<TurnRulesFields>()?.rules()?),
        Action::End => Do::EndActivity(form.read::<ActivityFields>()?.activity),
        Action::Reopen => Do::ReopenHomework,
        Action::Again => {
            let ActivityFields { activity } = form.read()?;
            room.live.view(|views| views.play_again(activity))
        }

        Action::Sequel => {
            let ActivityFields { activity } = form.read()?;
            room.live.view(|views| views.play_sequel(activity))?
        }

        Action::PracticeFor => {
            let PracticeFields { after, board, for_seat } = form.read()?;
            let board = (form.read::<ScopeFields>()?.scope(), board);
            let seats = for_seat.into_iter().collect();
            judge(app, room, move |solved| {
                solved.set_practice(after, board, seats, &mut rand::rng())
            })
            .await?
        }

        Action::LessonStep => {
            Do::Advance(Step::OpenStepOfLesson(form.read::<PlaceFields>()?.place))
        }
        Action::Recap => Do::Advance(Step::ShowRecap(form.read::<PlaceFields>()?.place)),
        action @ (Action::Star | Action::Unstar) => {
            let StarFields { game, step, note } = form.read()?;
            Do::Star { game, step, note: (action == Action::Star).then_some(note) }
        }
        Action::Announce => Do::AnnounceStrategy,
        Action::Reveal => Do::Reveal(form.read::<ScopeFields>()?.scope()),
        Action::Debrief => {
            let scope = form.read::<ScopeFields>()?.scope();
            let DebriefFields { board } = form.read()?;
            judge(app, room, move |solved| solved.debrief(scope, board)).await?
        }
        Action::Wording => Do::SetWording { is_formal: form.read::<WordingFields>()?.formal },
        Action::Ask => {
            let GameDebriefFields { game, move_number } = form.read()?;
            judge(app, room, move |solved| solved.debrief_of_game(game, move_number)).await?
        }
        Action::Poll => {
            let ScreenFields { game, step, .. } = form.read()?;
            judge(app, room, move |solved| solved.ask_phones(game, step)).await?
        }
        Action::Screen => {
            let ScreenFields { game, step, detail } = form.read()?;
            Do::Advance(Step::Screen(Screening { game, step, detail }))
        }
        Action::CloseScreening => Do::Advance(Step::CloseScreening),
        Action::Slide => Do::Advance(Step::ShowSlide(form.read::<SlideFields>()?.slide)),
        Action::CloseDebrief => Do::Advance(Step::CloseDebrief),
        Action::Check => {
            let CheckFields { check, board } = form.read()?;
            let scope = form.read::<ScopeFields>()?.scope();
            judge(app, room, move |solved| {
                solved.start_check(check, scope, board, &mut rand::rng())
            })
            .await?
        }
        Action::CheckResults => {
            Do::Advance(Step::ShowCheckResults(form.read::<CheckFields>()?.check))
        }
        Action::CloseCheck => Do::Advance(Step::CloseCheck(form.read::<CheckFields>()?.check)),
        Action::Mark => {
            let MarkFields { writing, draft, sound } = form.read()?;
            Do::Mark(DraftRef { writing, draft }, sound)
        }
        Action::Reply => {
            let ReplyFields { answer, reply, sound } = form.read()?;
            Do::Reply(answer, reply, sound)
        }
        Action::Spotlight => {
            let SpotlightFields { writing, draft } = form.read()?;
            Do::SetSpotlight(writing.map(|writing| DraftRef { writing, draft }))
        }
        Action::Results => {
            let ResultsFields { activity, design } = form.read()?;
            Do::Advance(Step::ShowResults { activity, design })
        }
        Action::CloseResults => Do::Advance(Step::CloseResults),

        Action::Shuffle => Do::ShuffleTeams,
        Action::Reseat => Do::SetReseating(true),
        Action::CloseReseating => Do::SetReseating(false),
        Action::UndoTakingBack => Do::UndoTakingBack(form.read::<SeatFields>()?.seat),
        Action::Away => Do::SendAway(form.read::<SeatFields>()?.seat),
        Action::FreshStart => Do::GiveFreshStart(form.read::<SeatFields>()?.seat),
        Action::Remove => Do::RemoveSeat(form.read::<SeatFields>()?.seat),
        action @ (Action::Approve | Action::Decline) => {
            let ClaimFields { seat, number } = form.read()?;
            Do::AnswerClaim { seat, check_number: number, approve: action == Action::Approve }
        }

        Action::Play => {
            let turn = form.read::<TurnFields>()?.turn();
            Do::Play(turn, form.read::<ChoiceFields>()?.choice()?)
        }
        Action::Undo => correct(form, Correction::Undo(form.read::<TurnFields>()?.turn()))?,
        Action::Replay => correct(form, Correction::Replay(form.read::<GameFields>()?.game))?,
        Action::Award => {
            let AwardFields { side, game } = form.read()?;
            correct(form, Correction::Award(game, side))?
        }
        Action::Withdraw => correct(form, Correction::Withdraw(form.read::<TeamFields>()?.team))?,
        Action::Reinstate => correct(form, Correction::Reinstate(form.read::<TeamFields>()?.team))?,
    })
}

fn correct(form: &Form, correction: Correction) -> Result<TeacherCommand, Problem> {
    let ConfirmFields { confirm } = form.read()?;
    Ok(TeacherCommand::Correct { correction, confirmed: confirm })
}

#[derive(Deserialize)]
struct ActionFields {
    #[serde(default, rename = "do")]
    action: Entered<Action>,
}
