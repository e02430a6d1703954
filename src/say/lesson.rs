//! Players, rooms, rounds, results, and the teacher's next step.

use crate::{
    nim::Chapter,
    room::Hint,
    room::{ActivityId, ActivityType, Code, Design, GameId, HomeworkTally, Player, Slide, Step},
    text::{Argument, HasKind, Language, Number, Text, Value},
    view::{Badge, Champion, ChampionReason, FinalResult, NextStep, Readiness, Round},
};

/// A player's name, as at the start of a sentence.
impl Argument for Badge {
    fn value(&self, t: &Language) -> Value {
        Value::Words(match self.player {
            Player::Seat(_) if self.is_lettered() => t.player_lettered(Text::symbols(&self.name)),
            Player::Team(_) | Player::Seat(_) => Text::typed(&self.name),
            Player::Class => t.player_class(),
            Player::Teacher => t.player_teacher(),
            Player::Computer => t.player_computer(),
        })
    }

    fn kind(&self) -> Option<&'static str> {
        Some(match self.player {
            Player::Team(_) => "team",
            Player::Class => "class",
            Player::Seat(_) => "student",
            Player::Teacher => "teacher",
            Player::Computer => "computer",
        })
    }
}

impl HasKind for Badge {}

impl Argument for Code {
    fn value(&self, _: &Language) -> Value {
        Value::Words(Text::from_html(format!("<bdi translate=\"no\">{self}</bdi>")))
    }
}

impl Argument for ActivityId {
    fn value(&self, t: &Language) -> Value {
        self.0.value(t)
    }
}

impl Number for ActivityId {}

impl Argument for GameId {
    fn value(&self, t: &Language) -> Value {
        self.0.value(t)
    }
}

pub(crate) fn room_name(t: &Language, title: &str, code: impl Argument) -> Text {
    if title.is_empty() { t.untitled_room(code) } else { Text::typed(title) }
}

pub(crate) fn lesson(t: &Language, lesson: &ActivityType) -> Text {
    match lesson {
        ActivityType::Tournament => t.lesson_tournament(),
        ActivityType::Practice => t.lesson_practice(),
        ActivityType::Homework => t.homework_label(),
        ActivityType::Map => t.lesson_map(),
        ActivityType::League => t.lesson_robots(),
        ActivityType::Path => t.lesson_path(),
        ActivityType::Pairs => t.lesson_pairs(),
        ActivityType::Experiment => t.lesson_experiment(),
    }
}

pub(crate) fn about_lesson(t: &Language, lesson: &ActivityType) -> Text {
    match lesson {
        ActivityType::Tournament => t.about_tournament(),
        ActivityType::Practice | ActivityType::Homework => t.about_practice(),
        ActivityType::Map => t.about_map(),
        ActivityType::League => t.about_robots(),
        ActivityType::Path => t.about_path(),
        ActivityType::Pairs => t.about_pairs(),
        ActivityType::Experiment => t.about_experiment(),
    }
}

/// Names one game of the round.
pub(crate) fn round(t: &Language, round: &Round) -> Text {
    match round {
        Round::Numbered(number) => t.round_numbered(number),
        Round::QuarterFinal => t.round_quarter_final(),
        Round::SemiFinal => t.round_semi_final(),
        Round::TeamFinal => t.round_team_final(),
        Round::Friendly => t.round_friendly(),
        Round::Final => t.round_final(),
        Round::FinalAgainstTeacher => t.round_final_against_teacher(),
        Round::Challenge => t.round_challenge(),
        Round::Practice => t.round_practice(),
        Round::Invention => t.round_invention(),
        Round::Part(number) => t.round_part(number),
        Round::Experiment => t.round_experiment(),
    }
}

/// Names all the games of the round together.
pub(crate) fn round_heading(t: &Language, whole: &Round) -> Text {
    match whole {
        Round::QuarterFinal => t.round_quarter_finals(),
        Round::SemiFinal => t.round_semi_finals(),
        _ => round(t, whole),
    }
}

pub(crate) fn champion_reason(t: &Language, champion: &Champion) -> Text {
    match &champion.why {
        ChampionReason::LastStanding => t.champion_last_standing(),
        ChampionReason::WentFurthest => t.champion_went_furthest(),
        ChampionReason::MostWins => t.champion_most_wins(),
        ChampionReason::HeadToHead(teams) => t.champion_head_to_head(t.all_of(teams)),
        ChampionReason::Lots(teams) => t.champion_lots(t.all_of(teams)),
    }
}

/// How the tournament ended. An open challenge that has a result is the later news.
pub(crate) fn final_result(t: &Language, result: &FinalResult) -> Text {
    match &result.challenge_winners {
        Some(winners) if !winners.is_empty() => {
            return t.paragraph([t.projector_challenge_winners(winners.len()), t.all_of(winners)]);
        }
        Some(_) if !result.challenge_stopped => return t.projector_challenge_no_winners(),
        _ => {}
    }
    if result.awarded && result.champion_won {
        t.final_awarded_to_champion(&result.champion)
    } else if result.awarded {
        t.final_awarded_to_opponent(&result.opponent)
    } else if result.champion_won {
        t.final_won(&result.champion, &result.opponent)
    } else if result.prize.is_empty() {
        t.final_lost(&result.opponent)
    } else {
        t.final_lost_with_prize(&result.opponent, &result.prize)
    }
}

