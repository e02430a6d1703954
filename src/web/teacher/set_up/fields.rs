//! The fields of the set-up form. Every one has a default.

use serde::Deserialize;

use super::menu::Menu;
use crate::{
    nim::{ComputerLevel, Setup},
    path::World,
    room::Hint,
    room::{
        ActivityType, DEFAULT_TEAMS, Design, NewRoom, Options, Plan, PlanChoices, TeamPolicy,
        TournamentFormat, USUAL_HUDDLE_SECONDS,
    },
    say,
    store::ClassList,
    text::Language,
    web::{
        forms::{Entered, Flag, Form, room::TurnRulesFields},
        problem::Problem,
    },
};

/// What only a new room is asked.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct RoomFields {
    pub title: String,
    pub prize: String,
    pub teams: Entered<usize>,
    pub list: Entered<i64>,
    pub nicknames: Flag,
    /// How many the chosen class has, if they will be the teams.
    #[serde(skip)]
    pub groups: Option<usize>,
    /// How many students the chosen class has.
    #[serde(skip)]
    pub class_size: usize,
}

impl RoomFields {
    pub fn shown_teams(&self) -> String {
        self.teams.text_or(&DEFAULT_TEAMS.to_string()).to_owned()
    }

    pub fn has_chosen(&self, list: &ClassList) -> bool {
        self.list.chosen() == Some(list.id)
    }

    pub fn new_room(&self, plan: Plan) -> Result<NewRoom, Problem> {
        Ok(NewRoom {
            title: self.title.clone(),
            prize: self.prize.clone(),
            teams: self.team_count()?,
            options: Options { nicknames: self.nicknames.is_set(), ..Options::default() },
            plan,
            hint: Hint::BuiltIn,
            class: None,
            instructions: String::new(),
            lesson: None,
            recap: Vec::new(),
        })
    }

