//! Lessons played against the pure room, with a clock that the test moves by hand.

mod access;
mod activities;
mod clocks;
mod corrections;
mod course;
mod debrief;
mod identity;
mod latecomers;
mod line_ups;
mod overlay;
mod seating;
mod status;
mod teamwork;

use std::collections::{BTreeSet, HashSet};

use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    insight::plan_homework_check,
    nim::{Board, Move, Setup, Solver},
    text::Language,
};

const START: Millis = 1_700_000_000_000;
pub(crate) const HINT: &str = "Psst, Student: there is a way.";

pub(crate) struct Class {
    pub room: Room,
    pub now: Millis,
    pub presence: Presence,
    pub log: Vec<(Millis, Change)>,
    rng: StdRng,
}

pub(crate) fn token(number: u32) -> TokenHash {
    TokenHash(std::array::from_fn(|byte| number.to_le_bytes()[byte % 4]))
}

pub(crate) fn take(amount: u16) -> Choice {
    Choice::Take(Move::from_amounts(&[amount]).unwrap())
}

pub(crate) fn setup(piles: &str, take: &str) -> Setup {
    Setup::new(Board::parse(piles, take).unwrap(), None).unwrap()
}

pub(crate) fn anyone() -> TournamentPlan {
    TournamentPlan {
        turns: TurnRules { decide: TeamPolicy::Anyone, clock: None },
        ..TournamentPlan::default()
    }
}

fn new_room(plan: Plan, list: Vec<Pupil>) -> NewRoom {
    NewRoom {
        title: "Maths".into(),
        prize: String::new(),
        teams: DEFAULT_TEAMS,
        options: Options::default(),
        plan,
        hint: Hint::Typed(HINT.into()),
        instructions: String::new(),
        lesson: None,
        recap: Vec::new(),
        class: (!list.is_empty()).then_some(Roll { class: 1, pupils: list }),
    }
}

impl Class {
    pub fn open(plan: Plan, teams: usize, options: Options, seed: u64) -> Self {
        Self::with_list(plan, teams, options, seed, Vec::new())
    }

    pub fn with_list(
        plan: Plan,
        teams: usize,
        options: Options,
        seed: u64,
        list: Vec<Pupil>,
    ) -> Self {
        Self::of(NewRoom { teams, options, ..new_room(plan, list) }, seed)
    }

    /// With every goal, and due in a minute.
    /// With several boards it asks for a robot too.
    pub fn with_homework(boards: Vec<Setup>, seed: u64, list: Vec<Pupil>) -> Self {
        let check = plan_homework_check(&boards, &mut StdRng::seed_from_u64(seed)).ok();
        let plan = HomeworkPlan {
            prove: false,
            levels: ["coins-3", "coins-8"]
                .iter()
                .filter(|_| seed % 2 == 1 && boards.len() > 1)
                .map(|id| id.to_string())
                .collect(),
            robot: boards.len() > 1,
            boards,
            needs_cards: false,
            due: START + 60_000,
            beat_boards: true,
            check: check.map(|plan| (plan, uuid::Uuid::from_u128(seed.into()))),
            invent: true,
        };
        let instructions = "Have a go, Student.".into();
        Self::of(NewRoom { instructions, ..new_room(Plan::Homework(plan), list) }, seed)
    }

    /// With an odd seed, it opens with a recap.
    pub fn with_lesson(lesson: Lesson, seed: u64, list: Vec<Pupil>) -> Self {
        let moment = Recalled {
            setup: Setup::default(),
            piles: vec![7],
            choice: Some(take(2)),
            note: "Why?".into(),
        };
        let recap = vec![moment; 2 * (seed % 2) as usize];
        Self::of(
            NewRoom {
                lesson: Some(lesson),
                recap,
                ..new_room(lesson.steps().swap_remove(0).plan, list)
            },
            seed,
        )
    }

    fn of(new: NewRoom, seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let room = Room::blank(Code::random(&mut rng));
        let mut class =
            Self { room, now: START, presence: Presence::default(), log: Vec::new(), rng };
        class.send(Command::Open(Box::new(new))).unwrap();
        class
    }

