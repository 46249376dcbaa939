//! How moves are to be written: a format or a template, the pegs' names, and a total.

use super::csv::write_csv_cell;
use crate::error::quote;
use crate::peg::PegLetter;
use crate::{Count, Error, Format, MAX_PEGS, Names};

/// A whole block of lines is kept in memory, so a line cannot be of any length.
const MAX_TEMPLATE_BYTES: usize = 1024;

/// How to write moves as text.
///
/// ```
/// use hanoi_core::{Format, Puzzle, Style};
///
/// let style = Style::new(Format::Compact).names("x,y,z".parse()?).total(true);
/// let mut text = Vec::new();
/// Puzzle::builder().disks(1).build()?.solve()?.write(&mut text, &style)?;
/// assert_eq!(String::from_utf8(text).unwrap(), "move1 x->z\n总步数：1\n");
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Style {
    /// A template has none. It writes its pegs and its total as the `text` format does.
    format: Option<Format>,
    line: Vec<Field>,
    names: Option<Names>,
    total: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Literal(String),
    Step,
    Disk,
    Source,
    Target,
}

impl Style {
    /// A named format, with its own names for the pegs and no total.
    pub fn new(format: Format) -> Self {
        let line = match format {
            Format::Text => "Move disk {disk} from {source} to {target}\n",
            Format::Arrow => "move disk from {source}------>{target}\n",
            Format::Words => "move {disk} from {source} to {target}\n",
            Format::Compact => "move{disk} {source}->{target}\n",
            Format::Pairs => "{source} {target}\n",
            Format::Csv => "{step},{disk},{source},{target}\n",
            Format::Json => ",[{disk},{source},{target}]",
        };
        let line = fields(line).expect("the named formats are good templates");
        Self { format: Some(format), line, names: None, total: false }
    }

