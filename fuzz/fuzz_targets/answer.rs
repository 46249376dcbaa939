//! Any text gets a consistent report, and the same one however it is cut into pieces.

#![no_main]

use hanoi_core::{CheckOptions, Format, Limits, Puzzle, Report, TextChecker, Verdict};
use libfuzzer_sys::fuzz_target;

const NAMES: [&str; 4] = ["x,y,z", "from,via,to", "3,2,1", "左,\"中\",=é"];

fuzz_target!(|data: &[u8]| {
    // The first two bytes choose the puzzle and the options.
    let [size, choice, text @ ..] = data else { return };
    let (size, choice) = (usize::from(*size), usize::from(*choice));
    let text = String::from_utf8_lossy(text);
    let pegs = if size % 16 > 11 { 4 } else { 3 };
    let puzzle = Puzzle::builder().disks(size % 4).pegs(pegs).build().unwrap();
    let mut options = CheckOptions::new();
    if let Some(&format) = Format::ALL.get(choice % 32) {
        options = options.format(format);
    }
    if let Some(names) = NAMES.get(choice / 32).filter(|_| pegs == 3) {
        options = options.names(names.parse().unwrap());
    }

    let report = puzzle.check_with(&text, &options, &Limits::new()).unwrap();
    is_consistent(&report, &puzzle);

    // Repeating the text gives the memo lines that it knows. Pieces matter only in a long text.
    let longer = text.repeat(if size == 255 { 6000 / (text.len() + 1) + 1 } else { 2 });
    let mut checker = TextChecker::new(&puzzle, &options, &Limits::new()).unwrap();
    for piece in longer.split_inclusive(|c| c as usize % 7 == size % 7) {
        checker.feed(piece).unwrap();
    }
    let whole = puzzle.check_with(&longer, &options, &Limits::new()).unwrap();
    assert_eq!(checker.finish().unwrap(), whole);

    // Lines that end in CR alone are never remembered, so this holds the memo to the grammar.
    if !longer.contains('\r') {
        let afresh = puzzle.check_with(&longer.replace('\n', "\r"), &options, &Limits::new());
        assert_eq!(afresh.unwrap(), whole);
    }
});

fn is_consistent(report: &Report, puzzle: &Puzzle) {
    let score = report.score.unwrap();
    assert_eq!(report.solved, report.fault.is_none() && report.state == *puzzle.goal());
    assert_eq!(report.solved, report.verdict == Verdict::Solved);
    assert_eq!(report.solved, score >= 0.5);
    assert_eq!(report.optimal, Some(score == 1.0));
    assert_eq!(report.first_wasted.is_some(), report.excess != Some(0.into()));
    assert!(report.fault.as_ref().is_none_or(|fault| fault.index == report.valid_moves));
}
