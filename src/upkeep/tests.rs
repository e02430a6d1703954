//! Upkeep over simulated months, with a clock that leaps, lost databases and kills.

use std::{fs, future::poll_fn, path::Path, pin::pin, task::Poll};

use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::*;
use crate::{
    class::Newcomer,
    room::{Options, Plan, TokenHash, TournamentPlan},
    store::backup::{Backup, Reason},
    text::Language,
};

const YEAR: Millis = 365 * DAY;

async fn start(database: &Path) -> Result<Arc<Upkeep>, StoreError> {
    let store = Store::open(database).await?;
    Ok(Upkeep::new(store.clone(), Rooms::new(store)))
}

async fn stop(upkeep: &Upkeep) {
    upkeep.rooms.stop().await;
    upkeep.store.close().await;
}

fn daily(database: &Path) -> Vec<Backup> {
    backup::list(database).into_iter().filter(|backup| backup.reason == Reason::Daily).collect()
}

fn holds(file: &Path, text: &str) -> bool {
    String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text)
}

async fn add_class(upkeep: &Upkeep, student: &str) {
    let students = vec![Newcomer { name: student.into(), group: String::new() }];
    let owner = upkeep.store.owner().await.unwrap();
    upkeep
        .store
        .save_list(&owner, &format!("Class {}", rand::random::<u64>()), students)
        .await
        .unwrap();
}

async fn add_room(upkeep: &Upkeep, student: &str) -> Code {
    let new = crate::room::NewRoom {
        title: String::new(),
        prize: String::new(),
        teams: 2,
        options: Options::default(),
        plan: Plan::Tournament(TournamentPlan::default()),
        hint: crate::room::Hint::BuiltIn,
        class: None,
        instructions: String::new(),
        lesson: None,
        recap: Vec::new(),
    };
    let owner = upkeep.store.owner().await.unwrap();
    let code = upkeep.rooms.create(&owner, new, Language::english()).await.unwrap();
    let join = Command::Join { name: student.into(), team: None, token: TokenHash([1; 32]) };
    upkeep.rooms.get(code).await.unwrap().send(join).await.unwrap();
    code
}

async fn has_names(upkeep: &Upkeep, code: Code) -> bool {
    let room = upkeep.rooms.get(code).await.unwrap();
    room.view(|views| views.identity(crate::room::SeatId(1)).name != "Student 1")
}

/// Drops the work after it has been woken this often, as a kill would. Says whether it finished.
async fn killed_after(mut wakings: usize, work: impl Future) -> bool {
    let mut work = pin!(work);
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(_) => Poll::Ready(true),
        Poll::Pending if wakings == 0 => Poll::Ready(false),
        Poll::Pending => {
            wakings -= 1;
            Poll::Pending
        }
    })
    .await
}

#[tokio::test]
async fn a_sound_backup_of_the_last_good_state_outlives_leaps_losses_and_kills() {
    for seed in 0..3 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("lastcoin.db");
        let mut upkeep = start(&database).await.unwrap();
        let mut true_time = live::now();
        upkeep.store.keep_names_for(Some(120)).await.unwrap();
        upkeep.disk_round(true_time).await.unwrap();
        let room = add_room(&upkeep, "Xanthippe").await;
        let (mut last_good, mut last_day) = ("Xanthippe".to_owned(), None);
        for step in 0..40 {
            true_time += DAY * rng.random_range(1..6);
            let leap = [0, 0, 0, 0, -2 * DAY, -YEAR, 11 * YEAR, 30 * YEAR][rng.random_range(0..8)];
            let student = format!("Student {step}.");
            add_class(&upkeep, &student).await;
            let before = daily(&database).len();

            let wakings = if rng.random_bool(0.3) { rng.random_range(0..15) } else { usize::MAX };
            let has_finished = killed_after(wakings, upkeep.disk_round(true_time + leap)).await;
            stop(&upkeep).await;
            let today = Some(backup::local_time(true_time + leap).date());
            if has_finished && today != last_day {
                last_good = student;
            }
            last_day = daily(&database).first().map(|latest| latest.made_at.unwrap().date());

            assert!(daily(&database).len() >= before, "seed {seed}, step {step}");
            let Some(latest) = Remedy::find(&database).await.backup else {
                upkeep = start(&database).await.unwrap();
                continue;
            };
            assert!(holds(&latest, &last_good) && holds(&latest, "Xanthippe"), "{seed}, {step}");
            if rng.random_bool(0.15) {
                fs::remove_file(&database).unwrap();
                assert!(start(&database).await.is_err(), "seed {seed}, step {step}");
                restore(&latest, &database).await.unwrap();
            }
            upkeep = start(&database).await.unwrap();
            assert!(has_names(&upkeep, room).await, "seed {seed}, step {step}");
        }
        let kept = daily(&database).len();
        assert!((7..=25).contains(&kept), "{kept} are kept");
        stop(&upkeep).await;
    }
}

#[tokio::test]
async fn a_server_that_runs_every_day_keeps_fourteen_days() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("lastcoin.db");
    let upkeep = start(&database).await.unwrap();
    let mut counts = Vec::new();
    for half_days in 0..34 {
        upkeep.disk_round(live::now() + half_days / 2 * DAY).await.unwrap();
        counts.push(daily(&database).len());
    }
    assert_eq!((counts[1], counts[2], counts[3], counts[33]), (0, 1, 1, 14));
}

#[tokio::test]
async fn after_a_leap_old_rooms_wait_for_the_owner_and_are_backed_up_first() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("lastcoin.db");
    let upkeep = start(&database).await.unwrap();
    let room = add_room(&upkeep, "Xanthippe").await;
    upkeep.keep_names_for(Some(12)).await.unwrap();

    let later = live::now() + 2 * YEAR;
    for day in 0..3 {
        upkeep.disk_round(later + day * DAY).await.unwrap();
        assert_eq!(upkeep.rooms_awaiting_the_owner(later + day * DAY).await.unwrap(), 1);
        assert!(has_names(&upkeep, room).await);
    }
    upkeep.store.believe_clock(later + 3 * DAY).await.unwrap();
    upkeep.anonymise_old_rooms(later + 3 * DAY).await.unwrap();
    assert!(!has_names(&upkeep, room).await);
    let backups = daily(&database);
    assert!(backups.len() == 4 && holds(&backups[0].path, "Xanthippe"));
}

#[tokio::test]
async fn erased_text_leaves_the_servers_own_backups_within_fourteen_days() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("lastcoin.db");
    let upkeep = start(&database).await.unwrap();
    add_class(&upkeep, "Xanthippe").await;
    let now = live::now();
    for reason in [Reason::BeforeUpgrade, Reason::Replaced, Reason::Asked, Reason::Daily] {
        upkeep.make_backup(reason, now).await.unwrap();
    }
    upkeep.erase_pupil(1).await.unwrap();
    let holders = || -> Vec<Reason> {
        let all = backup::list(&database).into_iter();
        all.filter(|backup| holds(&backup.path, "Xanthippe")).map(|backup| backup.reason).collect()
    };
    upkeep.disk_round(now + 12 * DAY).await.unwrap();
    assert_eq!((holders().len(), upkeep.backups_to_replace().await.unwrap().len()), (4, 3));
    upkeep.disk_round(now + 14 * DAY).await.unwrap();
    assert_eq!(holders(), [Reason::Asked]);
    assert!(upkeep.backups_to_replace().await.unwrap().is_empty());
}