    /// A line for each move, with `{step}`, `{disk}`, `{source}` and `{target}` filled in. Steps
    /// count from 1. `{{` and `}}` stand for braces, and so does a brace that is no part of a field.
    ///
    /// # Errors
    ///
    /// The template names an unknown field, or is longer than 1,024 bytes.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Style};
    ///
    /// let style = Style::template("{step}. {source} => {target}")?;
    /// let mut text = Vec::new();
    /// Puzzle::builder().disks(1).build()?.solve()?.write(&mut text, &style)?;
    /// assert_eq!(text, b"1. A => C\n");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn template(template: &str) -> Result<Self, Error> {
        if template.len() > MAX_TEMPLATE_BYTES {
            return Err(Error::limit(format!(
                "a template may have at most {MAX_TEMPLATE_BYTES} bytes"
            )));
        }
        Ok(Self { format: None, line: fields(&format!("{template}\n"))?, ..Self::default() })
    }

    /// Calls the pegs by these names, except in `pairs` and `json`, which always number them.
    ///
    /// In `csv`, a name that a spreadsheet would take for a formula gets an apostrophe before it.
    #[must_use]
    pub fn names(mut self, names: Names) -> Self {
        self.names = Some(names);
        self
    }

    /// Ends with the number of moves written, except in `pairs`, `csv` and `json`, which have no
    /// place for it.
    #[must_use]
    pub fn total(mut self, total: bool) -> Self {
        self.total = total;
        self
    }

    pub(super) fn line(&self) -> &[Field] {
        &self.line
    }

    /// How many bytes at the start of a line only part it from the one before.
    pub(super) fn separator(&self) -> usize {
        usize::from(self.format == Some(Format::Json))
    }

    pub(super) fn labels(&self, pegs: usize) -> Result<Vec<String>, Error> {
        let names = self.names.as_ref().map(|names| names.for_pegs(pegs)).transpose()?;
        let label = |peg: usize| match (self.format.unwrap_or_default(), names) {
            (Format::Pairs, _) => (peg + 1).to_string(),
            (Format::Json, _) => peg.to_string(),
            (Format::Csv, Some(names)) => csv_cell(&names[peg]),
            (_, Some(names)) => names[peg].clone(),
            (Format::Words, None) if pegs == 3 => ["left", "middle", "right"][peg].to_owned(),
            (Format::Arrow | Format::Compact, None) => {
                PegLetter(peg as u8).to_string().to_lowercase()
            }
            (_, None) => PegLetter(peg as u8).to_string(),
        };
        Ok((0..pegs).map(label).collect())
    }

    pub(crate) fn format(&self) -> Option<Format> {
        self.format
    }

    /// Whether what it writes says where each move begins and ends.
    pub(crate) fn has_both_pegs(&self) -> bool {
        self.line.contains(&Field::Source) && self.line.contains(&Field::Target)
    }

    /// The lines that one move is written on, without blank ones and spaces at their ends.
    pub(crate) fn read_lines(&self) -> Vec<Vec<Field>> {
        let (mut lines, mut line) = (Vec::new(), Vec::new());
        for field in &self.line {
            let Field::Literal(text) = field else {
                line.push(field.clone());
                continue;
            };
            for part in text.split_inclusive(['\n', '\r']) {
                let ends = part.ends_with(['\n', '\r']);
                let part = if ends { part.trim_end_matches([' ', '\t', '\n', '\r']) } else { part };
                let part =
                    part.trim_start_matches(|c| line.is_empty() && " \t\u{feff}".contains(c));
                line.extend((!part.is_empty()).then(|| Field::Literal(part.to_owned())));
                lines.extend((ends && !line.is_empty()).then(|| std::mem::take(&mut line)));
            }
        }
        lines
    }

    /// Each way to write a peg with its index, and whether they are the user's names. Letters go
    /// on past the last peg, and a spreadsheet may add or drop a cell's quotes and apostrophe.
    pub(crate) fn read_labels(&self, pegs: usize) -> Result<(Vec<(String, i64)>, bool), Error> {
        let lettered = self.names.is_none() && !(self.format == Some(Format::Words) && pegs == 3);
        let all = self.labels(if lettered { MAX_PEGS } else { pegs })?;
        let mut labels: Vec<_> = all.into_iter().zip(0..).collect();
        let cells = self.names.iter().filter(|_| self.format == Some(Format::Csv));
        for (name, peg) in cells.flat_map(Names::as_slice).zip(0..) {
            let inner = name.replace('"', "\"\"");
            let forms = [name.clone(), format!("\"{inner}\""), format!("\"'{inner}\"")];
            labels.extend(forms.map(|form| (form, peg)));
        }
        Ok((labels, self.names.is_some()))
    }

    pub(crate) fn header(&self, moves: &Count) -> String {
        match self.format.unwrap_or_default() {
            Format::Pairs => format!("{moves}\n"),
            Format::Csv => "step,disk,source,target\n".to_owned(),
            Format::Json => "[".to_owned(),
            _ => String::new(),
        }
    }

    pub(crate) fn footer(&self, moves: &Count) -> String {
        match (self.format.unwrap_or_default(), self.total) {
            (Format::Json, _) => "]\n".to_owned(),
            (Format::Pairs | Format::Csv, _) | (_, false) => String::new(),
            (Format::Compact, true) => format!("总步数：{moves}\n"),
            (_, true) if *moves == 1 => "Total: 1 move\n".to_owned(),
            (_, true) => format!("Total: {moves} moves\n"),
        }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::new(Format::default())
    }
}

fn fields(mut template: &str) -> Result<Vec<Field>, Error> {
    let mut fields = Vec::new();
    while let Some(c) = template.chars().next() {
        let name = template.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let is_word =
            |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == ':');
        if let Some((name, rest)) = name.filter(|(name, _)| is_word(name.trim())) {
            fields.push(match name {
                "step" => Field::Step,
                "disk" => Field::Disk,
                "source" => Field::Source,
                "target" => Field::Target,
                _ => {
                    return Err(Error::argument(format!(
                        "the template has the unknown field {}: use {{step}}, {{disk}}, \
                         {{source}} or {{target}}, and {{{{ for a brace",
                        quote(&format!("{{{name}}}"))
                    )));
                }
            });
            template = rest;
            continue;
        }
        let doubled = template.starts_with("{{") || template.starts_with("}}");
        template = &template[c.len_utf8() + usize::from(doubled)..];
        match fields.last_mut() {
            Some(Field::Literal(text)) => text.push(c),
            _ => fields.push(Field::Literal(c.to_string())),
        }
    }
    Ok(fields)
}

fn csv_cell(name: &str) -> String {
    let mut cell = Vec::new();
    write_csv_cell(name.as_bytes(), false, &mut cell);
    String::from_utf8(cell).expect("only ASCII was added")
}
