//! The answers in `answers/texts.txt` are judged as it says, however they are cut into pieces.

use hanoi_core::{CheckOptions, Limits, Puzzle, Report, TextChecker};

/// The bytes that `feed` holds back for the next piece. Shorter text is read whole however it comes.
const HELD_BACK: usize = 4224;

/// The excerpt shows only as much of its line as the piece in hand held.
fn without_excerpt(mut report: Report) -> Report {
    report.fault.iter_mut().for_each(|fault| fault.excerpt = None);
    report
}

fn in_pieces(puzzle: &Puzzle, options: &CheckOptions, text: &str) -> Report {
    let mut checker = TextChecker::new(puzzle, options, &Limits::new()).unwrap();
    text.split_inclusive(|_| true).for_each(|piece| checker.feed(piece).unwrap());
    checker.finish().unwrap()
}

/// What is wrong with the report on one case, if anything.
fn complaint(case: &str) -> Option<String> {
    let (head, text) = case.split_once(" : ").unwrap();
    let text = text.replace('✔', "A->B⏎A->C⏎B->C").replace('☑', "[[1,0,1],[2,0,2],[1,1,2]]");
    let text = text.replace('⏎', "\n").replace('⇥', "\t");
    let words: Vec<_> = head.split(' ').collect();
    let option = |name| words.iter().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));

    let number = |name, default| option(name).map_or(default, |value| value.parse().unwrap());
    let puzzle =
        Puzzle::builder().disks(number("disks", 2)).pegs(number("pegs", 3)).build().unwrap();
    let mut options = CheckOptions::new();
    if let Some(base) = option("base") {
        options = options.peg_base(base.parse().unwrap());
    }
    if let Some(names) = option("names") {
        options = options.names(names.parse().unwrap());
    }
    if let Some(format) = option("format") {
        options = options.format(format.parse().unwrap());
    }
    let report = puzzle.check_with(&text, &options, &Limits::new()).unwrap();
    // Blank lines around the case make the reader stop, and go on, somewhere within it.
    let mut rng = fastrand::Rng::with_seed(case.len() as u64);
    for before in (0..2).map(|_| HELD_BACK - rng.usize(..=text.len())) {
        let padded = [&"\n".repeat(before), &*text, &"\n".repeat(3 * HELD_BACK)].concat();
        let whole = puzzle.check_with(&padded, &options, &Limits::new()).unwrap();
        assert_eq!(
            without_excerpt(in_pieces(&puzzle, &options, &padded)),
            without_excerpt(whole),
            "{case}"
        );
    }

    let fault = report.fault.as_ref();
    let outcome = fault.map_or(report.verdict.as_str(), |fault| fault.reason.as_str());
    let agrees = |name, found: Option<String>| {
        option(name).is_none_or(|wanted| Some(wanted) == found.as_deref())
    };
    let right = words[..2] == [outcome, &report.valid_moves.to_string()]
        && fault.is_none_or(|fault| fault.index == report.valid_moves)
        && agrees("line", fault.and_then(|fault| Some(fault.line?.to_string())))
        && agrees("lines", report.lines.map(|(first, last)| format!("{first}-{last}")))
        && agrees("used", report.peg_base.map(|base| base.first().to_string()))
        && option("says")
            .is_none_or(|word| fault.is_some_and(|fault| fault.message.contains(word)));
    (!right).then(|| format!("{case}\n    {outcome} {} {fault:?}", report.valid_moves))
}

#[test]
fn every_text_is_judged_as_listed() {
    let lines = include_str!("answers/texts.txt").lines();
    let cases: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let complaints: Vec<_> = cases.iter().filter_map(|case| complaint(case)).collect();
    assert!(cases.len() > 300);
    assert!(complaints.is_empty(), "{} misjudged:\n{}", complaints.len(), complaints.join("\n"));
}
