//! `hanoi show`. The pictures and the page themselves are tested in `hanoi-draw`.

use crate::common::{output, refused, run};

#[test]
fn art_is_plain_in_a_pipe() {
    let expected = "   |       |       |
   |       |       |
   |      [1]      |
[==3==]  [=2=]     |
------- ------- -------
   A       B       C
";
    assert_eq!(output("show 3 --after 3"), expected);
    assert_eq!(output("show --start 3/2,1/"), expected);
}

/// `script`, from util-linux, gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_it_is_declined() {
    let coloured = |term: &str, no_color: &str| {
        let mut script = std::process::Command::new("script");
        script.args(["-qec", "\"$HANOI\" show 3", "/dev/null"]).env("HANOI", crate::common::HANOI);
        let run =
            crate::common::run_command(script.env("TERM", term).env("NO_COLOR", no_color), b"");
        assert!(run.stdout.contains("-------"), "{}", run.stderr);
        run.stdout.contains('\x1b')
    };
    assert!(coloured("xterm", ""));
    assert!(!coloured("xterm", "1"));
    assert!(!coloured("dumb", ""));
}

#[test]
fn the_start_needs_no_solution_and_no_goal() {
    for after in ["", "--after 0"] {
        let state = |puzzle: &str| output(&format!("show {puzzle} {after} --format state"));
        assert_eq!(state("--start //3,2,1"), "//3,2,1\n");
        assert_eq!(state("2 --rules AB"), "2,1//\n");
        assert!(state("4096 --pegs 26 --rules cyclic --max-memory 1").starts_with("4096,4095,"));
    }
    refused("show 2 --rules AB --after 1", 1, "cannot be reached");
    refused("show 2 --rules AB --format html", 1, "cannot be reached");
}

#[test]
fn any_move_is_reached_at_once() {
    let smaller: Vec<String> = (1..200).rev().map(|disk| disk.to_string()).collect();
    let half = "803469022129495137770981046170581301261101496891396417650688"; // 2^199
    let state = output(&format!("show 200 --after {half} --format state"));
    assert_eq!(state, format!("/{}/200\n", smaller.join(",")));
    assert_eq!(output("show 3 --after 7 --format state"), "//3,2,1\n");
    refused("show 3 --after 8", 2, "only 7 move");
    refused("show 3 --after -1", 2, "whole number");
}

#[test]
fn names_label_the_pegs_and_may_name_the_start() {
    for format in ["art", "svg", "html"] {
        let line = format!("show 2 --names one,deux,drei --from deux --format {format}");
        assert!(output(&line).contains("drei"));
    }
    refused("show 3 --pegs 4 --names a,b,c", 2, "3 peg names for 4 pegs");
}

#[test]
fn a_page_past_its_limit_says_so() {
    let whole = run("show 18 --format html --skip 62143 --limit 999999");
    assert_eq!((whole.status, whole.stderr.as_str()), (0, ""));
    let cut = run("show 18 --format html --skip 62142");
    assert_eq!(cut.status, 0);
    assert!(["200000", "--skip", "--limit"].iter().all(|word| cut.stderr.contains(word)));
    assert_eq!(output("show 18 --format html --after 62142 --limit 200000"), cut.stdout);
    refused("show 18 --format html --limit 200001", 3, "--skip K and --limit N");
    refused("show 3 --format html --skip 8", 2, "only 7 move");
    refused("show 3 --skip 2", 2, "--format html");
    refused("show 3 --format html --skip 2 --after 2", 2, "--after");
}

#[test]
fn a_page_is_in_the_language_asked_for() {
    let page = |options: &str| output(&format!("show 3 --format html {options}"));
    assert!(page("").contains("<title>Tower of Hanoi"));
    assert_eq!(page("--lang en"), page(""));
    assert!(page("--lang ZH").contains("<title>汉诺塔"));
    refused("show 3 --format html --lang fr", 2, "en, zh");
    refused("show 3 --lang zh", 2, "--format html");
}

#[test]
fn a_page_for_eight_disks_is_under_300_kb() {
    // Of all rules on four pegs, these put a state furthest from a tower: 6,568 moves.
    let furthest = "--rules AB,BC,CB,CD,DC";
    for puzzle in ["--rules adjacent", "--pegs 4", "--pegs 26", furthest] {
        let bytes = output(&format!("show 8 {puzzle} --format html --lang zh")).len();
        assert!(bytes < 300_000, "{puzzle}: {bytes}");
    }
}

#[test]
fn a_best_known_solution_comes_with_a_note() {
    assert!(run("show 30 --pegs 5 --after 1").stderr.contains("best known"));
    assert_eq!(run("show 30 --pegs 5").stderr, "");
}

#[test]
fn the_picture_in_the_manual_is_fresh() {
    let line = "show 8 --after 83 --format svg";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/img/hanoi.svg");
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed == output(line), "run: hanoi {line} -o docs/img/hanoi.svg");
}
