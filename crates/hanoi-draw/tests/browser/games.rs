//! Whole games with mistakes, in which the core judges every attempt.

use std::collections::BTreeSet;

use hanoi_core::{PuzzleBuilder, Reason, Report};
use hanoi_draw::Page;

use crate::chromium::Chromium;
use crate::firefox::Firefox;
use crate::samples::{disks, letter, solve};
use crate::student::{Way, assert_agrees, attempt, hand_in};
use crate::tab::Pointer::{Finger, Mouse};
use crate::tab::{Browser, DESKTOP, PHONE, SIDEWAYS, Tab};

/// What the page should say of an attempt, from the reports before and after it.
fn remark(before: &Report, after: &Report) -> &'static str {
    let reason = after.fault.as_ref().map(|fault| fault.reason);
    match reason {
        Some(Reason::EmptyPeg) => "is empty",
        Some(Reason::ForbiddenByRules) => "the rules have no move",
        Some(_) => "is larger than",
        None if after.solved => "the fewest possible",
        None if after.reachable == Some(false) => "out of reach",
        None if after.excess == before.excess => "One move closer",
        None if after.distance_left == before.distance_left => "the goal is no closer",
        None => "further off",
    }
}

/// Makes some attempts at random, and then follows the core's hints, taking turns among `ways`.
/// Returns the remarks that were met.
fn play(
    tab: &mut Tab<impl Browser>,
    puzzle: PuzzleBuilder,
    ways: &[Way],
) -> BTreeSet<&'static str> {
    const RANDOM_ATTEMPTS: usize = 16;
    let solution = solve(puzzle);
    let (puzzle, pegs) = (solution.puzzle(), solution.puzzle().rules().pegs() as u8);
    tab.open(&Page::new(&solution), "");
    tab.click("#play-mode");
    let mut random = fastrand::Rng::with_seed(3);
    let (mut moves, mut met) = (Vec::<String>::new(), BTreeSet::new());
    let check = |moves: &[String]| puzzle.check(&moves.join("\n")).unwrap();
    for (turn, &way) in ways.iter().cycle().enumerate() {
        let before = check(&moves);
        assert_agrees(&tab.look(), &before);
        let (source, target) = if before.solved {
            break;
        } else if before.reachable == Some(false) {
            match way {
                Way::Drag(pointer) | Way::Taps(pointer) => tab.tap(pointer, "#undo"),
                _ => tab.keys(&["Backspace"]),
            }
            moves.pop();
            continue;
        } else if turn < RANDOM_ATTEMPTS {
            let source = random.u8(..pegs);
            (source, (source + random.u8(1..pegs)) % pegs)
        } else {
            let hint = puzzle.with_start(before.state.clone()).unwrap().hints().unwrap()[0];
            (hint.source, hint.target)
        };
        attempt(tab, way, source, target);
        moves.push(format!("{} -> {}", letter(source), letter(target)));
        let after = check(&moves);
        let (sight, remark) = (tab.look(), remark(&before, &after));
        for line in ["detail", "spoken"] {
            assert!(sight[line].as_str().unwrap().contains(remark), "{way:?} {moves:?}: {sight}");
        }
        met.insert(remark);
        moves.truncate(after.valid_moves as usize);
    }
    let report = hand_in(tab, puzzle);
    assert!(report.solved && report.valid_moves == moves.len() as u64);
    let (sight, excess) = (tab.look(), report.excess.unwrap());
    assert_eq!(sight["headline"], format!("Solved in {} moves", moves.len()));
    let more = if excess == 0 { String::new() } else { format!("{excess} more than ") };
    assert_eq!(sight["detail"], format!("That is {more}the fewest possible."));
    met
}

/// Between them, these games meet all eight remarks.
fn play_all(tab: &mut Tab<Chromium>, ways: &[Way]) {
    let puzzles = [
        disks(3),
        disks(3).rules_text("cyclic").start("3/1/2").goal("2/3,1/"),
        // Nothing leaves D.
        disks(3).rules_text("AB,BA,BC,CB,AC,CA,AD,BD,CD"),
    ];
    let met: BTreeSet<_> = puzzles.into_iter().flat_map(|it| play(tab, it, ways)).collect();
    assert_eq!(met.len(), 8, "{met:?}");
}

#[test]
fn by_mouse() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    play_all(&mut tab, &[Way::Drag(Mouse), Way::Taps(Mouse)]);
}

#[test]
fn by_touch() {
    let Some(mut tab) = Chromium::start(PHONE) else { return };
    play_all(&mut tab, &[Way::Taps(Finger), Way::Drag(Finger)]);
    tab.browser.resize(SIDEWAYS);
    play(&mut tab, disks(2).rules_text("adjacent"), &[Way::Drag(Finger), Way::Taps(Finger)]);
}

#[test]
fn by_keyboard() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    play_all(&mut tab, &[Way::Arrows, Way::Letters, Way::Numbers]);
}

#[test]
fn in_firefox() {
    let Some(mut tab) = Firefox::start(DESKTOP) else { return };
    play(&mut tab, disks(3), &[Way::Drag(Mouse), Way::Taps(Mouse), Way::Letters]);
    let solved = tab.look();
    tab.until(&format!("location.hash.length === '#moves=&play'.length + 2 * {}", solved["made"]));
    tab.reload();
    assert_eq!(tab.look()["headline"], solved["headline"]);
    let faults = "[overflowing(), smallTargets(), smallText(), outOfSight('#board .disks > *')]";
    assert_eq!(tab.ask(&format!("{faults}.flat()")), serde_json::json!([]));

    tab.click("#watch-mode");
    tab.keys(&["ArrowRight"]);
    tab.click("#first");
    tab.ask("stopTime()");
    tab.keys(&[" "]);
    tab.ask("pass(2500)");
    assert_eq!(tab.look()["detail"], "Step 3 of 7");
}
