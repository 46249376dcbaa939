//! The address: what a reload keeps, and where a link leads.

use hanoi_draw::Page;

use crate::chromium::Chromium;
use crate::firefox::Firefox;
use crate::samples::{board, tower};
use crate::tab::{Browser, DESKTOP, Pointer, Tab};

fn reload_at_once(tab: &mut Tab<impl Browser>) {
    let solution = tower(6);
    tab.open(&Page::new(&solution), "#play");
    tab.type_text("acab");
    tab.click("#restart");
    tab.reload();
    assert_eq!(tab.look()["made"], "0");
    tab.click("#undo");
    assert_eq!(tab.look()["made"], "2");

    // Both of these make more changes than the address takes in one burst.
    tab.ask("stopTime()");
    tab.click("#finish");
    tab.ask("pass(16000)");
    let solved = tab.look()["spoken"].take();
    assert!(solved.as_str().unwrap().starts_with("Solved"));
    tab.reload();
    assert_eq!(tab.look()["spoken"], solved);

    tab.click("#watch-mode");
    let [x, y] = tab.middle("#slider");
    let path: Vec<_> = (0..30).map(|step| [x + 8.0 * f64::from(step), y]).collect();
    tab.drag(Pointer::Mouse, &path);
    let step = tab.look()["slider"].take();
    tab.reload();
    assert!(step.as_u64() > Some(50));
    assert_eq!(tab.look()["slider"], step);
}

#[test]
fn a_reload_loses_nothing_in_chromium() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    reload_at_once(&mut tab);
}

#[test]
fn a_reload_loses_nothing_in_firefox() {
    let Some(mut tab) = Firefox::start(DESKTOP) else { return };
    reload_at_once(&mut tab);
}

#[test]
fn a_link_leads_to_its_step_or_its_game() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    let solution = tower(3);
    for (address, step, playing) in [
        ("#moves=ACAB", 2, true),
        ("#moves=ACABcb&play", 3, true),
        ("#step=5&moves=ACAB&play", 2, true),
        ("#step=5&moves=ACAB", 5, false),
        ("#step=0&moves=ACAB", 0, false),
        ("#step=7", 7, false),
    ] {
        tab.open(&Page::new(&solution), address);
        let sight = tab.look();
        assert_eq!(sight["stacks"], board(&solution.state_after(step).unwrap()), "{address}");
        assert_eq!(sight["made"].is_string(), playing, "{address}");
    }
}

#[test]
fn a_game_outlasts_a_link_to_a_step() {
    let Some(mut tab) = Chromium::start(DESKTOP) else { return };
    tab.open(&Page::new(&tower(3)), "#play");
    tab.type_text("abac");
    tab.ask("location.hash = 'step=5'");
    tab.until("location.hash === '#step=5&moves=ABAC'");
    tab.keys(&["Home"]);
    tab.reload();
    assert_eq!(tab.look()["detail"], "Step 0 of 7");
    tab.click("#play-mode");
    assert_eq!(tab.look()["made"], "2");
}
