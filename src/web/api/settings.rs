//! The settings of a new room, as JSON.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    nim::{Board, BoardError, BoardSpec, ComputerLevel, Look, Setup},
    path::World,
    room::Hint,
    room::{
        ActivityType, DEFAULT_TEAMS, Design, NewRoom, Options, Pace, PlanChoices, TeamPolicy,
        TournamentFormat, TurnClock, TurnRules,
    },
};

/// All are optional. An unknown field is refused, since a misspelt setting would otherwise be silently ignored.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    title: Option<String>,
    prize: Option<String>,
    lesson: Option<ActivityType>,
    board: Option<BoardSpec>,
    look: Option<Look>,
    final_board: Option<BoardSpec>,
    fresh_starts: Option<bool>,
    teams: Option<usize>,
    format: Option<TournamentFormat>,
    decide: Option<TeamPolicy>,
    pace: Option<Pace>,
    clock: Option<TurnClock>,
    talk_seconds: Option<u16>,
    friendlies: Option<bool>,
    nicknames: Option<bool>,
    boards: Option<Vec<BoardSpec>>,
    computer: Option<ComputerLevel>,
    by_team: Option<bool>,
    world: Option<World>,
    design: Option<Design>,
    games: Option<usize>,
    thinking_seconds: Option<u16>,
    hint: Option<String>,
}

impl Settings {
    pub fn into_new_room(self) -> Result<NewRoom, BoardError> {
        Ok(NewRoom {
            plan: self.choices()?.into_plan(),
            teams: self.teams.filter(|_| !self.is_together()).unwrap_or(DEFAULT_TEAMS),
            title: self.title.unwrap_or_default(),
            prize: self.prize.unwrap_or_default(),
            options: Options {
                pace: self.pace.unwrap_or_default(),
                nicknames: self.nicknames.unwrap_or(false),
                simulated: false,
            },
            hint: self.hint.map(Hint::Typed).unwrap_or_default(),
            class: None,
            instructions: String::new(),
            lesson: None,
            recap: Vec::new(),
        })
    }

    fn is_together(&self) -> bool {
        self.format == Some(TournamentFormat::Together)
    }

    /// `final_board` and `boards` are built, and so can be refused, only if the lesson uses them.
    fn choices(&self) -> Result<PlanChoices, BoardError> {
        let build = |spec: &BoardSpec| Setup::new(Board::try_from(spec.clone())?, self.look);
        let usual_policy = if self.is_together() { TeamPolicy::Vote } else { TeamPolicy::Captain };
        let mut choices = PlanChoices {
            lesson: self.lesson.unwrap_or_default(),
            board: self.board.as_ref().map(build).transpose()?,
            final_board: None,
            fresh_starts: self.fresh_starts.unwrap_or(false),
            format: self.format,
            turns: TurnRules { decide: self.decide.unwrap_or(usual_policy), clock: self.clock },
            talk_seconds: self.talk_seconds,
            friendlies: self.friendlies.unwrap_or(false),
            against_teacher: false,
            ladder: None,
            world: self.world.unwrap_or_default(),
            by_team: self.by_team.unwrap_or(false),
            computer: self.computer.unwrap_or_default(),
            design: self.design,
            games: self.games,
            thinking_seconds: self.thinking_seconds,
        };
        match choices.lesson {
            ActivityType::Tournament => {
                if choices.board.is_none() {
                    // Only in a tournament does `look` apply to the usual board.
                    choices.board = Some(Setup::new(Setup::default().board, self.look)?);
                }
                choices.final_board = self.final_board.as_ref().map(build).transpose()?;
            }
            ActivityType::Practice | ActivityType::Map => {
                if let Some(specs) = &self.boards {
                    choices.ladder = Some(specs.iter().map(build).collect::<Result<_, _>>()?);
                }
            }
            ActivityType::Homework
            | ActivityType::League
            | ActivityType::Path
            | ActivityType::Pairs
            | ActivityType::Experiment => {}
        }
        Ok(choices)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::room::{PairsPlan, Plan, PracticePlan, TournamentPlan};

    fn plan(settings: Value) -> Result<Plan, BoardError> {
        let settings: Settings = serde_json::from_value(settings).unwrap();
        Ok(settings.into_new_room()?.plan)
    }

    fn piles(settings: Value) -> Vec<Vec<u16>> {
        let plan = plan(settings).unwrap();
        plan.boards().iter().map(|setup| setup.board.piles().to_vec()).collect()
    }

    fn one_pile(size: u16) -> Value {
        json!({ "piles": [size], "take": "1-3" })
    }

    #[test]
    fn each_lesson_has_its_usual_plan() {
        assert_eq!(plan(json!({})).unwrap(), Plan::Tournament(TournamentPlan::default()));
        assert_eq!(plan(json!({ "lesson": "pairs" })).unwrap(), Plan::Pairs(PairsPlan::default()));
        assert_eq!(
            plan(json!({ "lesson": "practice" })).unwrap(),
            Plan::Practice(PracticePlan::default())
        );
    }

    #[test]
    fn one_board_replaces_the_boards_of_any_lesson_but_the_path() {
        assert_eq!(piles(json!({ "lesson": "path", "world": "queen" })), [[7, 5]]);
        for lesson in ActivityType::ALL.into_iter().filter(|&lesson| lesson != ActivityType::Path) {
            assert_eq!(piles(json!({ "lesson": lesson, "board": one_pile(9) })), [[9]]);
        }
    }

    #[test]
    fn practice_prefers_a_list_of_boards_to_one() {
        let boards = [one_pile(5), one_pile(6)];
        let settings = json!({ "lesson": "practice", "board": one_pile(9), "boards": boards });
        assert_eq!(piles(settings), [[5], [6]]);
    }

    #[test]
    fn a_look_changes_the_usual_board_only_in_a_tournament() {
        let look =
            |lesson| plan(json!({ "lesson": lesson, "look": "sticks" })).unwrap().setup().look;
        assert_eq!(look(ActivityType::Tournament), Look::Sticks);
        assert_eq!(look(ActivityType::Experiment), Look::Coins);
    }

    #[test]
    fn a_board_that_the_lesson_does_not_use_is_not_checked() {
        let unplayable = one_pile(0);
        assert!(plan(json!({ "final_board": unplayable })).is_err());
        assert!(plan(json!({ "lesson": "pairs", "final_board": unplayable })).is_ok());
        assert!(plan(json!({ "boards": [unplayable] })).is_ok());
    }
}
