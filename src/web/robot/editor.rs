//! A program as the student sees it while they write: as steps, or as Python.

use super::{address::Notation, chips};
use crate::{
    nim::Board,
    robot::{Program, Refusal, Steps},
    web::{forms::Form, problem::Problem},
};

/// A program's text, and what can be made of it.
pub(super) struct Draft {
    pub text: String,
    pub program: Result<Program, Refusal>,
    /// Its steps if it has their shape, and the line on which each begins.
    steps: Option<(Steps, Vec<usize>)>,
}

impl Draft {
    /// A student who has written nothing has the starter.
    pub fn new(text: Option<&str>, board: &Board) -> Self {
        let text = text.map_or_else(|| Steps::starter(board).to_python(board, ""), str::to_owned);
        let program = Program::parse(&text);
        let steps = program.as_ref().ok().and_then(|program| Steps::of(program, board));
        Self { text, program, steps }
    }

    pub fn has_steps(&self) -> bool {
        self.steps.is_some()
    }

    /// It opens as steps only if it was made of them, so that those who type find their own layout.
    pub fn usual_notation(&self, board: &Board) -> Notation {
        let is_as_made = |(steps, _): &(Steps, _)| steps.to_python(board, &self.text) == self.text;
        if self.steps.as_ref().is_some_and(is_as_made) { Notation::Steps } else { Notation::Python }
    }

    /// A program that steps cannot show is offered new ones.
    pub fn steps_to_show(&self, board: &Board) -> Steps {
        self.steps.as_ref().map_or_else(|| Steps::starter(board), |(steps, _)| steps.clone())
    }

    /// The place of the step that a line belongs to, and whether that is "otherwise".
    pub fn step_at(&self, line: usize) -> Option<(usize, bool)> {
        let (steps, lines) = self.steps.as_ref()?;
        let place = lines.iter().rposition(|&first| first <= line)?;
        Some((place, place == steps.steps.len()))
    }

    /// The text once a form's steps have been read, and the button `pressed` has done its work. Steps
    /// that are as they were shown leave the Python as it was typed.
    pub fn with_steps_from(
        &self,
        form: &Form,
        pressed: &str,
        board: &Board,
    ) -> Result<String, Problem> {
        let mut steps = chips::read(form, board)?;
        let place = |number: &str| number.parse().ok().filter(|&place| place < steps.steps.len());
        match pressed.split_once('_').map(|(verb, number)| (verb, place(number))) {
            Some(("remove", Some(place))) => drop(steps.steps.remove(place)),
            Some(("raise", Some(place @ 1..))) => steps.steps.swap(place - 1, place),
            _ if pressed == "add" => steps.add_step(board),
            _ => {}
        }

        let is_unchanged = steps == self.steps_to_show(board);
        Ok(if is_unchanged { self.text.clone() } else { steps.to_python(board, &self.text) })
    }
}
