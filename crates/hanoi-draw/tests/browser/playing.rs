//! Playing by hand: the buttons, handing in, and puzzles at the edges.

use hanoi_core::{Names, Verdict};
use hanoi_draw::{Language, Page};
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::samples::{board, disks, letter, solve, tower};
use crate::student::{Way, attempt, hand_in, peg};
use crate::tab::{Browser, DESKTOP, PHONE, Pointer, Tab};

fn message(tab: &mut Tab<Chromium>) -> String {
    let sight = tab.look();
    ["headline", "detail"].map(|line| sight[line].as_str().unwrap()).join(" / ")
}

#[test]
fn hints_lead_to_the_goal_by_a_shortest_way() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    // On five pegs, it is the table that proves the length.
    for puzzle in [disks(3).start("3/2,1/").goal("2,1/3/"), disks(7).pegs(5)] {
        let solution = solve(puzzle);
        tab.open(&Page::new(&solution), "#play");
        for _ in 0..solution.length().to_u64().unwrap() {
            tab.keys(&["?"]);
            let hint = tab.look()["headline"].as_str().unwrap().to_owned();
            let marked = tab.ask("texts('.hint-source bdi').concat(texts('.hint-target bdi'))");
            let [source, target] = [0, 1].map(|index| marked[index].as_str().unwrap());
            assert!(hint.ends_with(&format!("from {source} to {target}")), "{hint}");
            tab.keys(&[source, target]);
        }
        assert!(message(&mut tab).ends_with("That is the fewest possible."));
        assert_eq!(hand_in(&mut tab, solution.puzzle()).optimal, Some(true));
    }
}

#[test]
fn the_page_finishes_from_anywhere_with_the_largest_tables() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    for (puzzle, own) in [
        (disks(10).rules_text("adjacent"), "abbaab"),
        (disks(8).pegs(4).rules_text("cyclic"), "abbccd"),
        (disks(5).pegs(10), "abbcad"),
    ] {
        let solution = solve(puzzle);
        tab.open(&Page::new(&solution), "#play");
        tab.ask("stopTime()");
        tab.type_text(own);
        let excess = hand_in(&mut tab, solution.puzzle()).excess;
        tab.click("#finish");
        tab.ask("pass(1000)");
        assert_eq!(tab.text("#finish span"), "Stop");
        tab.click("#finish");
        tab.ask("pass(20000)");
        let stopped = hand_in(&mut tab, solution.puzzle());
        assert!(stopped.valid_moves > 4 && !stopped.solved);
        tab.click("#undo");
        assert_eq!(tab.look()["headline"], "Back at your own position");
        assert_eq!(hand_in(&mut tab, solution.puzzle()).valid_moves, 3);

        tab.click("#finish");
        tab.ask("pass(16000)");
        let report = hand_in(&mut tab, solution.puzzle());
        assert!(report.solved && report.excess == excess);
        let helped = format!("The page made {} of them", report.valid_moves - 3);
        assert!(message(&mut tab).replace(',', "").contains(&helped));
        let before = tab.look();
        tab.until(&format!("location.hash.length === {}", 12 + 2 * report.valid_moves));
        tab.reload();
        assert_eq!(tab.look()["spoken"], before["spoken"]);
    }
}

#[test]
fn a_game_survives_restart_watching_and_reloading() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solution = tower(3);
    // A game begins at the puzzle's start, whatever part of the solution the page shows.
    tab.open(&Page::new(&solution).skip(4).limit(2), "#play");
    tab.type_text("acabcb");
    tab.click("#undo");
    assert_eq!(message(&mut tab), "Undone: disk 1 back to C / ");
    tab.click("#restart");
    assert_eq!(tab.look()["stacks"], board(solution.puzzle().start()));
    tab.click("#undo");
    // Space goes to the board, and not to the button that was clicked.
    tab.keys(&[" "]);
    assert_eq!(tab.look()["headline"], "Disk 2 is lifted from B");
    tab.click("#watch-mode");
    tab.click("#next");
    tab.click(&peg(0));
    tab.until("location.hash === '#step=5&moves=ACAB'");
    tab.reload();
    assert_eq!(tab.look()["stacks"], board(&solution.state_after(5).unwrap()));
    tab.click("#play-mode");
    assert_eq!(hand_in(&mut tab, solution.puzzle()).state, solution.state_after(2).unwrap());

    for moves in ["ACAC", "ACAZ", "ACA", "AC%3Cb%3E"] {
        tab.open(&Page::new(&solution), &format!("#play&moves={moves}"));
        assert_eq!(tab.look()["detail"], "Move 2 in the address does not fit this puzzle.");
        assert_eq!(tab.look()["made"], "1");
    }
}

