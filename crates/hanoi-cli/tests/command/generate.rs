//! `hanoi generate`.

use std::collections::HashSet;
use std::fs;

use crate::common::{command, output, refused, run_command};
use hanoi_core::{Generator, Rules};
use serde_json::{Value, json};

fn rows(line: &str) -> Vec<Value> {
    output(line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn it_writes_the_library_s_puzzles() {
    let generator = Generator::new(6, Rules::cyclic(4).unwrap()).distance_between(5, 9);
    let made = generator.all_disks(true).seed(3).generate(20).unwrap();
    let expected = made.iter().map(|made| {
        let (start, goal) = (made.puzzle.start().stacks(), made.puzzle.goal().stacks());
        let distance = made.distance.to_u64();
        json!({"disks": 6, "pegs": 4, "rules": "cyclic", "start": start, "goal": goal, "distance": distance})
    });
    let line = "generate 6 --count 20 --rules cyclic --pegs 4 --distance 5..9 --all-disks --seed 3";
    assert_eq!(rows(line), expected.collect::<Vec<_>>());
}

#[test]
fn a_distance_above_two_to_the_53_is_a_string() {
    let distance =
        |d: u64| rows(&format!("generate 60 --count 1 --distance {d}"))[0]["distance"].clone();
    assert_eq!(distance(1 << 53), json!(1u64 << 53));
    assert_eq!(distance((1 << 53) + 1), json!("9007199254740993"));
}

#[test]
fn it_excludes_what_it_wrote_and_what_a_table_holds() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_command(command(line).current_dir(&folder), b"");
    assert_eq!(run("generate 1 --count 3 -o train.jsonl").status, 0);
    let train = fs::read_to_string(folder.path().join("train.jsonl")).unwrap();
    let test = run("generate 1 --count 3 --exclude train.jsonl").stdout;
    assert_eq!(train.lines().chain(test.lines()).collect::<HashSet<_>>().len(), 6);

    let table = "Trials\r\nFrom;Start;Goal\r\nx;A;B\r\n;;\r\ny;//1;1//\r\nz;3,2,1//;B\r\n";
    fs::write(folder.path().join("seen.csv"), table).unwrap();
    let rest = run("generate 1 --count 4 --exclude seen.csv").stdout;
    assert_eq!(rest.lines().count(), 4);
    assert!(!rest.contains(r#""start":[[1],[],[]],"goal":[[],[1],[]]"#));
    assert!(run("generate 1 --count 5 --exclude seen.csv").stderr.contains("only 4 "));

    fs::write(folder.path().join("bad.jsonl"), train + "{\"start\": \"3,1//\"}\n").unwrap();
    let bad = run("generate 1 --count 1 --exclude bad.jsonl");
    assert!(bad.status == 2 && bad.stderr.contains("bad.jsonl, line 4: start"), "{}", bad.stderr);
}

#[test]
fn a_refusal_writes_nothing() {
    refused("generate 2 --count 1000 --distance 3", 2, "only 24 ");
    refused("generate 4 --count 1 --distance 16", 2, "the greatest distance is 15");
    refused("generate 4 --count 1 --distance 9..3", 2, "least first");
    refused("generate 4 --count 1 --distance 3-9", 2, "10..30");
    refused("generate 4 --count 1 --seed -1", 2, "from 0 to");
    refused("generate 4 --count 1 --exclude no-such-file", 2, "cannot read no-such-file");
    refused("generate 64 --count 99999999999999999999999", 3, "too many puzzles");
    refused("generate 60 --pegs 4 --count 1", 3, "ask for a distance");
    refused("generate 5000 --count 1", 3, "too many disks");
    refused("generate 14 --pegs 4 --count 1 --max-memory 1000", 3, "max_memory");
}

#[test]
fn a_count_too_large_to_hold_is_not_quoted_as_another() {
    let run = crate::common::run("generate 3 --count 99999999999999999999999");
    assert!(run.stderr.contains("only 702 ") && !run.stderr.contains("1844"), "{}", run.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn a_set_that_the_system_has_no_room_for_is_refused() {
    let line = "ulimit -v 1000000; $0 generate 30 --count 10000000";
    let run =
        run_command(std::process::Command::new("sh").args(["-c", line, crate::common::HANOI]), b"");
    assert!(run.status == 3 && run.stderr.contains("ask for fewer"), "{}", run.stderr);
}

#[test]
fn the_excluded_set_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_command(command(line).current_dir(&folder), b"");
    let set = || fs::read_to_string(folder.path().join("set")).unwrap();
    run("generate 1 --count 3 -o set");
    assert_eq!(run("generate 1 --count 3 --exclude set -o other").stderr, "");
    let (before, again) = (set(), run("generate 1 --count 3 --exclude set -o ./set"));
    assert!(again.status == 2 && again.stderr.contains("would replace the excluded ones in set"));
    assert_eq!(set(), before);
}

#[test]
fn an_excluded_table_may_have_its_own_columns_and_encoding() {
    let table = encoding_rs::BIG5.encode("disks,起,終\n1,B,A\n1,C,A\n").0;
    let run = |rest: &str| {
        run_command(&mut command(&format!("generate 1 --count 4 --exclude - {rest}")), &table)
    };
    let rest = run("--encoding big5 --column start=起 --column goal=終");
    assert_eq!((rest.stdout.lines().count(), &*rest.stderr), (4, ""));
    assert!(!rest.stdout.contains(r#""goal":[[1],[],[]]"#), "{}", rest.stdout);
}

#[test]
fn an_excluded_table_s_likely_columns_are_not_passed_over() {
    let set = output("generate 4 --count 5").replace("\"start\"", "\"initial_state\"");
    let run = |rest| {
        run_command(
            &mut command(&format!("generate 4 --count 5 --exclude - {rest}")),
            set.as_bytes(),
        )
    };
    let refused = run("");
    assert!(refused.status == 2 && refused.stderr.contains("--column start=initial_state"));
    let new = run("--column start=initial_state").stdout.replace("\"start\"", "\"initial_state\"");
    assert_eq!(new.lines().filter(|line| !set.contains(line)).count(), 5);
}

#[test]
fn a_set_reads_back_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_command(command(line).current_dir(&folder), b"");
    for (file, beginning) in [("a.jsonl", "{"), ("a.json", "[\n{"), ("a.csv", "disks,pegs,rules,")]
    {
        run(&format!("generate 3 --count 20 --all-disks -o {file}"));
        assert!(fs::read_to_string(folder.path().join(file)).unwrap().starts_with(beginning));
        assert_eq!(run(&format!("batch {file}")).status, 0);
        let next = run(&format!("generate 3 --count 1 --all-disks --exclude {file}")).stdout;
        assert!(!next.is_empty() && output("generate 3 --count 21 --all-disks").ends_with(&next));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_excluded_set_that_the_system_has_no_room_for_is_refused() {
    // Each row is short, and stands for a puzzle of its own with thousands of disks.
    let ends = ["A,B", "A,C", "B,A", "B,C", "C,A", "C,B"];
    let rows = (2000..4096).flat_map(|disks| ends.map(|ends| format!("{disks},{ends}\n")));
    let table = "disks,start,goal\n".to_owned() + &rows.collect::<String>();
    let line = "ulimit -d 30000; $0 generate 4096 --count 1 --exclude -";
    let mut shell = std::process::Command::new("sh");
    let run = run_command(shell.args(["-c", line, crate::common::HANOI]), table.as_bytes());
    assert!(run.status == 3 && run.stderr.contains("exclude fewer"), "{}", run.stderr);
}

#[test]
fn a_goal_is_shared_by_every_puzzle_and_stands_in_for_an_excluded_row_s() {
    for goal in ["B", "2 --peg-base 1", "/3,2,1/", "BBB --disk-order largest-first"] {
        let made = rows(&format!("generate 3 --count 26 --goal {goal}"));
        assert!(made.iter().all(|row| row["goal"] == json!([[], [3, 2, 1], []])), "{goal}");
    }
    assert_eq!(rows("generate 2 --count 1 --goal 1//2/")[0]["pegs"], 4);
    refused("generate 3 --count 1 --goal 2,1//", 2, "the goal has 2 disk(s), not 3");

    let mut rest = command("generate 1 --count 1 --goal B --exclude -");
    let rest = run_command(&mut rest, b"start\nA\n");
    assert!(rest.stdout.contains(r#""start":[[],[],[1]],"goal":[[],[1],[]]"#), "{}", rest.stderr);
}
