//! What a restore brings back, and what it does not.

use crate::{
    classes::Term,
    homework::{cards, invent, opens, set_homework, sign_in},
    server::{Browser, PASSWORD, Server, TOKEN, lastcoin},
};

pub fn back_up(server: &Server) -> String {
    let made = lastcoin().args(["backup", "--data-dir"]).arg(server.folder.path()).output();
    String::from_utf8(made.unwrap().stdout).unwrap().trim().to_owned()
}

/// Gives what the owner is told to check.
pub fn restore(server: &Server, file: &str) -> String {
    let mut command = lastcoin();
    let output =
        command.args(["restore", file, "--data-dir"]).arg(server.folder.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    said
}

async fn signs_in(server: &Server, name: &str, password: &str) -> bool {
    let fields = [("name", name), ("password", password)];
    Browser::new().submit(server, "/teacher/sign-in", &fields).await.status == 200
}

#[tokio::test]
async fn whoever_was_removed_signed_out_or_erased_stays_so_and_a_deleted_room_comes_back() {
    let mut term = set_homework(Term::of("Amara\nXanthippe").await, &[]).await;
    let homework = term.room.code.clone();
    let (old_cards, phone) = (cards(&term).await, Browser::new());
    let seat = sign_in(&term, &phone, &old_cards[0]).await.path;
    let writer = Browser::new();
    let writers_seat = sign_in(&term, &writer, &old_cards[1]).await.path;
    invent(&term, &writer, &writers_seat, "3", "Quixotic words").await.expect(200);
    let anonymised = term.open_room(&[("title", "Zephyr")], &["Yarrow"]).await;
    let deleted = term.open_room(&[("title", "By mistake")], &["Wilhelmina", "Kept"]).await;
    let (server, owner) = (term.server(), &term.teacher);
    let colleague = Browser::colleague(server, "Gone").await;
    let set_password = async |password| {
        owner
            .submit(server, "/teacher/password", &[("name", "Owner"), ("password", password)])
            .await
    };
    set_password(PASSWORD).await.expect(200);
    let lost = Browser::teacher(server).await;
    let backup = back_up(server);

    set_password("another long password").await.expect(200);
    let id =
        owner.open(server, "/teacher/colleagues").await.between("name=\"teacher\" value=\"", "\"");
    owner
        .submit(server, "/teacher/colleagues", &[("do", "remove"), ("teacher", &id)])
        .await
        .expect(200);
    term.change(&[("do", "replace_card"), ("student", "1")]).await.expect(200);
    term.change(&[("do", "erase"), ("student", "2")]).await.expect(200);
    server.form(TOKEN, &format!("{anonymised}/erase"), &[("seat", "all")]).await.expect(303);
    server.form(TOKEN, &format!("{deleted}/erase"), &[("seat", "1")]).await.expect(303);
    server
        .form(TOKEN, &format!("{deleted}/delete"), &[("code", &term.room.code)])
        .await
        .expect(303);
    let new_cards = cards(&term).await;

    term.room.server.kill();
    assert_eq!(restore(term.server(), &backup), "");
    for text in ["Xanthippe", "Quixotic", "Zephyr", "Yarrow", "Wilhelmina"] {
        assert!(!term.server().stores(text), "{text} came back");
    }
    term.room.server.restart();
    term.room.code = homework;
    let server = term.server();
    term.teacher.open(server, &deleted).await.says("By mistake").says("Kept");
    for browser in [&colleague, &lost] {
        browser.open(server, "/teacher").await.expect(401);
    }
    assert!(
        !signs_in(server, "Gone", PASSWORD).await && !signs_in(server, "Owner", PASSWORD).await
    );
    assert!(signs_in(server, "Owner", "another long password").await);
    term.teacher.open(server, "/teacher/colleagues").await.says("Only you");
    assert!(!opens(&term, &phone, &seat).await);
    sign_in(&term, &phone, &old_cards[0]).await.expect(403);
    assert_eq!(sign_in(&term, &phone, &new_cards[0]).await.path, seat);
}

#[tokio::test]
async fn without_the_replaced_database_everyone_is_signed_out_and_the_owner_is_told() {
    let mut term = set_homework(Term::of("Amara").await, &[]).await;
    let (card, phone) = (cards(&term).await.remove(0), Browser::new());
    let seat = sign_in(&term, &phone, &card).await.path;
    let backup = back_up(term.server());
    term.room.server.kill();
    term.server().sql("PRAGMA wal_checkpoint(TRUNCATE)").await;
    std::fs::write(term.server().folder.path().join("lastcoin.db"), "garbage").unwrap();

    let said = restore(term.server(), &backup);
    assert!(said.contains("signed out") && said.contains("erasing a student"), "{said}");
    term.room.server.restart();
    term.teacher.open(term.server(), "/teacher").await.expect(401);
    assert!(!opens(&term, &phone, &seat).await);
    assert_eq!(sign_in(&term, &phone, &card).await.path, seat);
}
