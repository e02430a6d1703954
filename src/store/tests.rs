#![expect(clippy::disallowed_methods, reason = "these tests are of loading")]

use super::{statement::sql, *};
use crate::{
    room::{Change, RoomEvent, tests::*},
    view::tests::{random_class, random_command},
};

async fn open() -> (Store, TeacherId, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test.db")).await.unwrap();
    let owner = store.owner().await.unwrap();
    (store, owner, folder)
}

pub(super) async fn save(store: &Store, owner: &TeacherId, class: &Class) -> i64 {
    let ((at, opening), rest) = class.log.split_first().unwrap();
    store.create_room(class.room.code, owner, *at, opening).await.unwrap();
    let mut events = opening.events.len() as i64;
    for (at, change) in rest.iter().filter(|(_, change)| !change.is_empty()) {
        store.append(class.room.code, events, *at, change).await.unwrap();
        events += change.events.len() as i64;
    }
    let update = SummaryUpdate::of(&class.room, Summary::default()).unwrap().unwrap();
    store.save_summary(update).await.unwrap();
    events
}

#[tokio::test]
async fn a_stored_room_loads_whole_and_its_plain_tables_agree_with_it() {
    let (store, owner, _folder) = open().await;
    store.save_list(&owner, "The class of every random room", Vec::new()).await.unwrap();
    let mut undone = 0;
    for seed in 0..14 {
        let (mut class, mut rng) = random_class(seed);
        for _ in 0..200 {
            let _ = class.send(random_command(&class, &mut rng));
            class.wait(700);
        }
        save(&store, &owner, &class).await;
        let (room, code) = (&class.room, class.room.code.to_string());
        assert_eq!(&store.load_room(room.code).await.unwrap().unwrap().room, room);

        let games = sqlx::query_as(
            "SELECT game, first, winner, set_aside IS NOT NULL FROM games WHERE room = ?",
        );
        let games: Vec<(u32, Option<u8>, Option<u8>, bool)> =
            games.bind(&code).fetch_all(&store.readers).await.unwrap();
        let expected = room.games().iter().map(|g| {
            (g.id.0, g.first().map(u8::from), g.winner().map(u8::from), g.set_aside.is_some())
        });
        assert_eq!(games, expected.collect::<Vec<_>>());

        let moves =
            sqlx::query_as("SELECT game, ply, undone FROM moves WHERE room = ? ORDER BY game, ply");
        let moves: Vec<(u32, u32, bool)> =
            moves.bind(&code).fetch_all(&store.readers).await.unwrap();
        let mut expected = Vec::new();
        for game in room.games() {
            expected.extend(game.moves.iter().map(|played| (game.id.0, played.made.ply, false)));
            expected.extend(game.undone.iter().map(|played| (game.id.0, played.made.ply, true)));
        }
        expected.sort_unstable();
        assert_eq!(moves, expected);
        undone += moves.iter().filter(|row| row.2).count();

        let decisions = sqlx::query_as(
            "SELECT seat, is_first, undone FROM decisions WHERE room = ? ORDER BY game, seq",
        );
        let decisions: Vec<(u32, bool, bool)> =
            decisions.bind(&code).fetch_all(&store.readers).await.unwrap();
        let expected = room
            .games()
            .iter()
            .flat_map(|game| &game.decisions)
            .map(|d| (d.made.seat.0, d.made.first, d.undone));
        assert_eq!(decisions, expected.collect::<Vec<_>>());

        let spells = sqlx::query_as(
            "SELECT game, seat, side, first_turn, left_in_turn FROM line_ups WHERE room = ?",
        );
        let spells: Vec<(u32, u32, u8, u32, Option<u32>)> =
            spells.bind(&code).fetch_all(&store.readers).await.unwrap();
        let mut expected = Vec::new();
        for game in room.games().iter().filter(|game| game.stage.is_tournament()) {
            for spell in game.line_ups.spells() {
                expected.push((
                    game.id.0,
                    spell.seat.0,
                    spell.side.into(),
                    spell.first_turn,
                    spell.left_in_turn,
                ));
            }
        }
        assert_eq!(spells, expected);

        let listed = store
            .rooms(&owner, 1)
            .await
            .unwrap()
            .items
            .into_iter()
            .find(|listed| listed.code == code)
            .unwrap();
        assert_eq!(
            (listed.students as usize, listed.finished),
            (room.seat_count(), room.activity().is_over(room) && !room.has_lesson_to_finish())
        );
    }
    assert!(undone > 0, "the sample has undone moves in it");
}

