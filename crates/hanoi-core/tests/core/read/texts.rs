//! The answers in `texts.txt` are judged as it says, however they are cut into pieces.

use hanoi_core::{CheckOptions, Limits, Puzzle};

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
    if let Some(template) = option("template") {
        options = options.template(&template.replace('·', " ").replace('⏎', "\n")).unwrap();
    }
    let report = puzzle.check_with(&text, &options, &Limits::new()).unwrap();
    let mut rng = fastrand::Rng::with_seed(case.len() as u64);
    (0..3).for_each(|_| {
        super::pieces::assert_a_cut_changes_nothing(&puzzle, &options, &text, &mut rng)
    });

    let fault = report.fault.as_ref();
    let outcome = fault.map_or(report.verdict.as_str(), |fault| fault.reason.as_str());
    let agrees = |name, found: Option<String>| {
        option(name).is_none_or(|wanted| Some(wanted) == found.as_deref())
    };
    let notes = report.notes.iter().map(|note| format!("{}@{}", note.kind, note.line));
    let notes = notes.collect::<Vec<_>>().join(",").replace("wrong_", "");
    let right = words[..2] == [outcome, &report.valid_moves.to_string()]
        && fault.is_none_or(|fault| fault.index == report.valid_moves)
        && agrees("line", fault.and_then(|fault| Some(fault.line?.to_string())))
        && agrees("lines", report.lines.map(|(first, last)| format!("{first}-{last}")))
        && agrees("used", report.peg_base.map(|base| base.first().to_string()))
        && notes == option("notes").unwrap_or_default()
        && option("says").is_none_or(|word| {
            fault.is_some_and(|fault| fault.message.contains(&word.replace('·', " ")))
        });
    (!right).then(|| format!("{case}\n    {outcome} {} {notes}", report.valid_moves))
}

#[test]
fn every_text_is_judged_as_listed() {
    let lines = include_str!("texts.txt").lines();
    let cases: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let complaints: Vec<_> = cases.iter().filter_map(|case| complaint(case)).collect();
    assert!(cases.len() > 300);
    assert!(complaints.is_empty(), "{} misjudged:\n{}", complaints.len(), complaints.join("\n"));
}
