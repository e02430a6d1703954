//! What fills the projector's stage.

use super::{
    GamesView, Landmark, OpenPodium, ResultsView, Route, Versus,
    games::{games_of_round, games_that_count},
    landmarks::{is_wrapped_up, what_next},
};
use crate::{
    nim::Setup,
    room::{Draw, Overlay, Room, Stage, Topic, Tournament, TournamentFormat, Writing},
    view::{
        Badge, BracketView, Champion, CheckProgress, FinalResult, LessonSlide, OwnPaceSlide, Round,
        ScreeningView, ShownRobot, SlideView, Tabletop, TeamPlans, TeamSize,
    },
};

/// With more winners than this, the headline names the next round instead.
const MOST_WINNERS_NAMED: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Show {
    Lobby(Vec<TeamSize>),
    Rules {
        table: Tabletop,
        format: TournamentFormat,
    },
    Bracket(BracketSlide),
    Games(GamesView),
    Champions(Champion),
    Versus(Box<Versus>),
    Over(Option<FinalResult>),
    Podium(OpenPodium),
    /// Only the teacher's own projector has these, and only when they ask.
    Plans(Vec<TeamPlans>),
    Debrief(SlideView),
    Screening {
        slide: Box<ScreeningView>,
        /// How many have answered, while the phones are being asked about this move.
        answered: Option<usize>,
    },
    Check(CheckProgress),
    /// The board that is suggested.
    WhatNext(Setup),
    Lesson(LessonSlide),
    OwnPace(OwnPaceSlide),
    ExperimentResults(ResultsView),
    Robots(Vec<ShownRobot>),
    /// A written answer, without its writer.
    Spotlight {
        text: String,
        /// With it is whether its inventor says that the first player wins.
        invention: Option<(Setup, bool)>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct BracketSlide {
    pub bracket: BracketView,
    pub headline: Headline,
    /// The teams that have just won, and so move up.
    pub winners: Vec<Badge>,
    /// The board of the next round, while the class is waiting for that.
    pub next_setup: Option<Setup>,
    /// The order in which the teams were drawn, which tells one draw from another.
    pub lots: Vec<usize>,
}

/// The news between two rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Headline {
    Draw,
    Winners,
    NextRound(Round),
    /// The teacher is looking back, and there is no news.
    SoFar,
}

impl Show {
    pub(super) fn of(room: &Room, route: Option<&Route>) -> Self {
        if let Some(show) = room.overlay().and_then(|overlay| Self::overlay(room, overlay)) {
            return show;
        }
        let show = match (room.activity().tournament(), route) {
            (Some(tournament), Some(route)) => Self::tournament(room, tournament, route),
            _ => Self::own_pace(room),
        };
        match (show.unwrap_or(Self::Over(None)), LessonSlide::between_steps(room)) {
            (Self::WhatNext(_) | Self::Over(None), Some(slide)) => Self::Lesson(slide),
            (show, _) => show,
        }
    }

    fn overlay(room: &Room, overlay: &Overlay) -> Option<Self> {
        let replay = |at| Box::new(ScreeningView::of(room, at));
        Some(match overlay {
            Overlay::Debrief(debrief) => {
                match (SlideView::of(room, debrief), debrief.returns_to.map(replay)) {
                    (SlideView::Ask { question, answered }, Some(slide))
                        if question.table == slide.game.table =>
                    {
                        // With the move that was played in sight, the class would copy it.
                        let slide =
                            Box::new(ScreeningView { chosen: None, permit: None, ..*slide });
                        Self::Screening { slide, answered: Some(answered) }
                    }
                    (slide, _) => Self::Debrief(slide),
                }
            }
            Overlay::Replay(at) => Self::Screening { slide: replay(*at), answered: None },
            Overlay::Check { .. } => Self::Check(CheckProgress::of(room, room.open_check()?)),
            Overlay::Spotlight(writing) => Self::spotlight(room.find_writing(*writing).ok()?),
            Overlay::Robots(programs) => Self::Robots(ShownRobot::all(room, programs)),
            Overlay::Recap(place) => Self::Lesson(LessonSlide::of_recap(room, *place)?),
            Overlay::Results => Self::ExperimentResults(ResultsView::of(room)?),
        })
    }

    fn spotlight(writing: &Writing) -> Self {
        let invention = match &writing.topic {
            Topic::Invention { setup, first_wins } => Some((setup.clone(), *first_wins)),
            Topic::Rule { .. } | Topic::Strategy | Topic::Plan { .. } => None,
        };
        Self::Spotlight { text: writing.text.clone(), invention }
    }

    fn own_pace(room: &Room) -> Option<Self> {
        // A league's last table stays up until the lesson has nothing more to say about it.
        let next = what_next(room).filter(|_| !room.are_results_due());
        let progress = || OwnPaceSlide::of(room).filter(|_| !is_wrapped_up(room));
        next.map(Self::WhatNext).or_else(|| progress().map(Self::OwnPace))
    }

    fn tournament(room: &Room, tournament: &Tournament, route: &Route) -> Option<Self> {
        let draw = tournament.draw.as_ref();
        Some(match route.landmark() {
            Some(Landmark::Lobby) => Self::Lobby(if tournament.has_teams() {
                TeamSize::of_open_teams(room)
            } else {
                vec![TeamSize::of_class(room)]
            }),
            Some(Landmark::Rules) => Self::Rules {
                table: Tabletop::fresh(&tournament.plan.setup),
                format: tournament.plan.format,
            },
            Some(Landmark::Bracket) => Self::Bracket(BracketSlide::of(room, draw?, route)),
            Some(Landmark::Champions) => Self::Champions(Champion::of(room, draw?)?),
            Some(Landmark::Ending) => Self::Over(FinalResult::of(room, room.activity())),
            Some(Landmark::Podium) => Self::Podium(OpenPodium::of(room)?),
            Some(Landmark::WhatNext) => what_next(room).map_or(Self::Over(None), Self::WhatNext),
            None => match Versus::of(room) {
                Some(versus) => Self::Versus(Box::new(versus)),
                None => Self::Games(GamesView::running(room)?),
            },
        })
    }
}

impl BracketSlide {
    fn of(room: &Room, draw: &Draw, route: &Route) -> Self {
        let bracket = BracketView::of_draw(room, draw, room.activity().is_against_teacher(room));
        let is_news = !route.is_looking_back();
        let winners = if is_news { winners_of_latest_round(room) } else { Vec::new() };
        let headline = match winners.len() {
            _ if !is_news => Headline::SoFar,
            0 => Headline::Draw,
            1..=MOST_WINNERS_NAMED => Headline::Winners,
            _ => Headline::NextRound(bracket.current_round().round),
        };
        let next_setup = is_news.then(|| draw.setup(bracket.current).clone());
        Self { bracket, headline, winners, next_setup, lots: draw.schedule.lots.clone() }
    }
}

fn winners_of_latest_round(room: &Room) -> Vec<Badge> {
    let mut matches =
        games_that_count(room).filter(|game| matches!(game.stage, Stage::Match { .. }));
    let Some(latest) = matches.next_back() else { return Vec::new() };
    let games = games_of_round(room, Round::of(room, latest));
    games.filter_map(|game| Some(Badge::of(room, game.players[game.winner()?]))).collect()
}
