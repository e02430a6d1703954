//! Databases frozen at a release, which every later version must open whole.
//!
//! Never edit or replace one. When a release adds events, freeze another beside it:
//! `FREEZE=4 cargo test --lib freeze -- --ignored`.

#![expect(clippy::disallowed_methods, reason = "these tests are of loading")]

use std::{collections::BTreeSet, fs, path::PathBuf};

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::{statement::sql, tests::save, *};
use crate::{
    class::{CardCode, Edit, Newcomer, RoomResults},
    insight::{plan_debrief, tests::solvers},
    nim::{BoardSpec, Reach, Setup, Solver, named_boards},
    robot::Verdict,
    room::{
        Code, Event, LeaguePlan, Options, Plan, PracticePlan, Proof, SeatCommand, Slide,
        TeacherCommand, WhyAsked,
        tests::{Class, setup, token},
    },
    view::{
        Tables, WholeRoom,
        tests::{random_class, random_command},
    },
};

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/frozen")
}

/// What no frozen database has yet. Freezing the next one empties it.
const NOT_YET_FROZEN: &str = "";
/// The perfect computer, taking from one pile, and the last coin winning are stored by being left out.
const NEVER_STORED: [&str; 3] = ["beginner.perfect", "one.one", "wins.wins"];

/// A variant of an event, or of an enum within one. The first variant of its enum stands before a dot.
type Kind = String;

