//! Which columns are read, and that none which seems meant to be is passed over.

use serde_json::json;

use super::{gives, is_refused};
use crate::common::{batch, objects, refused};

#[test]
fn columns_may_have_other_names() {
    let row = r#"{"id":1,"disks":3,"From":[[3],[2,1],[]],"to":[[],[2,1],[3]],"start":"B"}"#;
    let run = batch("--column start=from --column GOAL=To", row);
    assert_eq!((&objects(&run)[0]["distance"], run.status, &*run.stderr), (&json!(1), 0, ""));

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
fn a_column_may_be_nested() {
    let row = r#"{"Task":{"loss":NaN,"n":1},"choices":[{"text":"A->B"},{"text":"A->C"},-Infinity],"a.b":"B"}"#;
    let is_solved = |options| {
        let run = batch(&format!("--column disks=task.n {options}"), row);
        run.stdout.contains(r#""verdict":"solved""#)
    };
    assert!(is_solved("--column answer=choices.1.text"));
    assert!(!is_solved("--column answer=choices.0.text"));
    assert!(is_solved("--column answer=choices.0.text --column goal=a.b"));
    is_refused("-n 1 --column answer=task.reply", row, "no column \"task.reply\"");
}

#[test]
fn a_column_that_is_named_must_be_there() {
    for (table, names) in [
        ("disks,note\n1,x\n", "disks, note"),
        ("{\"disks\":1,\"note\":\"x\"}\n", "disks, note"),
        ("Trial 2\n\nid;note\n1;A->B, B->C\n", "id, note"),
        ("sep=|\nid|note\n1|A->C\n", "id, note"),
        ("note\nA->C\n", "note"),
    ] {
        let words = format!("no column \"reply\" for answer (--column), only {names}\n");
        is_refused("-n 1 --column answer=reply", table, &words);
    }
    refused("batch --column reply=answer", 2, "give one of disks, pegs");
    refused("batch --column goal=a --column goal=b", 2, "goal twice");
}

#[test]
fn a_table_with_no_known_column_shows_those_it_has() {
    for table in [
        "Title\na,b c\n1,2\n",
        "a,b c\n1,\"So:\n{\"\"x\"\":1}\"\n",
        "{\"a\":1,\"b c\":2}\n",
        "{\n \"a\": 1,\n \"b c\": {}\n}",
    ] {
        is_refused("-n 3", table, "none of its columns is known: a, b c. Give --column");
    }
}

#[test]
fn a_column_that_seems_to_give_the_puzzle_is_never_passed_over() {
    for (name, column, value, distance) in [
        ("pegs", "num_pegs", json!(4), 5),
        ("pegs", "numRods", json!("4.0"), 5),
        ("pegs", "NUMRODS", json!(4), 5),
        ("rules", "allowed_arcs", json!("AB BC CA"), 21),
        ("start", "initialstate", json!("3/2,1/"), 4),
        ("rules", "rule", json!("adjacent"), 26),
        ("rules", "game_variant", json!("cyclic"), 21),
        ("start", "initial_state", json!([[3], [2, 1], []]), 4),
        ("start", "start_peg", json!(1), 7),
        ("goal", "Target", json!("left"), 0),
        ("goal", "goal_state", json!("3/2,1/"), 3),
    ] {
        let cell = value.as_str().map_or(value.to_string(), str::to_owned);
        let tables = [
            (format!("disks;{column}\n2;\n3;{cell}\n"), column.to_owned()),
            (
                format!("{{\"disks\":2}}\n{}\n", json!({"disks": 3, column: value})),
                column.to_owned(),
            ),
            (json!({"disks": 3, "meta": {column: value}}).to_string(), format!("meta.{column}")),
        ];
        for (table, column) in tables {
            let advice = format!("give --column {name}={column}; if not, give --column {name}=\n");
            is_refused("", &table, &advice);
            for (column, distance) in [(&*column, distance), ("", 7)] {
                let out = batch(&format!("--peg-base 0 --column {name}={column}"), &table).stdout;
                let ends = [format!(";{distance};\n"), format!(":{distance},\"error\":null}}")];
                assert!(out.ends_with(&ends[0]) || out.trim().ends_with(&ends[1]), "{out}");
            }
        }
    }
    let all = "give --column disks=n --column \"start=Start State\"; if not";
    is_refused("", "n,Start State,goal\n3,B,C\n", all);
}

#[test]
fn a_column_that_seems_to_give_the_answer_is_never_passed_over() {
    for (row, column) in [
        (json!({"disks": 1, "model_response": "Move disk 1 from A to C"}), "model_response"),
        (json!({"disks": 2, "moves": [[2, 0, 2]]}), "moves"),
        (json!({"disks": 1, "out": {"text": "A->B"}}), "out.text"),
        (json!({"disks": 1, "messages": [{"role": "assistant", "content": "A->C"}]}), "messages"),
    ] {
        is_refused("", &row.to_string(), &format!("give --column answer={column};"));
        assert_eq!(batch("--column answer=", &row.to_string()).status, 0);
    }
}

#[test]
fn a_column_that_only_sounds_alike_is_carried_along() {
    let header = "disks,start_time,end_ms,target_moves,moves,response,gender,rule,final_score";
    let row = "3,09:30,2,7,9,I give up,F,be quick,1";
    gives(&format!("{header}\n{row}\n"), &format!("{header},distance,error\n{row},7,\n"));
    // Nothing takes a default here.
    gives("start,n,num_pegs\n1///,1,4\n", "start,n,num_pegs,distance,error\n1///,1,4,1,\n");
    assert_eq!(batch("--pegs 4", "disks,num_pegs\n3,4\n").status, 0);
    assert_eq!(batch("", "disks,answer,solution\n1,A->B,A->C\n").status, 0);
}

#[test]
fn the_peg_base_counts_for_integers_too() {
    let row = r#"{"disks":1,"start":1,"goal":2,"answer":"1 -> 2"}"#;
    assert_eq!(objects(&batch("--peg-base 1", row))[0]["solved"], true);
}

#[test]
fn nan_in_an_answer_is_no_move_and_spoils_no_reply() {
    let row = r#"{"disks":1,"names":"I,N,NaN","answer":[{"role":"assistant","x":"\"","p":NaN,"content":"I->NaN"}]}"#;
    assert!(batch("", row).stdout.contains(r#""verdict":"solved""#));
    assert!(batch("", r#"{"disks":1,"answer":[[NaN,0,2]]}"#).stdout.contains("bad_move"));
}

#[test]
fn a_start_in_the_row_s_own_terms_or_in_any_shape_is_never_passed_over() {
    for (options, table) in [
        ("--names x,y,z", "disks,start_peg\n3,y\n"),
        ("", "disks;names;start_peg\n3;x,y,z;y\n"),
        ("", "disks,pegs,start_peg\n3,8,H\n"),
        ("", "disks;initial_state\n3;[[3], [1, 2], []]\n"),
        ("", r#"{"disks":3,"initial_state":{"A":[3],"B":[2,1],"C":[]}}"#),
    ] {
        is_refused(options, table, "looks like the start");
    }
}
