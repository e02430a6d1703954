//! Opening a room, and opening and ending its activities.

use crate::room::{
    ActivityId, Change, Design, Event, Field, NewRoom, Plan, Rejection, Room, SetAside, Team,
    TextSlot, Tournament, clean_text, people::places,
};

const MAX_ACTIVITIES: usize = 100;

impl Room {
    pub(in crate::room) fn open(&self, mut new: NewRoom) -> Result<Change, Rejection> {
        if !self.activities.is_empty() {
            return Err(Rejection::NotNow);
        }

        new.teams =
            Some(places::groups(&new.list).len()).filter(|&groups| groups > 0).unwrap_or(new.teams);
        new.options.nicknames &= new.list.is_empty();
        let opened = Event::RoomOpened { teams: new.teams, options: new.options };
        let change = self
            .open_activity(vec![opened], new.teams, new.plan, &new.hint)?
            .with_text(TextSlot::Title, clean_text(Field::Title, &new.title)?)
            .with_text(TextSlot::Prize, clean_text(Field::Prize, &new.prize)?);
        // The names are stored, so that a later list of names cannot rename an old room's teams.
        let named =
            |change: Change, team: Team| change.with_text(TextSlot::TeamName(team.id), team.name);
        Ok(places::attach((0..new.teams).map(Team::new).fold(change, named), &new.list))
    }

    /// `events` are those that come before it.
    pub(in crate::room) fn open_activity(
        &self,
        mut events: Vec<Event>,
        teams: usize,
        plan: Plan,
        hint: &str,
    ) -> Result<Change, Rejection> {
        plan.check(teams)?;
        if self.activities.len() >= MAX_ACTIVITIES {
            return Err(Rejection::TooMany { most: MAX_ACTIVITIES });
        }
        let has_hint = matches!(&plan, Plan::Experiment(plan) if plan.design == Design::Hint);
        let key = TextSlot::Hint(ActivityId::at(self.activities.len()));
        events.push(Event::ActivityOpened { plan: Box::new(plan) });
        let change = Change::from(events);
        Ok(if has_hint { change.with_text(key, clean_text(Field::Hint, hint)?) } else { change })
    }

    pub(in crate::room) fn end_activity(
        &self,
        activity: ActivityId,
    ) -> Result<Vec<Event>, Rejection> {
        if activity != self.activity().id {
            return Err(Rejection::NotNow);
        }
        let stop = |&game| Event::GameSetAside { game, why: SetAside::Stopped };
        let ended = (!self.activity().is_over(self)).then_some(Event::ActivityEnded);
        let resumed = self.time.is_paused().then_some(Event::Resumed);
        Ok(self.running.iter().map(stop).chain(ended).chain(resumed).collect())
    }

    /// The current activity, if it is a tournament that has not been stopped.
    pub fn running_tournament(&self) -> Result<&Tournament, Rejection> {
        let activity = self.activity();
        activity.tournament().filter(|_| !activity.ended_early).ok_or(Rejection::NotNow)
    }
}
