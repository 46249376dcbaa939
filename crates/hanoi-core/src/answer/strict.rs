//! Strict reading of a named format or a template: what the writer writes, and nothing else.
//!
//! Blank lines, spaces at the ends of a line, and any line end are allowed, since editors add them.

use super::item::{Flaw, Item, Place, Role, Sink, Stated, Unless};
use super::lex::REACH;
use super::syntax::{Naming, RawDisk, RawMove};
use crate::notation::Field;
use crate::{Count, Error, Format, Style};

/// The most bytes in a line.
const LONGEST: usize = REACH - 8;

/// The step, the disk, the source and the target, as far as they are known.
type Values = [Option<i64>; 4];

pub(super) struct Strict {
    style: Style,
    /// The lines of one move, and the ways to write each peg.
    lines: Vec<Vec<Field>>,
    labels: Vec<(String, i64)>,
    naming: Naming,
    line: u64,
    moves: u64,
    /// How many parts of the present move have been read: lines, or in JSON signs and numbers.
    part: usize,
    values: Values,
    /// The count that `pairs` begins with, and its line.
    stated: Option<(i64, u64)>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Opening,
    Moves,
    Closed,
    Failed,
}

/// The numbers that `text` begins with, longest first, each with the rest of the text.
fn numbers(text: &str) -> impl Iterator<Item = (i64, &str)> {
    let digits = text.bytes().take(LONGEST).take_while(u8::is_ascii_digit).count();
    let lengths = (1..=digits).rev().filter(move |&length| length == digits || length < 20);
    lengths.map(|length| (text[..length].parse().unwrap_or(i64::MAX), &text[length..]))
}

impl Strict {
    pub(super) fn new(style: Style, pegs: usize) -> Result<Self, Error> {
        let (labels, named) = style.read_labels(pegs)?;
        let naming = match style.format() {
            Some(Format::Pairs | Format::Json) => Naming::Numbers,
            _ if named => Naming::Names,
            Some(Format::Words) if pegs == 3 => Naming::Sides,
            _ => Naming::Letters,
        };
        let (lines, stage) = (style.read_lines(), Stage::Opening);
        let (moves, part, values, stated) = Default::default();
        Ok(Self { style, lines, labels, naming, line: 1, moves, part, values, stated, stage })
    }

    /// Reads what begins from `at` to before `stop`, and gives the offset reached.
    pub(super) fn read(
        &mut self,
        text: &str,
        mut at: usize,
        stop: usize,
        out: &mut impl Sink,
    ) -> usize {
        while at < stop && self.stage != Stage::Failed {
            at += match text.as_bytes()[at..] {
                [b'\r', b'\n', ..] | [b' ' | b'\t', ..] => 1,
                [0xef, 0xbb, 0xbf, ..] => 3,
                [b'\r' | b'\n', ..] => {
                    self.line += 1;
                    1
                }
                _ => {
                    let place = &Place { line: self.line, indent: 0, text, at };
                    if self.stage == Stage::Opening {
                        out.item(Item::ListOpens, place);
                    }
                    let read = match self.style.format() {
                        Some(Format::Json) => self.json(place, out).ok_or(Flaw::Format),
                        _ => self.whole_line(place, out),
                    };
                    read.unwrap_or_else(|flaw| {
                        out.item(Item::Malformed(flaw, Unless::Never), place);
                        self.stage = Stage::Failed;
                        0
                    })
                }
            };
        }
        if self.stage == Stage::Failed { text.len() } else { at }
    }

