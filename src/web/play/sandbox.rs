//! Playing a game that lives in the page's address.

use sha2::{Digest, Sha256};

use crate::{
    nim::Move,
    view::Sandbox,
    web::{
        app::App,
        forms::{Fields, turn::parse_move},
        problem::Problem,
        ui::{TurnForm, Verb},
    },
};

/// Mixes in the owner's id, which no visitor knows, so that the address does not give the deal away.
pub(crate) fn seed(app: &App, game: &str) -> u64 {
    let hash = Sha256::new().chain_update(app.owner.as_str()).chain_update(game).finalize();
    hash.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

/// Replays the moves in the query, and plays the one that its form chose, if any.
pub(crate) fn carry_on(sandbox: &mut Sandbox, query: &Fields) -> Result<(), Problem> {
    for earlier in query.text("moves").split('_').filter(|text| !text.is_empty()) {
        sandbox.replay(parse_move(earlier)?)?;
    }
    let chosen = query.optional_choice()?.and_then(|choice| choice.take());
    Ok(chosen.map_or(Ok(()), |take| sandbox.play(take))?)
}

/// `kept` names the fields of the query that describe the game.
pub(crate) fn form<'a>(
    t: &'a crate::text::Language,
    sandbox: &'a Sandbox,
    action: String,
    query: &Fields,
    kept: &[&'static str],
) -> TurnForm<'a> {
    let written =
        |take: &Move| take.amounts().iter().map(u16::to_string).collect::<Vec<_>>().join(",");
    let moves = sandbox.moves.iter().map(written).collect::<Vec<_>>().join("_");
    let kept = kept.iter().filter_map(|&name| Some((name, query.get(name)?.to_owned())));
    let verb = sandbox.winner.is_none().then_some(Verb::Play);
    TurnForm::linking(t, action, &sandbox.table, verb, kept.chain([("moves", moves)]).collect())
}
