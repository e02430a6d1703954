//! A student's own review: only games whose strategy has been revealed, and only their own answers.

use crate::{
    insight::SolverSet,
    nim::{Look, Move, Setup, Solver, Verdict},
    room::{Choice, Decision, DecisionKind, Ending, Game, GameId, Rejection, Room, SeatId},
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
    /// `None` for such a game, and for one that was stopped.
    pub won: Option<bool>,
    /// The team that they played for, if they are no longer in it.
    pub former_team: Option<Badge>,
    /// The teacher gave the result.
    pub awarded: bool,
    pub answers: Vec<OwnAnswer>,
}

#[derive(Debug)]
pub(crate) struct OwnAnswer {
    index: usize,
    pub table: Tabletop,
    pub choice: Choice,
    pub verdict: Verdict,
    pub in_debrief: bool,
}

/// Names one of a student's answers. Later answers sort later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnswerId {
    pub game: GameId,
    /// Its place among this student's answers in the game.
    pub index: usize,
}

fn may_be_reviewed(room: &Room, game: &Game) -> bool {
    room.is_revealed(game.scope()) && !game.is_running()
}

fn own_decisions(game: &Game, seat: SeatId) -> impl Iterator<Item = &Decision> {
    game.decisions.iter().filter(move |decision| decision.made.seat == seat && decision.counts())
}

impl OwnReview {
    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Self {
        let games = room.games().iter().filter(|game| may_be_reviewed(room, game));
        Self {
            name: room[seat].name.clone(),
            team: Badge::team(room, room[seat].team),
            games: games.filter_map(|game| OwnGame::of(room, game, seat, solvers)).collect(),
        }
    }

    pub fn best_choices(&self) -> usize {
        self.games.iter().flat_map(|game| game.answers_judged(Verdict::Best)).count()
    }

    pub fn mistakes(&self) -> impl Iterator<Item = AnswerId> {
        self.games.iter().flat_map(|game| game.answers_judged(Verdict::Mistake))
    }
}

impl OwnGame {
    pub fn id_of(&self, answer: &OwnAnswer) -> AnswerId {
        AnswerId { game: self.id, index: answer.index }
    }

    fn answers_judged(&self, verdict: Verdict) -> impl Iterator<Item = AnswerId> {
        let judged = self.answers.iter().filter(move |answer| answer.verdict == verdict);
        judged.map(|answer| self.id_of(answer))
    }

    /// `None` if the student neither played in it nor answered anything about it.
    fn of(room: &Room, game: &Game, seat: SeatId, solvers: &SolverSet) -> Option<Self> {
        let mut answers = Vec::new();
        for (index, decision) in own_decisions(game, seat).enumerate() {
            let choice = decision.made.choice;
            answers.push(OwnAnswer {
                index,
                table: Tabletop::at(game, decision),
                choice,
                verdict: choice.judge(solvers.of(game.board()), &decision.position).verdict,
                in_debrief: decision.made.kind == DecisionKind::Debrief,
            });
        }
        let side = room.side_of(game, seat);
        if side.is_none() && answers.is_empty() {
            return None;
        }
        let team = side.and_then(|side| game.players[side].team());
        let former_team = team.filter(|&team| team != room[seat].team);
        Some(Self {
            id: game.id,
            round: Round::of(room, game),
            setup: game.setup.clone(),
            opponent: side.map(|side| Badge::in_game(room, game, side.other())),
            won: side.zip(game.winner()).map(|(side, winner)| side == winner),
            former_team: former_team.map(|team| Badge::team(room, team)),
            awarded: matches!(game.result, Some((_, Ending::Awarded))),
            answers,
        })
    }
}

/// A second try at one of the student's own answers.
#[derive(Debug)]
pub(crate) struct Retry {
    pub id: AnswerId,
    pub table: Tabletop,
    /// What they said the first time.
    pub before: Choice,
    /// `None` until they have answered again.
    pub attempt: Option<Attempt>,
}

#[derive(Debug)]
pub(crate) struct Attempt {
    pub is_right: bool,
    /// The student's new choice if it is right, and otherwise one that is.
    pub right_choice: Option<Choice>,
}

impl Retry {
    pub fn of(
        room: &Room,
        seat: SeatId,
        id: AnswerId,
        choice: Option<Choice>,
        solvers: &SolverSet,
    ) -> Result<Self, Rejection> {
        let game = room.find_game(id.game)?;
        if !may_be_reviewed(room, game) {
            return Err(Rejection::NoSuchGame);
        }
        let decision = own_decisions(game, seat).nth(id.index).ok_or(Rejection::NoSuchGame)?;
        let attempt = match choice {
            Some(choice) => Some(Attempt::judge(game, decision, choice, solvers.of(game.board()))?),
            None => None,
        };
        Ok(Self { id, table: Tabletop::at(game, decision), before: decision.made.choice, attempt })
    }

    pub fn is_about_order(&self) -> bool {
        matches!(self.before, Choice::First(_))
    }

    pub fn right_move(&self) -> Option<Move> {
        self.attempt.as_ref()?.right_choice?.take()
    }

    /// The piles that the right move leaves. A counting game has none, and luck can change them.
    pub fn piles_left(&self) -> Option<Vec<u16>> {
        let setup = &self.table.setup;
        if setup.look == Look::Counting || setup.board.has_chance() {
            return None;
        }
        Some(self.table.position.piles_after(self.right_move()?).to_vec())
    }
}

impl Attempt {
    fn judge(
        game: &Game,
        decision: &Decision,
        choice: Choice,
        solver: &Solver,
    ) -> Result<Self, Rejection> {
        let position = &decision.position;
        let is_right = |choice: &Choice| choice.judge(solver, position).verdict != Verdict::Mistake;
        let model_answer = match (decision.made.choice, choice) {
            (Choice::First(_), Choice::First(_)) => {
                [Choice::First(true), Choice::First(false)].into_iter().find(is_right)
            }
            (Choice::Take(_), Choice::Take(take)) => {
                game.board().check(position, take).map_err(Rejection::Illegal)?;
                solver.right_moves(position).first().copied().map(Choice::Take)
            }
            _ => return Err(Rejection::Stale),
        };
        Ok(if is_right(&choice) {
            Self { is_right: true, right_choice: Some(choice) }
        } else {
            Self { is_right: false, right_choice: model_answer }
        })
    }
}
