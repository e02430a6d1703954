//! The game so far as a chain of takes, and what the class said about the last one.

use std::sync::Arc;

use askama::{
    Template,
    filters::{HtmlSafe, Safe},
};

use crate::{
    nim::{Look, Move, Setup},
    room::{BySide, Choice, ClosedVote},
    say,
    text::Recent,
    text::{Language, Text},
    view::{Badge, ChainLink, GameView, Tabletop, WatchersSaid},
    web::page::unindented,
};

/// With more piles than this, a position is given as the number of its pieces.
const MOST_PILES_LISTED: usize = 4;

#[derive(Template)]
#[template(path = "ui/so_far/chain.html")]
pub(crate) struct ChainOfTakes<'a> {
    t: &'a Language,
    table: &'a Tabletop,
    links: &'a [ChainLink],
    sides: &'a BySide<Badge>,
}

impl HtmlSafe for ChainOfTakes<'_> {}

pub(crate) fn chain<'a>(t: &'a Language, game: &'a GameView) -> ChainOfTakes<'a> {
    ChainOfTakes::new(t, &game.table, &game.chain, &game.sides)
}

impl<'a> ChainOfTakes<'a> {
    pub fn new(
        t: &'a Language,
        table: &'a Tabletop,
        links: &'a [ChainLink],
        sides: &'a BySide<Badge>,
    ) -> Self {
        Self { t, table, links, sides }
    }

    fn setup(&self) -> &Setup {
        &self.table.setup
    }

    /// Every later move shows the link again, so it is drawn once.
    fn link(&self, link: &ChainLink) -> Safe<Arc<str>> {
        static DRAWN: Recent<Arc<str>> = Recent::new();
        let (t, setup, mover) = (self.t, self.setup(), &self.sides[link.side]);
        let draw = || unindented(&Link { t, setup, mover, link }.to_string()).into();
        Safe(DRAWN.get(&(t.tag(), setup, mover, &link.before, link.take), draw))
    }
}

#[derive(Template)]
#[template(path = "ui/so_far/link.html")]
struct Link<'a> {
    t: &'a Language,
    setup: &'a Setup,
    mover: &'a Badge,
    link: &'a ChainLink,
}

impl Link<'_> {
    /// What a screen reader says in place of the symbol.
    fn sentence(&self) -> Text {
        let Self { t, setup, mover, link } = *self;
        let count = say::as_seen(setup, link.before[0] - link.take.taken_from(0));
        t.last_move(mover, say::take(t, setup, &link.take), count)
    }
}

/// A vote has a bar for this many choices at most, and one for all the others.
const MOST_VOTE_BARS: usize = 3;

#[derive(Template)]
#[template(path = "ui/so_far/votes.html")]
pub(crate) struct VoteBars<'a> {
    t: &'a Language,
    heading: Text,
    bars: Vec<VoteBar>,
    /// They are the votes of those who play, and not the answers of those who watch.
    is_binding: bool,
    /// The votes for all the rarer choices. They get no bar, which could look like the winner's.
    others: usize,
}

impl HtmlSafe for VoteBars<'_> {}

struct VoteBar {
    label: Text,
    votes: usize,
    was_played: bool,
}

/// How the side voted at its latest turn, or else what those watching said about the last move.
pub(crate) fn votes<'a>(t: &'a Language, game: &GameView) -> Option<VoteBars<'a>> {
    let setup = &game.table.setup;
    let voted = game.last_vote.as_ref().map(|vote| VoteBars::of_vote(t, setup, vote));
    voted.or_else(|| Some(VoteBars::of_watchers(t, setup, game.watchers_said.as_ref()?)))
}

impl<'a> VoteBars<'a> {
    fn of_watchers(t: &'a Language, setup: &Setup, said: &WatchersSaid) -> Self {
        let bar = |(take, votes): &(Move, usize)| VoteBar {
            label: symbol(setup, take),
            votes: *votes,
            was_played: false,
        };
        let heading = t.watchers_heading(position(setup, &said.piles));
        Self {
            t,
            heading,
            bars: said.votes.iter().map(bar).collect(),
            is_binding: false,
            others: said.others,
        }
    }

    fn of_vote(t: &'a Language, setup: &Setup, vote: &ClosedVote) -> Self {
        let mut tally = vote.tally.clone();
        // The choice that a tie's lot fell on must not be among the others.
        tally.sort_by_key(|&(choice, _)| Some(choice) != vote.carried);
        let is_tie =
            vote.carried.is_some() && tally.get(1).is_some_and(|second| second.1 == tally[0].1);
        let others = tally.split_off(tally.len().min(MOST_VOTE_BARS));
        tally.sort_unstable();
        let bar = |&(choice, votes): &(Choice, usize)| VoteBar {
            label: match choice {
                Choice::First(true) => t.turn_first(),
                Choice::First(false) => t.turn_second(),
                Choice::Take(take) => symbol(setup, &take),
            },
            votes,
            was_played: Some(choice) == vote.carried,
        };
        let at = position(setup, &vote.piles);
        let is_on_order = matches!(tally.first(), Some((Choice::First(_), _)));
        let heading = match (is_on_order, is_tie) {
            (true, true) => t.vote_order_tied_heading(),
            (true, false) => t.vote_order_heading(),
            (false, true) => t.vote_tied_heading(at),
            (false, false) => t.vote_heading(at),
        };
        Self {
            t,
            heading,
            bars: tally.iter().map(bar).collect(),
            is_binding: true,
            others: others.iter().map(|(_, votes)| votes).sum(),
        }
    }

    fn count(&self, &votes: &usize) -> Text {
        if self.is_binding { self.t.vote_count(votes) } else { self.t.turn_answers(votes) }
    }

    /// The longest bar is 100.
    fn length(&self, bar: &VoteBar) -> usize {
        100 * bar.votes / self.bars.iter().map(|other| other.votes).fold(1, usize::max)
    }
}

/// A take as a sum would show it: "−2".
pub(super) fn symbol(setup: &Setup, take: &Move) -> Text {
    let figures = in_figures(setup, take);
    match setup.look {
        Look::Queen => figures,
        Look::Counting => Text::formula(format_args!("+{}", figures.plain())),
        _ => Text::formula(format_args!("−{}", figures.plain())),
    }
}

/// "2", "2 B" or "↙2".
fn in_figures(setup: &Setup, take: &Move) -> Text {
    let amount = take.amount();
    Text::symbols(match setup.look {
        Look::Queen if take.taken_from(1) == 0 => format!("←{amount}"),
        Look::Queen if take.taken_from(0) == 0 => format!("↓{amount}"),
        // The selector asks for an arrow, where a phone would draw an emoji.
        Look::Queen => format!("↙\u{fe0e}{amount}"),
        _ if take.width() > 1 => {
            let letters: Vec<String> =
                take.piles().map(|pile| say::pile_letter(pile).plain()).collect();
            format!("{amount} {}", letters.join("+"))
        }
        _ => amount.to_string(),
    })
}

/// "13", or "3·5·7".
fn position(setup: &Setup, piles: &[u16]) -> Text {
    Text::symbols(match piles {
        &[left] => say::as_seen(setup, left).to_string(),
        _ if piles.len() > MOST_PILES_LISTED => {
            piles.iter().copied().map(u32::from).sum::<u32>().to_string()
        }
        _ => piles.iter().map(u16::to_string).collect::<Vec<_>>().join("·"),
    })
}
