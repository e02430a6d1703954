//! The hidden side of the games of chance: what lies under each card or tile.

use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Position, error::Flaw};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Colour {
    pub(crate) const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Green => 'G',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
        }
    }

    pub(super) fn from_letter(letter: char) -> Result<Self, Flaw> {
        let capital = letter.to_ascii_uppercase();
        let found = Self::ALL.into_iter().find(|colour| colour.letter() == capital);
        found.ok_or(Flaw::TileColour(letter))
    }

    pub(crate) fn letters(row: &[Self]) -> String {
        row.iter().map(|colour| colour.letter()).collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Symbol {
    Again,
    PlusTwo,
    Sweep,
}

impl Symbol {
    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A set of symbols, with one bit for each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Symbols(u8);

impl Symbols {
    pub(crate) const ALL: Self = Self(0b111);

    pub(super) fn contains(self, symbol: Symbol) -> bool {
        self.0 & symbol.bit() != 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).filter(move |bits| bits & !self.0 == 0).map(Self)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Symbol> {
        [Symbol::Again, Symbol::PlusTwo, Symbol::Sweep]
            .into_iter()
            .filter(move |&symbol| self.contains(symbol))
    }
}

impl FromIterator<Symbol> for Symbols {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        Self(symbols.into_iter().fold(0, |bits, symbol| bits | symbol.bit()))
    }
}

/// The underside of a card or tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Plain,
    Joker,
    Symbol(Symbol),
}

impl Face {
    fn letter(self) -> char {
        match self {
            Self::Plain => '.',
            Self::Joker => 'J',
            Self::Symbol(Symbol::Again) => 'A',
            Self::Symbol(Symbol::PlusTwo) => 'P',
            Self::Symbol(Symbol::Sweep) => 'S',
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        let symbols = Symbols::ALL.iter().map(Self::Symbol);
        [Self::Plain, Self::Joker].into_iter().chain(symbols).find(|face| face.letter() == letter)
    }
}

/// Why a card or tile left the row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Taken,
    Swept,
    PlusTwo,
}

/// A card or tile that a move turned over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Shown {
    /// Its place in the row as it was dealt.
    pub slot: usize,
    pub face: Face,
    pub colour: Option<Colour>,
    pub cause: Cause,
}

/// A card or tile that is still face down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Hidden {
    /// Its place in the row as it was dealt.
    slot: usize,
    face: Face,
}

/// The face-down cards or tiles, from the front. It is empty in a game without chance.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal(Vec<Hidden>);

impl Deal {
    pub(crate) const EMPTY: Self = Self(Vec::new());

    /// Whether it holds just what `position` says is still hidden.
    pub(super) fn fits(&self, position: &Position) -> bool {
        let jokers_fit = self.count(Face::Joker) == usize::from(position.jokers);
        let symbols_fit = Symbols::ALL.iter().all(|symbol| {
            let expected = usize::from(position.symbols.contains(symbol));
            self.count(Face::Symbol(symbol)) == expected
        });
        // Once the last joker is out, the cards need no deal.
        let needs_none = self.is_empty() && position.tiles.is_empty();
        let length_fits = needs_none || position.piles == [self.0.len() as u16];
        jokers_fit && symbols_fit && length_fits
    }

    fn count(&self, face: Face) -> usize {
        self.0.iter().filter(|hidden| hidden.face == face).count()
    }

    pub(super) fn from_faces(faces: impl IntoIterator<Item = Face>) -> Self {
        Self(faces.into_iter().enumerate().map(|(slot, face)| Hidden { slot, face }).collect())
    }

    /// Hides what `position` says is still hidden, every arrangement being equally likely.
    pub(crate) fn shuffled(position: &Position, rng: &mut impl Rng) -> Self {
        let mut faces = vec![Face::Joker; position.jokers.into()];
        faces.extend(position.symbols.iter().map(Face::Symbol));
        if !faces.is_empty() || !position.tiles.is_empty() {
            faces.resize(position.piles[0].into(), Face::Plain);
            faces.shuffle(rng);
        }
        Self::from_faces(faces)
    }

    /// Other faces under the same cards or tiles.
    pub(crate) fn redealt(&self, faces: &Self) -> Self {
        let pairs = self.0.iter().zip(&faces.0);
        Self(pairs.map(|(old, new)| Hidden { slot: old.slot, face: new.face }).collect())
    }

    /// The stored form: a letter for each face.
    pub(crate) fn to_letters(&self) -> String {
        self.0.iter().map(|hidden| hidden.face.letter()).collect()
    }

    pub(crate) fn from_letters(letters: &str) -> Option<Self> {
        let faces: Option<Vec<Face>> = letters.chars().map(Face::from_letter).collect();
        faces.map(Self::from_faces)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes `count` from the front and lets their symbols act, on the deal and on `position`.
    pub(super) fn draw(&mut self, position: &mut Position, mut count: usize) -> Vec<Shown> {
        let mut shown = Vec::new();
        let mut cause = Cause::Taken;
        loop {
            let turned = self.remove(position, cause, |index, _| index < count);
            let find = |symbol| turned.iter().find(|tile| tile.face == Face::Symbol(symbol));
            shown.extend(&turned);
            if let Some(sweep) = find(Symbol::Sweep) {
                shown.extend(
                    self.remove(position, Cause::Swept, |_, colour| colour == sweep.colour),
                );
            }
            if find(Symbol::PlusTwo).is_none() {
                return shown;
            }
            count = 2;
            cause = Cause::PlusTwo;
        }
    }

    /// Turns over each card or tile that `leaves`, given its index and its colour.
    fn remove(
        &mut self,
        position: &mut Position,
        cause: Cause,
        leaves: impl Fn(usize, Option<Colour>) -> bool,
    ) -> Vec<Shown> {
        let colours = std::mem::take(&mut position.tiles);
        let mut shown = Vec::new();
        for (index, hidden) in std::mem::take(&mut self.0).into_iter().enumerate() {
            let colour = colours.get(index).copied();
            if leaves(index, colour) {
                shown.push(Shown { slot: hidden.slot, face: hidden.face, colour, cause });
                match hidden.face {
                    Face::Plain => {}
                    Face::Joker => position.jokers -= 1,
                    Face::Symbol(symbol) => {
                        position.symbols = position.symbols.without(Symbols::from_iter([symbol]));
                    }
                }
            } else {
                self.0.push(hidden);
                position.tiles.extend(colour);
            }
        }
        position.piles[0] = self.0.len() as u16;
        shown
    }
}
