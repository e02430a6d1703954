//! The review's first screen, which the printed report also opens with.

use askama::{Template, filters::HtmlSafe};

use crate::{
    insight::{Score, whole_percent},
    nim::Verdict,
    room::{BoardNames, Code},
    say,
    text::{Language, Text},
    view::{Band, ClassReview, ReplayView, StudentNow, Subject, Summary},
    web::{page::Page, ui},
};

/// The most names that one group shows on the screen. A printed report lists everybody.
const MOST_NAMES: usize = 40;
const MOST_BOARDS_NAMED: usize = 3;

#[derive(Template)]
#[template(path = "teacher/review/class/summary.html")]
pub(super) struct SummaryPart<'a> {
    pub page: &'a Page,
    pub here: &'a str,
    pub code: Code,
    pub subject: &'a Subject,
    pub has_buttons: bool,
}

impl HtmlSafe for SummaryPart<'_> {}

impl SummaryPart<'_> {
    fn most_names(&self) -> usize {
        if self.has_buttons { MOST_NAMES } else { usize::MAX }
    }
}

/// The answer to the teacher's question, in a sentence or two.
pub(super) fn headline(t: &Language, subject: &Subject) -> Text {
    let summary = &subject.summary;
    let has_answers = subject.class.as_ref().is_some_and(|class| class.overall.asked > 0);
    let before = match summary.counts.found_it {
        _ if subject.class.is_none() && summary.checked && !summary.has_maps() => Text::default(),
        _ if subject.games.iter().all(|game| game.line.moves == 0) && !summary.has_maps() => {
            if subject.has_practice {
                t.summary_only_practice()
            } else {
                t.summary_nothing_yet()
            }
        }
        _ if summary.students.is_empty() && !has_answers => t.summary_no_answers(),
        0 if summary.has_maps() && summary.unknown().len() == summary.students.len() => {
            t.summary_only_team_maps()
        }
        0 if summary.unknown().len() == summary.students.len() => t.summary_too_few_answers(),
        0 if summary.revealed => t.summary_nobody_did_find(),
        0 => t.summary_nobody_found(),
        found if summary.revealed => t.summary_found(found),
        found => t.summary_have_found(found),
    };
    let now = summary.has_later_evidence().then(|| t.summary_have_it(summary.counts.have_it));
    t.paragraph([before, now.unwrap_or_default()])
}

/// Every board that has these rules, by its name.
pub(super) fn boards(t: &Language, names: &BoardNames, summary: &Summary) -> Text {
    let first = &summary.setups[..summary.setups.len().min(MOST_BOARDS_NAMED)];
    let named = say::list_of_boards(t, names, first);
    match summary.setups.len().saturating_sub(MOST_BOARDS_NAMED) {
        0 => named,
        more => t.summary_more_boards(named, more),
    }
}

fn label(t: &Language, student: &StudentNow, is_about_finding: &bool) -> Text {
    if *is_about_finding && student.only_probably {
        t.summary_probably(&student.name)
    } else {
        t.show(&student.name)
    }
}

fn label_with_map(t: &Language, student: &StudentNow) -> Text {
    match student.map.as_ref().and_then(|map| map.stopped_at.as_ref()) {
        Some(at) => t.summary_map_stopped(&student.name, say::map::place(t, at)),
        None => t.show(&student.name),
    }
}

/// Why nobody is known to have got it since the reveal.
fn no_later_evidence(t: &Language, summary: &Summary) -> Text {
    match (summary.revealed, summary.check) {
        (false, _) => t.summary_got_secret(),
        (true, None) if summary.setups[0].board.has_chance() => t.summary_got_cannot_check(),
        (true, _) => t.summary_got_unchecked(),
    }
}

fn chart_heading(t: &Language, class: &ClassReview) -> Text {
    match class.saw_the_win_from() {
        Some(pieces) => t.summary_saw_from(pieces, class.setup.look),
        None => t.summary_saw_nothing(),
    }
}

fn height(band: &Band) -> i64 {
    whole_percent(band.score.accuracy().unwrap_or_default())
}

fn share(t: &Language, score: &Score) -> Text {
    t.percent(&score.accuracy().unwrap_or_default())
}

/// What was played at the turning point, what would have won, and how many saw that.
fn story(t: &Language, replay: &ReplayView) -> Text {
    let Some(chosen) = &replay.chosen else { return Text::default() };
    let setup = &replay.table.setup;
    let sentence = t.replay_chose(&chosen.mover, say::choice(t, setup, &chosen.choice));
    let mut sentences = vec![match replay.lifted() {
        Some(_) if replay.table.position.piles().len() == 1 => {
            t.summary_game_move(say::standing(t, &replay.table), sentence)
        }
        _ => t.summary_game_choice(sentence),
    }];
    let verdict = |judgement| say::verdict(t, setup, &chosen.choice, judgement, &chosen.better);
    sentences.extend(chosen.judgement.as_ref().map(verdict));

    let groups = || chosen.team_said.iter().chain(&chosen.watchers_said);
    let answered: usize = groups().map(|group| group.names.len()).sum();
    let right = groups().filter(|group| group.verdict == Some(Verdict::Best));
    if answered > 1 {
        sentences.push(
            t.summary_game_seen(right.map(|group| group.names.len()).sum::<usize>(), answered),
        );
    }
    t.paragraph(sentences)
}
