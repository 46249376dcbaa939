//! Headless Firefox, with no network, by WebDriver BiDi.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::process::{Process, find};
use crate::tab::{Browser, Point, Pointer, Screen, Tab};

const PREFERENCES: &str = r#"
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.proxy.type", 0);
user_pref("dom.events.testing.asyncClipboard", true);
"#;

pub struct Firefox {
    process: Process,
    context: Value,
}

impl Firefox {
    pub fn start(Screen { width, height, .. }: Screen) -> Option<Tab<Self>> {
        let program = find("FIREFOX", &["firefox-esr", "firefox"])?;
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("user.js"), PREFERENCES).unwrap();
        let mut command = Command::new(program);
        command.args(["--headless", "--no-remote", "--remote-debugging-port=0", "--profile"]);
        command.arg(folder.path()).arg("about:blank").env("HOME", folder.path());
        let mut process = Process::start(command, folder, "/session", "browser.close");
        process.call(json!({"method": "session.new", "params": {"capabilities": {}}}));
        let create = json!({"method": "browsingContext.create", "params": {"type": "tab"}});
        let context = process.call(create)["context"].take();

        let mut browser = Self { process, context };
        let viewport = json!({"viewport": {"width": width, "height": height}});
        browser.call("browsingContext.setViewport", viewport);
        Some(Tab::new(browser))
    }

    fn call(&mut self, method: &str, mut params: Value) -> Value {
        params["context"] = self.context.clone();
        self.process.call(json!({"method": method, "params": params}))
    }

    fn perform(&mut self, source: Value) {
        self.call("input.performActions", json!({"actions": [source]}));
    }
}

impl Browser for Firefox {
    fn process(&self) -> &Process {
        &self.process
    }

    fn navigate(&mut self, url: &str) {
        self.call("browsingContext.navigate", json!({"url": url, "wait": "complete"}));
    }

    fn reload(&mut self) {
        self.call("browsingContext.reload", json!({"wait": "complete"}));
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        let target = json!({"context": self.context});
        let params = json!({"expression": expression, "awaitPromise": true, "target": target});
        self.call("script.evaluate", params)
    }

    fn stroke(&mut self, pointer: Pointer, path: &[Point]) {
        assert_eq!(pointer, Pointer::Mouse, "this Firefox has no touch screen");
        let go = |[x, y]: &Point| json!({"type": "pointerMove", "x": *x as u32, "y": *y as u32});
        let mut actions: Vec<Value> = path.iter().map(go).collect();
        actions.insert(1, json!({"type": "pointerDown", "button": 0}));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        self.perform(json!({"type": "pointer", "id": "mouse", "actions": actions}));
    }

    fn key(&mut self, key: &str) {
        let value = match key {
            "Backspace" => "\u{e003}",
            "ArrowRight" => "\u{e014}",
            _ => key,
        };
        let actions = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": value}));
        self.perform(json!({"type": "key", "id": "keyboard", "actions": actions}));
    }
}
