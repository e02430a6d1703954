//! Chooses the messages for the projector.

use super::fit;
use crate::{
    bracket::Format,
    nim::{Look, Move, Setup},
    room::Choice,
    say,
    text::{Language, Text},
    view::{GameView, Headline, QuestionView, Tabletop},
    web::ui,
};

/// With more piles than this, an answer does not list what it leaves.
const MOST_PILES_LISTED: usize = 4;

pub(super) fn prize(t: &Language, prize: &str) -> Text {
    let class = if fit::is_long_prize(prize) { " class=\"long\"" } else { "" };
    t.projector_prize(Text::from_html(format!("<b{class}>{}</b>", Text::typed(prize))))
}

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
pub(super) fn format(t: &Language, format: &Format, setup: &Setup) -> Text {
    let mut sentences = match format {
        Format::RoundRobin => vec![t.projector_round_robin(), ui::tie_rule(t)],
        Format::Knockout => vec![t.projector_knockout()],
    };
    if setup.board.has_chance() {
        sentences.push(t.projector_luck());
    }
    t.paragraph(sentences)
}

/// What stands between the two sides' names.
pub(super) fn score(t: &Language, table: &Tabletop) -> Text {
    match table.setup.look {
        Look::Counting => t.show(table.count()),
        Look::Queen => t.projector_versus(),
        _ => t.show(table.position.coins()),
    }
}

pub(super) fn choose_order(t: &Language, game: &GameView) -> Text {
    if game.tossed {
        t.projector_choose_order_after_toss(game.actor())
    } else {
        t.projector_choose_order(game.actor())
    }
}

pub(super) fn headline(t: &Language, headline: &Headline) -> Text {
    match headline {
        Headline::Draw => t.projector_draw_heading(),
        Headline::Winners(teams) => {
            t.projector_round_winners(t.all_of(teams.iter().map(|team| ui::badge(t, team))))
        }
        Headline::NextRound(round) => t.projector_next_round(say::round_heading(t, round)),
        Headline::Champion(champion) => t.champion_announcement(ui::badge(t, &champion.badge)),
    }
}

/// The line under a [`headline`].
pub(super) fn what_is_next(t: &Language, headline: &Headline, next_setup: &Setup) -> Text {
    if let Headline::Champion(champion) = headline {
        t.paragraph([say::champion_reason(t, champion), t.projector_can_they_win()])
    } else {
        t.projector_next_game(say::size_and_rules(t, next_setup))
    }
}

/// The right answer once it has been revealed, and until then a plain heading.
pub(super) fn votes_heading(t: &Language, question: &QuestionView) -> Text {
    let table = &question.table;
    let answer = match question.right.first() {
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

/// Something for the class to discuss.
pub(super) fn votes_prompt(t: &Language, question: &QuestionView) -> Text {
    match question.right.len() {
        0 => t.projector_who_is_right(),
        1 => t.projector_why_right(),
        moves => t.projector_one_of_right_moves(moves),
    }
}
