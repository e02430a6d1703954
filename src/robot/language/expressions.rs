//! Reads expressions, from the loosest binding down to the tightest.

use super::{
    Comparison, Expression, Flaw, Function, Operator,
    cursor::{Parsed, Parser},
    lexer::Token,
    names::is_nearly,
};

impl Parser {
    /// One expression, or a tuple of several that have commas between them.
    pub fn expressions(&mut self) -> Parsed<Expression> {
        let first = self.expression()?;
        if !self.is_at(",") {
            return Ok(first);
        }
        let mut items = vec![first];
        while self.take(",") {
            items.push(self.expression()?);
        }
        self.loose_tuples += 1;
        Ok(Expression::Tuple(items))
    }

    pub fn expression(&mut self) -> Parsed<Expression> {
        let then = self.disjunction()?;
        let line = self.line();
        if !self.take("if") {
            return Ok(then);
        }
        let condition = Box::new(self.disjunction()?);
        if !self.take("else") {
            return Err(self.refuse(Flaw::Missing("else")).flaw.at(line));
        }
        let otherwise = Box::new(self.deeper(Self::expression)?);
        Ok(Expression::Choice { condition, then: Box::new(then), otherwise })
    }

    fn disjunction(&mut self) -> Parsed<Expression> {
        let conjunction = |parser: &mut Self| parser.joined("and", Expression::And, Self::negation);
        self.joined("or", Expression::Or, conjunction)
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Expression>) -> Expression,
        operand: fn(&mut Self) -> Parsed<Expression>,
    ) -> Parsed<Expression> {
        let mut operands = vec![operand(self)?];
        while self.take(word) {
            operands.push(operand(self)?);
        }
        Ok(if operands.len() == 1 { operands.remove(0) } else { join(operands) })
    }

    fn negation(&mut self) -> Parsed<Expression> {
        if self.take("not") {
            return Ok(Expression::Not(Box::new(self.deeper(Self::negation)?)));
        }
        let first = self.arithmetic(0)?;
        let mut rest = Vec::new();
        while let Some(comparison) = self.comparison()? {
            rest.push((comparison, self.arithmetic(0)?));
        }
        Ok(if rest.is_empty() { first } else { Expression::Compared(Box::new(first), rest) })
    }

    fn comparison(&mut self) -> Parsed<Option<Comparison>> {
        if self.take("not") {
            let is_whole = self.take("in");
            return is_whole.then_some(Some(Comparison::NotIn)).ok_or_else(|| self.unexpected());
        }
        let mut one_word = Comparison::OF_NUMBERS.into_iter().chain([Comparison::In]);
        Ok(one_word.find(|comparison| self.take(comparison.sign())))
    }

    /// `level` is a place in [`Operator::BY_PRECEDENCE`].
    fn arithmetic(&mut self, level: usize) -> Parsed<Expression> {
        let Some(operators) = Operator::BY_PRECEDENCE.get(level) else { return self.signed() };
        let first = self.arithmetic(level + 1)?;
        let mut rest = Vec::new();
        while let Some(&operator) = operators.iter().find(|operator| self.take(operator.sign())) {
            rest.push((operator, self.arithmetic(level + 1)?));
        }
        Ok(if rest.is_empty() { first } else { Expression::Arithmetic(Box::new(first), rest) })
    }

    fn signed(&mut self) -> Parsed<Expression> {
        for (sign, factor) in [("-", -1), ("+", 1)] {
            if self.take(sign) {
                return Ok(Expression::Signed(factor, Box::new(self.deeper(Self::signed)?)));
            }
        }
        let atom = self.atom()?;
        let line = self.line();
        // Lists are flat, so one index is all that a value can have.
        if !self.take("[") {
            return Ok(atom);
        }
        if self.is_at(":") {
            return Err(self.refuse(Flaw::Slice));
        }
        let index = self.deeper(Self::expression)?;
        self.close("]", line)?;
        Ok(Expression::Item(Box::new(atom), Box::new(index)))
    }

    fn atom(&mut self) -> Parsed<Expression> {
        let line = self.line();
        if let Some(name) = self.take_name() {
            if self.take("(") {
                return self.call(&name, line);
            }
            return Ok(Expression::Variable(self.names.slot(name, line)));
        }
        if self.take("(") {
            let inside = self.deeper(Self::expressions)?;
            self.close(")", line)?;
            return Ok(inside);
        }
        if self.take("[") {
            return Ok(Expression::List(self.items_up_to("]", line)?));
        }
        let literal = match *self.peek() {
            Token::Number(number) => Expression::Number(number),
            Token::Fixed("True") => Expression::Truth(true),
            Token::Fixed("False") => Expression::Truth(false),
            Token::Fixed(":") => return Err(self.refuse(Flaw::MissingValue)),
            _ => return Err(self.unexpected()),
        };
        self.advance();
        Ok(literal)
    }

    fn call(&mut self, name: &str, line: usize) -> Parsed<Expression> {
        let Some(function) = Function::ALL.into_iter().find(|known| known.name() == name) else {
            let mut known = Function::ALL.map(Function::name).into_iter().chain(["range"]);
            let flaw = match known.find(|known| is_nearly(name, known)) {
                _ if name == "range" => Flaw::RangeOutsideFor,
                Some(meant) => Flaw::misspelt(name, meant),
                None => Flaw::UnknownFunction(name.to_owned()),
            };
            return Err(flaw.at(line));
        };
        let most = if matches!(function, Function::Min | Function::Max) { usize::MAX } else { 1 };
        Ok(Expression::Call(function, self.arguments(function.name(), most, line)?))
    }

    /// Reads on from a call's opening bracket. Every function needs at least one value.
    pub fn arguments(
        &mut self,
        function: &'static str,
        most: usize,
        line: usize,
    ) -> Parsed<Vec<Expression>> {
        self.names.note_called(function);
        let arguments = self.items_up_to(")", line)?;
        if !(1..=most).contains(&arguments.len()) {
            return Err(Flaw::Arguments(function).at(line));
        }
        Ok(arguments)
    }

    fn items_up_to(&mut self, bracket: &'static str, opened: usize) -> Parsed<Vec<Expression>> {
        let mut items = Vec::new();
        while !self.is_at(bracket) {
            items.push(self.deeper(Self::expression)?);
            if !self.take(",") {
                break;
            }
        }
        self.close(bracket, opened)?;
        Ok(items)
    }
}
