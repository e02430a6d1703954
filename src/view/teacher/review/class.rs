//! How a whole class did under one set of rules.

use std::collections::BTreeMap;

use super::StudentLine;
use crate::{
    insight::{Evidence, Finding, Judged, Score, SolverSet, Unit, turning_points},
    nim::{Board, Setup, Verdict},
    room::{ActivityId, Choice, DecisionKind, Game, GameId, Mover, Player, Room, Side},
    view::{Badge, ReplayView, Round},
};

const MOST_BANDS: u32 = 6;

/// A stretch of the lesson: a round of a tournament, one board of another activity, or a debrief.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Period {
    /// Only in a room that has had several.
    pub activity: Option<ActivityId>,
    pub round: Round,
    pub board: Option<Setup>,
    pub debrief: bool,
}

impl Period {
    pub(super) fn of(room: &Room, judged: &Judged<'_>) -> Self {
        let (game, debrief) = (judged.game, judged.decision.made.kind == DecisionKind::Debrief);
        Self {
            activity: (room.activities().len() > 1).then_some(game.activity),
            round: if debrief { Round::Final } else { Round::of(room, game) },
            board: (!debrief && room[game.activity].tournament().is_none())
                .then(|| game.setup.clone()),
            debrief,
        }
    }
}

/// A range of distances from the end.
#[derive(Debug)]
pub(crate) struct Band {
    pub distances: (u32, u32),
    /// The fewest and the most coins that anyone faced in it.
    pub coins: (u32, u32),
    pub score: Score,
}

/// One way in which games began, and who began that way.
#[derive(Debug)]
pub(crate) struct Beginning {
    pub setup: Setup,
    pub choice: Choice,
    pub verdict: Verdict,
    pub who: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct TeamLine {
    pub badge: Badge,
    pub score: Score,
    pub wins: usize,
    pub games: usize,
}

#[derive(Debug)]
pub(crate) struct ClassReview {
    pub setup: Setup,
    pub several_boards: bool,

    pub unit: Unit,
    pub games: usize,
    /// A game on its first board.
    pub example: GameId,
    pub overall: Score,
    /// The furthest from the end first, as a game goes.
    pub bands: Vec<Band>,
    pub periods: Vec<(Period, Vec<Score>)>,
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
    pub turning_point: Option<ReplayView>,
}

fn score<'a>(decisions: impl Iterator<Item = &'a Judged<'a>>) -> Score {
    decisions.map(|judged| judged.judgement).collect()
}

impl ClassReview {
    pub(super) fn of(room: &Room, evidence: &Evidence<'_>, solvers: &SolverSet) -> Self {
        let (games, all) = (&evidence.games, || evidence.decisions.iter());
        let bands = bands(evidence);
        let turning_point = turning_points(games, solvers).into_iter().next();
        let mut students: Vec<StudentLine> = evidence
            .profiles(room)
            .iter()
            .map(|(&seat, profile)| StudentLine::of(room, seat, profile))
            .collect();
        students.sort_by_cached_key(|student| (student.finding, student.name.to_lowercase()));
        Self {
            setup: evidence.setup.clone(),
            several_boards: games.iter().any(|game| game.setup != *evidence.setup),
            example: games
                .iter()
                .rfind(|game| game.setup == *evidence.setup)
                .map_or(games[0].id, |game| game.id),
            unit: evidence.unit,
            games: games.len(),
            overall: score(evidence.measured()),
            periods: periods(room, evidence, &bands),
            bands,
            orders: beginnings(room, games, solvers, |game| {
                let (first, by) = game.order?;
                Some((game.chooser, Choice::First(first == game.chooser), by))
            }),
            order_score: score(
                all().filter(|j| j.is_order() && j.decision.counts() && !j.decision.after_reveal),
            ),
            openings: beginnings(room, games, solvers, |game| {
                let made = &game.moves.first()?.made;
                Some((made.side, Choice::Take(made.take), made.by))
            }),
            teams: teams(room, evidence),
            before_announcement: score(
                evidence.measured().filter(|j| !j.decision.after_announcement),
            ),
            after_announcement: score(
                evidence.measured().filter(|j| j.decision.after_announcement),
            ),
            after_reveal: score(
                all().filter(|judged| judged.is_telling() && judged.decision.after_reveal),
            ),
            students,
            turning_point: turning_point.map(|point| {
                let (game, played) = (point.game, point.played);
                ReplayView::of(
                    room,
                    game,
                    played.made.number as usize,
                    Some(solvers.of(game.board())),
                    None,
                )
            }),
        }
    }

