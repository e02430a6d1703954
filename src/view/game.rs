//! A game as anyone in the room may see it.

use uuid::Uuid;

use super::{ChainLink, WatchersSaid, so_far::MOST_LINKS};
use crate::{
    bracket::{Format, Schedule},
    nim::{Move, MoveOutcome, Position, Setup, Shown},
    room::{
        BySide, ClosedVote, Countdown, Decision, Ending, Game, Mover, Player, Puzzle, Room, SeatId,
        Side, Stage, TeamId, TournamentFormat, TurnRef,
    },
};

/// Seats are numbered from 1.
const NOBODY: SeatId = SeatId(0);

/// How a player is shown. The class, the teacher and the computer have no name here: pages word theirs.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Badge {
    pub player: Player,
    pub name: String,
    pub colour: usize,
    /// An emoji.
    pub mascot: char,
}

impl Badge {
    pub fn of(room: &Room, player: Player) -> Self {
        let (name, team) = match player {
            Player::Team(team) => (&room[team].name, &room[team]),
            Player::Seat(seat) => (&room[seat].name, &room[room[seat].team]),
            Player::Class => return Self::unnamed(player, '🙌'),
            Player::Teacher => return Self::unnamed(player, '🎓'),
            Player::Computer => return Self::computer(),
        };
        Self { player, name: name.clone(), colour: team.emblem.colour, mascot: team.emblem.mascot }
    }

    pub(in crate::view) fn computer() -> Self {
        Self::unnamed(Player::Computer, '🤖')
    }

    fn unnamed(player: Player, mascot: char) -> Self {
        Self { player, name: String::new(), colour: 0, mascot }
    }

    /// A student who is not to be known: Player A, or Player B.
    pub(super) fn lettered(side: Side) -> Self {
        let letter = ['A', 'B'][side.index()];
        Self {
            player: Player::Seat(NOBODY),
            name: letter.into(),
            colour: side.index(),
            mascot: letter,
        }
    }

    pub fn is_lettered(&self) -> bool {
        self.player == Player::Seat(NOBODY)
    }

    /// In a game that is over, a student keeps the colours that they played in.
    pub fn in_game(room: &Room, game: &Game, side: Side) -> Self {
        let badge = Self::of(room, game.players[side]);
        match game.home_teams[side] {
            Some(team) if !game.is_running() => {
                let emblem = room[team].emblem;
                Self { colour: emblem.colour, mascot: emblem.mascot, ..badge }
            }
            _ => badge,
        }
    }

    pub fn team(room: &Room, team: TeamId) -> Self {
        Self::of(room, Player::Team(team))
    }

    pub fn is_team(&self) -> bool {
        self.player.team().is_some()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Round {
    /// Counted from 1.
    Numbered(usize),
    QuarterFinal,
    SemiFinal,
    TeamFinal,
    Friendly,
    /// The champions against the computer.
    Final,
    FinalAgainstTeacher,
    Challenge,
    Practice,
    Invention,
    /// Counted from 1.
    Part(usize),
    Experiment,
}

impl Round {
    pub(super) fn in_schedule(schedule: &Schedule, round: usize) -> Self {
        let rounds_left = schedule.rounds() - round;
        match (schedule.format, rounds_left) {
            (Format::Knockout, 1) => Self::TeamFinal,
            (Format::Knockout, 2) => Self::SemiFinal,
            (Format::Knockout, 3) if round > 0 => Self::QuarterFinal,
            _ => Self::Numbered(round + 1),
        }
    }

    pub fn of(room: &Room, game: &Game) -> Self {
        let draw = room[game.activity].tournament().and_then(|tournament| tournament.draw.as_ref());
        match (game.stage, draw) {
            (Stage::Match { fixture }, Some(draw)) => {
                Self::in_schedule(&draw.schedule, draw.schedule.fixtures[fixture].round)
            }
            (Stage::Friendly { .. }, _) => Self::Friendly,
            (Stage::Challenge, _) => Self::Challenge,
            (Stage::Practice { .. }, _) => Self::Practice,
            (Stage::Invention { .. }, _) => Self::Invention,
            (Stage::Pairs { part, .. }, _) => Self::Part(part + 1),
            (Stage::Experiment { .. }, _) => Self::Experiment,
            _ => Self::last(game.players[Side::Right] == Player::Teacher),
        }
    }

    /// The round during which a game was played. A friendly has no round of its own.
    pub fn during(room: &Room, game: &Game) -> Self {
        let draw = room[game.activity].tournament().and_then(|tournament| tournament.draw.as_ref());
        match (game.stage, draw) {
            (Stage::Friendly { round }, Some(draw)) => Self::in_schedule(&draw.schedule, round),
            _ => Self::of(room, game),
        }
    }

    pub(super) fn last(against_teacher: bool) -> Self {
        if against_teacher { Self::FinalAgainstTeacher } else { Self::Final }
    }

    pub fn is_last(self) -> bool {
        matches!(self, Self::Final | Self::FinalAgainstTeacher)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct LastMove {
    pub side: Side,
    pub take: Move,
    /// What it turned over.
    pub shown: Vec<Shown>,
    /// The same side has to move again.
    pub again: bool,
    /// The side ran out of time, and the move was made for it.
    pub by_clock: bool,
}

impl LastMove {
    fn of(side: Side, take: Move, outcome: &MoveOutcome, by: Mover) -> Self {
        Self {
            side,
            take,
            shown: outcome.shown().to_vec(),
            again: outcome.moves_again(),
            by_clock: by == Mover::Clock,
        }
    }
}

/// What lies on the table. Cards and tiles appear only once they have been turned over.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Tabletop {
    pub setup: Setup,
    pub position: Position,
    pub shown: Vec<Shown>,
    /// Who took how many, in order.
    pub takes: Vec<(Side, u16)>,
    pub last: Option<LastMove>,
}

impl Tabletop {
    pub fn fresh(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            position: setup.board.start(),
            shown: Vec::new(),
            takes: Vec::new(),
            last: None,
        }
    }

    /// A position with no account of how it was reached.
    pub fn showing(setup: &Setup, position: &Position) -> Self {
        Self { position: position.clone(), ..Self::fresh(setup) }
    }

    /// Just after the opponent's move, if the puzzle shows one.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let last_move = |take| LastMove {
            side: Side::Right,
            take,
            shown: Vec::new(),
            again: false,
            by_clock: false,
        };
        let last = puzzle.shown_last().map(last_move);
        Self { last, ..Self::showing(&puzzle.setup, &puzzle.position) }
    }