/// Whether a word could be a field or a variant, and not an id or somebody's text.
fn is_name(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

/// The variants that a stored event has, and all the variants of the enums that those belong to.
///
/// The types themselves say which. Each word of the event is spoilt in turn, and where serde then
/// refuses an unknown variant, it lists those that it knows.
fn kinds_in(event: &Value) -> (BTreeSet<Kind>, BTreeSet<Kind>) {
    let (mut held, mut known) = (BTreeSet::new(), BTreeSet::new());
    let text = event.to_string();
    let quotes: Vec<usize> = text.match_indices('"').map(|(at, _)| at).collect();
    let (mut tried, mut previous) = (BTreeSet::new(), "");
    for pair in quotes.chunks(2) {
        let (before, word, after) =
            (&text[..=pair[0]], &text[pair[0] + 1..pair[1]], &text[pair[1]..]);
        // A long list says the same words in the same places again and again.
        if !is_name(word) || !tried.insert((std::mem::replace(&mut previous, word), word)) {
            continue;
        }
        for refusal in Event::refusals(&serde_json::from_str(&format!("{before}?{after}")).unwrap())
        {
            let Some(listed) = refusal.strip_prefix("unknown variant `?`") else { continue };
            let variants: Vec<&str> = listed.split('`').skip(1).step_by(2).collect();
            let kind = |variant: &&str| format!("{}.{variant}", variants[0]);
            known.extend(variants.iter().map(kind));
            held.extend(variants.iter().filter(|&&variant| variant == word).map(kind));
        }
    }
    (held, known)
}

/// Which kinds some events have, and which others could stand in their places.
#[derive(Default)]
struct Coverage {
    held: BTreeSet<Kind>,
    known: BTreeSet<Kind>,
    /// The names in each event. Those that differ only in their values need be looked at only once.
    shapes: BTreeSet<BTreeSet<String>>,
}

impl Coverage {
    fn add(&mut self, event: &Value) {
        let text = event.to_string();
        if self
            .shapes
            .insert(text.split('"').filter(|word| is_name(word)).map(str::to_owned).collect())
        {
            let (held, known) = kinds_in(event);
            self.held.extend(held);
            self.known.extend(known);
        }
    }

    /// Erasing rewrites some events as it saves, so those are in no room's own log.
    async fn add_stored(&mut self, store: &Store) {
        let query = sqlx::query_scalar("SELECT body FROM events");
        let bodies: Vec<String> = query.fetch_all(&store.readers).await.unwrap();
        bodies.iter().for_each(|body| self.add(&serde_json::from_str(body).unwrap()));
    }

    fn missing(&self) -> BTreeSet<Kind> {
        self.known
            .difference(&self.held)
            .filter(|kind| !NEVER_STORED.contains(&kind.as_str()))
            .cloned()
            .collect()
    }
}

/// Each table that has rows, or that has none.
async fn tables(store: &Store, with_rows: bool) -> BTreeSet<String> {
    let query = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let names: Vec<String> = query.fetch_all(&store.readers).await.unwrap();
    let mut found = BTreeSet::new();
    for name in names {
        let query =
            sqlx::query_scalar(AssertSqlSafe(format!("SELECT EXISTS (SELECT 1 FROM {name})")));
        let has_rows: bool = query.fetch_one(&store.readers).await.unwrap();
        if has_rows == with_rows {
            found.insert(format!("table.{name}"));
        }
    }
    found
}

/// What was recorded, without the measures, which a later version may improve.
async fn contents(store: &Store) -> Value {
    let owner = store.owner().await.unwrap();
    let mut rooms = Vec::new();
    let pages = [store.rooms(&owner, 1).await.unwrap(), store.rooms(&owner, 2).await.unwrap()];
    for listed in pages.into_iter().flat_map(|page| page.items) {
        let Some(StoredRoom { room, .. }) =
            store.load_room(listed.code.parse::<Code>().unwrap()).await.unwrap()
        else {
            rooms.push(json!("being deleted"));
            continue;
        };
        let is_finished = room.activity().is_over(&room) && !room.has_lesson_to_finish();
        assert_eq!(listed.finished, is_finished, "{}", listed.code);
        let mut whole = json!(WholeRoom::of(&Tables::of(
            &room,
            &solvers(&room),
            |_, setup| format!("{:?}", setup.board.piles())
        )));
        whole
            .as_object_mut()
            .unwrap()
            .retain(|field, _| !["games", "moves", "decisions", "students"].contains(&&**field));
        // The frozen files have a withdrawal under the name that exports gave it until 0.3.0.
        for line in whole["interventions"].as_array_mut().unwrap() {
            if line["type"] == "team_withdrew" {
                (line["type"], line["withdrawn"]) = (json!("withdrawal_set"), json!(true));
            }
        }
        whole["seats"] = room
            .seats()
            .map(|seat| json!([seat.id, seat.name, seat.team, seat.code, room.pupil_in(seat)]))
            .collect();
        whole["decisions"] = room
            .games()
            .iter()
            .flat_map(|game| &game.decisions)
            .map(|d| json!([d.made.seat, d.made.choice, d.made.first && !d.undone]))
            .collect();
        let draws =
            room.activities().iter().filter_map(|activity| activity.tournament()?.draw.as_ref());
        whole["champions"] = draws.map(|draw| json!(draw.champion())).collect();
        let positions = room.games().iter().map(|game| json!(game.position().piles()));
        whole["positions"] = positions.collect();
        whole["language"] = json!(room.language.map(|language| language.tag()));
        whole["board_names"] = json!(room.board_names().0);
        whole["declined"] = room.seats().map(|seat| json!(seat.declined.is_some())).collect();
        whole["taken_back"] = room
            .seats()
            .map(|seat| {
                json!(seat.devices.values().filter(|&&proof| proof == Proof::TakenBack).count())
            })
            .collect();
        rooms.push(whole);
    }
    let boards = store.saved_boards(&owner).await.unwrap();
    json!({
        "rooms": rooms,
        "boards": boards.iter().map(|saved| json!([saved.name, saved.setup])).collect::<Value>(),
        "pupils": store.roll(1).await.unwrap().pupils.iter().map(|pupil| json!([pupil.name, pupil.group])).collect::<Value>(),
        "colleagues": store.colleagues().await.unwrap().iter().map(|colleague| json!(colleague.name)).collect::<Value>(),
        "devices": store.sign_ins(&owner).await.unwrap().iter().map(|device| json!([device.system, device.way])).collect::<Value>(),
        "cards": store.cards(1).await.unwrap().values().map(|card| json!(card.to_string())).collect::<Value>(),
        "card_holder": store.card_holder(token(3)).await.unwrap().map(|holder| holder.name),
        "rooms_with_results": store.class_rooms(1).await.unwrap().len(),
        "months_to_keep_names": store.months_to_keep_names().await.unwrap(),
        "signed_in": store.signed_in_as(token(1)).await.unwrap().is_some_and(|browser| browser.teacher == owner),
    })
}

/// A later version may add fields, but not lose or change one.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().for_each(|(field, then)| {
                assert_holds(&now[field], then, &format!("{path}.{field}"))
            });
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[tokio::test]
async fn every_frozen_database_opens_whole_and_together_they_hold_every_kind_of_event_and_table() {
    let (coverage, empty_tables) = open_all().await;
    assert_eq!(
        &coverage.missing() | &empty_tables,
        NOT_YET_FROZEN.split_whitespace().map(str::to_owned).collect()
    );
}

