//! Reports as people read them. Moves are counted from 1 here, as steps.

use std::io::{self, Write};

use hanoi_core::{Count, Fault, Names, Note, Reason, Report, Verdict};
use hanoi_draw::Picture;

use crate::escape::escape;
use crate::failure::{Failure, flag};

fn moves(count: &Count) -> String {
    format!("{count} move{}", if *count == 1 { "" } else { "s" })
}

/// Four places, which never round a score that falls short up to 1.
fn score(score: f64) -> String {
    format!("{:.4}", if score < 1.0 { score.min(0.9999) } else { score })
}

fn place(fault: &Fault) -> Option<String> {
    fault.line.map(|line| format!("move {}, line {line}", fault.index + 1))
}

fn message(fault: &Fault) -> String {
    let flags = match fault.reason {
        Reason::Ambiguous => " (--peg-base, --input-format)".to_owned(),
        _ => flag(fault.advice()),
    };
    escape(&fault.message, &[]) + &flags
}

fn remark(note: &Note) -> String {
    format!("line {}: {}", note.line, escape(&note.message, &[]))
}

/// How the answer ends, in words that follow its verdict.
fn outcome(report: &Report) -> String {
    match (&report.fault, &report.excess) {
        (Some(fault), _) => {
            place(fault).map_or_else(String::new, |place| place + ": ") + &message(fault)
        }
        _ if report.optimal == Some(true) => "the fewest possible".to_owned(),
        (None, Some(excess)) if report.solved => format!("{excess} more than the fewest possible"),
        _ if report.reward == 1.0 => {
            "no more than the best known, but not proved the fewest".to_owned()
        }
        _ if report.solved && report.optimal.is_some() => "more than the best known".to_owned(),
        _ if report.solved => "the fewest possible is not known".to_owned(),
        _ => way_left(report),
    }
}

fn way_left(report: &Report) -> String {
    match (&report.distance_left, report.reachable) {
        (Some(left), _) if *left == 0 => "at the goal".to_owned(),
        (Some(left), _) => format!("{} from the goal", moves(left)),
        (None, Some(false)) => "the goal is out of reach".to_owned(),
        (None, _) => "not at the goal".to_owned(),
    }
}

/// Everything about one answer.
pub(super) fn in_full(
    out: &mut impl Write,
    report: &Report,
    names: Option<&Names>,
) -> Result<(), Failure> {
    let played = moves(&report.valid_moves.into());
    match &report.fault {
        None if report.solved => writeln!(out, "Solved in {played}: {}.", outcome(report))?,
        None => writeln!(
            out,
            "Incomplete: no move is illegal, but the answer ends away from the goal."
        )?,
        Some(fault) => {
            let verdict = if report.verdict == Verdict::Illegal { "Illegal" } else { "Unreadable" };
            let at = place(fault).map_or_else(String::new, |place| format!(" at {place}"));
            writeln!(out, "{verdict}{at}: {}.", message(fault))?;
            if let Some((line, excerpt)) =
                fault.line.zip(fault.excerpt.as_ref().filter(|text| !text.is_empty()))
            {
                writeln!(out, "\n  {line} | {}", escape(excerpt, &['\t']))?;
            }
        }
    }
    if !report.solved {
        let picture = Picture::of_state(&report.state);
        let picture = match names {
            Some(names) => picture.names(names)?,
            None => picture,
        };
        writeln!(out, "\nAfter {played}, {}:\n\n{}\n", way_left(report), picture.art().trim_end())?;
    }
    if let Some(index) = report.first_wasted {
        writeln!(out, "Move {} is the first that does not bring the goal closer.", index + 1)?;
    }
    for note in &report.notes {
        writeln!(out, "Note, {}.", remark(note))?;
    }
    if let Some(value) = report.score {
        writeln!(out, "Score: {}", score(value))?;
    }
    if report.score != Some(report.reward) {
        let reward = score(report.reward);
        writeln!(
            out,
            "Reward: {reward}, an estimate for a puzzle too large to search (--max-memory)."
        )?;
    }
    Ok(())
}

