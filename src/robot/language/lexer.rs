//! Cuts a program into words, numbers and signs, and turns its indentation into tokens too.

use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

use super::Flaw;

const KEYWORDS: [&str; 12] =
    ["def", "if", "elif", "else", "for", "in", "return", "and", "or", "not", "True", "False"];

/// The rest of Python's keywords, none of which can be a variable there.
const OTHER_KEYWORDS: &str = "None as assert async await class del except finally from global import \
    is lambda nonlocal raise try with yield __debug__";

/// A sign comes before any shorter one that it begins with.
const SIGNS: [&str; 29] = [
    "//=", "//", "+=", "-=", "*=", "%=", "^=", "&=", "|=", "==", "!=", "<=", ">=", "+", "-", "*",
    "%", "^", "&", "|", "<", ">", "=", "(", ")", "[", "]", ",", ":",
];

/// Signs from mathematics and from other languages, each with what Python has for it.
const FOREIGN_SIGNS: [(&str, &str); 7] = [
    ("===", "=="),
    ("!==", "!="),
    ("=>", ">="),
    ("=<", "<="),
    ("<>", "!="),
    ("&&", "and"),
    ("||", "or"),
];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token {
    Name(String),
    Number(i64),
    /// A keyword or a sign.
    Fixed(&'static str),
    LineEnd,
    Indent,
    Dedent,
    End,
    /// Nothing after it is read. It waits its turn, so that the earliest mistake is the one named.
    Bad(Flaw),
}

/// Each token with its line. The last is `End` or `Bad`. `program` has been tidied.
pub(super) fn tokens(program: &str) -> Vec<(usize, Token)> {
    let mut lexer = Lexer { tokens: Vec::new(), indents: Vec::new(), open_brackets: 0, line: 1 };
    for (number, line) in (1..).zip(program.lines()) {
        lexer.line = number;
        if let Err(flaw) = lexer.read_line(line.split('#').next().unwrap_or_default()) {
            lexer.push(Token::Bad(flaw));
            return lexer.tokens;
        }
    }
    while lexer.indents.pop().is_some() {
        lexer.push(Token::Dedent);
    }
    lexer.push(Token::End);
    lexer.tokens
}

struct Lexer {
    tokens: Vec<(usize, Token)>,
    /// How far each open block is indented.
    indents: Vec<usize>,
    /// Inside brackets a line goes on in the next, however that is indented.
    open_brackets: usize,
    line: usize,
}

impl Lexer {
    fn push(&mut self, token: Token) {
        self.tokens.push((self.line, token));
    }

    fn read_line(&mut self, code: &str) -> Result<(), Flaw> {
        let mut rest = code.trim_start();
        if rest.is_empty() {
            return Ok(());
        }
        if self.open_brackets == 0 {
            self.indent_to(code.len() - rest.len())?;
        }
        while let Some(first) = rest.chars().next() {
            let (token, length) = first_token(first, rest)?;
            match token {
                Token::Fixed("(" | "[") => self.open_brackets += 1,
                Token::Fixed(")" | "]") => {
                    self.open_brackets = self.open_brackets.saturating_sub(1)
                }
                _ => {}
            }
            self.push(token);
            rest = rest[length..].trim_start();
        }
        if self.open_brackets == 0 {
            self.push(Token::LineEnd);
        }
        Ok(())
    }

    fn indent_to(&mut self, spaces: usize) -> Result<(), Flaw> {
        if spaces > self.indents.last().copied().unwrap_or(0) {
            self.indents.push(spaces);
            self.push(Token::Indent);
        }
        if spaces > 0 && !self.indents.contains(&spaces) {
            return Err(Flaw::StrayIndent);
        }
        while self.indents.pop_if(|open| *open > spaces).is_some() {
            self.push(Token::Dedent);
        }
        Ok(())
    }
}

/// The token that `code` begins with, and its length in bytes.
fn first_token(first: char, code: &str) -> Result<(Token, usize), Flaw> {
    let run_of = |belongs: fn(char) -> bool| code.split(|c| !belongs(c)).next().unwrap_or(code);
    if first.is_ascii_digit() {
        let digits = run_of(|c| is_xid_continue(c) || c == '.');
        let number = digits.parse().ok().filter(|_| first != '0' || digits == "0");
        let number = number.ok_or_else(|| Flaw::NotAWholeNumber(digits.to_owned()))?;
        Ok((Token::Number(number), digits.len()))
    } else if is_xid_start(first) || first == '_' {
        let typed = run_of(is_xid_continue);
        Ok((word(typed)?, typed.len()))
    } else {
        sign(first, code).map(|sign| (Token::Fixed(sign), sign.len()))
    }
}

fn word(typed: &str) -> Result<Token, Flaw> {
    // Python takes two spellings for one name if they have the same normal form.
    let name: String = typed.nfkc().collect();
    if let Some(keyword) = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(&name))
    {
        let is_exact = typed == keyword;
        return if is_exact {
            Ok(Token::Fixed(keyword))
        } else {
            Err(Flaw::misspelt(typed, keyword))
        };
    }
    match name.as_str() {
        "while" | "While" => Err(Flaw::While),
        "break" | "continue" | "pass" => Err(Flaw::Jump(name)),
        "print" | "Print" => Err(Flaw::Print),
        "is" => Err(Flaw::misspelt(typed, "==")),
        "random" | "randint" => Err(Flaw::Random),
        "elseif" | "elsif" => Err(Flaw::misspelt(typed, "elif")),
        _ if OTHER_KEYWORDS.split(' ').any(|keyword| keyword == name) => {
            Err(Flaw::Unsupported(name))
        }
        _ => Ok(Token::Name(name)),
    }
}

fn sign(first: char, code: &str) -> Result<&'static str, Flaw> {
    if let Some((typed, meant)) =
        FOREIGN_SIGNS.into_iter().find(|(typed, _)| code.starts_with(typed))
    {
        return Err(Flaw::misspelt(typed, meant));
    }
    if ["**", "<<", ">>"].iter().any(|power| code.starts_with(power)) {
        return Err(Flaw::Power);
    }
    if let Some(sign) = SIGNS.into_iter().find(|sign| code.starts_with(sign)) {
        return Ok(sign);
    }
    let meant = match first {
        '/' | '÷' => "//",
        '×' | '·' => "*",
        '−' | '–' | '—' => "-",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '!' => "not",
        '،' | '、' => ",",
        '٪' => "%",
        '【' => "[",
        '】' => "]",
        '《' => "<",
        '》' => ">",
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' => return Err(Flaw::Quotes),
        ';' => return Err(Flaw::Needless(first.into())),
        '.' => return Err(Flaw::Dot),
        _ => return Err(Flaw::Unsupported(first.into())),
    };
    Err(Flaw::misspelt(&first.to_string(), meant))
}
