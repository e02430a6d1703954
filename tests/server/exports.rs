use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::{
    personas::{Class, perfect, smallest},
    server::{Reply, TOKEN},
};

const NAMES: [&str; 4] = ["=1+1", "3/5", "Zoë, \"Z\"", "李明"];

/// Two teams of two take one coin at a time from 3, 5 and 7.
async fn played() -> Class {
    let settings = json!({"title": "Año 9: \"A/B\"", "teams": 2, "pace": "instant", "board": {"piles": [3, 5, 7], "take": "any"}});
    let mut class = Class::open(settings, 0).await;
    for name in NAMES {
        class.join(json!({"name": name})).await;
    }
    class.start().await;
    class.play_out(&mut smallest).await;
    class.server.post("", &class.api("/seats"), json!({"name": "Silent"})).await.expect(201);
    class
}

async fn file(class: &Class, name: &str) -> Reply {
    class.server.get(TOKEN, &class.api(&format!("/export/{name}"))).await.expect(200)
}

#[tokio::test]
async fn csv_tables_agree_with_the_records_and_survive_a_spreadsheet() {
    let class = played().await;
    let records = class.records().await;
    let games = file(&class, "games.csv").await;
    assert!(games.text.starts_with("\u{feff}game,"));
    let disposition = games.headers["content-disposition"].to_str().unwrap();
    assert!(
        disposition.ends_with(&format!("UTF-8''A%C3%B1o%209%20AB%20{}-games.csv", class.code)),
        "{disposition}"
    );
    assert_eq!((games.table().len(), &*games.table()[0]["piles"]), (records.len(), "[3, 5, 7]"));

    let moves = file(&class, "moves.csv").await.table();
    let recorded = records.iter().flat_map(|record| record["moves"].as_array().unwrap());
    assert!(
        recorded
            .map(|made| made["verdict"].as_str().unwrap())
            .eq(moves.iter().map(|row| &row["verdict"]))
    );

    let (students, decisions) =
        (file(&class, "students.csv").await.table(), file(&class, "decisions.csv").await.table());
    let names: Vec<&str> = students.iter().map(|row| &*row["student"]).collect();
    assert_eq!(names, ["'=1+1", "'3/5", NAMES[2], NAMES[3], "Silent"]);
    for student in &students {
        let own =
            decisions.iter().filter(|row| row["seat"] == student["seat"] && row["measured"] == "1");
        assert_eq!(own.count().to_string(), student["informative"]);
    }
    assert_ne!(students[0]["accuracy_percent"], "");
    assert_eq!(
        ["informative", "accuracy_percent", "finding"].map(|column| &*students[4][column]),
        ["0", "", "too_little_evidence"]
    );
    class.server.get(TOKEN, &class.api("/export/secrets.csv")).await.refused(404, "not_found");
    class
        .server
        .get(&class.seats[0].token, &class.api("/export/games.csv"))
        .await
        .refused(401, "sign_in");
}

#[tokio::test]
async fn the_workbook_holds_all_four_tables_with_text_as_text() {
    let class = played().await;
    let mut workbook =
        Xlsx::new(std::io::Cursor::new(file(&class, "room.xlsx").await.bytes)).unwrap();
    assert_eq!(workbook.sheet_names(), ["games", "moves", "decisions", "students"]);
    let students = workbook.worksheet_range("students").unwrap();
    let rows: Vec<&[Data]> = students.rows().collect();
    assert_eq!(rows[1][..2], [Data::Float(1.0), Data::String("=1+1".into())]);
    let accuracy = rows[0].iter().position(|column| column == "accuracy_percent").unwrap();
    assert!(matches!((&rows[1][accuracy], &rows[5][accuracy]), (Data::Float(_), Data::Empty)));
    assert!(workbook.worksheet_formula("students").unwrap().is_empty());
}

#[tokio::test]
async fn without_names_no_file_holds_one_and_every_column_is_documented() {
    let class = played().await;
    let docs = include_str!("../../docs/research/exports.md");
    for name in ["games.csv", "moves.csv", "decisions.csv", "students.csv", "room.json"] {
        let reply = file(&class, &format!("{name}?names=no")).await;
        let sent = format!("{:?}{}", reply.headers, reply.text);
        assert!(
            ["1+1", "Zoë", "李明", "Año", "A%C3"].iter().all(|typed| !sent.contains(typed)),
            "{name}"
        );
        if name.ends_with(".csv") {
            reply.table()[0]
                .keys()
                .for_each(|column| assert!(docs.contains(&format!("`{column}`")), "{column}"));
        }
    }
    assert!(!class.teacher_page("/report?names=no").await.says("Student 3").text.contains("Zoë"));
    let whole = file(&class, "room.json").await.json();
    assert_eq!(
        (&whole["students"][0]["student"], &whole["records"]),
        (&json!("=1+1"), &json!(class.records().await))
    );
}

#[tokio::test]
async fn the_results_say_in_words_who_has_the_strategy() {
    let class = Class::started(json!({"lesson": "practice", "pace": "instant"}), 2).await;
    class.play_out(&mut |seat, game| [perfect, smallest][seat](seat, game)).await;
    let file = class.server.get(TOKEN, &class.api("/export/results.xlsx")).await.expect(200);
    let mut workbook = Xlsx::new(std::io::Cursor::new(file.bytes)).unwrap();
    let sheet = workbook.worksheet_range("results").unwrap();
    let rows: Vec<String> =
        sheet.rows().map(|row| format!("{}: {}, {}", row[0], row[3], row[4])).collect();
    assert_eq!(rows[0], "student: found_it_unaided, has_it_now");
    assert!(rows.contains(&"Student 1: yes, yes".to_owned()), "{rows:?}");
    assert!(rows.contains(&"Student 2: not shown, too few answers".to_owned()), "{rows:?}");
}
