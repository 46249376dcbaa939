//! A browser's process, and the socket on loopback by which it takes commands.

use std::io::Write;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;

/// No test depends on this. It only ends one that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// Asks until there is an answer.
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// The program that a variable names, or one on `PATH`. Where there is none, says that the test is
/// skipped, or fails if `CI` is `true`.
pub fn find(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let places: Vec<PathBuf> = env::split_paths(&path).collect();
    let mut on_path = names.iter().flat_map(|name| places.iter().map(move |at| at.join(name)));
    let named = env::var_os(variable).filter(|name| !name.is_empty()).map(PathBuf::from);
    let program = named.or_else(|| on_path.find(|program| program.is_file()));
    if program.is_none() {
        let problem = format!("no {} on PATH; install it, or set {variable} to its path", names[0]);
        assert!(env::var("CI").as_deref() != Ok("true"), "{problem}");
        let test = thread::current().name().unwrap_or_default().to_owned();
        // Unlike `eprintln!`, this is shown for a test that passes.
        let _ = writeln!(std::io::stderr(), "skipped {test}: {problem}");
    }
    program
}

/// Ends its process when it is dropped, also by a test that fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Process {
    socket: WebSocket<TcpStream>,
    calls: u64,
    running: Running,
    /// The command that asks the browser to end, which lets it finish with its folder first.
    close: &'static str,
    folder: TempDir,
}

impl Process {
    /// Both browsers print the address of their socket. `path` is added to it.
    pub fn start(mut command: Command, folder: TempDir, path: &str, close: &'static str) -> Self {
        let log = folder.path().join("log");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(fs::File::create(&log).unwrap());
        let child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let mut running = Running(child);
        let address = wait_for("the browser to start", || {
            let log = String::from_utf8_lossy(&fs::read(&log).unwrap()).into_owned();
            assert!(running.0.try_wait().unwrap().is_none(), "the browser ended:\n{log}");
            Some(log.split_once("listening on ws://")?.1.split_once('\n')?.0.trim().to_owned())
        });
        let stream = TcpStream::connect(address.split('/').next().unwrap()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}{path}"), stream).unwrap();
        Self { socket, calls: 0, running, close, folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Sends a command, and returns its result. Events that come meanwhile are passed over.
    pub fn call(&mut self, mut command: Value) -> Value {
        self.calls += 1;
        command["id"] = json!(self.calls);
        self.socket.send(command.to_string().into()).unwrap();
        loop {
            let mut reply: Value =
                serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{command}: {reply}");
                return reply["result"].take();
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let close = json!({"id": 0, "method": self.close, "params": {}});
        if self.socket.send(close.to_string().into()).is_ok() && !thread::panicking() {
            wait_for("the browser to end", || self.running.0.try_wait().unwrap());
        }
    }
}
