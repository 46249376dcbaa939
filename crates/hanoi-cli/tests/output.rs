//! Pipes, files and failed writes.

#![cfg(target_os = "linux")]

mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use common::*;

const ONE_MOVE: &str = "Move disk 1 from A to C\n";

fn shell(folder: &Path, script: &str) -> Run {
    run_command(Command::new("sh").args(["-c", script, HANOI]).current_dir(folder), b"")
}

#[track_caller]
fn holds_only_the_earlier_file(folder: &Path) {
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("moves")).unwrap(), "earlier");
}

#[test]
fn a_closed_pipe_ends_an_endless_solution_quietly() {
    let mut child =
        command("solve 4096").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "Move disk 1 from A to B");
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn a_failed_run_leaves_the_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("moves"), "earlier").unwrap();

    let full = shell(folder.path(), "ulimit -f 64; $0 solve 20 -o moves");
    assert_eq!(full.status, 2);
    assert!(full.stderr.contains("cannot write moves"), "{}", full.stderr);
    holds_only_the_earlier_file(folder.path());

    assert_eq!(shell(folder.path(), "$0 solve 2 --rules AB -o moves").status, 1);
    holds_only_the_earlier_file(folder.path());

    let killed = shell(
        folder.path(),
        "timeout -s KILL 0.1 $0 solve 64 --method recursive -o moves; echo $?",
    );
    assert_eq!(killed.stdout, "137\n");
    holds_only_the_earlier_file(folder.path());
}

#[test]
fn a_replaced_file_keeps_its_links_and_its_mode() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("moves"), folder.path().join("link"));
    fs::write(&file, "earlier").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("moves", &link).unwrap();
    assert_eq!(shell(folder.path(), "$0 solve 1 -o link").status, 0);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), ONE_MOVE);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn devices_and_open_files_are_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let logged = shell(folder.path(), "echo first >log; $0 solve 1 -o /dev/stdout >>log; cat log");
    assert_eq!(logged.stdout, format!("first\n{ONE_MOVE}"));
    assert_eq!(output("solve 1 -o -"), ONE_MOVE);
    let full = shell(folder.path(), "$0 count 3 >/dev/full");
    assert_eq!(full.status, 2);
    assert!(full.stderr.contains("cannot write standard output"));
    refused("solve 1 -o /", 2, "cannot write /");
    refused("solve 1 -o no/such/folder", 2, "cannot write no/such/folder");
}

#[test]
fn a_table_is_not_appended_to_while_it_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let fed = shell(folder.path(), r#"echo '{"disks":1}' >rows; $0 batch rows >>rows"#);
    assert!(fed.status == 2 && fed.stderr.contains("use -o"), "{}", fed.stderr);
    assert_eq!(fs::read_to_string(folder.path().join("rows")).unwrap(), "{\"disks\":1}\n");
}
