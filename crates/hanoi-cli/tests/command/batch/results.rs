//! A user's cells are kept, and our own are replaced.

use serde_json::json;

use super::{gives, is_refused};
use crate::common::{batch, objects};

#[test]
fn a_distance_that_differs_is_kept_and_is_the_row_s_error() {
    let table =
        "disks,rules,distance\n3,,7.0\n64,,18446744073709551615\n3,,\n3,,8\n3,,12.5 cm\n2,AB,3\n";
    let run = batch("", table);
    let rows: Vec<Vec<&str>> =
        run.stdout.lines().skip(1).map(|it| it.split(',').collect()).collect();
    let distances: Vec<_> = rows.iter().map(|row| (row[2], row[3].is_empty())).collect();
    let right = [("7.0", true), ("18446744073709551615", true), ("7", true)];
    assert_eq!(distances, [right, [("8", false), ("12.5 cm", false), ("3", false)]].concat());
    let words = "line 5: the row's own distance is \"8\", but the fewest moves are 7";
    assert!(run.status == 1 && run.stderr.contains(words), "{}", run.stderr);

    let row = objects(&batch("", r#"{"disks":1,"distance":2,"answer":"A->C"}"#)).remove(0);
    assert_eq!((&row["distance"], &row["solved"]), (&json!(2), &json!(true)));
    assert!(row["error"].is_string());
    let unread = batch("--column distance=", "disks,distance\n3,12.5 cm\n").stdout;
    assert_eq!(unread, "disks,distance,hanoi_distance,error\n3,12.5 cm,7,\n");
}

#[test]
fn a_distance_that_cannot_be_confirmed_is_kept() {
    let options = "-n 14 --pegs 4 --rules adjacent --max-memory 10000";
    let run = batch(options, "distance,goal\n1234.0,D\n,D\n77,Q\n");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert!(lines[1].starts_with("1234.0,D,") && lines[1].contains("was not confirmed"));
    assert!(!lines[2].contains("confirmed") && lines[3].starts_with("77,Q,"), "{}", run.stdout);

    let run = batch(options, r#"{"distance":1234,"answer":""}"#);
    assert_eq!((&objects(&run)[0]["distance"], run.status), (&json!(1234), 0));
    assert!(run.stderr.contains("not confirmed; the first is on line 1"), "{}", run.stderr);
}

#[test]
fn scoring_our_output_again_gives_what_scoring_the_input_would() {
    let edits = [("1 3", "0 1"), ("1 3", "1 3"), ("??", "B")];
    for table in [
        "disks,goal,answer\n1,,1 3\n1,??,1 3\n",
        "disks,answer,score,error,hanoi_score,peg_base\n1,1 3,B+,typo,x,\n",
        "id,disks,goal\n1,3,??\n2,3,\n",
        "distance,disks,goal\n7,3,??\n8,3,C\n",
        "disks,goal,error\n3,??,a slip of the hand\n3,,\n",
        "{\"disks\": 1, \"answer\": \"1 3\", \"score\": \"B+\", \"error\": \"timed out\"}\n",
        "[\n {\n  \"disks\": 1,\n  \"goal\": \"??\",\n  \"answer\": \"1 3\"\n },\n {\"disks\": 2}\n]\n",
    ] {
        let once = batch("", table).stdout;
        for (old, new) in edits {
            let twice = batch("", &once.replacen(old, new, 1)).stdout;
            let fresh = batch("", &table.replacen(old, new, 1)).stdout;
            // Members may come in another order.
            let parsed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| json!(text));
            assert!(!fresh.is_empty());
            assert_eq!(parsed(&twice), parsed(&fresh));
        }
    }
}

#[test]
fn a_report_goes_when_its_answer_does() {
    let once = batch("", r#"{"disks":1,"answer":"A->A"}"#).stdout;
    let row = objects(&batch("", &once.replace("\"A->A\"", "null"))).remove(0);
    let filled = row.as_object().unwrap().iter().filter(|(_, value)| !value.is_null());
    assert_eq!(filled.map(|(name, _)| name).collect::<Vec<_>>(), ["disks", "distance"]);
}

#[test]
fn a_user_s_column_with_the_name_of_a_result_is_kept() {
    gives("disks,distance,error\n3,7,typo\n", "disks,distance,error,hanoi_error\n3,7,typo,\n");
    gives("disks,distance,error\n3,,2\n", "disks,distance,error,hanoi_error\n3,7,2,\n");
    gives("disks,distance,error\n3,,not run\n", "disks,distance,error,hanoi_error\n3,7,not run,\n");
    is_refused("", "disks,distance,error\n3,7,\n3,7,typo\n", "line 3: the column error");

    let run = batch("", r#"{"disks":1,"answer":"A->C","verdict":"pass","hanoi_verdict":"x"}"#);
    let row = &objects(&run)[0];
    let verdicts = ["verdict", "hanoi_verdict", "hanoi_verdict_2"].map(|name| &row[name]);
    assert_eq!(verdicts, ["pass", "x", "solved"]);
    assert!(run.stderr.contains("ours begins with hanoi_"), "{}", run.stderr);
}

#[test]
fn results_are_not_erased_for_want_of_the_answer_s_column() {
    for table in ["disks,gpt\n1,A->C\n", "{\"disks\":1,\"gpt\":\"A->C\"}\n"] {
        let scored = batch("--column answer=gpt", table).stdout;
        let again = batch("", &scored);
        assert_eq!((again.status, again.stdout.as_str()), (2, ""));
        assert!(again.stderr.contains("--column answer="), "{}", again.stderr);
        assert_eq!(batch("--column answer=gpt", &scored).stdout, scored);
    }
}

#[test]
fn r_s_mark_for_a_missing_value_is_one() {
    assert_eq!(
        batch("", "disks,start,distance\n3,NA,NA\n").stdout,
        "disks,start,distance,error\n3,NA,7,\n"
    );
    assert!(batch("", "disks,answer\n3,NA\n").stdout.contains("\n3,NA,7,,,"));
}

#[test]
fn a_table_that_0_2_0_scored_keeps_a_column_that_is_now_a_result() {
    let scored = batch("", "disks,answer\n1,A->C\n").stdout;
    let old =
        scored.replace("reward_exact,offset,in_thinking", "offset").replace("true,0,false", "12");
    let again = batch("", &old).stdout;
    assert!(again.contains(",notes,offset,reward_exact,hanoi_offset,in_thinking\n"), "{again}");
    assert!(again.ends_with(",12,true,0,false\n"), "{again}");
    assert_eq!(batch("", &again).stdout, again);
}

#[test]
fn every_kind_of_error_is_known_again_as_ours() {
    let rows = [
        "x,,,,",
        "5000,,,,",
        "3,2,,,",
        "3,,odd,,",
        "3,,AB,,",
        "3,,,1,",
        "3,,,1 2//,",
        "3,,,1//,",
        "3,,,3/2/2001,",
        "3,,,,x",
        "14,4,adjacent,,",
        ",,,,C",
    ];
    let table = format!("disks,pegs,rules,start,goal\n1,,,,\n{}\n", rows.join("\n"));
    let once = batch("--max-memory 10000", &table);
    assert!(once.stderr.contains("12 of 13 row(s) in error"), "{}", once.stdout);
    assert_eq!(batch("--max-memory 10000", &once.stdout).stdout, once.stdout);
}

#[test]
fn a_broken_line_is_still_an_error_when_scored_again() {
    let once = batch("-n 1", "{\"answer\":\"A->C\"}\n{\"answer\":\"A->\n").stdout;
    let again = batch("-n 1", &once);
    assert_eq!((&objects(&again)[1]["distance"], again.status), (&json!(null), 1));
}

#[test]
fn a_peg_base_that_is_typed_among_the_results_is_not_erased() {
    for (table, empty, typed) in [
        ("disks,answer\n1,1 2\n", ",1,1,,,", ",1,1,0,,"),
        (r#"{"disks":1,"answer":"1 2"}"#, r#""peg_base":null"#, r#""peg_base":0"#),
    ] {
        let edited = batch("", table).stdout.replace(empty, typed);
        is_refused("", &edited, "give --column peg_base=peg_base");
        let again = batch("--column peg_base=peg_base", &edited).stdout;
        assert!(again.contains("empty_peg"), "{again}");
        assert_eq!(batch("", &again).stdout, again);
    }
}
