//! `hanoi batch`.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use common::{batch, command, in_place, objects, output, refused};
use serde_json::json;

#[track_caller]
fn gives(input: &str, expected: &str) {
    let run = batch("", input);
    assert_eq!((run.stdout.as_str(), run.status), (expected, 0), "{}", run.stderr);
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
    gives("disks\n\u{feff}\n2\n\u{feff}", "disks,distance,error\n\u{feff}\n2,3,\n\u{feff}");
    gives("", "");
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
    assert!(batch("", "id,disks,answer\nTotal,3,\n").stdout.contains("this row holds totals"));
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
    let defaults = "disks (2) in 2 row(s), pegs (3, or as the states or rules show), rules \
                    (adjacent) in 2 row(s), start (the first peg), goal (2) in 2 row(s)\n";
    assert!(run.stderr.ends_with(defaults), "{}", run.stderr);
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
fn what_is_no_table_is_refused_and_left_alone() {
    for (input, words) in [
        ("a,b\n1,2\n", "name its columns"),
        ("[\n{\"disks\":3}\n]", "one object a line"),
        ("disks,start,Start\n", "two columns are named start"),
        ("PK\u{3}\u{4}", "save the sheet as CSV"),
    ] {
        let run = batch("", input);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(words), "{input}");
        assert_eq!(in_place("", input.as_bytes()), input.as_bytes());
    }
    let mut cut: Vec<u8> =
        "\u{feff}disks,goal\n3,C\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    cut.pop();
    assert_eq!(in_place("", &cut), cut);
    refused("batch --rules nonsense", 2, "unknown rules");
}

#[test]
fn rows_left_without_a_score_are_pointed_out() {
    let rows = b"disks,answer\n2,A->B\n30,A->B\n";
    let run = common::run_command(&mut common::command("batch --pegs 5"), rows);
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
    assert!(batch("", "sep=:\ndisks:x\nno:y\n").stdout.ends_with("not \"\"no\"\"\"\n"));
}

#[test]
fn a_stray_quote_spoils_only_its_own_row() {
    for end in ["\n", "\r\n", "\r"] {
        for (stray, later) in [
            ("\"a,3", "\"c\",5"),
            ("a,\"3", "c,\"5\""),
            ("\"a\",\"3", "\"\",5"),
            ("\"a,3", "2\" c,5"),
        ] {
            let run = batch("", &["id,disks", stray, "b,4", later, ""].join(end));
            let lines: Vec<&str> = run.stdout.split(end).collect();
            assert!(lines[1].starts_with(&format!("{stray}\",")), "{}", run.stdout);
            assert_eq!(lines[2..], ["b,4,15,", &format!("{later},31,"), ""]);
            let first = "1 of 3 row(s) in error; the first, on line 2: a quote is never closed";
            assert!(run.status == 1 && run.stderr.contains(first), "{}", run.stderr);
        }
    }
    gives("x,disks\n\"a\n\"\"b\"\"\" ,2\n", "x,disks,distance,error\n\"a\n\"\"b\"\"\" ,2,3,\n");
}

#[test]
fn columns_may_have_other_names() {
    let row = r#"{"id":1,"disks":3,"From":[[3],[2,1],[]],"to":[[],[2,1],[3]],"start":"B"}"#;
    let run = batch("--column start=from --column GOAL=To", row);
    assert_eq!((&objects(&run)[0]["distance"], run.status), (&json!(1), 0));
    assert!(
        run.stderr.contains("input: disks, From, to\n") && run.stderr.contains(": id, start\n")
    );

    let renamed =
        batch("--column disks=n --column pegs=k --column distance=best", "T\nk;n;best\n4;3\n");
    assert_eq!(renamed.stdout, "T\nk;n;best;error\n4;3;5;\n");
    let swapped =
        batch("-n 1 --rules cyclic --column start=goal --column goal=start", "start,goal\nA,B\n");
    assert!(swapped.stdout.ends_with("A,B,2,\n"), "{}", swapped.stdout);
    let unread = batch("--column goal=", "disks,goal\n2,pass the exam\n");
    assert!(unread.stdout.ends_with("exam,3,\n"), "{}", unread.stdout);
}

#[test]
fn a_column_that_is_named_must_be_there() {
    for table in ["disks,response\n1,A->C\n", "{\"disks\":1,\"response\":\"A->C\"}\n"] {
        let run = batch("--column answer=reply", table);
        let words = "no column \"reply\" for answer (--column), only disks, response";
        assert!(run.status == 2 && run.stderr.contains(words), "{}", run.stderr);
        assert_eq!(in_place("--column answer=reply", table.as_bytes()), table.as_bytes());
    }
    for (table, names) in [
        ("id,response\n1,A->C\n", "id, response"),
        ("Trial 2\n\nid;response\n1;A->B, B->C\n", "id, response"),
        ("sep=|\nid|response\n1|A->C\n", "id, response"),
        ("response\nA->C\n", "response"),
    ] {
        let run = batch("-n 1 --column answer=reply", table);
        let words = format!("no column \"reply\" for answer (--column), only {names}\n");
        assert!(run.status == 2 && run.stderr.ends_with(&words), "{}", run.stderr);
    }
    refused("batch --column reply=answer", 2, "give one of disks, pegs");
    refused("batch --column goal=a --column goal=b", 2, "goal twice");
}