/// Gives what the databases' events cover, and the tables that are empty in all of them.
async fn open_all() -> (Coverage, BTreeSet<String>) {
    let mut coverage = Coverage::default();
    let mut empty = BTreeSet::new();
    let mut filled = BTreeSet::new();
    let files = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|kind| kind == "db")) {
        let scratch = tempfile::tempdir().unwrap();
        fs::copy(&file, scratch.path().join("copy.db")).unwrap();
        let store = Store::open(&scratch.path().join("copy.db")).await.unwrap();
        store.summarise_old_rooms(|_, _| {}).await.unwrap();
        let then = serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap();
        assert_holds(&contents(&store).await, &then, "");
        filled.extend(tables(&store, true).await);
        empty.extend(tables(&store, false).await);
        let bodies: Vec<String> =
            sqlx::query_scalar("SELECT body FROM events").fetch_all(&store.readers).await.unwrap();
        for body in bodies {
            let stored: Value = serde_json::from_str(&body).unwrap();
            // A shape that is no longer written is translated, and the rooms above have read it.
            if let Ok(event) = serde_json::from_str::<Event>(&body) {
                assert_holds(&json!(event), &stored, &body);
                coverage.add(&stored);
            }
        }
    }
    (coverage, &empty - &filled)
}

/// Random rooms have none of these boards' pictures, nor a reason that only format 2 gave for a question.
fn debriefs_of_rare_boards() -> impl Iterator<Item = Class> {
    let spec =
        BoardSpec { piles: vec![2, 2, 3], reach: Some(Reach::Equal), ..BoardSpec::default() };
    let mut setups = Setup::named(&["queen", "doubling"]);
    setups.push(Setup::new(spec.try_into().unwrap(), None).unwrap());
    (10_000..).zip(setups).map(|(seed, setup)| {
        let plan = Plan::Practice(PracticePlan::on(vec![setup]));
        let mut class = Class::open(plan, 2, Options::default(), seed);
        class.join("Student 1").unwrap();
        class.advance();
        class.finish_own_games();
        let mut plan =
            plan_debrief(&class.room, class.room.latest_scope(), None, &solvers(&class.room));
        plan.reasons = vec![WhyAsked::FurtherBack; plan.questions.len()];
        let chapters = plan.setups[0].board.chapters();
        plan.slides.extend(chapters.into_iter().map(|chapter| Slide::Explain(0, chapter)));
        class.teacher(TeacherCommand::OpenDebrief(Box::new(plan))).unwrap();
        class
    })
}

