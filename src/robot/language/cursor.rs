//! The parser's place among the tokens.

use super::{
    Flaw, Refusal,
    lexer::{Token, tokens},
    names::Names,
};

/// Blocks and brackets can lie this deep inside each other. CPython allows no more loops than this.
const MAX_DEPTH: usize = 20;

pub(super) type Parsed<T> = Result<T, Refusal>;

pub(super) struct Parser {
    tokens: Vec<(usize, Token)>,
    next: usize,
    depth: usize,
    pub names: Names,
    /// How many tuples have been read, and not yet found to be returned or unpacked.
    pub loose_tuples: usize,
}

impl Parser {
    pub fn new(program: &str) -> Self {
        Self {
            tokens: tokens(program),
            next: 0,
            depth: 0,
            names: Names::default(),
            loose_tuples: 0,
        }
    }

    pub fn peek(&self) -> &Token {
        &self.tokens[self.next].1
    }

    pub fn line(&self) -> usize {
        self.tokens[self.next].0
    }

    /// It stays on the last token.
    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    pub fn is_at(&self, fixed: &str) -> bool {
        matches!(self.peek(), Token::Fixed(next) if *next == fixed)
    }

    /// Whether this name is next, with a bracket or a number after it.
    pub fn is_at_call_of(&self, name: &str) -> bool {
        matches!(self.peek(), Token::Name(next) if next == name)
            && matches!(self.tokens[self.next + 1].1, Token::Fixed("(") | Token::Number(_))
    }

    /// Whether anything follows the next token on its line.
    pub fn has_more_on_line(&self) -> bool {
        self.tokens
            .get(self.next + 1)
            .is_some_and(|(line, token)| *line == self.line() && *token != Token::End)
    }

    pub fn defines_later(&self, name: &str) -> bool {
        let is_heading = |pair: &[(usize, Token)]| {
            pair[0].1 == Token::Fixed("def")
                && matches!(&pair[1].1, Token::Name(own) if own == name)
        };
        self.tokens[self.next..].windows(2).any(is_heading)
    }

    /// Goes past this keyword or sign if it is next, and says whether it was.
    pub fn take(&mut self, fixed: &str) -> bool {
        let is_next = self.is_at(fixed);
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn take_token(&mut self, token: &Token) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.advance();
        }
        is_next
    }

    pub fn take_name(&mut self) -> Option<String> {
        let Token::Name(name) = self.peek().clone() else { return None };
        self.advance();
        Some(name)
    }

    /// Goes past a bracket that closes one from the line `opened`.
    pub fn close(&mut self, bracket: &'static str, opened: usize) -> Parsed<()> {
        match self.peek() {
            Token::Fixed(next) if *next == bracket => {
                self.advance();
                Ok(())
            }
            Token::Fixed("for") if self.line() == opened => Err(self.refuse(Flaw::LoopInBrackets)),
            Token::Fixed(":") if bracket == "]" => Err(self.refuse(Flaw::Slice)),
            Token::Fixed("=") if self.line() == opened => {
                Err(self.refuse(Flaw::misspelt("=", "==")))
            }
            Token::Bad(_) if self.line() == opened => Err(self.unexpected()),
            _ => Err(Flaw::Missing(bracket).at(opened)),
        }
    }

    /// Where the next token could not be read at all, that is the better reason.
    pub fn refuse(&self, flaw: Flaw) -> Refusal {
        let flaw = if let Token::Bad(own) = self.peek() { own.clone() } else { flaw };
        flaw.at(self.line())
    }

    pub fn unexpected(&self) -> Refusal {
        self.refuse(match self.peek() {
            Token::Name(name) => Flaw::Unexpected(name.clone()),
            Token::Number(number) => Flaw::Unexpected(number.to_string()),
            Token::Fixed(fixed) => Flaw::Unexpected((*fixed).to_owned()),
            Token::Indent => Flaw::StrayIndent,
            Token::LineEnd | Token::Dedent | Token::End | Token::Bad(_) => Flaw::MissingValue,
        })
    }

    pub fn deeper<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            return Err(self.refuse(Flaw::TooDeep));
        }
        self.depth += 1;
        let inside = read(self)?;
        self.depth -= 1;
        Ok(inside)
    }

    /// How many words, numbers and signs are still to be read.
    pub fn size_of_rest(&self) -> usize {
        let is_written =
            |token: &Token| matches!(token, Token::Name(_) | Token::Number(_) | Token::Fixed(_));
        self.tokens[self.next..].iter().filter(|(_, token)| is_written(token)).count()
    }
}
