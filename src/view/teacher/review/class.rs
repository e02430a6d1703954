//! How a whole class did under one set of rules.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    RecordedName,
    accuracy::{Band, PeriodRow, bands, bands_by_coins, period_rows, shared_bands},
    students::StudentLine,
};
use crate::{
    insight::{BeforeAndNow, Evidence, Judged, Results, Score, SolverSet, Unit, turning_points},
    nim::{Board, Judgement, Setup, Verdict},
    room::sort_key,
    room::{Choice, Code, Game, Millis, Mover, Player, Room, TeamId},
    view::{Badge, ReplayView, teacher::replay::RecordedStep},
};

const ORDER_STEP: usize = 0;
const OPENING_STEP: usize = 1;

#[derive(Debug)]
pub(crate) struct ClassReview {
    /// The first board that was played under these rules.
    pub setup: Setup,
    pub several_boards: bool,
    pub unit: Unit,
    pub overall: Score,
    pub bands: Vec<Band>,
    /// The same answers, in bands whose numbers of coins do not overlap.
    pub by_coins: Vec<Band>,
    pub periods: Vec<PeriodRow>,
    pub orders: Vec<Beginning>,
    /// Each student's own answer to "first or second?".
    pub order_score: Score,
    pub openings: Vec<Beginning>,
    pub teams: Vec<TeamLine>,
    /// Before and after the teacher said that a strategy exists.
    pub before_announcement: Score,
    pub after_announcement: Score,
    pub after_reveal: Score,
    pub students: Vec<StudentLine>,
    /// Removed seats that left answers under these rules. They are not counted as students.
    pub removed: Vec<StudentLine>,
    pub turning_point: Option<ReplayView>,
}

/// One way in which games began, and who began that way.
#[derive(Debug)]
pub(crate) struct Beginning {
    pub setup: Setup,
    pub choice: Choice,
    pub verdict: Verdict,
    /// A name for each game.
    pub who: Vec<RecordedName>,
}

#[derive(Debug)]
pub(crate) struct TeamLine {
    pub badge: Badge,
    pub score: Score,
    pub wins: usize,
    /// Those that have ended.
    pub games: usize,
}

/// How one room did on one board, to set beside other rooms.
#[derive(Debug)]
pub(crate) struct ComparedRoom {
    pub code: Code,
    pub title: String,
    pub opened_at: Millis,
    pub games: usize,
    pub unit: Unit,
    /// The room's answers on this board, before the reveal.
    pub overall: Score,
    /// These are for the board's rules, as the room's review has them.
    pub counts: BeforeAndNow,
    /// Each answer that is measured, after its distance from the end.
    answers: Vec<(u32, Judgement)>,
}

impl ComparedRoom {
    /// `None` if the room never played the board.
    pub fn of(room: &Room, board: &Board, solvers: &SolverSet) -> Option<Self> {
        let games: Vec<&Game> = room.games().iter().filter(|game| game.board() == board).collect();
        let counts = Results::on(room, &games.first()?.setup, solvers).before_and_now();
        let evidence = Evidence::of(games, solvers);
        Some(Self {
            answers: evidence
                .measured()
                .map(|judged| (judged.distance, judged.judgement))
                .collect(),
            code: room.code,
            title: room.title.clone(),
            opened_at: room.opened_at,
            games: evidence.games.len(),
            unit: evidence.unit,
            overall: score(&evidence, |judged| judged.is_measured()),
            counts,
        })
    }

    /// The same for all of them, so that their tables line up.
    pub fn columns(rooms: &[Self]) -> Vec<RangeInclusive<u32>> {
        shared_bands(rooms.iter().flat_map(|room| &room.answers).map(|&(distance, _)| distance))
    }

    pub fn score_in(&self, column: &RangeInclusive<u32>) -> Score {
        let mut score = Score::default();
        for &(_, judgement) in self.answers.iter().filter(|(distance, _)| column.contains(distance))
        {
            score.add(judgement);
        }
        score
    }
}

