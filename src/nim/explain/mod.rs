//! Explanations of a board's strategy, as a sequence of pictures that can be drawn for any position.

mod one_pile;
mod several_piles;

pub(crate) use one_pile::{Groups, Link, NumberLine};
pub(crate) use several_piles::{Columns, Mirror, Squares};

use serde::{Deserialize, Serialize};

use super::{Board, Method, Move, Position, Reach, Solver, Take, zeckendorf};

/// Lost positions that are marked one by one, before the rest are filled in.
const MARKED_SINGLY: u16 = 4;
const MOVES_SHOWN: usize = 6;
const LOST_SHOWN: usize = 8;
/// Lost positions that are searched for one in which there is still a move.
const LOST_SEARCHED: usize = 100;

/// A way of looking at a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lens {
    NumberLine,
    Groups,
    Chain,
    Mirror,
    Columns,
    Squares,
    Fibonacci,
    Chances,
    Nearest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Chapter {
    /// Says that there is a strategy, and nothing about it.
    Exists,
    SmallestCase,
    /// Only stored debriefs have it. It shows the number line.
    Marking(usize),
    AtTheStart(Lens),
    AfterTheBestMove(Lens),
    /// Gives the method its name, over the plainest picture.
    Name,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Picture {
    Start,
    /// A lost position, and for some of its moves the reply that wins.
    SmallestLost {
        position: Position,
        replies: Vec<(Move, Option<Move>)>,
    },
    NumberLine(NumberLine),
    Groups(Groups),
    Chain {
        sum: u16,
        start: u16,
        links: Vec<Link>,
    },
    Mirror(Mirror),
    Columns(Columns),
    Squares(Squares),
    Fibonacci {
        terms: Vec<u16>,
        most: u16,
    },
    Chances {
        position: Position,
        moves: Vec<(Move, f64)>,
    },
    Nearest(Vec<Vec<u16>>),
}

impl Board {
    /// The ways of looking that fit this board, the plainest first.
    pub(crate) fn lenses(&self) -> Vec<Lens> {
        let piles = self.piles();
        match self.method() {
            Method::Grundy if piles.len() > 1 => {
                let all_equal = piles.iter().all(|&pile| pile == piles[0]);
                if all_equal && !self.last_loses() {
                    vec![Lens::Mirror, Lens::Columns]
                } else {
                    vec![Lens::Columns]
                }
            }
            Method::Grundy if self.round_sum().is_some() => {
                vec![Lens::NumberLine, Lens::Groups, Lens::Chain]
            }
            Method::Grundy => vec![Lens::NumberLine],
            Method::Fibonacci => vec![Lens::Fibonacci],
            Method::Jokers | Method::Tiles => vec![Lens::Chances],
            Method::Wythoff | Method::Table if self.moves_like_a_queen() => vec![Lens::Squares],
            Method::Wythoff | Method::Table => vec![Lens::Nearest],
        }
    }

    /// Whether a position is a square on a chessboard. Under the doubling rule it is more than that.
    fn moves_like_a_queen(&self) -> bool {
        self.piles().len() == 2 && self.reach() == Reach::Equal && *self.take() != Take::Double
    }

    /// Every chapter but the name, from the simplest on.
    pub(crate) fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = vec![Chapter::Exists, Chapter::SmallestCase];
        for lens in self.lenses() {
            if lens == Lens::NumberLine {
                let period = self.take().least() + self.take().most();
                let singly = (self.piles()[0] / period).min(MARKED_SINGLY);
                chapters.extend((1..=usize::from(singly)).map(Chapter::Marking));
            }
            chapters.push(Chapter::AtTheStart(lens));
            if matches!(lens, Lens::Mirror | Lens::Columns) {
                chapters.push(Chapter::AfterTheBestMove(lens));
            }
        }
        chapters
    }

    /// The one picture to show, where there is room for only one.
    pub(crate) fn plainest_chapter(&self) -> Chapter {
        match self.lenses()[0] {
            // An odd number of rows has no mirror until a row has been taken.
            Lens::Mirror if self.piles().len() % 2 == 1 => Chapter::AfterTheBestMove(Lens::Mirror),
            lens => Chapter::AtTheStart(lens),
        }
    }

    /// The position for one of [`Solver::nearest_lost`], with the smallest size in the smallest pile.
    fn placed(&self, ascending: &[u16]) -> Position {
        let mut by_size: Vec<usize> = (0..self.piles().len()).collect();
        by_size.sort_by_key(|&pile| self.piles()[pile]);
        let mut position = self.start();
        for (&pile, &coins) in by_size.iter().zip(ascending) {
            position.piles[pile] = coins;
        }
        if *self.take() == Take::Double {
            position.previous = Some(1);
        }
        position
    }
}

