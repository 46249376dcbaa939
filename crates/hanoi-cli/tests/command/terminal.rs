//! What a file holds, or is called, cannot command a terminal.

#![cfg(unix)]

use std::fs::{self, File};
use std::io::Read;

use crate::common::{command, run_command};

const LIVE: &str = "\x1b[2J\u{9b}2J\u{202e}";
const ESCAPED: &str = r"\u001b[2J\u009b2J\u202e";

/// A folder with a table, and with an answer that is named as it ends.
fn files() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(LIVE), format!("B->C {LIVE}")).unwrap();
    fs::write(folder.path().join("table"), format!("disks,{LIVE}\n1,{LIVE}\n")).unwrap();
    folder
}

#[test]
fn a_terminal_gets_escapes() {
    let folder = files();
    for line in [
        "check -n 1 @",
        "check -n 1 @ @",
        "check -n 1 @ --format csv",
        "check -n 1 @ --format json",
        "check -n 1 gone@",
        "check -n 1 --@",
        "solve 1 -o gone/@",
        "batch table",
    ] {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut child = command(&line.replace('@', LIVE))
            .current_dir(&folder)
            .env("TERM", "dumb")
            .stdout(terminal.slave.try_clone().unwrap())
            .stderr(terminal.slave)
            .spawn()
            .unwrap();
        let mut shown = Vec::new();
        // Linux ends the text with an error.
        let _ = File::from(terminal.master).read_to_end(&mut shown);
        child.wait().unwrap();
        let shown = String::from_utf8(shown).unwrap();
        let is_escaped = shown.contains(r"\u009b2J\u202e");
        assert!(is_escaped && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']), "{line}: {shown:?}");
    }
}

#[test]
fn through_a_pipe_data_is_exact_and_words_for_people_are_escaped() {
    let folder = files();
    let run = |line: &str| run_command(command(line).current_dir(&folder), b"");
    let table = run("batch table");
    assert!(table.stdout.ends_with(&format!("1,{LIVE},1,\n")));
    assert!(run("batch table --column goal=none").stderr.contains(ESCAPED));
    assert!(run(&format!("check -n 1 {LIVE} --format csv")).stdout.contains(LIVE));
    assert_eq!(
        crate::common::objects(&run(&format!("check -n 1 {LIVE} --format json")))[0]["file"],
        LIVE
    );
    assert!(run(&format!("check -n 1 {LIVE}")).stdout.contains(&format!("1 | B->C {ESCAPED}")));
}
