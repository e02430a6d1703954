//! Steps: a program for those who do not type, as "if this, take that" lines.
//!
//! They are only a way of writing and showing Python. It is the Python that is stored and run.

use std::fmt::{self, Write};

use super::language::{
    Branch, Comparison, Expression, Function, Operator, Parameter, Program, Statement,
    StatementKind,
};
use crate::nim::Board;

pub(crate) const MAX_STEPS: usize = 10;
/// Three are enough for a remainder of a difference.
pub(crate) const MAX_TERMS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Steps {
    /// The robot follows the first that fits.
    pub steps: Vec<Step>,
    pub otherwise: Taking,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub condition: Condition,
    pub taking: Taking,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Condition {
    pub left: Sum,
    pub comparison: Comparison,
    pub right: Sum,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Taking {
    pub amount: Sum,
    /// A board with one pile needs none.
    pub source: Option<Source>,
}

/// It is worked out from left to right, as it is read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sum {
    pub first: Term,
    pub rest: Vec<(Operator, Term)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Term {
    Number(i64),
    Coins,
    TheyTook,
    BiggestPile,
    SmallestPile,
    Pile(usize),
}

/// The pile to take from. The first two are for a board with two piles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Bigger,
    Smaller,
    Pile(usize),
}

impl Sum {
    pub const OPERATORS: [Operator; 5] =
        [Operator::Plus, Operator::Minus, Operator::Times, Operator::Divide, Operator::Remainder];

    fn only(first: Term) -> Self {
        Self { first, rest: Vec::new() }
    }
}

impl Term {
    /// Those that are not numbers, on a board with so many piles.
    pub fn words(piles: usize) -> Vec<Self> {
        let mut words = vec![Self::Coins, Self::TheyTook];
        if piles > 1 {
            words.extend([Self::BiggestPile, Self::SmallestPile]);
            words.extend((0..piles).map(Self::Pile));
        }
        words
    }
}

impl Source {
    pub fn all(piles: usize) -> Vec<Self> {
        let by_size = [Self::Bigger, Self::Smaller].into_iter().filter(|_| piles == 2);
        by_size.chain((0..piles).filter(|_| piles > 1).map(Self::Pile)).collect()
    }
}

/// What a student is first offered. It is the same for every game, so it gives no strategy away.
impl Steps {
    pub fn starter(board: &Board) -> Self {
        let amount = Sum::only(Term::Number(board.take().least().into()));
        let source = Source::all(board.piles().len()).first().copied();
        Self { steps: Vec::new(), otherwise: Taking { amount, source } }
    }

    pub fn add_step(&mut self, board: &Board) {
        let taking = Self::starter(board).otherwise;
        let (left, right) = (Sum::only(Term::Coins), taking.amount.clone());
        let condition = Condition { left, comparison: Comparison::Equal, right };
        if self.steps.len() < MAX_STEPS {
            self.steps.push(Step { condition, taking });
        }
    }
}

/// From steps to Python.
impl Steps {
    /// The comments of the `earlier` program go on top, since steps have no other place for them.
    pub fn to_python(&self, board: &Board, earlier: &str) -> String {
        let comments = earlier.lines().filter_map(|line| Some(&line[line.find('#')?..]));
        let mut lines: Vec<String> = comments.map(str::to_owned).collect();
        let piles = if board.piles().len() > 1 { "piles, " } else { "" };
        lines.push(format!("def take({piles}coins, they_took):"));
        for Step { condition: Condition { left, comparison, right }, taking } in &self.steps {
            lines.push(format!("    if {left} {} {right}:", comparison.sign()));
            lines.push(format!("        return {taking}"));
        }
        lines.push(format!("    return {}", self.otherwise));
        lines.join("\n")
    }
}

impl fmt::Display for Taking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.iter().try_for_each(|source| write!(f, "{source}, "))?;
        self.amount.fmt(f)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bigger => f.write_str("(0 if piles[0] >= piles[1] else 1)"),
            Self::Smaller => f.write_str("(0 if piles[0] <= piles[1] else 1)"),
            Self::Pile(pile) => pile.fmt(f),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_loose = |operator| matches!(operator, Operator::Plus | Operator::Minus);
        let (mut written, mut ends_loosely) = (self.first.to_string(), false);
        for &(operator, term) in &self.rest {
            if ends_loosely && !is_loose(operator) {
                written = format!("({written})");
            }
            write!(written, " {} {term}", operator.sign())?;
            ends_loosely = is_loose(operator);
        }
        f.write_str(&written)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Coins => f.write_str("coins"),
            Self::TheyTook => f.write_str("they_took"),
            Self::BiggestPile => f.write_str("max(piles)"),
            Self::SmallestPile => f.write_str("min(piles)"),
            Self::Pile(pile) => write!(f, "piles[{pile}]"),
        }
    }
}

