//! Reading at length: every format reads back, and neither pieces nor sizes change a report.

use super::pieces::{assert_a_cut_changes_nothing, in_pieces};
use fastrand::Rng;
use hanoi_core::{
    CheckOptions, ErrorKind, Format, Limits, Names, Puzzle, Reason, Rules, Style, TextChecker,
};

fn tower(disks: usize) -> Puzzle {
    Puzzle::builder().disks(disks).build().unwrap()
}

fn written(puzzle: &Puzzle, style: &Style) -> String {
    let mut text = Vec::new();
    puzzle.solve().unwrap().write(&mut text, style).unwrap();
    String::from_utf8(text).unwrap()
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
            let has_names = !matches!(format, Format::Json | Format::Pairs);
            if let Some(names) = names.clone().filter(|_| has_names) {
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
            assert_eq!(
                in_pieces(&puzzle, &CheckOptions::new(), &text, || rng.usize(..999)),
                report
            );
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
fn the_state_of_a_large_puzzle_is_passed_over() {
    let stack: Vec<_> = (2..=1000).rev().map(|disk: u32| disk.to_string()).collect();
    let report =
        tower(1000).check(&format!("[[1,0,2]]\n[[{}], [], [1]]", stack.join(", "))).unwrap();
    assert_eq!((report.valid_moves, report.fault), (1, None));
}

#[test]
fn any_jumble_of_tokens_gives_the_same_report_in_pieces() {
    let words = "A|B|C|1|2|3|0|->| | | |\n|\n|\r\n|,|[|]|(|)|{|}|:|move |disk |from |to |...|```|#|\"|号盘|到|\t|<answer>|</answer>|</think>|A->C\n|C->A\n|[1,0,2]|[1,2,0], |~~|<reasoning>|</reasoning>|\\boxed{|Answer:|から|へ|de |a |с |[[2,1],[],[]]";
    let (words, mut rng): (Vec<_>, _) =
        (words.split('|').chain(["|"]).collect(), Rng::with_seed(3));
    for round in 0..3000 {
        let length = if round % 100 == 0 { 10_000 } else { rng.usize(..30) };
        let text: String = (0..length).map(|_| words[rng.usize(..words.len())]).collect();
        assert_a_cut_changes_nothing(&tower(round % 4), &CheckOptions::new(), &text, &mut rng);
    }
}

#[test]
fn a_long_field_is_passed_over() {
    for words in [300, 3_000] {
        let why = r#"it is 1 of 2, so \"this\" (or [not) "#.repeat(words / 10);
        let text = format!(r#"[{{"disk": 1, "why": "{why}", "from": "A", "to": "C"}}]"#);
        let report = tower(1).check(&text).unwrap();
        assert_eq!((report.optimal, report.fault), (Some(true), None), "{words}");
    }
    // A long string of moves is no such field.
    let moves = written(&tower(11), &Style::default()).replace('\n', "\\n");
    let text = format!(r#"{{"answer": "{moves}"}}"#);
    assert_eq!(tower(11).check(&text).unwrap().optimal, Some(true));
}

#[test]
fn every_template_reads_back_strictly() {
    let templates = [
        "{step}. {target} saa levyn {disk} ({source})",
        "{source}{target}",
        "{step}{disk}{source}{target}",
        "{disk}{step} {source}{target} {source}!",
        "  {{{source}}} ⇒ {{{target}}}  ",
        "from: {source}  \r\n\n  to: {target}",
        "Total: {disk} moves {source} {target}",
    ];
    let (puzzle, mut rng) = (tower(4), Rng::with_seed(4));
    for (template, total) in templates.into_iter().flat_map(|own| [(own, false), (own, true)]) {
        for names in [None, Some("x,xx y,ż"), Some("3,2,1")] {
            let mut style = Style::template(template).unwrap().total(total);
            let mut options = CheckOptions::new().template(template).unwrap();
            if let Some(names) = names.map(|names| names.parse::<Names>().unwrap()) {
                (style, options) = (style.names(names.clone()), options.names(names));
            }
            let text = written(&puzzle, &style);
            let check = |text: &str| puzzle.check_with(text, &options, &Limits::new()).unwrap();
            assert_eq!(check(&text).optimal, Some(true), "{template} {names:?}");
            let fault = check(&format!("{text}C -> A")).fault.unwrap();
            assert_eq!((fault.index, fault.reason), (15, Reason::BadMove), "{template} {names:?}");
            assert_a_cut_changes_nothing(&puzzle, &options, &text, &mut rng);
        }
    }
}

#[test]
fn a_template_needs_both_pegs_and_no_format() {
    for template in ["{source}", "{disk} to {target}", "{source} {destination}"] {
        assert_eq!(
            CheckOptions::new().template(template).unwrap_err().kind(),
            ErrorKind::InvalidArgument
        );
    }
    let both = CheckOptions::new().format(Format::Text).template("{source}{target}").unwrap();
    let error = TextChecker::new(&tower(1), &both, &Limits::new()).unwrap_err();
    assert!(error.to_string().contains("not both"));
}

#[test]
fn a_count_of_any_size_is_held_to_the_distance() {
    let distance = tower(200).distance().unwrap().to_string();
    let message = |text: &str| tower(200).check(text).unwrap().fault.unwrap().message;
    assert!(message(&format!("Total: {distance} moves")).contains("is the distance"));
    assert!(message(&format!("{distance}0")).contains("is not the distance"));
}
