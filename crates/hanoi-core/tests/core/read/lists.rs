//! Every list of a text, a text move by move, and states with a peg for each disk.

use hanoi_core::{CheckOptions, DiskOrder, ErrorKind, Limits, Puzzle, Reason, Verdict};
use serde_json::json;

fn tower(disks: usize) -> Puzzle {
    Puzzle::builder().disks(disks).build().unwrap()
}

#[test]
fn every_list_has_its_place_and_its_own_report() {
    let text =
        "<think>\n首先 [[1,0,2],[2,0,2]]\nNo.\n1. A->B\n2. A->C\n3. B->C\n</think>\n```\nA->B\n```";
    let lists = tower(2).check_each(text).unwrap();
    let found: Vec<_> =
        lists.iter().map(|own| (own.verdict, own.lines.unwrap(), own.in_thinking)).collect();
    let wanted = [
        (Verdict::Illegal, (2, 2), true),
        (Verdict::Solved, (4, 6), true),
        (Verdict::Incomplete, (9, 9), false),
    ];
    assert_eq!(found, wanted);
    let start = |offset: Option<u64>| {
        text.chars().skip(offset.unwrap() as usize).take(4).collect::<String>()
    };
    assert_eq!(
        lists.iter().map(|own| start(own.offset)).collect::<Vec<_>>(),
        ["[1,0", "1. A", "A->B"]
    );
    assert_eq!(lists[2], tower(2).check(text).unwrap());
}

#[test]
fn thinking_may_lack_either_tag() {
    for (text, wanted) in [("A->B</think>A->C", [true, false]), ("A->B<think>A->C", [false, true])]
    {
        assert!(tower(1).check_each(text).unwrap().iter().map(|own| own.in_thinking).eq(wanted));
    }
}

#[test]
fn prose_and_printed_states_are_no_lists() {
    assert_eq!(tower(2).check_each("No idea.").unwrap(), []);
    let text = "A->B [[2],[1],[]]\nA->C [[],[1],[2]]\nB->C [[],[],[2,1]]";
    assert_eq!(tower(2).check_each(text).unwrap().len(), 1);
}

#[test]
fn a_replay_goes_on_past_what_is_illegal_or_no_move() {
    let steps =
        tower(2).replay("1. Disk 1 to B\n2. Disk 2 to B\n3. Rest.\n4. Disk 2 to C").unwrap();
    let found: Vec<_> =
        steps.iter().map(|step| (step.line.unwrap(), step.source, step.reason)).collect();
    let refused = [Some(Reason::LargerOnSmaller), Some(Reason::BadMove)];
    assert_eq!(
        found,
        [(1, Some(0), None), (2, Some(0), refused[0]), (3, None, refused[1]), (4, Some(0), None)]
    );
}

#[test]
fn a_replay_of_text_is_that_of_its_moves() {
    let (puzzle, mut rng) = (tower(4), fastrand::Rng::with_seed(1));
    let pairs: Vec<_> = (0..2000).map(|_| (rng.i64(0..3), rng.i64(0..3))).collect();
    let text: String =
        pairs.iter().map(|(source, target)| format!("{source} -> {target}\n")).collect();
    let mut steps = puzzle.replay(&text).unwrap();
    steps.iter_mut().for_each(|step| assert_eq!(step.line.take(), Some(step.index + 1)));
    assert_eq!(steps, puzzle.replay_moves(pairs.iter().copied()).unwrap());
    assert_eq!(
        steps,
        puzzle.replay_value_with(&json!(pairs), &CheckOptions::new(), &Limits::new()).unwrap()
    );
}

#[test]
fn text_that_cannot_be_replayed_is_an_error() {
    assert_eq!(tower(2).replay(" ").unwrap(), []);
    for (text, words) in [("I give up.", "no move"), ("1 2", "from 0 or from 1")] {
        let error = tower(2).replay(text).unwrap_err();
        assert!(error.kind() == ErrorKind::InvalidArgument && error.to_string().contains(words));
    }
}

#[test]
fn with_a_disk_order_a_state_is_a_peg_for_each_disk() {
    let check = |text, order| {
        let options = CheckOptions::new().disk_order(order);
        let report = tower(2).check_with(text, &options, &Limits::new()).unwrap();
        (report.verdict, report.valid_moves)
    };
    for text in ["00,10,12,22", "10\n12\n22", "11 21 23 33", "AA, BA, BC, CC"] {
        assert_eq!(check(text, DiskOrder::SmallestFirst), (Verdict::Solved, 3), "{text}");
        assert_eq!(check(text, DiskOrder::LargestFirst), (Verdict::Illegal, 0), "{text}");
    }
    assert_eq!(check("00,10,22", DiskOrder::SmallestFirst), (Verdict::Unreadable, 1));
    assert_eq!(check("A->B\nA->C\nB->C", DiskOrder::SmallestFirst), (Verdict::Solved, 3));
    assert_eq!(check("AB\nAC\nBC", DiskOrder::SmallestFirst), (Verdict::Solved, 3));
}

#[test]
fn the_list_that_counts_is_among_them() {
    let text = "### Step 1: A->B\nA->B\n### Step 2: A->C\n### Step 3: B->C";
    let counted = tower(2).check(text).unwrap();
    assert!(counted.solved && tower(2).check_each(text).unwrap().contains(&counted));
}
