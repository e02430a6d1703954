//! Which moves are legal, and what they do. Students, the computer and replays all come here.

use super::{
    Board, Cause, Deal, Face, IllegalMove, Last, Move, Position, Reach, Shown, Symbol, Take,
    moves::piles_with_at_least,
};

/// What a move led to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveOutcome {
    position: Position,
    deal: Deal,
    shown: Vec<Shown>,
    mover_won: Option<bool>,
}

impl MoveOutcome {
    /// The position that the move left.
    #[must_use]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is still face down.
    #[must_use]
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Whether the side that moved has won or lost, or `None` while the game goes on.
    #[must_use]
    pub fn mover_won(&self) -> Option<bool> {
        self.mover_won
    }

    /// Whether a joker or an Again tile makes the same side move once more.
    #[must_use]
    pub fn moves_again(&self) -> bool {
        let acts = |shown: &Shown| {
            shown.cause != Cause::Swept
                && matches!(shown.face, Face::Joker | Face::Symbol(Symbol::Again))
        };
        self.mover_won.is_none() && self.shown.iter().any(acts)
    }

    pub(crate) fn shown(&self) -> &[Shown] {
        &self.shown
    }
}

impl Board {
    /// Every legal move, from the smallest amount to the largest.
    ///
    /// ```
    /// let board = lastcoin::nim::Board::parse("1 2", "any")?;
    /// let moves: Vec<_> = board.legal_moves(&board.start()).map(|take| take.amounts()).collect();
    /// assert_eq!(moves, [[1, 0], [0, 1], [0, 2]]);
    /// # Ok::<(), lastcoin::nim::BoardError>(())
    /// ```
    pub fn legal_moves(&self, position: &Position) -> impl DoubleEndedIterator<Item = Move> {
        let width = position.piles.len();
        let tallest = position.piles.iter().copied().max().unwrap_or(0);
        let most_coins = self.most_coins(position);
        self.take()
            .amounts(tallest, position.previous)
            .flat_map(move |amount| {
                let too_small = !piles_with_at_least(amount, &position.piles);
                self.pile_choices()
                    .filter(move |from| from & too_small == 0)
                    .map(move |from| Move::new(amount, from, width))
            })
            .filter(move |take| take.coins() <= most_coins)
    }

    /// Plays one move. `deal` is [`Board::deal`] at the start, and [`MoveOutcome::deal`] afterwards.
    ///
    /// ```
    /// use lastcoin::nim::Board;
    ///
    /// let board: Board = serde_json::from_str(r#"{"piles": [10], "jokers": 2}"#)?;
    /// let mut position = board.start();
    /// let mut deal = board.deal(7);
    /// let mut second_turns = 0;
    /// loop {
    ///     let smallest = board.legal_moves(&position).next().ok_or("the game is over")?;
    ///     let outcome = board.play(&position, &deal, smallest)?;
    ///     if outcome.mover_won().is_some() {
    ///         break;
    ///     }
    ///     second_turns += u8::from(outcome.moves_again());
    ///     position = outcome.position().clone();
    ///     deal = outcome.deal().clone();
    /// }
    /// assert!(matches!(second_turns, 1 | 2), "a joker gives one, unless it is the last card");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal in this position, or the deal is for another position.
    pub fn play(
        &self,
        position: &Position,
        deal: &Deal,
        take: Move,
    ) -> Result<MoveOutcome, IllegalMove> {
        self.check(position, take)?;
        if !deal.fits(position) {
            return Err(IllegalMove::WrongDeal);
        }
        Ok(self.play_checked(position, deal, take))
    }

    /// Plays a move that has already passed [`Board::check`].
    pub(crate) fn play_checked(&self, position: &Position, deal: &Deal, take: Move) -> MoveOutcome {
        let mut deal = deal.clone();
        let (position, shown) = if deal.is_empty() {
            (self.after(position, take), Vec::new())
        } else {
            let mut position = position.clone();
            let shown = deal.draw(&mut position, take.amount().into());
            (position, shown)
        };
        let mover_won = self.is_over(&position).then_some(self.last() == Last::Wins);
        MoveOutcome { position, deal, shown, mover_won }
    }

    pub(crate) fn check(&self, position: &Position, take: Move) -> Result<(), IllegalMove> {
        if take.width() != position.piles.len() {
            Err(IllegalMove::WrongShape)
        } else if self.reach() == Reach::One && take.piles().count() > 1 {
            Err(IllegalMove::SeveralPiles)
        } else if !self.take().allows(take.amount(), position.previous) {
            Err(IllegalMove::Amount)
        } else if take.piles().any(|pile| position.piles[pile] < take.amount()) {
            Err(IllegalMove::NotEnough)
        } else if take.coins() > self.most_coins(position) {
            Err(IllegalMove::Amount)
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_over(&self, position: &Position) -> bool {
        self.legal_moves(position).next().is_none()
    }

    /// The position after a legal move, where nothing is hidden.
    pub(crate) fn after(&self, position: &Position, take: Move) -> Position {
        Position {
            piles: position.piles_after(take),
            previous: (*self.take() == Take::Double).then_some(take.amount()),
            ..position.clone()
        }
    }

    /// Each set of piles that one move may take from, as a bit for each pile.
    pub(super) fn pile_choices(&self) -> impl DoubleEndedIterator<Item = u32> + use<> {
        let width = self.piles().len() as u32;
        let reach = self.reach();
        let count = match reach {
            Reach::One => width,
            Reach::Equal => (1 << width) - 1,
        };
        (0..count).map(move |index| match reach {
            Reach::One => 1 << index,
            // Every set of piles but the empty one.
            Reach::Equal => index + 1,
        })
    }

    /// A doubling game cannot be won outright by its opening.
    fn most_coins(&self, position: &Position) -> u32 {
        let must_leave = match (self.take(), position.previous, self.last()) {
            (Take::Double, None, Last::Wins) => 1,
            (Take::Double, None, Last::Loses) => 2,
            _ => 0,
        };
        position.coins().saturating_sub(must_leave)
    }
}
