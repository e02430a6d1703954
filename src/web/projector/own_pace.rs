//! The words and sizes of the slides for practice, pairs, an experiment and a written answer.

use crate::{
    insight::Proportion,
    nim::Setup,
    room::{ActivityType, Arm, Design},
    say,
    text::{Language, Text},
    view::{BoardProgress, Gap, OwnPaceSlide, ProjectorView, ResultsView},
};

/// The lobby has a figure for each student, up to this many.
pub(super) const MOST_ARRIVALS_DRAWN: usize = 48;
/// With more boards than this, their list takes two rows and has no pictures.
pub(super) const MOST_BOARDS_PICTURED: usize = 4;
/// With more lines than this, a written answer is run together as a paragraph.
const MOST_LINES_KEPT: usize = 45;

pub(super) fn heading(t: &Language, title: &str, slide: &OwnPaceSlide) -> Text {
    if !title.is_empty() {
        Text::typed(title)
    } else if slide.class.lesson == ActivityType::Experiment {
        t.projector_experiment_heading()
    } else {
        say::lesson(t, &slide.class.lesson)
    }
}

/// What a lesson asks of the class now. It takes the place of the activity's usual words.
pub(super) fn task(t: &Language, view: &ProjectorView) -> Option<Text> {
    view.lesson_step.map(|(lesson, step)| say::course::task(t, &lesson, &step))
}

/// What students read while they join.
pub(super) fn instructions(t: &Language, slide: &OwnPaceSlide) -> Text {
    match slide.class.lesson {
        ActivityType::Map => t.projector_map_instructions(),
        ActivityType::League => t.projector_robots_instructions(),
        ActivityType::Path => t.projector_path_instructions(),
        ActivityType::Pairs => t.projector_pairs_instructions(),
        ActivityType::Experiment => t.projector_experiment_instructions(),
        ActivityType::Practice | ActivityType::Homework | ActivityType::Tournament => {
            t.projector_practice_instructions()
        }
    }
}

/// What students should be doing now.
pub(super) fn advice(t: &Language, slide: &OwnPaceSlide) -> Text {
    let class = &slide.class;
    match class.lesson {
        _ if slide.ended => t.projector_results_are_next(),
        ActivityType::Experiment if class.thinking.is_some() => t.projector_think_alone(),
        ActivityType::Experiment => t.projector_play_alone(class.finished, slide.students),
        ActivityType::League => t.projector_robots_advice(),
        ActivityType::Pairs if slide.is_time_for_key => t.projector_read_key(),
        ActivityType::Pairs if class.held => t.projector_held(),
        ActivityType::Pairs => t.projector_look_for_pattern(),
        ActivityType::Practice
        | ActivityType::Homework
        | ActivityType::Map
        | ActivityType::Path
        | ActivityType::Tournament => t.projector_own_pace(),
    }
}

/// What the number in the ring counts.
pub(super) fn tally(t: &Language, slide: &OwnPaceSlide, progress: &BoardProgress) -> Text {
    match (slide.class.lesson, progress.done) {
        (ActivityType::Pairs, done) => t.projector_have_played(done, slide.students),
        (_, 0) => t.projector_nobody_has_won(),
        (_, done) => t.projector_have_won(done, slide.students),
    }
}

pub(super) fn list_heading(t: &Language, slide: &OwnPaceSlide) -> Text {
    match slide.class.lesson {
        ActivityType::Pairs => t.projector_played_each(),
        _ => t.projector_won_each(),
    }
}

pub(super) fn list_class(slide: &OwnPaceSlide) -> &'static str {
    match slide.boards.len() {
        ..=MOST_BOARDS_PICTURED => "puzzle-list",
        5..=8 => "puzzle-list two-rows",
        _ => "puzzle-list three-rows",
    }
}

pub(super) fn rules_class(t: &Language, setup: &Setup) -> &'static str {
    let is_long = say::rules(t, setup).plain().chars().count() > 110;
    if is_long { "puzzle-rules long" } else { "puzzle-rules" }
}

