//! The page, used in a real browser.

mod chromium;

use chromium::Chromium;
use hanoi_core::textbook::{self, EventKind};
use hanoi_core::{Count, Names, Puzzle, Rules, Solution, State};
use hanoi_draw::Page;
use serde_json::{Value, json};

fn tower(disks: usize) -> Solution {
    Puzzle::builder().disks(disks).build().unwrap().solve().unwrap()
}

fn html(solution: &Solution) -> String {
    Page::new(solution).html().unwrap()
}

fn board(state: &State) -> Value {
    let texts = |stack: Vec<u16>| stack.iter().map(u16::to_string).collect::<Value>();
    state.stacks().into_iter().map(texts).collect()
}

fn arrow(source: u8, target: u8) -> String {
    format!("{} → {}", char::from(b'A' + source), char::from(b'A' + target))
}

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

#[test]
fn it_steps_to_the_goal_and_back() {
    let Some(browser) = Chromium::find() else { return };
    let scattered = Puzzle::builder().rules_text("cyclic").start("3/1/2").goal("2/3,1/");
    for (puzzle, skip) in [
        (Puzzle::builder().disks(4).build(), 0),
        (Puzzle::tower(4, Rules::adjacent(3).unwrap(), 2, 1), 7),
        (Puzzle::builder().disks(6).pegs(4).build(), 0),
        (scattered.build(), 0),
    ] {
        let puzzle = puzzle.unwrap();
        let solution = puzzle.solve().unwrap();
        let length = solution.length().to_u64().unwrap();
        // One click too many each way, which must change nothing.
        let clicks =
            ["click next", "click back"].map(|one| vec![one; (length - skip + 1) as usize]);
        let page = Page::new(&solution).skip(skip).html().unwrap();
        let sights = browser.visit(&page, &clicks.concat());
        let steps = (skip..=length).chain((skip..=length).rev()).chain([skip]);
        assert_eq!(sights.len(), steps.clone().count());
        assert_eq!(sights[sights.len() / 2]["stacks"], board(puzzle.goal()));

        let calls = call_stacks(&puzzle);
        for (sight, step) in sights.iter().zip(steps) {
            let made = step.checked_sub(1).and_then(|index| solution.get(index));
            let solved = if step == length { ": solved" } else { "" };
            assert_eq!(sight["step"], format!("Step {step} of {length}{solved}"));
            assert_eq!(sight["stacks"], board(&solution.state_after(step).unwrap()));
            assert_eq!(sight["move"], made.map_or("Start".to_owned(), |made| made.to_string()));
            assert_eq!(sight["arc"], json!(made.map(|made| arrow(made.source, made.target))));
            assert_eq!(sight["calls"], json!(calls.get(step as usize).unwrap_or(&Vec::new())));
            assert_eq!(sight["part"].is_null(), skip == 0);
        }
        let arcs: Value = puzzle.rules().arcs().map(|(from, to)| arrow(from, to)).collect();
        assert_eq!(sights[0]["arcs"], arcs);
    }
}

#[test]
fn keys_slider_and_play_move_the_board() {
    let Some(browser) = Chromium::find() else { return };
    let script = [
        ("key ArrowRight", 1, "Play"),
        ("key PageDown", 2, "Play"),
        ("key ArrowLeft", 1, "Play"),
        ("key End", 15, "Play"),
        ("key Home", 0, "Play"),
        ("click last", 15, "Play"),
        ("click first", 0, "Play"),
        ("slide 6", 6, "Play"),
        ("key Space", 6, "Pause"),
        ("wait 2500", 9, "Pause"),
        ("click play", 9, "Play"),
        ("wait 2500", 9, "Play"),
        ("click play", 9, "Pause"),
        ("slide 2", 2, "Play"),
        ("wait 2500", 2, "Play"),
        ("speed 20", 2, "Play"),
        ("click play", 2, "Pause"),
        ("wait 2500", 15, "Play"),
        ("click play", 0, "Pause"),
    ];
    let solution = tower(4);
    let sights = browser.visit(&html(&solution), &script.map(|(action, ..)| action));
    for (sight, (action, step, button)) in sights[1..].iter().zip(script) {
        assert_eq!((&sight["slider"], &sight["play"]), (&json!(step), &json!(button)), "{action}");
        assert_eq!(sight["stacks"], board(&solution.state_after(step).unwrap()), "{action}");
    }
    // Move 6 lies in the first half of the whole, and is the middle of the second half of that.
    assert_eq!(sights[8]["statements"], json!([1, 3, 2]));
}

