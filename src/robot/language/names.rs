//! The variables of a program that is being read.

use super::{Flaw, Parameter, Refusal, syntax::Slot};

#[derive(Default)]
pub(super) struct Names {
    variables: Vec<Variable>,
    called: Vec<&'static str>,
}

struct Variable {
    name: String,
    first_line: usize,
    is_given_a_value: bool,
}

impl Names {
    pub fn slot(&mut self, name: String, line: usize) -> Slot {
        self.variables.iter().position(|known| known.name == name).unwrap_or_else(|| {
            self.variables.push(Variable { name, first_line: line, is_given_a_value: false });
            self.variables.len() - 1
        })
    }

    pub fn note_given_a_value(&mut self, slot: Slot) {
        self.variables[slot].is_given_a_value = true;
    }

    pub fn note_called(&mut self, function: &'static str) {
        self.called.push(function);
    }

    /// Refuses a name that could never have a value, and one that hides a function which is used.
    pub fn finish(self) -> Result<Vec<String>, Refusal> {
        for Variable { name, first_line, is_given_a_value } in &self.variables {
            if !is_given_a_value {
                return Err(self.explain_unknown(name).at(*first_line));
            }
            if self.called.contains(&name.as_str()) {
                return Err(Flaw::FunctionAsVariable(name.clone()).at(*first_line));
            }
        }
        Ok(self.variables.into_iter().map(|variable| variable.name).collect())
    }

    fn explain_unknown(&self, name: &str) -> Flaw {
        let mut known = self.variables.iter().filter(|variable| variable.is_given_a_value);
        if Parameter::ALL.iter().any(|parameter| parameter.name() == name) {
            Flaw::ParameterLeftOut(name.to_owned())
        } else if let Some(meant) = known.find(|known| is_nearly(name, &known.name)) {
            Flaw::misspelt(name, &meant.name)
        } else {
            Flaw::UnknownName(name.to_owned())
        }
    }
}

/// Whether two names differ only in capitals, underscores or a last s.
pub(super) fn is_nearly(typed: &str, meant: &str) -> bool {
    let bare = |name: &str| name.to_lowercase().replace('_', "").trim_end_matches('s').to_owned();
    bare(typed) == bare(meant)
}
