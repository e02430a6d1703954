//! What can fill a gap in a message.

use std::fmt;

use std::hash::{Hash, Hasher};

use super::{Language, Text};

pub(crate) enum Value {
    Words(Text),
    Number(f64),
    /// Picks a variant of the message, and is never shown.
    Keyword(&'static str),
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Words(words) => (0u8, words).hash(state),
            Self::Number(number) => (1u8, number.to_bits()).hash(state),
            Self::Keyword(keyword) => (2u8, keyword).hash(state),
        }
    }
}

pub(crate) trait Argument {
    fn value(&self, t: &Language) -> Value;

    /// What a message gets as `$name-kind`, beside `$name`.
    fn kind(&self) -> Option<&'static str> {
        None
    }
}

/// An argument that can choose a plural form.
pub(crate) trait Number: Argument {}

/// An argument whose value is a [`Value::Keyword`].
pub(crate) trait Keyword: Argument {}

/// An argument that has a [`Argument::kind`].
pub(crate) trait HasKind: Argument {}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, t: &Language) -> Value {
        T::value(self, t)
    }

    fn kind(&self) -> Option<&'static str> {
        T::kind(self)
    }
}

impl<T: Number> Number for &T {}
impl<T: Keyword> Keyword for &T {}
impl<T: HasKind> HasKind for &T {}

impl Argument for Text {
    fn value(&self, _: &Language) -> Value {
        Value::Words(self.clone())
    }
}

/// Any string counts as something that a user typed.
impl Argument for str {
    fn value(&self, _: &Language) -> Value {
        Value::Words(Text::typed(self))
    }
}

impl Argument for String {
    fn value(&self, t: &Language) -> Value {
        self.as_str().value(t)
    }
}

impl Argument for bool {
    fn value(&self, _: &Language) -> Value {
        Value::Keyword(if *self { "yes" } else { "no" })
    }
}

impl Keyword for bool {}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self, _: &Language) -> Value {
                Value::Number(*self as f64)
            }
        }

        impl Number for $number {}
    )*};
}

numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

/// Words, and what sort of thing they name, for sentences that are built differently for each sort.
#[derive(Debug, Clone)]
pub(crate) struct Phrase {
    pub words: Text,
    pub kind: &'static str,
}

impl Argument for Phrase {
    fn value(&self, t: &Language) -> Value {
        self.words.value(t)
    }

    fn kind(&self) -> Option<&'static str> {
        Some(self.kind)
    }
}

impl HasKind for Phrase {}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words.fmt(f)
    }
}
