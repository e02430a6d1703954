//! From a command to a change, or to a refusal. Nothing here alters the room.
//!
//! This file only says where each command is decided.

use super::{
    Change, Command, Context, DraftRef, PeopleEvent, Proof, Rejection, Room, RoomEvent,
    SeatCommand, SeatId, TeacherCommand, TeachingEvent, TournamentEvent,
    activities::{
        board_names, homework,
        league::{self, robots},
        lifecycle, mapping, own_pace,
        pairs::partners,
        path, practice, step,
        tournament::{friendlies, huddle, together},
    },
    automatic,
    games::{corrections, play},
    people::{cards, erasing, identity, joining, places, recovery, reseating, seating},
    teaching::{check, debrief, debrief_map, highlights, reveal, writing},
};

impl Room {
    pub fn decide(&self, command: Command, context: &mut Context<'_>) -> Result<Change, Rejection> {
        let mut change = self.decide_alone(command, context)?;
        partners::return_borrowed_seats(self, &mut change);
        friendlies::give_way(self, &mut change);
        Ok(change)
    }

    fn decide_alone(
        &self,
        command: Command,
        context: &mut Context<'_>,
    ) -> Result<Change, Rejection> {
        match command {
            Command::Open(new) => lifecycle::open_room(self, *new, context),
            Command::Join { name, team, token } => {
                joining::join(self, &name, team, token, Proof::FreeName, context)
            }
            Command::JoinAsListed { place, token } => {
                joining::tap_name(self, place, token, context)
            }
            Command::Recover { name, code, token } => {
                recovery::by_code(self, &name, &code, token, context)
            }
            Command::Claim { name, token } => recovery::claim(self, &name, token),
            Command::TakeBack { seat, token } => reseating::take_back(self, seat, token, context),
            Command::UseCard { pupil, token, may_join } => {
                cards::open_seat(self, pupil, token, may_join, context)
            }
            Command::SignOutCard { pupil, device } => {
                Ok(cards::sign_out(self, pupil, device, context))
            }
            Command::Seat(seat, command) => {
                let has_words = matches!(
                    command,
                    SeatCommand::Write(..)
                        | SeatCommand::WritePlan { .. }
                        | SeatCommand::Invent { .. }
                        | SeatCommand::SaveRobot { .. }
                );
                // An erased seat's phone is signed out, but may have had a request on the way.
                if self.find_seat(seat)?.erased && has_words {
                    return Err(Rejection::SeatRemoved);
                }
                for_seat(self, seat, command, context)
            }
            Command::Teacher(command) => for_teacher(self, command, context),
            Command::Auto(auto) => automatic::decide(self, auto, context),
        }
    }
}

fn for_seat(
    room: &Room,
    seat: SeatId,
    command: SeatCommand,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    use SeatCommand as Do;
    match command {
        Do::Suggest(turn, choice) => match debrief::question_at(room, turn) {
            Some(question) => debrief::answer(room, seat, question, choice, context.now),
            None => play::suggest(room, seat, turn, choice, context.now),
        },
        Do::Play(turn, choice) => play::as_seat(room, seat, turn, choice, context.now),
        Do::AnswerCheck { check, number, take } => check::answer(room, seat, check, number, take),
        Do::BeginCheck { .. } if room.activity().path().is_some() => path::begin_check(room, seat),
        Do::BeginCheck { tried } => homework::begin_check(room, seat, tried),
        Do::StopGame(game) => Ok(own_pace::stop_game(room, seat, game)),
        Do::ChooseBoard(board) => own_pace::choose_board(room, seat, board, context),
        Do::Invent { setup, first_wins, why } => {
            practice::invent(room, seat, *setup, first_wins, &why, context)
        }
        Do::PlayInventionAgain => practice::play_invention_again(room, seat, context),
        Do::WorkOnMap { of, maker, attempts } => mapping::work(room, seat, (of, maker), attempts),
        Do::SaveRobot { scope, program, verdict } => {
            robots::save(room, seat, scope, &program, verdict)
        }
        Do::PlayLevel { level, step, act } => path::play(room, seat, (level, step), act),
        Do::EnterRobot(team) => league::enter(room, seat, team),
        Do::GuessGold { step, piles } => debrief_map::guess(room, seat, step, piles),
        Do::Write(scope, text) => writing::write(room, seat, scope, &text),
        Do::SayReady(seen) => Ok(huddle::say_ready(room, seat, seen)),
        Do::WritePlan { huddle, team, text } => huddle::write_plan(room, seat, huddle, team, &text),
        Do::DemandRematch(after) => Ok(together::demand_rematch(room, seat, after)),
        Do::NoteLateAnswer => Ok(Change::unless(
            room.running_tournament().is_err() || !room.taking_part.is_distracted(seat),
            TournamentEvent::AnsweredLate { seat },
        )),
        Do::PairByCode(code) => partners::pair_by_code(room, seat, code),
        Do::Unpair(partner) => partners::unpair(room, seat, partner),
        Do::SharePhone { name, token } => partners::share_phone(room, seat, &name, token, context),
        Do::SetAway(away) => partners::come_or_go(room, seat, away),
        Do::ReportPartnerGone => partners::report_gone(room, seat, context),
    }
}

