//! Runs the built command as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The command with the words of `line`; arguments with spaces in them can be added after.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(HANOI);
    command.args(line.split_whitespace());
    command
}

pub fn run_command(command: &mut Command, stdin: &[u8]) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let done = std::thread::scope(|scope| {
        // The command may rightly end before it has read everything.
        scope.spawn(move || input.write_all(stdin).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: done.status.code().unwrap(),
        stdout: text(&done.stdout),
        stderr: text(&done.stderr),
    }
}

pub fn run(line: &str) -> Run {
    run_command(&mut command(line), b"")
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output(line: &str) -> String {
    let run = run(line);
    assert_eq!(run.status, 0, "hanoi {line}: {}", run.stderr);
    run.stdout
}

/// Asserts that a run prints nothing, and ends with this status and these words on standard error.
#[track_caller]
pub fn refused(line: &str, status: i32, words: &str) {
    let run = run(line);
    assert_eq!((run.status, run.stdout.as_str()), (status, ""), "hanoi {line}: {}", run.stderr);
    assert!(run.stderr.contains(words), "hanoi {line}: {}", run.stderr);
}

pub fn batch(options: &str, input: &str) -> Run {
    run_command(&mut command(&format!("batch {options}")), input.as_bytes())
}

pub fn objects(run: &Run) -> Vec<serde_json::Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The bytes of a file after `batch` has replaced it with its own output.
pub fn in_place(options: &str, bytes: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("t"), bytes).unwrap();
    run_command(command(&format!("batch t -o t {options}")).current_dir(&folder), b"");
    std::fs::read(folder.path().join("t")).unwrap()
}
