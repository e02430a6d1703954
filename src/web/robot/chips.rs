//! Steps as a form: a menu for each word, and the way back from those menus to steps.

use foldhash::HashMap;

use crate::{
    nim::Board,
    robot::{
        Comparison, Condition, MAX_STEPS, MAX_TERMS, Operator, Source, Step, Steps, Sum, Taking,
        Term,
    },
    say,
    text::{Language, Text},
    web::{forms::Form, problem::Problem, ui},
};

/// Every number up to this is on offer, so that the menu hints at none.
const BIGGEST_NUMBER_OFFERED: i64 = 30;
/// It stands in the names of the last step's fields, where the others have their number.
const OTHERWISE: &str = "otherwise";

/// One menu.
pub(super) struct Chip {
    pub name: String,
    pub label: Text,
    pub options: Vec<Choice>,
    /// It comes after a sum's last operator, so the script hides it until it is needed.
    pub is_spare: bool,
}

pub(super) struct Choice {
    pub value: String,
    pub words: Text,
    pub class: &'static str,
    pub is_chosen: bool,
}

/// The chips of one step, or of "otherwise", which has no condition.
pub(super) struct ChipRow {
    pub condition: Vec<Chip>,
    pub amount: Vec<Chip>,
    pub source: Option<Chip>,
}

impl Chip {
    pub fn chosen(&self) -> &Choice {
        self.options.iter().find(|option| option.is_chosen).unwrap_or(&self.options[0])
    }
}

pub(super) fn rows(t: &Language, steps: &Steps, board: &Board) -> Vec<ChipRow> {
    let menus = Menus { t, piles: board.piles().len() };
    let row = |(index, step): (usize, &Step)| {
        let Condition { left, comparison, right } = &step.condition;
        let mut condition = menus.sum(&format!("{index}_left"), left);
        condition.push(menus.comparison(format!("{index}_is"), *comparison));
        condition.extend(menus.sum(&format!("{index}_right"), right));
        ChipRow { condition, ..menus.taking(&index.to_string(), &step.taking) }
    };
    steps
        .steps
        .iter()
        .enumerate()
        .map(row)
        .chain([menus.taking(OTHERWISE, &steps.otherwise)])
        .collect()
}

struct Menus<'a> {
    t: &'a Language,
    piles: usize,
}

impl Menus<'_> {
    fn taking(&self, step: &str, taking: &Taking) -> ChipRow {
        let source = taking.source.map(|chosen| {
            let option = |(index, source): (usize, Source)| Choice {
                value: index.to_string(),
                words: say::robot::source(self.t, source),
                class: "word",
                is_chosen: source == chosen,
            };
            let options = Source::all(self.piles).into_iter().enumerate().map(option).collect();
            Chip {
                name: format!("{step}_from"),
                label: self.t.steps_pile_label(),
                options,
                is_spare: false,
            }
        });
        ChipRow {
            condition: Vec::new(),
            amount: self.sum(&format!("{step}_take"), &taking.amount),
            source,
        }
    }

    fn sum(&self, name: &str, sum: &Sum) -> Vec<Chip> {
        let mut chips = vec![self.term(format!("{name}_0"), sum.first)];
        for place in 1..MAX_TERMS {
            let (operator, term) = sum.rest.get(place - 1).copied().unzip();
            let sign = self.operator(format!("{name}_sign_{place}"), operator);
            chips.push(Chip { is_spare: place > sum.rest.len() + 1, ..sign });
            let operand = self.term(format!("{name}_{place}"), term.unwrap_or(Term::Number(1)));
            chips.push(Chip { is_spare: term.is_none(), ..operand });
        }
        chips
    }

    fn term(&self, name: String, chosen: Term) -> Chip {
        let mut terms = Term::words(self.piles);
        terms.extend((0..=BIGGEST_NUMBER_OFFERED).map(Term::Number));
        if !terms.contains(&chosen) {
            terms.push(chosen);
        }
        let option = |term: Term| Choice {
            value: term.to_string(),
            words: say::robot::term(self.t, term, self.piles),
            class: ui::term_class(term),
            is_chosen: term == chosen,
        };
        Chip {
            name,
            label: self.t.steps_number_label(),
            options: terms.into_iter().map(option).collect(),
            is_spare: false,
        }
    }

    fn operator(&self, name: String, chosen: Option<Operator>) -> Chip {
        let none = Choice {
            value: String::new(),
            words: Text::symbols('…'),
            class: "blank",
            is_chosen: chosen.is_none(),
        };
        let option = |operator: Operator| Choice {
            value: operator.to_string(),
            words: say::robot::operator(self.t, operator),
            class: "sign",
            is_chosen: Some(operator) == chosen,
        };
        let options = [none].into_iter().chain(Sum::OPERATORS.map(option)).collect();
        Chip { name, label: self.t.steps_operator_label(), options, is_spare: false }
    }

    fn comparison(&self, name: String, chosen: Comparison) -> Chip {
        let option = |comparison: Comparison| Choice {
            value: comparison.to_string(),
            words: say::robot::comparison(self.t, comparison),
            class: "sign",
            is_chosen: comparison == chosen,
        };
        let options = Comparison::OF_NUMBERS.map(option).into();
        Chip { name, label: self.t.steps_comparison_label(), options, is_spare: false }
    }
}

