//! `replay`, from outside.

use std::fs;

use crate::common::*;
use serde_json::json;

const STEP: &str = "index,line,disk,source,target,reason,state,distance_left,progress,visits";
const SUMMARY: &str = "solved,valid_moves,refused,wasted,revisits,distance,distance_left,excess";

const LOG: &str = "\
Who,disks,from,to
ann,2,A,B
ann,,A,B
ann,2.0,B,A

bo,1,1,3
";

fn replay(options: &str, input: &str) -> Run {
    run_command(&mut command(&format!("replay {options}")), input.as_bytes())
}

#[track_caller]
fn refuses(options: &str, input: &str, words: &str) {
    let run = replay(options, input);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{}", run.stderr);
    assert!(run.stderr.contains(words), "{}", run.stderr);
}

#[test]
fn each_row_of_a_log_gains_its_step() {
    let expected = format!(
        "Who,disks,from,to,{STEP},error
ann,2,A,B,0,2,1,A,B,,2/1/,2,1,0,
ann,,A,B,1,3,2,A,B,larger_on_smaller,2/1/,2,,,
ann,2.0,B,A,2,4,1,B,A,,\"2,1//\",3,-1,1,

bo,1,1,3,0,6,1,A,C,,//1,0,1,0,
"
    );
    assert_eq!(replay("--by who", LOG).stdout, expected);
    assert_eq!(replay("--by who", &expected).stdout, expected, "a second run replaces the first");
    let summary =
        format!("Who,{SUMMARY},error\nann,false,2,1,1,1,3,3,2,\nbo,true,1,0,0,0,1,0,0,\n");
    assert_eq!(replay("--by Who --summary", LOG).stdout, summary);
}

#[test]
fn a_log_of_states_keeps_its_own_columns() {
    let options = "--by id --peg-base 0 --disk-order smallest-first";
    let first = replay(options, "id;state\n1;00\n1;10\n1;12\n1;22\n2;00\n2;22\n");
    let lines: Vec<_> = first.stdout.lines().collect();
    assert!(lines[0].contains(";reason;hanoi_state;"), "{}", lines[0]);
    assert_eq!(lines[1..3], ["1;00;;;;;;;;;;;", "1;10;0;3;1;A;B;;2/1/;2;1;0;"]);
    assert!(first.status == 1 && lines[6].contains("line 7: no legal move"), "{}", lines[6]);
    assert_eq!(replay(options, &first.stdout).stdout, first.stdout);
}

#[test]
fn json_keeps_its_form_and_its_types() {
    let rows = [[0, 1], [1, 2]].map(|[a, b]| json!({"id": 7, "move": {"up": a, "down": b}}));
    let options = "-n 1 --by id --column from=move.up --column to=move.down";
    let lines = format!("{}\n{}\n", rows[0], rows[1]);
    let last = objects(&replay(options, &lines)).remove(1);
    assert_eq!([&last["move"], &last["target"]], [&rows[1]["move"], &json!(2)]);
    assert_eq!(last["state"], json!([[], [], [1]]));
    let array = replay(&format!("{options} --summary"), &format!("{:#}", json!(rows))).stdout;
    let array: serde_json::Value = serde_json::from_str(&array).unwrap();
    assert_eq!([&array[0]["id"], &array[0]["excess"]], [7, 1]);
    let csv = replay(&format!("{options} --summary --format csv"), &lines).stdout;
    assert_eq!(csv.lines().last(), Some("7,true,2,0,1,0,1,0,1,"));
}

#[test]
fn a_trial_that_cannot_be_read_gets_an_error_and_the_rest_go_on() {
    for (rows, words) in [
        ("b,x,A,C", "line 3: disks: give"),
        ("b,1,A,up", "--names"),
        ("b,1,1,2", "--peg-base"),
        ("b,1,A,B\nb,2,B,C", "line 4: disks changes"),
        ("b,1,A,B\nb,1,B,A,9\nb,1,A,C", "line 4: the row has 5 cells"),
        (",1,A,C", "line 3: id is blank"),
    ] {
        let log = format!("id,disks,from,to\na,1,A,C\n{rows}\nc,1,A,C\n");
        let run = replay("--by id --summary --format json", &log);
        let trials = objects(&run);
        let solved: Vec<_> = trials.iter().map(|trial| trial["solved"].as_bool()).collect();
        assert_eq!((run.status, solved), (1, vec![Some(true), None, Some(true)]), "{rows}");
        assert!(trials[1]["error"].as_str().unwrap().contains(words), "{}", trials[1]);
    }
}

