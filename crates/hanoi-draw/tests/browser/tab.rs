//! A page as its reader meets it: opened from a file, and worked by mouse, finger and keys.

use std::fs;

use hanoi_draw::Page;
use serde_json::{Value, json};

use crate::process::{Process, wait_for};

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: u32,
    pub height: u32,
    pub touch: bool,
}

pub const DESKTOP: Screen = Screen { width: 1280, height: 720, touch: false };
pub const PHONE: Screen = Screen { width: 390, height: 664, touch: true };
pub const SMALL_PHONE: Screen = Screen { width: 320, height: 568, touch: true };
pub const SIDEWAYS: Screen = Screen { width: 667, height: 331, touch: true };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    Finger,
}

pub type Point = [f64; 2];

/// What a browser's automation protocol does. Input goes the way that a person's does.
pub trait Browser {
    fn process(&self) -> &Process;
    fn navigate(&mut self, url: &str);
    fn reload(&mut self);
    /// The protocol's reply, which in both has `result.value`.
    fn evaluate(&mut self, expression: &str) -> Value;
    /// Presses at the first point, moves through the others, and lets go.
    fn stroke(&mut self, pointer: Pointer, path: &[Point]);
    fn key(&mut self, key: &str);
}

pub struct Tab<B> {
    pub browser: B,
    pages: u32,
}

impl<B: Browser> Tab<B> {
    pub fn new(browser: B) -> Self {
        Self { browser, pages: 0 }
    }

    /// Opens the page with `address` after its name. `probe.js` goes in front of its own script.
    pub fn open(&mut self, page: &Page, address: &str) {
        self.pages += 1;
        let file = self.browser.process().folder().join(format!("{}.html", self.pages));
        let probe = format!("<script>{}</script></head>", include_str!("probe.js"));
        fs::write(&file, page.html().unwrap().replacen("</head>", &probe, 1)).unwrap();
        self.load(|browser| browser.navigate(&format!("file://{}{address}", file.display())));
    }

    pub fn reload(&mut self) {
        self.load(B::reload);
    }

    fn load(&mut self, begin: impl FnOnce(&mut B)) {
        self.ask("window.replaced = true");
        begin(&mut self.browser);
        self.until("!window.replaced && document.readyState === 'complete'");
        self.ask("drawn()");
    }

    /// The value of an expression, which may use `probe.js`.
    pub fn ask(&mut self, expression: &str) -> Value {
        let text = format!("(async () => JSON.stringify((await ({expression})) ?? null))()");
        let reply = self.browser.evaluate(&text);
        let json = reply["result"]["value"].as_str();
        serde_json::from_str(json.unwrap_or_else(|| panic!("{expression}: {reply}"))).unwrap()
    }

    pub fn until(&mut self, condition: &str) {
        let text = format!("Boolean({condition})");
        let holds = |reply: Value| (reply["result"]["value"] == true).then_some(());
        wait_for(condition, || holds(self.browser.evaluate(&text)));
    }

    /// What is to be seen. `probe.js` has the fields.
    pub fn look(&mut self) -> Value {
        let sight = self.ask("look()");
        assert_eq!(sight["errors"], json!([]));
        sight
    }

    /// The text of an element, or null if it is not shown.
    pub fn text(&mut self, selector: &str) -> Value {
        self.ask(&format!("texts({})[0]", json!(selector)))
    }

    /// The middle of an element, scrolled into view if need be.
    pub fn middle(&mut self, selector: &str) -> Point {
        serde_json::from_value(self.ask(&format!("middle({})", json!(selector)))).unwrap()
    }

    /// A click or a tap. A tap's click comes some time after the finger has gone.
    pub fn tap(&mut self, pointer: Pointer, selector: &str) {
        let at = self.middle(selector);
        let clicks = self.ask("clicks");
        self.browser.stroke(pointer, &[at]);
        self.until(&format!("clicks > {clicks}"));
    }

    pub fn click(&mut self, selector: &str) {
        self.tap(Pointer::Mouse, selector);
    }

    pub fn drag(&mut self, pointer: Pointer, path: &[Point]) {
        let releases = self.ask("releases");
        self.browser.stroke(pointer, path);
        self.until(&format!("releases > {releases}"));
    }

    pub fn keys(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| self.browser.key(key));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.browser.key(&letter.to_string()));
    }

    /// Presses the button that copies the moves, and returns what is then on the clipboard.
    pub fn copy(&mut self) -> String {
        self.click("#copy");
        self.until("texts('#copy-note')[0]");
        self.ask("navigator.clipboard.readText()").as_str().unwrap().to_owned()
    }
}