    pub(super) fn team_count(&self) -> Result<usize, Problem> {
        Ok(self.groups.or(self.teams.parse("teams")?).unwrap_or(DEFAULT_TEAMS))
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct ActivityFields {
    pub lesson: Entered<ActivityType>,
    /// Practice and maps send a blank one too, so that ticking none differs from not having been asked.
    pub board: Vec<String>,

    // A tournament
    pub final_board: String,
    pub fresh_starts: Flag,
    pub format: Entered<TournamentFormat>,
    #[serde(skip)]
    pub turns: TurnRulesFields,
    pub huddle: Entered<u16>,
    /// The form sends `false` after its tick box, so that unticking differs from not having been asked.
    friendlies: Entered<bool>,
    pub against_teacher: Flag,

    // Practice
    pub computer: Entered<ComputerLevel>,

    // Maps and a league
    pub by_team: Flag,

    // The path
    pub world: Entered<World>,

    // An experiment
    pub design: Entered<Design>,
    pub games: Entered<usize>,
    pub thinking: Entered<u16>,
    hint: Option<String>,
}

impl ActivityFields {
    pub fn read(form: &Form) -> Result<Self, Problem> {
        Ok(Self { turns: form.read()?, ..form.read()? })
    }

    pub fn huddle_seconds(&self) -> Result<Option<u16>, Problem> {
        if self.huddle.was_sent() {
            self.huddle.parse("huddle")
        } else {
            Ok(Some(USUAL_HUDDLE_SECONDS))
        }
    }

    pub fn has_friendlies(&self) -> bool {
        self.friendlies.chosen().unwrap_or(true)
    }

    /// The form has the built-in hint in the teacher's language, until they edit it.
    pub fn hint(&self, t: &Language) -> Hint {
        let built_in = say::hint(t, &Hint::BuiltIn);
        let is_edited = |typed: &String| !typed.split_whitespace().eq(built_in.split_whitespace());
        self.hint.clone().filter(is_edited).map(Hint::Typed).unwrap_or_default()
    }

    /// Reads only the chosen lesson's fields, so that nothing in another's can be refused.
    pub fn choices(&self, menu: &Menu) -> Result<PlanChoices, Problem> {
        let lesson = self.lesson.parse("lesson")?.unwrap_or_default();
        let mut choices = PlanChoices { lesson, ..PlanChoices::default() };
        match lesson {
            ActivityType::Tournament => {
                choices.board = self.boards(menu)?.pop();
                choices.final_board = menu.find("final_board", &self.final_board)?;
                choices.fresh_starts = self.fresh_starts.is_set();
                choices.format = self.format.parse("format")?;
                choices.turns = self.turns.rules()?;
                if choices.format == Some(TournamentFormat::Together) {
                    choices.turns.decide = TeamPolicy::Vote;
                }
                choices.talk_seconds = self.huddle_seconds()?;
                choices.friendlies = self.has_friendlies();
                choices.against_teacher = self.against_teacher.is_set();
            }
            ActivityType::Practice => {
                choices.computer = self.computer.parse("computer")?.unwrap_or_default();
                if !self.board.is_empty() {
                    choices.ladder = Some(self.boards(menu)?);
                }
            }
            ActivityType::Map => {
                choices.by_team = self.by_team.is_set();
                if !self.board.is_empty() {
                    choices.ladder = Some(self.boards(menu)?);
                }
            }
            ActivityType::League => {
                choices.by_team = self.by_team.is_set();
                choices.board = self.boards(menu)?.pop();
            }
            ActivityType::Path => choices.world = self.world.parse("world")?.unwrap_or_default(),
            // The form offers no choice of boards for pairs.
            ActivityType::Homework | ActivityType::Pairs => {}
            ActivityType::Experiment => {
                choices.design = self.design.parse("design")?;
                choices.board = self.boards(menu)?.pop();
                choices.games = self.games.parse("games")?;
                choices.thinking_seconds = self.thinking.parse("thinking")?;
            }
        }
        Ok(choices)
    }

    fn boards(&self, menu: &Menu) -> Result<Vec<Setup>, Problem> {
        let mut boards = Vec::new();
        for id in &self.board {
            boards.extend(menu.find("board", id)?);
        }
        Ok(boards)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::{ExperimentPlan, PairsPlan, Plan, PracticePlan, TournamentPlan};

    fn plan(query: &str) -> Result<Plan, Problem> {
        let form: Form = url::form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let menu = Menu::new(Language::english(), Vec::new(), &[]);
        Ok(ActivityFields::read(&form)?.choices(&menu)?.into_plan())
    }

    #[test]
    fn an_empty_form_is_the_usual_tournament() {
        assert_eq!(plan("").unwrap(), Plan::Tournament(TournamentPlan::usual_lesson()));
    }

    #[test]
    fn a_form_cannot_choose_a_board_for_pairs() {
        assert_eq!(plan("lesson=pairs&board=two-rows").unwrap(), Plan::Pairs(PairsPlan::default()));
    }

    #[test]
    fn practice_has_its_usual_boards_only_if_the_form_did_not_ask() {
        let ladder = |ids: &[&str]| Plan::Practice(PracticePlan::on(Setup::named(ids)));
        assert_eq!(plan("lesson=practice").unwrap(), Plan::Practice(PracticePlan::default()));
        assert_eq!(plan("lesson=practice&board=").unwrap(), ladder(&[]));
        assert_eq!(
            plan("lesson=practice&board=two-rows&board=21-coins&board=").unwrap(),
            ladder(&["two-rows", "21-coins"])
        );
    }

    #[test]
    fn a_lesson_with_one_board_takes_the_last() {
        let two_rows = Setup::named(&["two-rows"]).remove(0);
        assert_eq!(
            plan("lesson=experiment&board=21-coins&board=two-rows").unwrap(),
            Plan::Experiment(ExperimentPlan::new(Design::Hint, two_rows, None, None))
        );
    }

    #[test]
    fn only_the_chosen_lesson_has_its_fields_checked() {
        assert!(plan("lesson=tournament&huddle=long").is_err());
        assert!(plan("lesson=tournament&games=many").is_ok());
        assert!(plan("lesson=pairs&huddle=long&board=unknown").is_ok());
    }
}
