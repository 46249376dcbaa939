//! `hanoi batch`.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::{Run, command, output, refused, run_command};
use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use serde_json::{Value, json};

fn batch(options: &str, input: &str) -> Run {
    run_command(&mut command(&format!("batch {options}")), input.as_bytes())
}

#[track_caller]
fn gives(input: &str, expected: &str) {
    let run = batch("", input);
    assert_eq!((run.stdout.as_str(), run.status), (expected, 0), "{}", run.stderr);
}

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The bytes of a file after `batch` has replaced it with its own output.
fn in_place(bytes: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t"), bytes).unwrap();
    run_command(command("batch t -o t").current_dir(&folder), b"");
    fs::read(folder.path().join("t")).unwrap()
}

#[test]
fn the_dialect_and_every_cell_are_kept() {
    for separator in [",", ";", "\t"] {
        for end in ["\n", "\r\n", "\r"] {
            let form = |text: &str| text.replace('|', separator).replace('\n', end);
            gives(
                &form(
                    "\u{feff}Start\n\nGroup||\nID| DISKS |Rules\n007|\"3\"|\n\n||\n1e5|2.0|adjacent\n  \n\"a\"\"\nb\"|4",
                ),
                &form(
                    "\u{feff}Start\n\nGroup||\nID| DISKS |Rules|distance|error\n007|\"3\"||7|\n\n||||\n1e5|2.0|adjacent|8|\n  \n\"a\"\"\nb\"|4||15|",
                ),
            );
        }
    }
    gives(
        "\"disks\",\"x\"\n\"3\",\"\"\n",
        "\"disks\",\"x\",\"distance\",\"error\"\n\"3\",\"\",\"7\",\"\"\n",
    );
    gives("sep=;\ndisks;x;\n3;1,5;;\n", "sep=;\ndisks;x;;distance;error\n3;1,5;;7;;\n");
    gives("Disks,9\nid,disks\n1,3E+00\n", "Disks,9\nid,disks,distance,error\n1,3E+00,7,\n");
    gives("start\n3,2,1//\n", "start;distance;error\n3,2,1//;7;\n");
    gives("disks\n３\n", "disks,distance,error\n３,7,\n");
    gives("disks,x\n3,\"\nstart,goal\n\"\n", "disks,x,distance,error\n3,\"\nstart,goal\n\",7,\n");
    gives("disks,goal\n", "disks,goal,distance,error\n");
    gives("", "");
}

