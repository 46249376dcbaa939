//! `hanoi trace`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::{command, output, refused};

#[test]
fn the_recursion_is_a_tree() {
    let expected = "\
hanoi(2, x -> z)
  hanoi(1, x -> y)
    1. Move disk 1 from x to y
  return 1
  2. Move disk 2 from x to z
  hanoi(1, y -> z)
    3. Move disk 1 from y to z
  return 1
return 3 = 1 + 1 + 1
Total: 3 moves
";
    assert_eq!(output("trace 2 --names x,y,z"), expected);
}

#[test]
fn the_recurrences_can_be_read_off() {
    assert!(output("trace 5").contains("\nreturn 31 = 15 + 1 + 15\n"));
    assert!(output("trace 4 --rules adjacent").contains("\nreturn 80 = 26 + 1 + 26 + 1 + 26\n"));
    assert!(output("trace 3 --rules adjacent --to B").contains("\nreturn 13 = 8 + 1 + 4\n"));
}

#[test]
fn three_stacks_says_why_three_moves_are_out() {
    let trace = output("trace 2 --rules adjacent --method three-stacks");
    let second = "\
A: [2]  B: [1]  C: []
  A -> B  no:  disk 2 is larger than disk 1
  B -> A  no:  it would undo the last move
  B -> C  yes: 2. Move disk 1 from B to C
  C -> B  no:  C is empty
";
    assert!(trace.contains(second), "{trace}");
    assert!(trace.ends_with("A: []  B: []  C: [2, 1]\nTotal: 8 moves\n"));
    assert_eq!((trace.matches("yes:").count(), trace.matches("no:").count()), (8, 24));
}

#[test]
fn the_moves_are_those_of_solve() {
    for puzzle in [
        "--from C --to B",
        "--from B --to B",
        "--rules adjacent",
        "--rules adjacent --from B --to A",
        "--rules adjacent --from C --to A --method three-stacks",
    ] {
        for disks in [0, 1, 5] {
            let trace = output(&format!("trace {disks} {puzzle}"));
            let from_word = |line| ["Move", "Total"].iter().find_map(|word| str::find(line, word));
            let moves = trace.lines().filter_map(|line| Some(&line[from_word(line)?..]));
            let solved = output(&format!("solve {disks} {puzzle} --total"));
            assert!(moves.eq(solved.lines()), "{disks} {puzzle}");
        }
    }
}

#[test]
fn an_endless_trace_streams_and_ends_with_its_reader() {
    for line in ["trace 4096", "trace 4096 --rules adjacent --method three-stacks"] {
        let mut child = command(line).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.take(5000).any(|line| line.unwrap().contains(" 2. Move disk")));
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn other_puzzles_are_refused_with_advice() {
    refused("trace 3 --pegs 4", 2, "needs three pegs");
    refused("trace 3 --pegs 4", 2, "Try `hanoi trace 3`");
    refused("trace 3 --rules cyclic", 2, "classic or adjacent rules");
    refused("trace --start 3/2,1/", 2, "hanoi show --format html");
    refused("trace 3 --method three-stacks", 2, "--rules adjacent");
    refused("trace 3 --method three-stacks --rules adjacent --to B", 2, "one end to the other");
    refused("trace 3 --names a,b,c,d", 2, "4 peg names for 3 pegs");
    refused("trace 4097", 3, "4096");
}
