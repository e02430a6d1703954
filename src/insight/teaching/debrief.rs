//! Plans a debrief: the map from the end backwards, a question from the room's own games, and the method.

use super::thread::turn_to_ask_about;
use crate::{
    insight::{SolverSet, turning_points},
    nim::{Board, Chapter, Lens, Look, Setup, Solver},
    room::{
        Choice, DebriefMap, DebriefPlan, Game, Lesson, Puzzle, Question, Rejection, Room, Scope,
        Slide, WhyAsked,
    },
};

/// A class is asked for this many gold positions at most, and is then shown the rest.
const GOLD_STEPS: usize = 3;
/// With one more press to finish, the usual debrief takes twelve.
const USUAL_SLIDES: usize = 11;

/// Asks about one board, or about several that one explanation covers. The scope's other boards are
/// among the further pictures. `board` is a place in the scope, or `None` for the one played most.
pub(crate) fn plan_debrief(
    room: &Room,
    scope: Scope,
    board: Option<usize>,
    solvers: &SolverSet,
) -> DebriefPlan {
    let mut setups = room.setups_by_play(scope);
    let chosen = board.and_then(|board| room.setups_in(scope).into_iter().nth(board));
    let main = setups.iter().position(|setup| Some(setup) == chosen.as_ref());
    let main = setups.remove(main.unwrap_or(0));
    let games: Vec<&Game> =
        room.games_in(scope).filter(|game| share_an_explanation(&game.setup, &main)).collect();

    let (questions, reasons) = match own_question(&games, solvers) {
        Some((question, why_asked)) => (vec![question], Vec::from_iter(why_asked)),
        None => (Vec::new(), Vec::new()),
    };
    let asked_about = questions.iter().map(|question| &room[question.game].setup);
    let biggest = asked_about.chain([&main]).max_by_key(|setup| setup.board.start().coins());
    setups.retain(|other| !share_an_explanation(other, &main));
    setups.insert(0, biggest.unwrap_or(&main).clone());
    let lesson =
        room.lesson().filter(|_| room.lesson_step().is_some() && scope == room.latest_scope());
    let opens = lesson.map_or(Opens::WithTheMap, |run| Opens::AsPartOf(run.lesson));
    with_slides(scope, questions, reasons, setups, opens)
}

/// Asks where the class lost the thread. If it never did, a wrong choice of who starts comes next.
fn own_question(games: &[&Game], solvers: &SolverSet) -> Option<(Question, Option<WhyAsked>)> {
    let about_a_move = turn_to_ask_about(games, solvers).and_then(|(turn, why_asked)| {
        let number = turn.played.made.number as usize;
        Some((question_at(turn.game, number, solvers.of(turn.game.board()))?, Some(why_asked)))
    });
    if matches!(about_a_move, Some((_, Some(WhyAsked::LostTheThread)))) {
        return about_a_move;
    }
    let wrong_order = turning_points(games, solvers).into_iter().find(|point| point.is_order());
    let about_order =
        wrong_order.and_then(|point| question_of_order(point.game, solvers.of(point.game.board())));
    about_order.map(|question| (question, None)).or(about_a_move)
}

/// On one pile, the picture of a big start holds those of the smaller ones.
fn share_an_explanation(one: &Setup, other: &Setup) -> bool {
    let counts_down =
        |setup: &Setup| setup.board.piles().len() == 1 && setup.look != Look::Counting;
    let has_same_rules = one.board.rule_set() == other.board.rule_set();
    one == other
        || (has_same_rules && counts_down(one) && counts_down(other) && !one.board.has_chance())
}

/// Asks about the game's move with this number, and then explains its board.
pub(crate) fn plan_debrief_of_game(
    game: &Game,
    number: usize,
    solvers: &SolverSet,
) -> Result<DebriefPlan, Rejection> {
    let question = question_at(game, number, solvers.of(game.board())).ok_or(Rejection::Stale)?;
    let setups = vec![game.setup.clone()];
    Ok(with_slides(game.scope(), vec![question], Vec::new(), setups, Opens::WithTheQuestion))
}

