//! The course. A lesson is only a sequence of activities, with the minutes that each part should take.

use serde::{Deserialize, Serialize};

use crate::{
    nim::{Board, Look, Setup},
    room::{LeaguePlan, MapPlan, PairsPlan, Plan, PracticePlan, TournamentPlan},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Lesson {
    #[serde(rename = "21-coins")]
    TwentyOneCoins,
    ChangeTheRules,
    TeachARobot,
    TheMirror,
    ManyPiles,
    InventAndProve,
}

serde_plain::derive_display_from_serialize!(Lesson);
serde_plain::derive_fromstr_from_deserialize!(Lesson);

/// One activity of a lesson, with what follows it. A room stores its lesson's steps, so that it can be
/// carried on after an upgrade.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonStep {
    pub plan: Plan,
    pub minutes: u16,
    /// It is 0 where the step has no debrief.
    pub debrief_minutes: u16,
    /// It is 0 where the step has no check.
    pub check_minutes: u16,
    /// It is played in pairs on the class's inventions. The plan is for a class that has made none.
    pub plays_inventions: bool,
}

impl LessonStep {
    fn new(plan: Plan, [minutes, debrief_minutes, check_minutes]: [u16; 3]) -> Self {
        Self { plan, minutes, debrief_minutes, check_minutes, plays_inventions: false }
    }

    pub fn all_minutes(&self) -> u16 {
        self.minutes + self.debrief_minutes + self.check_minutes
    }
}

impl Lesson {
    pub const ALL: [Self; 6] = [
        Self::TwentyOneCoins,
        Self::ChangeTheRules,
        Self::TeachARobot,
        Self::TheMirror,
        Self::ManyPiles,
        Self::InventAndProve,
    ];

    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// Whether its idea is the method that a debrief names. Otherwise only its closing slide names the idea.
    pub fn is_about_its_method(self) -> bool {
        matches!(self, Self::TwentyOneCoins | Self::TheMirror)
    }

    /// Each has the minutes for its activity, its debrief and its check. The first includes joining.
    pub fn steps(self) -> Vec<LessonStep> {
        let step = LessonStep::new;
        let map = |boards| Plan::Map(MapPlan { boards, by_team: false });
        let pairs = |boards| Plan::Pairs(PairsPlan { parts: vec![boards] });
        let practice = |boards| Plan::Practice(PracticePlan::on(boards));
        let tournament =
            |setup| Plan::Tournament(TournamentPlan { setup, ..TournamentPlan::usual_lesson() });
        match self {
            Self::TwentyOneCoins => vec![step(tournament(Setup::default()), [30, 10, 5])],
            Self::ChangeTheRules => vec![
                step(map(vec![coins(10, "1-2"), coins(16, "1-4")]), [15, 6, 4]),
                step(map(vec![last_loses(13), coins(16, "1,3,4")]), [14, 6, 0]),
            ],
            Self::TeachARobot => vec![
                step(map(vec![coins(13, "1-3")]), [10, 0, 0]),
                step(
                    Plan::League(LeaguePlan { setup: Setup::default(), by_team: false }),
                    [29, 6, 0],
                ),
            ],
            Self::TheMirror => vec![
                step(pairs(vec![rows(&[3, 3]), rows(&[5, 5]), rows(&[3, 5])]), [10, 0, 0]),
                step(tournament(rows(&[3; 7])), [24, 7, 4]),
            ],
            Self::ManyPiles => vec![
                step(map(vec![queen(5, 5)]), [15, 5, 0]),
                step(practice(vec![piles(&[1, 2, 3]), piles(&[3, 5, 7])]), [12, 8, 5]),
            ],
            Self::InventAndProve => vec![
                step(practice(vec![coins(9, "1,4")]), [25, 0, 0]),
                LessonStep {
                    plays_inventions: true,
                    ..step(pairs(vec![coins(14, "1,4")]), [13, 7, 0])
                },
            ],
        }
    }

    /// The board on its card.
    pub fn emblem(self) -> Setup {
        match self {
            Self::TwentyOneCoins => Setup::default(),
            Self::ChangeTheRules => coins(10, "1-2"),
            Self::TeachARobot => coins(13, "1-3"),
            Self::TheMirror => rows(&[5, 5]),
            Self::ManyPiles => queen(7, 5),
            Self::InventAndProve => piles(&[2, 4, 6]),
        }
    }

    /// The boards that its worksheet has a blank map of, and those on which it asks who wins.
    pub fn worksheet(self) -> (Vec<Setup>, Vec<Setup>) {
        let usual = |sizes: &[u16]| sizes.iter().map(|&size| coins(size, "1-3")).collect();
        match self {
            Self::TwentyOneCoins => (usual(&[21]), usual(&[5, 8, 14])),
            Self::ChangeTheRules => (
                vec![coins(10, "1-2"), coins(16, "1-4"), last_loses(13), coins(16, "1,3,4")],
                Vec::new(),
            ),
            Self::TeachARobot => (usual(&[13]), usual(&[6, 12, 15])),
            Self::TheMirror => {
                (Vec::new(), vec![rows(&[3, 3]), rows(&[3, 5]), rows(&[2, 2, 4, 4]), rows(&[3; 7])])
            }
            Self::ManyPiles => {
                (vec![queen(7, 5)], vec![piles(&[1, 2, 3]), piles(&[1, 3, 5]), piles(&[3, 5, 7])])
            }
            Self::InventAndProve => {
                (vec![coins(14, "1,4")], vec![coins(9, "1,4"), coins(12, "1,4")])
            }
        }
    }
}

const BUILT: &str = "a test opens every lesson and its worksheet";

#[expect(clippy::expect_used, reason = "a test opens every lesson and its worksheet")]
fn coins(size: u16, take: &str) -> Setup {
    Setup { board: Board::parse(&size.to_string(), take).expect(BUILT), look: Look::Coins }
}

/// The rules and the look of a named board, on other piles.
#[expect(clippy::expect_used, reason = "a test opens every lesson and its worksheet")]
fn like(named: &str, piles: &[u16]) -> Setup {
    Setup::named(&[named])[0].resized(piles).expect(BUILT)
}

fn last_loses(size: u16) -> Setup {
    like("last-coin-loses", &[size])
}

fn rows(sizes: &[u16]) -> Setup {
    like("two-rows", sizes)
}

fn queen(across: u16, up: u16) -> Setup {
    like("queen", &[across, up])
}

fn piles(sizes: &[u16]) -> Setup {
    like("nim-3-5-7", sizes)
}
