//! The game so far as a chain of takes, and what those watching said about the last one.

use askama::{Template, filters::HtmlSafe};

use crate::{
    nim::{Look, Move, Setup},
    say,
    text::{Language, Text},
    view::{ChainLink, GameView, WatchersSaid},
};

/// With more piles than this, a position is given as the number of its pieces.
const MOST_PILES_LISTED: usize = 4;

#[derive(Template)]
#[template(path = "ui/so_far/chain.html")]
pub(crate) struct ChainOfTakes<'a> {
    t: &'a Language,
    game: &'a GameView,
}

impl HtmlSafe for ChainOfTakes<'_> {}

pub(crate) fn chain<'a>(t: &'a Language, game: &'a GameView) -> ChainOfTakes<'a> {
    ChainOfTakes { t, game }
}

impl ChainOfTakes<'_> {
    fn setup(&self) -> &Setup {
        &self.game.table.setup
    }

    fn colour_class(&self, link: &ChainLink) -> String {
        let badge = &self.game.sides[link.side];
        if badge.player.is_students() { format!("take c{}", badge.colour) } else { "take".into() }
    }

    /// What a screen reader says in place of the symbol.
    fn sentence(&self, link: &ChainLink) -> Text {
        let take = say::take(self.t, self.setup(), &link.take);
        let count = say::as_seen(self.setup(), link.before[0] - link.take.taken_from(0));
        self.t.last_move(&self.game.sides[link.side], take, count)
    }
}

#[derive(Template)]
#[template(path = "ui/so_far/watchers.html")]
pub(crate) struct WatchersVotes<'a> {
    t: &'a Language,
    setup: &'a Setup,
    said: &'a WatchersSaid,
}

impl HtmlSafe for WatchersVotes<'_> {}

pub(crate) fn watchers<'a>(
    t: &'a Language,
    setup: &'a Setup,
    said: &'a WatchersSaid,
) -> WatchersVotes<'a> {
    WatchersVotes { t, setup, said }
}

impl WatchersVotes<'_> {
    /// The label and the votes of each bar.
    fn rows(&self) -> Vec<(Text, usize)> {
        let row = |(take, votes): &(Move, usize)| (symbol(self.setup, take), *votes);
        let mut rows: Vec<(Text, usize)> = self.said.votes.iter().map(row).collect();
        if self.said.others > 0 {
            rows.push((self.t.watchers_other(), self.said.others));
        }
        rows
    }

    /// The longest bar is 100.
    fn length(&self, votes: &usize) -> usize {
        let listed = self.said.votes.iter().map(|&(_, votes)| votes);
        100 * votes / listed.fold(self.said.others, usize::max).max(1)
    }
}

/// A take as a sum would show it: "−2".
fn symbol(setup: &Setup, take: &Move) -> Text {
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
