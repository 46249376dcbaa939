//! Makes moves on a page in each of the ways that it offers, and holds the page to the core.

use hanoi_core::{Count, Puzzle, Report};
use serde_json::{Value, json};

use crate::samples::board;
use crate::tab::{Browser, Pointer, Tab};

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Drag(Pointer),
    Taps(Pointer),
    /// The pegs' letters.
    Letters,
    /// The pegs' numbers.
    Numbers,
    /// The arrow keys to reach a peg, and Space or Enter to choose it.
    Arrows,
}

pub fn peg(peg: u8) -> String {
    format!("#board .peg:nth-child({})", peg + 1)
}

/// Tries a move. If the source is empty, the page has already refused, and no target is chosen.
pub fn attempt(tab: &mut Tab<impl Browser>, way: Way, source: u8, target: u8) {
    let top = format!("{} .disks > :last-child", peg(source));
    let empty = tab.text(&top).is_null();
    if let Way::Drag(pointer) = way {
        let to = tab.middle(&peg(target));
        let from = tab.middle(&if empty { peg(source) } else { top });
        // A disk goes up first, as a hand takes it. From a bare peg, that would scroll the page.
        let over = [from[0] + 20.0, from[1] - if empty { 0.0 } else { 40.0 }];
        return tab.drag(pointer, &[from, over, to]);
    }
    for (chosen, key) in [(source, " "), (target, "Enter")].into_iter().take(2 - usize::from(empty))
    {
        match way {
            Way::Taps(pointer) => tab.tap(pointer, &peg(chosen)),
            Way::Letters => tab.type_text(&char::from(b'a' + chosen).to_string()),
            Way::Numbers => tab.type_text(&(chosen + 1).to_string()),
            _ => {
                let there = format!("document.activeElement.matches('{}')", peg(chosen));
                let arrow = if key == " " { "ArrowRight" } else { "ArrowLeft" };
                let reached = (0..=26).any(|_| {
                    tab.keys(&[arrow]);
                    tab.ask(&there) == true
                });
                assert!(reached);
                tab.keys(&[key]);
            }
        }
    }
}

/// The board and every figure are those of the report.
pub fn assert_agrees(sight: &Value, report: &Report) {
    let figure = |id: &str| sight[id].as_str().unwrap().replace(',', "");
    let known = |count: &Option<Count>| count.as_ref().map_or("–".to_owned(), Count::to_string);
    assert_eq!(sight["stacks"], board(&report.state));
    assert_eq!(figure("made"), report.valid_moves.to_string());
    assert_eq!(figure("fewest"), known(&report.distance));
    assert_eq!(figure("left"), known(&report.distance_left));
    assert_eq!(figure("excess"), known(&report.excess));
    // The list shows only the last hundred moves.
    if report.valid_moves <= 100 {
        let first_wasted = report.first_wasted.map(|index| (index + 1).to_string());
        assert_eq!(sight["firstWasted"], json!(first_wasted));
    }
}

/// Copies the moves, and returns the core's report on that text, with which the page agrees.
pub fn hand_in(tab: &mut Tab<impl Browser>, puzzle: &Puzzle) -> Report {
    let report = puzzle.check(&tab.copy()).unwrap();
    assert_eq!(report.fault, None);
    assert_agrees(&tab.look(), &report);
    report
}
