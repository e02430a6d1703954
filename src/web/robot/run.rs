//! What stands beside the program: the result of its test, a lost game move by move, or a game against it.

use askama::{Template, filters::HtmlSafe};

use super::{
    address::{Notation, RobotQuery},
    editor::Draft,
};
use crate::{
    nim::{BoardSpec, Move, Position, Setup, parse_piles},
    robot::{Loss, LostGame, Program, Robot, Term, Thought},
    room::{BySide, Choice, Side},
    say,
    text::{Language, Text},
    view::{Badge, Table, TableStart},
    web::{
        forms::{
            Form,
            turn::{ChoiceFields, parse_moves, write_moves},
        },
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

const ROBOT: Side = Side::Right;

/// A game with the robot in it, as it stands at one moment.
#[derive(Template)]
#[template(path = "robot/game.html")]
pub(super) struct GamePart {
    t: &'static Language,
    /// The page's address, without a query.
    action: String,
    /// The fields that bring this game up again.
    kept: Vec<(&'static str, String)>,
    table: Table,
    sides: BySide<Badge>,
    /// What is happening.
    caption: Text,
    pub reasoning: Option<Reasoning>,
    controls: Controls,
}

impl HtmlSafe for GamePart {}

enum Controls {
    Stepping {
        moves_played: usize,
        next: Option<Move>,
    },
    /// The student has made these moves, and may make another while the game `is_on`.
    Playing {
        rows: String,
        own_moves: Vec<Move>,
        is_on: bool,
    },
}

/// One move of the robot's, in words.
pub(super) struct Reasoning {
    pub line: usize,
    /// The step or the line that ran.
    place: Text,
    code: Option<Text>,
    /// Each name with its value.
    values: Vec<(Text, String)>,
    returned: Option<Text>,
    blunder: Option<Text>,
}

/// What a game is drawn from.
pub(super) struct Scene<'a> {
    pub t: &'static Language,
    pub action: String,
    pub kept: Vec<(&'static str, String)>,
    pub setup: &'a Setup,
    pub draft: &'a Draft,
    pub program: &'a Program,
    pub notation: Notation,
}

impl Scene<'_> {
    /// It opens at the first move, or at the last turn if the robot broke down there.
    pub fn step_through(
        self,
        game: &LostGame,
        moves_played: Option<usize>,
    ) -> Result<GamePart, Problem> {
        let t = self.t;
        let usual = if game.loss == Loss::Outplayed { 0 } else { game.moves.len() };
        let moves_played = moves_played.unwrap_or(usual).min(game.moves.len());
        let mut table = lay(&self.setup.resized(&game.start)?, game.robot_starts);
        game.moves[..moves_played].iter().try_for_each(|&take| table.replay(take))?;
        let next = game.moves.get(moves_played).copied();
        let is_robots = table.to_act == ROBOT && table.winner.is_none();
        let is_too_slow = next.is_none() && game.loss == Loss::TooSlow;
        let caption = match next.map(|take| say::take(t, self.setup, &take)) {
            Some(take) if is_robots => t.run_robot_takes(take),
            Some(take) => t.run_they_take(take),
            None if is_too_slow => t.blunder_too_slow(),
            None => t.run_lost(),
        };
        let reasoning = (is_robots && !is_too_slow)
            .then(|| self.reason(&table.top.position, they_took(&table)));
        Ok(self.draw(table, caption, reasoning, Controls::Stepping { moves_played, next }))
    }

    /// Plays the student's moves from the query, and the robot's replies.
    pub fn play(mut self, asked: &RobotQuery, query: &Form) -> Result<GamePart, Problem> {
        let t = self.t;
        let setup = self.start_of(asked)?;
        let mut own_moves: Vec<Move> = parse_moves(&asked.moves).collect::<Result<_, _>>()?;
        own_moves.extend(query.read::<ChoiceFields>()?.optional_choice()?.and_then(Choice::take));
        let mut table = lay(&setup, asked.robot_starts.is_set());
        let mut robot = Robot::new(self.program, &setup.board);
        let (mut to_play, mut last_turn, mut loss) = (own_moves.iter(), None, None);
        while table.winner.is_none() && loss.is_none() {
            if table.to_act == ROBOT {
                let (position, took) =
                    last_turn.insert((table.top.position.clone(), they_took(&table)));
                match robot.choose(position, *took) {
                    Ok(take) => table.replay(take)?,
                    Err(why) => loss = Some(why),
                }
            } else if let Some(&take) = to_play.next() {
                table.replay(take)?;
            } else {
                break;
            }
        }
        let robots_move = table.moves.last().filter(|link| link.side == ROBOT);
        let news = robots_move.map(|link| t.run_robot_took(say::take(t, &setup, &link.take)));
        let outcome = match (table.winner, loss) {
            (_, Some(Loss::TooSlow)) => t.blunder_too_slow(),
            (Some(ROBOT), _) => t.run_won(),
            (None, None) => t.run_your_turn(),
            _ => t.run_lost(),
        };
        let last_turn =
            last_turn.filter(|_| news.is_some() || loss.is_some_and(|loss| loss != Loss::TooSlow));
        let reasoning = last_turn.map(|(position, took)| self.reason(&position, took));
        let rows = setup.board.piles().iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
        self.kept.extend(asked.robot_starts.is_set().then(|| ("robot_starts", "yes".to_owned())));
        let controls =
            Controls::Playing { rows, own_moves, is_on: table.winner.is_none() && loss.is_none() };
        Ok(self.draw(table, t.paragraph([news.unwrap_or_default(), outcome]), reasoning, controls))
    }

    fn start_of(&self, asked: &RobotQuery) -> Result<Setup, Problem> {
        let Some(rows) = &asked.rows else { return Ok(self.setup.clone()) };
        let spec = BoardSpec { piles: parse_piles(rows)?, ..self.setup.board.clone().into() };
        Ok(Setup::new(spec.try_into()?, Some(self.setup.look))?)
    }

    fn reason(&self, position: &Position, they_took: u16) -> Reasoning {
        let (t, board) = (self.t, &self.setup.board);
        let Thought { line, values, returned, outcome } =
            Robot::new(self.program, board).think_aloud(position, they_took);
        let step = self.draft.step_at(line).filter(|_| self.notation == Notation::Steps);
        let name = |(name, value): (String, String)| match step {
            None => Some((Text::code(&name), value)),
            Some(_) => {
                let word = Term::words(1).into_iter().find(|word| word.to_string() == name)?;
                Some((say::robot::term(t, word, 1), value))
            }
        };
        Reasoning {
            line,
            place: match step {
                Some((_, true)) => t.run_used_otherwise(),
                Some((place, false)) => t.run_used_step(place + 1),
                None => t.run_stopped_at_line(line),
            },
            code: self
                .draft
                .text
                .lines()
                .nth(line - 1)
                .filter(|_| step.is_none())
                .map(|code| Text::code(code.trim())),
            values: values.into_iter().filter_map(name).collect(),
            returned: returned
                .filter(|_| step.is_none())
                .map(|value| t.run_returned(Text::code(&value))),
            blunder: outcome
                .err()
                .map(|blunder| say::robot::blunder(t, blunder, self.program, position)),
        }
    }

    fn draw(
        self,
        table: Table,
        caption: Text,
        reasoning: Option<Reasoning>,
        controls: Controls,
    ) -> GamePart {
        let Self { t, action, kept, .. } = self;
        GamePart {
            t,
            action,
            kept,
            table,
            sides: Table::sides(Some(ROBOT)),
            caption,
            reasoning,
            controls,
        }
    }
}

fn lay(setup: &Setup, robot_starts: bool) -> Table {
    let mut start = TableStart::fresh(setup);
    start.first = ROBOT.or_other(robot_starts);
    Table::new(&start, 0)
}

fn they_took(table: &Table) -> u16 {
    table.moves.last().map_or(0, |link| link.take.amount())
}

impl GamePart {
    fn chain(&self) -> ui::ChainOfTakes<'_> {
        ui::ChainOfTakes::new(self.t, &self.table.top, self.table.chain(), &self.sides)
    }

    fn link_to_move(&self, moves_played: usize) -> String {
        let query =
            url::form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.kept).finish();
        format!("{}?{query}&move={moves_played}", self.action)
    }

    fn form(&self, rows: &str, own_moves: &[Move], is_on: &bool) -> TurnForm<'_> {
        let mut hidden = self.kept.clone();
        hidden
            .extend([("rows", rows.to_owned()), ("moves", write_moves(own_moves.iter().copied()))]);
        let form = TurnForm::linking(
            self.t,
            self.action.clone(),
            &self.table.top,
            is_on.then_some(Verb::Play),
            hidden,
        );
        TurnForm {
            id: format!("against-{}-{}", self.table.moves.len(), self.table.top.position.coins()),
            chain: (!self.table.moves.is_empty()).then(|| self.chain()),
            is_sent_at_once: true,
            ..form
        }
    }
}
