//! Random rooms and commands, for the tests that hold whatever happens.

use super::*;

/// A knockout comes twice, since friendlies give it the most to go wrong.
const FORMATS: [TournamentFormat; 4] = [
    TournamentFormat::Knockout,
    TournamentFormat::Knockout,
    TournamentFormat::RoundRobin,
    TournamentFormat::Together,
];

pub(super) fn random_plan(rng: &mut SmallRng) -> Plan {
    let cards = BoardSpec { piles: vec![6], jokers: Some(2), ..BoardSpec::default() };
    let tiles = BoardSpec { piles: vec![6], tiles: Some("RGBRGB".into()), ..BoardSpec::default() };
    let chance = [cards, tiles].map(|spec| Setup::new(spec.try_into().unwrap(), None).unwrap());
    let setups =
        [&[setup("4", "1-3"), setup("2 2", "any"), setup("5", "2-3")][..], &chance].concat();
    let boards: Vec<Setup> = setups.sample(rng, 2).cloned().collect();
    match rng.random_range(0..10) {
        9 => Plan::Path(path::random_plan(rng)),
        8 => Plan::League(LeaguePlan {
            setup: setups[..3].choose(rng).unwrap().clone(),
            by_team: rng.random(),
        }),
        0 => Plan::Practice(PracticePlan {
            boards,
            computer: *ComputerLevel::ALL.choose(rng).unwrap(),
            only: rng.random_bool(0.3).then(|| [SeatId(2), SeatId(3)].into()),
        }),
        7 => Plan::Map(MapPlan {
            boards: setups[..3].sample(rng, 2).cloned().collect(),
            by_team: rng.random(),
        }),
        1 | 2 => {
            Plan::Pairs(PairsPlan { parts: boards.into_iter().map(|setup| vec![setup]).collect() })
        }
        3 => Plan::Experiment(ExperimentPlan::new(
            if rng.random_bool(0.8) { Design::Hint } else { Design::Order },
            boards[0].clone(),
            Some(2),
            Some(30),
        )),
        _ => Plan::Tournament(TournamentPlan {
            setup: boards[0].clone(),
            fresh_starts: rng.random(),
            format: *FORMATS.choose(rng).unwrap(),
            turns: random_turn_rules(rng),
            talk_seconds: rng.random_bool(0.5).then_some(30),
            friendlies: rng.random_bool(0.7),
            against_teacher: rng.random_bool(0.2),
            final_setup: rng.random_bool(0.3).then(|| boards[1].clone()),
        }),
    }
}

