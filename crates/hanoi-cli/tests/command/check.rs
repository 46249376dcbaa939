//! `hanoi check`.

use std::fs;
use std::process::Stdio;

use crate::common::{Run, command, output, refused, run_command};
use serde_json::{Value, json};

fn check(options: &str, answer: impl AsRef<[u8]>) -> Run {
    run_command(&mut command(&format!("check {options}")), answer.as_ref())
}

fn report(options: &str, answer: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&check(&format!("{options} --format json"), answer).stdout).unwrap()
}

#[test]
fn a_fault_is_shown_with_its_line_and_the_pegs() {
    let run = check("-n 2", "My answer:\nA -> B\nA -> B\n");
    let picture = output("show --start 2/1/");
    let wanted = format!(
        "Illegal at move 2, line 3: disk 2 cannot go from A onto the smaller disk 1 on B.\n\n  \
         3 | A -> B\n\nAfter 1 move, 2 moves from the goal:\n\n{picture}\nScore: 0.1667\n"
    );
    assert_eq!((run.status, run.stdout), (1, wanted));
}

#[test]
fn solved_answers_say_how_good_they_are() {
    let run = check("-n 1", "A->C");
    assert_eq!(
        (run.status, &*run.stdout),
        (0, "Solved in 1 move: the fewest possible.\nScore: 1.0000\n")
    );
    let run = check("-n 1", "A->B B->C");
    assert_eq!(run.status, 0);
    assert!(
        run.stdout.contains("1 more than the fewest possible.\nMove 1 is the first"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_score_short_of_one_is_never_shown_as_one() {
    let answer = format!("A->C C->A\n{}", output("solve 16 --template {source}->{target}"));
    assert!(check("-n 16", answer).stdout.ends_with("Score: 0.9999\n"));
}

#[test]
fn json_has_every_field_in_order() {
    let wanted = json!({
        "file": "-", "verdict": "illegal", "solved": false, "optimal": false, "valid_moves": 1,
        "state": [[2], [], [1]],
        "fault": {"index": 1, "line": 2, "reason": "empty_peg", "message": "peg 2 is empty, so nothing can move from it"},
        "distance": 3, "distance_left": 3, "reachable": true, "first_wasted": 0, "excess": 1,
        "score": 0.0, "lines": [1, 2], "peg_base": 1, "reward": 0.0, "notes": [],
        "reward_exact": true, "offset": 0, "in_thinking": false,
    });
    assert_eq!(check("-n 2 --format json", "1 3\n2 1").stdout, format!("{wanted}\n"));
    assert_eq!(report("-n 53", "")["distance"], json!((1_u64 << 53) - 1));
    assert_eq!(report("-n 64", "")["distance"], json!(u64::MAX.to_string()));
}

#[test]
fn options_reach_the_reader() {
    assert_eq!(report("-n 1", "1 2")["fault"]["reason"], "ambiguous");
    assert_eq!(report("-n 1 --peg-base 1 --to 2", "1 2")["solved"], true);
    assert_eq!(report("--start 1// --names x,y,z", "x->z")["solved"], true);
    assert_eq!(report("-n 1 --input-format json", "A->C")["verdict"], "unreadable");
    assert_eq!(report("-n 1 --rules adjacent", "A->C")["fault"]["reason"], "forbidden_by_rules");
    let limited = report("-n 14 --pegs 4 --max-memory 1", "A->B");
    assert_eq!((&limited["verdict"], &limited["score"]), (&json!("incomplete"), &Value::Null));
}

#[test]
fn many_files_get_a_row_each_and_one_that_is_missing_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=right.txt"), "A->C").unwrap();
    fs::write(folder.path().join("wrong.txt"), "B->C").unwrap();
    let run =
        |rest: &str| run_command(command(&format!("check -n 1 {rest}")).current_dir(&folder), b"");

    let text = run("=right.txt gone.txt wrong.txt");
    let lines: Vec<_> = text.stdout.lines().collect();
    assert_eq!(text.status, 2);
    assert_eq!(lines[1], "=right.txt  solved           1  1.0000  the fewest possible");
    assert!(
        lines[2].starts_with("gone.txt    error") && text.stderr.contains("cannot read gone.txt")
    );
    assert!(lines[3].ends_with("move 1, line 1: peg B is empty, so nothing can move from it"));
    assert!(
        lines[5].starts_with("3 files: 1 solved (1 in the fewest moves), 1 illegal, 1 not read.")
    );

    let json = run("gone.txt wrong.txt --format json").stdout;
    let rows: Vec<Value> = json.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(rows[0]["error"].is_string() && rows[1]["file"] == "wrong.txt");

    assert_eq!(run("=right.txt wrong.txt --format csv -o marks.csv").status, 1);
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(marks.starts_with("file,verdict,solved,"));
    assert_eq!(
        marks.lines().nth(1),
        Some("'=right.txt,solved,true,true,1,//1,,,,,1,0,true,,0,1,1,1,,,1,,true,0,false")
    );

    assert_eq!(run("wrong.txt -o ./wrong.txt").status, 2);
    fs::hard_link(folder.path().join("wrong.txt"), folder.path().join("twin.txt")).unwrap();
    assert_eq!(run("wrong.txt -o twin.txt").status, 2);
    assert_eq!(fs::read(folder.path().join("wrong.txt")).unwrap(), b"B->C");
}

#[test]
fn a_tower_on_five_pegs_is_held_against_the_best_known() {
    let (options, best) = ("-n 30 --pegs 5 --max-memory 1MiB", output("solve 30 --pegs 5"));
    assert_eq!(
        check(options, &best).stdout,
        "Solved in 271 moves: no more than the best known, but not proved the fewest.\n\
         Reward: 1.0000, an estimate for a puzzle too large to search (--max-memory).\n"
    );
    assert_eq!(
        check(options, format!("Move disk 1 from A to B\nMove disk 1 from B to A\n{best}")).stdout,
        "Solved in 273 moves: more than the best known.\n\
         Reward: 0.9963, an estimate for a puzzle too large to search (--max-memory).\n"
    );
}

#[test]
fn bad_usage_is_refused() {
    refused("check 3", 2, "with -n");
    refused("check -n 3 --names a,b,c,d", 2, "4 peg names for 3 pegs");
    refused("check -n 3 - -", 2, "only once");
    refused("check -n 3 no-such-answer.txt", 2, "cannot read no-such-answer.txt");
    refused("check -n 4097", 3, "4096");
}

#[test]
fn a_long_answer_streams_through_a_pipe() {
    for format in ["text", "json", "csv"] {
        let mut solve =
            command(&format!("solve 17 --format {format}")).stdout(Stdio::piped()).spawn().unwrap();
        let done = command("check -n 17").stdin(solve.stdout.take().unwrap()).output().unwrap();
        assert!(solve.wait().unwrap().success());
        assert!(done.stdout.starts_with(b"Solved in 131071 moves: the fewest"), "{format}");
    }
}

#[test]
fn notes_are_in_every_layout_and_change_no_status() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a"), "A->C\n[[], [1], []]\nTotal: -808182896 moves\n")
        .unwrap();
    let printed = |options: &str| {
        let run = run_command(command(&format!("check -n 1 {options}")).current_dir(&folder), b"");
        assert_eq!(run.status, 0, "{}", run.stdout);
        run.stdout
    };
    for text in [printed("a"), printed("a a")] {
        assert!(text.contains("ote, line 2: ") && text.contains("ote, line 3: "), "{text}");
        assert!(text.contains("-808182896"), "{text}");
    }
    let table = printed("a --format csv");
    let (_, kinds) = table.trim_end().trim_end_matches(",true,0,false").rsplit_once(',').unwrap();
    assert!(["wrong_total wrong_state", "wrong_state wrong_total"].contains(&kinds), "{table}");
}

#[test]
fn a_template_reads_what_it_wrote_and_nothing_else() {
    let template = ["--template", "- {target}:n päälle {disk}, {source}:sta"];
    let written = run_command(command("solve 3").args(template), b"").stdout;
    let check = |text: &str| run_command(command("check -n 3").args(template), text.as_bytes());
    assert_eq!(check(&written).status, 0);
    assert!(check(&(written + "C->A")).stdout.starts_with("Unreadable at move 8"));
    refused("check -n 3 --template {disk}", 2, "needs {source} and {target}");
    refused("check -n 3 --template {source}{target} --input-format csv", 2, "cannot be used with");
}

#[test]
fn each_reports_on_every_list_with_the_status_of_the_one_that_counts() {
    let text = "<think>\nA->C\n</think>\nA->B";
    let run = check("-n 1 --each", text);
    let wanted = "-:2-2 (thinking): solved after 1 move; the fewest possible\n\
                  -:4-4: incomplete after 1 move; 1 move from the goal\n";
    assert_eq!((run.status, &*run.stdout), (1, wanted));
    let rows = crate::common::objects(&check("-n 1 --each --format json", text));
    assert_eq!(
        (&rows[0]["offset"], &rows[0]["in_thinking"], rows.len()),
        (&json!(8), &json!(true), 2)
    );
    assert_eq!(check("-n 1 --each --format csv", text).stdout.lines().count(), 3);
    assert_eq!(check("-n 1 --each", "No idea.").stdout, "-: no list of moves\n");
}

#[test]
fn a_judge_may_require_a_shortest_answer_with_no_note() {
    for (answer, status) in [("A->C", 0), ("A->B\nB->C", 1), ("A->C\nTotal: 2 moves", 1)] {
        assert_eq!(check("-n 1 --require optimal", answer).status, status, "{answer}");
        assert_eq!(check("-n 1 --require solved", answer).status, 0);
    }
}

#[test]
fn a_format_whose_base_does_not_show_is_read_back_by_its_name() {
    for (format, puzzle) in [("pairs", "--goal B"), ("json", "--start B")] {
        let written = output(&format!("solve 1 {puzzle} --format {format}"));
        assert!(check(&format!("-n 1 {puzzle}"), &written).stdout.contains("--input-format"));
        assert_eq!(check(&format!("-n 1 {puzzle} --input-format {format}"), &written).status, 0);
    }
}

#[test]
fn states_may_be_digits() {
    assert_eq!(check("-n 2 --disk-order smallest-first", "00,10,12,22").status, 0);
}