/// From Python to steps.
impl Steps {
    /// It is `None` unless the program has the shape of steps. With them comes the line on which each
    /// begins, and last the line of "otherwise".
    pub fn of(program: &Program, board: &Board) -> Option<(Self, Vec<usize>)> {
        let reader = Reader { program, piles: board.piles().len() };
        let (mut steps, mut lines) = (Vec::new(), Vec::new());
        let mut otherwise = None;
        for statement in &program.body {
            let alone;
            let branches = if let StatementKind::If(branches) = &statement.kind {
                &branches[..]
            } else {
                alone = [Branch {
                    line: statement.line,
                    condition: None,
                    body: vec![statement.clone()],
                }];
                &alone
            };
            for Branch { line, condition, body } in branches {
                // Lines that come after "otherwise" would be lost.
                let taking = reader.taking(body).filter(|_| otherwise.is_none())?;
                lines.push(*line);
                match condition {
                    Some(condition) => {
                        steps.push(Step { condition: reader.condition(condition)?, taking })
                    }
                    None => otherwise = Some(taking),
                }
            }
        }
        (steps.len() <= MAX_STEPS).then_some((Self { steps, otherwise: otherwise? }, lines))
    }
}

struct Reader<'a> {
    program: &'a Program,
    piles: usize,
}

impl Reader<'_> {
    fn condition(&self, condition: &Expression) -> Option<Condition> {
        let Expression::Compared(left, rest) = condition else { return None };
        let [(comparison, right)] = &rest[..] else { return None };
        let comparison = Comparison::OF_NUMBERS.into_iter().find(|known| known == comparison)?;
        Some(Condition { left: self.sum(left)?, comparison, right: self.sum(right)? })
    }

    fn taking(&self, body: &[Statement]) -> Option<Taking> {
        let [Statement { kind: StatementKind::Return(Some(returned)), .. }] = body else {
            return None;
        };
        match returned {
            Expression::Tuple(pair) if let [source, amount] = &pair[..] => {
                Some(Taking { amount: self.sum(amount)?, source: Some(self.source(source)?) })
            }
            amount if self.piles == 1 => Some(Taking { amount: self.sum(amount)?, source: None }),
            _ => None,
        }
    }

    fn source(&self, source: &Expression) -> Option<Source> {
        let source = match source {
            Expression::Number(pile) => Source::Pile(usize::try_from(*pile).ok()?),
            Expression::Choice { condition, then, otherwise }
                if (&**then, &**otherwise) == (&Expression::Number(0), &Expression::Number(1)) =>
            {
                let Condition { left, comparison, right } = self.condition(condition)?;
                match comparison {
                    _ if [left, right] != [0, 1].map(|pile| Sum::only(Term::Pile(pile))) => {
                        return None;
                    }
                    Comparison::AtLeast => Source::Bigger,
                    Comparison::AtMost => Source::Smaller,
                    _ => return None,
                }
            }
            _ => return None,
        };
        Source::all(self.piles).contains(&source).then_some(source)
    }

    fn sum(&self, sum: &Expression) -> Option<Sum> {
        let Expression::Arithmetic(first, rest) = sum else { return self.term(sum).map(Sum::only) };
        let mut sum = self.sum(first)?;
        for (operator, term) in rest {
            let operator = Sum::OPERATORS.into_iter().find(|known| known == operator)?;
            sum.rest.push((operator, self.term(term)?));
        }
        (sum.rest.len() < MAX_TERMS).then_some(sum)
    }

    fn term(&self, term: &Expression) -> Option<Term> {
        let is = |parameter, expression: &Expression| matches!(expression, Expression::Variable(slot) if self.program.parameters.get(*slot) == Some(&parameter));
        let are_piles =
            |arguments: &[Expression]| matches!(arguments, [only] if is(Parameter::Piles, only));
        let word = match term {
            Expression::Number(number) => return Some(Term::Number(*number)),
            _ if is(Parameter::Coins, term) => Term::Coins,
            _ if is(Parameter::TheyTook, term) => Term::TheyTook,
            Expression::Call(Function::Max, arguments) if are_piles(arguments) => Term::BiggestPile,
            Expression::Call(Function::Min, arguments) if are_piles(arguments) => {
                Term::SmallestPile
            }
            Expression::Item(list, index) if is(Parameter::Piles, list) => match **index {
                Expression::Number(pile) => Term::Pile(usize::try_from(pile).ok()?),
                _ => return None,
            },
            _ => return None,
        };
        Term::words(self.piles).contains(&word).then_some(word)
    }
}
