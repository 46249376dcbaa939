//! Stepping through an answer.

use hanoi_core::{Attempt, Count, Limits, Puzzle, Reason, Replayer, Step};
use hanoi_draw::Page;
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::samples::{board, disks};
use crate::tab::{DESKTOP, SMALL_PHONE};

/// Two disks, with each kind of mistake.
fn answer(puzzle: &Puzzle) -> Vec<Step> {
    let mut replayer = Replayer::new(puzzle, &Limits::new()).unwrap();
    let attempts = [(1, 0, 2), (2, 0, 2), (1, 0, 1), (1, 7, 1), (1, 2, 1), (2, 0, 2), (1, 1, 2)];
    let mut steps = vec![replayer.push((1, 2)).unwrap(), replayer.reject(Reason::BadMove)];
    steps.extend(attempts.map(|attempt| replayer.push(Attempt::from(attempt)).unwrap()));
    steps
}

#[test]
fn each_move_of_an_answer_is_shown_with_what_it_came_to() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let puzzle = disks(2).build().unwrap();
    let (steps, distance) = (answer(&puzzle), Count::from(3));
    let page = Page::of_answer(&puzzle, &steps, Some(&distance));
    let lines = [
        ["Move from B to C", "Step 1 of 9. Illegal: B is empty."],
        ["Not a move", "Step 2 of 9. Illegal: it cannot be read."],
        ["Move disk 1 from A to C", "Step 3 of 9. A wasted move: 3 to go."],
        ["Move disk 2 from A to C", "Step 4 of 9. Illegal: disk 2 is larger than disk 1."],
        ["Move disk 1 from A to B", "Step 5 of 9. Illegal: disk 1 is not on top of A."],
        ["A move off the board", "Step 6 of 9. Illegal: there is no such peg."],
        ["Move disk 1 from C to B", "Step 7 of 9. 2 to go."],
        ["Move disk 2 from A to C", "Step 8 of 9. 1 to go."],
        ["Move disk 1 from B to C", "Step 9 of 9: solved"],
    ];
    for skip in [3, 0] {
        tab.open(&page.clone().skip(skip as u64), "");
        let forward = (skip..9).map(|index| ("ArrowRight", index));
        for (key, index) in forward.chain((skip..8).rev().map(|index| ("ArrowLeft", index))) {
            tab.keys(&[key]);
            let sight = tab.look();
            assert_eq!(json!([sight["headline"], sight["detail"]]), json!(lines[index]));
            assert_eq!(sight["stacks"], board(&steps[index].state));
            assert_eq!(tab.text("#answer [aria-current=true] b"), (index + 1).to_string());
        }
    }
    assert_eq!(tab.ask("texts('#totals li')"), json!(["4 legal moves", "1 wasted", "5 illegal"]));
    assert_eq!(tab.ask("texts('#answer .illegal b')"), json!(["1", "2", "4", "5", "6"]));
    assert_eq!(
        tab.ask("[shown('#marks .wasted').length, shown('#marks i').length]"),
        json!([1, 6])
    );
    for (button, step) in [
        ("#answer-moves :last-child[data-index]", 9),
        ("#later-mistake", 9),
        ("#earlier-mistake", 6),
        ("#first", 0),
        ("#later-mistake", 1),
    ] {
        tab.click(button);
        assert_eq!(tab.look()["slider"], step, "{button}");
    }
    tab.click("#play-mode");
    assert_eq!(tab.look()["fewest"], "3");
}

#[test]
fn an_answer_to_a_puzzle_with_no_solution_fits_a_phone() {
    let Some(mut tab) = Chromium::start(SMALL_PHONE) else { return };
    let puzzle = disks(2).rules_text("AC,CB").pegs(3).build().unwrap();
    for steps in [answer(&puzzle), Vec::new()] {
        tab.open(&Page::of_answer(&puzzle, &steps, None), "#play");
        tab.keys(&["End"]);
        assert!(tab.look()["detail"].as_str().unwrap().contains("not solved"));
        assert_eq!(tab.text("#play-mode"), Value::Null);
        assert_eq!(tab.ask("[overflowing(), smallTargets()].flat()"), json!([]));
    }
}
