//! What can be seen, read and hit on each kind of screen.

use hanoi_core::{Count, Names};
use hanoi_draw::{Language, Page};
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::samples::{board, disks, solve, tower};
use crate::tab::{DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, Screen, Tab};

/// `faults` are calls of `probe.js`.
#[track_caller]
fn assert_none(tab: &mut Tab<Chromium>, faults: &str, case: &str) {
    tab.ask("Promise.allSettled(document.getAnimations().map((each) => each.finished))");
    tab.look();
    assert_eq!(tab.ask(&format!("[{faults}].flat()")), json!([]), "{case}");
}

#[test]
fn the_goal_the_board_and_the_controls_are_in_sight_on_every_screen() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solutions = [disks(3).rules_text("adjacent"), disks(8).pegs(5), disks(16), disks(64)];
    let solutions = solutions.map(solve);
    let faults = "overflowing(), smallTargets(), smallText(), brokenWords('#undo, #restart, dt'),
        outOfSight('#goal, #headline, .disks > *, .label, #modes *, .controls :is(button, input)')";
    for screen in [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS] {
        tab.browser.resize(screen);
        for (solution, language) in
            solutions.iter().zip([Language::English; 4]).chain([(&solutions[0], Language::Chinese)])
        {
            tab.open(&Page::new(solution).language(language).limit(9), "");
            let case = format!("{screen:?}, {} disks, {language:?}", solution.puzzle().disks());
            assert_none(&mut tab, faults, &case);
            tab.click("#play-mode");
            assert_none(&mut tab, faults, &case);
        }
    }
}

#[test]
fn the_goal_is_written_and_outlined() {
    let Some(mut tab) = Chromium::start(PHONE) else { return };
    for (puzzle, words) in [
        (disks(4).goal("B"), "Goal: every disk on B"),
        (disks(4).goal("4,1//3,2"), "Goal: disks 4, 1 on A; disks 3, 2 on C"),
        (disks(3).start("3/2/1").goal("1/2/3"), "Goal: disk 1 on A; disk 2 on B; disk 3 on C"),
    ] {
        let solution = solve(puzzle);
        tab.open(&Page::new(&solution), "");
        assert_eq!(tab.text("#goal"), words);
        let outlines = tab.ask("shown('#board .outlines').map((each) => texts('.disk', each))");
        assert_eq!(outlines, board(solution.puzzle().goal()));
    }
    // Disk 2 is where it belongs. The other two outlines have their numbers, in front of the disks.
    let seen = "shown('#board .outlines b')
        .filter((each) => each.checkVisibility({ opacityProperty: true }))
        .filter((each) => (each.style.pointerEvents = 'auto'))
        .map((each) => document.elementFromPoint(box(each).x + 4, box(each).y + 4).textContent)";
    assert_eq!(tab.ask(seen), json!(["1", "3"]));
}

#[test]
fn the_call_stack_fits_a_laptop_whatever_the_names() {
    let Some(mut tab) = Chromium::start(Screen { width: 1366, height: 650, touch: false }) else {
        return;
    };
    let long = ["Source", "Auxiliary", "Destination"].map(|name| format!("{name} tower of discs"));
    for (count, names) in [(4, "Source,Auxiliary,Destination"), (9, &long.join(","))] {
        let solution = solve(disks(count).rules_text("adjacent"));
        tab.open(&Page::new(&solution).names(&names.parse().unwrap()).unwrap().limit(9), "");
        for _ in 0..2 {
            tab.keys(&["ArrowRight"]);
            let calls = tab.look()["calls"].take();
            assert!(calls[0].as_str().unwrap().starts_with(&format!("hanoi({count},")));
            assert!(count > 4 || calls[3].is_string());
            let cut =
                "shown('#calls').filter((it) => it.scrollHeight > it.clientHeight).map(named)";
            assert_none(&mut tab, if count > 4 { cut } else { "outOfSight('#calls li')" }, names);
        }
    }
}

#[test]
fn the_start_and_goal_are_readable_on_a_phone() {
    let Some(mut tab) = Chromium::start(PHONE) else { return };
    let solution = solve(disks(8).pegs(5));
    tab.open(&Page::new(&solution), "");
    tab.click("#ends summary");
    tab.until("shown('#ends .disk').length === 16");
    tab.ask("drawn()");
    assert_none(&mut tab, "overflowing(), smallText()", "");
    for (id, state) in [("start", solution.puzzle().start()), ("goal", solution.puzzle().goal())] {
        let stacks = format!("shown('#{id}-board .disks').map((each) => texts('.disk', each))");
        assert_eq!(tab.ask(&stacks), board(state));
    }
}

