//! Strict reading of a named format or a template: what the writer writes, and nothing else.
//!
//! Blank lines, spaces at the ends of a line, and any line end are allowed, since editors add them.

use super::Context;
use super::lex::Value;
use super::piece::{Candidate, Flaw, Form, Parts, Place};
use super::play::{Legend, Played, Reading};
use crate::notation::Field;
use crate::{Count, Error, Format, PegBase, Style};

/// The most bytes in a line.
const LONGEST_LINE: usize = 2100;

/// The fields of a move, as far as they are known.
#[derive(Clone, Copy, Default)]
struct Values {
    step: Option<i64>,
    disk: Option<i64>,
    source: Option<i64>,
    target: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Opening,
    Moves,
    Closed,
    Failed,
}

pub(super) struct Strict {
    style: Style,
    /// The lines of one move.
    fields: Vec<Vec<Field>>,
    /// The ways to write each peg. There are none if pegs are numbers.
    labels: Vec<(String, i64)>,
    /// A peg as a value, by which a message calls it what the format does.
    peg: fn(i64) -> Value,
    reading: Reading,
    stage: Stage,
    /// The line at hand, and how many characters precede what is read next.
    line: u64,
    offset: u64,
    moves: u64,
    /// How many parts of the move at hand have been read: lines, or in JSON signs and numbers.
    part: usize,
    values: Values,
    /// The line and the offset at which that move began.
    start: (u64, u64),
    /// The count that `pairs` begins with, and its line.
    stated: Option<(i64, u64)>,
}

/// The numbers that `text` begins with, longest first, each with the rest of the text.
fn numbers(text: &str) -> impl Iterator<Item = (i64, &str)> {
    let digits = text.bytes().take(LONGEST_LINE).take_while(u8::is_ascii_digit).count();
    let lengths = (1..=digits).rev().filter(move |&length| length == digits || length < 20);
    lengths.map(|length| (text[..length].parse().unwrap_or(i64::MAX), &text[length..]))
}

impl Strict {
    pub(super) fn new(style: Style, context: &Context) -> Result<Self, Error> {
        let (mut labels, has_names) = style.read_labels(context.setup.pegs as usize)?;
        let base = match style.format() {
            Some(Format::Pairs) => Some(PegBase::One),
            Some(Format::Json) => Some(PegBase::Zero),
            _ => None,
        };
        let peg: fn(i64) -> Value = match style.format() {
            _ if base.is_some() => Value::Number,
            _ if has_names => |peg| Value::Name(peg as u8),
            Some(Format::Words) if context.setup.pegs == 3 => |peg| Value::Side(peg as u8),
            _ => |peg| Value::Index(peg as u8),
        };
        if base.is_some() {
            labels.clear();
        }
        Ok(Self {
            fields: style.read_lines(),
            style,
            labels,
            peg,
            reading: Reading::new(Legend::fixed(base), context),
            stage: Stage::Opening,
            line: 1,
            offset: 0,
            moves: 0,
            part: 0,
            values: Values::default(),
            start: (1, 0),
            stated: None,
        })
    }

    /// Reads what `text` begins with, and gives its length.
    #[inline]
    pub(super) fn read(&mut self, text: &str, context: &mut Context) -> usize {
        let length = match text.as_bytes() {
            _ if self.stage == Stage::Failed => return text.len(),
            [b'\r', b'\n', ..] | [b' ' | b'\t', ..] => 1,
            [0xef, 0xbb, 0xbf, ..] => 3,
            [b'\r' | b'\n', ..] => {
                self.line += 1;
                1
            }
            _ => {
                let read = match self.style.format() {
                    Some(Format::Json) => self.read_json(text, context).ok_or(Flaw::Format),
                    _ => self.read_line(text, context),
                };
                read.unwrap_or_else(|flaw| {
                    let excerpt = text.chars().take(80).take_while(|&c| c != '\n' && c != '\r');
                    self.fail(flaw, self.line, excerpt.collect(), context);
                    0
                })
            }
        };
        let read = &text[..length];
        self.offset += if read.is_ascii() { length } else { read.chars().count() } as u64;
        length
    }

    fn fail(&mut self, flaw: Flaw, line: u64, excerpt: String, context: &Context) {
        self.reading.refuse_flaw(
            flaw,
            &Place { line, offset: self.offset, excerpt: excerpt.into() },
            context,
        );
        self.stage = Stage::Failed;
    }

    fn read_line(&mut self, text: &str, context: &mut Context) -> Result<usize, Flaw> {
        let length =
            text.bytes().take(LONGEST_LINE).take_while(|byte| !b"\r\n".contains(byte)).count();
        let line = text.get(..length).filter(|_| length < LONGEST_LINE).ok_or(Flaw::Format)?;
        let line = line.trim_end_matches([' ', '\t']);
        match (std::mem::replace(&mut self.stage, Stage::Moves), self.style.format()) {
            (Stage::Closed, _) => return Err(Flaw::Format),
            (Stage::Opening, Some(Format::Csv)) => _ = self.count_in(line, Style::header)?,
            (Stage::Opening, Some(Format::Pairs)) => {
                self.stated = Some((self.count_in(line, Style::header)?, self.line))
            }
            _ => self.read_move_or_total(line, context)?,
        }
        Ok(length)
    }

