//! `solve`, `count`, `hint` and `locate`, from outside.

use crate::common::*;

#[test]
fn every_format_with_its_total() {
    let cases = [
        (
            "text",
            "Move disk 1 from A to B\nMove disk 1 from B to C\nTotal: 2 moves\n",
            "Total: 0 moves\n",
        ),
        (
            "arrow",
            "move disk from a------>b\nmove disk from b------>c\nTotal: 2 moves\n",
            "Total: 0 moves\n",
        ),
        (
            "words",
            "move 1 from left to middle\nmove 1 from middle to right\nTotal: 2 moves\n",
            "Total: 0 moves\n",
        ),
        ("compact", "move1 a->b\nmove1 b->c\n总步数：2\n", "总步数：0\n"),
        ("pairs", "2\n1 2\n2 3\n", "0\n"),
        ("csv", "step,disk,source,target\n1,1,A,B\n2,1,B,C\n", "step,disk,source,target\n"),
        ("json", "[[1,0,1],[1,1,2]]\n", "[]\n"),
    ];
    for (format, one_disk, no_disks) in cases {
        assert_eq!(
            output(&format!("solve 1 --rules adjacent --total --format {format}")),
            one_disk
        );
        assert_eq!(output(&format!("solve 0 --total --format {format}")), no_disks);
    }
}

#[test]
fn a_range_keeps_its_step_numbers_and_counts_what_is_printed() {
    assert_eq!(
        output("solve 70 --skip 590295810358705651711 --limit 1 --total --template {step}:{disk}"),
        "590295810358705651712:70\nTotal: 1 move\n"
    );
    assert_eq!(output("solve 3 --skip 5 --limit 99 --format pairs"), "2\n2 3\n1 3\n");
    assert_eq!(output("solve 3 --skip 8 --format json"), "[]\n");
}

#[test]
fn textbook_methods_print_what_the_engine_does() {
    for format in ["text", "pairs", "csv", "json"] {
        for range in ["", "--skip 100 --limit 9000", "--skip 99999999999"] {
            let line = format!(
                "solve 9 --rules adjacent --from c --to a --total --format {format} {range}"
            );
            for method in ["recursive", "three-stacks"] {
                assert!(output(&format!("{line} --method {method}")) == output(&line), "{line}");
            }
        }
    }
    refused("solve 3 --method three-stacks", 2, "adjacent rules");
    refused("solve 3 --method recursive --pegs 4", 2, "three pegs");
    refused("solve 64 --method recursive --skip 99999999999", 3, "--method auto");
}

#[test]
fn pegs_may_be_given_by_their_own_names() {
    assert_eq!(output("solve 1 --names x,y,z --from z --to y"), "Move disk 1 from z to y\n");
    assert_eq!(output("solve 1 --from 2 --to 1 --peg-base 1"), "Move disk 1 from B to A\n");
}

#[test]
fn count_and_hint() {
    assert_eq!(output("count 20 --rules adjacent"), "3486784400\n");
    assert_eq!(output("count 4 --rules adjacent --pegs 4"), "34\n");
    assert_eq!(output("hint --start 3/2,1/ --goal 2,1/3/"), "Move disk 3 from A to C\n");
    assert_eq!(output("hint 2 --pegs 4"), "Move disk 1 from A to B\nMove disk 1 from A to C\n");
    assert_eq!(output("hint 3 --to A"), "");
}

#[test]
fn a_solution_that_is_only_the_best_known_says_so() {
    for command in ["solve", "count"] {
        assert!(run(&format!("{command} 6 --pegs 5")).stderr.contains("best known"));
        assert_eq!(run(&format!("{command} 6 --pegs 5 --prove")).stderr, "");
        assert_eq!(run(&format!("{command} 6 --pegs 4")).stderr, "");
    }
}

#[test]
fn refusals_have_a_status_and_name_their_cause() {
    for disks in ["abc", "-1", "2.5", "1e3"] {
        refused(&format!("solve {disks}"), 2, "whole number");
    }
    refused("solve", 2, "number of disks");
    refused("solve 3 --skip -1", 2, "whole number");
    refused("solve 3 --from 1", 2, "--peg-base");
    refused("solve --start CBB", 2, "--disk-order");
    refused("solve 3 --from right", 2, "give a goal");
    refused("solve 3 --names x,y,z,w", 2, "4 peg names for 3 pegs");
    refused("solve 3 --template {peg}", 2, "unknown field");
    refused("count 3 --max-memory lots", 2, "512MiB");
    refused("count 4097", 3, "4096");
    refused("count 99999999999999999999999999", 3, "4096");
    refused("count 3 --pegs 27", 3, "26");
    refused("count 12 --pegs 5 --prove --max-memory 1KiB", 3, "raise max_memory (--max-memory)");
    for command in ["solve", "count", "hint"] {
        refused(&format!("{command} 2 --rules AB,BC"), 1, "cannot be reached");
    }
}

#[test]
fn a_state_is_located_in_the_puzzle_that_it_shows() {
    assert_eq!(output("locate 3/2,1/"), "3\n");
    assert_eq!(output("locate /3,2,1/ --rules adjacent"), "13\n");
    assert_eq!(output("locate ///3,2,1"), "5\n");
    assert_eq!(output("locate 122 --peg-base 1 --disk-order largest-first"), "3\n");
    assert_eq!(output("locate C -n 70"), output("count 70"));
    refused("locate /3,2,1/", 1, "does not pass");
    refused("locate 3/2,1/ -n 4", 2, "the state has 3 disk(s)");
    refused("locate ABB", 2, "--disk-order");
}
