//! The text made from stored blocks against text made a line at a time.

use std::error::Error as _;

use hanoi_core::{ErrorKind, Format, Move, Moves, Names, Puzzle, Solution, Style};

fn solve(disks: usize, pegs: usize, rules: &str) -> Solution {
    Puzzle::builder().disks(disks).pegs(pegs).rules_text(rules).build().unwrap().solve().unwrap()
}

fn text(moves: Moves, style: &Style) -> String {
    let (mut rendering, mut text) = (moves.render(style).unwrap(), String::new());
    while let Some(chunk) = rendering.next_chunk() {
        text += str::from_utf8(chunk).unwrap();
    }
    assert_eq!(rendering.next_chunk(), None);
    text
}

#[test]
fn long_output_matches_plain_formatting() {
    let mut rng = fastrand::Rng::with_seed(8);
    for solution in [
        solve(16, 3, "classic"),
        solve(10, 3, "adjacent"),
        solve(11, 3, "cyclic"),
        solve(78, 4, "classic"),
    ] {
        let length = solution.length().to_u64().unwrap();
        for (start, stop) in [(0, length), (rng.u64(..999), length - rng.u64(..999))] {
            let moves = || solution.range(start, stop);
            let letter = |peg| char::from(b'A' + peg);

            let lines: String = moves().map(|made| format!("{made}\n")).collect();
            let total = format!("Total: {} moves\n", stop - start);
            assert!(text(moves(), &Style::default().total(true)) == lines + &total);

            let row = |(step, m): (u64, Move)| {
                format!("{step},{},{},{}\n", m.disk, letter(m.source), letter(m.target))
            };
            let rows: String = (start + 1..).zip(moves()).map(row).collect();
            assert!(
                text(moves(), &Style::new(Format::Csv))
                    == format!("step,disk,source,target\n{rows}")
            );

            let triples: Vec<_> = moves().map(|m| (m.disk, m.source, m.target)).collect();
            let json = serde_json::to_string(&triples).unwrap();
            assert!(text(moves(), &Style::new(Format::Json)) == json + "\n");
        }
    }
}

#[test]
fn long_lines_outgrow_the_kept_text_and_stay_right() {
    let (solution, tail) = (solve(70, 4, "classic"), "步".repeat(330));
    let style = Style::template(&format!("{{disk}}{tail}")).unwrap();
    let lines: String = solution.moves().map(|made| format!("{}{tail}\n", made.disk)).collect();
    assert!(text(solution.moves(), &style) == lines);
}

#[test]
fn templates() {
    let line = |template| {
        Style::template(template).map(|style| text(solve(1, 3, "classic").moves(), &style))
    };
    assert_eq!(line("{{{disk}}} {{step}}").unwrap(), "{1} {step}\n");
    assert_eq!(line(r#"{"to": "{target}", "n": {step}}"#).unwrap(), "{\"to\": \"C\", \"n\": 1}\n");
    for unknown in ["{peg}", "{}", "{Disk}", "{step:3}", "{ disk }"] {
        assert_eq!(line(unknown).unwrap_err().kind(), ErrorKind::InvalidArgument, "{unknown}");
    }
    assert!(Style::template(&"x".repeat(1024)).is_ok());
    assert_eq!(Style::template(&"x".repeat(1025)).unwrap_err().kind(), ErrorKind::LimitExceeded);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = Names::new(["=1+1", "a \"b\", c", "@x;y"]).unwrap();
    let written =
        |format| text(solve(1, 3, "adjacent").moves(), &Style::new(format).names(names.clone()));
    assert_eq!(
        written(Format::Csv),
        "step,disk,source,target\n1,1,'=1+1,\"a \"\"b\"\", c\"\n2,1,\"a \"\"b\"\", c\",\"'@x;y\"\n"
    );
    assert_eq!(written(Format::Pairs), "2\n1 2\n2 3\n");
}

#[test]
fn words_are_letters_past_three_pegs() {
    assert_eq!(
        text(solve(1, 4, "classic").moves(), &Style::new(Format::Words)),
        "move 1 from A to D\n"
    );
}

#[test]
fn a_failed_writer_is_the_source_of_the_error() {
    let error = solve(3, 3, "classic").write(&mut [0; 10][..], &Style::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Io);
    assert!(error.source().unwrap().is::<std::io::Error>());
}