#[test]
fn a_disk_can_be_put_back_and_an_unsteady_tap_is_a_tap() {
    let Some(mut tab) = Chromium::start(PHONE) else { return };
    tab.open(&Page::new(&tower(3)), "#play");
    let stays = "Disk 1 stays on A / ";
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let [x, y] = tab.middle("#board .disks > :last-child");
        let (outside, other) = (tab.middle("h1"), tab.middle(&peg(1)));
        tab.drag(pointer, &[[x, y], [x, y - 40.0], outside]);
        assert_eq!(message(&mut tab), stays);
        attempt(&mut tab, Way::Taps(pointer), 0, 0);
        assert_eq!(message(&mut tab), stays);
        tab.keys(&["a", "Escape"]);
        assert_eq!(message(&mut tab), stays);

        for [x, y] in [[x, y], other] {
            tab.browser.stroke(pointer, &[[x, y], [x + 5.0, y], [x + 11.0, y]]);
            tab.until(if [x, y] == other { "look().made === '1'" } else { "shown('.lifted')[0]" });
        }
        tab.keys(&["Backspace"]);
    }
}

#[test]
fn only_the_top_disk_can_be_dragged() {
    let Some(mut tab) = Chromium::start(PHONE) else { return };
    tab.open(&Page::new(&tower(12)), "#play");
    for pointer in [Pointer::Mouse, Pointer::Finger] {
        let [x, y] = tab.middle("#board .disks > :nth-last-child(2)");
        let other = tab.middle(&peg(1));
        tab.drag(pointer, &[[x, y], [x + 30.0, y], other]);
        assert_eq!(message(&mut tab), "Not allowed / Only the top disk moves.");
        assert_eq!(tab.look()["made"], "0");
        // A tap on it chooses its peg.
        tab.tap(pointer, "#board .disks > :first-child");
        assert_eq!(tab.look()["headline"], "Disk 1 is lifted from A");
        tab.keys(&["Escape"]);
    }
}

#[test]
fn a_finger_on_a_bare_peg_scrolls_and_a_disk_in_flight_takes_no_tap() {
    let Some(mut tab) = Chromium::start(PHONE) else { return };
    tab.open(&Page::new(&tower(3)), "#play");
    let top = tab.middle("#board .disks > :last-child");
    // The flight is held at its beginning.
    tab.ask("addEventListener('keydown', () => document.getAnimations().map((it) => it.pause()))");
    tab.type_text("ac");
    tab.browser.stroke(Pointer::Finger, &[top]);
    tab.until("shown('.lifted')[0]");
    assert_eq!(tab.look()["headline"], "Disk 2 is lifted from A");

    tab.open(&Page::new(&solve(disks(9).pegs(26))), "#play");
    let [x, y] = tab.middle(&peg(9));
    tab.drag(Pointer::Finger, &[[x, y], [x, y - 40.0], [x, y - 120.0]]);
    tab.until("scrollY > 0");
    assert_eq!(tab.look()["headline"], "Your move");
}

#[test]
fn a_goal_out_of_reach_has_no_hint_but_to_undo() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solution = solve(disks(2).rules_text("AB,AC,BC,BA"));
    tab.open(&Page::new(&solution), "#play");
    tab.type_text("acab");
    for button in ["#hint", "#finish"] {
        tab.click(button);
        assert_eq!(tab.look()["detail"], "The goal is out of reach. Undo 2 moves.");
    }
    let advice = "The goal is out of reach. Undo 2 moves.";
    for (key, detail) in
        [("b", "Choose a peg to put it on."), ("c", "Reason: disk 2 is larger than disk 1.")]
    {
        tab.keys(&[key]);
        assert_eq!(tab.look()["detail"], format!("{detail} {advice}"));
    }
    assert_eq!(hand_in(&mut tab, solution.puzzle()).reachable, Some(false));
    tab.click("#undo");
    assert_eq!(tab.look()["detail"], "The goal is out of reach. Undo 1 move.");
    tab.click("#undo");
    assert_eq!(tab.look()["left"], "3");
}

#[test]
fn a_large_puzzle_is_played_without_distances_and_says_so() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let lower: Vec<String> = (3..=1200).rev().map(|disk| disk.to_string()).collect();
    let near = disks(1200).start(format!("2,1//{}", lower.join(",")).as_str());
    for (puzzle, detour, name, verdict) in [
        (near, "acca", "Fewest possible", "That is 2 more than the fewest possible."),
        (disks(8).pegs(5), "", "Best known", "That equals the best known."),
        (disks(4).pegs(26), "azza", "Best known", "That is 2 more than the best known."),
    ] {
        let solution = solve(puzzle);
        tab.open(&Page::new(&solution), "#play");
        assert!(tab.text("#no-table").as_str().unwrap().contains("too large for hints"));
        assert_eq!(tab.ask("texts('#hint, #finish, #left, #excess')"), json!([]));
        assert_eq!(tab.text("#fewest-name"), name);
        tab.type_text(&format!("?{detour}"));
        for made in solution.moves() {
            attempt(&mut tab, Way::Letters, made.source, made.target);
        }
        let (report, sight) = (solution.puzzle().check(&tab.copy()).unwrap(), tab.look());
        assert!(report.solved && sight["firstWasted"].is_null());
        assert_eq!(sight["made"], report.valid_moves.to_string());
        assert_eq!(sight["fewest"], solution.length().to_string());
        assert_eq!(sight["detail"], verdict);
    }
}

