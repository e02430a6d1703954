//! A program that has been accepted.
//!
//! A run of operators is a list and not a tree, so only nesting makes a program deep.

use serde::{Deserialize, Serialize};

/// A variable's place in [`Program::names`].
pub(in crate::robot) type Slot = usize;

#[derive(Debug, Clone)]
pub(crate) struct Program {
    /// The first variables are the parameters, in this order.
    pub(in crate::robot) parameters: Vec<Parameter>,
    pub(in crate::robot) names: Vec<String>,
    pub(in crate::robot) body: Vec<Statement>,
    /// The words, numbers and signs in its body. Comments and long names add nothing.
    pub size: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::robot) enum Parameter {
    Coins,
    Piles,
    TheyTook,
}

impl Parameter {
    pub const ALL: [Self; 3] = [Self::Coins, Self::Piles, Self::TheyTook];

    pub fn name(self) -> &'static str {
        match self {
            Self::Coins => "coins",
            Self::Piles => "piles",
            Self::TheyTook => "they_took",
        }
    }
}

#[derive(Debug, Clone)]
pub(in crate::robot) struct Statement {
    pub line: usize,
    pub kind: StatementKind,
}

#[derive(Debug, Clone)]
pub(in crate::robot) enum StatementKind {
    Assign(Target, Expression),
    /// `a, b = piles`
    Unpack(Vec<Target>, Expression),
    /// `total += pile`
    Update(Target, Operator, Expression),
    /// An `if`, and each `elif` and `else` after it.
    If(Vec<Branch>),
    ForEach(Slot, Expression, Vec<Statement>),
    /// The expressions are the one to three values of `range`.
    ForRange(Slot, Vec<Expression>, Vec<Statement>),
    Return(Option<Expression>),
}

#[derive(Debug, Clone)]
pub(in crate::robot) struct Branch {
    pub line: usize,
    /// An `else` has none.
    pub condition: Option<Expression>,
    pub body: Vec<Statement>,
}

#[derive(Debug, Clone)]
pub(in crate::robot) enum Target {
    Variable(Slot),
    Item(Slot, Expression),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::robot) enum Expression {
    Number(i64),
    Truth(bool),
    Variable(Slot),
    List(Vec<Self>),
    /// It can only be returned or unpacked, where it does what a list would do.
    Tuple(Vec<Self>),
    Item(Box<Self>, Box<Self>),
    Call(Function, Vec<Self>),
    /// A sign in front of a value, which is -1 or 1.
    Signed(i64, Box<Self>),
    Not(Box<Self>),
    /// It is worked out from left to right.
    Arithmetic(Box<Self>, Vec<(Operator, Self)>),
    Compared(Box<Self>, Vec<(Comparison, Self)>),
    And(Vec<Self>),
    Or(Vec<Self>),
    Choice {
        condition: Box<Self>,
        then: Box<Self>,
        otherwise: Box<Self>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operator {
    Plus,
    Minus,
    Times,
    Divide,
    Remainder,
    Xor,
    And,
    Or,
}

serde_plain::derive_display_from_serialize!(Operator);

impl Operator {
    /// Those that bind alike stand together, and the loosest come first.
    pub(in crate::robot) const BY_PRECEDENCE: [&[Self]; 5] = [
        &[Self::Or],
        &[Self::Xor],
        &[Self::And],
        &[Self::Plus, Self::Minus],
        &[Self::Times, Self::Divide, Self::Remainder],
    ];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Times => "*",
            Self::Divide => "//",
            Self::Remainder => "%",
            Self::Xor => "^",
            Self::And => "&",
            Self::Or => "|",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    In,
    NotIn,
}

serde_plain::derive_display_from_serialize!(Comparison);

impl Comparison {
    pub const OF_NUMBERS: [Self; 6] =
        [Self::Equal, Self::Unequal, Self::Less, Self::AtMost, Self::More, Self::AtLeast];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::More => ">",
            Self::AtLeast => ">=",
            Self::In => "in",
            Self::NotIn => "not in",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::robot) enum Function {
    Min,
    Max,
    Sum,
    Len,
    Abs,
}

impl Function {
    pub const ALL: [Self; 5] = [Self::Min, Self::Max, Self::Sum, Self::Len, Self::Abs];

    pub fn name(self) -> &'static str {
        match self {
            Self::Min => "min",
            Self::Max => "max",
            Self::Sum => "sum",
            Self::Len => "len",
            Self::Abs => "abs",
        }
    }
}
