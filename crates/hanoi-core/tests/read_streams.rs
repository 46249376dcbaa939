//! Reading at length: every format reads back, and neither pieces nor sizes change a report.

use fastrand::Rng;
use hanoi_core::{
    CheckOptions, Format, Limits, Names, Puzzle, Reason, Report, Rules, Style, TextChecker,
};

/// The bytes that `feed` holds back for the next piece. Shorter text is read whole however it comes.
const HELD_BACK: usize = 4224;

fn tower(disks: usize) -> Puzzle {
    Puzzle::builder().disks(disks).build().unwrap()
}

fn written(puzzle: &Puzzle, style: &Style) -> String {
    let mut text = Vec::new();
    puzzle.solve().unwrap().write(&mut text, style).unwrap();
    String::from_utf8(text).unwrap()
}

/// The excerpt shows only as much of its line as the piece in hand held.
fn without_excerpt(mut report: Report) -> Report {
    report.fault.iter_mut().for_each(|fault| fault.excerpt = None);
    report
}

fn in_pieces(puzzle: &Puzzle, options: &CheckOptions, mut text: &str, rng: &mut Rng) -> Report {
    let mut checker = TextChecker::new(puzzle, options, &Limits::new()).unwrap();
    let longest = *rng.choice(&[3, 100, 5_000, 20_000]).unwrap();
    while !text.is_empty() {
        let cut = (rng.usize(..longest)..text.len()).find(|&cut| text.is_char_boundary(cut));
        let (piece, rest) = text.split_at(cut.unwrap_or(text.len()));
        checker.feed(piece).unwrap();
        text = rest;
    }
    checker.finish().unwrap()
}

/// Feeds the text, between blank lines, so that the reader must stop and go on at a random place
/// within it.
#[track_caller]
fn assert_a_cut_changes_nothing(
    puzzle: &Puzzle,
    options: &CheckOptions,
    text: &str,
    rng: &mut Rng,
) {
    let padded = [text, &"\n".repeat(3 * HELD_BACK)].concat();
    let cut = (rng.usize(..=text.len()) + HELD_BACK..).find(|&cut| padded.is_char_boundary(cut));
    let (first, rest) = padded.split_at(cut.unwrap());
    let mut checker = TextChecker::new(puzzle, options, &Limits::new()).unwrap();
    [first, rest].into_iter().for_each(|piece| checker.feed(piece).unwrap());
    let whole = without_excerpt(puzzle.check_with(&padded, options, &Limits::new()).unwrap());
    assert_eq!(without_excerpt(checker.finish().unwrap()), whole, "{text:?}");
    assert_eq!(without_excerpt(in_pieces(puzzle, options, &padded, rng)), whole, "{text:?}");
}

