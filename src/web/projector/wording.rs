//! Chooses the messages for the projector.

use super::fit;
use crate::{
    nim::{Look, Move, Setup},
    room::{Choice, Player, TournamentFormat, WhyAsked},
    say,
    text::{Language, Text},
    view::{
        Badge, BracketSlide, FinalResult, Headline, MapWall, QuestionView, Round, Tabletop,
        WhyRight,
    },
    web::ui,
};

/// With more piles than this, an answer does not list what it leaves.
const MOST_PILES_LISTED: usize = 4;

/// A move that shows how the rules work.
pub(super) fn example(t: &Language, table: &Tabletop, example: &Move) -> Text {
    let take = say::take(t, &table.setup, example);
    let sentence = match table.setup.look {
        Look::Queen => t.projector_example_queen(take),
        Look::Counting => t.projector_example_count(example.amount()),
        _ => t.projector_example_take(take, t.series(table.position.piles_after(*example))),
    };
    t.paragraph([sentence, t.projector_example_next_turn()])
}

/// How the champion is found.
pub(super) fn format(
    t: &Language,
    format: &TournamentFormat,
    setup: &Setup,
    &against_teacher: &bool,
) -> Text {
    let mut sentences = match format {
        TournamentFormat::RoundRobin => {
            vec![t.projector_round_robin(), ui::tie_rule(t, against_teacher)]
        }
        TournamentFormat::Knockout => vec![t.projector_knockout(against_teacher)],
        TournamentFormat::Together => vec![t.projector_together(against_teacher)],
    };
    if setup.board.has_chance() {
        sentences.push(t.projector_luck());
    }
    t.paragraph(sentences)
}

/// A player's name, standing by itself.
pub(super) fn name(t: &Language, badge: &Badge) -> Text {
    match badge.player {
        Player::Computer => t.projector_computer(),
        Player::Teacher => t.projector_teacher(),
        Player::Team(_) | Player::Class | Player::Seat(_) => t.show(badge),
    }
}

pub(super) fn round_heading(t: &Language, round: &Option<Round>) -> Text {
    round.map_or_else(|| t.projector_several_rounds(), |round| say::round_heading(t, &round))
}

pub(super) fn headline(t: &Language, slide: &BracketSlide) -> Text {
    match slide.headline {
        Headline::Draw => t.projector_draw_heading(),
        Headline::Winners => {
            t.projector_round_winners(t.all_of(slide.winners.iter().map(|team| ui::badge(t, team))))
        }
        Headline::NextRound(round) => t.projector_next_round(say::round_heading(t, &round)),
        Headline::SoFar => t.projector_bracket_heading(),
    }
}

/// Names this state of the bracket, so that its news is played once.
pub(super) fn bracket_moment(slide: &BracketSlide) -> String {
    let lots = slide.lots.iter().map(|lot| lot.to_string());
    let winners = slide.winners.iter().filter_map(|team| Some(team.player.team()?.to_string()));
    let numbers: Vec<String> = lots.chain(winners).collect();
    format!("{}-{}", slide.bracket.current, numbers.join("."))
}

pub(super) fn about_opponent(t: &Language, opponent: &Badge) -> Text {
    match opponent.player {
        Player::Teacher => t.projector_about_teacher(),
        _ => t.projector_about_computer(),
    }
}

pub(super) fn ending_heading(t: &Language, result: &FinalResult) -> Text {
    match result.opponent.player {
        _ if result.challenge_winners.is_some() => t.round_challenge(),
        Player::Teacher => t.round_final_against_teacher(),
        _ => t.round_final(),
    }
}

pub(super) fn names(t: &Language, names: &[String]) -> Text {
    match names.len().saturating_sub(fit::MOST_NAMES) {
        0 => t.all_of(names),
        more => t.projector_many_names(t.series(&names[..fit::MOST_NAMES]), more),
    }
}

/// Why the debrief asks about this position.
pub(super) fn why_asked(t: &Language, why_asked: &WhyAsked) -> Text {
    match why_asked {
        WhyAsked::MostlyRight => t.projector_asked_mostly_right(),
        WhyAsked::LostTheThread => t.projector_asked_lost(),
        WhyAsked::FurtherBack => t.projector_asked_further_back(),
    }
}

/// The right answer once it has been revealed, and until then a plain heading.
pub(super) fn votes_heading(t: &Language, question: &QuestionView) -> Text {
    let table = &question.table;
    let answer = match question.right.first() {
        None if question.is_lost => return t.question_every_move_loses(),
        None => return t.projector_votes_heading(),
        Some(&Choice::First(first)) => return right_order(t, &table.setup, first),
        Some(&Choice::Take(answer)) => answer,
    };
    let take = say::take(t, &table.setup, &answer);
    if table.setup.board.has_chance() {
        t.projector_answer_best_chance(take)
    } else if table.setup.look == Look::Counting {
        t.projector_answer_reaching(take, table.count() + answer.amount())
    } else if table.position.piles().len() <= MOST_PILES_LISTED {
        t.projector_answer_leaving(take, t.series(table.position.piles_after(answer)))
    } else {
        say::move_label(t, &table.setup, &Choice::Take(answer))
    }
}

fn right_order(t: &Language, setup: &Setup, first: bool) -> Text {
    match (first, setup.board.has_chance()) {
        (true, false) => t.projector_answer_first(),
        (false, false) => t.projector_answer_second(),
        (true, true) => t.projector_answer_first_for_chance(),
        (false, true) => t.projector_answer_second_for_chance(),
    }
}

/// Where the class's maps differ, which says nothing of who is right.
pub(super) fn dispute(t: &Language, wall: &MapWall) -> Text {
    if wall.disputed.is_empty() {
        return t.projector_maps_start_small();
    }
    t.projector_maps_disagree(t.all_of(wall.disputed.iter().map(|piles| say::map::place(t, piles))))
}

/// Why the answer is right, or before the answer something for the class to discuss.
pub(super) fn votes_prompt(
    t: &Language,
    question: &QuestionView,
    why: &Option<WhyRight>,
    is_formal: &Option<bool>,
) -> Text {
    let Some(WhyRight { answer, opening, .. }) = why else { return t.projector_who_is_right() };
    let table = &question.table;
    let reason = match (answer, opening) {
        (None, _) => t.reason_every_move_has_a_reply(),
        (_, Some(opening)) => {
            t.outlook_won(table.setup.look, say::takes(t, &table.setup, &[*opening]))
        }
        (Some(_), _) if *is_formal == Some(true) && !question.is_about_order => t.formal_reason(),
        (Some(answer), _) => say::reason(t, table, answer),
    };
    let others = (question.right.len() > 1).then(|| t.projector_right_moves(question.right.len()));
    t.paragraph([reason].into_iter().chain(others))
}
