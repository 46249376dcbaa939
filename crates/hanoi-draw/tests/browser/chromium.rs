//! Runs a page in headless Chromium, from a local file and with no network.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use serde_json::{Value, json};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --dump-dom";

pub struct Chromium {
    program: PathBuf,
    pub flags: Vec<&'static str>,
    pub width: u32,
}

impl Chromium {
    /// The browser that `CHROMIUM` names, or one on `PATH`. Where there is none, says that the test
    /// is skipped, or fails if `CI` is `true`.
    pub fn find() -> Option<Self> {
        let path = env::var_os("PATH").unwrap_or_default();
        let names = ["chromium", "chromium-browser", "google-chrome"];
        let mut on_path = env::split_paths(&path).flat_map(|at| names.map(|name| at.join(name)));
        let named = env::var_os("CHROMIUM").filter(|name| !name.is_empty()).map(PathBuf::from);
        let Some(program) = named.or_else(|| on_path.find(|program| program.is_file())) else {
            let problem = "no chromium on PATH; install it, or set CHROMIUM to its path";
            assert!(env::var("CI").as_deref() != Ok("true"), "{problem}");
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            // Unlike `eprintln!`, this is shown for a test that passes.
            let _ = writeln!(std::io::stderr(), "skipped {test}: {problem}");
            return None;
        };
        Some(Self { program, flags: Vec::new(), width: 1280 })
    }

    /// What the page shows at first and after each action. `driver.js` has the actions and fields.
    pub fn visit(&self, page: &str, actions: &[&str]) -> Vec<Value> {
        let folder = tempfile::tempdir().unwrap();
        let [file, dump, log] = ["visit.html", "dump", "log"].map(|name| folder.path().join(name));
        let visit = json!({"page": page, "actions": actions, "width": self.width});
        let (visit, driver) =
            (visit.to_string().replace('<', "\\u003c"), include_str!("driver.js"));
        let head = "<!doctype html><meta charset=utf-8><body>";
        fs::write(&file, format!("{head}<script>const visit = {visit};\n{driver}</script>"))
            .unwrap();

        let mut command = Command::new(&self.program);
        command.args(FLAGS.split_whitespace()).args(&self.flags);
        command.arg("--host-resolver-rules=MAP * ~NOTFOUND");
        command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
        // Chromium does not start as root with its sandbox on.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&file.metadata().unwrap()) == 0 {
            command.arg("--no-sandbox");
        }
        command.arg(&file).stdout(fs::File::create(&dump).unwrap());
        let child = command.stderr(fs::File::create(&log).unwrap()).spawn();
        let mut child = child.unwrap_or_else(|error| panic!("{:?}: {error}", self.program));
        let deadline = Instant::now() + Duration::from_secs(180);
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                child.kill().unwrap();
            }
            std::thread::sleep(Duration::from_millis(20));
        }

        let [dump, log] = [dump, log].map(|path| fs::read_to_string(path).unwrap());
        let result = dump.split_once("<body><output>").and_then(|(_, rest)| rest.split('<').next());
        let result = result.unwrap_or_else(|| panic!("the browser gave no result:\n{log}"));
        let result: Value = serde_json::from_str(result).unwrap();
        assert_eq!(result["errors"], json!([]));
        result["sights"].as_array().unwrap().clone()
    }
}
