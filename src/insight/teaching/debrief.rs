//! Plans a debrief: questions from the room's own games, then the pattern, and then its name.

use super::thread::walk_back;
use crate::{
    insight::{SolverSet, turning_points},
    nim::{Chapter, Lens, Look, Setup, Solver},
    room::{Choice, DebriefPlan, Game, Puzzle, Question, Rejection, Room, Scope, Slide, WhyAsked},
};

const QUESTIONS: usize = 3;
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

    let mut questions = Vec::new();
    let mut reasons = Vec::new();
    for (turn, why_asked) in walk_back(&games, solvers).into_iter().take(QUESTIONS) {
        let solver = solvers.of(turn.game.board());
        questions.extend(question_at(turn.game, turn.played.made.number as usize, solver));
        reasons.push(why_asked);
    }
    // The choice of who starts is as far back as a game goes.
    let mut wrong_orders =
        turning_points(&games, solvers).into_iter().filter(|point| point.is_order());
    if let Some(point) =
        wrong_orders.find(|point| point.decided_the_game || questions.len() < QUESTIONS)
    {
        questions.truncate(QUESTIONS - 1);
        reasons.truncate(QUESTIONS - 1);
        questions.extend(question_of_order(point.game, solvers.of(point.game.board())));
    }

    let asked_about = questions.iter().map(|question| &room[question.game].setup);
    let biggest = asked_about.chain([&main]).max_by_key(|setup| setup.board.start().coins());
    setups.retain(|other| !share_an_explanation(other, &main));
    setups.insert(0, biggest.unwrap_or(&main).clone());
    with_slides(scope, questions, reasons, setups)
}

/// On one pile, the picture of a big start holds those of the smaller ones.
fn share_an_explanation(one: &Setup, other: &Setup) -> bool {
    let counts_down =
        |setup: &Setup| setup.board.piles().len() == 1 && setup.look != Look::Counting;
    let has_same_rules = one.board.rule_set() == other.board.rule_set();
    one == other
        || (has_same_rules && counts_down(one) && counts_down(other) && !one.board.has_chance())
}

/// Explains the game's board, after a question about the move with this number if one is given.
pub(crate) fn plan_debrief_of_game(
    game: &Game,
    move_number: Option<usize>,
    solvers: &SolverSet,
) -> Result<DebriefPlan, Rejection> {
    let mut questions = Vec::new();
    if let Some(number) = move_number {
        questions
            .push(question_at(game, number, solvers.of(game.board())).ok_or(Rejection::Stale)?);
    }
    Ok(with_slides(game.scope(), questions, Vec::new(), vec![game.setup.clone()]))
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

fn with_slides(
    scope: Scope,
    questions: Vec<Question>,
    reasons: Vec<WhyAsked>,
    setups: Vec<Setup>,
) -> DebriefPlan {
    let mut slides = Vec::new();
    // Where there are questions, the first one's slide says that a strategy exists.
    if questions.is_empty() {
        slides.push(Slide::Explain(0, Chapter::Exists));
    }
    for question in 0..questions.len() {
        slides.push(Slide::Ask(question));
        // Where the class is divided, it is worth an argument before the answer.
        let is_divided = reasons.get(question) == Some(&WhyAsked::LostTheThread);
        if question == 0 || is_divided {
            slides.push(Slide::Votes(question));
        }
        slides.push(Slide::Answer(question));
    }

    let room_for_pictures = USUAL_SLIDES.saturating_sub(slides.len() + 1).max(1);
    let (usual, further) = pictures(&setups[0], room_for_pictures);
    slides
        .extend(usual.into_iter().chain([Chapter::Name]).map(|chapter| Slide::Explain(0, chapter)));
    let usual_length = slides.len();
    slides.extend(further.into_iter().map(|chapter| Slide::Explain(0, chapter)));
    for (index, other) in setups.iter().enumerate().skip(1) {
        slides.push(Slide::Explain(index, other.board.plainest_chapter()));
    }
    DebriefPlan { scope, questions, reasons, setups, slides, usual_length }
}

/// The chapters that are shown as usual, and those that are on offer, each in their natural order.
fn pictures(setup: &Setup, most: usize) -> (Vec<Chapter>, Vec<Chapter>) {
    let board = &setup.board;
    let plainest = board.lenses()[0];
    let mut chapters = board.chapters();
    // Marking a gold number asks which is next, so there has to be one.
    let has_next = |found: usize| {
        let period = usize::from(board.take().least() + board.take().most());
        (found + 1) * period <= usize::from(board.piles()[0])
    };
    chapters.retain(|chapter| match *chapter {
        Chapter::Exists => false,
        Chapter::Marking(found) => has_next(found),
        _ => true,
    });

    let rank = |chapter: Chapter| match chapter {
        _ if chapter == board.plainest_chapter() => Some(0),
        Chapter::AtTheStart(lens) | Chapter::AfterTheBestMove(lens) => {
            (lens == plainest || lens == Lens::Chain).then_some(1)
        }
        Chapter::SmallestCase => Some(2),
        Chapter::Marking(found) => Some(2 + found),
        Chapter::Exists | Chapter::Name => None,
    };
    let mut wanted: Vec<Chapter> =
        chapters.iter().copied().filter(|&one| rank(one).is_some()).collect();
    wanted.sort_by_key(|&chapter| rank(chapter));
    wanted.truncate(most);
    chapters.into_iter().partition(|chapter| wanted.contains(chapter))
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