    /// The same measures over one board alone, if the room played it.
    pub fn of_board(room: &Room, board: &Board, solvers: &SolverSet) -> Option<Self> {
        let games: Vec<&Game> = room.games().iter().filter(|game| game.board() == board).collect();
        (!games.is_empty()).then(|| Self::of(room, &Evidence::of(games, solvers), solvers))
    }

    pub fn count(&self, finding: Finding) -> usize {
        self.students.iter().filter(|student| student.finding == finding).count()
    }
}

fn bands(evidence: &Evidence<'_>) -> Vec<Band> {
    let furthest = evidence.measured().map(|judged| judged.distance).max().unwrap_or(1);
    let width = furthest.div_ceil(MOST_BANDS).max(1);
    let mut bands: BTreeMap<u32, Band> = BTreeMap::new();
    for judged in evidence.measured() {
        let (index, coins) =
            (judged.distance.saturating_sub(1) / width, judged.decision.position.coins());
        let distances = (index * width + 1, furthest.min((index + 1) * width));
        let band = bands.entry(index).or_insert(Band {
            distances,
            coins: (coins, coins),
            score: Score::default(),
        });
        band.coins = (band.coins.0.min(coins), band.coins.1.max(coins));
        band.score.add(judged.judgement);
    }
    bands.into_values().rev().collect()
}

fn periods(room: &Room, evidence: &Evidence<'_>, bands: &[Band]) -> Vec<(Period, Vec<Score>)> {
    let mut periods: Vec<(Period, Vec<Score>)> = Vec::new();
    for judged in evidence.measured() {
        let period = Period::of(room, judged);
        let row = periods.iter().position(|(known, _)| *known == period).unwrap_or_else(|| {
            periods.push((period, vec![Score::default(); bands.len()]));
            periods.len() - 1
        });
        let band = bands.iter().position(|band| band.distances.0 <= judged.distance);
        periods[row].1[band.unwrap_or(0)].add(judged.judgement);
    }
    periods.sort_by_key(|(period, _)| (period.activity, period.debrief, period.round));
    periods
}

/// Groups the choices that students' sides made at the start, the commonest first on each board.
fn beginnings(
    room: &Room,
    games: &[&Game],
    solvers: &SolverSet,
    choice_in: impl Fn(&Game) -> Option<(Side, Choice, Mover)>,
) -> Vec<Beginning> {
    let mut groups: Vec<Beginning> = Vec::new();
    for game in games {
        let Some((side, choice, Mover::Seat(_) | Mover::Teacher)) = choice_in(game) else {
            continue;
        };
        if !game.players[side].is_students() {
            continue;
        }
        let name = Badge::of(room, game.players[side]).name;
        match groups.iter_mut().find(|group| group.choice == choice && group.setup == game.setup) {
            Some(group) => group.who.push(name),
            None => {
                let verdict =
                    choice.judge(solvers.of(game.board()), game.position_after(0)).verdict;
                groups.push(Beginning {
                    setup: game.setup.clone(),
                    choice,
                    verdict,
                    who: vec![name],
                });
            }
        }
    }
    groups.sort_by_cached_key(|group| {
        (
            games.iter().position(|game| game.setup == group.setup),
            std::cmp::Reverse(group.who.len()),
        )
    });
    groups
}

fn teams(room: &Room, evidence: &Evidence<'_>) -> Vec<TeamLine> {
    let line = |player: Player| {
        let finished = evidence.games.iter().filter(|game| game.players.0.contains(&player));
        let winners: Vec<Player> =
            finished.filter_map(|game| Some(game.players[game.winner()?])).collect();
        let own = evidence.measured().filter(|judged| {
            Player::Team(judged.decision.team) == player
                && room[judged.game.activity].tournament().is_some()
        });
        TeamLine {
            badge: Badge::of(room, player),
            score: score(own),
            wins: winners.iter().filter(|&&winner| winner == player).count(),
            games: winners.len(),
        }
    };
    let lines = room.teams().iter().map(|team| line(Player::Team(team.id)));
    lines.filter(|line| line.games > 0 || line.score.asked > 0).collect()
}
