//! `hanoi batch`.

mod answers;
mod columns;
mod encodings;
mod results;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{batch, command, in_place, objects, output, refused};
use serde_json::json;

#[track_caller]
fn gives(input: &str, expected: &str) {
    let run = batch("", input);
    assert_eq!((run.stdout.as_str(), run.status), (expected, 0), "{}", run.stderr);
}

/// Asserts that nothing is written, be it to a pipe or over the table.
#[track_caller]
fn is_refused(options: &str, table: &str, words: &str) {
    let run = batch(options, table);
    assert_eq!((run.status, &*run.stdout), (2, ""), "{table}: {}", run.stderr);
    assert!(run.stderr.contains(words), "{table}: {}", run.stderr);
    assert_eq!(in_place(options, table.as_bytes()), table.as_bytes());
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
    gives("\"disks\",\"x\"\n\"3\",\"\"\n", "\"disks\",\"x\",distance,error\n\"3\",\"\",7,\n");
    gives("sep=;\ndisks;x;\n3;1,5;;\n", "sep=;\ndisks;x;;distance;error\n3;1,5;;7;;\n");
    gives("Disks,9\nid,disks\n1,3E+00\n", "Disks,9\nid,disks,distance,error\n1,3E+00,7,\n");
    gives("start\n3,2,1//\n", "start;distance;error\n3,2,1//;7;\n");
    gives("start\n\"3,2,1//\"\n", "start,distance,error\n\"3,2,1//\",7,\n");
    gives("disks\n３\n", "disks,distance,error\n３,7,\n");
    gives("disks,x\n3,\"\nstart,goal\n\"\n", "disks,x,distance,error\n3,\"\nstart,goal\n\",7,\n");
    gives("disks\n\u{feff}\n2\n\u{feff}", "disks,distance,error\n\u{feff}\n2,3,\n\u{feff}");
    gives(
        "\"time\n(s)\",disks\n\"Hi\" I said,1\n",
        "\"time\n(s)\",disks,distance,error\n\"Hi\" I said,1,1,\n",
    );
    gives(
        "x,disks\n\"a\n\"\"b\"\"\" ,2\n5\" wide,1\n",
        "x,disks,distance,error\n\"a\n\"\"b\"\"\" ,2,3,\n5\" wide,1,1,\n",
    );
}

#[test]
fn prose_in_a_row_is_not_the_header() {
    for (header, row, d) in [
        ("id;x;disks", "1;Given the pegs, disks, rules, and goal;1", ';'),
        ("id\tx\tdisks", "1\tGiven the pegs, disks, rules, and goal\t1", '\t'),
        ("id,x,disks", "1,\"So:\nPegs\tStart\tGoal\n\",1", ','),
    ] {
        let scored = format!("{header}{d}distance{d}error\n{row}{d}1{d}\n");
        gives(&format!("{header}\n{row}\n"), &scored);
    }
    gives("Start, again\nid;disks\na;1\n", "Start, again\nid;disks;distance;error\na;1;1;\n");
}

#[test]
fn a_bad_row_gets_its_error_and_the_rest_go_on() {
    let run = batch("", "disks,start,goal\n=1+1,,\n,3,2,1//,C\n1.000,,\n2,1,B\n3,A,B\n2,A,C\n");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[1].starts_with("=1+1,,,,\"disks: give a whole number"));
    assert!(lines[2].starts_with(",3,2,,\"the row has 5 cells") && lines[2].ends_with("\",1//,C"));
    assert!(lines[3].contains("whole number") && lines[4].contains("--peg-base"));
    assert_eq!((lines[5], lines[6], run.status), ("3,A,B,7,", "2,A,C,3,", 1));
    assert!(run.stderr.contains("4 of 6 row(s) in error; the first, on line 2"), "{}", run.stderr);

    let run = batch(
        "",
        "{\"disks\": 3\n[1]\n{\"disks\":2,\"rules\":\"AB\"}\n{\"disks\":1,\"DISKS\":2}\n{}\n{\"disks\":2}\n",
    );
    assert_eq!(objects(&batch("", "Starting\n{\"disks\":2}\n"))[1]["distance"], 3);
    let rows = objects(&run);
    assert_eq!((&rows[0]["input"], &rows[1]["input"]), (&json!("{\"disks\": 3"), &json!("[1]")));
    assert!(rows[..5].iter().all(|row| row["error"].is_string() && row["distance"].is_null()));
    assert_eq!((&rows[5], run.status), (&json!({"disks": 2, "distance": 3, "error": null}), 1));
}