fn for_teacher(
    room: &Room,
    command: TeacherCommand,
    context: &mut Context<'_>,
) -> Result<Change, Rejection> {
    use TeacherCommand as Do;
    match command {
        Do::Advance(step) => step::advance(room, step, context),
        Do::OpenActivity { after, plan, hint } => lifecycle::open_next(room, after, *plan, &hint),
        Do::EndActivity(activity) => lifecycle::end_activity(room, activity),
        Do::NameBoards(names) => Ok(board_names::name_boards(room, &names)),
        Do::SetPaused(paused) => Ok(lifecycle::set_paused(room, paused, context.now)),
        Do::Redraw { draw, keep_empty } => {
            room.running_tournament()?.redraw(room, draw, keep_empty, context)
        }
        Do::SetTurnRules(rules) => room.running_tournament()?.set_turn_rules(rules),
        Do::SetOpponent { against_teacher } => {
            Ok(room.running_tournament()?.set_opponent(against_teacher))
        }
        Do::SetHold(held) => partners::set_hold(room, held),
        Do::SendAway(seat) => partners::send_away(room, seat),

        Do::AnnounceStrategy => {
            Ok(Change::unless(room.activity().announced, TeachingEvent::StrategyAnnounced))
        }
        Do::Reveal(scope) => reveal::reveal(room, scope),
        Do::OpenDebrief(plan) => debrief::open(room, *plan),
        Do::SetWording { is_formal } => {
            Ok(Change::unless(room.is_formal == is_formal, TeachingEvent::WordingSet { is_formal }))
        }
        Do::StartCheck { after, plan } => check::start(room, after, *plan, context),
        Do::Mark(written, sound) => writing::mark(room, written, sound),
        Do::Reply(written, words, sound) => {
            let mut change = writing::reply(room, written, &words)?;
            if let Some(sound) = sound {
                change.append(writing::mark(
                    room,
                    DraftRef { writing: written, draft: None },
                    sound,
                )?);
            }
            Ok(change)
        }
        Do::ShowRobots(programs) => robots::show(room, programs),
        Do::Star { game, step, note } => highlights::star(room, game, step, note.as_deref()),
        Do::ReopenHomework => homework::reopen(room),
        Do::SetDue(due) => homework::set_due(room, due),
        Do::SetSpotlight(written) => writing::set_spotlight(room, written),

        Do::SetLocked(locked) => {
            Ok(Change::unless(room.is_locked() == locked, RoomEvent::LockSet { locked }))
        }
        Do::SetLanguage(language) => {
            let tag = language.map(|language| language.tag().to_owned());
            Ok(Change::unless(room.language == language, RoomEvent::LanguageSet { tag }))
        }
        Do::SetReseating(true) => reseating::open(room, context.now),
        Do::SetReseating(false) => {
            Ok(Change::unless(room.reseating.is_none(), PeopleEvent::ReseatingClosed))
        }
        Do::UndoTakingBack(seat) => reseating::undo(room, seat),
        Do::ShuffleTeams => seating::shuffle_teams(room, context),
        Do::RenameTeam(team, name) => seating::rename_team(&room.people, team, &name),
        Do::EditSeat { seat, name, team } => seating::edit_seat(room, seat, name.as_deref(), team),
        Do::Identify(seat, who) => identity::identify(room, seat, &who, context),
        Do::FollowClass(roll) => Ok(places::follow(room, &roll)),
        Do::CorrectName(pupil) => Ok(places::correct_name(room, &pupil)),
        Do::GiveFreshStart(seat) => seating::give_fresh_start(room, seat),
        Do::RemoveSeat(seat) => seating::remove_seat(room, seat),
        Do::Erase(erasure) => erasing::erase(room, &erasure, context.language),
        Do::AnswerClaim { seat, check_number, approve } => {
            recovery::answer_claim(room, seat, check_number, approve, context)
        }

        Do::Play(turn, choice) => play::as_teacher(room, turn, choice, context.now),
        Do::Correct { correction, confirmed } => {
            corrections::correct(room, correction, &confirmed, context)
        }
    }
}
