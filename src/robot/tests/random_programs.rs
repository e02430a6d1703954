//! Writes programs at random. Most are well typed, and some go wrong in each way that there is.

use super::*;

const NUMBERS: [&str; 5] = ["coins", "they_took", "a", "b", "عدد"];
const LISTS: [&str; 3] = ["piles", "row", "other"];
const OPERATORS: [&str; 8] = ["+", "-", "*", "//", "%", "^", "&", "|"];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

pub(super) struct Author(pub SmallRng);

impl Author {
    pub fn program(&mut self) -> String {
        let mut lines = vec!["def take(piles, they_took, coins):  # a comment".to_owned()];
        for start in ["a = 2", "b, عدد = -3, 7", "row = [3, 0, -1,]", "other = row"] {
            let is_skipped = self.0.random_bool(0.03);
            lines.push(format!("    {}{start}", if is_skipped { "if coins < 0: " } else { "" }));
        }
        self.block(1, &mut lines);
        if self.0.random_bool(0.95) {
            lines.push(format!("    return [{}, a, b, عدد] + row + other + piles", self.number(2)));
        }
        lines.join("\n")
    }

    /// Puts in, takes out or swaps a few pieces, which mostly spoils the program.
    pub fn garble(&mut self, program: &str) -> String {
        const PIECES: &str = "(|)|[|]|,|:|=|==|-|not |if |else |elif |in | and |for |return |\n|\n    | |\t|#|0|1|\
            _|a|min|range|True|*|/|.|\\|;|'|\u{a0}|²|é";
        let pieces: Vec<&str> = PIECES.split('|').collect();
        let mut parts: Vec<&str> =
            program.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for _ in 0..self.0.random_range(1..3) {
            let [at, other] = [(); 2].map(|()| self.0.random_range(0..parts.len()));
            match self.0.random_range(0..3) {
                0 => parts.insert(at, self.pick(&pieces)),
                1 => drop(parts.remove(at)),
                _ => parts.swap(at, other),
            }
        }
        parts.concat()
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices.choose(&mut self.0).unwrap()
    }

    fn block(&mut self, depth: usize, lines: &mut Vec<String>) {
        for _ in 0..self.0.random_range(1..4) {
            for heading in self.statement(depth) {
                let opens_block = heading.ends_with(':');
                lines.push(format!("{}{heading}", "    ".repeat(depth)));
                if opens_block {
                    self.block(depth + 1, lines);
                }
            }
        }
    }

    /// One line, or the headings of a statement's blocks.
    fn statement(&mut self, depth: usize) -> Vec<String> {
        let (number, list) = (self.pick(&NUMBERS), self.pick(&LISTS));
        let operator = self.pick(&["", "", "+", "-", "*", "//", "%", "^", "&", "|"]);
        let line = match self.0.random_range(0..if depth < 3 { 14 } else { 9 }) {
            0..3 => format!("{number} {operator}= {}", self.number(3)),
            3 => format!("{list} {}= {}", self.pick(&["", "+"]), self.list(2)),
            4 => format!("{list} *= {}", self.number(0)),
            5 => format!("{list}[{}] {operator}= {}", self.index(), self.number(2)),
            6 => format!(
                "{number}, {list}[{}] = {}, {}",
                self.index(),
                self.number(1),
                self.number(1)
            ),
            7 if self.0.random_bool(0.3) => format!("a, b, {number} = {}", self.list(1)),
            7 | 8 if depth == 1 => format!("{number} = {}", self.number(4)),
            7 => format!("return {}", self.number(3)),
            8 => format!(
                "return (a, {}) if {} else {}",
                self.number(1),
                self.number(0),
                self.list(0)
            ),
            9 => format!("for {number} in {}:", self.list(1)),
            10 => {
                let bounds: Vec<String> =
                    (0..self.0.random_range(1..4)).map(|_| self.number(0)).collect();
                format!("for {number} in range({}):", bounds.join(", "))
            }
            _ => {
                let mut headings = vec![format!("if {}:", self.number(3))];
                headings.extend(
                    (0..self.0.random_range(0..3)).map(|_| format!("elif {}:", self.number(2))),
                );
                headings.extend(self.0.random::<bool>().then(|| "else:".to_owned()));
                return headings;
            }
        };
        vec![line]
    }

    fn index(&mut self) -> String {
        if self.0.random_bool(0.8) {
            self.pick(&["0", "-1", "1", "True"]).to_owned()
        } else {
            self.number(1)
        }
    }

    /// Brackets are mostly left out, so that the two parsers have to agree on what binds tighter.
    fn number(&mut self, depth: usize) -> String {
        if self.0.random_bool(0.004) {
            return self.list(0);
        }
        let Some(depth) = depth.checked_sub(1) else {
            let literals = ["0", "1", "2", "3", "4", "7", "-1", "-5", "True", "False"];
            return match self.0.random_range(0..200) {
                0 => "9223372036854775807".to_owned(),
                1..100 => self.pick(&literals).to_owned(),
                _ => self.pick(&NUMBERS).to_owned(),
            };
        };
        let (left, right) = (self.number(depth), self.number(depth / 2));
        match self.0.random_range(0..16) {
            0..4 => format!("{left} {} {right}", self.pick(&OPERATORS)),
            4 => format!("({left}) {} ({right})", self.pick(&OPERATORS)),
            5 | 6 => format!("{left} {} {right}", self.pick(&COMPARISONS)),
            7 => format!("{left} {} {right}", self.pick(&["and", "or", "and not", "or not"])),
            8 => format!("({left} if {right} else {})", self.number(depth)),
            9 => format!("{}{left}", self.pick(&["-", "+", "- -"])),
            10 => format!("{}({left}, {right})", self.pick(&["min", "max"])),
            11 => format!("{}({})", self.pick(&["min", "max", "sum", "len"]), self.list(depth)),
            12 => format!("abs({left})"),
            13 => format!("({})[{}]", self.list(depth), self.index()),
            14 => format!("({left} {} {})", self.pick(&["in", "not in"]), self.list(0)),
            _ => format!("({} {} {})", self.list(0), self.pick(&COMPARISONS), self.list(0)),
        }
    }

    fn list(&mut self, depth: usize) -> String {
        if self.0.random_bool(0.004) {
            return self.number(0);
        }
        let Some(depth) = depth.checked_sub(1) else { return self.pick(&LISTS).to_owned() };
        match self.0.random_range(0..7) {
            0 => format!("{} + {}", self.list(depth), self.list(depth)),
            1 => format!("{} * {}", self.list(0), self.number(0)),
            2 => format!("{} * {}", self.number(0), self.list(0)),
            3 => {
                format!("({} {} {})", self.list(depth), self.pick(&["and", "or"]), self.list(depth))
            }
            4 => format!(
                "{}({}, {})",
                self.pick(&["min", "max"]),
                self.list(depth),
                self.list(depth)
            ),
            _ => {
                let items: Vec<String> =
                    (0..self.0.random_range(0..4)).map(|_| self.number(depth)).collect();
                format!("[{}]", items.join(", "))
            }
        }
    }
}
