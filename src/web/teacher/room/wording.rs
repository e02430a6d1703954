//! Chooses the messages for a room's live page.

use crate::{
    nim::Chapter,
    room::InterventionKind,
    room::Slide,
    say,
    text::{Language, Text},
    view::{
        ClassState, Conclusion, DebriefControls, EarlierResults, Hold, HomeworkOverview, Interlude,
        InterventionLine, Leaving, ListLink, OwnPaceControls, Readiness, RunningGame, SeatDetails,
        Situation, Student, TeacherView, TeamStatus, TeamView,
    },
    web::page::Page,
    web::{http::network::PhoneAddress, ui},
};

const MOST_AWAITED_NAMED: usize = 8;

/// The lesson, or a tournament's board.
pub(super) fn activity(t: &Language, view: &TeacherView) -> Text {
    match &view.grid {
        Some(_) if view.homework.is_some() => t.homework_label(),
        Some(grid) => say::lesson(t, &grid.class.lesson),
        None => say::board_name_in(t, &view.board_names, &view.setup),
    }
}

pub(super) fn attendance(t: &Language, view: &TeacherView) -> Text {
    if view.students == 0 {
        t.room_students(view.students)
    } else {
        t.room_students_connected(view.students, view.connected)
    }
}

/// What is happening now, to go above the teacher's next step.
pub(super) fn situation(page: &Page, view: &TeacherView, address: &PhoneAddress) -> Text {
    let t = page.t;
    let how_to_join = t.room_how_to_join(address.short(), view.code);
    match &view.situation {
        Situation::Paused => t.room_paused(),
        Situation::Interrupted => t.room_interrupted(),
        Situation::Debrief(controls) => debrief(t, controls, view.students),
        Situation::ShowingRobots => t.room_robots_showing(),
        Situation::Recap => t.paragraph([t.room_recap(), how_to_join]),
        Situation::Screening => t.room_screening(),
        Situation::Check(check) if check.shows_results => t.check_showing(),
        Situation::Check(check) => t.check_running(check.finished, check.students),
        Situation::Over(wrap_up) => {
            let demands =
                (view.rematch_demands > 0).then(|| t.rematch_demands(view.rematch_demands));
            t.paragraph([conclusion(t, &wrap_up.conclusion), demands.unwrap_or_default()])
        }
        Situation::OwnPace(controls) => match &view.homework {
            Some(overview) => homework(page, view, overview),
            None => own_pace(t, controls, view.students, how_to_join),
        },
        Situation::Waiting(waiting) => {
            let huddle = view.huddle.as_ref().map(|huddle| ui::huddle_progress(t, huddle));
            t.paragraph([interlude(t, waiting, how_to_join), huddle.unwrap_or_default()])
        }
        Situation::Playing => t.room_games_playing(view.running.len()),
    }
}

fn debrief(t: &Language, controls: &DebriefControls, students: usize) -> Text {
    match controls.slide {
        Slide::Ask(_) | Slide::NextGold(_) => {
            let mut sentences = vec![t.room_debrief_question()];
            if let Some(answered) = controls.answered {
                sentences.push(t.room_debrief_answered(answered, students));
            }
            t.paragraph(sentences)
        }
        Slide::Votes(_) => t.room_debrief_votes(),
        Slide::Answer(_) | Slide::WhyGold(_) => t.room_debrief_answer(),
        Slide::Explain(_, Chapter::Exists) => t.room_debrief_opening(),
        Slide::Explain(..) | Slide::WholeMap => t.room_debrief_explanation(),
    }
}

fn conclusion(t: &Language, conclusion: &Conclusion) -> Text {
    match conclusion {
        Conclusion::Final(result) => say::tournament_result(t, result),
        Conclusion::TournamentCutShort => t.room_ended_early(),
        Conclusion::OwnPaceEnded => t.room_activity_over(),
    }
}

fn homework(page: &Page, view: &TeacherView, overview: &HomeworkOverview) -> Text {
    let t = page.t;
    let name = say::room_name(t, &view.title, view.code);
    say::homework_news(
        t,
        name,
        t.deadline(&overview.due, &page.zone),
        overview.is_overdue,
        overview.tally,
    )
}

