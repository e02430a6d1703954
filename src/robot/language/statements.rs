//! Reads a whole program: its one function, and the statements inside it.

use super::{
    Branch, Expression, Flaw, MAX_CHARACTERS, Operator, Parameter, Program, Refusal, Statement,
    StatementKind,
    cursor::{Parsed, Parser},
    lexer::Token,
    names::is_nearly,
    syntax::Target,
    tidy,
};

const FUNCTION_NAME: &str = "take";

impl Program {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let text = tidy(typed);
        if let Some((beyond, _)) = text.char_indices().nth(MAX_CHARACTERS) {
            return Err(Flaw::TooLong.at(text[..beyond].matches('\n').count() + 1));
        }
        let mut parser = Parser::new(&text);
        let parameters = parser.heading()?;
        let size = parser.size_of_rest();
        let body = parser.block()?;
        if *parser.peek() != Token::End {
            return Err(Flaw::OutsideFunction.at(parser.line()));
        }
        Ok(Self { parameters, names: parser.names.finish()?, body, size })
    }
}

impl Parser {
    fn heading(&mut self) -> Parsed<Vec<Parameter>> {
        let line = self.line();
        if *self.peek() == Token::Indent {
            return Err(self.unexpected());
        }
        let name = if self.take("def") { self.take_name() } else { None };
        match name {
            Some(name) if name != FUNCTION_NAME && self.defines_later(FUNCTION_NAME) => {
                return Err(Flaw::SecondFunction(name).at(line));
            }
            Some(name) if name != FUNCTION_NAME => {
                return Err(Flaw::misspelt(&name, FUNCTION_NAME).at(line));
            }
            Some(_) if self.take("(") => {}
            _ => return Err(self.refuse(Flaw::NoFunction)),
        }
        let mut parameters = Vec::new();
        while let Some(name) = self.take_name() {
            let parameter = parameter_called(&name).map_err(|flaw| flaw.at(line))?;
            if parameters.contains(&parameter) {
                return Err(Flaw::Unexpected(name).at(line));
            }
            parameters.push(parameter);
            let slot = self.names.slot(name, line);
            self.names.note_given_a_value(slot);
            if !self.take(",") {
                break;
            }
        }
        if self.is_at("=") || (self.is_at(":") && self.has_more_on_line()) {
            return Err(self.refuse(Flaw::BareParameters));
        }
        if !self.is_at(")") && self.line() == line {
            return Err(self.refuse(Flaw::NoFunction));
        }
        self.close(")", line)?;
        if self.is_at("-") {
            return Err(self.refuse(Flaw::Needless("->".to_owned())));
        }
        Ok(parameters)
    }

    /// A colon, and then either one statement on the same line or indented ones under it.
    fn block(&mut self) -> Parsed<Vec<Statement>> {
        let line = self.line();
        if !self.take(":") {
            return Err(match self.peek() {
                Token::Fixed("=") => self.refuse(Flaw::misspelt("=", "==")),
                Token::Fixed(",") => self.refuse(Flaw::SeveralValues),
                Token::Name(word) if word == "mod" => self.refuse(Flaw::misspelt(word, "%")),
                Token::Name(word) if word == "then" => self.refuse(Flaw::Needless(word.clone())),
                Token::Name(_) | Token::Number(_) => self.unexpected(),
                _ => self.refuse(Flaw::Missing(":")),
            });
        }
        if !self.take_token(&Token::LineEnd) {
            return Ok(vec![self.simple_statement()?]);
        }
        if !self.take_token(&Token::Indent) {
            return Err(self.refuse(Flaw::NeedsIndent).flaw.at(self.line().max(line)));
        }
        let mut body = Vec::new();
        while !self.take_token(&Token::Dedent) {
            body.push(self.deeper(Self::statement)?);
        }
        Ok(body)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let line = self.line();
        let kind = match self.peek() {
            Token::Fixed("if") => self.branches()?,
            Token::Fixed("for") => self.for_loop()?,
            Token::Fixed("elif" | "else") => return Err(self.refuse(Flaw::StrayElse)),
            Token::Fixed("def") => return Err(self.refuse(Flaw::OutsideFunction)),
            _ => return self.simple_statement(),
        };
        Ok(Statement { line, kind })
    }

    fn branches(&mut self) -> Parsed<StatementKind> {
        let mut branches = Vec::new();
        let mut line = self.line();
        while self.take(if branches.is_empty() { "if" } else { "elif" }) {
            let condition = Some(self.expression()?);
            self.check_no_loose_tuples(line)?;
            branches.push(Branch { line, condition, body: self.block()? });
            line = self.line();
        }
        if self.take("else") {
            if self.is_at("if") {
                return Err(self.refuse(Flaw::misspelt("else if", "elif")));
            }
            if matches!(self.peek(), Token::Name(_) | Token::Number(_) | Token::Fixed("(" | "not"))
            {
                return Err(self.refuse(Flaw::ConditionAfterElse));
            }
            branches.push(Branch { line, condition: None, body: self.block()? });
        }
        Ok(StatementKind::If(branches))
    }