#[test]
fn every_encoding_comes_out_as_it_went_in() {
    let padding = "1,x\n".repeat(20_000);
    let table = |note: &str| format!("disks,note\n{padding}3,{note}\n");
    let result = |note: &str| {
        format!("disks,note,distance,error\n{}3,{note},7,\n", padding.replace('x', "x,1,"))
    };
    for (encoding, note) in
        [(GBK, "汉诺塔實驗"), (WINDOWS_1252, "café"), (SHIFT_JIS, "表ｱ塔"), (WINDOWS_1251, "Башня")]
    {
        assert!(in_place(&encoding.encode(&table(note)).0) == *encoding.encode(&result(note)).0);
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: String| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
        };
        assert!(in_place(&wide(table("塔🗼"))) == wide(result("塔🗼")));
    }
    assert_eq!(in_place(b"disks,x\n3,\xff\0\n"), b"disks,x,distance,error\n3,\xff\0,7,\n");
    // The second byte of 誠 in GBK is a backslash.
    let line = GBK.encode(r#"{"名":"汉诺塔誠","disks":1,"answer":"把盘子1从A移到C"}"#).0;
    let scored = in_place(&line);
    assert!(scored.starts_with(&line[..line.len() - 1]));
    assert!(GBK.decode(&scored).0.contains(r#""verdict":"solved""#));
}

#[test]
fn a_bad_row_gets_its_error_and_the_rest_go_on() {
    let run =
        batch("", "disks,start,goal\n=1+1,,\n,3,2,1//,C\n1.000,,\n2,1,B\n3,A,B\n3,\"A\n2,A,C\n");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[1].starts_with("=1+1,,,,\"disks: give a whole number"));
    assert!(lines[2].starts_with(",3,2,,\"the row has 5 cells") && lines[2].ends_with("\",1//,C"));
    assert!(lines[3].contains("whole number") && lines[4].contains("--peg-base"));
    assert!(lines[6].starts_with("3,\"A\",,,\"a quote is never closed"));
    assert_eq!((lines[5], lines[7], run.status), ("3,A,B,7,", "2,A,C,3,", 1));
    assert!(run.stderr.contains("5 of 7 row(s) in error; the first, on line 2"), "{}", run.stderr);

    let run = batch(
        "",
        "{\"disks\": 3\n[1]\n{\"disks\":2,\"rules\":\"AB\"}\n{\"disks\":1,\"DISKS\":2}\n{}\n{\"disks\":2}\n",
    );
    let rows = objects(&run);
    assert_eq!((&rows[0]["input"], &rows[1]["input"]), (&json!("{\"disks\": 3"), &json!("[1]")));
    assert!(rows[..5].iter().all(|row| row["error"].is_string() && row["distance"].is_null()));
    assert_eq!((&rows[5], run.status), (&json!({"disks": 2, "distance": 3, "error": null}), 1));
}

#[test]
fn a_row_of_totals_is_no_puzzle() {
    let run = batch("", "id,disks\na,1\nb,2\nTotal,3\n");
    assert!(run.stdout.contains("b,2,3,\nTotal,3,,\"this row holds totals"), "{}", run.stdout);
}

#[test]
fn a_json_line_keeps_its_own_text() {
    gives(
        concat!(
            "{\"z\":123456789012345678901234567890,\"a\":[1.10,1e999,NaN],\"Disks\":64}\r\n\r\n",
            " {\"\\u00e9\": \"\\ud83d\", \"DISTANCE\": \"?\", \"start\": [[2.0], [1], []], \"goal\": 1} "
        ),
        concat!(
            "{\"z\":123456789012345678901234567890,\"a\":[1.10,1e999,NaN],\"Disks\":64,",
            "\"distance\":\"18446744073709551615\",\"error\":null}\r\n\r\n",
            " {\"\\u00e9\": \"\\ud83d\", \"DISTANCE\": 3, \"start\": [[2.0], [1], []], \"goal\": 1, \"error\": null} "
        ),
    );
}

#[test]
fn options_stand_in_for_what_a_row_leaves_out() {
    let run = batch(
        "-n 2 --rules adjacent --goal 2 --peg-base 1",
        "disks,rules,goal\n3,,\n,classic,\n,,3\n",
    );
    assert_eq!(run.stdout, "disks,rules,goal,distance,error\n3,,,13,\n,classic,,3,\n,,3,8,\n");
    assert!(batch("", "disks,Start State\n3,B\n").stderr.contains("\"start state\" is not read"));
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
    let line = |answer| json!({"disks": 2, "answer": answer}).to_string() + "\n";
    let run = batch("", &answers.as_array().unwrap().iter().map(line).collect::<String>());
    let verdicts: Vec<Value> = objects(&run).iter().map(|row| row["verdict"].clone()).collect();
    let (yes, blank) = ("solved", "incomplete");
    let expected = json!([yes, yes, yes, yes, yes, blank, blank, "illegal", "unreadable", null]);
    assert_eq!((json!(verdicts), run.status), (expected, 0));

    let run = batch("", "disks;answer\r\n2;\"A->B\nA->C\nB->C\"\r\n");
    assert!(
        run.stdout.starts_with("disks;answer;distance;verdict;solved;optimal;valid_moves;state;")
    );
    assert!(run.stdout.contains("B->C\";3;solved;true;true;3;\"//2,1\";"), "{}", run.stdout);

    let stuck = batch("", r#"{"disks":2,"rules":"AB","answer":"A->B"}"#);
    assert_eq!((&objects(&stuck)[0]["reachable"], stuck.status), (&json!(false), 1));
}

#[test]
fn the_input_s_own_results_are_kept_but_for_the_distance() {
    let once = batch("", "Distance,disks,Error\n99,3,typo\n");
    assert_eq!(once.stdout, "Distance,disks,Error,hanoi_error\n7,3,typo,\n");
    assert!(once.stderr.contains("hanoi_error"));
    gives(&once.stdout, "Distance,disks,Error,hanoi_error,hanoi_error_2\n7,3,typo,,\n");

    let once = batch("", r#"{"disks":1,"answer":"1 3","score":"B+"}"#);
    let twice = objects(&batch("", &once.stdout)).remove(0);
    assert_eq!([&twice["score"], &twice["hanoi_score"]], [&json!("B+"), &json!(1.0)]);
    assert_eq!([&twice["verdict"], &twice["hanoi_verdict"]], [&json!("solved"); 2]);
}

#[test]
fn rows_keep_their_order_and_generated_ones_their_distance() {
    let generated = output("generate 9 --count 5000 --rules cyclic --distance 1..4000");
    gives(&generated, &generated.replace("}\n", ",\"error\":null}\n"));
}

#[test]
fn a_row_has_the_whole_memory_limit_whatever_the_cores() {
    let puzzle = "9 --pegs 4 --rules adjacent";
    let fits =
        |bytes: &u64| common::run(&format!("count {puzzle} --max-memory {bytes}")).status == 0;
    let enough = (10..32).map(|power| 1 << power).find(fits).unwrap();
    let distance = output(&format!("count {puzzle}"));
    let limited = |bytes| batch(&format!("-n {puzzle} --max-memory {bytes}"), "goal\nD\nD\nD\n");
    assert_eq!(limited(enough).stdout.matches(&format!("D,{},\n", distance.trim())).count(), 3);
    assert_eq!(limited(enough / 2).stdout.matches("needs more than").count(), 3);
}

#[test]
fn a_row_comes_out_before_the_input_ends() {
    let mut child = command("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"{\"disks\":3}\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "{\"disks\":3,\"distance\":7,\"error\":null}\n");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_is_no_table_is_refused_and_left_alone() {
    for (input, words) in [
        ("a,b\n1,2\n", "name its columns"),
        ("[\n{\"disks\":3}\n]", "one object a line"),
        ("disks,start,Start\n", "two columns are named start"),
        ("PK\u{3}\u{4}", "save the sheet as CSV"),
    ] {
        let run = batch("", input);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(words), "{input}");
        assert_eq!(in_place(input.as_bytes()), input.as_bytes());
    }
    let mut cut: Vec<u8> =
        "\u{feff}disks,goal\n3,C\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    cut.pop();
    assert_eq!(in_place(&cut), cut);
    refused("batch --rules nonsense", 2, "unknown rules");
}

#[test]
fn rows_left_without_a_score_are_pointed_out() {
    let rows = b"disks,answer\n2,A->B\n30,A->B\n";
    let run = common::run_command(&mut common::command("batch --pegs 5"), rows);
    assert!(run.status == 0 && run.stderr.contains("1 row(s) have a verdict"), "{}", run.stderr);
}