/// The final's result, and that the challenge after it was stopped, if it was.
pub(crate) fn tournament_result(t: &Language, result: &FinalResult) -> Text {
    let mut sentences = vec![final_result(t, result)];
    if result.challenge_stopped {
        sentences.push(t.challenge_stopped());
    }
    t.paragraph(sentences)
}

pub(crate) fn next_step(t: &Language, next: &NextStep) -> Text {
    match next.step {
        Step::ShowRules => t.step_show_rules(),
        Step::StartHuddle => t.step_start_huddle(),
        Step::Draw { .. } => t.step_draw(),
        Step::StartRound(_) => match next.round {
            Some(Round::Numbered(number)) => t.step_start_round(number),
            Some(Round::QuarterFinal) => t.step_start_quarter_finals(),
            Some(Round::SemiFinal) => t.step_start_semi_finals(),
            Some(Round::TeamFinal) => t.step_start_team_final(),
            _ => t.step_start_next_round(),
        },
        Step::StartFinal { against_teacher } => t.step_start_final(against_teacher),
        Step::CloseVote(_) => t.step_close_vote(),
        Step::Rematch { .. } => t.step_rematch(),
        Step::OpenChallenge => t.step_open_challenge(),
        Step::Begin if next.is_mid_lesson => t.step_begin_step(),
        Step::Begin => t.step_begin(),
        Step::RunHeat(number) => t.step_run_heat(number),
        Step::PlayRobotFinal => t.step_robot_final(),
        Step::ShowShortestRobots => t.step_show_shortest_robots(),
        Step::TakeRobotsDown => t.step_take_robots_down(),
        Step::EndThinking => t.step_end_thinking(),
        Step::OpenNextPart => t.step_open_next_part(),
        Step::ShowResults { design: Design::Hint, .. } => t.step_reveal_hint_and_results(),
        Step::ShowResults { design: Design::Order, .. } => t.step_show_results(),
        Step::CloseResults => t.step_close_results(),
        Step::ShowSlide(_) => match next.slide {
            Some(Slide::Ask(_) | Slide::NextGold(_)) if !next.reveals => t.step_next_question(),
            Some(Slide::Votes(_)) => t.step_show_votes(),
            Some(Slide::Answer(_) | Slide::WhyGold(_)) => t.step_reveal_answer(),
            Some(Slide::Explain(_, Chapter::Exists)) => t.step_start_explanation(),
            _ if next.reveals => t.step_reveal_strategy(),
            Some(Slide::Explain(_, Chapter::Name)) => t.step_name_method(),
            Some(Slide::WholeMap) => t.step_show_whole_map(),
            _ => t.step_next_slide(),
        },
        Step::ShowRecap(_) => t.step_next_slide(),
        Step::OpenStepOfLesson(place) => t.step_open_lesson_step(place + 1),
        Step::Screen(_) => t.step_next_move(),
        Step::CloseScreening => t.step_close_screening(),
        Step::CloseDebrief if next.returns_to_game => t.step_back_to_game(),
        Step::ShowCheckResults(_) => t.step_show_check_results(),
        Step::CloseCheck(_) => t.step_close_check(),
        Step::CloseDebrief if next.opens_podium => t.step_open_podium(),
        Step::CloseDebrief => t.step_close_debrief(),
    }
}

/// What a team is waiting for.
pub(crate) fn readiness(t: &Language, readiness: &Readiness) -> Text {
    match *readiness {
        Readiness::Suggestions { awaited } => t.waiting_for_suggestions(awaited),
        Readiness::Captain => t.waiting_for_captain(),
        Readiness::AnyMember => t.waiting_for_anyone(),
        Readiness::Votes { cast, voters } => t.waiting_for_votes(cast, voters),
    }
}

/// The button that stands beside the next step.
pub(crate) fn side_step(t: &Language, next: &NextStep) -> Text {
    if matches!(next.slide, Some(Slide::Explain(..))) {
        t.step_more_pictures()
    } else {
        next_step(t, next)
    }
}

/// When a homework is due, and how far the class has got with it.
pub(crate) fn homework_news(
    t: &Language,
    name: Text,
    due: Text,
    is_overdue: bool,
    tally: HomeworkTally,
) -> Text {
    let when =
        if is_overdue { t.homework_was_due(name, due) } else { t.homework_is_due(name, due) };
    t.paragraph([when, t.homework_tally(tally.done, tally.begun, tally.not_started)])
}

pub(crate) fn hint(t: &Language, hint: &Hint) -> String {
    match hint {
        Hint::BuiltIn => t.default_hint().plain(),
        Hint::Typed(typed) => typed.clone(),
    }
}
