//! A student's own review: only games whose secret is out, and only their own answers.

use crate::{
    insight::SolverSet,
    nim::{Move, Setup, Verdict},
    room::{Choice, Decision, DecisionKind, Game, GameId, Rejection, Room, SeatId},
    view::{Badge, Round, Tabletop},
};

#[derive(Debug)]
pub(crate) struct OwnReview {
    pub name: String,
    pub team: Badge,
    pub games: Vec<OwnGame>,
}

#[derive(Debug)]
pub(crate) struct OwnGame {
    pub id: GameId,
    pub round: Round,
    pub setup: Setup,
    /// `None` for a game that the student only watched.
    pub opponent: Option<Badge>,
    pub won: Option<bool>,
    pub answers: Vec<OwnAnswer>,
}

#[derive(Debug)]
pub(crate) struct OwnAnswer {
    /// Its place among this student's answers in the game.
    pub index: usize,
    pub table: Tabletop,
    pub choice: Choice,
    pub verdict: Verdict,
    pub in_debrief: bool,
}

fn is_open(room: &Room, game: &Game) -> bool {
    room.is_revealed(game.scope()) && !game.is_running()
}

fn own_answers(game: &Game, seat: SeatId) -> impl Iterator<Item = &Decision> {
    game.decisions.iter().filter(move |decision| decision.made.seat == seat && decision.counts())
}

impl OwnReview {
    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Self {
        let own_game = |game: &Game| {
            let answer = |(index, decision): (usize, &Decision)| OwnAnswer {
                index,
                in_debrief: decision.made.kind == DecisionKind::Debrief,
                table: Tabletop::at(game, decision),
                choice: decision.made.choice,
                verdict: decision
                    .made
                    .choice
                    .judge(solvers.of(game.board()), &decision.position)
                    .verdict,
            };
            let answers: Vec<OwnAnswer> = own_answers(game, seat).enumerate().map(answer).collect();
            let side = room.side_of(game, seat);
            (side.is_some() || !answers.is_empty()).then(|| OwnGame {
                id: game.id,
                round: Round::of(room, game),
                setup: game.setup.clone(),
                opponent: side.map(|side| Badge::of(room, game.players[side.other()])),
                won: side.zip(game.winner()).map(|(side, winner)| side == winner),
                answers,
            })
        };
        let games = room.games().iter().filter(|game| is_open(room, game)).filter_map(own_game);
        Self {
            name: room[seat].name.clone(),
            team: Badge::team(room, room[seat].team),
            games: games.collect(),
        }
    }

    pub fn answers(&self, verdict: Verdict) -> impl Iterator<Item = (GameId, usize)> {
        self.games.iter().flat_map(move |game| {
            game.answers
                .iter()
                .filter(move |answer| answer.verdict == verdict)
                .map(|answer| (game.id, answer.index))
        })
    }
}

/// A second try at one of the student's own answers.
#[derive(Debug)]
pub(crate) struct Retry {
    pub table: Tabletop,
    pub before: Choice,
    /// The new answer and whether it is right, once there is one.
    pub attempt: Option<(Choice, bool)>,
    /// Empty until then.
    pub right: Vec<Choice>,
}

impl Retry {
    /// The student's own new move if it is right, and otherwise one that is.
    pub fn right_move(&self) -> Option<Move> {
        let own = self.attempt.filter(|&(_, right)| right).map(|(choice, _)| choice);
        own.or(self.right.first().copied())?.take()
    }

    pub fn of(
        room: &Room,
        seat: SeatId,
        (game, index): (GameId, usize),
        attempt: Option<Choice>,
        solvers: &SolverSet,
    ) -> Result<Self, Rejection> {
        let game = Some(room.find_game(game)?)
            .filter(|game| is_open(room, game))
            .ok_or(Rejection::NoSuchGame)?;
        let decision = own_answers(game, seat).nth(index).ok_or(Rejection::NoSuchGame)?;
        let (solver, position, before) =
            (solvers.of(game.board()), &decision.position, decision.made.choice);
        let is_right = |choice: &Choice| choice.judge(solver, position).verdict != Verdict::Mistake;
        let right = match (before, attempt) {
            (_, None) => Vec::new(),
            (Choice::First(_), Some(Choice::First(_))) => {
                [true, false].map(Choice::First).into_iter().filter(is_right).collect()
            }
            (Choice::Take(_), Some(Choice::Take(take))) => {
                game.board().check(position, take).map_err(Rejection::Illegal)?;
                solver.right_moves(position).into_iter().map(Choice::Take).collect()
            }
            _ => return Err(Rejection::Stale),
        };
        let attempt = attempt.map(|choice| (choice, is_right(&choice)));
        Ok(Self { table: Tabletop::at(game, decision), before, attempt, right })
    }
}