/// Asks the phones about one move, and shows what they said. The answer is only on offer.
pub(crate) fn plan_poll(
    game: &Game,
    number: usize,
    solvers: &SolverSet,
) -> Result<DebriefPlan, Rejection> {
    let question = question_at(game, number, solvers.of(game.board())).ok_or(Rejection::Stale)?;
    Ok(DebriefPlan {
        scope: game.scope(),
        questions: vec![question],
        reasons: Vec::new(),
        setups: vec![game.setup.clone()],
        slides: vec![Slide::Ask(0), Slide::Votes(0), Slide::Answer(0)],
        usual_length: 2,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Opens {
    WithTheMap,
    WithTheQuestion,
    /// With the map. The class has worked on every board of a lesson's step, so each is explained.
    AsPartOf(Lesson),
}

/// There is one question at most.
fn with_slides(
    scope: Scope,
    questions: Vec<Question>,
    reasons: Vec<WhyAsked>,
    setups: Vec<Setup>,
    opens: Opens,
) -> DebriefPlan {
    let map = DebriefMap::of(&setups[0]);
    // A class that has not yet been shown why can argue over its votes before the answer.
    let opens_with_question =
        !questions.is_empty() && (opens == Opens::WithTheQuestion || map.is_none());
    let (before, after) = match questions.len() {
        _ if opens_with_question => {
            (vec![Slide::Ask(0), Slide::Votes(0), Slide::Answer(0)], Vec::new())
        }
        0 if map.is_none() => (vec![Slide::Explain(0, Chapter::Exists)], Vec::new()),
        0 => (Vec::new(), Vec::new()),
        _ => (Vec::new(), vec![Slide::Ask(0), Slide::Answer(0)]),
    };
    let (usual, further) = pictures(&setups[0].board, map.is_some());
    let other_boards = setups.iter().enumerate().skip(1);
    let mut others: Vec<Slide> = other_boards
        .map(|(index, other)| Slide::Explain(index, other.board.plainest_chapter()))
        .collect();
    let mut closing = after;
    closing.extend(usual.into_iter().map(|chapter| Slide::Explain(0, chapter)));
    if let Opens::AsPartOf(_) = opens {
        closing.append(&mut others);
    }
    if !matches!(opens, Opens::AsPartOf(lesson) if !lesson.is_about_its_method()) {
        closing.push(Slide::Explain(0, Chapter::Name));
    }

    let mut slides = before;
    if let Some(map) = map {
        let room_for_steps = USUAL_SLIDES.saturating_sub(slides.len() + closing.len() + 1) / 2;
        for step in 0..room_for_steps.min(GOLD_STEPS).min(map.steps.len()) {
            slides.extend([Slide::NextGold(step), Slide::WhyGold(step)]);
        }
        if slides.is_empty() {
            // The first slide never gives the secret away, so that one press too many can be taken back.
            slides.push(Slide::Explain(0, Chapter::Exists));
        }
        slides.push(Slide::WholeMap);
    }
    slides.append(&mut closing);

    let usual_length = slides.len();
    slides.extend(further.into_iter().map(|chapter| Slide::Explain(0, chapter)));
    slides.append(&mut others);
    DebriefPlan { scope, questions, reasons, setups, slides, usual_length }
}

/// The chapters that are shown as usual, and those that are on offer, each in their natural order.
fn pictures(board: &Board, has_map: bool) -> (Vec<Chapter>, Vec<Chapter>) {
    let mut chapters = board.chapters();
    chapters.retain(|chapter| match chapter {
        Chapter::Exists | Chapter::Marking(_) => false,
        // The map has already shown these.
        Chapter::SmallestCase
        | Chapter::AtTheStart(Lens::NumberLine | Lens::Squares | Lens::Nearest) => !has_map,
        _ => true,
    });
    let plainest = board.lenses()[0];
    chapters.into_iter().partition(|&chapter| match chapter {
        Chapter::AtTheStart(lens) | Chapter::AfterTheBestMove(lens) => {
            lens == plainest || lens == Lens::Chain
        }
        _ => true,
    })
}

/// `None` if the game has no move with this number.
fn question_at(game: &Game, number: usize, solver: &Solver) -> Option<Question> {
    let Some(index) = number.checked_sub(1) else { return question_of_order(game, solver) };
    let played = game.moves.get(index)?;
    Some(Question {
        game: game.id,
        ply: played.made.ply,
        number: played.made.number,
        right: Puzzle::at(&game.setup, &played.before, solver).right_moves().collect(),
    })
}

/// `None` where neither choice is wrong.
fn question_of_order(game: &Game, solver: &Solver) -> Option<Question> {
    let goes_first = Puzzle::of_order(&game.setup, solver)?.is_right(Choice::First(true));
    let right = if goes_first { solver.right_moves(game.position_after(0)) } else { Vec::new() };
    Some(Question { game: game.id, ply: 0, number: 0, right })
}