    /// The table as it stood after so many moves.
    pub fn after(game: &Game, moves: usize) -> Self {
        let played = &game.moves[..moves];
        let last = played.last();
        Self {
            setup: game.setup.clone(),
            position: game.position_after(moves).clone(),
            shown: played.iter().flat_map(|played| played.outcome.shown()).copied().collect(),
            takes: played
                .iter()
                .map(|played| (played.made.side, played.made.take.amount()))
                .collect(),
            last: last.map(|last| {
                LastMove::of(last.made.side, last.made.take, &last.outcome, last.made.by)
            }),
        }
    }

    /// As it stood when the move with this number was asked for.
    pub fn before(game: &Game, number: usize) -> Self {
        Self { last: None, ..Self::after(game, number.saturating_sub(1)) }
    }

    /// The table as a student saw it. After an undo, only the position is known.
    pub fn at(game: &Game, decision: &Decision) -> Self {
        let number = (decision.made.number as usize).min(game.moves.len() + 1);
        let table = Self::before(game, number);
        if table.position == decision.position {
            table
        } else {
            Self::showing(&game.setup, &decision.position)
        }
    }

    pub(super) fn add(&mut self, side: Side, take: Move, outcome: &MoveOutcome, by: Mover) {
        self.position.clone_from(outcome.position());
        self.shown.extend(outcome.shown());
        self.takes.push((side, take.amount()));
        self.last = Some(LastMove::of(side, take, outcome, by));
    }

    /// The table after a legal move that turns nothing over.
    pub fn playing(self, side: Side, take: Move) -> Self {
        let last = LastMove { side, take, shown: Vec::new(), again: false, by_clock: false };
        Self { position: self.setup.board.after(&self.position, take), last: Some(last), ..self }
    }

    /// The last number said, in a counting game.
    pub fn count(&self) -> u16 {
        self.setup.board.piles()[0] - self.position.piles()[0]
    }

    /// A move for showing the rules. It is picked without a solver, so it gives nothing away.
    pub fn example_move(&self) -> Option<Move> {
        const MOST_CONSIDERED: usize = 40;
        let mut moves = self.setup.board.legal_moves(&self.position).take(MOST_CONSIDERED);
        let smallest = moves.next()?;
        let next_size_up = moves.find(|take| take.amount() > smallest.amount());
        Some(next_size_up.unwrap_or(smallest))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct GameView {
    pub turn: TurnRef,
    pub uuid: Uuid,
    pub round: Round,
    pub sides: BySide<Badge>,
    pub table: Tabletop,
    pub chain: Vec<ChainLink>,
    pub watchers_said: Option<WatchersSaid>,
    pub last_vote: Option<ClosedVote>,
    pub to_act: Side,
    /// `None` until the chooser has said who starts.
    pub first: Option<Side>,
    /// The chooser ran out of time, and no move has been made since the clock chose for them.
    pub order_by_clock: bool,
    pub chooser: Side,
    /// The chooser won a coin toss, rather than being given the choice.
    pub tossed: bool,
    pub running: bool,
    /// The winner, and how the game ended.
    pub result: Option<(Side, Ending)>,
    pub countdown: Option<Countdown>,
}

impl GameView {
    pub fn of(room: &Room, game: &Game) -> Self {
        Self::with_links(room, game, MOST_LINKS)
    }

    pub(super) fn with_links(room: &Room, game: &Game, links: usize) -> Self {
        let format = room[game.activity].tournament().map(|tournament| tournament.plan.format);
        Self {
            turn: game.turn_ref(),
            uuid: game.uuid,
            round: Round::of(room, game),
            sides: game.players.map(|player| Badge::of(room, player)),
            table: Tabletop::after(game, game.moves.len()),
            chain: ChainLink::latest(&game.moves, links),
            watchers_said: WatchersSaid::of(game),
            last_vote: game.last_vote.clone(),
            order_by_clock: game.moves.is_empty() && matches!(game.order, Some((_, Mover::Clock))),
            to_act: game.to_act(),
            first: game.first(),
            chooser: game.chooser,
            tossed: matches!(game.stage, Stage::Match { .. } | Stage::Friendly { .. })
                && format == Some(TournamentFormat::Knockout),
            running: game.is_running(),
            result: game.result,
            countdown: room.turn_countdown(game),
        }
    }

    /// Whose turn it is.
    pub fn actor(&self) -> &Badge {
        &self.sides[self.to_act]
    }

    pub fn last_mover(&self) -> Option<&Badge> {
        self.table.last.as_ref().map(|last| &self.sides[last.side])
    }

    pub fn winner(&self) -> Option<&Badge> {
        self.result.map(|(side, _)| &self.sides[side])
    }

    pub fn is_awarded(&self) -> bool {
        matches!(self.result, Some((_, Ending::Awarded)))
    }

    pub fn is_choosing_order(&self) -> bool {
        self.running && self.first.is_none()
    }
}