/// The commands of the debrief, and of the lessons that go at each student's pace.
pub(super) fn random_side_command(room: &Room, seat: SeatId, rng: &mut SmallRng) -> Command {
    use {SeatCommand as Own, TeacherCommand as Do};
    let scope = room.scopes().choose(rng).unwrap();
    let (other, writing) = (SeatId(rng.random_range(1..12)), WritingId(rng.random_range(0..4)));
    let question = room.debrief().and_then(|debrief| debrief.plan.questions.first());
    Command::Seat(
        seat,
        match rng.random_range(0..37) {
            0 => Own::Write(scope, "Some words".into()),
            1 => Own::PairByCode(pair_code(other)),
            2 => Own::SetAway(rng.random()),
            3 => Own::ReportPartnerGone,
            4 => Own::SharePhone { name: format!("Student {other}"), token: random_device(rng) },
            5 => Own::Invent {
                setup: Box::new(setup("3", "1-2")),
                first_wins: true,
                why: "Why not".into(),
            },
            6 => return Command::Teacher(Do::SetHold(rng.random())),
            7 => {
                let draft = rng.random::<bool>().then_some(1);
                return Command::Teacher(Do::Mark(DraftRef { writing, draft }, rng.random()));
            }
            8 => {
                let read = DraftRef { writing, draft: rng.random::<bool>().then_some(1) };
                return Command::Teacher(Do::SetSpotlight(rng.random::<bool>().then_some(read)));
            }
            9 if rng.random_bool(0.3) => return Command::Teacher(Do::Reveal(scope)),
            10 | 11 => {
                return Command::Teacher(Do::OpenDebrief(Box::new(plan_debrief(
                    room,
                    scope,
                    None,
                    &solvers(room),
                ))));
            }
            16 => {
                return Command::JoinAsListed {
                    place: rng.random_range(0..8),
                    token: random_device(rng),
                };
            }
            17 => {
                return Command::Teacher(Do::Erase(
                    [Erasure::Seat(other), Erasure::Pupil(listed_pupil(3))]
                        .choose(rng)
                        .unwrap()
                        .clone(),
                ));
            }
            18 => {
                let seat = room.find_seat(seat).ok();
                let (name, code) =
                    seat.map(|own| (own.name.clone(), own.code.clone())).unwrap_or_default();
                return Command::Recover { name, code, token: random_device(rng) };
            }
            19 => {
                let identities = [
                    Identity::Listed(rng.random_range(0..8)),
                    Identity::Unlisted(format!("Student {other}")),
                    Identity::SameAs(other),
                    Identity::Swapped(other),
                ];
                return Command::Teacher(Do::Identify(
                    seat,
                    identities.choose(rng).unwrap().clone(),
                ));
            }
            20 => {
                return Command::Teacher(Do::Redraw {
                    draw: rng.random_range(1..3),
                    keep_empty: rng.random(),
                });
            }
            21 => {
                let check_number = room
                    .find_seat(seat)
                    .ok()
                    .and_then(|seat| seat.claim)
                    .map_or(0, TokenHash::check_number);
                return Command::Teacher(Do::AnswerClaim {
                    seat,
                    check_number,
                    approve: rng.random(),
                });
            }
            22 => {
                return Command::Teacher(Do::Advance(
                    room.results_step().unwrap_or(Step::CloseResults),
                ));
            }
            28 => {
                let names = vec![(room.activity().plan().setup().clone(), "My board".to_owned())];
                return Command::Teacher(Do::NameBoards(BoardNames(names)));
            }
            31 => return Command::Teacher(Do::GiveFreshStart(other)),
            32 => {
                return Command::Teacher(Do::CorrectName(Pupil {
                    name: format!("Student {other}"),
                    ..listed_pupil(2)
                }));
            }
            29 => Own::Unpair(room.partner(seat).unwrap_or(other)),
            30 => {
                return Command::Teacher(Do::SetLanguage(crate::text::Language::all().choose(rng)));
            }
            25 => return Command::Teacher(Do::SetReseating(rng.random_bool(0.8))),
            26 => return Command::TakeBack { seat, token: random_device(rng) },
            27 => {
                let taken = room.reseating.as_ref().and_then(|open| open.taken.first().copied());
                return Command::Teacher(Do::UndoTakingBack(taken.unwrap_or(seat)));
            }
            23 | 24 => return Command::Teacher(Do::FollowClass(random_roll(rng))),
            12..16 => return Command::Teacher(Do::Advance(Step::CloseDebrief)),
            _ => question.map_or(Own::ChooseBoard(rng.random_range(0..3)), |asked| {
                Own::Suggest(
                    asked.turn(),
                    asked
                        .puzzle(&room[asked.game])
                        .right
                        .first()
                        .copied()
                        .unwrap_or(Choice::First(true)),
                )
            }),
        },
    )
}

/// Now and then one of a few that are used again and again.
pub(super) fn random_device(rng: &mut SmallRng) -> TokenHash {
    token(if rng.random_bool(0.4) { rng.random_range(1..6) } else { rng.random() })
}

pub(super) fn random_turn_rules(rng: &mut SmallRng) -> TurnRules {
    let clock = rng.random::<bool>().then(|| TurnClock { seconds: 30, strict: rng.random() });
    TurnRules {
        decide: *[TeamPolicy::Captain, TeamPolicy::Anyone, TeamPolicy::Vote].choose(rng).unwrap(),
        clock,
    }
}