#[test]
fn what_was_read_and_what_was_not_is_said_once() {
    let rows = "{\"disks\":1,\"num_pegs\":4}\n".repeat(3000) + r#"{"disks":1,"goal":1,"reply":""}"#;
    assert_eq!(
        batch("--rules cyclic", &rows).stderr,
        "note: columns read from standard input: disks, goal\n\
         note: carried along unread (see --column): num_pegs, reply\n\
         note: defaults stood in for pegs (3, or as the states or rules show), rules (cyclic), \
         start (the first peg), goal (the last peg) in 3000 row(s)\n"
    );
    assert!(batch("", "disks,Start State\n3,B\n").stderr.contains("(see --column): Start State\n"));
}

#[test]
fn a_distance_that_cannot_be_confirmed_is_kept() {
    let options = "-n 14 --pegs 4 --rules adjacent --max-memory 10000";
    let run = batch(options, "distance,goal\n1234.0,D\n,D\n77,Q\n");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[1].starts_with("1234.0,D,") && lines[1].contains("kept, but was not confirmed"));
    assert!(!lines[2].contains("confirmed") && lines[3].starts_with("77,Q,"), "{}", run.stdout);
    assert!(run.stderr.contains("2 row(s) keep their own distance"), "{}", run.stderr);

    let run = batch(options, r#"{"distance":1234,"answer":""}"#);
    assert_eq!((&objects(&run)[0]["distance"], run.status), (&json!(1234), 0));
    assert!(run.stderr.contains("not confirmed; the first is on line 1"), "{}", run.stderr);
}

#[test]
fn a_distance_that_is_wrong_is_replaced_with_a_note() {
    let run = batch("", "disks,rules,distance\n3,,7.0\n64,,18446744073709551615\n3,,8\n2,AB,3\n");
    let distances = run.stdout.lines().skip(1).map(|line| line.split(',').nth(2).unwrap());
    assert_eq!(distances.collect::<Vec<_>>(), ["7", "18446744073709551615", "7", ""]);
    let words = "2 row(s) had another distance than the one found, which has replaced it; the \
                 first is on line 4";
    assert!(run.stderr.contains(words), "{}", run.stderr);
}

#[test]
fn a_state_that_became_a_date_is_named_as_one() {
    let table = batch("", "start,goal\n3/2/2001,C\n03/02/2001,C\nA,36952\n36952.0,C\n3|2|1,C\n");
    assert_eq!(table.stdout.matches("date that a spreadsheet").count(), 4, "{}", table.stdout);
    assert!(table.stdout.ends_with("3|2|1,C,5,\n"), "{}", table.stdout);
    assert!(batch("", r#"{"start":36952}"#).stdout.contains("date that a spreadsheet"));
    let pegs = batch("--disk-order largest-first --peg-base 0", "start\n22220\n");
    assert!(pegs.stdout.ends_with("22220,1,\n"), "{}", pegs.stdout);
}

#[test]
fn a_table_s_row_past_the_limit_keeps_all_its_lines() {
    // Each cell counts for 24 bytes, so these pass the limit as a text of 256 MiB would, but sooner.
    let long = format!("3{},\"{}\"", ",".repeat(12 << 20), "A->B\r\n".repeat(50_000));
    let run = batch("", &format!("disks,start,x\r\n1\r\n{long}\r\n2\r\nx\r\n"));
    let rest =
        run.stdout.strip_prefix(&format!("disks,start,x,distance,error\r\n1,,,1,\r\n{long}"));
    let rest: Vec<&str> = rest.expect("the row is as it was").lines().collect();
    assert!(rest[0].starts_with(",,\"the row is past the limit of 256 MiB") && rest[1] == "2,,,3,");
    assert!(run.stderr.contains("2 of 4 row(s) in error; the first, on line 3"), "{}", run.stderr);
}

#[test]
fn a_row_past_the_limit_passes_through_and_the_rest_go_on() {
    let long = "x".repeat(257 << 20);
    let rows = format!("\n{{\"disks\":1}}\n{{\"id\":\"{long}\"}}\n{{\"disks\":2}}\n");
    let run = batch("", &rows);
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[2].starts_with("{\"error\":\"the row is past the limit of 256 MiB"));
    assert!(lines[2].ends_with(&format!("\",\"id\":\"{long}\"}}")));
    assert_eq!((&lines[3..], run.status), (&[r#"{"disks":2,"distance":3,"error":null}"#][..], 1));
    assert!(run.stderr.contains("1 of 3 row(s) in error; the first, on line 3"), "{}", run.stderr);
}
