use reqwest::Method;
use serde_json::json;

use crate::server::{Browser, Reply, Server, TOKEN};

const GRADEBOOK: &[u8] = b"First name,Last name,Email address,Groups,Quiz\n\
    Sam,Reed,sam1@school.example,Table 1,71.25\nSam,Reed,sam2@school.example,Table 2,0\nMei,Tanaka,mei@school.example,Table 2,0\n";

#[tokio::test]
async fn the_preview_gives_names_or_the_reason_why_not() {
    let server = Server::start();
    let preview = async |file: Vec<u8>| {
        Reply::of(
            server.request(Method::POST, "/api/v1/rosters/preview").bearer_auth(TOKEN).body(file),
        )
        .await
    };
    let canvas =
        preview(include_bytes!("../fixtures/rosters/canvas.csv").into()).await.expect(200).json();
    assert_eq!(canvas["names"], json!(["Amara Okafor", "Jonas Berg"]));
    assert_eq!(
        canvas["skipped"][1],
        json!({"line": 5, "text": "Student, Test", "why": "not_a_student"})
    );
    assert_eq!(canvas["doubts"], json!([]));
    let guessed = preview(b"Micha\xb3".into()).await.expect(200).json();
    assert!(guessed["doubts"][0].as_str().unwrap().contains("a guess"));
    assert!(preview(b"%PDF-1.7".into()).await.refused(422, "bad_roster").contains("a PDF"));
    assert!(preview(vec![b'a'; 3 << 20]).await.refused(413, "too_large").contains("2 MB"));
}

#[tokio::test]
async fn students_tap_their_names_groups_fill_teams_and_a_wrong_claim_is_released() {
    let server = Server::start();
    let teacher = Browser::teacher(&server).await;
    let list = teacher.make_list(&server, "Year 9", GRADEBOOK).await;
    let room = teacher.submit(&server, "/teacher/new", &[("list", &list)]).await.path;
    let join = room.replace("/teacher/rooms", "/j");
    let (joker, sam, mei) = (Browser::new(), Browser::new(), Browser::new());
    sam.open(&server, &join).await.says("Tap your name").says(">Sam Reed<").says(">Sam Reed (2)<");

    joker
        .submit(&server, &join, &[("place", "1")])
        .await
        .says("Go and find the <bdi translate=\"no\">Table 2");
    assert!(!sam.open(&server, &join).await.text.contains("(2)"));
    sam.submit(&server, &join, &[("place", "1")]).await.expect(409);
    teacher.submit(&server, &room, &[("do", "remove"), ("seat", "1")]).await.expect(200);
    sam.submit(&server, &join, &[("place", "1")]).await.says("Sam Reed (2)");
    mei.submit(&server, &join, &[("name", "mei  TANAKA")]).await.says("Mei Tanaka").says("Table 2");
    assert_eq!(
        ["Tanaka", "school.example", "71.25"].map(|text| server.stores(text)),
        [true, false, false]
    );

    let later = teacher
        .submit(&server, "/teacher/new", &[("list", &list), ("title", "A week later")])
        .await
        .path;
    mei.submit(&server, &later.replace("/teacher/rooms", "/j"), &[("place", "2")])
        .await
        .expect(200);
    teacher
        .open(&server, &format!("{room}/review/3"))
        .await
        .says("Room by room")
        .says("A week later");
    assert!(
        !teacher
            .open(&server, &format!("{room}/review/2"))
            .await
            .expect(200)
            .text
            .contains("A week later")
    );
}

#[tokio::test]
async fn headers_are_understood_in_every_language() {
    let server = Server::start();
    for (list, name) in [
        ("Apellidos;Nombre;Equipo\nGil;Ana;A\nPaz;Eva;B", "Ana Gil"),
        ("Nom;Prénom;Équipe\nRoux;Léa;A\nPetit;Tom;B", "Léa Roux"),
        ("Nachname;Vorname;Gruppe\nKoch;Jan;A\nWolf;Mia;B", "Jan Koch"),
        ("Sobrenome;Nome;Equipe\nLima;Bia;A\nDias;Rui;B", "Bia Lima"),
        ("Прізвище;Ім’я;Команда\nБойко;Оля;A\nМороз;Іван;B", "Оля Бойко"),
        ("اسم العائلة,الاسم الأول,الفريق\nحسن,ليلى,A\nعلي,عمر,B", "ليلى حسن"),
        ("الرقم,اسم الطالبة,المجموعة\n1,ليلى حسن,A\n2,نور علي,B", "ليلى حسن"),
        ("姓,名,小组\n李,明,A\n王,小芳,B", "李明"),
        ("学号,姓名,组别\n1,李明,A\n2,王小芳,B", "李明"),
    ] {
        let preview = server.request(Method::POST, "/api/v1/rosters/preview").bearer_auth(TOKEN);
        let read = Reply::of(preview.body(list)).await.expect(200).json();
        assert_eq!(
            (&read["names"][0], &read["groups"]),
            (&json!(name), &json!(["A", "B"])),
            "{read}"
        );
    }
}
