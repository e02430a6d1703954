use std::{io::Write, process::Stdio};

use serde_json::{Value, json};

use crate::server::lastcoin;

fn answers(input: &[u8]) -> (Vec<Value>, Option<i32>) {
    let mut solver = lastcoin()
        .args(["solve", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    solver.stdin.take().unwrap().write_all(input).unwrap();
    let output = solver.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), output.status.code())
}

#[test]
fn each_line_gets_its_answer() {
    let cases = [
        (json!({"piles": [21]}), 1.0, json!([[1]])),
        (json!({"piles": [20]}), 0.0, json!([])),
        (json!({"piles": [23]}), 1.0, json!([[3]])),
        (json!({"piles": [0], "last": "loses"}), 1.0, json!([])),
        (json!({"piles": [3, 3], "take": "any", "reach": "equal"}), 1.0, json!([[3, 3]])),
        (json!({"piles": [8], "take": "double"}), 0.0, json!([])),
        (json!({"piles": [8], "take": "double", "previous": 4}), 1.0, json!([[8]])),
        (json!({"piles": [4], "jokers": 1}), 0.75, json!([[3]])),
        (json!({"piles": [5], "tiles": "RGBYR", "symbols": []}), 1.0, json!([[1]])),
    ];
    let input: String = cases.iter().map(|case| format!("{}\r\n", case.0)).collect();
    let expected =
        cases.map(|(_, chance, moves)| json!({"win_chance": chance, "best_moves": moves}));
    assert_eq!(answers(format!("\u{feff}{input}").as_bytes()), (expected.into(), Some(0)));
}

#[test]
fn a_bad_line_gets_an_error_and_later_lines_are_still_answered() {
    let (answers, status) = answers(b"nonsense\n\xff\n[21]\n{\"piles\": [5000]}\n{\"piles\": [5]}");
    assert!(answers[..4].iter().all(|answer| answer["error"].is_string()));
    assert!(answers[3]["error"].as_str().unwrap().contains("0 to 1000"));
    assert_eq!((&answers[4]["best_moves"], status), (&json!([[1]]), Some(1)));
}

#[test]
fn a_person_is_told_the_rules_the_result_and_the_method() {
    for (arguments, words) in [
        (
            "21",
            "Take 1, 2 or 3 coins. The last coin wins.\n\nThe side to move wins, by taking 1.\nAlways leave the other side a losing number: 4, 8, 12, 16, 20.",
        ),
        (
            "3 5 7 --take ANY",
            "by taking 1 from A, 1 from B or 1 from C.\nThe nim-sum (XOR) of the piles is 1.",
        ),
        ("20 --take double", "13 + 5 + 2"),
        ("6,10 --take any --reach equal", "are (1, 2), (3, 5), (4, 7), (6, 10)."),
        ("52 --jokers 2", "wins 51.8% of games, by taking 2"),
        ("0", "No move is left. The side to move has lost."),
    ] {
        let output = lastcoin().arg("solve").args(arguments.split(' ')).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(words), "{text}");
    }
}
