//! The parts of a replay that the review also shows, for its turning point.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::{Look, Verdict},
    room::GameId,
    say,
    text::{Language, Text},
    view::{AnswerGroup, PlayedBy, ReplayView, StepChoice},
    web::ui,
};

const MOST_NAMES: usize = 12;

/// Makes the addresses of a replay's steps.
#[derive(Debug, Clone)]
pub(super) struct ReplayLinks {
    game: String,
    verdicts: bool,
    lens: Option<usize>,
}

impl ReplayLinks {
    pub fn new(room_url: &str, game: GameId) -> Self {
        Self { game: format!("{room_url}/games/{game}"), verdicts: false, lens: None }
    }

    pub fn with_verdicts(self, verdicts: bool) -> Self {
        Self { verdicts, ..self }
    }

    pub fn with_lens(self, lens: Option<usize>) -> Self {
        Self { lens, ..self }
    }

    pub fn step(&self, step: usize) -> String {
        let mut link = format!("{}?move={step}", self.game);
        link += if self.verdicts { "&verdicts" } else { "&plain" };
        if let Some(lens) = self.lens {
            link += &format!("&lens={lens}");
        }
        link
    }
}

/// Every move of the game, each a link to its step.
#[derive(Template)]
#[template(path = "teacher/review/replay/strip.html")]
pub(super) struct Strip<'a> {
    t: &'a Language,
    replay: &'a ReplayView,
    links: ReplayLinks,
}

impl HtmlSafe for Strip<'_> {}

pub(super) fn strip<'a>(t: &'a Language, replay: &'a ReplayView, links: ReplayLinks) -> Strip<'a> {
    Strip { t, replay, links }
}

impl Strip<'_> {
    fn sign(&self) -> char {
        if self.replay.table.setup.look == Look::Counting { '+' } else { '−' }
    }
}

/// The name of the step that decided the game.
pub(super) fn deciding_label(t: &Language, replay: &ReplayView) -> Text {
    if replay.deciding == Some(0) { t.replay_deciding_order() } else { t.replay_deciding_move() }
}

fn verdict_class(verdict: &Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Best) => "best",
        Some(Verdict::Mistake) => "mistake",
        Some(Verdict::NoChoice) | None => "",
    }
}

/// What the teacher can do with the move on show.
#[derive(Template)]
#[template(path = "teacher/review/replay/actions.html")]
pub(super) struct Actions<'a> {
    t: &'a Language,
    replay: &'a ReplayView,
    here: &'a str,
}

impl HtmlSafe for Actions<'_> {}

pub(super) fn actions<'a>(t: &'a Language, replay: &'a ReplayView, here: &'a str) -> Actions<'a> {
    Actions { t, replay, here }
}

/// What happened at this step, whether it was right, and what the students had said.
#[derive(Template)]
#[template(path = "teacher/review/replay/commentary.html")]
pub(super) struct Commentary<'a> {
    t: &'a Language,
    replay: &'a ReplayView,
}

impl HtmlSafe for Commentary<'_> {}

pub(super) fn commentary<'a>(t: &'a Language, replay: &'a ReplayView) -> Commentary<'a> {
    Commentary { t, replay }
}

impl Commentary<'_> {
    fn heading(&self, chosen: &StepChoice) -> Text {
        let t = self.t;
        let mover = ui::badge(t, &chosen.mover);
        if chosen.by == PlayedBy::Rota {
            return t.replay_started(mover);
        }
        t.replay_chose(mover, say::choice(t, &self.replay.table.setup, &chosen.choice))
    }

    fn played_by(&self, chosen: &StepChoice) -> Text {
        let t = self.t;
        let rounded_seconds = chosen.thinking.map(|millis| (millis + 500) / 1000);
        match (&chosen.by, rounded_seconds) {
            (PlayedBy::Student(name), None) => t.replay_by_student(name),
            (PlayedBy::Student(name), Some(seconds)) => t.replay_by_student_after(name, seconds),
            (PlayedBy::Teacher, None) => t.replay_by_you(),
            (PlayedBy::Teacher, Some(seconds)) => t.replay_by_you_after(seconds),
            (PlayedBy::Clock, None) => t.replay_by_clock(),
            (PlayedBy::Clock, Some(seconds)) => t.replay_by_clock_after(seconds),
            (PlayedBy::Computer, None) => t.replay_by_computer(),
            (PlayedBy::Computer, Some(seconds)) => t.replay_by_computer_after(seconds),
            (PlayedBy::Vote, _) => t.replay_by_vote(),
            (PlayedBy::Rota, _) => t.replay_by_rota(),
        }
    }
}

fn names(t: &Language, group: &AnswerGroup) -> Text {
    let listed = t.series(group.names.iter().take(MOST_NAMES));
    match group.names.len().saturating_sub(MOST_NAMES) {
        0 => listed,
        more => t.replay_names_and_more(listed, more),
    }
}
