//! Any text gets a consistent report, and the same one however it is cut into pieces.

#![no_main]

use hanoi_core::{CheckOptions, DiskOrder, Format, Limits, Puzzle, Report, TextChecker, Verdict};
use libfuzzer_sys::fuzz_target;

const NAMES: [&str; 4] = ["x,y,z", "from,via,to", "3,2,1", "左,\"中\",=é"];

const TEMPLATES: [&str; 2] = ["{step}{disk}{source}{target}", "{target} <\n {source} {target}"];

/// The reader waits for twice this many bytes, and then reads half of them.
const LOOKAHEAD: usize = 3 << 14;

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
    if let Some(template) = TEMPLATES.get((choice % 32).wrapping_sub(Format::ALL.len())) {
        options = options.template(template).unwrap();
    }
    if choice % 32 == 31 {
        options = options.disk_order(DiskOrder::SmallestFirst);
    }
    if let Some(names) = NAMES.get(choice / 32).filter(|_| pegs == 3) {
        options = options.names(names.parse().unwrap());
    }

    let report = puzzle.check_with(&text, &options, &Limits::new()).unwrap();
    is_consistent(&report, &puzzle);

    let lists = puzzle.check_each_with(&text, &options, &Limits::new()).unwrap();
    lists.iter().for_each(|list| is_consistent(list, &puzzle));
    assert!(report.lines.is_none() || lists.iter().any(|list| list.lines == report.lines));
    if let Ok(steps) = puzzle.replay_with(&text, &options, &Limits::new()) {
        let legal = steps.iter().take_while(|step| step.reason.is_none());
        assert_eq!(legal.count() as u64, report.valid_moves);
    }

    // Repeating the text makes its lines long enough to be cut, and its lists to be settled early.
    let times = if size == 255 && choice % 8 == 0 { 6000 / (text.len() + 1) + 1 } else { 2 };
    let longer = text.repeat(times);
    let whole = puzzle.check_with(&format!("\n{longer}\n"), &options, &Limits::new()).unwrap();

    // Spaces around it make the reader's buffer end within it.
    if size % 32 == 7 {
        let spaces = " ".repeat(LOOKAHEAD);
        let before = &spaces[choice * 7 % (longer.len() + 1)..];
        let mut checker = TextChecker::new(&puzzle, &options, &Limits::new()).unwrap();
        let pieces = longer.split_inclusive(|c| c as usize % 7 == size % 7);
        for piece in [before, "\n"].into_iter().chain(pieces).chain(["\n"]) {
            checker.feed(piece).unwrap();
        }
        for piece in spaces.as_bytes().chunks(64) {
            checker.feed(&spaces[..piece.len()]).unwrap();
        }
        let mut report = checker.finish().unwrap();
        report.offset = report.offset.map(|offset| offset - before.len() as u64);
        assert_eq!(report, whole);
    }
});

fn is_consistent(report: &Report, puzzle: &Puzzle) {
    let score = report.score.unwrap();
    assert_eq!(report.solved, report.fault.is_none() && report.state == *puzzle.goal());
    assert_eq!(report.solved, report.verdict == Verdict::Solved);
    assert_eq!(report.solved, score >= 0.5);
    assert_eq!(report.optimal, Some(score == 1.0));
    assert_eq!(report.first_wasted.is_some(), report.excess != Some(0.into()));
    assert!(report.notes.len() <= 2 && report.notes.is_sorted_by_key(|note| note.line));
    assert!(report.fault.as_ref().is_none_or(|fault| fault.index == report.valid_moves));
}