pub(super) fn read(form: &Form, board: &Board) -> Result<Steps, Problem> {
    let sent = Sent { fields: form.by_name(), piles: board.piles().len() };
    let mut steps = Vec::new();
    for index in (0..MAX_STEPS).take_while(|index| form.has(&format!("{index}_is"))) {
        let condition = Condition {
            left: sent.sum(&format!("{index}_left"))?,
            comparison: sent.one_of(&format!("{index}_is"), Comparison::OF_NUMBERS)?,
            right: sent.sum(&format!("{index}_right"))?,
        };
        steps.push(Step { condition, taking: sent.taking(&index.to_string())? });
    }
    Ok(Steps { steps, otherwise: sent.taking(OTHERWISE)? })
}

struct Sent<'a> {
    fields: HashMap<&'a str, &'a str>,
    piles: usize,
}

impl Sent<'_> {
    fn value(&self, name: &str) -> &str {
        self.fields.get(name).copied().unwrap_or_default()
    }

    fn one_of<T: ToString>(
        &self,
        name: &str,
        options: impl IntoIterator<Item = T>,
    ) -> Result<T, Problem> {
        let sent = self.value(name);
        options
            .into_iter()
            .find(|option| option.to_string() == sent)
            .ok_or_else(|| Problem::bad_field(name, sent))
    }

    fn taking(&self, step: &str) -> Result<Taking, Problem> {
        let sources = Source::all(self.piles);
        let source =
            (!sources.is_empty()).then(|| self.one_of(&format!("{step}_from"), 0..sources.len()));
        Ok(Taking {
            amount: self.sum(&format!("{step}_take"))?,
            source: source.transpose()?.map(|index| sources[index]),
        })
    }

    /// A sum ends at its first blank operator.
    fn sum(&self, name: &str) -> Result<Sum, Problem> {
        let sign = |place| format!("{name}_sign_{place}");
        let mut sum = Sum { first: self.term(&format!("{name}_0"))?, rest: Vec::new() };
        for place in (1..MAX_TERMS).take_while(|&place| !self.value(&sign(place)).is_empty()) {
            sum.rest.push((
                self.one_of(&sign(place), Sum::OPERATORS)?,
                self.term(&format!("{name}_{place}"))?,
            ));
        }
        Ok(sum)
    }

    fn term(&self, name: &str) -> Result<Term, Problem> {
        match self.value(name).parse() {
            Ok(number @ 0..) => Ok(Term::Number(number)),
            _ => self.one_of(name, Term::words(self.piles)),
        }
    }
}
