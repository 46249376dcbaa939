//! Watching a solution.

use hanoi_core::textbook::{self, EventKind, Outcome};
use hanoi_core::{Puzzle, Solution};
use hanoi_draw::Page;
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::samples::{arrow, board, disks, letter, solve, tower};
use crate::tab::{DESKTOP, Pointer};

/// The open calls at the start and at each move, from the recursion's plain events.
fn call_stacks(puzzle: &Puzzle) -> Vec<Vec<String>> {
    let (mut open, mut stacks) = (Vec::new(), vec![Vec::new()]);
    for event in textbook::calls(puzzle).into_iter().flatten() {
        let call = format!("hanoi({}, {})", event.disks, arrow(event.source, event.target));
        match event.kind {
            EventKind::Enter => open.push(call),
            EventKind::Move => stacks.push(open.clone()),
            _ => drop(open.pop()),
        }
    }
    stacks
}

fn assert_at(sight: &Value, solution: &Solution, step: u64) {
    let length = solution.length();
    let solved = if *length == step { ": solved" } else { "" };
    assert_eq!(sight["detail"], format!("Step {step} of {length}{solved}"));
    assert_eq!(sight["stacks"], board(&solution.state_after(step).unwrap()));
    let made = step.checked_sub(1).and_then(|index| solution.get(index));
    assert_eq!(sight["headline"], made.map_or("Start".into(), |made| made.to_string()));
    let calls = call_stacks(solution.puzzle());
    assert_eq!(sight["calls"], json!(calls.get(step as usize).unwrap_or(&Vec::new())));
    let spoken = ["headline", "detail"].map(|line| sight[line].as_str().unwrap()).join(". ");
    assert_eq!(sight["spoken"], spoken);
}

#[test]
fn it_steps_to_the_goal_and_back_and_each_step_is_about_one_move() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    for (puzzle, skip, arcs) in [
        (disks(4), 0, 0),
        (disks(4).rules_text("adjacent").start("C").goal("B"), 7, 4),
        (disks(6).pegs(4), 0, 0),
        (disks(3).rules_text("cyclic").start("3/1/2").goal("2/3,1/"), 0, 3),
    ] {
        let solution = solve(puzzle);
        let length = solution.length().to_u64().unwrap();
        tab.open(&Page::new(&solution).skip(skip), "");
        let allowed = solution.puzzle().rules().arcs().map(|(from, to)| arrow(from, to));
        assert_eq!(tab.look()["arcs"], allowed.take(arcs).collect::<Value>());
        assert_eq!(tab.look()["part"].is_null(), skip == 0);

        // One step too many each way, which must leave the board as it is.
        for step in (skip..=length).chain([length]) {
            let sight = tab.look();
            assert_at(&sight, &solution, step);
            let made = step.checked_sub(1).and_then(|index| solution.get(index));
            let arc = made.filter(|_| arcs > 0).map(|made| arrow(made.source, made.target));
            assert_eq!(sight["arc"], json!(arc));
            tab.keys(&["ArrowRight"]);
        }
        for step in (skip..length).rev() {
            tab.keys(&["ArrowLeft"]);
            assert_at(&tab.look(), &solution, step);
            let made = step.checked_sub(1).and_then(|index| solution.get(index));
            assert_eq!(tab.text("#board .moved"), json!(made.map(|made| made.disk.to_string())));
        }
        tab.keys(&["ArrowLeft"]);
        assert_at(&tab.look(), &solution, skip);
    }
}

#[test]
fn keys_buttons_and_play_move_the_board() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solution = tower(4);
    tab.open(&Page::new(&solution), "");
    tab.ask("stopTime()");
    for (action, step, button) in [
        ("#next", 1, "Play"),
        ("PageDown", 2, "Play"),
        ("#back", 1, "Play"),
        ("End", 15, "Play"),
        ("PageUp", 14, "Play"),
        ("Home", 0, "Play"),
        ("#last", 15, "Play"),
        // Space plays, and does not press the button that was clicked.
        ("#first", 0, "Play"),
        (" ", 0, "Pause"),
        ("wait", 3, "Pause"),
        ("#play", 3, "Play"),
        ("wait", 3, "Play"),
        (" ", 3, "Pause"),
        ("slide", 6, "Play"),
        ("wait", 6, "Play"),
        ("faster", 6, "Play"),
        ("#watch-mode", 6, "Play"),
        (" ", 6, "Pause"),
        ("wait", 15, "Play"),
        ("#play", 0, "Pause"),
        // It does press one that the Tab key has reached.
        ("Tab", 0, "Pause"),
        (" ", 1, "Play"),
    ] {
        match action {
            "wait" => drop(tab.ask("pass(2500)")),
            "slide" => {
                let [x, y] = tab.middle("#slider");
                let width = tab.ask("shown('#slider')[0].clientWidth").as_f64().unwrap();
                tab.drag(Pointer::Mouse, &[[x, y], [x - width / 10.0, y]]);
                // Move 6 lies in the first half of the whole, and is the middle of its second half.
                assert_eq!(tab.look()["statements"], json!([1, 3, 2]));
            }
            "faster" => tab.keys(&["Tab", "5"]),
            _ if action.starts_with('#') => tab.click(action),
            _ => tab.keys(&[action]),
        }
        let sight = tab.look();
        assert_eq!((&sight["slider"], &sight["play"]), (&json!(step), &json!(button)), "{action}");
        assert_eq!(sight["stacks"], board(&solution.state_after(step).unwrap()), "{action}");
        // Only play that is too fast to follow goes unspoken.
        let spoken = sight["spoken"].as_str().unwrap().contains(&format!("Step {step} of"));
        assert!(spoken || button == "Pause" && tab.ask("speed.value") == "5", "{action}");
    }
}