    fn whole_line(&mut self, place: &Place, out: &mut impl Sink) -> Result<usize, Flaw> {
        let text = &place.text[place.at..];
        let length = text.bytes().take(LONGEST).take_while(|byte| !b"\r\n".contains(byte)).count();
        let line = text.get(..length).filter(|_| length < LONGEST).ok_or(Flaw::Format)?;
        let line = line.trim_end_matches([' ', '\t']);
        // The count in a header or a total, if the writer would write this line for it.
        let stated = |write: fn(&Style, &Count) -> String| {
            let digits = line.trim_start_matches(|c: char| !c.is_ascii_digit());
            let (count, _) = numbers(digits).next().unwrap_or_default();
            let written = write(&self.style, &(count as u64).into());
            (written.trim_end() == line).then_some(count).ok_or(Flaw::Format)
        };
        // Where digits run together, the first step is 1 if it can be.
        let read = |values| self.matches(&self.lines[self.part], line, values);
        let first = (self.moves == 0 && self.part == 0)
            .then(|| read([Some(1), None, None, None]))
            .flatten();
        let values = first
            .filter(|_| self.lines.concat().contains(&Field::Step))
            .or_else(|| read(self.values));
        match (std::mem::replace(&mut self.stage, Stage::Moves), self.style.format()) {
            (Stage::Closed, _) => return Err(Flaw::Format),
            (Stage::Opening, Some(Format::Csv)) => drop(stated(Style::header)?),
            (Stage::Opening, Some(Format::Pairs)) => {
                self.stated = Some((stated(Style::header)?, self.line))
            }
            _ => match values {
                Some(_) if self.stated.is_some_and(|(count, _)| count == self.moves as i64) => {
                    return Err(Flaw::Count);
                }
                Some(values) if self.part + 1 < self.lines.len() => {
                    (self.values, self.part) = (values, self.part + 1)
                }
                Some(values) => self.play(values, place, out),
                None if self.part > 0 => return Err(Flaw::Format),
                None if stated(Style::footer)? == self.moves as i64 => self.stage = Stage::Closed,
                None => return Err(Flaw::Count),
            },
        }
        Ok(length)
    }

    /// `values` with those of `fields` added, if `text` is those fields. Each must keep its value.
    fn matches(&self, fields: &[Field], text: &str, values: Values) -> Option<Values> {
        let Some((field, fields)) = fields.split_first() else {
            return text.is_empty().then_some(values);
        };
        let slot = match field {
            Field::Literal(literal) => {
                return self.matches(fields, text.strip_prefix(literal.as_str())?, values);
            }
            Field::Step => 0,
            Field::Disk => 1,
            Field::Source => 2,
            Field::Target => 3,
        };
        let with = |(value, rest): (i64, &str)| {
            let mut values = values;
            (values[slot].replace(value).unwrap_or(value) == value)
                .then(|| self.matches(fields, rest, values))?
        };
        if slot < 2 || self.naming == Naming::Numbers {
            return numbers(text).find_map(with);
        }
        self.labels.iter().find_map(|(label, peg)| with((*peg, text.strip_prefix(label.as_str())?)))
    }

    fn play(&mut self, [step, disk, source, target]: Values, place: &Place, out: &mut impl Sink) {
        let pegs = [source, target].map(Option::unwrap_or_default);
        let raw = RawMove::new(disk.map(RawDisk::Certain), pegs, self.naming);
        out.stated(&Stated { raw, role: Role::Plain, width: 0 }, place);
        // In a template the next step must follow this one.
        let next =
            step.filter(|_| self.style.format().is_none()).map(|step| step.saturating_add(1));
        (self.moves, self.part, self.values) = (self.moves + 1, 0, [next, None, None, None]);
    }

    /// Reads one bracket, comma or number, and gives its length.
    #[inline]
    fn json(&mut self, place: &Place, out: &mut impl Sink) -> Option<usize> {
        const MOVE: &[u8; 8] = b",[0,0,0]";
        let text = &place.text[place.at..];
        match (self.stage, text.as_bytes()[0], MOVE[self.part]) {
            (Stage::Opening, b'[', _) => (self.stage, self.part) = (Stage::Moves, 1),
            (Stage::Moves, b']', _) if self.part == usize::from(self.moves == 0) => {
                self.stage = Stage::Closed
            }
            (Stage::Moves, b']', b']') => self.play(self.values, place, out),
            (Stage::Moves, sign, b'0') => {
                let (number, rest) = numbers(&text[usize::from(sign == b'-')..]).next()?;
                self.values[self.part / 2] = Some(if sign == b'-' { -number } else { number });
                self.part += 1;
                return Some(text.len() - rest.len());
            }
            (Stage::Moves, found, wanted) if found == wanted => self.part += 1,
            _ => return None,
        }
        Some(1)
    }

    pub(super) fn finish(&mut self, out: &mut impl Sink) {
        let (flaw, line) = match (self.stage, self.stated) {
            (Stage::Moves, Some((count, line))) if count != self.moves as i64 => {
                (Flaw::Count, line)
            }
            (Stage::Moves, _) if self.part > 0 || self.style.format() == Some(Format::Json) => {
                (Flaw::CutOff, self.line)
            }
            _ => return,
        };
        out.item(Item::Malformed(flaw, Unless::Never), &Place { line, ..Place::default() });
    }
}