/// Out of 100, for the length of a bar or of a ring's arc.
pub(super) fn percent_done(slide: &OwnPaceSlide, progress: &BoardProgress) -> usize {
    (100 * progress.done).div_ceil(slide.students.max(1))
}

/// The answer to an experiment's question.
pub(super) fn finding(t: &Language, results: &ResultsView) -> Text {
    match (results.design, results.gap()) {
        (_, Gap::Unknown) => t.projector_found_nothing(),
        (_, Gap::Level) => t.projector_found_level(),
        (Design::Hint, Gap::Clear(Arm::Treated)) => t.projector_found_hint_helped(),
        (Design::Hint, Gap::Clear(Arm::Control)) => t.projector_found_hint_hindered(),
        (Design::Hint, Gap::Slight(Arm::Treated)) => t.projector_found_hint_ahead(),
        (Design::Hint, Gap::Slight(Arm::Control)) => t.projector_found_hint_behind(),
        (Design::Order, Gap::Clear(Arm::Treated)) => t.projector_found_six_helped(),
        (Design::Order, Gap::Clear(Arm::Control)) => t.projector_found_six_hindered(),
        (Design::Order, Gap::Slight(Arm::Treated)) => t.projector_found_six_ahead(),
        (Design::Order, Gap::Slight(Arm::Control)) => t.projector_found_six_behind(),
    }
}

/// How far the [`finding`] can be trusted.
pub(super) fn caution(t: &Language, results: &ResultsView) -> Text {
    let wins = &results.wins;
    let mut sentences = Vec::new();
    match (results.gap(), wins.p_value()) {
        (Gap::Unknown, _) | (_, None) => {}
        (Gap::Level, _) => sentences.push(t.projector_could_miss_effect()),
        (Gap::Slight(_), Some(p)) => {
            sentences.extend([luck(t, p), t.projector_could_miss_effect()])
        }
        (Gap::Clear(_), Some(p)) => sentences.extend([luck(t, p), t.projector_only_one_class()]),
    }
    if wins.left_out > 0 {
        sentences.push(t.projector_left_out(wins.left_out));
    }
    if wins.is_blurred {
        sentences.push(t.projector_blurred());
    }
    t.paragraph(sentences)
}

fn luck(t: &Language, p_value: f64) -> Text {
    if p_value < 0.01 {
        t.projector_luck_rarely()
    } else {
        t.projector_luck_so_often((p_value * 100.0).round() as usize)
    }
}

pub(super) fn arm_name(t: &Language, results: &ResultsView, arm: &Arm) -> Text {
    match (results.design, arm) {
        (Design::Hint, Arm::Treated) => t.results_with_hint(),
        (Design::Hint, Arm::Control) => t.results_without_hint(),
        (Design::Order, Arm::Treated) => t.projector_six_first(),
        (Design::Order, Arm::Control) => t.projector_six_after(),
    }
}

/// Whether each student of an arm won, with the winners first.
pub(super) fn each_student(won: &Proportion) -> Vec<bool> {
    (0..won.of).map(|student| student < won.yes).collect()
}

/// Both arms are drawn at one size, so that they can be compared by eye.
pub(super) fn arms_class(results: &ResultsView) -> &'static str {
    let [treated, control] = results.wins.arms;
    figures_class(&treated.of.max(control.of))
}

/// For two groups side by side, with a figure for each of so many students.
pub(super) fn figures_class(students: &usize) -> &'static str {
    match students {
        ..=14 => "arms",
        15..=30 => "arms large",
        31..=90 => "arms larger",
        _ => "arms largest",
    }
}

pub(super) fn hint_class(hint: &str) -> &'static str {
    if hint.chars().count() > 120 { "hint long" } else { "hint" }
}

/// Hundreds of short lines would be too small to read, even in columns.
pub(super) fn answer_text(text: &str) -> String {
    if text.lines().count() > MOST_LINES_KEPT { text.replace('\n', " / ") } else { text.to_owned() }
}

/// A cautious size, for a browser in which no script measures the answer.
pub(super) fn answer_class(text: &str) -> &'static str {
    match (text.chars().count(), text.lines().count()) {
        (..=120, ..=4) => "short",
        (..=600, ..=12) => "medium",
        _ => "long",
    }
}
