//! A robot's program, to be read and not changed, and the name that the robot goes by.

use askama::{Template, filters::HtmlSafe};

use super::marks::badge;
use crate::{
    nim::Setup,
    robot::{Program, Steps, Sum, Taking, Term},
    say,
    text::{Language, Text},
    view::Entrant,
};

#[derive(Template)]
#[template(path = "ui/program.html")]
pub(crate) struct Listing<'a> {
    t: &'a Language,
    text: &'a str,
    piles: usize,
    /// It is shown as these, in place of its Python.
    steps: Option<Steps>,
}

impl HtmlSafe for Listing<'_> {}

/// A program that was tapped together is shown as its steps, and one that was typed as it was typed.
pub(crate) fn listing<'a>(t: &'a Language, text: &'a str, setup: &Setup) -> Listing<'a> {
    let steps = Program::parse(text).ok().and_then(|program| Steps::of(&program, &setup.board));
    let steps =
        steps.map(|(steps, _)| steps).filter(|steps| steps.to_python(&setup.board, "") == text);
    Listing { t, text, piles: setup.board.piles().len(), steps }
}

impl Listing<'_> {
    /// Each word, with the class that colours it.
    fn sum(&self, sum: &Sum) -> Vec<(&'static str, Text)> {
        let term = |term| (term_class(term), say::robot::term(self.t, term, self.piles));
        let rest = sum.rest.iter().flat_map(|&(operator, next)| {
            [("sign", say::robot::operator(self.t, operator)), term(next)]
        });
        [term(sum.first)].into_iter().chain(rest).collect()
    }

    fn source(&self, taking: &Taking) -> Option<Text> {
        taking.source.map(|source| say::robot::source(self.t, source))
    }
}

pub(crate) fn term_class(term: Term) -> &'static str {
    if matches!(term, Term::Number(_)) { "digits" } else { "word" }
}

pub(crate) fn robot_name(t: &Language, entrant: &Entrant) -> Text {
    match entrant {
        Entrant::Named(named) => t.show(badge(t, named)),
        Entrant::Numbered(seat) => t.league_robot_numbered(seat.0),
    }
}