fn own_pace(t: &Language, controls: &OwnPaceControls, students: usize, how_to_join: Text) -> Text {
    let mut sentences = Vec::new();
    match &controls.class {
        ClassState::Joining => sentences.push(how_to_join),
        ClassState::ChoosingPartners => sentences.extend([how_to_join, t.room_choosing_partners()]),
        ClassState::Thinking(countdown) => {
            sentences.push(t.room_students_thinking(ui::countdown(t, countdown)));
        }
        ClassState::HeldInFirstPart { finished } => {
            sentences.push(t.room_finished_first_part(finished, students));
        }
        ClassState::League { written, entrants, heats } => {
            sentences.push(t.room_robots_written(written, entrants));
            sentences.extend((*heats > 0).then(|| t.room_robots_heats(heats)));
        }
        ClassState::OnPath { finished, set, stuck } => {
            sentences.push(t.room_path_finished(finished, set));
            sentences.extend((*stuck > 0).then(|| t.room_path_stuck_count(stuck)));
        }
        ClassState::Mapping { finished } => {
            sentences.push(t.room_finished_every_map(finished, students))
        }
        ClassState::Playing { finished, explained, latecomers_thinking } => {
            sentences.push(t.room_finished_every_game(finished, students));
            sentences.extend(explained.map(|explained| t.room_explained(explained)));
            if *latecomers_thinking > 0 {
                sentences.push(t.room_latecomers_thinking(latecomers_thinking));
            }
        }
    }
    match controls.hold {
        Hold::Off => {}
        Hold::On => sentences.push(t.room_held()),
        Hold::ReadyToLift => sentences.push(t.room_before_second_part()),
    }
    t.paragraph(sentences)
}

fn interlude(t: &Language, interlude: &Interlude, how_to_join: Text) -> Text {
    match interlude {
        Interlude::Joining => how_to_join,
        Interlude::BeforeHuddle | Interlude::BeforeClassGame => t.room_rules_showing(),
        Interlude::BeforeDraw => t.paragraph([t.room_rules_showing(), t.room_latecomers()]),
        Interlude::BeforeRound => t.room_draw_showing(),
        Interlude::BeforeFinal(champion) => {
            let announcement = t.room_champion(ui::badge(t, &champion.badge));
            t.paragraph([announcement, say::champion_reason(t, champion)])
        }
    }
}

/// Whom a game is waiting for.
pub(super) fn waiting(t: &Language, running: &RunningGame) -> Text {
    let actor = running.game.actor();
    if let Some(votes @ Readiness::Votes { .. }) = &running.readiness {
        return say::readiness(t, votes);
    }
    let awaited = &running.waiting_for;
    if awaited.is_empty() {
        return t.room_thinking(actor);
    }
    let team = ui::badge(t, actor);
    let named = awaited.iter().take(MOST_AWAITED_NAMED);
    let names = t.series(named.map(|student| awaited_student(t, student)));
    match awaited.len().saturating_sub(MOST_AWAITED_NAMED) {
        0 => t.room_waiting_for(team, names),
        others => t.room_waiting_for_many(team, names, others),
    }
}

fn awaited_student(t: &Language, student: &Student) -> Text {
    if student.connected { t.show(&student.name) } else { t.room_waiting_for_away(&student.name) }
}

/// Who a seat is, and how it came to be here.
pub(super) fn about_student(t: &Language, student: &SeatDetails) -> Option<Text> {
    let mut sentences = Vec::new();
    if student.removed {
        sentences.push(t.edit_seat_removed());
    }
    match &student.link {
        ListLink::NoList => {}
        ListLink::Unlisted => sentences.push(t.edit_seat_unlisted()),
        ListLink::Listed(name) => sentences.push(t.edit_seat_listed(name)),
    }
    if student.late {
        sentences.push(t.edit_seat_late());
    }
    if !student.device_mates.is_empty() {
        sentences.push(t.edit_seat_device_mates(t.all_of(&student.device_mates)));
    }
    (!sentences.is_empty()).then(|| t.paragraph(sentences))
}

