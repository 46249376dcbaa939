//! The answers in the rows of `hanoi batch`.

use crate::common::{batch, objects};
use serde_json::{Value, json};

/// Each answer's report, for the tower of two disks.
fn reports(options: &str, answers: Value) -> Vec<Value> {
    let line = |answer| json!({"disks": 2, "answer": answer}).to_string() + "\n";
    objects(&batch(options, &answers.as_array().unwrap().iter().map(line).collect::<String>()))
}

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn answers_are_checked() {
    let answers = json!([
        "A->B\nA->C\nB->C",
        [[1, 0, 1], [2, 0, 2], [1, 1, 2]],
        [[0, 1], [0, 2], [1, 2]],
        ["A to B", "A to C", "B to C"],
        [["A", "B"], ["A", "C"], ["B", "C"]],
        "",
        [],
        [[2, 0, 2]],
        "no idea\u{1f600}",
        null
    ]);
    let (yes, blank) = ("solved", "incomplete");
    let expected = json!([yes, yes, yes, yes, yes, blank, blank, "illegal", "unreadable", null]);
    let rows = reports("", answers);
    assert_eq!(column(&rows, "verdict"), expected);
    assert!(rows.iter().all(|row| row["error"].is_null()));

    let run = batch("", "disks;answer\r\n2;\"A->B\nA->C\nB->C\"\r\n");
    assert!(
        run.stdout.starts_with("disks;answer;distance;verdict;solved;optimal;valid_moves;state;")
    );
    assert!(run.stdout.contains("B->C\";3;solved;true;true;3;\"//2,1\";"), "{}", run.stdout);

    let stuck = batch("", r#"{"disks":2,"rules":"AB","answer":"A->B"}"#);
    assert_eq!((&objects(&stuck)[0]["reachable"], stuck.status), (&json!(false), 1));
}

#[test]
fn every_kind_of_value_is_read_as_in_python() {
    let cases = include_str!("../../../../../tests/values.jsonl");
    // No `Value` holds the half of a character that one case has.
    let rows = batch(
        "-n 2",
        &cases.replace(r#""fault""#, r#""wanted_fault""#).replace(r#""valid_"#, r#""wanted_"#),
    );
    let rows = rows.stdout.replace(r"\ud83d", "");
    assert_eq!(rows.lines().count(), cases.lines().count());
    for row in rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()) {
        let found = (&row["valid_moves"], &row["fault"]["reason"]);
        assert_eq!(found, (&row["wanted_moves"], &row["wanted_fault"]), "{row}");
    }
}

#[test]
fn options_apply_to_a_list() {
    assert_eq!(reports("--peg-base 1", json!([[[1, 2], "1->3", [2, 3]]]))[0]["score"], 1.0);
    let escaped = r#"{"disks":1,"answer":[{"from":"\u7532","to":"\u4e19"}]}"#;
    assert_eq!(objects(&batch("--names 甲,乙,丙", escaped))[0]["solved"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_takes_no_more_memory_than_its_text() {
    // As a tree of values, each of these rows would take over 200 MB. Unlike the address space, the
    // data that is in use does not grow much with the number of cores.
    let cores = std::thread::available_parallelism().unwrap().get();
    let script = format!("ulimit -d {}; $0 batch", (100 + 3 * cores) << 10);
    for moves in ["[0,1],[1,0],", r#"{"from":0,"to":1},{"from":1,"to":0},"#] {
        let row = format!("{{\"disks\":1,\"answer\":[{}", moves.repeat(300_000));
        let row = row.trim_end_matches(',').to_owned() + "]}";
        let mut shell = std::process::Command::new("sh");
        let run = crate::common::run_command(
            shell.args(["-c", &script, crate::common::HANOI]),
            row.as_bytes(),
        );
        assert!(run.stdout.contains("\"valid_moves\":600000,"), "{}", run.stderr);
    }
}

#[test]
fn a_row_may_name_its_pegs() {
    let rows = [
        json!({"names": ["x", "y", "z"], "answer": "x->z"}),
        json!({"names": "x, y, z", "goal": "y", "answer": [["x", "y"]]}),
        json!({"names": null, "answer": "p->r"}),
        json!({"names": ["x", "y"], "answer": "x->y"}),
    ];
    let rows = objects(&batch("-n 1 --names p,q,r", &rows.map(|row| format!("{row}\n")).concat()));
    assert_eq!(column(&rows, "solved"), json!([true, true, true, null]));
    assert!(rows[3]["error"].as_str().unwrap().starts_with("names: give one name for each peg"));

    let run =
        batch("-n 1", "names;answer\nx,y,z;x->z\n['x', 'y', 'z'];x->z\nteam 1, team 2;A->C\n");
    assert_eq!((run.stdout.matches(";1;solved;").count(), run.status), (3, 0), "{}", run.stdout);
}

#[test]
fn a_row_with_no_score_still_has_a_reward() {
    let best = crate::common::output("solve 30 --pegs 5");
    let row = objects(&batch("-n 30 --pegs 5", &json!({"answer": best}).to_string())).remove(0);
    assert_eq!((&row["score"], &row["reward"]), (&Value::Null, &json!(1.0)));
    assert_eq!(row["reward_exact"], false);

    let table = batch("", "disks,answer\n1,A->B B->C\n").stdout;
    assert!(
        table.contains(",reward,notes,reward_exact,") && table.contains(",0.75,,true,"),
        "{table}"
    );
}

#[test]
fn no_row_s_result_depends_on_another() {
    // The limit is enough for some of these searches and not for others.
    let options = "-n 9 --pegs 4 --rules adjacent --max-memory 100000";
    let rows = [json!("A->B"), Value::Null, json!(""), json!("A->B B->C A->B")]
        .into_iter()
        .flat_map(|answer| ["B", "C", "D"].map(|goal| json!({"goal": goal, "answer": answer})))
        .map(|row| format!("{row}\n"));
    let rows: Vec<String> = rows.collect();
    let alone: String = rows.iter().map(|row| batch(options, row).stdout).collect();
    let known = alone.lines().filter(|line| !line.contains("\"distance\":null")).count();
    assert!(0 < known && known < rows.len(), "{known}");
    assert_eq!(batch(options, &rows.concat().repeat(3)).stdout, alone.repeat(3));
}

#[test]
fn an_answer_may_be_states_in_the_disk_order() {
    let rows = reports("--disk-order smallest-first --peg-base 0", json!(["00,10,12,22"]));
    assert_eq!((&rows[0]["optimal"], &rows[0]["valid_moves"]), (&json!(true), &json!(3)));
    let rows = reports("--disk-order smallest-first", json!(["AB AC BC"]));
    assert_eq!(rows[0]["optimal"], true);
}

#[test]
fn an_answer_may_end_in_half_a_character() {
    let run = batch("", r#"{"disks":1,"answer":"A->C\nDone \ud83d"}"#);
    assert!(run.stdout.contains(r#""verdict":"solved""#), "{}", run.stdout);
}