#[test]
fn a_broken_row_between_two_trials_may_belong_to_either() {
    let row = |id| format!("{}\n", json!({"id": id, "from": "A", "to": "C"}));
    let log = [row(1), "{\"id\": 2, \"fr\n".to_owned(), row(2), row(3)].concat();
    let trials = objects(&replay("-n 1 --by id --summary", &log));
    assert!(trials.iter().map(|trial| trial["error"].is_null()).eq([false, false, true]));
}

#[test]
fn a_name_that_is_spelled_two_ways_makes_no_two_trials() {
    let log = "\nid,from,to\n,,\nAnn,A,B\nann,B,C\nbo,A,C\n";
    let trials = objects(&replay("-n 1 --by id --summary --format json", log));
    assert!(trials.iter().map(|trial| trial["solved"].as_bool()).eq([None, None, Some(true)]));
    assert!(trials[0]["error"].as_str().unwrap().starts_with("line 5: the trial's name"));
}

#[test]
fn a_log_that_could_be_misread_is_refused() {
    let apart = "id,from,to\na,A,B\nb,A,C\na,B,C\n";
    refuses("-n 1 --by id", apart, "line 4: this trial began on line 2");
    refuses("--by subject", LOG, "only who, disks, from, to");
    refuses("--by id", "id,disks,up,down\na,1,A,C\n", "--column from=");
    refuses("--by id", "id,from,to\na,A,C\n", "number of disks");
    refuses("-n 1 --by id", "id,from,to,num_pegs\na,A,C,4\n", "--column pegs=num_pegs");
    refuses("--by who --format json", LOG, "its own form");
    let with_goal = "id,from,to,target\na,A,B,B\n";
    refuses("-n 1 --by id", with_goal, "--column goal=target");
    let run = replay("-n 1 --by id --summary --column goal=target", with_goal);
    assert!(run.stdout.contains("a,true,"), "{}", run.stderr);
}

#[test]
fn a_summary_never_replaces_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let (path, log) = (folder.path().join("log.tsv"), LOG.replace(',', "\t"));
    fs::write(&path, &log).unwrap();
    let status = |line| run_command(command(line).current_dir(&folder), b"").status;
    assert_eq!(status("replay log.tsv --by who --summary -o log.tsv"), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), log);
    assert_eq!(status("replay log.tsv --by who -o log.tsv"), 0);
    assert!(fs::read_to_string(&path).unwrap().contains("ann\t2\tA\tB\t0\t2\t1\tA\tB"));
}

#[test]
fn a_summary_named_tsv_has_tabs() {
    let folder = tempfile::tempdir().unwrap();
    let mut replay = command("replay --by who --summary -o trials.tsv");
    run_command(replay.current_dir(&folder), LOG.as_bytes());
    let summary = fs::read_to_string(folder.path().join("trials.tsv")).unwrap();
    assert!(summary.starts_with("who\tsolved\t"), "{summary}");
}

#[test]
fn many_trials_come_out_in_order() {
    let trial = |id: usize| format!("{id},A,B\n{id},B,A\n").repeat(id % 9) + &format!("{id},A,C\n");
    let log = "id,from,to\n".to_owned() + &(0..3000).map(trial).collect::<String>();
    let trials = objects(&replay("-n 1 --by id --summary --format json", &log));
    let found = trials.iter().map(|trial| (trial["id"].clone(), trial["excess"].clone()));
    assert!(found.eq((0..3000).map(|id| (json!(id.to_string()), json!(id % 9 * 2)))));
}

#[test]
fn one_answer_is_a_row_for_each_move_or_a_picture() {
    let answer = "Here:\nA->B\nA->B\n";
    let rows = "0,2,1,A,B,,2/1/,2,1,0\n1,3,2,A,B,larger_on_smaller,2/1/,2,,\n";
    assert_eq!(replay("-n 2", answer).stdout, format!("{STEP}\n{rows}"));
    assert_eq!(replay("-n 2", "").stdout, format!("{STEP}\n"));
    assert_eq!(objects(&replay("-n 2 --format json", answer))[1]["reason"], "larger_on_smaller");
    assert!(replay("-n 2 --format svg", answer).stdout.starts_with("<svg"));
    assert!(replay("-n 2 --format html --lang zh", answer).stdout.contains("lang=\"zh"));
    let folder = tempfile::tempdir().unwrap();
    run_command(command("replay -n 2 -o steps.json").current_dir(&folder), answer.as_bytes());
    let saved = fs::read(folder.path().join("steps.json")).unwrap();
    assert_eq!(serde_json::from_slice::<Vec<serde_json::Value>>(&saved).unwrap().len(), 2);
    refuses("", answer, "-n");
    refuses("-n 2", "I give up.", "no move was found");
    refuses("-n 2", "1 2", "--peg-base");
}
