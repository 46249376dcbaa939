//! Strict reading of a named format: what the writer writes, and nothing else.
//!
//! Blank lines, spaces at the ends of a line, and any line end are allowed, since editors add them.

use super::event::{Event, Flaw, Pegs, Place, Sink, Written};
use super::lexeme::REACH;
use super::setting::Setting;
use crate::Format;

pub(super) struct Strict {
    format: Format,
    line: u64,
    moves: u64,
    stage: Stage,
    /// The count that `pairs` begins with, and its line.
    stated: Option<(i64, u64)>,
    /// In JSON, the numbers of the present move.
    numbers: Vec<i64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Opening,
    /// In JSON: a move or the end of the list comes next.
    Moves,
    /// In JSON: a number comes next.
    Number,
    AfterNumber,
    AfterMove,
    /// In JSON: a move comes next.
    AfterComma,
    Closed,
    Failed,
}

/// The rest of a line that is being matched.
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn literal(&mut self, text: &str) -> Option<&mut Self> {
        self.0 = self.0.strip_prefix(text)?;
        Some(self)
    }

    fn number(&mut self) -> Option<i64> {
        let (digits, rest) =
            self.0.split_at(self.0.bytes().take(REACH - 8).take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        let add =
            |sum: i64, digit: u8| sum.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
        (!digits.is_empty()).then(|| digits.bytes().fold(0, add))
    }

    /// A peg, which `then` follows; the end of the line if that is empty.
    fn peg(&mut self, then: &str, format: Format, setting: &Setting) -> Option<(i64, Pegs)> {
        let line = self.0;
        let mut ends = |rest: &'_ str| {
            let after =
                rest.strip_prefix(then).filter(|after| !then.is_empty() || after.is_empty());
            after.map(|after| self.0 = &line[line.len() - after.len()..]).is_some()
        };
        if setting.has_names() {
            let quoted = line.strip_prefix('"').filter(|_| format == Format::Csv);
            let cell = quoted.unwrap_or(line);
            let guarded = cell.strip_prefix('\'').filter(|_| format == Format::Csv);
            return setting.names().iter().find_map(|(name, peg)| {
                let mut rests = guarded
                    .into_iter()
                    .chain([cell])
                    .filter_map(|cell| cell.strip_prefix(name.as_str()));
                let rest = rests.next()?;
                let rest = if quoted.is_some() { rest.strip_prefix('"')? } else { rest };
                ends(rest).then_some((i64::from(*peg), Pegs::Names))
            });
        }
        if format == Format::Words && setting.pegs == 3 {
            let mut sides = ["left", "middle", "right"].into_iter().zip(0..);
            return sides.find_map(|(side, peg)| {
                line.strip_prefix(side).is_some_and(&mut ends).then_some((peg, Pegs::Sides))
            });
        }
        let first = if matches!(format, Format::Arrow | Format::Compact) { b'a' } else { b'A' };
        let peg = line.bytes().next()?.checked_sub(first).filter(|&peg| peg < 26)?;
        ends(&line[1..]).then_some((peg.into(), Pegs::Letters))
    }
}

impl Strict {
    pub(super) fn new(format: Format) -> Self {
        Self { format, line: 1, moves: 0, stage: Stage::Opening, stated: None, numbers: Vec::new() }
    }

    /// Reads the lines, or the parts of JSON, that begin before `stop`, and gives the offset reached.
    pub(super) fn read(
        &mut self,
        text: &str,
        stop: usize,
        setting: &Setting,
        sink: &mut impl Sink,
    ) -> usize {
        let mut at = 0;
        while at < stop && self.stage != Stage::Failed {
            let rest = &text[at..];
            at += match rest.as_bytes() {
                [b'\r', b'\n', ..] => 1,
                [b'\r' | b'\n', ..] => {
                    self.line += 1;
                    1
                }
                [b' ' | b'\t', ..] => 1,
                [0xef, 0xbb, 0xbf, ..] => 3,
                _ => {
                    let place = Place { line: self.line, text, at };
                    if self.stage == Stage::Opening && self.moves == 0 {
                        sink.note(Event::ListOpens, &place);
                    }
                    let read = match self.format {
                        Format::Json => self.json(rest, &place, sink),
                        _ => self.whole_line(rest, &place, setting, sink),
                    };
                    read.unwrap_or_else(|flaw| {
                        sink.note(Event::Bad(flaw), &place);
                        self.stage = Stage::Failed;
                        0
                    })
                }
            };
        }
        if self.stage == Stage::Failed { text.len() } else { at }
    }

