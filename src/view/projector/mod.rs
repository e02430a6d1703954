//! What the projector may show. Anyone with the code can open it, so it holds no student's name.

use super::{Badge, BracketView, ClassProgress, GameView, Round, SlideView, Tabletop, TeamSize};
use crate::{
    bracket::Format,
    nim::Setup,
    room::{Activity, Code, Countdown, Game, Room, Scope, Side, Slide, Stage, Step, Topic},
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectorView {
    pub code: Code,
    pub title: String,
    pub prize: String,
    pub students: usize,
    pub paused: bool,
    pub locked: bool,
    pub simulated: bool,
    pub announced: bool,
    pub show: Show,
    pub next: Option<NextStep>,
    /// The debrief that is the natural thing to do now.
    pub debrief_due: Option<Scope>,
    pub previous_slide: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Show {
    Lobby(Vec<TeamSize>),
    Rules {
        table: Tabletop,
        format: Format,
        talk: Option<Countdown>,
    },
    /// Between rounds. `winners` won the games just played, and `table` is the next round's.
    Bracket {
        bracket: BracketView,
        winners: Vec<Badge>,
        table: Tabletop,
    },
    Games {
        round: Round,
        games: Vec<ProjectorGame>,
        bracket: Option<BracketView>,
    },
    Over(Option<FinalResult>),
    Debrief(SlideView),
    OwnPace(ClassProgress),
    /// A written answer, without its writer.
    Spotlight {
        text: String,
        invention: Option<Setup>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ProjectorGame {
    pub game: GameView,
    /// How many of the team have proposed, and how many it has. Never what they proposed.
    pub ready: Option<(usize, usize)>,
}

impl ProjectorGame {
    pub(super) fn of(room: &Room, game: &Game) -> Self {
        let members = room.members(&game.players[game.to_act()]).len();
        let huddling = game.is_running() && room.takes_proposals(game);
        Self {
            game: GameView::of(room, game),
            ready: huddling.then_some((game.turn.proposals.len(), members)),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct FinalResult {
    pub champion: Badge,
    pub opponent: Badge,
    pub champion_won: bool,
    pub prize: String,
    /// The teams that won in the challenge, once that has been played.
    pub challenge_winners: Option<Vec<Badge>>,
}

impl FinalResult {
    pub(super) fn of(room: &Room, activity: &Activity) -> Option<Self> {
        let draw = activity.tournament()?.draw.as_ref()?;
        let game = &room[draw.final_game?];
        let [champion, opponent] = game.players.map(|player| Badge::of(room, player)).0;
        let challenge_winners = draw.challenge.as_ref().map(|games| {
            let won = games.iter().filter(|&(_, &game)| room[game].winner() == Some(Side::Left));
            won.map(|(&team, _)| Badge::team(room, team)).collect()
        });
        let champion_won = game.winner()? == Side::Left;
        Some(Self {
            champion,
            opponent,
            champion_won,
            prize: room.prize.clone(),
            challenge_winners,
        })
    }
}

/// The teacher's next step, with what its button needs to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NextStep {
    pub step: Step,
    pub round: Option<Round>,
    pub slide: Option<Slide>,
}

impl NextStep {
    pub(super) fn of(room: &Room) -> Option<Self> {
        let step = room.next_step()?;
        let draw = room.activity().tournament().and_then(|tournament| tournament.draw.as_ref());
        let (round, slide) = match (step, draw, &room.debrief) {
            (Step::StartRound(round), Some(draw), _) => {
                (Some(Round::in_schedule(&draw.schedule, round)), None)
            }
            (Step::ShowSlide(slide), _, Some(debrief)) => (None, debrief.slide_at(slide)),
            _ => (None, None),
        };
        Some(Self { step, round, slide })
    }
}

impl ProjectorView {
    pub fn of(room: &Room) -> Self {
        Self {
            code: room.code,
            title: room.title.clone(),
            prize: room.activity().tournament().map(|_| room.prize.clone()).unwrap_or_default(),
            students: room.seat_count(),
            paused: room.time.is_paused(),
            locked: room.locked,
            simulated: room.options.simulated,
            announced: room.activity().announced,
            show: show(room),
            next: NextStep::of(room),
            debrief_due: room.debrief_due(),
            previous_slide: room.debrief.as_ref().and_then(|open| open.showing.checked_sub(1)),
        }
    }
}

fn show(room: &Room) -> Show {
    if let Some(debrief) = &room.debrief {
        return Show::Debrief(SlideView::of(room, debrief));
    }
    let activity = room.activity();
    if let Some(writing) = room.spotlight.and_then(|writing| room.find_writing(writing).ok()) {
        let invention = match &writing.topic {
            Topic::Invention { setup, .. } => Some(Setup::clone(setup)),
            _ => None,
        };
        return Show::Spotlight { text: writing.text.clone(), invention };
    }
    if let Some(progress) = ClassProgress::of(room).filter(|_| !activity.ended_early) {
        return Show::OwnPace(progress);
    }
    let Some(tournament) = activity.tournament().filter(|_| !activity.is_over(room)) else {
        return Show::Over(FinalResult::of(room, activity));
    };
    let (Some(draw), Some(bracket)) = (&tournament.draw, BracketView::of(room, activity)) else {
        if !tournament.rules_shown {
            return Show::Lobby(TeamSize::of_open_teams(room));
        }
        let (table, format) = (Tabletop::fresh(&tournament.plan.setup), tournament.plan.format);
        return Show::Rules { table, format, talk: activity.countdown(room) };
    };

    let counting = || {
        room.games().iter().filter(|game| game.activity == activity.id && game.set_aside.is_none())
    };
    let Some(oldest) = room.running_games().next() else {
        let latest = counting().next_back().map(|game| Round::of(room, game));
        let just_played = counting().filter(|game| Some(Round::of(room, game)) == latest);
        let winners =
            just_played.filter_map(|game| Some(Badge::of(room, game.players[game.winner()?])));
        let table = Tabletop::fresh(draw.setup(bracket.current));
        return Show::Bracket { bracket, winners: winners.collect(), table };
    };
    // Finished games keep their place until the round ends, so that nothing jumps about.
    let round = Round::of(room, oldest);
    let shown = counting().filter(|game| game.is_running() || Round::of(room, game) == round);
    Show::Games {
        round,
        games: shown.map(|game| ProjectorGame::of(room, game)).collect(),
        bracket: matches!(oldest.stage, Stage::Match { .. }).then_some(bracket),
    }
}
