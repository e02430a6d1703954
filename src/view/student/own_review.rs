//! A student's own review: only games whose strategy has been revealed, and only their own answers.

use super::take_home::{ModelAnswer, TakeHome};
use crate::{
    insight::{Group, SolverSet, Story},
    nim::{Move, Setup, Solver, Verdict},
    room::{
        BoardNames, BySide, Choice, Decision, DecisionKind, Detail, Ending, Game, GameId, Puzzle,
        Rejection, Room, Screening, SeatId, Side,
    },
    view::{Badge, Round, ScreeningView, StepVerdict, Tabletop},
};

#[derive(Debug)]
pub(crate) struct OwnReview {
    pub name: String,
    pub team: Badge,
    /// The room has had a tournament, which is the only lesson that is played in teams.
    pub has_teams: bool,
    pub board_names: BoardNames,
    /// While there is something to wait for, the rest is empty.
    pub waits_for: Option<Wait>,
    pub take_home: Vec<TakeHome>,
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
    pub sides: BySide<Badge>,
    pub story: Story,
}

/// Names one of a student's answers. Later answers sort later.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AnswerId {
    pub game: GameId,
    /// Its place among this student's answers in the game.
    pub index: usize,
}

pub(super) fn may_be_reviewed(room: &Room, game: &Game) -> bool {
    room.is_revealed(game.scope()) && !game.is_running()
}

pub(super) fn own_decisions(game: &Game, seat: SeatId) -> impl Iterator<Item = &Decision> {
    game.decisions.iter().filter(move |decision| decision.made.seat == seat && decision.counts())
}

/// What has to end before a student may have the strategy in front of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    /// A check is answered alone, with nothing to copy from.
    Check,
    /// A debrief leads up to the strategy one question at a time.
    Debrief,
}

impl Wait {
    fn of(room: &Room, seat: SeatId) -> Option<Self> {
        // A teacher may leave the last slide up for good, so only the questions are waited for.
        let is_questioning = room.debrief().is_some_and(|debrief| debrief.is_questioning());
        room.check_asking(seat).map(|_| Self::Check).or(is_questioning.then_some(Self::Debrief))
    }
}

/// The game, if the student may look back at it now.
fn own_game(room: &Room, seat: SeatId, game: GameId) -> Result<&Game, Rejection> {
    let game = room.find_game(game)?;
    let took_part =
        room.side_of(game, seat).is_some() || own_decisions(game, seat).next().is_some();
    let is_open = may_be_reviewed(room, game) && Wait::of(room, seat).is_none();
    if took_part && is_open { Ok(game) } else { Err(Rejection::NoSuchGame) }
}

impl OwnReview {
    pub fn of(room: &Room, seat: SeatId, solvers: &SolverSet) -> Self {
        let waits_for = Wait::of(room, seat);
        let games = room.games().iter().filter_map(|game| own_game(room, seat, game.id).ok());
        Self {
            name: room[seat].name.clone(),
            team: Badge::team(room, room[seat].team),
            has_teams: room.activities().iter().any(|activity| activity.has_teams()),
            board_names: room.board_names(),
            waits_for,
            take_home: if waits_for.is_some() {
                Vec::new()
            } else {
                TakeHome::all(room, seat, solvers)
            },
            games: games.map(|game| OwnGame::of(room, game, seat, solvers)).collect(),
        }
    }

    /// Leaves out how a check went, and the verdict that follows from it.
    pub(in crate::view) fn hide_check_results(&mut self) {
        for page in self.take_home.iter_mut().filter(|page| page.check.is_some()) {
            (page.check, page.group) = (None, Group::TooFewAnswers);
        }
    }

    pub fn game(&self, id: &GameId) -> Option<&OwnGame> {
        self.games.iter().find(|game| game.id == *id)
    }

    /// The hard move that comes after this one on the student's page.
    pub fn hard_move_after(&self, id: AnswerId) -> Option<AnswerId> {
        let hardest =
            self.take_home.iter().find(|page| page.hardest.iter().any(|hard| hard.id == id));
        hardest?.hardest.iter().map(|hard| hard.id).skip_while(|&other| other != id).nth(1)
    }
}

impl OwnGame {
    fn of(room: &Room, game: &Game, seat: SeatId, solvers: &SolverSet) -> Self {
        let side = room.side_of(game, seat);
        let team = side.and_then(|side| game.players[side].team());
        let former_team = team.filter(|&team| team != room[seat].team);
        Self {
            id: game.id,
            round: Round::of(room, game),
            setup: game.setup.clone(),
            opponent: side.map(|side| Badge::in_game(room, game, side.other())),
            won: side.zip(game.winner()).map(|(side, winner)| side == winner),
            former_team: former_team.map(|team| Badge::team(room, team)),
            sides: BySide(Side::BOTH.map(|side| Badge::in_game(room, game, side))),
            story: Story::of(game, solvers.of(game.board())),
            awarded: matches!(game.result, Some((_, Ending::Awarded))),
        }
    }
}

/// One step of a game that the student played or watched.
#[derive(Debug)]
pub(crate) struct OwnStep {
    pub slide: ScreeningView,
    pub verdict: StepVerdict,
    /// What the student said at this turn, and whether that was right.
    pub own: Option<(Choice, Verdict)>,
}

impl OwnStep {
    pub fn of(
        room: &Room,
        seat: SeatId,
        game: GameId,
        step: usize,
        solvers: &SolverSet,
    ) -> Result<Self, Rejection> {
        let game = own_game(room, seat, game)?;
        let mut slide =
            ScreeningView::of(room, Screening { game: game.id, step, detail: Detail::Verdicts });
        // Only a game's own two players get here, if it was between students.
        slide.game.sides = BySide(Side::BOTH.map(|side| Badge::in_game(room, game, side)));
        let solver = solvers.of(game.board());
        let position = &slide.game.table.position;
        let own = own_decisions(game, seat).find(|decision| {
            let made = &decision.made;
            made.number as usize == step
                && made.kind != DecisionKind::Debrief
                && decision.position == *position
        });
        let judged = |choice: Choice| (choice, choice.judge(solver, position).verdict);
        Ok(Self {
            own: own.map(|decision| judged(decision.made.choice)),
            verdict: slide.judge(solver),
            slide,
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
    /// The student's new choice if it is right, and otherwise one that is. It is `None` where no
    /// choice was better than another.
    pub answer: Option<ModelAnswer>,
}

impl Retry {
    pub fn of(
        room: &Room,
        seat: SeatId,
        id: AnswerId,
        choice: Option<Choice>,
        solvers: &SolverSet,
    ) -> Result<Self, Rejection> {
        let game = own_game(room, seat, id.game)?;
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
        self.attempt.as_ref()?.answer?.choice.take()
    }
}

impl Attempt {
    fn judge(
        game: &Game,
        decision: &Decision,
        choice: Choice,
        solver: &Solver,
    ) -> Result<Self, Rejection> {
        let puzzle = Puzzle::met_in(game, decision, solver).ok_or(Rejection::Stale)?;
        puzzle.check(choice)?;
        let is_right = puzzle.is_right(choice);
        let answer = if is_right {
            Some(ModelAnswer::explaining(choice, &puzzle.position, solver))
        } else {
            ModelAnswer::to(&puzzle, solver)
        };
        // Where every move loses, none is wrong.
        Ok(Self { is_right: is_right || answer.is_none(), answer })
    }
}
