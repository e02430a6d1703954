//! Turns a saved change into the room's new state. Loading a room is this, for its whole log.

use super::{Activity, Change, Event, Millis, PeopleEvent, PrivateRecord, Room, TextSlot};
use crate::room::Hint;

impl Room {
    pub fn apply(&mut self, at: Millis, change: Change) {
        for event in &change.events {
            self.apply_event(at, event);
        }
        for record in change.records {
            self.apply_record(record);
        }
    }

    pub fn apply_event(&mut self, at: Millis, event: &Event) {
        let now = self.time.moment(at);
        self.log_length += 1;
        // A correction to the class does not make an old room a busy one.
        if !matches!(
            event,
            Event::People(PeopleEvent::PlaceAdded { .. } | PeopleEvent::PlaceSet { .. })
        ) {
            self.count_lesson_time(at);
            self.changed_at = at;
        }
        event.owned().apply(self, at, now);
        self.fill_whiteboard(now);
        if !self.can_overlay() {
            self.set_overlay(None, now);
        }
        if event.intervention().is_some() {
            self.interventions.push((at, event.clone()));
        }
    }

    pub fn apply_record(&mut self, record: PrivateRecord) {
        match record {
            PrivateRecord::Text(slot, text) => match slot {
                TextSlot::Title => self.title = text,
                TextSlot::Prize => self.prize = text,
                TextSlot::TeamName(team) => self.people.name_team(team, text),
                TextSlot::SeatName(seat) => self.people.name_seat(seat, text),
                TextSlot::SeatCode(seat) => self.people.set_seat_code(seat, text),
                TextSlot::PlaceName(place) => self.people.name_place(place, text),
                TextSlot::PlacePupil(place) => self.people.set_pupil(place, text.parse().ok()),
                TextSlot::Hint(activity) => {
                    self.activities[activity.index()].hint = Hint::Typed(text)
                }
                TextSlot::BoardName(activity, board) => {
                    self.board_names.insert((activity, board), text);
                }
                TextSlot::Instructions => {
                    if let Some(homework) = self.homework_mut() {
                        homework.instructions = text;
                    }
                }
                TextSlot::Note(place) => self.highlights.own[place].note = text,
                TextSlot::RecalledNote(place) => self.highlights.recalled[place].note = text,
                TextSlot::Program(program) => self.robots.set_text(program, text),
                TextSlot::Reply(writing) => self.writings.set_reply(writing, text),
                TextSlot::Writing(writing) => self.writings.set_text(writing, text),
            },
            PrivateRecord::Class(class) => self.class = class,
            PrivateRecord::Admitted(seat, token, proof) => self.people.admit(seat, token, proof),
            PrivateRecord::Revoked(seat, token) => self.people.revoke(seat, token),
            PrivateRecord::SignedOut(seat) => self.people.sign_out(seat),
            PrivateRecord::Declined(seat, token) => self.people.decline(seat, token),
            PrivateRecord::Claim(seat, token) => self.people.set_claim(seat, token),
        }
    }

    pub(super) fn activity_mut(&mut self) -> &mut Activity {
        let latest = self.activities.len() - 1;
        &mut self.activities[latest]
    }
}
