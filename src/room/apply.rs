//! From a saved change to the room's new state. Loading a room is this, for its whole log.
//!
//! Each event is handed to the parts that it concerns. No part sees the events themselves, so a new
//! one does not compile until it has an arm here.

use std::sync::Arc;

use super::{
    Activity, ActivityId, ActivityKind, Change, Check, CheckPhase, Debrief, Decision, DecisionKind,
    Draw, Event, Experiment, Game, GameId, Millis, Overlay, Pairs, PracticePlan, PrivateRecord,
    Reseating, Room, SeatId, TeamId, TextSlot, Tournament,
    event::Decided,
    games::{Games, poll::Poll},
    time::Moment,
};
use crate::text::Language;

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
        let moment = self.time.moment(at);
        self.log_length += 1;
        // A correction to the class does not make an old room a busy one.
        if !matches!(event, Event::PlaceAdded { .. } | Event::PlaceSet { .. }) {
            self.changed_at = at;
        }
        match event {
            Event::RoomOpened { teams, options } => {
                self.opened_at = at;
                self.options = *options;
                self.people.form_teams(*teams);
            }
            Event::LockSet { locked } => self.people.set_locked(*locked),
            Event::LanguageSet { tag } => {
                self.language = tag.as_deref().and_then(Language::with_tag)
            }
            Event::Paused { since, interrupted } => self.time.pause(*since, *interrupted),
            Event::Resumed => self.time.resume(at),

            // People
            Event::SeatTaken { seat, team } => {
                self.people.add_seat(*seat, *team);
                self.note_arrival(*seat, moment);
            }
            Event::ListAttached { place_teams } => self.people.attach_list(place_teams),
            Event::PlaceAdded { team } => self.people.add_place(*team, at),
            Event::PlaceSet { place, team, offered } => {
                self.people.set_place(*place, *team, *offered);
            }
            Event::PlaceTaken { seat, place } => self.people.link(*seat, Some(*place)),
            Event::SeatLinked { seat, place } => self.people.link(*seat, *place),
            Event::SeatErased { seat } => {
                self.people.note_erased(*seat);
                self.interventions.retain(|(_, earlier)| !matches!(earlier, Event::SeatLinked { seat: linked, .. } if linked == seat));
            }
            Event::SeatRecovered { seat } => self.people.note_handed_over(*seat),
            Event::ReseatingOpened { until } => self.reseating = Some(Reseating::new(at, *until)),
            Event::ReseatingClosed => self.reseating = None,
            Event::SeatTakenBack { seat } => self.in_reseating(|open| open.taken.push(*seat)),
            Event::TakingBackUndone { seat } => self.in_reseating(|open| open.undo(*seat, at)),
            Event::SeatRestored { seat, team } => {
                self.people.restore_seat(*seat, *team);
                self.people.note_handed_over(*seat);
                self.note_arrival(*seat, moment);
            }
            Event::SeatSetAside { seat } => self.people.set_aside(*seat),
            Event::TeamMissed { seat, team } => self.people.note_missed_team(*seat, *team),

            Event::SeatsMerged { seat, into } => self.merge_seats(*seat, *into),
            Event::SeatMoved { seat, team } => self.move_seat(*seat, *team, moment),
            Event::TeamsShuffled { seats } => {
                for &(seat, team) in seats {
                    self.move_seat(seat, team, moment);
                }
            }
            Event::SeatRemoved { seat } => {
                self.people.remove_seat(*seat);
                self.games.forget_in_turns(*seat);
                self.games.follow_teams(&self.people);
                self.in_activity(|activity| activity.rules_mut().note_removal(*seat));
            }
            // What these change is in their private records.
            Event::Erased { .. }
            | Event::Replied { .. }
            | Event::Redacted
            | Event::SeatRenamed { .. }
            | Event::TeamRenamed { .. } => {}

            // Activities
            Event::ActivityOpened { plan } => {
                let id = ActivityId::at(self.activities.len());
                self.set_overlay(None, moment);
                self.activities.push(Activity::new(id, (**plan).clone()));
            }
            Event::Begun => self.in_activity(|activity| activity.begun = true),
            Event::ActivityEnded => self.in_activity(|activity| activity.ended_early = true),

            // The tournament
            Event::RulesShown => self.in_tournament(|tournament, _| tournament.show_rules()),
            Event::TalkStarted => self.in_tournament(|tournament, _| tournament.start_talk(moment)),
            Event::Drawn { schedule, setups } => {
                self.in_tournament(|tournament, _| tournament.set_draw(schedule, setups));
            }
            Event::RoundStarted { round } => {
                self.in_tournament(|tournament, _| tournament.start_round(*round));
            }
            Event::ChallengeOpened => {
                self.in_tournament(|tournament, _| tournament.open_challenge());
            }
            Event::TurnRulesSet { rules } => {
                self.in_tournament(|tournament, _| tournament.plan.turns = *rules);
                // A new clock must not have run out before anyone has seen it.
                self.games.restart_clocks(moment);
            }
            Event::TeamWithdrew { team } => self.in_draw(|draw, games| draw.withdraw(*team, games)),
            Event::WithdrawalSet { team, withdrawn: true } => {
                self.in_draw(|draw, games| draw.withdraw_backdated(*team, games));
            }
            Event::WithdrawalSet { team, withdrawn: false } => {
                self.in_draw(|draw, games| draw.reinstate(*team, games));
            }

            // Practice, pairs and the experiment
            Event::ComputerLevelSet { level } => self.in_practice(|plan| plan.computer = *level),
            Event::PracticeSetFor { seats } => {
                self.in_practice(|plan| plan.only = Some(seats.clone()))
            }
            Event::DueDateSet { due } => {
                if let Some(homework) = self.homework_mut() {
                    homework.plan.due = *due;
                }
            }
            Event::CheckBegun { check, seat } => {
                if let Some(homework) = self.homework_mut() {
                    homework.begin_try(*check, *seat, moment);
                }
            }
            Event::Paired { seats } => self.in_pairs(|pairs| pairs.pair(*seats)),
            Event::AwaySet { seat, away } => self.in_pairs(|pairs| pairs.set_away(*seat, *away)),
            Event::HoldSet { held } => {
                self.in_pairs(|pairs| pairs.held = *held);
                if !held {
                    self.close_overlay_if(|open| matches!(open, Overlay::Spotlight(_)), moment);
                }
            }
            Event::ArmsAssigned { seats } => {
                self.in_experiment(|experiment| experiment.add_to_arms(seats, at, moment));
            }
            Event::ThinkingEnded => {
                self.in_experiment(|experiment| experiment.end_thinking(moment))
            }
            Event::ResultsSet { showing: true } => {
                self.set_overlay(Some(Overlay::Results), moment);
                self.in_experiment(|experiment| experiment.results_shown = true);
            }
            Event::ResultsSet { showing: false } => {
                self.close_overlay_if(|open| *open == Overlay::Results, moment);
            }

            // Teaching
            Event::StrategyAnnounced => {
                self.reveals.announce();
                self.in_activity(|activity| activity.announced = true);
            }
            Event::Revealed { scope } | Event::VerdictsShown { scope } => {
                let setups = self.setups_in(*scope);
                self.reveals.reveal(*scope, &setups, self.games.all().len());
                if let Event::Revealed { .. } = event {
                    self.reveals.note_taught(*scope);
                }
            }
            Event::DebriefPlanned(plan) => {
                let debrief = Debrief::new((**plan).clone(), self.screening(), moment);
                self.set_overlay(Some(Overlay::Debrief(Box::new(debrief))), moment);
            }
            Event::Screened(screening) => {
                self.set_overlay(Some(Overlay::Replay(*screening)), moment)
            }
            Event::ScreeningClosed => match self.debrief_mut() {
                Some(debrief) => debrief.returns_to = None,
                None => self.close_overlay_if(|open| matches!(open, Overlay::Replay(_)), moment),
            },
            Event::SlideShown { slide } => {
                self.count_questions_on_phones(moment);
                if let Some(debrief) = self.debrief_mut() {
                    debrief.show(*slide, moment);
                }
            }
            Event::DebriefClosed => self.set_overlay(self.screening().map(Overlay::Replay), moment),
            Event::CheckOpened { uuid, plan } => {
                let index = self.checks.len();
                self.set_overlay(Some(Overlay::Check { index, shows_results: false }), moment);
                self.checks.push(Check::new(index, *uuid, Arc::new((**plan).clone()), moment));
            }
            Event::CheckAnswered { seat, take } => {
                let team = self[*seat].team;
                if let Some(check) = self.check_asking_mut(*seat) {
                    check.add_answer(*seat, team, *take, at, moment);
                }
                self.taking_part.note_answer(*seat, true, moment);
            }
            Event::CheckMovedOn { phase } => {
                let shown = self.open_check().filter(|_| *phase == CheckPhase::Results);
                let results =
                    shown.map(|check| Overlay::Check { index: check.index, shows_results: true });
                self.set_overlay(results, moment);
            }
            Event::Wrote { writing, seat, activity, topic } => {
                // The new words are not the ones that the teacher chose to show.
                self.close_overlay_if(|open| *open == Overlay::Spotlight(*writing), moment);
                self.writings.add_draft(*writing, *seat, *activity, topic);
            }
            Event::Marked { writing, sound } => self.writings.mark(*writing, *sound),
            Event::SpotlightSet { writing } => {
                self.set_overlay(writing.map(Overlay::Spotlight), moment)
            }

            // Games
            Event::GameStarted(start) => {
                self.games.start(Game::new((**start).clone(), at, moment), &self.people);
                self.follow_game(start.game, moment);
                if let Some(seat) = start.players[start.chooser].seat() {
                    self.taking_part.note_shown(seat);
                }
            }
            Event::Decided(made) => self.add_decision(made, at, moment),
            Event::CaptainNamed { game, seat } => {
                self.games.update(*game, |game| game.turn.name_captain(*seat, moment));
                self.people.note_captain(*seat);
            }
            Event::TurnThrownOpen { game } => {
                self.games.update(*game, |game| game.turn.throw_open());
            }
            Event::OrderChosen { game, first, by } => {
                self.games.update(*game, |game| game.choose_order(*first, *by, moment));
            }
            Event::Moved(made) => {
                self.count_turn(made.game, moment);
                let poll = Poll::of(self, &self[made.game]);
                self.games.update(made.game, |game| game.add_move(made.clone(), poll, at, moment));
                self.in_activity(|activity| activity.last_move_at = Some(at));
                let game = &self[made.game];
                if let Some(seat) =
                    game.actor().seat().filter(|_| !game.board().is_over(game.position()))
                {
                    self.taking_part.note_shown(seat);
                }
            }
            Event::GameEnded { game, winner, ending } => {
                self.games.end(*game, *winner, *ending);
                self.follow_game(*game, moment);
            }
            Event::Undone { game, keep, deal } => {
                self.games.undo(*game, *keep, deal, moment, &self.people);
                self.follow_game(*game, moment);
                // It may have taken away the very move that a question is about.
                self.close_overlay_if(
                    |open| matches!(open, Overlay::Debrief(_) | Overlay::Replay(_)),
                    moment,
                );
            }
            Event::AwardUndone { game, .. } => {
                self.games.update(*game, Game::undo_award);
                self.follow_game(*game, moment);
            }
            Event::GameSetAside { game, why } => {
                self.games.update(*game, |game| game.put_aside(*why));
                self.follow_game(*game, moment);
            }
        }

        if !self.can_overlay() {
            self.set_overlay(None, moment);
        }
        if event.is_intervention() {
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
                TextSlot::Hint(activity) => self.activities[activity.index()].hint = text,
                TextSlot::BoardName(activity, board) => {
                    self.board_names.insert((activity, board), text);
                }
                TextSlot::Instructions => {
                    if let Some(homework) = self.homework_mut() {
                        homework.instructions = text;
                    }
                }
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

    fn in_reseating(&mut self, change: impl FnOnce(&mut Reseating)) {
        if let Some(reseating) = &mut self.reseating {
            change(reseating);
        }
    }

    fn note_arrival(&mut self, seat: SeatId, moment: Moment) {
        self.taking_part.note_arrival(seat, moment);
        self.games.follow_teams(&self.people);
        self.in_activity(|activity| activity.rules_mut().note_arrival(seat));
    }

    /// Whatever the student had said in a running turn goes with them.
    fn move_seat(&mut self, seat: SeatId, team: TeamId, moment: Moment) {
        self.taking_part.note_arrival(seat, moment);
        self.people.move_seat(seat, team);
        self.games.forget_in_turns(seat);
        self.games.follow_teams(&self.people);
    }

    fn merge_seats(&mut self, seat: SeatId, into: SeatId) {
        self.people.note_merged(seat);
        for activity in &mut self.activities {
            let id = activity.id;
            activity.rules_mut().credit(seat, into, &|seat| self.games.has_moved_in(id, seat));
        }
        self.games.credit(seat, into);
        self.writings.credit(seat, into);
        self.taking_part.credit(seat, into);
        for check in &mut self.checks {
            check.credit(seat, into);
        }
        if let Some(debrief) = self.debrief_mut() {
            debrief.credit(seat, into);
        }
    }

    fn add_decision(&mut self, made: &Decided, at: Millis, moment: Moment) {
        if made.kind == DecisionKind::Debrief
            && let Some(debrief) = self.debrief_mut()
        {
            debrief.add_answer(made);
        }
        self.taking_part.note_answer(made.seat, made.first, moment);
        let game = &self[made.game];
        let moves_before = made.number.saturating_sub(1) as usize;
        let decision = Decision {
            made: made.clone(),
            at,
            team: self[made.seat].team,
            position: game.position_after(moves_before).clone(),
            after_announcement: self.reveals.is_announced(),
            after_reveal: self.reveals.covers(game.board()),
            undone: false,
            duplicate: false,
        };
        self.games.update(made.game, |game| game.add_decision(decision, moment));
    }

    fn follow_game(&mut self, game: GameId, moment: Moment) {
        self.taking_part.note_games_changed(moment);
        if let Some(activity) = self.activities.last_mut() {
            activity.rules_mut().follow_game(game, &self.games);
        }
    }

    fn in_activity(&mut self, change: impl FnOnce(&mut Activity)) {
        if let Some(activity) = self.activities.last_mut() {
            change(activity);
        }
    }

    fn in_tournament(&mut self, change: impl FnOnce(&mut Tournament, &Games)) {
        if let Some(activity) = self.activities.last_mut()
            && let ActivityKind::Tournament(tournament) = &mut activity.kind
        {
            change(tournament, &self.games);
        }
    }

    fn in_draw(&mut self, change: impl FnOnce(&mut Draw, &Games)) {
        self.in_tournament(|tournament, games| {
            if let Some(draw) = &mut tournament.draw {
                change(draw, games);
            }
        });
    }

    fn in_experiment(&mut self, change: impl FnOnce(&mut Experiment)) {
        if let Some(activity) = self.activities.last_mut()
            && let ActivityKind::Experiment(experiment) = &mut activity.kind
        {
            change(experiment);
        }
    }

    fn in_practice(&mut self, change: impl FnOnce(&mut PracticePlan)) {
        if let Some(activity) = self.activities.last_mut()
            && let ActivityKind::Practice(plan) = &mut activity.kind
        {
            change(plan);
        }
    }

    fn in_pairs(&mut self, change: impl FnOnce(&mut Pairs)) {
        if let Some(activity) = self.activities.last_mut()
            && let ActivityKind::Pairs(pairs) = &mut activity.kind
        {
            change(pairs);
        }
    }
}