impl Solver {
    /// A chapter's picture, and the move from the start that leads to it, if one does.
    pub(crate) fn chapter(&self, chapter: Chapter) -> (Picture, Option<Move>) {
        let board = self.board();
        let start = board.start();
        let picture = match chapter {
            Chapter::Exists => Picture::Start,
            Chapter::Name => return (self.chapter(board.plainest_chapter()).0, None),
            Chapter::SmallestCase => self.smallest_case(),
            Chapter::Marking(_) => self.picture(Lens::NumberLine, &start, &[]),
            Chapter::AtTheStart(Lens::Chain) => {
                self.picture(Lens::Chain, &start, &self.model_game())
            }
            Chapter::AtTheStart(lens) => self.picture(lens, &start, &[]),
            Chapter::AfterTheBestMove(lens) => {
                // From a lost start any move will do: it shows that the balance cannot be kept.
                let mut winning = self.best_moves(&start);
                winning.sort_by_key(|&take| Mirror::of(&board.after(&start, take)).is_whole());
                let best = winning.pop();
                let take = best.or_else(|| board.legal_moves(&start).next());
                let after = take.map_or(start.clone(), |take| board.after(&start, take));
                return (self.picture(lens, &after, &[]), take);
            }
        };
        (picture, None)
    }

    /// `lens` is one of the board's own, and `takes` are the amounts taken since the start.
    pub(crate) fn picture(&self, lens: Lens, position: &Position, takes: &[u16]) -> Picture {
        let board = self.board();
        match lens {
            Lens::NumberLine => Picture::NumberLine(self.number_line(position)),
            Lens::Groups => Picture::Groups(Groups::of(board, position)),
            Lens::Chain => Picture::Chain {
                sum: board.round_sum().unwrap_or(0),
                start: board.piles()[0],
                links: self.chain(takes),
            },
            Lens::Mirror => Picture::Mirror(Mirror::of(position)),
            Lens::Columns => Picture::Columns(self.columns(position)),
            Lens::Squares => Picture::Squares(self.squares(position)),
            Lens::Fibonacci => self.fibonacci_sum(position),
            Lens::Chances => self.likeliest_moves(position),
            Lens::Nearest => Picture::Nearest(self.nearest_lost(LOST_SHOWN)),
        }
    }

    fn fibonacci_sum(&self, position: &Position) -> Picture {
        let board = self.board();
        let set_aside = u16::from(board.last_loses());
        let coins = position.piles[0].saturating_sub(set_aside);
        let biggest_move = board.legal_moves(position).next_back();
        Picture::Fibonacci {
            terms: zeckendorf(coins).collect(),
            most: biggest_move.map_or(0, Move::amount),
        }
    }

    /// The moves with the best chances, in the order of their amounts.
    fn likeliest_moves(&self, position: &Position) -> Picture {
        let mut moves: Vec<(Move, f64)> = self.chances(position).collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        moves.truncate(MOVES_SHOWN);
        moves.sort_by_key(|&(take, _)| take);
        Picture::Chances { position: position.clone(), moves }
    }

    fn smallest_case(&self) -> Picture {
        let board = self.board();
        if board.has_chance() {
            return self.likeliest_moves(&self.last_real_choice());
        }
        let mut lost =
            self.nearest_lost(LOST_SEARCHED).into_iter().map(|sizes| board.placed(&sizes));
        let Some(position) = lost.find(|position| !board.is_over(position)) else {
            return Picture::Nearest(Vec::new());
        };
        Picture::SmallestLost {
            replies: self.replies_from(&position).take(MOVES_SHOWN).collect(),
            position,
        }
    }

    /// Each move from a lost position, with the reply that wins unless the game is then over.
    pub(crate) fn replies_from(
        &self,
        lost: &Position,
    ) -> impl Iterator<Item = (Move, Option<Move>)> {
        let board = self.board();
        board.legal_moves(lost).map(|take| (take, self.best_moves(&board.after(lost, take)).pop()))
    }

    /// A game of chance near its end: just too many left to take at once, and nothing yet found.
    fn last_real_choice(&self) -> Position {
        let mut position = self.board().start();
        let hidden = u16::from(position.jokers) + position.symbols.len() as u16;
        let just_too_many = self.board().take().most().max(hidden) + 2;
        let left = just_too_many.min(position.piles[0]);
        let tiles_gone = position.tiles.len().saturating_sub(left.into());
        position.tiles.drain(..tiles_gone);
        position.piles[0] = left;
        position
    }
}