#[test]
fn a_page_far_into_a_solution_is_exact() {
    let Some(browser) = Chromium::find() else { return };
    let solution = tower(64);
    let page = Page::new(&solution).skip((1 << 63) - 1).html().unwrap();
    let sights = browser.visit(&page, &["click next", "click next", "key End"]);
    let of = "of 18,446,744,073,709,551,615";
    assert_eq!(sights[0]["step"], format!("Step 9,223,372,036,854,775,807 {of}"));
    assert_eq!(sights[1]["move"], "Move disk 64 from A to C");
    assert_eq!(sights[1]["calls"], json!(["hanoi(64, A → C)"]));
    let middle = ["63", "62", "61", "53 more", "7", "6", "5", "4", "3", "2", "1"];
    assert_eq!(sights[1]["stacks"], json!([[], middle, ["64"]]));
    assert_eq!(sights[2]["step"], format!("Step 9,223,372,036,854,775,809 {of}"));
    assert_eq!(sights[2]["calls"][1], "hanoi(63, B → C)");
    assert_eq!(sights[2]["calls"].as_array().unwrap().last().unwrap(), "hanoi(1, B → C)");

    let last = (1 << 63) - 1 + Page::MAX_MOVES;
    assert_eq!(sights[3]["move"], solution.get(last - 1).unwrap().to_string());
    assert!(sights[3]["step"].as_str().unwrap().ends_with("the last on this page"));
    let notice = sights[0]["part"].as_str().unwrap();
    assert!(["200,000", "--skip", "--limit"].iter().all(|word| notice.contains(word)));
}

#[test]
fn a_page_with_no_moves_stays_put() {
    let Some(browser) = Chromium::find() else { return };
    let actions = ["click next", "click play", "wait 2000", "click back"];
    let (none, three) = (tower(0), tower(3));
    for (page, step) in [
        (Page::new(&none), "Step 0 of 0: solved"),
        (Page::new(&three).skip(7), "Step 7 of 7: solved"),
        (Page::new(&three).limit(0), "Step 0 of 7: the last on this page"),
    ] {
        for sight in browser.visit(&page.html().unwrap(), &actions) {
            assert_eq!((&sight["step"], &sight["play"]), (&json!(step), &json!("Play")));
        }
    }
}

#[test]
fn the_largest_puzzles_and_hostile_names_fit_a_phone() {
    let Some(mut browser) = Chromium::find() else { return };
    browser.width = 320;
    let given = [
        "</script><img src=x onerror=alert(1)>",
        "<!--<script>@@style@@\u{2028}\"\\",
        &"W".repeat(64),
    ];
    let (deep, skip) = (tower(4096), "7".repeat(1200).parse::<Count>().unwrap());
    let page = Page::new(&deep).names(&Names::new(given).unwrap()).unwrap().skip(&skip).limit(9);
    let sight = &browser.visit(&page.html().unwrap(), &["click next"])[1];
    assert_eq!(sight["names"], json!(given));
    assert_eq!(sight["exact"], format!("Step {} of {}", skip + &1.into(), deep.length()));
    assert_eq!((&sight["foreign"], &sight["overflows"]), (&json!(0), &json!(false)));

    let wide = Puzzle::builder().disks(4096).pegs(26).build().unwrap().solve().unwrap();
    let sights = browser.visit(&html(&wide), &["slide 9000", "key End"]);
    assert!(sights.iter().all(|sight| sight["overflows"] == false));
    assert_eq!(sights[2]["stacks"][25], json!(["4096", "4,091 more", "4", "3", "2", "1"]));
    assert!(sights[0]["length"].as_str().unwrap().contains("not proved"));
}

#[test]
fn it_honours_dark_mode_and_reduced_motion() {
    let Some(mut browser) = Chromium::find() else { return };
    let mut seen = |flags: [&'static str; 2]| {
        browser.flags = flags.to_vec();
        let sight = browser.visit(&html(&tower(3)), &["click next"]).remove(1);
        let red = sight["background"].as_str().unwrap().split(['(', ',']).nth(1).unwrap();
        (red.parse::<u8>().unwrap() < 128, sight["flying"] == 0)
    };
    let light = ["--blink-settings=preferredColorScheme=1", "--force-prefers-no-reduced-motion"];
    let dark = ["--blink-settings=preferredColorScheme=0", "--force-prefers-reduced-motion"];
    assert_eq!(seen(light), (false, false));
    assert_eq!(seen(dark), (true, true));
}