/// A line for each list of one answer.
pub(super) fn each_list(out: &mut impl Write, name: &str, lists: &[Report]) -> io::Result<()> {
    let name = escape(name, &[]);
    if lists.is_empty() {
        writeln!(out, "{name}: no list of moves")?;
    }
    for report in lists {
        let (first, last) = report.lines.unwrap_or_default();
        let part = if report.in_thinking { " (thinking)" } else { "" };
        let (verdict, played) = (report.verdict, moves(&report.valid_moves.into()));
        writeln!(
            out,
            "{name}:{first}-{last}{part}: {verdict} after {played}; {}",
            outcome(report)
        )?;
    }
    Ok(())
}

/// A row for each of many answers, and a summary.
pub(super) struct ReportList {
    /// The width of the column of file names.
    width: usize,
    /// How many files have each of [`Self::KINDS`].
    counts: [usize; Self::KINDS.len()],
    optimal: usize,
    scores: Vec<f64>,
    rewards: f64,
}

impl ReportList {
    const KINDS: [&str; 5] = ["solved", "incomplete", "illegal", "unreadable", "error"];

    pub(super) fn new(names: &[String]) -> Self {
        let width = names.iter().map(|name| width(name)).fold("file".len(), usize::max);
        Self { width, counts: Default::default(), optimal: 0, scores: Vec::new(), rewards: 0.0 }
    }

    fn line(
        &self,
        out: &mut impl Write,
        [name, kind, moves, score, detail]: [&str; 5],
    ) -> io::Result<()> {
        let (name, padding) = (escape(name, &[]), " ".repeat(self.width - width(name)));
        writeln!(out, "{name}{padding}  {kind:<10}  {moves:>6}  {score:<7} {}", escape(detail, &[]))
    }

    pub(super) fn header(&self, out: &mut impl Write) -> io::Result<()> {
        self.line(out, ["file", "verdict", "moves", " score", "detail"])
    }

    pub(super) fn row(
        &mut self,
        out: &mut impl Write,
        name: &str,
        result: Result<&Report, &Failure>,
    ) -> io::Result<()> {
        let kind = result.map_or("error", |report| report.verdict.as_str());
        for (count, known) in self.counts.iter_mut().zip(Self::KINDS) {
            *count += usize::from(known == kind);
        }
        match result {
            Ok(report) => {
                self.optimal += usize::from(report.optimal == Some(true));
                self.scores.extend(report.score);
                let mut shown = score(report.reward);
                if report.score.is_none() {
                    shown.push('*');
                }
                self.rewards += report.reward;
                let notes = report.notes.iter().map(|note| format!("; note, {}", remark(note)));
                let detail = outcome(report) + &notes.collect::<String>();
                self.line(out, [name, kind, &report.valid_moves.to_string(), &shown, &detail])
            }
            Err(failure) => self.line(out, [name, kind, "-", "     -", &failure.message]),
        }
    }

    pub(super) fn summary(&self, out: &mut impl Write) -> io::Result<()> {
        let files: usize = self.counts.iter().sum();
        write!(
            out,
            "\n{files} files: {} solved ({} in the fewest moves)",
            self.counts[0], self.optimal
        )?;
        for (count, kind) in
            self.counts.iter().zip(Self::KINDS).skip(1).filter(|(count, _)| **count > 0)
        {
            write!(out, ", {count} {}", if kind == "error" { "not read" } else { kind })?;
        }
        if !self.scores.is_empty() {
            let mean = self.scores.iter().sum::<f64>() / self.scores.len() as f64;
            write!(out, ". Mean score {}", score(mean))?;
            if self.scores.len() < files {
                write!(out, ", of the {} that have one", self.scores.len())?;
            }
        }
        writeln!(out, ".")?;
        let reports = files - self.counts[Self::KINDS.len() - 1];
        if self.scores.len() < reports {
            writeln!(
                out,
                "* A reward: against the best known solution, or else the least that the score can \
                 be. Mean reward {}.",
                score(self.rewards / reports as f64)
            )?;
        }
        Ok(())
    }
}

/// The columns that a file's name takes; Chinese characters take two.
fn width(name: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(escape(name, &[]).as_str())
}