#[test]
fn a_start_that_is_the_goal_is_solved() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let (none, there) = (tower(0), solve(disks(2).goal("A")));
    for (solution, after) in [(&none, "Not allowed"), (&there, "Solved in 2 moves")] {
        tab.open(&Page::new(solution), "#play");
        for button in ["#hint", "#finish", "#undo", "#restart", "#copy"] {
            tab.click(button);
            assert_eq!(message(&mut tab), "The start is already the goal / ");
        }
        tab.type_text("abba");
        assert_eq!(tab.look()["headline"], after);
    }
    assert_eq!(hand_in(&mut tab, there.puzzle()).excess, Some(2.into()));
}

#[test]
fn the_copied_moves_are_read_in_any_language_and_with_any_names() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let (three, wide) = (tower(3), solve(disks(2).pegs(26)));
    // Disk 1 visits every letter.
    let tour: String = (0..25).flat_map(|peg| [letter(peg), letter(peg + 1)]).collect();
    for language in [Language::English, Language::Chinese] {
        for names in ["C,B,A", "to,from,disk 2", "起点,中转,终点", "2,1,0"] {
            let names: Names = names.parse().unwrap();
            tab.open(&Page::new(&three).names(&names).unwrap().language(language), "#play");
            for made in three.moves() {
                attempt(&mut tab, Way::Taps(Pointer::Mouse), made.source, made.target);
            }
            assert_eq!(hand_in(&mut tab, three.puzzle()).optimal, Some(true));
        }
        tab.open(&Page::new(&wide).language(language), "#play");
        tab.type_text(&tour);
        let report = hand_in(&mut tab, wide.puzzle());
        assert_eq!((report.verdict, report.valid_moves), (Verdict::Incomplete, 25));
    }
}

#[test]
fn without_a_clipboard_the_moves_are_selected() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    tab.open(&Page::new(&tower(3)), "#play&moves=AC");
    let denied = json!({"permission": {"name": "clipboard-write"}, "setting": "denied"});
    tab.browser.call("Browser.setPermission", denied);
    tab.click("#copy");
    tab.until("texts('#copy-note')[0].startsWith('Copy this text')");
    let selected = tab.ask("getSelection().toString().trim()");
    assert_eq!(selected, "Move disk 1 from A to C");
    // Escape gives the keys back, and Caps Lock does not matter to them.
    tab.keys(&["Escape", "a", "b", "Control+z", "Control+Z"]);
    assert_eq!(tab.look()["headline"], "Undone: disk 1 back to A");
}

#[test]
fn a_screen_reader_has_the_pegs_the_buttons_and_each_move() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    tab.open(&Page::new(&tower(3)), "#play");
    // A screen reader presses a button with a bare click.
    for chosen in [0, 2] {
        tab.ask(&format!("shown('{}')[0].click()", peg(chosen)));
    }
    let spoken = "Move disk 1 from A to C. One move closer to the goal. 1 move made, 6 to go.";
    assert_eq!(tab.text("[role=status]"), spoken);
    assert!(tab.browser.accessible("StaticText").iter().any(|text| text.contains("6 to go")));
    let buttons = tab.browser.accessible("button");
    for name in ["A, from the bottom: 3, 2", "B is empty", "C, from the bottom: 1", "Undo"] {
        assert!(buttons.iter().any(|button| button == name), "{name}: {buttons:?}");
    }
    tab.click("#watch-mode");
    for role in ["button", "slider", "textbox", "combobox", "image"] {
        let names = tab.browser.accessible(role);
        assert!(!names.is_empty() && !names.contains(&String::new()), "{role}: {names:?}");
    }
}

#[test]
fn a_chinese_page_has_no_english() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    // Every text and label, seen or not. What is left is the function's name and the keys'.
    let english = "(() => {
        const page = document.documentElement.cloneNode(true);
        page.querySelectorAll('script, style, noscript, kbd').forEach((each) => each.remove());
        const labels = [...page.querySelectorAll('*')].map((each) => [each.title, each.ariaLabel]);
        return `${page.textContent} ${labels}`.replaceAll('hanoi(', '').match(/[a-z]{2,}/g);
    })()";
    let adjacent = |count| disks(count).rules_text("adjacent");
    for solution in [solve(adjacent(2)), solve(adjacent(200)), solve(disks(8).pegs(5)), tower(0)] {
        tab.open(&Page::new(&solution).language(Language::Chinese).limit(8), "");
        assert_eq!(tab.ask("document.documentElement.lang"), "zh-Hans");
        let watching = ["ArrowRight", "ArrowLeft", "End", "#play-mode"];
        let playing = ["b", "a", "c", "a", "b", "?", "#copy", "#undo", "a", "a", "#restart"];
        for action in watching.into_iter().chain(playing) {
            if action.starts_with('#') {
                tab.click(action)
            } else {
                tab.keys(&[action])
            }
            tab.look();
            assert_eq!(tab.ask(english), Value::Null, "{action}");
        }
    }
}
