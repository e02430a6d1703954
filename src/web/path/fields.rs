//! The fields of a level's forms.

use serde::Deserialize;

use crate::{
    path::Act,
    room::Choice,
    web::{
        forms::{Entered, Form, turn::ChoiceFields},
        map::fields::MapFields,
        problem::Problem,
    },
};

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Button {
    /// The form under the board has the choice.
    Choose,
    Undo,
    Rewind,
    Again,
    Hint,
    Next,
    Star,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LevelFields {
    /// A map's forms have none.
    act: Entered<Button>,
    step: u32,
}

/// The step that the sender saw, and what they did.
pub(in crate::web) fn read_act(form: &Form) -> Result<(u32, Act), Problem> {
    let LevelFields { act, step } = form.read()?;
    let act = match act.parse("act")? {
        Some(Button::Choose) => match form.read::<ChoiceFields>()?.choice()? {
            Choice::First(first) => Act::Order(first),
            Choice::Take(take) => Act::Take(take),
        },
        Some(Button::Undo) => Act::Undo,
        Some(Button::Rewind) => Act::Rewind,
        Some(Button::Again) => Act::Again,
        Some(Button::Hint) => Act::Hint,
        Some(Button::Next) => Act::Next,
        Some(Button::Star) => Act::TryForStar,
        None => Act::Map(form.read::<MapFields>()?.attempts(form).collect::<Result<_, _>>()?),
    };
    Ok((step, act))
}