/// Mostly sensible, and now and then about something that does not exist.
pub(crate) fn random_command(class: &Class, rng: &mut SmallRng) -> Command {
    use TeacherCommand as Do;
    let room = &class.room;
    let seat = room
        .seats()
        .choose(rng)
        .filter(|_| rng.random_bool(0.95))
        .map_or(SeatId(rng.random_range(0..20)), |s| s.id);
    let team = TeamId(rng.random_range(0..=room.teams().len() as u32));
    let any_game = GameId(rng.random_range(0..=room.games().len() as u32 + 1));
    let game = room.running_games().choose(rng).or(room.find_game(any_game).ok());
    let turn = game.map_or(TurnRef { game: any_game, ply: 0 }, Game::turn_ref);
    let legal = game
        .filter(|game| game.order.is_some())
        .and_then(|game| game.board().legal_moves(game.position()).choose(rng));
    let choice = if rng.random_bool(0.05) {
        take(2)
    } else {
        legal.map_or(Choice::First(rng.random()), Choice::Take)
    };
    let name = format!("Student {}", rng.random_range(0..14));
    let correction = match rng.random_range(0..6) {
        0 | 1 => Correction::Undo(room.find_game(any_game).map_or(turn, Game::turn_ref)),
        2 => Correction::Award(any_game, Side::Left.or_other(rng.random())),
        3 => Correction::Replay(any_game),
        4 => Correction::Withdraw(team),
        _ => Correction::Reinstate(team),
    };
    let has_map_to_make = room.activity().mapping().is_some()
        || room.debrief().is_some()
        || !room.writings().is_empty();
    if has_map_to_make && rng.random_bool(0.3) {
        return maps::random_command(room, seat, rng);
    }
    if !room.activity().levels().is_empty() && rng.random_bool(0.4) {
        return Command::Seat(seat, path::random_command(room, seat, rng));
    }
    let has_robots = room.robot_setup(room.latest_scope()).is_some();
    if has_robots && rng.random_bool(if room.activity().league().is_some() { 0.4 } else { 0.05 }) {
        return robots::random_command(room, seat, rng);
    }
    let is_homework = room.current_homework().is_some();
    let confirmed = room.games().iter().map(|game| game.id).collect();
    let step = match class.next_step() {
        Some(Step::StartFinal { .. }) => Step::StartFinal { against_teacher: rng.random() },
        Some(step) if rng.random_bool(0.8) => step,
        _ => Step::Draw { keep_empty: rng.random() },
    };
    Command::Teacher(match rng.random_range(0..150 + 25 * u32::from(is_homework)) {
        145.. => return homework::random_command(class, seat, rng),
        130..145 => return team_play::random_command(room, seat, rng),
        120..130 => return teaching::random_command(room, seat, rng),
        100..120 => return random_side_command(room, seat, rng),
        0..5 => {
            return Command::Join {
                name,
                team: rng.random::<bool>().then_some(team),
                token: random_device(rng),
            };
        }
        5..23 => return Command::Seat(seat, SeatCommand::Suggest(turn, choice)),
        23..36 => return Command::Seat(seat, SeatCommand::Play(turn, choice)),
        36 => return Command::Auto(Auto::Interrupted { since: class.now - 1 }),
        37 => return Command::Claim { name, token: random_device(rng) },
        38..64 => Do::Play(turn, choice),
        64..76 => Do::Advance(step),
        76..87 => Do::Correct { correction, confirmed },
        87..91 => Do::SetPaused(rng.random_bool(0.15)),
        91 => Do::SetTurnRules(random_turn_rules(rng)),
        92..94 => Do::EditSeat { seat, name: Some(name), team: Some(team) },
        94 => Do::RemoveSeat(seat),
        95 => Do::ShuffleTeams,
        96 => Do::RenameTeam(team, format!("Team {}", rng.random_range(0..9))),
        97 => Do::AnnounceStrategy,
        98 if rng.random_bool(0.3) => Do::EndActivity(room.activity().id),
        99 if rng.random_bool(0.5) => Do::OpenActivity {
            after: room.activity().id,
            plan: Box::new(random_plan(rng)),
            hint: Hint::Typed(HINT.into()),
        },
        _ => Do::SetLocked(rng.random_bool(0.2)),
    })
}

pub(super) fn listed_pupil(number: i64) -> Pupil {
    Pupil { number, name: format!("Student {}", 6 + number / 2), group: String::new() }
}

/// Some have left, some are new, and some have another name or group.
pub(super) fn random_roll(rng: &mut SmallRng) -> Roll {
    let mut pupils: Vec<Pupil> = (0..10).map(listed_pupil).collect();
    pupils.retain(|_| rng.random_bool(0.8));
    for pupil in &mut pupils {
        pupil.group = ["", "Owls", "Foxes"][rng.random_range(0..3)].into();
        if rng.random_bool(0.1) {
            pupil.name = format!("Student {}", rng.random_range(0..14));
        }
    }
    Roll { class: 1, pupils }
}

pub(crate) fn random_class(seed: u64) -> (Class, SmallRng) {
    let mut rng = SmallRng::seed_from_u64(seed);
    let options = Options {
        pace: *[Pace::Teacher, Pace::Instant].choose(&mut rng).unwrap(),
        ..Options::default()
    };
    let list = (0..rng.random_range(0..8)).map(listed_pupil).collect();
    let mut class = if rng.random_bool(0.15) {
        Class::with_homework(vec![setup("4", "1-3"), setup("2 2", "any")], seed, list)
    } else if rng.random_bool(0.1) {
        Class::with_lesson(*Lesson::ALL.choose(&mut rng).unwrap(), seed, list)
    } else {
        Class::with_list(random_plan(&mut rng), rng.random_range(2..=5), options, seed, list)
    };
    for student in 0..8 {
        class.join(&format!("Student {student}")).unwrap();
    }
    (class, rng)
}
