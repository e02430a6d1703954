//! Why a program was not accepted. The words for each are chosen in `say::robot`.

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Refusal {
    /// Lines are counted from 1.
    pub line: usize,
    pub flaw: Flaw,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Flaw {
    TooLong,
    TooDeep,
    /// The program does not begin with `def take(`.
    NoFunction,
    OutsideFunction,
    UnknownParameter(String),
    /// It uses one of the three parameters without asking for it.
    ParameterLeftOut(String),
    UnknownName(String),
    UnknownFunction(String),
    /// A function is given too many values, or too few.
    Arguments(&'static str),
    /// One name is used both for a variable and for a function.
    FunctionAsVariable(String),
    /// It is plain what was meant, as with `If` or `×`.
    Misspelt {
        typed: String,
        meant: String,
    },
    NotAWholeNumber(String),
    ConditionAfterElse,
    /// A word or a sign from another language, such as `then` or `;`.
    Needless(String),
    SecondFunction(String),
    /// A condition compares with several values at once.
    SeveralValues,
    Random,
    OneLoopVariable,
    /// A parameter has a type or a default.
    BareParameters,
    Quotes,
    While,
    /// `break`, `continue` or `pass`.
    Jump(String),
    Print,
    Power,
    Dot,
    Slice,
    LoopInBrackets,
    /// Values are joined by commas where only a list can stand.
    Tuple,
    RangeOutsideFor,
    /// Any other word or sign that robots do not have.
    Unsupported(String),
    NeedsIndent,
    StrayIndent,
    StrayElse,
    Missing(&'static str),
    MissingValue,
    Unexpected(String),
    /// A line works something out, and neither keeps it nor returns it.
    NoEffect,
}

impl Flaw {
    pub(super) fn misspelt(typed: &str, meant: &str) -> Self {
        Self::Misspelt { typed: typed.to_owned(), meant: meant.to_owned() }
    }

    pub(super) fn at(self, line: usize) -> Refusal {
        Refusal { line, flaw: self }
    }
}
