//! Showing a student's robot, and saving it. Every button saves it first.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::{
    address::{self, Notation, RobotQuery, Showing},
    chips::{self, ChipRow},
    editor::Draft,
    run::{GamePart, Scene},
};
use crate::{
    nim::{self, Solver},
    robot::{LostGame, MAX_STEPS, Trial, Verdict, tidy},
    room::SeatCommand,
    say,
    text::Text,
    view::OwnRobot,
    web::{
        access::room::OwnSeat,
        app::{App, AppState},
        forms::{Form, room::ScopeFields},
        page::Page,
        problem::Problem,
        ui,
    },
};

const MOST_STARTS_IN_STRIP: usize = 60;
/// The text box has room for this many lines more than the program has.
const SPARE_LINES: usize = 3;

#[derive(Template)]
#[template(path = "robot/page.html")]
struct RobotPage {
    page: Page,
    seat_url: String,
    own: OwnRobot,
    draft: Draft,
    notation: Notation,
    /// The draft is a teammate's program, and has not been saved.
    is_copy: bool,
    panel: Option<Panel>,
}

/// What stands beside the program.
struct Panel {
    heading: Text,
    summary: Text,
    game: Option<GamePart>,
    /// The line of the draft to mark.
    line: Option<usize>,
    /// The program that played the game, if the draft is another.
    earlier: Option<String>,
    /// After the reveal, whether the robot always wins from 1, from 2 and so on.
    strip: Vec<bool>,
}

impl Panel {
    fn new(heading: Text, summary: Text, game: Option<GamePart>) -> Self {
        let line = game.as_ref().and_then(|game| Some(game.reasoning.as_ref()?.line));
        Self { heading, summary, game, line, earlier: None, strip: Vec::new() }
    }
}

impl RobotPage {
    fn new(
        page: Page,
        seat: &OwnSeat,
        own: OwnRobot,
        text: Option<&str>,
        asked: &RobotQuery,
    ) -> Self {
        let board = &own.setup.board;
        let copied = own.teammates_entry.as_ref().filter(|_| asked.copy.is_set());
        let draft =
            Draft::new(text.or(copied.map(|entry| entry.text.as_str())).or(own.text()), board);
        Self {
            seat_url: page.url(seat.path()),
            page: seat.frame(page),
            notation: asked.notation.chosen().unwrap_or_else(|| draft.usual_notation(board)),
            is_copy: copied.is_some(),
            draft,
            own,
            panel: None,
        }
    }

    fn make_panel(
        &self,
        showing: Showing,
        query: &Form,
        solver: &Solver,
    ) -> Result<Option<Panel>, Problem> {
        let (t, asked) = (self.page.t, query.read::<RobotQuery>()?);
        let moves_played = asked.moves_played.parse("move")?;
        if showing == Showing::Heat {
            return self.heat_panel(moves_played);
        }
        let Some((_, _, verdict)) = &self.own.saved else { return Ok(None) };
        let program = match &self.draft.program {
            Ok(program) => program,
            Err(refusal) => {
                let panel = Panel::new(t.run_cannot_run(), say::robot::refusal(t, refusal), None);
                return Ok(Some(Panel { line: Some(refusal.line), ..panel }));
            }
        };
        let Some(scene) = self.scene(showing, &self.draft) else { return Ok(None) };
        if showing == Showing::Play {
            return Ok(Some(Panel::new(
                t.robot_play(),
                Text::default(),
                Some(scene.play(&asked, query)?),
            )));
        }
        let mut panel = match verdict {
            Verdict::Fails(game) => {
                let start = t.series(&game.start);
                let summary = if game.robot_starts {
                    t.run_smallest_first(start)
                } else {
                    t.run_smallest_second(start)
                };
                Panel::new(t.run_broken(), summary, Some(scene.step_through(game, moves_played)?))
            }
            Verdict::NeverLoses { starts, .. } => {
                let warning =
                    if self.own.is_in_league { t.run_league_is_bigger() } else { Text::default() };
                Panel::new(
                    t.run_never_loses(),
                    t.paragraph([t.run_beat_everyone(starts), warning]),
                    None,
                )
            }
            Verdict::Refused => return Ok(None),
        };
        if self.own.is_revealed && solver.board().piles().len() == 1 {
            panel.strip = Trial::new(program, solver).each_start(MOST_STARTS_IN_STRIP);
        }
        Ok(Some(panel))
    }

    fn heat_panel(&self, moves_played: Option<usize>) -> Result<Option<Panel>, Problem> {
        let t = self.page.t;
        let Some((text, game @ LostGame { start, robot_starts, .. })) = &self.own.lost_in_heat
        else {
            return Ok(None);
        };
        let then = Draft::new(Some(text), &self.own.setup.board);
        let Some(scene) = self.scene(Showing::Heat, &then) else { return Ok(None) };
        let summary = if *robot_starts {
            t.run_heat_first(t.series(start))
        } else {
            t.run_heat_second(t.series(start))
        };
        let panel =
            Panel::new(t.run_from_heat(), summary, Some(scene.step_through(game, moves_played)?));
        let has_changed = *text != self.draft.text;
        Ok(Some(Panel {
            line: panel.line.filter(|_| !has_changed),
            earlier: has_changed.then(|| text.clone()),
            ..panel
        }))
    }

