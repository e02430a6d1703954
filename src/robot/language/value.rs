//! What a running program works with, and Python's rules for it.

use std::{cell::RefCell, cmp::Ordering, fmt, rc::Rc};

use super::{Comparison, Operator};

/// The debugger shows this many items of a list.
const MOST_ITEMS_SHOWN: usize = 12;

/// Two variables can hold the same list, and then each sees what is done through the other.
pub(crate) type List = Rc<RefCell<Vec<i64>>>;

#[derive(Debug, Clone)]
pub(crate) enum Value {
    Number(i64),
    /// It counts as 1 or 0 wherever a number is needed.
    Truth(bool),
    List(List),
}

/// Why a program stopped without an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    OutOfSteps,
    /// A number does not fit in 64 bits.
    TooBig,
    ListInList,
    DividedByZero,
    /// The variable with this place among the program's names has no value yet.
    NoValue(usize),
    NoSuchItem {
        index: i64,
        length: usize,
    },
    NeedsNumber,
    NeedsList,
    EmptyList,
    RangeStandsStill,
    Unpacking {
        names: usize,
        length: usize,
    },
    ReturnedNothing,
}

impl Value {
    pub(in crate::robot) fn list_of(items: Vec<i64>) -> Self {
        Self::List(Rc::new(RefCell::new(items)))
    }

    pub(in crate::robot) fn number(&self) -> Result<i64, Fault> {
        match *self {
            Self::Number(number) => Ok(number),
            Self::Truth(truth) => Ok(truth.into()),
            Self::List(_) => Err(Fault::NeedsNumber),
        }
    }

    pub(in crate::robot) fn list(&self) -> Result<&List, Fault> {
        if let Self::List(list) = self { Ok(list) } else { Err(Fault::NeedsList) }
    }

    /// It is 0 for a number. Work on a list is paid for by the item.
    pub(super) fn length(&self) -> usize {
        self.list().map_or(0, |list| list.borrow().len())
    }

    pub(super) fn is_true(&self) -> bool {
        self.number().map_or_else(|_| self.length() > 0, |number| number != 0)
    }

    pub(super) fn order(&self, other: &Self) -> Result<Ordering, Fault> {
        match (self, other) {
            (Self::List(own), Self::List(theirs)) => Ok(own.cmp(theirs)),
            _ => Ok(self.number()?.cmp(&other.number()?)),
        }
    }

    pub(super) fn compare(&self, comparison: Comparison, other: &Self) -> Result<bool, Fault> {
        let is_in = || {
            let items = other.list()?.borrow();
            Ok(self.number().is_ok_and(|number| items.contains(&number)))
        };
        // A list and a number have no order, but they are plainly not equal.
        let is_equal = || self.order(other) == Ok(Ordering::Equal);
        Ok(match comparison {
            Comparison::Equal => is_equal(),
            Comparison::Unequal => !is_equal(),
            Comparison::Less => self.order(other)?.is_lt(),
            Comparison::AtMost => self.order(other)?.is_le(),
            Comparison::More => self.order(other)?.is_gt(),
            Comparison::AtLeast => self.order(other)?.is_ge(),
            Comparison::In => is_in()?,
            Comparison::NotIn => !is_in()?,
        })
    }
}

/// Division rounds down, and a remainder has the sign of the divisor.
pub(super) fn calculate(left: i64, operator: Operator, right: i64) -> Result<i64, Fault> {
    let rounds_up = || left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
    let result = match operator {
        Operator::Divide | Operator::Remainder if right == 0 => return Err(Fault::DividedByZero),
        Operator::Divide => {
            left.checked_div(right).map(|quotient| quotient - i64::from(rounds_up()))
        }
        Operator::Remainder => Some(left.wrapping_rem(right) + if rounds_up() { right } else { 0 }),
        Operator::Plus => left.checked_add(right),
        Operator::Minus => left.checked_sub(right),
        Operator::Times => left.checked_mul(right),
        Operator::Xor => Some(left ^ right),
        Operator::And => Some(left & right),
        Operator::Or => Some(left | right),
    };
    result.ok_or(Fault::TooBig)
}

/// A negative index counts from the end.
pub(super) fn place_in(items: &[i64], index: i64) -> Result<usize, Fault> {
    let length = items.len();
    let from_front = if index < 0 { index + length as i64 } else { index };
    let place = usize::try_from(from_front).ok().filter(|&place| place < length);
    place.ok_or(Fault::NoSuchItem { index, length })
}

/// As Python prints it, but a long list is cut short.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Truth(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::List(list) => {
                let items = list.borrow();
                let mut shown: Vec<String> =
                    items.iter().take(MOST_ITEMS_SHOWN).map(i64::to_string).collect();
                shown.extend((items.len() > MOST_ITEMS_SHOWN).then(|| "…".to_owned()));
                write!(f, "[{}]", shown.join(", "))
            }
        }
    }
}
