//! Lays out the games in play, and lets a team with no phones touch the coins.

use crate::{
    nim::Look,
    room::{Player, Side},
    say,
    text::{Language, Text},
    view::{GameView, GamesView, MOST_BOARDS, ProjectorGame, Show},
    web::ui::{self, TurnForm, Verb},
};

/// With more games than this, a screen reader is not told of every move.
pub(super) const MOST_GAMES_ANNOUNCED: usize = 2;

/// The games whose boards are shown. It is empty where there is room only for a summary.
pub(super) fn with_boards<'a>(view: &'a GamesView, in_control: &bool) -> Vec<&'a ProjectorGame> {
    let placed: Vec<&ProjectorGame> =
        view.on_whiteboard.iter().map(|&index| &view.games[index]).collect();
    let is_touched = *in_control && placed.iter().any(|shown| shown.game.running);
    let most = if is_touched { view.whiteboard_places } else { MOST_BOARDS };
    match (view.games.len() <= most, is_touched) {
        (true, _) => view.games.iter().collect(),
        (false, true) => placed,
        (false, false) => Vec::new(),
    }
}

/// What has happened, or is happening, in the games that have no place on the screen.
pub(super) fn aside(t: &Language, view: &GamesView, boards: &[&ProjectorGame]) -> Text {
    let running = view.games.iter().filter(|shown| shown.game.running).count();
    let left_out = running - boards.iter().filter(|shown| shown.game.running).count();
    let ended = view.made_way.as_ref().map(|game| news(t, game));
    let waiting = (left_out > 0).then(|| t.projector_more_games(left_out));
    t.paragraph([ended.unwrap_or_default(), waiting.unwrap_or_default()])
}

pub(super) fn layout_class(boards: &[&ProjectorGame]) -> &'static str {
    match boards.len() {
        1 => "games solo",
        2 => "games tiled two",
        _ => "games tiled four",
    }
}

pub(super) fn summary_class(view: &GamesView) -> &'static str {
    match view.games.len() {
        ..=8 => "summary",
        9..=18 => "summary many",
        _ => "summary crowd",
    }
}

pub(super) fn game_class(shown: &ProjectorGame, in_control: &bool) -> String {
    let game = &shown.game;
    let last_side = game.table.last.as_ref().map(|last| last.side);
    let classes = [
        ("game", true),
        ("over", !game.running),
        ("voted", game.sides[Side::Left].player == Player::Class),
        ("tall", ui::is_tall(&game.table.setup)),
        ("chess", game.table.setup.look == Look::Queen),
        ("whiteboard", *in_control && shown.needs_whiteboard()),
        ("walk-up", shown.waits_at_whiteboard()),
        ("to-the-left", last_side == Some(Side::Left)),
        ("to-the-right", last_side == Some(Side::Right)),
    ];
    let applying: Vec<&str> = classes.iter().filter(|(_, is)| *is).map(|&(name, _)| name).collect();
    applying.join(" ")
}

pub(super) fn side_class(game: &GameView, side: &Side) -> String {
    let state = match game.result {
        None if game.to_act == *side => " acting",
        None => "",
        Some((winner, _)) if winner == *side => " winner",
        Some(_) => " beaten",
    };
    let badge = &game.sides[*side];
    let colour = if badge.player.is_students() { format!(" c{}", badge.colour) } else { "".into() };
    format!("side{state}{colour}")
}

/// The board. On a signed-in projector, which has an `action` to send moves to, it can be touched.
pub(super) fn form<'a>(
    t: &'a Language,
    shown: &'a ProjectorGame,
    action: &Option<String>,
) -> TurnForm<'a> {
    let game = &shown.game;
    let is_open = game.running && !game.actor().player.moves_by_itself();
    let verb = (is_open && action.is_some()).then_some(Verb::Play);
    TurnForm::for_game(t, game, action.clone().unwrap_or_default(), verb).wide()
}

/// What stands between the two sides.
pub(super) fn score(t: &Language, game: &GameView) -> Text {
    match game.table.setup.look {
        Look::Counting => t.show(game.table.count()),
        Look::Queen => t.projector_versus(),
        _ => t.show(game.table.position.coins()),
    }
}

/// The line under a side's name.
pub(super) fn doing(t: &Language, shown: &ProjectorGame, side: &Side, in_control: &bool) -> Text {
    let game = &shown.game;
    if game.running && game.to_act == *side {
        return match shown.readiness {
            Some(readiness) => say::readiness(t, &readiness),
            None if *in_control && shown.waits_at_whiteboard() => t.projector_come_up(),
            None => t.projector_is_thinking(),
        };
    }
    let Some(last) = game.table.last.as_ref().filter(|last| last.side == *side) else {
        return Text::default();
    };
    if last.by_clock {
        return say::last_move(t, &game.table, &game.sides[*side]);
    }
    t.projector_took(say::take(t, &game.table.setup, &last.take), game.table.count())
}

/// The state of a game in whole sentences, for a summary and for a screen reader.
pub(super) fn news(t: &Language, game: &GameView) -> Text {
    match game.winner() {
        Some(winner) if game.is_awarded() => t.projector_awarded(winner),
        Some(winner) => t.projector_wins(winner),
        None if game.is_choosing_order() && game.tossed => {
            t.projector_choose_order_after_toss(game.actor())
        }
        None if game.is_choosing_order() => t.projector_choose_order(game.actor()),
        None => t.projector_thinking(game.actor()),
    }
}

pub(super) fn announcement(t: &Language, game: &GameView) -> Text {
    let last_move = game.last_mover().map(|mover| say::last_move(t, &game.table, mover));
    t.paragraph([
        last_move.unwrap_or_else(|| say::order_by_clock(t, game)),
        say::surprises(t, &game.table),
        news(t, game),
    ])
}

/// Names the end of these games, so that it is played once. An undo and a new end is another.
pub(super) fn last_coin_moment(view: &GamesView) -> String {
    let turns = view.games.iter().map(|shown| shown.game.turn);
    turns.fold("end".to_owned(), |name, turn| format!("{name}-{}.{}", turn.game, turn.ply))
}

/// Whether a team with phones has a turn that the teacher might need to take for it.
pub(super) fn may_need_help(show: &Show) -> bool {
    let has_phones = |shown: &ProjectorGame| shown.game.running && !shown.waits_at_whiteboard();
    match show {
        Show::Games(view) => view.games.len() <= MOST_BOARDS && view.games.iter().any(has_phones),
        Show::Versus(card) => has_phones(&card.shown),
        _ => false,
    }
}

/// On the versus card, the words say all that there is to see of most boards.
pub(super) fn needs_picture(game: &GameView) -> bool {
    matches!(game.table.setup.look, Look::Queen | Look::Tiles)
}
