//! Bar charts. Every bar has its number beside it in text.

use askama::{Template, filters::HtmlSafe};

use crate::{
    insight::Score,
    nim::{Move, Setup, Verdict},
    room::Choice,
    view::{ClassProgress, QuestionView},
    words,
};

const MOST_VOTE_BARS: usize = 4;

pub(crate) struct Bar {
    pub label: String,
    pub share: f64,
    pub text: String,
    pub verdict: Option<Verdict>,
    /// A line across the bar, such as the guess rate.
    pub mark: Option<f64>,
}

#[derive(Template)]
#[template(path = "ui/bars.html")]
pub(crate) struct Bars(pub Vec<Bar>);

impl HtmlSafe for Bars {}

impl Bar {
    pub fn new(label: String, share: f64, text: String) -> Self {
        Self { label, share, text, verdict: None, mark: None }
    }

    pub fn of_score(label: impl ToString, score: &Score) -> Self {
        let bar =
            Self::new(label.to_string(), score.accuracy().unwrap_or(0.0), words::score(score));
        Self { mark: score.guess_rate(), ..bar }
    }
}

pub(crate) fn score_bar(label: impl ToString, score: &Score) -> Bars {
    Bars(vec![Bar::of_score(label, score)])
}

/// Every move where there are few. Otherwise the commonest answers, the right one, and the rest.
pub(crate) fn votes(question: &QuestionView, votes: &[(Choice, usize)]) -> Bars {
    let (table, total) = (&question.table, votes.iter().map(|&(_, votes)| votes).sum::<usize>());
    let legal = table.setup.board.legal_moves(&table.position).map(Choice::Take);
    let mut choices: Vec<Choice> = legal.take(MOST_VOTE_BARS + 1).collect();
    if choices.len() > MOST_VOTE_BARS {
        choices = votes.iter().take(MOST_VOTE_BARS - 1).map(|&(choice, _)| choice).collect();
        choices.extend(
            question
                .right
                .first()
                .map(|&right| Choice::Take(right))
                .filter(|right| !choices.contains(right)),
        );
    }
    let verdict = |right| {
        (!question.right.is_empty()).then_some(if right { Verdict::Best } else { Verdict::Mistake })
    };
    let rest = |right: bool| {
        let left_out = votes
            .iter()
            .filter(|(choice, _)| !choices.contains(choice) && question.is_right(choice) == right);
        let count: usize = left_out.map(|&(_, votes)| votes).sum();
        let bar = Bar::new(
            words::other_moves(&count),
            count as f64 / total.max(1) as f64,
            count.to_string(),
        );
        (count > 0).then_some(Bar { verdict: verdict(right), ..bar })
    };
    let others = [true, false].map(rest).into_iter().flatten();
    let bar = |choice: Choice| {
        let count = votes.iter().find(|(voted, _)| *voted == choice).map_or(0, |&(_, count)| count);

        let share = count as f64 / total.max(1) as f64;
        let bar = Bar::new(words::doing(&table.setup, &choice), share, count.to_string());
        Bar { verdict: verdict(question.is_right(&choice)), ..bar }
    };
    Bars(choices.into_iter().map(bar).chain(others).collect())
}

pub(crate) fn chances(setup: &Setup, moves: &[(Move, f64)]) -> Bars {
    let best = moves.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
    let bar = |&(take, chance): &(Move, f64)| Bar {
        verdict: (chance == best).then_some(Verdict::Best),
        ..Bar::new(words::doing(setup, &Choice::Take(take)), chance, words::fine_percent(&chance))
    };
    Bars(moves.iter().map(bar).collect())
}

/// From 0 to 4, for the colour of a cell.
pub(crate) fn shade(score: &Score) -> usize {
    score.accuracy().map_or(0, |accuracy| ((accuracy * 5.0) as usize).min(4))
}

pub(crate) fn progress(class: &ClassProgress, students: &usize) -> Bars {
    let bar = |(setup, played): &(Setup, usize)| {
        Bar::new(
            words::board_name(setup),
            *played as f64 / (*students).max(1) as f64,
            played.to_string(),
        )
    };
    Bars(class.boards.iter().map(bar).collect())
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
        let (turn, uuid, right) =
            (TurnRef { game: GameId(1), ply: 0 }, uuid::Uuid::nil(), legal[14..].to_vec());
        let question = QuestionView { number: 1, out_of: 1, turn, uuid, table, open: false, right };
        let Bars(bars) = votes(
            &question,
            &legal.iter().map(|&take| (Choice::Take(take), 2)).collect::<Vec<_>>(),
        );
        let shown: Vec<_> = bars[3..]
            .iter()
            .map(|bar| (&*bar.label, &*bar.text, bar.verdict == Some(Verdict::Best)))
            .collect();
        assert_eq!(
            shown,
            [
                ("Take 3 from A", "2", true),
                ("Other moves", "12", true),
                ("Other moves", "22", false)
            ]
        );
    }
}
