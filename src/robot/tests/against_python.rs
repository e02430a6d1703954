//! Our interpreter beside CPython's, on programs that are written at random.

use std::{collections::BTreeMap, fs, process::Command};

use serde_json::{Value as Json, json};

use super::{random_programs::Author, *};
use crate::robot::language::Machine;

const PILES: [u16; 3] = [3, 5, 7];
const THEY_TOOK: u16 = 2;

/// Prints what each program returns, or its error and the first line of the statement that raised it.
const RUNNER: &str = r#"
import ast, inspect, json, sys, traceback, warnings
warnings.simplefilter("ignore")

def run(program):
    given = {"piles": [3, 5, 7], "coins": 15, "they_took": 2}
    try:
        names = {}
        exec(program, names)
        take = names["take"]
        value = take(**{name: given[name] for name in inspect.signature(take).parameters})
    except Exception as error:
        kind, line = type(error).__name__, traceback.extract_tb(error.__traceback__)[-1].lineno
        line = max(node.lineno for node in ast.walk(ast.parse(program)) if isinstance(node, ast.stmt) and node.lineno <= line)
        return {"error": kind, "line": None if kind == "UnboundLocalError" else line}
    if isinstance(value, (list, tuple)):
        return [int(item) for item in value]
    return None if value is None else int(value)

print(json.dumps([run(program) for program in json.load(open(sys.argv[1], encoding="utf-8"))]))
"#;

/// It is `None` if the program is refused, or reaches one of the limits that CPython does not have.
fn our_answer(text: &str) -> Option<Json> {
    let program = Program::parse(text).ok()?;
    let mut machine = Machine::new(&program, &PILES, THEY_TOOK, 20_000);
    let error = match machine.run() {
        Ok(Value::List(items)) => return Some(json!(*items.borrow())),
        Ok(number) => return Some(json!(number.number().unwrap())),
        Err(Fault::ReturnedNothing) => return Some(Json::Null),
        Err(Fault::OutOfSteps | Fault::TooBig | Fault::ListInList) => return None,
        Err(Fault::DividedByZero) => "ZeroDivisionError",
        Err(Fault::NoValue(_)) => "UnboundLocalError",
        Err(Fault::NoSuchItem { .. }) => "IndexError",
        Err(Fault::NeedsNumber | Fault::NeedsList) => "TypeError",
        Err(Fault::EmptyList | Fault::RangeStandsStill | Fault::Unpacking { .. }) => "ValueError",
    };
    // CPython 3.11 sometimes puts this one error on the line before its own.
    let line = (error != "UnboundLocalError").then_some(machine.line);
    Some(json!({ "error": error, "line": line }))
}

#[test]
#[ignore = "it needs Python 3, so it runs only in .ci/run"]
fn thousands_of_programs_mean_what_they_mean_in_python() {
    let mut author = Author(SmallRng::seed_from_u64(1));
    let whole: Vec<String> = (0..6000).map(|_| author.program()).collect();
    let garbled: Vec<String> =
        whole.iter().cycle().take(30_000).map(|text| author.garble(text)).collect();
    let answered = |text: &String| Some((tidy(text), our_answer(text)?));
    let (texts, ours): (Vec<String>, Vec<Json>) =
        whole.iter().chain(&garbled).filter_map(answered).unzip();

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, json!(texts).to_string()).unwrap();
    let output = Command::new("python3").args(["-c", RUNNER]).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let theirs: Vec<Json> = serde_json::from_slice(&output.stdout).unwrap();

    assert_eq!(theirs.len(), ours.len());
    let mut kinds = BTreeMap::<&str, usize>::new();
    for ((text, ours), theirs) in texts.iter().zip(&ours).zip(&theirs) {
        assert_eq!(ours, theirs, "\n{text}");
        let kind =
            if ours.is_null() { "nothing" } else { ours["error"].as_str().unwrap_or("a value") };
        *kinds.entry(kind).or_default() += 1;
    }
    println!("{} programs agreed: {kinds:?}", texts.len());
    assert!(
        kinds.len() == 7 && kinds.values().all(|&count| count >= 50) && kinds["a value"] >= 3000
    );
}

#[test]
fn no_garbled_program_makes_the_parser_or_the_interpreter_panic() {
    let mut author = Author(SmallRng::seed_from_u64(2));
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..3000 {
        let whole = author.program();
        let text = author.garble(&whole);
        match Program::parse(&text) {
            Ok(_) => accepted += usize::from(our_answer(&text).is_some()),
            Err(refusal) => {
                assert!((1..=text.lines().count()).contains(&refusal.line), "{refusal:?}\n{text}");
                refused += 1;
            }
        }
    }
    assert!(accepted > 100 && refused > 1000, "{accepted} and {refused}");
}
