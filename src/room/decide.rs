//! From a command to a change, or to a refusal. Nothing here alters the room.

use super::{
    ActivityId, Change, Command, Context, Event, Field, NewRoom, Plan, Rejection, Room,
    SeatCommand, SetAside, TeacherCommand, Team, TextKey, clean_text,
};

impl Room {
    pub fn decide(&self, command: Command, context: &mut Context<'_>) -> Result<Change, Rejection> {
        match command {
            Command::Open(new) => self.open(*new),
            Command::Join { name, team, key } => self.join(&name, team, key, context),
            Command::Recover { name, code, key } => self.recover(&name, &code, key),
            Command::Claim { name, key } => self.claim(&name, key),
            Command::Seat(seat, command) => {
                self.find_seat(seat)?;
                let events = match command {
                    SeatCommand::Propose(turn, choice) => self
                        .answer_debrief(seat, turn, choice, context.now)
                        .unwrap_or_else(|| self.propose(seat, turn, choice, context.now)),
                    SeatCommand::Play(turn, choice) => {
                        self.play_as_seat(seat, turn, choice, context.now)
                    }
                };
                events.map(Change::from)
            }
            Command::Teacher(command) => self.decide_for_teacher(command, context),
            Command::Auto(auto) => self.decide_auto(auto, context).map(Change::from),
        }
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
            Do::OpenActivity { after, plan } => self.open_activity(after, plan)?,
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
            Do::RemoveSeat(seat) => vec![Event::SeatRemoved { seat: self.find_seat(seat)?.id }],
            Do::Play(turn, choice) => self.play_as_teacher(turn, choice, context.now)?,
            Do::Correct { correction, confirmed } => {
                self.correct(correction, &confirmed, context)?
            }
            Do::ShuffleTeams => return self.shuffle_teams(context),
            Do::RenameTeam(team, name) => return self.rename_team(team, &name),
            Do::EditSeat { seat, name, team } => return self.edit_seat(seat, &name, team),
            Do::AnswerClaim { seat, check_number, approve } => {
                return self.answer_claim(seat, check_number, approve);
            }
        };
        Ok(events.into())
    }

    fn open(&self, new: NewRoom) -> Result<Change, Rejection> {
        if !self.activities.is_empty() {
            return Err(Rejection::NotNow);
        }
        new.plan.check(new.teams)?;
        let opened = Event::RoomOpened { teams: new.teams, options: new.options };
        let change = Change::from(vec![opened, Event::ActivityOpened { plan: Box::new(new.plan) }])
            .with_text(TextKey::Title, clean_text(Field::Title, &new.title)?)
            .with_text(TextKey::Prize, clean_text(Field::Prize, &new.prize)?);
        // The names are stored, so that a later list of names cannot rename an old room's teams.
        let named =
            |change: Change, team: Team| change.with_text(TextKey::TeamName(team.id), team.name);
        Ok((0..new.teams).map(Team::new).fold(change, named))
    }

    fn open_activity(&self, after: ActivityId, plan: Box<Plan>) -> Result<Vec<Event>, Rejection> {
        plan.check(self.teams.len())?;
        let mut events = self.end_activity(after)?;
        events.push(Event::ActivityOpened { plan });
        Ok(events)
    }

    fn end_activity(&self, activity: ActivityId) -> Result<Vec<Event>, Rejection> {
        if activity != self.activity().id {
            return Err(Rejection::NotNow);
        }
        let stop = |&game| Event::GameSetAside { game, why: SetAside::Stopped };
        let ended = (!self.activity().is_over(self)).then_some(Event::ActivityEnded);
        let resumed = self.time.is_paused().then_some(Event::Resumed);
        Ok(self.running.iter().map(stop).chain(ended).chain(resumed).collect())
    }

    /// The current activity, if it is a tournament that has not been stopped.
    pub fn running_tournament(&self) -> Result<&super::Tournament, Rejection> {
        let activity = self.activity();
        activity.tournament().filter(|_| !activity.ended_early).ok_or(Rejection::NotNow)
    }
}