#[test]
fn names_are_whole_and_shift_nothing() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let (three, five) = (solve(disks(2).rules_text("adjacent")), solve(disks(3).pegs(5)));
    let places = "shown('.controls button, #board .peg').map((each) => box(each).top + scrollY)";
    for screen in [DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS] {
        tab.browser.resize(screen);
        for (solution, names) in [
            (&three, "Source tower,Auxiliary tower,Destination tower"),
            (&five, "Source,Auxiliary,Intermediate,x,Destination"),
        ] {
            let page = Page::new(solution).names(&names.parse().unwrap()).unwrap();
            let watching = [["ArrowRight"; 8], ["ArrowLeft"; 8]].concat();
            let playing = "2 1 3 1 2 1 2 ? 2 3 3 3 Backspace".split(' ').collect();
            for (address, keys) in [("", watching), ("#play", playing)] {
                tab.open(&page, address);
                assert_eq!(tab.ask("texts('#board bdi').join()"), names);
                let first = tab.ask(places);
                for key in keys {
                    tab.keys(&[key]);
                    let case = format!("{screen:?}, {}", tab.look()["spoken"]);
                    assert_eq!(tab.ask(places), first, "{case}");
                    let faults = tab.ask("[overflowing(), brokenWords('bdi')].flat()");
                    assert_eq!(faults, json!([]), "{case}");
                }
            }
        }
    }
}

#[test]
fn the_largest_puzzles_and_names_of_markup_fit_a_phone() {
    let Some(mut tab) = Chromium::start(SMALL_PHONE) else { return };
    let given = [
        "</script><img src=x onerror=alert(1)>",
        "<!--</noscript>@@style@@{disk}\u{2028}\"\\",
        &"W".repeat(64),
    ];
    let (deep, skip) = (tower(4096), "7".repeat(1200).parse::<Count>().unwrap());
    let page = Page::new(&deep).names(&Names::new(given).unwrap()).unwrap().skip(&skip).limit(9);
    let faults = "overflowing(), smallTargets(), smallText(),
        [...document.querySelectorAll('img, [onerror], [src], [href]')].map(named)";
    tab.open(&page, "");
    tab.click("#next");
    tab.click("#exact summary");
    assert_eq!(tab.ask("texts('#board bdi')"), json!(given));
    assert_eq!(tab.text("#exact-step"), format!("Step {} of {}", skip + &1.into(), deep.length()));
    assert_none(&mut tab, faults, "watching");
    tab.click("#play-mode");
    tab.type_text("12");
    assert_eq!(tab.look()["headline"], format!("Move disk 1 from {} to {}", given[0], given[1]));
    assert_none(&mut tab, faults, "playing");

    tab.open(&Page::new(&solve(disks(4096).pegs(26))), "#step=9000");
    assert_none(&mut tab, faults, "26 pegs");
    tab.keys(&["End"]);
    assert_eq!(tab.look()["stacks"][25], json!(["4096", "4,091 more", "4", "3", "2", "1"]));
    assert!(tab.look()["length"].as_str().unwrap().contains("not proved"));
    tab.click("#play-mode");
    assert_none(&mut tab, faults, "playing on 26 pegs");
}

#[test]
fn it_honours_dark_mode_and_reduced_motion() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let mut seen = |scheme: &str, motion: &str| -> (bool, Value) {
        let features = [("prefers-color-scheme", scheme), ("prefers-reduced-motion", motion)];
        let features = features.map(|(name, value)| json!({"name": name, "value": value}));
        tab.browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
        tab.open(&Page::new(&tower(3)), "#step=2");
        // Noted as the key is handled, since a flight is soon over.
        tab.ask("addEventListener('keydown', () => (window.flying = look().flying))");
        tab.keys(&["ArrowLeft"]);
        let red = tab.ask("+getComputedStyle(document.body).backgroundColor.match(/\\d+/)");
        (red.as_u64().unwrap() < 128, tab.ask("flying"))
    };
    assert_eq!(seen("light", "no-preference"), (false, json!(["2"])));
    assert_eq!(seen("dark", "reduce"), (true, json!([])));
}
