//! What the tests of reading share.

use hanoi_core::{CheckOptions, Limits, Puzzle, Report, TextChecker};

/// The reader waits for this many bytes, and then reads half of them.
const BUFFER: usize = 6 << 14;

/// The report on `text`, fed in pieces that end where `cut` says.
pub fn in_pieces(
    puzzle: &Puzzle,
    options: &CheckOptions,
    mut text: &str,
    mut cut: impl FnMut() -> usize,
) -> Report {
    let mut checker = TextChecker::new(puzzle, options, &Limits::new()).unwrap();
    while !text.is_empty() {
        let end = (cut()..text.len()).find(|&end| text.is_char_boundary(end));
        let (piece, rest) = text.split_at(end.unwrap_or(text.len()));
        checker.feed(piece).unwrap();
        text = rest;
    }
    checker.finish().unwrap()
}

/// Neither the pieces that `text` comes in, nor the end of a buffer within it, changes its report.
#[track_caller]
pub fn assert_a_cut_changes_nothing(
    puzzle: &Puzzle,
    options: &CheckOptions,
    text: &str,
    rng: &mut fastrand::Rng,
) {
    let padded = |before, after| format!("{}\n{text}\n{}", " ".repeat(before), " ".repeat(after));
    let spaces = BUFFER / 2 - rng.usize(..=text.len().min(BUFFER / 2));
    let across = padded(spaces, BUFFER / 2);
    let mut whole = puzzle.check_with(&padded(0, 0), options, &Limits::new()).unwrap();
    whole.offset = whole.offset.map(|offset| offset + spaces as u64);
    let longest = *rng.choice(&[8, 100, 5_000, 40_000]).unwrap();
    assert_eq!(in_pieces(puzzle, options, &across, || rng.usize(..longest)), whole, "{text:?}");
}
