//! From a command to a change, or to a refusal. Nothing here alters the room.

use super::{
    Change, Command, Context, Event, Rejection, Room, SeatCommand, SeatId, TeacherCommand,
};

impl Room {
    pub fn decide(&self, command: Command, context: &mut Context<'_>) -> Result<Change, Rejection> {
        match command {
            Command::Open(new) => self.open(*new),
            Command::Join { name, team, token } => self.join(&name, team, token, context),
            Command::JoinAsListed { place, token } => self.join_as_listed(place, token, context),
            Command::Recover { name, code, token } => self.recover(&name, &code, token),
            Command::Claim { name, token } => self.claim(&name, token),
            Command::Seat(seat, command) => {
                self.decide_for_seat(self.find_seat(seat)?.id, command, context)
            }
            Command::Teacher(command) => self.decide_for_teacher(command, context),
            Command::Auto(auto) => self.decide_auto(auto, context).map(Change::from),
        }
    }

    fn decide_for_seat(
        &self,
        seat: SeatId,
        command: SeatCommand,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        use SeatCommand as Do;
        let now = context.now;
        let events = match command {
            Do::Propose(turn, choice) => {
                let in_debrief = self.answer_debrief(seat, turn, choice, now);
                in_debrief.unwrap_or_else(|| self.propose(seat, turn, choice, now))?
            }
            Do::Play(turn, choice) => self.play_as_seat(seat, turn, choice, now)?,
            Do::ChooseBoard(board) => self.choose_board(seat, board, context)?,
            Do::PlayInventionAgain => self.play_invention_again(seat, context)?,
            Do::PairByCode(code) => self.pair_by_code(seat, code)?,
            Do::SetAway(away) => self.come_or_go(seat, away)?,
            Do::ReportPartnerGone => self.report_partner_gone(seat, context)?,
            Do::Invent { setup, first_wins, why } => {
                return self.invent(seat, *setup, first_wins, &why, context);
            }
            Do::Write(scope, text) => return self.write(seat, scope, &text),
            Do::SharePhone { name, token } => return self.share_phone(seat, &name, token, context),
        };
        Ok(events.into())
    }

    fn decide_for_teacher(
        &self,
        command: TeacherCommand,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        use TeacherCommand as Do;
        let unless = |already: bool, event| if already { Vec::new() } else { vec![event] };
        let events = match command {
            Do::Advance(step) => self.advance(step, context)?,
            Do::Reveal(scope) => self.reveal(scope)?.into_iter().collect(),
            Do::OpenDebrief(plan) => self.open_debrief(*plan)?,
            Do::OpenActivity { after, plan, hint } => {
                let ended = self.end_activity(after)?;
                return self.open_activity(ended, self.teams.len(), *plan, &hint);
            }
            Do::SetHold(held) => {
                unless(self.running_pairs()?.held == held, Event::HoldSet { held })
            }
            Do::SendAway(seat) => self.set_away(self.find_seat(seat)?.id, true)?,
            Do::Mark(writing, sound) => unless(
                self.find_writing(writing)?.sound == Some(sound),
                Event::Marked { writing, sound },
            ),
            Do::SetSpotlight(writing) => {
                writing.map(|writing| self.find_writing(writing)).transpose()?;
                unless(self.spotlight == writing, Event::SpotlightSet { writing })
            }
            Do::EndActivity(activity) => self.end_activity(activity)?,
            Do::AnnounceStrategy => unless(self.activity().announced, Event::StrategyAnnounced),
            Do::SetTurnRules(rules) => {
                let current = self.running_tournament()?.plan.turns;
                unless(current == rules.check()?, Event::TurnRulesSet { rules })
            }
            Do::SetPaused(true) => unless(
                self.time.is_paused(),
                Event::Paused { since: context.now, interrupted: false },
            ),
            Do::SetPaused(false) => unless(!self.time.is_paused(), Event::Resumed),
            Do::SetLocked(locked) => unless(self.locked == locked, Event::LockSet { locked }),
            Do::RemoveSeat(seat) => {
                let stopped = self.abandon_own_game(self.find_seat(seat)?.id);
                stopped.into_iter().chain([Event::SeatRemoved { seat }]).collect()
            }
            Do::Play(turn, choice) => self.play_as_teacher(turn, choice, context.now)?,
            Do::Correct { correction, confirmed } => {
                self.correct(correction, &confirmed, context)?
            }
            Do::Erase(erasure) => return self.erase(erasure),
            Do::ShuffleTeams => return self.shuffle_teams(context),
            Do::RenameTeam(team, name) => return self.rename_team(team, &name),
            Do::EditSeat { seat, name, team } => return self.edit_seat(seat, &name, team),
            Do::AnswerClaim { seat, check_number, approve } => {
                return self.answer_claim(seat, check_number, approve);
            }
        };
        Ok(events.into())
    }
}