    fn for_loop(&mut self) -> Parsed<StatementKind> {
        let line = self.line();
        self.advance();
        let name = self.take_name().ok_or_else(|| self.unexpected())?;
        let slot = self.names.slot(name, line);
        self.names.note_given_a_value(slot);
        if self.is_at(",") {
            return Err(self.refuse(Flaw::OneLoopVariable));
        }
        if !self.take("in") {
            return Err(self.refuse(Flaw::Missing("in")));
        }
        if self.take_token(&Token::Name("range".to_owned())) {
            if !self.take("(") {
                return Err(self.refuse(Flaw::Missing("(")));
            }
            let bounds = self.arguments("range", 3, line)?;
            self.check_no_loose_tuples(line)?;
            return Ok(StatementKind::ForRange(slot, bounds, self.block()?));
        }
        let list = self.expressions()?;
        self.check_no_loose_tuples(line)?;
        Ok(StatementKind::ForEach(slot, list, self.block()?))
    }

    fn simple_statement(&mut self) -> Parsed<Statement> {
        let line = self.line();
        if self.is_at_call_of(FUNCTION_NAME) {
            return Err(self.refuse(Flaw::misspelt(FUNCTION_NAME, "return")));
        }
        let kind = if !self.take("return") {
            self.assignment(line)?
        } else if *self.peek() == Token::LineEnd {
            StatementKind::Return(None)
        } else {
            StatementKind::Return(Some(self.value_or_tuple()?))
        };
        if !self.take_token(&Token::LineEnd) {
            return Err(self.unexpected());
        }
        self.check_no_loose_tuples(line)?;
        Ok(Statement { line, kind })
    }

    fn assignment(&mut self, line: usize) -> Parsed<StatementKind> {
        let left = self.value_or_tuple()?;
        let target =
            |written| as_target(written).ok_or_else(|| Flaw::Unexpected("=".to_owned()).at(line));
        let mut operators = Operator::BY_PRECEDENCE.into_iter().flatten();
        if let Some(&operator) =
            operators.find(|operator| self.take(&format!("{}=", operator.sign())))
        {
            return Ok(StatementKind::Update(target(left)?, operator, self.expressions()?));
        }
        if !self.take("=") {
            return Err(self.refuse(Flaw::NoEffect));
        }
        if let Expression::Tuple(several) = left {
            let targets: Vec<Target> = several.into_iter().map(target).collect::<Parsed<_>>()?;
            targets.iter().for_each(|target| self.note_assigned(target));
            return Ok(StatementKind::Unpack(targets, self.value_or_tuple()?));
        }
        let target = target(left)?;
        self.note_assigned(&target);
        Ok(StatementKind::Assign(target, self.expressions()?))
    }

    fn note_assigned(&mut self, target: &Target) {
        if let Target::Variable(slot) = target {
            self.names.note_given_a_value(*slot);
        }
    }

    /// Reads an expression in a place where its value may be a tuple.
    fn value_or_tuple(&mut self) -> Parsed<Expression> {
        let value = self.expressions()?;
        self.loose_tuples -= outermost_tuples(&value);
        Ok(value)
    }

    fn check_no_loose_tuples(&self, line: usize) -> Parsed<()> {
        if self.loose_tuples == 0 { Ok(()) } else { Err(Flaw::Tuple.at(line)) }
    }
}

fn parameter_called(name: &str) -> Result<Parameter, Flaw> {
    match Parameter::ALL.into_iter().find(|known| is_nearly(name, known.name())) {
        Some(parameter) if parameter.name() == name => Ok(parameter),
        Some(meant) => Err(Flaw::misspelt(name, meant.name())),
        None => Err(Flaw::UnknownParameter(name.to_owned())),
    }
}

fn as_target(written: Expression) -> Option<Target> {
    match written {
        Expression::Variable(slot) => Some(Target::Variable(slot)),
        Expression::Item(list, index) => match *list {
            Expression::Variable(slot) => Some(Target::Item(slot, *index)),
            _ => None,
        },
        _ => None,
    }
}

/// Counts the tuples that can be the expression's own value.
fn outermost_tuples(value: &Expression) -> usize {
    match value {
        Expression::Tuple(_) => 1,
        Expression::Choice { then, otherwise, .. } => {
            outermost_tuples(then) + outermost_tuples(otherwise)
        }
        _ => 0,
    }
}