/// The boards of random rooms are too small for a robot to run out of time on.
fn league_with_a_slow_robot() -> Class {
    let setup = setup("200", "1-3");
    let program =
        "def take(coins, they_took):\n  for n in range(9000): x = 1\n  return coins % 4".to_owned();
    let verdict = Verdict::of(&program, &Solver::new(&setup.board));
    let mut class = Class::open(
        Plan::League(LeaguePlan { setup, by_team: false }),
        2,
        Options::default(),
        20_000,
    );
    let seat = class.join("Student 1").unwrap();
    class.advance();
    class
        .seat(seat, SeatCommand::SaveRobot { scope: class.room.latest_scope(), verdict, program })
        .unwrap();
    class
}

#[tokio::test]
#[ignore = "it writes a fixture"]
async fn freeze() {
    let file = folder().join(std::env::var("FREEZE").unwrap()).with_extension("db");
    let scratch = tempfile::tempdir().unwrap();
    let store = Store::open(&scratch.path().join("new.db")).await.unwrap();
    let owner = store.owner().await.unwrap();
    store
        .save_list(
            &owner,
            "A class",
            vec![Newcomer { name: "Student 1".into(), group: "Table 1".into() }],
        )
        .await
        .unwrap();
    let (mut coverage, _) = open_all().await;
    for class in debriefs_of_rare_boards().chain([league_with_a_slow_robot()]) {
        save(&store, &owner, &class).await;
        coverage.add_stored(&store).await;
    }
    let mut has_declined = false;
    for seed in 0..2000 {
        if coverage.missing().is_empty() && has_declined {
            break;
        }
        let (mut class, mut rng) = random_class(seed);
        for _ in 0..150 {
            let _ = class.send(random_command(&class, &mut rng));
            class.wait(if seed % 2 == 0 { 700 } else { 25_000 });
        }
        let held_before = coverage.held.len();
        let events = class.log.iter().flat_map(|(_, change)| &change.events);
        events.for_each(|event| coverage.add(&json!(event)));
        let declines = class.room.seats().any(|seat| seat.declined.is_some());
        if coverage.held.len() > held_before || (declines && !has_declined) {
            let events = save(&store, &owner, &class).await;
            let results = RoomResults::of(&class.room, &solvers(&class.room));
            store.save_results(class.room.code, events, &results).await.unwrap();
            has_declined |= declines;
            coverage.add_stored(&store).await;
        }
    }
    assert_eq!(coverage.missing(), BTreeSet::new());
    for named in named_boards() {
        store.save_board(&owner, named.id, &named.setup).await.unwrap();
    }
    store.invite("A colleague", token(2), 0).await.unwrap();
    let browser = SignIn { token: token(1), at: 0, system: "Linux".into(), way: Some(Way::Link) };
    store.sign_in(&owner, &browser).await.unwrap();
    store.add_cards(&[(1, CardCode::random(&mut rand::rng()))]).await.unwrap();
    store.sign_in_with_card(token(3), 1, 0).await.unwrap();
    store.keep_names_for(Some(120)).await.unwrap();
    store.invite("A colleague who left", token(4), 0).await.unwrap();
    let leaver = store
        .colleagues()
        .await
        .unwrap()
        .into_iter()
        .find(|colleague| colleague.name.ends_with("left"));
    store.remove_colleague(&leaver.unwrap(), &owner).await.unwrap();
    let added = Edit::Add(Newcomer { name: "Student 2".into(), group: String::new() });
    store.edit_class(&store.lists(&owner).await.unwrap()[0], &[added]).await.unwrap();
    store
        .writer
        .commit(vec![sql!("INSERT INTO backups_with_erased_text VALUES ('daily.db', 0)")])
        .await
        .unwrap();
    let (doomed, _) = random_class(u64::MAX);
    save(&store, &owner, &doomed).await;
    store.begin_deleting_room(doomed.room.code).await.unwrap();
    assert_eq!(tables(&store, false).await, BTreeSet::new());
    backup::copy(&store.file, &file).await.unwrap();
    fs::write(file.with_extension("json"), contents(&store).await.to_string()).unwrap();
}
