//! From the teacher's forms to commands. The field `do` names the command.

use crate::{
    room::{Command, Correction, Side, Step, TeacherCommand, TurnClock, TurnRules},
    web::{
        auth::OwnRoom,
        fields::{Fields, unreadable},
        problem::Problem,
    },
};

pub(in crate::web) async fn obey(room: &OwnRoom, fields: &Fields) -> Result<(), Problem> {
    let command = match fields.text("do") {
        "again" => TeacherCommand::OpenActivity {
            after: fields.required("activity")?,
            plan: Box::new(room.live.read(|room| room.activity().plan())),
        },
        _ => command(fields)?,
    };
    room.live.send(Command::Teacher(command)).await?;
    Ok(())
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
        "turn_rules" => Do::SetTurnRules(turn_rules(fields)?),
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

pub(super) fn turn_rules(fields: &Fields) -> Result<TurnRules, Problem> {
    let clock = |seconds| TurnClock { seconds, strict: fields.has("strict") };
    Ok(TurnRules {
        decide: fields.variant("decide")?.unwrap_or_default(),
        clock: fields.optional("clock")?.map(clock),
    })
}
