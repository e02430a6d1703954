//! How much fits on the screen. Whatever is longer is drawn smaller, or left out.

use crate::{
    bracket::Format,
    view::{BracketView, ProjectorGame, TeamSize},
};

/// The most fixtures in one column of a bracket that has the stage to itself.
pub(super) const FULL_BRACKET_HEIGHT: usize = 8;
/// The same, for a bracket in a strip under the games.
pub(super) const BRACKET_STRIP_HEIGHT: usize = 4;
/// A team in the lobby has a dot for each member, up to this many.
pub(super) const MOST_MEMBER_DOTS: usize = 12;
/// With more winners of the open challenge than this, only their number is given.
pub(super) const MOST_CHALLENGE_WINNERS: usize = 12;
/// With more games than this, their boards are left out.
pub(super) const MOST_BOARDS: usize = 6;
/// With more games than this, a screen reader is not told of every move.
pub(super) const MOST_GAMES_ANNOUNCED: usize = 2;

pub(super) fn lobby_class(teams: &[TeamSize]) -> &'static str {
    match teams.len() {
        ..=8 => "lobby",
        9..=24 => "lobby many",
        _ => "lobby crowd",
    }
}

pub(super) fn games_class(games: &[ProjectorGame]) -> String {
    match games.len() {
        count @ ..=MOST_BOARDS => format!("games games-{count}"),
        13.. => "games crowd".to_owned(),
        _ => "games many".to_owned(),
    }
}

pub(super) fn has_room_for_strip(games: &[ProjectorGame], bracket: &BracketView) -> bool {
    let is_low =
        bracket.format == Format::RoundRobin || bracket.tree(BRACKET_STRIP_HEIGHT).is_some();
    is_low && games.len() <= 3
}

pub(super) fn is_long_address(address: &str) -> bool {
    address.len() > 22
}

pub(super) fn is_long_prize(prize: &str) -> bool {
    prize.chars().count() > 14
}
