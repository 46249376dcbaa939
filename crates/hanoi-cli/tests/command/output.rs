//! Pipes, files and failed writes.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::*;

const ONE_MOVE: &str = "Move disk 1 from A to C\n";

fn shell(folder: &Path, script: &str) -> Run {
    run_command(Command::new("sh").args(["-c", script, HANOI]).current_dir(folder), b"")
}

/// Says that a test cannot run here. In CI that is a failure.
#[track_caller]
fn skip(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "CI must run this test, but {reason}");
    // The test harness would swallow what `eprintln!` prints.
    std::io::stderr().write_all(format!("SKIPPED: {reason}\n").as_bytes()).unwrap();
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
    let reader = fs::File::open(&file).unwrap();
    assert_eq!(shell(folder.path(), "$0 solve 1 -o link").status, 0);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), ONE_MOVE);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    // It was replaced in one step, so no reader could see half of each.
    assert_eq!(std::io::read_to_string(reader).unwrap(), "earlier");
}

#[test]
fn devices_and_open_files_are_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let logged = shell(folder.path(), "echo first >log; $0 solve 1 -o /dev/stdout >>log; cat log");
    assert_eq!(logged.stdout, format!("first\n{ONE_MOVE}"));
    for (path, number) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/proc/self/fd/5", 5)] {
        let script = format!(
            "{{ echo a >&{number}; $0 solve 1 -o {path}; echo b >&{number}; }} {number}>log; cat log"
        );
        assert_eq!(shell(folder.path(), &script).stdout, format!("a\n{ONE_MOVE}b\n"), "{path}");
    }
    assert_eq!(output("solve 1 -o /dev/null"), "");
    assert_eq!(output("solve 1 -o -"), ONE_MOVE);
    let full = shell(folder.path(), "$0 count 3 >/dev/full");
    assert_eq!(full.status, 2);
    assert!(full.stderr.contains("cannot write standard output"));
    refused("solve 1 -o /dev/fd/77", 2, "cannot write /dev/fd/77");
    refused("solve 1 -o /", 2, "cannot write /");
    refused("solve 1 -o no/such/folder", 2, "cannot write no/such/folder");
}

#[test]
fn a_table_is_not_appended_to_while_it_is_read() {
    for line in
        ["rows >>rows", "<rows >>rows", "twin >>rows", "/dev/stdin <rows -o /dev/stdout >>twin"]
    {
        let folder = tempfile::tempdir().unwrap();
        let script =
            format!(r#"ulimit -f 64; echo '{{"disks":1}}' >rows; ln rows twin; $0 batch {line}"#);
        let fed = shell(folder.path(), &script);
        assert!(fed.status == 2 && fed.stderr.contains("use -o"), "{line}: {}", fed.stderr);
        assert_eq!(shell(folder.path(), "$0 batch <rows -o rows").status, 0);
        let rows = fs::read_to_string(folder.path().join("rows")).unwrap();
        assert_eq!(rows, "{\"disks\":1,\"distance\":1,\"error\":null}\n");
    }
}

#[test]
fn a_new_file_has_any_name_and_the_usual_mode() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "x".repeat(255));
    let script =
        format!("umask 027; $0 solve 1 -o {name}; stat -c %a {name}; cat *; ls -A | wc -l");
    assert_eq!(shell(folder.path(), &script).stdout, format!("640\n{ONE_MOVE}1\n"));
}

