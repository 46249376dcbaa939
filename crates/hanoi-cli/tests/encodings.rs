//! Files in every encoding: what is read from them, and what comes out.

mod common;

use common::{Run, command, in_place, refused, run_command};
use encoding_rs::{BIG5, EUC_KR, GB18030, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

fn run(line: &str, input: &[u8]) -> Run {
    run_command(&mut command(line), input)
}

#[test]
fn files_are_read_as_they_were_saved() {
    let chinese = "第1步：将1号盘子从A移动到C\r";
    let marked = format!("\u{feff}{chinese}");
    let saved: [Vec<u8>; 7] = [
        "Move A→C".encode_utf16().flat_map(u16::to_le_bytes).collect(),
        SHIFT_JIS.encode("A→C").0.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        GBK.encode(chinese).0.into(),
        b"\x95 Move disk\xa01 from \x93A\x94 to \x93C\x94\r\n".into(),
    ];
    for bytes in saved {
        let run = run("check -n 1", &bytes);
        assert_eq!((run.status, &*run.stderr), (0, ""), "{bytes:?}");
    }
}

#[test]
fn every_encoding_comes_out_as_it_went_in() {
    let padding = "1,x\n".repeat(20_000);
    let table = |note: &str| format!("disks,note\n{padding}3,{note}\n");
    let result = |note: &str| {
        format!("disks,note,distance,error\n{}3,{note},7,\n", padding.replace('x', "x,1,"))
    };
    for (encoding, note) in
        [(GBK, "汉诺塔實驗"), (WINDOWS_1252, "café"), (SHIFT_JIS, "表ｱ塔"), (WINDOWS_1251, "Башня")]
    {
        assert!(
            in_place("", &encoding.encode(&table(note)).0) == *encoding.encode(&result(note)).0
        );
    }
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: String| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
        };
        assert!(in_place("", &wide(table("塔🗼"))) == wide(result("塔🗼")));
    }
    assert_eq!(in_place("", b"disks,x\n3,\xff\0\n"), b"disks,x,distance,error\n3,\xff\0,7,\n");
    // The second byte of 誠 in GBK is a backslash.
    let line = GBK.encode(r#"{"名":"汉诺塔誠","disks":1,"answer":"把盘子1从A移到C"}"#).0;
    let scored = in_place("", &line);
    assert!(scored.starts_with(&line[..line.len() - 1]));
    assert!(GBK.decode(&scored).0.contains(r#""verdict":"solved""#));
}

#[test]
fn a_table_in_a_legacy_encoding_is_scored() {
    for (encoding, answer, remark) in [
        (GB18030, "把盘子从A移到C", "🗼"),
        (SHIFT_JIS, "A→C", ""),
        (BIG5, "把圓盤從A移到C", ""),
        (EUC_KR, "A→C", "하노이의 탑"),
    ] {
        let table = format!("disks,answer,remark\n1,{answer},{remark}\n")
            + &format!("1,{answer},\n").repeat(199);
        let run = run("batch", &encoding.encode(&table).0);
        assert_eq!(run.stdout.matches(",solved,true,").count(), 200, "{}", run.stderr);
        assert!(run.stderr.contains("which is a guess"), "{}", run.stderr);
    }
}

#[test]
fn the_user_may_overrule_a_guess() {
    // These two bytes are a sign in GBK as well, so nothing in the file can tell.
    for (encoding, name) in [(BIG5, "big5"), (EUC_KR, "EUC-KR")] {
        let answer = encoding.encode("A→C\n").0;
        let guessed = run("check -n 1", &answer);
        assert!(guessed.status == 1 && guessed.stderr.contains("read as GBK, which is a guess"));
        assert_eq!(run(&format!("check -n 1 --encoding {name}"), &answer).status, 0);
        let table = [b"answer\n", &*answer].concat();
        let scored = run(&format!("batch -n 1 --encoding {name}"), &table);
        assert!(scored.stdout.contains(",solved,true,") && !scored.stderr.contains("guess"));
    }
    let wide: Vec<u8> = "甲→丙".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(run("check -n 1 --names 甲,乙,丙 --encoding utf-16be", &wide).status, 0);
    assert_eq!(run("check -n 1 --encoding big5", "\u{feff}A→C".as_bytes()).status, 0);
    let refusal = run("check -n 1 --encoding cp936", b"").stderr;
    let advised = refusal.split_once("such as ").unwrap().1.lines().next().unwrap();
    for name in advised.replace(" or ", ", ").split(", ") {
        assert_eq!(
            run(&format!("check -n 1 --encoding {name}"), "\u{feff}A→C".as_bytes()).status,
            0
        );
    }
    refused("batch --encoding iso-2022-jp", 2, "such as utf-8");
}

#[test]
fn bytes_that_are_not_of_the_encoding_are_pointed_out() {
    let table = ["answer,x\nA→C,".as_bytes(), b"\xe9\n"].concat();
    let run = run("batch -n 1 --encoding utf-8", &table);
    assert!(run.stdout.contains(",solved,true,"), "{}", run.stdout);
    assert!(run.stderr.contains("read as UTF-8, but some of its bytes are not"), "{}", run.stderr);
}

#[test]
fn a_character_may_end_in_the_byte_of_a_delimiter() {
    let (table, result) = ("sep=|\nx|disks\nポ|3\n", "sep=|\nx|disks|distance|error\nポ|3|7|\n");
    assert_eq!(SHIFT_JIS.encode("ポ").0[1], b'|');
    assert_eq!(
        in_place("--encoding sjis", &SHIFT_JIS.encode(table).0),
        *SHIFT_JIS.encode(result).0
    );
}

#[test]
fn any_bytes_around_a_result_are_kept() {
    // Every pair of bytes that is no part of the table's syntax, be it a character or not.
    let bytes = (0x80..=0xff).flat_map(|lead| (0x30..=0xff).map(move |trail| [lead, trail]));
    let (mut table, mut result) =
        (b"x,distance,y,disks\n".to_vec(), b"x,distance,y,disks,error\n".to_vec());
    for pair in bytes {
        table.extend([&pair[..], b",", &pair, b",", &pair, b",2\r\n"].concat());
        result.extend([&pair[..], b",3,", &pair, b",2,\r\n"].concat());
    }
    for name in ["utf-8", "gb18030", "big5", "shift_jis", "euc-jp", "euc-kr", "windows-1253"] {
        assert!(in_place(&format!("--encoding {name}"), &table) == result, "{name}");
    }
}
