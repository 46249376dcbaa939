//! Headless Chromium, with no network, by its DevTools protocol.

use std::process::Command;

use serde_json::{Value, json};

use crate::process::{Process, find};
use crate::tab::{Browser, Point, Pointer, Screen, Tab};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-port=0 \
    --no-startup-window --disable-extensions --disable-component-extensions-with-background-pages \
    --enable-features=NetworkServiceInProcess2";

/// What no test uses, and would start processes for each browser or each page.
const UNUSED_FEATURES: &str = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,\
    SpareRendererForSitePerProcess,BackForwardCache,RenderDocument";

pub struct Chromium {
    process: Process,
    session: Value,
}

impl Chromium {
    pub fn start(screen: Screen) -> Option<Tab<Self>> {
        let program = find("CHROMIUM", &["chromium", "chromium-browser", "google-chrome"])?;
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(program);
        command.args(FLAGS.split_whitespace()).arg("--host-resolver-rules=MAP * ~NOTFOUND");
        command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
        // Chromium does not start as root with its sandbox on.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
            command.arg("--no-sandbox");
        }
        command.arg(format!("--disable-features={UNUSED_FEATURES}"));
        let mut process = Process::start(command, folder, "", "Browser.close");
        let mut call = |method, params| process.call(json!({"method": method, "params": params}));
        let clipboard = ["clipboardReadWrite", "clipboardSanitizedWrite"];
        call("Browser.grantPermissions", json!({"permissions": clipboard}));
        let target = call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let attach = json!({"targetId": target, "flatten": true});
        let session = call("Target.attachToTarget", attach)["sessionId"].take();

        let mut browser = Self { process, session };
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        browser.resize(screen);
        Some(Tab::new(browser))
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.process.call(json!({"sessionId": self.session, "method": method, "params": params}))
    }

    pub fn resize(&mut self, Screen { width, height, touch }: Screen) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": touch}));
    }

    /// The names of all that has this role, as a screen reader is given them.
    pub fn accessible(&mut self, role: &str) -> Vec<String> {
        let tree = self.call("Accessibility.getFullAXTree", json!({}));
        let nodes = tree["nodes"].as_array().unwrap().iter();
        let nodes = nodes.filter(|node| node["ignored"] == false && node["role"]["value"] == role);
        nodes.map(|node| node["name"]["value"].as_str().unwrap().to_owned()).collect()
    }
}

impl Browser for Chromium {
    fn process(&self) -> &Process {
        &self.process
    }

    fn navigate(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url}));
    }

    fn reload(&mut self) {
        self.call("Page.reload", json!({}));
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        self.call("Runtime.evaluate", json!({"expression": expression, "awaitPromise": true}))
    }

    fn stroke(&mut self, pointer: Pointer, path: &[Point]) {
        let (first, last) = (path[0], path[path.len() - 1]);
        let moves = path[1..].iter().map(|&at| ("mouseMoved", "touchMove", 1, at));
        let events = [("mousePressed", "touchStart", 1, first)].into_iter().chain(moves);
        for (mouse, touch, buttons, [x, y]) in
            events.chain([("mouseReleased", "touchEnd", 0, last)])
        {
            let (method, params) = match pointer {
                Pointer::Mouse => (
                    "Input.dispatchMouseEvent",
                    json!({
                        "type": mouse, "x": x, "y": y,
                        "button": "left", "buttons": buttons, "clickCount": 1,
                    }),
                ),
                Pointer::Finger => (
                    "Input.dispatchTouchEvent",
                    json!({"type": touch, "touchPoints": vec![json!({"x": x, "y": y}); buttons]}),
                ),
            };
            self.call(method, params);
        }
    }

    fn key(&mut self, key: &str) {
        let (modifiers, key) = key.strip_prefix("Control+").map_or((0, key), |key| (2, key));
        let (code, text) = match key {
            "Backspace" => (8, ""),
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            " " => (32, " "),
            _ => (0, if key.chars().count() == 1 { key } else { "" }),
        };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({
                "type": kind, "key": key, "text": text,
                "windowsVirtualKeyCode": code, "modifiers": modifiers,
            });
            self.call("Input.dispatchKeyEvent", event);
        }
    }
}