    fn whole_line(
        &mut self,
        text: &str,
        place: &Place<'_>,
        setting: &Setting,
        sink: &mut impl Sink,
    ) -> Result<usize, Flaw> {
        let wrong = Flaw::Format(self.format);
        let end = text.bytes().take(REACH - 8).position(|byte| byte == b'\n' || byte == b'\r');
        let length = end.or((text.len() < REACH - 8).then_some(text.len())).ok_or(wrong)?;
        let line = text[..length].trim_end_matches([' ', '\t']);
        match (std::mem::replace(&mut self.stage, Stage::Moves), self.format) {
            (Stage::Closed, _) => return Err(wrong),
            (Stage::Opening, Format::Csv) => {
                (line == "step,disk,source,target").then_some(()).ok_or(wrong)?
            }
            (Stage::Opening, Format::Pairs) => {
                let mut rest = Rest(line);
                self.stated =
                    Some((rest.number().filter(|_| rest.0.is_empty()).ok_or(wrong)?, self.line));
            }
            _ => match self.written(line, setting) {
                Some(_) if self.stated.is_some_and(|(count, _)| count == self.moves as i64) => {
                    return Err(Flaw::Count);
                }
                Some(written) => {
                    sink.push(&written, place);
                    self.moves += 1;
                }
                None if self.total(line).ok_or(wrong)? == self.moves as i64 => {
                    self.stage = Stage::Closed
                }
                None => return Err(Flaw::Count),
            },
        }
        Ok(length)
    }

    fn written(&self, line: &str, setting: &Setting) -> Option<Written> {
        let mut rest = Rest(line);
        let (disk, before, between) = match self.format {
            Format::Text => (rest.literal("Move disk ")?.number(), " from ", " to "),
            Format::Words => (rest.literal("move ")?.number(), " from ", " to "),
            Format::Compact => (rest.literal("move")?.number(), " ", "->"),
            Format::Csv => (rest.number().and_then(|_| rest.literal(",")?.number()), ",", ","),
            Format::Arrow => (None, "move disk from ", "------>"),
            _ => {
                let (source, target) = (rest.number()?, rest.literal(" ")?.number()?);
                return rest
                    .0
                    .is_empty()
                    .then(|| Written::new(None, source, target, Pegs::Numbers));
            }
        };
        (disk.is_some() || self.format == Format::Arrow).then_some(())?;
        let (source, pegs) = rest.literal(before)?.peg(between, self.format, setting)?;
        Some(Written::new(disk, source, rest.peg("", self.format, setting)?.0, pegs))
    }

    fn total(&self, line: &str) -> Option<i64> {
        let mut rest = Rest(line);
        match self.format {
            Format::Pairs | Format::Csv => None,
            Format::Compact => rest.literal("总步数：")?.number().filter(|_| rest.0.is_empty()),
            _ => rest
                .literal("Total: ")?
                .number()
                .filter(|&total| rest.0 == if total == 1 { " move" } else { " moves" }),
        }
    }

    /// Reads one bracket, comma or number.
    #[inline]
    fn json(&mut self, text: &str, place: &Place<'_>, sink: &mut impl Sink) -> Result<usize, Flaw> {
        let wrong = Flaw::Format(Format::Json);
        self.stage = match (self.stage, text.as_bytes()[0], &self.numbers[..]) {
            (Stage::Opening, b'[', _) => Stage::Moves,
            (Stage::Moves | Stage::AfterComma, b'[', _)
            | (Stage::AfterNumber, b',', [_] | [_, _]) => Stage::Number,
            (Stage::AfterMove, b',', _) => Stage::AfterComma,
            (Stage::Moves | Stage::AfterMove, b']', _) => Stage::Closed,
            (Stage::AfterNumber, b']', &[disk, source, target]) => {
                sink.push(&Written::new(Some(disk), source, target, Pegs::Numbers), place);
                self.numbers.clear();
                Stage::AfterMove
            }
            (Stage::Number, first, _) => {
                let mut rest = Rest(&text[usize::from(first == b'-')..]);
                let number = rest.number().ok_or(wrong)?;
                self.numbers.push(if first == b'-' { -number } else { number });
                self.stage = Stage::AfterNumber;
                return Ok(text.len() - rest.0.len());
            }
            _ => return Err(wrong),
        };
        Ok(1)
    }

    pub(super) fn finish(&mut self, sink: &mut impl Sink) {
        let (flaw, line) = match (self.stage, self.stated) {
            (Stage::Opening | Stage::Closed | Stage::Failed, _) => return,
            (_, Some((count, line))) if count != self.moves as i64 => (Flaw::Count, line),
            _ if self.format == Format::Json => (Flaw::CutOff, self.line),
            _ => return,
        };
        sink.note(Event::Bad(flaw), &Place { line, text: "", at: 0 });
    }
}