#[test]
fn a_file_keeps_its_acl_and_its_attributes_and_gains_none() {
    // The owner and user 1 may read and write, and the group nothing: a tag, rights and an id each.
    let entries = [[1 | 6 << 16, !0], [2 | 6 << 16, 1], [4, !0], [16 | 6 << 16, !0], [32, !0]];
    let acl: Vec<u8> = [2]
        .iter()
        .chain(entries.as_flattened())
        .flat_map(|word: &u32| word.to_le_bytes())
        .collect();
    for (owner, name) in [
        ("moves", "system.posix_acl_access"),
        ("moves", "user.origin"),
        ("", "system.posix_acl_default"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("moves");
        fs::write(&file, "earlier").unwrap();
        if let Err(error) = xattr::set(folder.path().join(owner), name, &acl) {
            skip(&format!("{name} cannot be set here: {error}"));
            continue;
        }
        let about = || {
            let values = xattr::list(&file).unwrap().map(|name| xattr::get(&file, name).unwrap());
            (file.metadata().unwrap().mode(), values.collect::<Vec<_>>())
        };
        let before = about();
        assert_eq!(shell(folder.path(), "$0 solve 1 -o moves; cat moves").stdout, ONE_MOVE);
        assert_eq!(about(), before, "{name}");
    }
}

#[test]
fn a_file_is_replaced_only_if_it_and_its_folder_are_writable_and_its_owner_can_stay() {
    let folder = tempfile::tempdir().unwrap();
    let (path, is_root) = (|name| folder.path().join(name), nix::unistd::geteuid().is_root());
    // Root may write anything, so it runs the command as another user, who needs a copy in reach.
    let setup = "cp $0 hanoi; mkdir -m 777 shut open; chmod 755 . hanoi
        for file in shut/moves open/moves open/locked; do echo earlier >$file; chmod 666 $file; done
        chmod 555 shut; chmod 444 open/locked";
    assert_eq!(shell(folder.path(), setup).stderr, "");
    let solve = |file| {
        let mut command = Command::new(path("hanoi"));
        if is_root {
            command.uid(65534).gid(65534);
        }
        let status = run_command(command.args(["solve", "1", "-o"]).arg(path(file)), b"").status;
        (status, fs::read_to_string(path(file)).unwrap_or_default())
    };
    if is_root {
        for file in ["shut/moves", "open/moves", "open/locked"] {
            chown(path(file), Some(65534), Some(65534)).unwrap();
        }
    }
    let results = ["shut/moves", "open/moves", "open/locked", "shut/new"].map(solve);
    shell(folder.path(), "chmod 755 shut");
    let wanted = [(2, "earlier\n"), (0, ONE_MOVE), (2, "earlier\n"), (2, "")];
    assert_eq!(results, wanted.map(|(status, text)| (status, text.to_owned())));
    if is_root {
        chown(path("open/moves"), Some(1), None).unwrap();
        assert_eq!(solve("open/moves").0, 2);
        let owner = || path("open/moves").metadata().unwrap().uid();
        assert_eq!((shell(folder.path(), "$0 solve 2 -o open/moves").status, owner()), (0, 1));
    }
}

#[test]
fn other_hard_links_keep_the_earlier_text() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo earlier >moves; ln moves twin; $0 solve 1 -o moves; cat moves twin";
    assert_eq!(shell(folder.path(), script).stdout, format!("{ONE_MOVE}earlier\n"));
}

#[test]
fn a_full_disk_leaves_the_earlier_file() {
    let folder = tempfile::tempdir().unwrap();
    let script = "unshare -rm sh -c 'mount -t tmpfs -o size=256k none . && cd $PWD && echo mounted \
                  && echo earlier >moves && ! $0 solve 14 -o moves && cat *' $0";
    let run = shell(folder.path(), script);
    let Some(left) = run.stdout.strip_prefix("mounted\n") else {
        return skip(&format!("a small disk cannot be mounted here: {}", run.stderr));
    };
    assert!(left == "earlier\n" && run.stderr.contains("No space left"), "{}", run.stderr);
}

#[test]
fn the_extension_chooses_the_format_unless_an_option_does() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_command(command(line).current_dir(&folder), b"A->C");
    for (line, file, format) in [
        ("show 3", "l.html", "--format html"),
        ("graph 3", "t.SVG", "--format svg"),
        ("solve 3", "m.csv", "--format csv"),
        ("check -n 1", "r.jsonl", "--format json"),
        ("show 3", "l.txt", ""),
        ("solve 3", "run.1", ""),
        ("layers 3", "l.csv", ""),
        ("show 3 --format art", "l.html", ""),
        ("solve 3 --template {source},{target}", "m.csv", ""),
    ] {
        assert_eq!(run(&format!("{line} -o {file}")).stderr, "", "{line}");
        let written = fs::read_to_string(folder.path().join(file)).unwrap();
        assert_eq!(written, run(&format!("{line} {format}")).stdout, "{line}");
    }
}

#[test]
fn an_extension_that_cannot_be_written_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "generate 3 --count 1 -o a.xlsx",
        "solve 3 --format csv -o a.csv.gz",
        "solve 3 -o a.html",
        "show 3 -o a.png",
        "trace 3 -o a.json",
        "batch -o a.jsonl",
        "batch -o a.parquet",
    ] {
        let run = run_command(command(line).current_dir(&folder), b"disks\n3\n");
        assert!(
            run.status == 2 && run.stderr.contains("cannot write a."),
            "{line}: {}",
            run.stderr
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