#[test]
fn a_row_of_totals_is_no_puzzle() {
    let run = batch("", "id,disks\na,1\nb,2\nTotal,3\n");
    assert!(run.stdout.contains("b,2,3,\nTotal,3,,\"this row holds totals"), "{}", run.stdout);
    assert!(batch("", "id,disks,answer\nTotal,3,\n").stderr.contains("this row holds totals"));
}

#[test]
fn a_json_line_keeps_its_own_text() {
    gives(
        concat!(
            "{\"z\":123456789012345678901234567890,\"a\":[1.10,1e999,NaN],\"Disks\":64}\r\n\r\n",
            " {\"\\u00e9\": \"\\ud83d\", \"DISTANCE\": null, \"start\": [[2.0], [1], []], \"goal\": 1} "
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
}

#[test]
fn rows_keep_their_order_and_generated_ones_their_distance() {
    let generated = output("generate 9 --count 5000 --rules cyclic --distance 1..4000");
    gives(&generated, &generated.replace("}\n", ",\"error\":null}\n"));
}

#[test]
fn a_row_has_the_whole_memory_limit_whatever_the_cores() {
    let puzzle = "9 --pegs 4 --rules adjacent";
    let fits = |bytes: &u64| {
        crate::common::run(&format!("count {puzzle} --max-memory {bytes}")).status == 0
    };
    let enough = (10..32).map(|power| 1 << power).find(fits).unwrap();
    let distance = output(&format!("count {puzzle}"));
    let limited = |bytes| batch(&format!("-n {puzzle} --max-memory {bytes}"), "goal\nD\nD\nD\n");
    assert_eq!(limited(enough).stdout.matches(&format!("D,{},\n", distance.trim())).count(), 3);
    assert_eq!(limited(enough / 2).stdout.matches("needs more than").count(), 3);
}

#[test]
fn a_row_comes_out_before_the_input_ends() {
    let mut child = command("batch")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut line) = (child.stdin.take().unwrap(), String::new());
    input.write_all(b"{\"disks\":3}\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "{\"disks\":3,\"distance\":7,\"error\":null}\n");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_refusal_does_not_wait_for_the_input_to_end() {
    let mut child = command("batch").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"{\"disks\":3,\"num_pegs\":4}\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn rows_left_without_a_score_are_pointed_out() {
    let rows = b"disks,answer\n2,A->B\n30,A->B\n";
    let run = crate::common::run_command(&mut crate::common::command("batch --pegs 5"), rows);
    assert!(run.status == 0 && run.stderr.contains("1 row(s) have a verdict"), "{}", run.stderr);
}

#[test]
fn a_sep_line_gives_the_delimiter() {
    gives(
        "sep=|\nid|start|goal\na,b|3/2,1/|\"2 1|3|\"\n",
        "sep=|\nid|start|goal|distance|error\na,b|3/2,1/|\"2 1|3|\"|5|\n",
    );
    gives("\"SEP=:\"\r\ndisks:x\r\n2:y\r\n", "\"SEP=:\"\r\ndisks:x:distance:error\r\n2:y:3:\r\n");
    gives("sep=;\ndisks,x\n2,y\n", "sep=;\ndisks,x,distance,error\n2,y,3,\n");
    assert!(batch("", "sep=:\ndisks:x\n1:y\nno:y\n").stdout.ends_with("not \"\"no\"\"\"\n"));
}

#[test]
fn a_state_that_became_a_date_is_named_as_one() {
    let table = batch("", "start,goal\n3/2/2001,C\n03/02/2001,C\nA,36952\n36952.0,C\n3|2|1,C\n");
    assert_eq!(table.stdout.matches("date that a spreadsheet").count(), 4, "{}", table.stdout);
    assert!(table.stdout.ends_with("3|2|1,C,5,\n"), "{}", table.stdout);
    assert!(batch("", r#"{"start":36952}"#).stderr.contains("date that a spreadsheet"));
    let pegs = batch("--disk-order largest-first --peg-base 0", "start\n22220\n");
    assert!(pegs.stdout.ends_with("22220,1,\n"), "{}", pegs.stdout);
}

#[test]
fn a_json_array_comes_out_as_one_with_its_indentation() {
    let rows = json!([{"disks": 1, "x": {"a": ["]", "\"}\\"]}}, {"disks": 2}]);
    let mut scored = rows.clone();
    for (row, distance) in scored.as_array_mut().unwrap().iter_mut().zip([1, 3]) {
        (row["distance"], row["error"]) = (json!(distance), json!(null));
    }
    gives(&rows.to_string(), &scored.to_string());
    gives(&format!("{rows:#}\n"), &format!("{scored:#}\n"));
    gives(
        &format!("{:#}\n{:#}\n", rows[0], rows[1]),
        &format!("{:#}\n{:#}\n", scored[0], scored[1]),
    );
    gives(
        "\u{feff}[{\"disks\": 1, \"loss\": -Infinity}]\r\n",
        "\u{feff}[{\"disks\": 1, \"loss\": -Infinity, \"distance\": 1, \"error\": null}]\r\n",
    );

    let run = batch("", "[\n{\"disks\":1},\nnull,\n{\n\"disks\":\"x\"}]");
    let errors = serde_json::from_str::<Vec<serde_json::Value>>(&run.stdout).unwrap();
    assert_eq!(
        errors.iter().map(|it| it["error"].is_string()).collect::<Vec<_>>(),
        [false, true, true]
    );
    assert!(run.stderr.contains("2 of 3 row(s) in error; the first, on line 3"), "{}", run.stderr);
}

#[test]
fn a_table_of_which_no_row_can_be_read_is_refused_and_left_alone() {
    for (table, words) in [
        ("", "has no rows"),
        ("[]", "has no rows"),
        ("disks,goal\n", "has no rows"),
        ("disks\nthree\nfour\n", "can be read; line 2: disks: give a whole number"),
        ("{\"disks\": 3\n{'disks': 3}\n", "can be read; line 1: the row is no JSON object"),
        ("disks,start,Start\n", "two columns are named start"),
    ] {
        is_refused("", table, words);
    }
    assert_eq!(batch("", "disks,rules\n2,AB\n").status, 1);
    refused("batch --rules nonsense", 2, "unknown rules");
}

#[test]
fn a_row_whose_end_cannot_be_found_stops_the_run_at_its_line() {
    for end in ["\n", "\r\n", "\r"] {
        for (stray, later) in [("\"a,3", "\"c\",5"), ("a,\"3", "c,5"), ("\"a,3", "2\" c,5")] {
            let table =
                ["Title", "id,disks", "\"x", "y\",1", "", stray, "b,4", later, ""].join(end);
            is_refused("", &table, "line 6: a quote opens a cell and does not close it");
        }
    }
    for (rest, words) in [
        ("", "line 2: the JSON is cut off"),
        ("{\"disks\":", "line 2: the JSON is damaged: EOF"),
        ("{\"id\":\"a},\n{\"disks\":2}]", "line 2: the JSON is damaged: control character"),
    ] {
        is_refused("", &format!("[{{\"disks\":1}},\n{rest}"), words);
    }
}

#[test]
fn a_row_past_the_limit_stops_the_run_at_its_line() {
    let run = batch("", &format!("{{\"disks\":1}}\n\n{{{}", " ".repeat(257 << 20)));
    let words = "line 3: the row is past the limit of 256 MiB";
    assert!(run.status == 3 && run.stderr.contains(words), "{}", run.stderr);
}

#[test]
fn a_row_may_end_anywhere_in_what_is_read_at_a_time() {
    // Rows of an odd length put each of their bytes at the end of some buffer.
    let (header, row) = ("x,disks\r\n", "\"ab,\"\"\r\n\",1\r\n\r\n");
    let rows = 20_000;
    let scored = row.replace(",1", ",1,1,").repeat(rows);
    gives(&(header.to_owned() + &row.repeat(rows)), &format!("x,disks,distance,error\r\n{scored}"));
}

#[test]
fn the_name_of_the_output_must_suit_the_table() {
    let folder = tempfile::tempdir().unwrap();
    for (table, output, status) in [
        ("a.jsonl", "b.ndjson", 0),
        ("a.jsonl", "b.txt", 0),
        ("a.json", "b.json", 0),
        ("a.jsonl", "b.json", 2),
        ("a.jsonl", "b.csv", 2),
        ("indented.json", "b.jsonl", 2),
        ("a.jsonl", "b.xlsx", 2),
    ] {
        let text = if table == "indented.json" { "{\n\"disks\":1}" } else { "{\"disks\":1}\n" };
        std::fs::write(folder.path().join(table), text).unwrap();
        let mut batch = command(&format!("batch {table} -o {output}"));
        let run = crate::common::run_command(batch.current_dir(&folder), b"");
        assert_eq!(run.status, status, "{table} to {output}: {}", run.stderr);
    }
}
