//! Bar charts. Every bar has its number beside it in text.

use askama::{Template, filters::HtmlSafe};

use super::marks;
use crate::{
    insight::Score,
    nim::{Move, Setup, Verdict},
    room::Choice,
    say,
    text::{Argument, Language, Text},
    view::QuestionView,
};

const MOST_VOTE_BARS: usize = 4;

pub(crate) struct Bar {
    label: Text,
    /// The bar's length, from 0 to 1.
    share: f64,
    /// The number beside the bar.
    figure: Text,
    verdict: Option<Verdict>,
    /// The share that guessing would get, drawn as a line across the bar.
    guess_rate: Option<f64>,
}

impl Bar {
    fn new(label: Text, share: f64, figure: Text) -> Self {
        Self { label, share, figure, verdict: None, guess_rate: None }
    }

    fn of_count(label: Text, count: usize, total: usize) -> Self {
        Self::new(label, count as f64 / total.max(1) as f64, Text::symbols(count))
    }

    pub fn of_score(t: &Language, label: impl Argument, score: &Score) -> Self {
        let accuracy = score.accuracy().unwrap_or(0.0);
        let bar = Self::new(t.show(label), accuracy, say::score(t, score));
        Self { guess_rate: score.guess_rate(), ..bar }
    }

    fn class(&self) -> Option<&'static str> {
        match self.verdict? {
            Verdict::Best => Some("best"),
            Verdict::Mistake => Some("mistake"),
            Verdict::NoChoice => None,
        }
    }
}

#[derive(Template)]
#[template(path = "ui/bars.html")]
pub(crate) struct Bars<'a> {
    t: &'a Language,
    bars: Vec<Bar>,
}

impl HtmlSafe for Bars<'_> {}

impl<'a> Bars<'a> {
    pub fn new(t: &'a Language, bars: impl IntoIterator<Item = Bar>) -> Self {
        Self { t, bars: bars.into_iter().collect() }
    }
}

/// A share as an SVG length, which is written the same way in every language.
pub(crate) fn length(share: &f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub(crate) fn score_bar<'a>(t: &'a Language, label: impl Argument, score: &Score) -> Bars<'a> {
    Bars::new(t, [Bar::of_score(t, label, score)])
}

/// How the class answered a question. `votes` has the commonest answer first.
pub(crate) fn votes<'a>(
    t: &'a Language,
    question: &QuestionView,
    votes: &[(Choice, usize)],
) -> Bars<'a> {
    let total = count_votes(votes, |_| true);
    let bar = |label, count, is_right| Bar {
        verdict: verdict(question, is_right),
        ..Bar::of_count(label, count, total)
    };

    let named = choices_to_name(question, votes);
    let mut bars = Vec::new();
    for choice in &named {
        let label = say::move_label(t, &question.table.setup, choice);
        let count = count_votes(votes, |voted| voted == choice);
        bars.push(bar(label, count, question.is_right(choice)));
    }
    // The other right moves share one bar, and the other wrong moves another.
    for is_right in [true, false] {
        let belongs =
            |voted: &Choice| !named.contains(voted) && question.is_right(voted) == is_right;
        let count = count_votes(votes, belongs);
        if count > 0 {
            bars.push(bar(t.chart_other_moves(count), count, is_right));
        }
    }
    Bars::new(t, bars)
}

/// Every move where there are few. Otherwise the commonest answers, and a right one.
fn choices_to_name(question: &QuestionView, votes: &[(Choice, usize)]) -> Vec<Choice> {
    if question.is_about_order {
        return vec![Choice::First(true), Choice::First(false)];
    }
    let table = &question.table;
    let legal = table.setup.board.legal_moves(&table.position).map(Choice::Take);
    let legal: Vec<Choice> = legal.take(MOST_VOTE_BARS + 1).collect();
    if legal.len() <= MOST_VOTE_BARS {
        return legal;
    }
    let commonest = votes.iter().take(MOST_VOTE_BARS - 1);
    let mut named: Vec<Choice> = commonest.map(|&(choice, _)| choice).collect();
    if let Some(&right) = question.right.first()
        && !named.contains(&right)
    {
        named.push(right);
    }
    named
}

fn count_votes(votes: &[(Choice, usize)], counts: impl Fn(&Choice) -> bool) -> usize {
    votes.iter().filter(|(choice, _)| counts(choice)).map(|(_, count)| count).sum()
}

/// There is none until the answer has been revealed.
fn verdict(question: &QuestionView, is_right: bool) -> Option<Verdict> {
    if question.right.is_empty() {
        return None;
    }
    Some(if is_right { Verdict::Best } else { Verdict::Mistake })
}

/// Each move's chance of winning.
pub(super) fn chances<'a>(t: &'a Language, setup: &Setup, moves: &[(Move, f64)]) -> Bars<'a> {
    let best = moves.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let bar = |&(take, chance): &(Move, f64)| {
        let label = say::move_label(t, setup, &Choice::Take(take));
        let verdict = (chance == best).then_some(Verdict::Best);
        Bar { verdict, ..Bar::new(label, chance, t.fine_percent(&chance)) }
    };
    Bars::new(t, moves.iter().map(bar))
}

/// From 0 to 4, for the colour of a cell.
pub(crate) fn shade(score: &Score) -> usize {
    score.accuracy().map_or(0, |accuracy| ((accuracy * 5.0) as usize).min(4))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        room::{GameId, TurnRef},
        view::Tabletop,
    };

    #[test]
    fn a_chart_of_many_moves_accounts_for_every_vote_and_shows_the_answer() {
        let table = Tabletop::fresh(&Setup::named(&["seven-rows"])[0]);
        let legal: Vec<Move> = table.setup.board.legal_moves(&table.position).collect();
        let question = QuestionView {
            is_lost: false,
            turn: TurnRef { game: GameId(1), ply: 0 },
            uuid: uuid::Uuid::nil(),
            table,
            is_about_order: false,
            why_asked: None,
            open: false,
            right: legal[14..].iter().copied().map(Choice::Take).collect(),
        };
        let two_for_each: Vec<_> = legal.iter().map(|&take| (Choice::Take(take), 2)).collect();

        let chart = votes(Language::english(), &question, &two_for_each);

        let shown: Vec<_> = chart.bars[3..]
            .iter()
            .map(|bar| (bar.label.plain(), bar.figure.plain(), bar.verdict == Some(Verdict::Best)))
            .collect();
        let expected = [
            ("Take 3 from A", "2", true),
            ("Other moves", "12", true),
            ("Other moves", "22", false),
        ];
        assert_eq!(shown, expected.map(|(label, votes, best)| (label.into(), votes.into(), best)));
    }
}
