//! From the teacher's forms to commands. The field `do` names the command.

use crate::{
    insight::{plan_debrief, question_at},
    room::{
        Command, Correction, DebriefPlan, Rejection, Side, Step, TeacherCommand, TurnClock,
        TurnRules,
    },
    web::{
        access::room::OwnRoom,
        analysis::analyse,
        app::App,
        forms::{Fields, unreadable},
        problem::Problem,
    },
};

pub(crate) async fn run_command(app: &App, room: &OwnRoom, fields: &Fields) -> Result<(), Problem> {
    let command = match fields.text("do") {
        "again" => TeacherCommand::OpenActivity {
            after: fields.required("activity")?,
            plan: Box::new(room.live.read(|room| room.activity().plan())),
            hint: room.live.read(|room| room.activity().hint.clone()),
        },
        "debrief" | "explain" | "ask" => {
            TeacherCommand::OpenDebrief(Box::new(debrief(app, room, fields).await?))
        }
        _ => command(fields)?,
    };
    room.live.send(Command::Teacher(command)).await?;
    Ok(())
}

/// The most telling questions of a scope, one chosen move, or the explanation alone.
async fn debrief(app: &App, room: &OwnRoom, fields: &Fields) -> Result<DebriefPlan, Problem> {
    let fields = fields.clone();
    analyse(app, room, move |room, solvers| {
        if fields.text("do") == "debrief" {
            return Ok(plan_debrief(room, room.check_scope(fields.scope()?)?, solvers));
        }
        let game = room.find_game(fields.required("game")?)?;
        let ask = |number: usize| {
            let played = game.moves.get(number.wrapping_sub(1)).ok_or(Rejection::Stale)?;
            Ok::<_, Problem>(question_at(game, played, solvers.of(game.board())))
        };
        let questions = fields.optional("move")?.into_iter().map(ask).collect::<Result<_, _>>()?;
        Ok(DebriefPlan { scope: game.scope(), questions, setup: game.setup.clone() })
    })
    .await
}

fn command(fields: &Fields) -> Result<TeacherCommand, Problem> {
    use TeacherCommand as Do;
    let correct = |correction| Ok(Do::Correct { correction, confirmed: fields.list("confirm")? });
    Ok(match fields.text("do") {
        "rules" => Do::Advance(Step::ShowRules),
        "talk" => Do::Advance(Step::StartTalk),
        "draw" => Do::Advance(Step::Draw { keep_empty: fields.has("keep_empty") }),
        "round" => Do::Advance(Step::StartRound(fields.required("round")?)),
        "final" => Do::Advance(Step::StartFinal { against_teacher: fields.has("teacher") }),
        "challenge" => Do::Advance(Step::OpenChallenge),
        "end" => Do::EndActivity(fields.required("activity")?),
        "announce" => Do::AnnounceStrategy,
        "reveal" => Do::Reveal(fields.scope()?),
        "slide" => Do::Advance(Step::ShowSlide(fields.required("slide")?)),
        "close_debrief" => Do::Advance(Step::CloseDebrief),
        "turn_rules" => Do::SetTurnRules(turn_rules(fields)?),
        "begin" => Do::Advance(Step::Begin),
        "end_thinking" => Do::Advance(Step::EndThinking),
        "next_part" => Do::Advance(Step::OpenNextPart),
        "hold" => Do::SetHold(true),
        "unhold" => Do::SetHold(false),
        "away" => Do::SendAway(fields.required("seat")?),
        "mark" => Do::Mark(fields.required("writing")?, fields.required("sound")?),
        "spotlight" => Do::SetSpotlight(fields.optional("writing")?),
        "pause" => Do::SetPaused(true),
        "resume" => Do::SetPaused(false),
        "lock" => Do::SetLocked(true),
        "unlock" => Do::SetLocked(false),
        "shuffle" => Do::ShuffleTeams,
        "remove" => Do::RemoveSeat(fields.required("seat")?),
        answer @ ("approve" | "decline") => Do::AnswerClaim {
            seat: fields.required("seat")?,
            check_number: fields.required("number")?,
            approve: answer == "approve",
        },
        "play" => Do::Play(fields.turn()?, fields.choice()?),
        "undo" => return correct(Correction::Undo(fields.turn()?)),
        "replay" => return correct(Correction::Replay(fields.required("game")?)),
        "withdraw" => return correct(Correction::Withdraw(fields.required("team")?)),
        "reinstate" => return correct(Correction::Reinstate(fields.required("team")?)),
        "award" => {
            let side = Side::try_from(fields.required::<u8>("side")?);
            let side = side.map_err(|_| unreadable("side", fields.text("side")))?;
            return correct(Correction::Award(fields.required("game")?, side));
        }
        other => return Err(unreadable("do", other)),
    })
}

pub(crate) fn turn_rules(fields: &Fields) -> Result<TurnRules, Problem> {
    let clock = |seconds| TurnClock { seconds, strict: fields.has("strict") };
    Ok(TurnRules {
        decide: fields.variant("decide")?.unwrap_or_default(),
        clock: fields.optional("clock")?.map(clock),
    })
}
