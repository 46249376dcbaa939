//! Files in every encoding: what is read from them, and what comes out.

use encoding_rs::{BIG5, EUC_KR, GB18030, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use crate::common::{Run, command, in_place, refused, run_command};

fn run(line: &str, input: &[u8]) -> Run {
    run_command(&mut command(line), input)
}

#[test]
fn files_are_read_as_they_were_saved() {
    let chinese = "第1步：将1号盘子从A移动到C\r";
    let marked = format!("\u{feff}{chinese}");
    let saved: [(&str, Vec<u8>); 7] = [
        ("", chinese.into()),
        ("--encoding big5", marked.clone().into()),
        ("", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("--encoding utf-16be", chinese.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("--encoding gbk", GBK.encode(chinese).0.into()),
        ("--encoding cp1252", b"\x95 Move disk\xa01 from \x93A\x94 to \x93C\x94\r\n".into()),
    ];
    for (option, bytes) in saved {
        let run = run(&format!("check -n 1 {option}"), &bytes);
        assert_eq!((run.status, &*run.stderr), (0, ""), "{bytes:?}");
    }
}

#[test]
fn an_encoding_goes_by_the_names_that_windows_and_python_give_it() {
    for (names, encoding) in [
        ("gbk cp936 CP936 gb2312", "GBK"),
        ("shift_jis shift-jis cp932", "Shift_JIS"),
        ("euc-kr euc_kr cp949", "EUC-KR"),
        ("big5 cp950", "Big5"),
        ("euc_jp", "EUC-JP"),
        ("utf-8 utf_8 utf-8-sig utf_8_sig cp65001", "UTF-8"),
        ("utf-16 utf-16-le utf_16_le", "UTF-16LE"),
    ] {
        for name in names.split(' ') {
            let said = run(&format!("check -n 1 --encoding {name}"), b"\x81").stderr;
            assert!(said.contains(&format!("not valid {encoding}:")), "{name}: {said}");
        }
    }
    for name in ["latin-1", "latin_1", "iso-8859-1", "windows-1252"] {
        assert_eq!(run(&format!("check -n 1 --encoding {name}"), b"A\xa0->\xa0C").status, 0);
    }
    refused("check -n 1 --encoding ansi", 2, "such as utf-8");
}

#[test]
fn what_is_not_text_gets_no_verdict() {
    let wide: Vec<u8> = "disks\n1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, words) in [
        (&wide[..], "--encoding utf-16le"),
        (b"\xc5\xcc\xca\xfd\n1\n", "--encoding gbk"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"PAR1\x15\x04", "Parquet"),
        (b"PK\x03\x04", "workbook"),
        (b"\x7fELF\x02\x01\x01\0\nA->C\n", "not plain text"),
    ] {
        for line in ["check -n 1", "batch", "generate 3 --count 1 --exclude -"] {
            let run = run(line, bytes);
            assert_eq!((run.status, &*run.stdout), (2, ""), "{line}: {words}");
            assert!(run.stderr.contains(words), "{line}: {}", run.stderr);
        }
    }
    let stray = run("check -n 1", &["A->C\nC→A\n".as_bytes(), b"\x92\n"].concat());
    assert!(stray.status == 2 && stray.stderr.contains("line 3: some bytes"), "{}", stray.stderr);
}

#[test]
fn a_cut_character_spoils_only_a_cell_that_is_read() {
    let forms = [
        ("disks,x,answer\n", "1,X,A→CY\n"),
        ("", "{\"disks\":1,\"x\":\"X\",\"answer\":\"A→CY\"}\n"),
    ];
    for (header, row) in forms {
        for encoding in [encoding_rs::UTF_8, GB18030, SHIFT_JIS, BIG5, EUC_KR] {
            let (row, cut) = (encoding.encode(row).0, encoding.encode("→").0[0]);
            let damaged = |place: u8| -> Vec<u8> {
                let kept = row.iter().filter(|&&byte| byte == place || !b"XY".contains(&byte));
                kept.flat_map(|&byte| if byte == place { vec![cut, b' '] } else { vec![byte] })
                    .collect()
            };
            let table =
                [header.into(), damaged(0), damaged(b'X'), damaged(b'Y'), damaged(0)].concat();
            let run = run(&format!("batch --encoding {}", encoding.name()), &table);
            let solved =
                run.stdout.lines().skip(header.lines().count()).map(|it| it.contains("true"));
            assert_eq!(solved.collect::<Vec<_>>(), [true, true, false, true], "{}", run.stdout);
            assert!(run.status == 1 && run.stderr.contains("answer: some bytes"), "{}", run.stderr);
        }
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
    let scored = in_place("--encoding gbk", &line);
    assert!(scored.starts_with(&line[..line.len() - 1]));
    assert!(GBK.decode(&scored).0.contains(r#""verdict":"solved""#));
    // Our own text is in the table's encoding too.
    let scored = in_place("--encoding gbk", &GBK.encode(r#"[{"disks":1},{"disks":"三"}]"#).0);
    assert!(GBK.decode(&scored).0.contains(r#"not \"三\""#));
}

#[test]
fn a_character_may_end_in_the_byte_of_a_delimiter() {
    let (table, result) =
        ("sep=|\n表\nx|disks\nポ|3\n", "sep=|\n表\nx|disks|distance|error\nポ|3|7|\n");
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
        table.extend([&pair[..], b",,", &pair, b",2\r\n"].concat());
        result.extend([&pair[..], b",3,", &pair, b",2,\r\n"].concat());
    }
    for name in ["utf-8", "gb18030", "big5", "shift_jis", "euc-jp", "euc-kr", "windows-1253"] {
        assert!(in_place(&format!("--encoding {name}"), &table) == result, "{name}");
    }
}

#[test]
fn json_keeps_every_character_and_every_cut_one() {
    for encoding in [GBK, BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1252] {
        let (mut table, mut result) = (Vec::new(), Vec::new());
        let pairs = (0x80..=0xff).flat_map(|first| [[first, b'\\'], [first, 0xb1], [b' ', first]]);
        for pair in pairs {
            let (text, _) = encoding.decode_without_bom_handling(&pair);
            // A backslash that is a character of its own would escape the quote.
            if !text.ends_with('\\') {
                let row = [br#"{"x":""#, &pair[..], br#"","disks":1"#].concat();
                table.extend([&row[..], b"}\n"].concat());
                result.extend([&row[..], b",\"distance\":1,\"error\":null}\n"].concat());
            }
        }
        let name = encoding.name();
        assert!(in_place(&format!("--encoding {name}"), &table) == result, "{name}");
    }
}

#[test]
fn json_lines_may_be_joined_with_their_marks() {
    let run = run("batch", "\u{feff}{\"disks\":1}\n".repeat(2).as_bytes());
    assert_eq!(run.stdout, "\u{feff}{\"disks\":1,\"distance\":1,\"error\":null}\n".repeat(2));
}