#[test]
fn every_format_reads_back_strictly_and_tolerantly() {
    let mut rng = Rng::with_seed(1);
    let names: [&[&str]; 12] = [
        &["x", "y", "z"],
        &["C", "B", "A"],
        &["source", "spare", "target"],
        &["from", "via", "to"],
        &["1", "2", "3"],
        &["3", "2", "1"],
        &["Peg 1", "Peg 2", "Peg 3"],
        &["the left one", "the left", "right"],
        &["左", "中", "右"],
        &["=a", "+b", "@c"],
        &["a,b", "say \"c\"", "d;e"],
        &["🔴", "🟢", "🔵"],
    ];
    let named = names.map(|names| Some(Names::new(names).unwrap()));
    let mut cases: Vec<_> = named.iter().map(|names| (tower(4), names.clone())).collect();
    for (disks, rules) in [
        (0, Rules::classic(3)),
        (1, Rules::classic(3)),
        (9, Rules::classic(3)),
        (3, Rules::adjacent(3)),
        (6, Rules::classic(4)),
        (30, Rules::classic(26)),
    ] {
        let rules = rules.unwrap();
        let last = rules.pegs() as u8 - 1;
        cases.push((Puzzle::tower(disks, rules, 0, last).unwrap(), None));
    }
    let mut misread = Vec::new();
    for (puzzle, names) in cases {
        for (&format, total) in
            Format::ALL.iter().flat_map(|format| [(format, false), (format, true)])
        {
            let (mut style, mut tolerant) = (Style::new(format).total(total), CheckOptions::new());
            if let Some(names) = names.clone() {
                (style, tolerant) = (style.names(names.clone()), tolerant.names(names));
            }
            let text = written(&puzzle, &style);
            for options in [tolerant.clone().format(format), tolerant] {
                let mut checker =
                    TextChecker::new(&puzzle, &options, &Limits::new().max_memory(1)).unwrap();
                checker.feed(&text).unwrap();
                let report = checker.finish().unwrap();
                if !report.solved || *puzzle.solve().unwrap().length() != report.valid_moves {
                    misread.push(format!("{format} {options:?} {:?}", report.fault));
                } else if puzzle.rules().pegs() == 3 {
                    assert_a_cut_changes_nothing(&puzzle, &options, &text, &mut rng);
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_fault_far_into_an_answer_has_its_line_and_its_text() {
    let (puzzle, mut rng) = (tower(12), Rng::with_seed(2));
    for template in ["{source}->{target}", "{step}. Move disk {disk} from {source} to {target}"] {
        for end in ["\n", "\r\n", "\r"] {
            let text = written(&puzzle, &Style::template(template).unwrap());
            let mut lines: Vec<_> = text.lines().collect();
            lines.insert(3000, lines[2999]);
            let text = lines.join(end);
            let report = puzzle.check(&text).unwrap();
            assert_eq!(in_pieces(&puzzle, &CheckOptions::new(), &text, &mut rng), report);
            let fault = report.fault.unwrap();
            assert_eq!(
                (fault.index, fault.line, fault.excerpt.as_deref()),
                (3000, Some(3001), Some(lines[2999]))
            );
        }
    }
}

#[test]
fn one_long_line_is_read_whole() {
    let puzzle = tower(12);
    for (before, template, after) in [
        ("", "{source}->{target},", ""),
        ("", "({source} {target})", ""),
        ("", "Move disk {disk} from {source} to {target}. ", ""),
        ("[", r#"{{"disk": {disk}, "from": "{source}", "to": "{target}"}},"#, "]"),
    ] {
        let line = written(&puzzle, &Style::template(template).unwrap()).replace('\n', "");
        let report = puzzle.check(&[before, &line, after].concat()).unwrap();
        assert_eq!((report.optimal, report.lines), (Some(true), Some((1, 1))), "{template}");
    }
}

#[test]
fn the_peg_base_may_be_settled_by_the_very_last_move() {
    let text = "1 2\n2 1\n".repeat(40_000);
    let report = tower(1).check(&format!("{text}1 3")).unwrap();
    assert_eq!((report.solved, report.valid_moves, report.first_wasted), (true, 80_001, Some(0)));
    assert_eq!(
        tower(1).check(&format!("{text}0 2")).unwrap().fault.unwrap().reason,
        Reason::EmptyPeg
    );
    assert_eq!(tower(1).check(&text).unwrap().fault.unwrap().reason, Reason::Ambiguous);
}

#[test]
fn a_line_that_was_a_move_is_read_afresh_under_a_header() {
    let report = tower(1).check("A,B\nB,A\nA,B\nto,from\nA,B\nC,A\n\n\n\n\n\n\n\n\n").unwrap();
    assert_eq!((report.solved, report.valid_moves), (true, 5));
}

#[test]
fn the_state_of_the_largest_puzzle_is_passed_over() {
    let stack: Vec<_> = (2..=4096).rev().map(|disk: u32| disk.to_string()).collect();
    let report =
        tower(4096).check(&format!("[[1,0,2]]\n[[{}], [], [1]]", stack.join(", "))).unwrap();
    assert_eq!((report.valid_moves, report.fault), (1, None));
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| {
        tower(1).check(&format!("{}[1,0,2]{}", "[".repeat(depth), "]".repeat(depth))).unwrap()
    };
    assert!(nested(64).solved);
    for depth in [65, 100_000] {
        let fault = nested(depth).fault.unwrap();
        assert!(fault.reason == Reason::BadMove && fault.message.contains("limit of 64"));
    }
    assert!(tower(1).check(&format!("<think>{}</think>A->C", "[".repeat(1000))).unwrap().solved);
}

#[test]
fn a_token_past_the_limit_is_no_part_of_a_move() {
    let padded =
        |zeros| tower(1).check(&format!("Move disk {}1 from A to C", "0".repeat(zeros))).unwrap();
    assert!(padded(2046).solved);
    for zeros in [2047, 2048, 4096, 100_000] {
        assert_eq!(padded(zeros).fault.unwrap().reason, Reason::BadMove);
    }
    let long = |filler: &str| {
        tower(1).check(&format!("{}\nA{}->C", filler.repeat(50_000), " ".repeat(50_000))).unwrap()
    };
    assert!(["x", "-", " ", "汉", "*"].into_iter().all(|filler| long(filler).solved));
}

#[test]
fn any_jumble_of_tokens_gives_the_same_report_in_pieces() {
    let words = "A|B|C|1|2|3|0|->| | | |\n|\n|\r\n|,|[|]|(|)|{|}|:|move |disk |from |to |...|```|#|\"|号盘|到|\t|<answer>|</answer>|</think>|A->C\n|C->A\n|[1,0,2]";
    let (words, mut rng): (Vec<_>, _) =
        (words.split('|').chain(["|"]).collect(), Rng::with_seed(3));
    for round in 0..3000 {
        let length = if round % 100 == 0 { 10_000 } else { rng.usize(..30) };
        let text: String = (0..length).map(|_| words[rng.usize(..words.len())]).collect();
        assert_a_cut_changes_nothing(&tower(round % 4), &CheckOptions::new(), &text, &mut rng);
    }
}