    pub fn seated(plan: TournamentPlan, teams: usize, students: usize) -> Self {
        let mut class = Self::open(Plan::Tournament(plan), teams, Options::default(), 7);
        for student in 1..=students {
            class.join(&format!("Student {student}")).unwrap();
        }
        class
    }

    /// With the draw made and the first round under way.
    pub fn playing(plan: TournamentPlan, teams: usize, students: usize) -> Self {
        let mut class = Self::seated(plan, teams, students);
        class.teacher(TeacherCommand::Advance(Step::Draw { keep_empty: true })).unwrap();
        class.advance();
        class
    }

    pub fn decide(&mut self, command: Command) -> Result<Change, Rejection> {
        let board =
            if let Command::Auto(auto) = command { self.room.board_to_solve(auto) } else { None };
        let solver = board.map(Solver::new);
        self.room.decide(
            command,
            &mut Context {
                now: self.now,
                rng: &mut self.rng,
                presence: &self.presence,
                language: Language::english(),
                solver: solver.as_ref(),
            },
        )
    }

    pub fn apply(&mut self, change: Change) {
        self.log.push((self.now, change.clone()));
        self.room.apply(self.now, change);
    }

    pub fn due(&self) -> Option<Auto> {
        self.room.due(&self.presence).filter(|&(at, _)| at <= self.now).map(|(_, auto)| auto)
    }

    pub fn send(&mut self, command: Command) -> Result<Option<SeatId>, Rejection> {
        let change = self.decide(command)?;
        let seat = change.seat;
        self.apply(change);
        self.wait(0);
        Ok(seat)
    }

    /// Lets time pass, doing each automatic thing at its own moment.
    pub fn wait(&mut self, span: Millis) {
        let end = self.now + span;
        for _ in 0..10_000 {
            let Some((at, auto)) = self.room.due(&self.presence).filter(|&(at, _)| at <= end)
            else {
                self.now = end;
                return;
            };
            self.now = self.now.max(at);
            let change = self.decide(Command::Auto(auto)).unwrap();
            self.apply(change);
        }
        panic!("the room never came to rest");
    }

    pub fn join(&mut self, name: &str) -> Result<SeatId, Rejection> {
        let token = token(self.log.len() as u32);
        let seat = self.send(Command::Join { name: name.into(), team: None, token })?.unwrap();
        self.presence.hear(seat, self.now);
        Ok(seat)
    }

    /// Seats a student on the phone with this number, and names them after their seat.
    pub fn join_on(&mut self, phone: u32) -> SeatId {
        let name = format!("Student {}", self.room.seat_count() + 1);
        let token = token(1_000_000 + phone);
        self.send(Command::Join { name, team: None, token }).unwrap().unwrap()
    }

    pub fn play_again(&mut self) {
        let activity = self.room.activity();
        let plan = Box::new(activity.plan());
        let again = TeacherCommand::OpenActivity {
            after: activity.id,
            plan,
            hint: Hint::Typed(HINT.into()),
        };
        self.teacher(again).unwrap();
    }

    pub fn teacher(&mut self, command: TeacherCommand) -> Result<(), Rejection> {
        self.send(Command::Teacher(command)).map(drop)
    }

    pub fn next_step(&self) -> Option<Step> {
        self.room.next_step()
    }

    pub fn advance(&mut self) {
        self.teacher(TeacherCommand::Advance(self.next_step().unwrap())).unwrap();
    }

    pub fn draw(&self) -> &Draw {
        self.room.activity().tournament().unwrap().draw.as_ref().unwrap()
    }

    pub fn game(&self) -> &Game {
        self.room.running_games().next().unwrap()
    }

    /// The seats of the side to act in the oldest running game.
    pub fn actors(&self) -> Vec<SeatId> {
        self.room.members(&self.game().players[self.game().to_act()]).to_vec()
    }

    pub fn seat(&mut self, seat: SeatId, command: SeatCommand) -> Result<(), Rejection> {
        self.presence.hear(seat, self.now);
        self.send(Command::Seat(seat, command)).map(drop)
    }