    fn scene<'a>(&'a self, showing: Showing, draft: &'a Draft) -> Option<Scene<'a>> {
        let scope = self.own.scope;
        Some(Scene {
            t: self.page.t,
            action: self.action(),
            kept: vec![
                ("activity", scope.activity.to_string()),
                ("part", scope.part.to_string()),
                ("as", self.notation.to_string()),
                ("show", showing.to_string()),
            ],
            setup: &self.own.setup,
            program: draft.program.as_ref().ok()?,
            draft,
            notation: self.notation,
        })
    }
}

/// For the template.
impl RobotPage {
    fn action(&self) -> String {
        format!("{}/robot", self.seat_url)
    }

    /// The browser keeps what has been typed under this name, until another version is saved.
    fn draft_name(&self) -> String {
        let version = self.own.saved.as_ref().map_or(0, |(id, ..)| id.0);
        format!(
            "{} {} {version} {}",
            address::of(&self.seat_url, self.own.scope),
            self.notation,
            self.is_copy
        )
    }

    fn rows(&self) -> Vec<ChipRow> {
        let board = &self.own.setup.board;
        chips::rows(self.page.t, &self.draft.steps_to_show(board), board)
    }

    fn marked_line(&self) -> Option<usize> {
        self.panel.as_ref()?.line
    }

    fn marked_step(&self) -> Option<usize> {
        self.draft.step_at(self.marked_line()?).map(|(place, _)| place)
    }

    fn lines_in_box(&self) -> usize {
        self.draft.text.lines().count() + SPARE_LINES
    }
}

fn mark(always_wins: &bool) -> nim::Verdict {
    if *always_wins { nim::Verdict::Best } else { nim::Verdict::Mistake }
}

pub(crate) async fn show(
    app: AppState,
    page: Page,
    seat: OwnSeat,
    query: Form,
) -> Result<Response, Problem> {
    let asked: RobotQuery = query.read()?;
    let mut shown = RobotPage::new(page, &seat, own_robot(&seat, &query)?, None, &asked);
    if let Some(showing) = asked.show.parse("show")? {
        if let Err(closed) = seat.check_secret(&app).await {
            shown.page = shown.page.refused(closed)?;
            return Ok(shown.page.clone().show(|_| shown));
        }
        let solver = app.rooms.solvers.get(&shown.own.setup.board).await;
        shown = app.robots.run(move || with_panel(shown, showing, &query, &solver)).await??;
    }
    Ok(shown.page.clone().show(|_| shown))
}

/// A start or a move that cannot be played leaves the student at a new game, with the reason.
fn with_panel(
    mut shown: RobotPage,
    showing: Showing,
    query: &Form,
    solver: &Solver,
) -> Result<RobotPage, Problem> {
    shown.panel = match shown.make_panel(showing, query, solver) {
        Ok(panel) => panel,
        Err(problem) => {
            shown.page = shown.page.refused(problem)?;
            shown.make_panel(showing, &Form::default(), solver)?
        }
    };
    Ok(shown)
}

fn own_robot(seat: &OwnSeat, form: &Form) -> Result<OwnRobot, Problem> {
    let scope = form.read::<ScopeFields>()?.scope();
    Ok(seat.room.live.view(|views| views.own_robot(seat.seat, scope))?)
}

#[derive(Deserialize)]
struct EditorFields {
    /// The form for steps has none.
    program: Option<String>,
    /// The button that was pressed.
    #[serde(default)]
    then: String,
}

pub(crate) async fn save(
    app: AppState,
    page: Page,
    seat: OwnSeat,
    form: Form,
) -> Result<Response, Problem> {
    let EditorFields { program, then } = form.read_verbatim()?;
    let (own, asked) = (own_robot(&seat, &form)?, form.read::<RobotQuery>()?);
    let shown = RobotPage::new(page, &seat, own, None, &asked);
    let text = match program {
        Some(typed) => typed,
        None => shown.draft.with_steps_from(&form, &then, &shown.own.setup.board)?,
    };
    // Looking at the starter, or at a teammate's robot, does not make it the student's own.
    let is_only_looking =
        tidy(&text) == shown.draft.text && matches!(then.as_str(), "steps" | "python");
    if !is_only_looking && let Err(problem) = record(&app, &seat, &shown.own, &text).await {
        let RobotPage { page, own, .. } = shown;
        let refused = RobotPage::new(page.refused(problem)?, &seat, own, Some(&text), &asked);
        return Ok(refused.page.clone().show(|_| refused));
    }
    let (here, notation) = (address::of(&seat.path(), shown.own.scope), shown.notation);
    Ok(shown.page.redirect(match then.as_str() {
        "done" => seat.path(),
        "steps" | "python" if is_only_looking && shown.is_copy => format!("{here}&as={then}&copy"),
        "steps" | "python" => format!("{here}&as={then}"),
        "test" | "play" => format!("{here}&as={notation}&show={then}"),
        _ => format!("{here}&as={notation}#last-step"),
    }))
}

async fn record(app: &App, seat: &OwnSeat, own: &OwnRobot, typed: &str) -> Result<(), Problem> {
    let program = tidy(typed);
    if own.text() == Some(&program) {
        return Ok(());
    }
    let solver = app.rooms.solvers.get(&own.setup.board).await;
    let (verdict, program) =
        app.robots.run(move || (Verdict::of(&program, &solver), program)).await?;
    seat.send(app, SeatCommand::SaveRobot { scope: own.scope, program, verdict }).await
}
