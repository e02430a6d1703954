//! The rules that keep a room's record true, whatever is done to the room.

use std::collections::{BTreeMap, HashSet};

use crate::room::*;

/// What pages and exports can learn about a finished game.
#[derive(Debug, PartialEq)]
struct Facts {
    result: Option<(Side, Ending)>,
    line_ups: LineUps,
    sides: Vec<(SeatId, Side)>,
    counted: Vec<(SeatId, u32, Choice)>,
}

impl Facts {
    fn of(room: &Room, game: &Game) -> Self {
        let seats = (1..)
            .map(SeatId)
            .take_while(|&seat| room.find_seat(seat) != Err(Rejection::NoSuchSeat));
        Self {
            result: game.result,
            line_ups: game.line_ups.clone(),
            sides: seats.filter_map(|seat| Some((seat, room.side_of(game, seat)?))).collect(),
            counted: counted_in_play(game)
                .map(|decision| (decision.made.seat, decision.made.number, decision.made.choice))
                .collect(),
        }
    }
}

fn counted_in_play(game: &Game) -> impl Iterator<Item = &Decision> {
    game.decisions
        .iter()
        .filter(|decision| decision.counts() && decision.made.kind != DecisionKind::Debrief)
}

/// The finished games, as they were before a command.
pub(super) struct Past(BTreeMap<GameId, Facts>);

impl Past {
    pub fn of(room: &Room) -> Self {
        let finished = room.games().iter().filter(|game| game.result.is_some());
        Self(finished.map(|game| (game.id, Facts::of(room, game))).collect())
    }

    /// Lets the games that a correction names change. A withdrawal names none.
    pub fn allow(&mut self, command: &Command, change: &Change) {
        let Command::Teacher(command) = command else { return };
        match *command {
            TeacherCommand::Correct { correction: Correction::Withdraw(_), .. } => {}
            TeacherCommand::Correct { correction, .. } => {
                if let Correction::Undo(TurnRef { game, .. })
                | Correction::Award(game, _)
                | Correction::Replay(game) = correction
                {
                    self.0.remove(&game);
                }
                for event in &change.events {
                    // The teacher was shown these, and agreed.
                    if let Event::Game(GameEvent::GameSetAside {
                        game,
                        why: SetAside::Superseded,
                    }) = event
                    {
                        self.0.remove(game);
                    }
                }
            }
            TeacherCommand::Identify(seat, Identity::SameAs(_)) => self.0.retain(|_, facts| {
                let played = facts.sides.iter().any(|&(own, _)| own == seat);
                !played && facts.counted.iter().all(|&(own, ..)| own != seat)
            }),
            _ => {}
        }
    }

    pub fn check_unchanged(&self, room: &Room) {
        for (&game, before) in &self.0 {
            assert_eq!(&Facts::of(room, &room[game]), before, "game {game} was rewritten");
        }
    }
}

pub(super) fn check_each_turn_counts_once(room: &Room) {
    for game in room.games() {
        let mut counted = HashSet::new();
        for decision in counted_in_play(game) {
            let Decision { made, .. } = decision;
            assert!(counted.insert((made.seat, made.number)), "{made:?} counts twice");
        }
    }
}