    pub fn suggest(&mut self, seat: SeatId, choice: Choice) -> Result<(), Rejection> {
        self.seat(seat, SeatCommand::Suggest(self.game().turn_ref(), choice))
    }

    pub fn play(&mut self, seat: SeatId, choice: Choice) -> Result<(), Rejection> {
        self.seat(seat, SeatCommand::Play(self.game().turn_ref(), choice))
    }

    /// The teacher enters a choice in the oldest running game.
    pub fn enter(&mut self, choice: Choice) {
        self.teacher(TeacherCommand::Play(self.game().turn_ref(), choice)).unwrap();
    }

    /// Plays a game out with the biggest take each time.
    pub fn finish(&mut self, id: GameId) {
        while self.room[id].is_running() {
            let game = &self.room[id];
            let biggest = game.board().legal_moves(game.position()).next_back().unwrap();
            let choice = game.order.map_or(Choice::First(true), |_| Choice::Take(biggest));
            if self.teacher(TeacherCommand::Play(game.turn_ref(), choice))
                == Err(Rejection::NotYourTurn)
            {
                self.wait(1500);
            }
        }
    }

    pub fn finish_round(&mut self) {
        let running: Vec<GameId> = self.room.running_games().map(|game| game.id).collect();
        for game in running {
            self.finish(game);
        }
    }

    pub fn finish_tournament(&mut self) {
        for _ in 0..200 {
            if self.room.activity().is_over(&self.room) {
                return;
            }
            if !self.room.games.any_running() { self.advance() } else { self.finish_round() }
        }
        panic!("the tournament did not finish");
    }

    /// Every student plays each game that their lesson asks of them.
    pub fn finish_own_games(&mut self) {
        for _ in 0..200 {
            let seats: Vec<SeatId> = self.room.seats().map(|seat| seat.id).collect();
            if seats.iter().all(|&seat| self.room.activity().is_over_for(&self.room, seat)) {
                return;
            }
            if self.next_step().is_some() {
                self.advance();
            }
            for seat in seats {
                let _ = self.seat(seat, SeatCommand::SetAway(false));
                if let crate::view::Scene::BetweenGames(station) =
                    crate::view::SeatView::of(&self.room, seat, None).scene
                    && let Some((board, _)) = station.next
                {
                    let _ = self.seat(seat, SeatCommand::ChooseBoard(board));
                }
            }
            self.finish_round();
        }
        panic!("the lesson did not finish");
    }

    /// With the students seated, and not yet begun.
    pub fn gathered(plan: Plan, students: usize) -> Self {
        let mut class = Self::open(plan, 2, Options::default(), 7);
        for student in 1..=students {
            class.join(&format!("Student {student}")).unwrap();
        }
        class
    }

    pub fn own_game(&self, seat: u32) -> &Game {
        self.room.game_of(SeatId(seat)).unwrap()
    }

    pub fn choose(&mut self, seat: u32, board: usize) -> Result<(), Rejection> {
        self.seat(SeatId(seat), SeatCommand::ChooseBoard(board))
    }

    pub fn correct(
        &mut self,
        correction: Correction,
        confirmed: &[GameId],
    ) -> Result<(), Rejection> {
        self.teacher(TeacherCommand::Correct { correction, confirmed: confirmed.to_vec() })
    }

    pub fn correct_and_confirm(&mut self, correction: Correction) -> Result<(), Rejection> {
        match self.correct(correction, &[]) {
            Err(Rejection::Unconfirmed(games)) => self.correct(correction, &games),
            outcome => outcome,
        }
    }
}

impl Drop for Class {
    /// Every lesson ends by checking that its stored log, replayed, gives the live room.
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        let mut replayed = Room::blank(self.room.code);
        for (at, change) in &self.log {
            for event in &change.events {
                let stored = serde_json::to_string(event).unwrap();
                assert!(!stored.contains("Student"), "a name is in the log: {stored}");
                replayed.apply_event(*at, &serde_json::from_str(&stored).unwrap());
            }
        }
        for record in self.log.iter().flat_map(|(_, change)| &change.records) {
            replayed.apply_record(record.clone());
        }
        assert_eq!(replayed, self.room);
    }
}