    /// The count in a header or a total, if the writer would write this line for it.
    fn count_in(&self, line: &str, write: fn(&Style, &Count) -> String) -> Result<i64, Flaw> {
        let digits = line.trim_start_matches(|c: char| !c.is_ascii_digit());
        let (count, _) = numbers(digits).next().unwrap_or_default();
        let written = write(&self.style, &(count as u64).into());
        (written.trim_end() == line).then_some(count).ok_or(Flaw::Format)
    }

    fn read_move_or_total(&mut self, line: &str, context: &mut Context) -> Result<(), Flaw> {
        let fields = &self.fields[self.part];
        // Where digits run together, the first step is 1 if it can be.
        let is_first_step =
            self.moves == 0 && self.values.step.is_none() && fields.contains(&Field::Step);
        let as_first =
            is_first_step.then(|| self.fit(fields, line, Values { step: Some(1), ..self.values }));
        let Some(values) = as_first.flatten().or_else(|| self.fit(fields, line, self.values))
        else {
            if self.part > 0 {
                return Err(Flaw::Format);
            }
            self.stage = Stage::Closed;
            return if self.count_in(line, Style::footer)? == self.moves as i64 {
                Ok(())
            } else {
                Err(Flaw::Count)
            };
        };
        if self.stated.is_some_and(|(count, _)| count == self.moves as i64) {
            return Err(Flaw::Count);
        }
        if self.part == 0 {
            self.start = (self.line, self.offset);
        }
        (self.values, self.part) = (values, self.part + 1);
        if self.part == self.fields.len() {
            self.play(line, context);
        }
        Ok(())
    }

    /// `values` with those of `fields` added, if `text` is those fields. Each must keep its value.
    fn fit(&self, fields: &[Field], text: &str, values: Values) -> Option<Values> {
        let Some((field, fields)) = fields.split_first() else {
            return text.is_empty().then_some(values);
        };
        let with = |(value, rest): (i64, &str)| {
            let mut values = values;
            let own = match field {
                Field::Step => &mut values.step,
                Field::Disk => &mut values.disk,
                Field::Source => &mut values.source,
                _ => &mut values.target,
            };
            if *own.get_or_insert(value) == value { self.fit(fields, rest, values) } else { None }
        };
        match field {
            Field::Literal(literal) => {
                self.fit(fields, text.strip_prefix(literal.as_str())?, values)
            }
            Field::Source | Field::Target if !self.labels.is_empty() => self
                .labels
                .iter()
                .find_map(|(label, peg)| with((*peg, text.strip_prefix(label.as_str())?))),
            _ => numbers(text).find_map(with),
        }
    }

    /// Reads one bracket, comma or number, and gives its length.
    #[inline]
    fn read_json(&mut self, text: &str, context: &mut Context) -> Option<usize> {
        const MOVE: &[u8; 8] = b",[d,s,t]";
        match (self.stage, text.as_bytes()[0], MOVE[self.part]) {
            // The first move has no comma before it.
            (Stage::Opening, b'[', _) => (self.stage, self.part) = (Stage::Moves, 1),
            (Stage::Moves, b']', _) if self.part == usize::from(self.moves == 0) => {
                self.stage = Stage::Closed
            }
            (Stage::Moves, b'[', b'[') => {
                (self.start, self.part) = ((self.line, self.offset), self.part + 1)
            }
            (Stage::Moves, b',', b',') => self.part += 1,
            (Stage::Moves, b']', b']') => self.play("", context),
            (Stage::Moves, sign, field @ (b'd' | b's' | b't')) => {
                let (number, rest) = numbers(&text[usize::from(sign == b'-')..]).next()?;
                let own = match field {
                    b'd' => &mut self.values.disk,
                    b's' => &mut self.values.source,
                    _ => &mut self.values.target,
                };
                *own = Some(if sign == b'-' { -number } else { number });
                self.part += 1;
                return Some(text.len() - rest.len());
            }
            _ => return None,
        }
        Some(1)
    }

    fn play(&mut self, excerpt: &str, context: &mut Context) {
        let Values { step, disk, source, target } = self.values;
        let parts = Parts::new(
            disk.map(Value::Number),
            source.map(self.peg),
            (self.peg)(target.unwrap_or_default()),
        );
        let (line, offset) = self.start;
        let played = &mut self.reading.played;
        played.lines = Some((played.lines.map_or(line, |(first, _)| first), self.line));
        played.offset.get_or_insert(offset);
        self.reading.play(
            &Candidate::plain(Form::Keyed, parts),
            &Place { line, offset, excerpt: excerpt.into() },
            context,
        );
        // In a template the next step must follow this one.
        let step =
            step.filter(|_| self.style.format().is_none()).map(|step| step.saturating_add(1));
        (self.moves, self.part, self.values) =
            (self.moves + 1, 0, Values { step, ..Values::default() });
    }

    pub(super) fn finish(mut self, context: &mut Context) -> Played {
        let is_cut_off = self.part > 0 || self.style.format() == Some(Format::Json);
        match (self.stage, self.stated) {
            (Stage::Moves, Some((count, line))) if count != self.moves as i64 => {
                self.fail(Flaw::Count, line, count.to_string(), context)
            }
            (Stage::Moves, _) if is_cut_off => {
                self.fail(Flaw::CutOff, self.line, String::new(), context)
            }
            _ => {}
        }
        self.reading.played
    }
}
