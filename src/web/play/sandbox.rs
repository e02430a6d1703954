//! Playing a game that lives in the page's address.

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::{
    nim::Move,
    room::Choice,
    text::Language,
    view::Sandbox,
    web::{
        app::App,
        forms::{
            Form,
            turn::{ChoiceFields, parse_move},
        },
        problem::Problem,
        ui::{TurnForm, Verb},
    },
};

/// The moves so far, written as `0,2,0_1,0,0`.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct History {
    moves: String,
}

impl History {
    const SEPARATOR: &str = "_";

    fn of(moves: &[Move]) -> Self {
        let written: Vec<String> = moves.iter().map(write_move).collect();
        Self { moves: written.join(Self::SEPARATOR) }
    }

    fn moves(&self) -> impl Iterator<Item = Result<Move, Problem>> {
        self.moves.split(Self::SEPARATOR).filter(|text| !text.is_empty()).map(parse_move)
    }
}

fn write_move(take: &Move) -> String {
    let amounts: Vec<String> = take.amounts().iter().map(u16::to_string).collect();
    amounts.join(",")
}

/// Mixes in the owner's id, which no visitor knows, so that the address does not reveal the deal.
pub(crate) fn seed(app: &App, game: &str) -> u64 {
    let hash = Sha256::new().chain_update(app.owner.as_str()).chain_update(game).finalize();
    let mut first_bytes = [0; 8];
    first_bytes.copy_from_slice(&hash[..8]);
    u64::from_be_bytes(first_bytes)
}

/// Replays the moves in the query, and then plays the one that its form chose, if any.
pub(crate) fn play_moves(sandbox: &mut Sandbox, query: &Form) -> Result<(), Problem> {
    for earlier in query.read::<History>()?.moves() {
        sandbox.replay(earlier?)?;
    }
    if let Some(Choice::Take(take)) = query.read::<ChoiceFields>()?.optional_choice()? {
        sandbox.play(take)?;
    }
    Ok(())
}

/// The moves so far, as the field `moves` has them.
pub(crate) fn history(sandbox: &Sandbox) -> String {
    History::of(&sandbox.moves).moves
}

/// The form for the next move. `kept` has the fields that say which game this is. Those that were
/// sent are passed on.
pub(crate) fn form<'a>(
    t: &'a Language,
    sandbox: &'a Sandbox,
    action: String,
    kept: &[(&'static str, Option<&str>)],
) -> TurnForm<'a> {
    let mut hidden = Vec::new();
    for &(name, sent) in kept {
        if let Some(value) = sent {
            hidden.push((name, value.to_owned()));
        }
    }
    hidden.push(("moves", history(sandbox)));
    let verb = sandbox.winner.is_none().then_some(Verb::Play);
    TurnForm::linking(t, action, &sandbox.table, verb, hidden)
}