/// The mark on a team that has nothing more to play.
pub(super) fn team_mark(t: &Language, status: &TeamStatus) -> Option<Text> {
    match status {
        TeamStatus::Idle | TeamStatus::In(_) => None,
        TeamStatus::LeftOutOfDraw => Some(t.room_team_undrawn()),
        TeamStatus::Out => Some(t.room_team_out()),
        TeamStatus::Withdrawn(_) => Some(t.room_team_withdrew()),
    }
}

/// A team that a student could be moved to.
pub(super) fn team_option(t: &Language, team: &TeamView) -> Text {
    let members = team.members.len();
    match team_mark(t, &team.status) {
        Some(mark) => t.edit_seat_marked_team_option(&team.badge, members, mark),
        None => t.edit_seat_team_option(&team.badge, members),
    }
}

/// What withdrawing a team would do, or has done.
pub(super) fn withdrawal(t: &Language, status: &TeamStatus) -> Text {
    let effect = match status {
        TeamStatus::Idle | TeamStatus::LeftOutOfDraw => return Text::default(),
        TeamStatus::In(Leaving::OpponentsGoThrough) => t.edit_team_would_give_walkover(),
        TeamStatus::In(Leaving::GamesCountForNobody) => t.edit_team_would_be_struck_out(),
        TeamStatus::In(Leaving::AnotherPlaysFinal) => t.edit_team_would_need_stand_in(),
        TeamStatus::In(Leaving::ResultsStand) | TeamStatus::Out => {
            t.edit_team_would_change_nothing()
        }
        TeamStatus::Withdrawn(EarlierResults::GamesCountForNobody) => t.edit_team_struck_out(),
        TeamStatus::Withdrawn(EarlierResults::StillChampion) => t.edit_team_still_champion(),
        TeamStatus::Withdrawn(EarlierResults::ResultsStand) => t.edit_team_results_stand(),
    };
    t.paragraph([effect, t.edit_team_students_watch()])
}

pub(super) fn intervention(t: &Language, line: &InterventionLine, room_url: &str) -> Text {
    use InterventionKind as Kind;

    let name = &line.name;
    let sides = line
        .game
        .as_ref()
        .map(|game| t.versus(&game.sides.0[0], &game.sides.0[1]))
        .unwrap_or_default();
    let said = match line.kind {
        Kind::RecoveredSeat => t.room_record_recovered(name),
        Kind::UndidTakingBack => t.reseating_record_undone(name),
        Kind::Renamed => t.room_record_renamed(name),
        Kind::StudentCameBack => t.room_record_came_back(name),
        Kind::IdentifiedStudent => t.room_record_identified(name),
        Kind::MergedSeats => t.room_record_merged(name),
        Kind::MovedStudent => t.room_record_moved(name),
        Kind::RemovedStudent => t.room_record_removed(name),
        Kind::ShuffledTeams => t.room_record_shuffled(),
        Kind::WithdrewTeam => t.room_record_withdrew(name),
        Kind::ReinstatedTeam => t.room_record_reinstated(name),
        Kind::ReopenedHomework => t.room_record_reopened(),
        Kind::EndedActivity => t.room_record_ended(),
        Kind::AnnouncedStrategy => t.room_record_announced(),
        Kind::RevealedStrategy => t.room_record_revealed(),
        Kind::ErasedName => t.room_record_erased(),
        Kind::AnonymisedRoom => t.room_record_anonymised(),
        Kind::AwardedGame => t.room_record_awarded(sides),
        Kind::UndidAward => t.room_record_undid_award(sides),
        Kind::UndidMove => t.room_record_undid(sides),
        Kind::RestartedGame => t.room_record_restarted(sides),
        Kind::SetGameAside => t.room_record_set_aside(sides),
        Kind::StoppedGame => t.room_record_stopped(sides),
    };
    match &line.game {
        Some(game) => said.linking(format!("{room_url}/games/{}", game.id)),
        None => said,
    }
}