#[tokio::test]
async fn one_rooms_failure_does_not_fail_the_others_in_its_batch() {
    let (store, owner, _folder) = open().await;
    let [a, b] = [1, 2].map(|seed| random_class(seed).0);
    let (a_events, b_events) = (save(&store, &owner, &a).await, save(&store, &owner, &b).await);
    let lock = Change::from(RoomEvent::LockSet { locked: true });
    let (clash, fine) = tokio::join!(
        store.append(a.room.code, a_events - 1, 0, &lock),
        store.append(b.room.code, b_events, 0, &lock),
    );
    assert!(clash.unwrap_err().is_conflict() && fine.is_ok());
    for (class, locked) in [(&a, false), (&b, true)] {
        assert_eq!(
            store.load_room(class.room.code).await.unwrap().unwrap().room.is_locked(),
            locked
        );
    }
}

#[tokio::test]
async fn writing_carries_on_after_the_database_was_full() {
    let (store, owner, _folder) = open().await;
    let class = random_class(1).0;
    let events = save(&store, &owner, &class).await;
    let big = Change::from_iter(vec![RoomEvent::LockSet { locked: true }; 2000]);
    store.writer.commit(vec![sql!("PRAGMA max_page_count = 1")]).await.unwrap();
    assert!(
        store
            .append(class.room.code, events, 0, &big)
            .await
            .unwrap_err()
            .to_string()
            .contains("full")
    );
    assert!(!store.load_room(class.room.code).await.unwrap().unwrap().room.is_locked());
    store.writer.commit(vec![sql!("PRAGMA max_page_count = 100000")]).await.unwrap();
    store.append(class.room.code, events, 0, &big).await.unwrap();
}

#[tokio::test]
async fn the_writer_is_set_to_lose_nothing() {
    let (store, _, _folder) = open().await;
    let note = sql!(
        "INSERT INTO settings SELECT 'address', journal_mode || synchronous || foreign_keys
                     FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys"
    );
    store.writer.commit(vec![note]).await.unwrap();
    assert_eq!(store.chosen_address().await.unwrap().unwrap(), "wal21");
}

#[tokio::test]
async fn rooms_are_listed_newest_first_in_pages() {
    let (store, owner, _folder) = open().await;
    for seed in 0..23 {
        let class = random_class(seed).0;
        store.create_room(class.room.code, &owner, seed as i64, &class.log[0].1).await.unwrap();
    }
    let (first, second) =
        (store.rooms(&owner, 1).await.unwrap(), store.rooms(&owner, 2).await.unwrap());
    assert_eq!((first.items[0].opened_at, first.items.len(), first.has_more), (22, 20, true));
    assert_eq!((second.items[0].opened_at, second.items.len(), second.has_more), (2, 3, false));
}

#[tokio::test]
async fn a_backup_is_made_before_a_migration_and_not_otherwise() {
    let (store, owner, _folder) = open().await;
    store.close().await;
    Store::open(&store.file).await.unwrap().close().await;
    assert!(!backup::folder(&store.file).exists());

    upgrade(&store, "DELETE FROM teachers").await.close().await;

    let made: Vec<_> =
        backup::folder(&store.file).read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(made.len(), 1);
    assert_eq!(Store::open(&made[0]).await.unwrap().owner().await.unwrap(), owner);
    assert!(matches!(Store::open(&store.file).await, Err(StoreError::Newer)));
}

/// Opens a closed store's file as a version with one more migration would.
async fn upgrade(store: &Store, migration: &str) -> Store {
    let later = tempfile::tempdir().unwrap();
    let known = MIGRATOR.iter().map(|known| (known.version, known.sql.as_str()));
    for (version, sql) in known.chain([(9999, migration)]) {
        std::fs::write(later.path().join(format!("{version}_step.sql")), sql).unwrap();
    }
    Store::open_with(&store.file, &Migrator::new(later.path()).await.unwrap()).await.unwrap()
}

#[tokio::test]
async fn a_migration_can_rebuild_a_table_without_losing_what_refers_to_it() {
    let ((store, owner, _folder), class) = (open().await, random_class(1).0);
    let events = save(&store, &owner, &class).await;
    store.close().await;
    let rebuild = "CREATE TABLE new AS SELECT * FROM rooms; DROP TABLE rooms; ALTER TABLE new RENAME TO rooms";
    let loaded = upgrade(&store, rebuild).await.load_room(class.room.code).await;
    assert_eq!(loaded.unwrap().unwrap().events, events);
}