#[test]
fn a_step_can_be_typed_and_is_kept_in_the_address() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solution = tower(17);
    tab.open(&Page::new(&solution), "");
    let range = "Choose a step from 0 to 131,071.";
    for (typed, detail) in [
        ("１２", "Step 12 of 131,071"),
        ("70,000", "Step 70,000 of 131,071"),
        ("131072", range),
        ("1.5", range),
        ("-3", range),
    ] {
        tab.click("#step");
        tab.type_text(typed);
        tab.keys(&["Enter"]);
        assert_eq!(tab.look()["detail"], detail);
    }
    // Escape drops what is typed, and gives the keys back.
    tab.click("#step");
    tab.keys(&["5", "Escape", "ArrowLeft", "ArrowLeft", "ArrowRight"]);
    assert_eq!(tab.look()["detail"], "Step 69,999 of 131,071");
    tab.keys(&["ArrowRight"]);
    assert_eq!(tab.ask("location.hash"), "#step=70000");
    tab.reload();
    let sight = tab.look();
    assert_eq!(sight["detail"], "Step 70,000 of 131,071");
    assert_eq!(sight["headline"], solution.get(69_999).unwrap().to_string());

    // More changes than the address takes in one burst.
    tab.keys(&["ArrowRight"; 60]);
    tab.until("location.hash === '#step=70060'");
    tab.ask("location.hash = 'step=9'");
    tab.until("look().slider === 9");
    tab.open(&Page::new(&solution), "#step=999999");
    assert_eq!(tab.look()["detail"], range);
}

#[test]
fn a_page_far_into_a_solution_is_exact() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solution = tower(64);
    tab.open(&Page::new(&solution).skip((1 << 63) - 1), "");
    let of = "of 18,446,744,073,709,551,615";
    assert_eq!(tab.look()["detail"], format!("Step 9,223,372,036,854,775,807 {of}"));
    tab.click("#next");
    let sight = tab.look();
    assert_eq!(sight["headline"], "Move disk 64 from A to C");
    assert_eq!(sight["calls"], json!(["hanoi(64, A → C)"]));
    let middle = ["63", "62", "61", "53 more", "7", "6", "5", "4", "3", "2", "1"];
    assert_eq!(sight["stacks"], json!([[], middle, ["64"]]));
    tab.click("#next");
    tab.reload();
    let sight = tab.look();
    assert_eq!(sight["detail"], format!("Step 9,223,372,036,854,775,809 {of}"));
    assert_eq!(sight["calls"][1], "hanoi(63, B → C)");
    assert_eq!(sight["calls"].as_array().unwrap().last().unwrap(), "hanoi(1, B → C)");

    tab.keys(&["End"]);
    let last = (1 << 63) - 1 + Page::MAX_MOVES;
    assert_eq!(tab.look()["headline"], solution.get(last - 1).unwrap().to_string());
}

#[test]
fn a_part_of_a_solution_is_explained_to_the_student() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let (none, three) = (tower(0), tower(3));
    let (five, one) =
        (Some("This page shows moves 1 to 5 of 7."), Some("This page shows only one position."));
    for (page, part, end) in [
        (Page::new(&three).limit(5), five, "Step 5 of 7: the last on this page"),
        (Page::new(&three).limit(0), one, "Step 0 of 7: the last on this page"),
        (Page::new(&three).skip(7), one, "Step 7 of 7: solved"),
        (Page::new(&none), None, "Step 0 of 0: solved"),
    ] {
        tab.open(&page, "");
        tab.ask("stopTime()");
        tab.click("#play");
        tab.ask("pass(9000)");
        tab.click("#next");
        let sight = tab.look();
        assert_eq!(
            json!([sight["part"], sight["detail"], sight["play"]]),
            json!([part, end, "Play"])
        );
        assert_eq!(tab.ask("/--|200,000/.test(document.body.innerText)"), false);
    }
}

#[test]
fn the_three_stacks_show_the_candidates_of_the_core() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let adjacent = || disks(3).rules_text("adjacent");
    for (puzzle, skip) in [(adjacent(), 0), (adjacent().start("C").goal("A"), 11)] {
        let solution = solve(puzzle);
        tab.open(&Page::new(&solution).skip(skip), "");
        let mut method = textbook::three_stacks(solution.puzzle()).unwrap();
        method.by_ref().take(skip as usize).for_each(drop);
        for _ in skip..=26 {
            let stacks = method.stacks();
            let lines = (0..).zip(stacks).map(|(peg, stack)| format!("{}: {stack:?}", letter(peg)));
            assert_eq!(tab.ask("texts('#stacks li')"), lines.collect::<Value>());
            let top = |peg: u8| stacks[usize::from(peg)].last().unwrap();
            let rows = method.candidates().map(|candidate| {
                let (from, to) = (candidate.source, candidate.target);
                let why = match candidate.outcome {
                    Outcome::Chosen => format!("move disk {}", top(from)),
                    Outcome::EmptySource => format!("{} is empty", letter(from)),
                    Outcome::UndoesLast => "it would undo the last move".to_owned(),
                    _ => format!("disk {} is larger than disk {}", top(from), top(to)),
                };
                format!("{} {why}", arrow(from, to))
            });
            assert_eq!(tab.ask("texts('#candidates li')"), json!(rows));
            let chosen = rows.iter().find(|row| row.contains("move disk"));
            assert_eq!(tab.text("#candidates .chosen"), json!(chosen));
            method.next();
            tab.keys(&["ArrowRight"]);
        }
    }
    for other in [disks(3), adjacent().goal("B"), adjacent().goal("A"), adjacent().pegs(4)] {
        tab.open(&Page::new(&solve(other)), "");
        assert_eq!(tab.text("#three-stacks"), Value::Null);
    }
}