impl ClassReview {
    /// It is `None` until a game has started.
    pub(super) fn of(room: &Room, results: &Results<'_>, solvers: &SolverSet) -> Option<Self> {
        let evidence = results.evidence.as_ref()?;
        let games = &evidence.games;
        let is_on_first_board = |game: &&Game| game.setup == *evidence.setup;
        let bands = bands(evidence);
        let (removed, students) =
            seats(room, results).into_iter().partition(|line| line.name.removed);
        Some(Self {
            setup: evidence.setup.clone(),
            several_boards: !games.iter().all(is_on_first_board),
            unit: evidence.unit,
            overall: score(evidence, |judged| judged.is_measured()),
            periods: period_rows(room, evidence, &bands),
            bands,
            by_coins: bands_by_coins(evidence),
            orders: beginnings(room, games, ORDER_STEP, solvers),
            order_score: score(evidence, |judged| {
                judged.is_order() && judged.decision.is_evidence() && !judged.decision.after_reveal
            }),
            openings: beginnings(room, games, OPENING_STEP, solvers),
            teams: teams(room, evidence),
            before_announcement: score(evidence, |judged| {
                judged.is_measured() && !judged.decision.after_announcement
            }),
            after_announcement: score(evidence, |judged| {
                judged.is_measured() && judged.decision.after_announcement
            }),
            after_reveal: score(evidence, |judged| {
                judged.is_telling() && judged.decision.after_reveal
            }),
            students,
            removed,
            turning_point: turning_point(room, games, solvers),
        })
    }

    /// The most pieces with which the class was mostly right, at every distance up to that one.
    pub fn saw_the_win_from(&self) -> Option<u32> {
        let sure = self.by_coins.iter().rev().take_while(|band| band.is_mostly_right());
        sure.last().map(|band| *band.coins.end())
    }

    pub fn answered_after_announcement(&self) -> bool {
        self.after_announcement.asked > 0
    }

    pub fn answered_after_reveal(&self) -> bool {
        self.after_reveal.asked > 0
    }
}

fn score(evidence: &Evidence<'_>, is_wanted: impl Fn(&Judged<'_>) -> bool) -> Score {
    let wanted = evidence.decisions.iter().filter(|judged| is_wanted(judged));
    wanted.map(|judged| judged.judgement).collect()
}

/// Those who have the strategy first, and then by name.
fn seats(room: &Room, results: &Results<'_>) -> Vec<StudentLine> {
    let mut students = Vec::new();
    for (seat, result) in results.seats() {
        if room.is_student(seat) || !result.unaided.decisions.is_empty() {
            students.push(StudentLine::of(room, seat, &result.unaided));
        }
    }
    students.sort_by_cached_key(|student| (student.finding, sort_key(&student.name.name)));
    students
}

fn turning_point(room: &Room, games: &[&Game], solvers: &SolverSet) -> Option<ReplayView> {
    let points = turning_points(games, solvers);
    let weightiest = points.first()?;
    let step = weightiest.number as usize;
    let solver = solvers.of(weightiest.game.board());
    Some(ReplayView::of(room, weightiest.game, step, Some(solver), None))
}

/// Groups the choices that students' sides made at one step, the commonest first on each board.
fn beginnings(room: &Room, games: &[&Game], step: usize, solvers: &SolverSet) -> Vec<Beginning> {
    let mut groups: Vec<Beginning> = Vec::new();
    for game in games {
        let Some(RecordedStep { side, choice, by, .. }) = RecordedStep::at(game, step) else {
            continue;
        };
        let was_chosen_by_a_person = matches!(by, Mover::Seat(_) | Mover::Vote | Mover::Teacher);
        // A class that plays together has nobody to be compared with.
        let has_rivals = matches!(game.players[side], Player::Team(_) | Player::Seat(_));
        if !was_chosen_by_a_person || !has_rivals {
            continue;
        }
        let name = RecordedName::of_player(room, game.players[side]);
        match groups.iter_mut().find(|group| group.choice == choice && group.setup == game.setup) {
            Some(group) => group.who.push(name),
            None => groups.push(Beginning {
                setup: game.setup.clone(),
                choice,
                verdict: choice.judge(solvers.of(game.board()), game.position_after(0)).verdict,
                who: vec![name],
            }),
        }
    }
    groups.sort_by_cached_key(|group| {
        let first_game_on_board = games.iter().position(|game| game.setup == group.setup);
        (first_game_on_board, Reverse(group.who.len()))
    });
    groups
}

/// Those that have ended a game or given an answer.
fn teams(room: &Room, evidence: &Evidence<'_>) -> Vec<TeamLine> {
    let lines = room.teams().iter().map(|team| TeamLine::of(room, team.id, evidence));
    lines.filter(|line| line.games > 0 || line.score.asked > 0).collect()
}

impl TeamLine {
    fn of(room: &Room, team: TeamId, evidence: &Evidence<'_>) -> Self {
        let player = Player::Team(team);
        let played = evidence.games.iter().filter(|game| game.players.0.contains(&player));
        let winners: Vec<Player> =
            played.filter_map(|game| Some(game.players[game.winner()?])).collect();
        Self {
            badge: Badge::of(room, player),
            score: score(evidence, |judged| {
                let in_teams = room[judged.game.activity].has_teams();
                judged.is_measured() && judged.decision.team == team && in_teams
            }),
            wins: winners.iter().filter(|&&winner| winner == player).count(),
            games: winners.len(),
        }
    }
}
