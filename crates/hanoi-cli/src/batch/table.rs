//! A file of rows: which form it has, where its header is, and its rows one by one.

use std::path::Path;

use super::csv::{Cells, DELIMITERS, Layout, Splitter};
use super::jsonl::{self, Object};
use super::judge::Outcome;
use super::row::{Key, Row};
use super::source::{Charset, Source};
use crate::failure::Failure;

/// How many lines that are not empty are looked at to find the header.
const LOOK_AHEAD: usize = 100;

/// One row's bytes, with its line end.
pub(super) struct Record {
    bytes: Vec<u8>,
    /// Where the line end begins.
    end: usize,
    /// Empty in JSON Lines.
    cells: Cells,
    charset: Charset,
    pub(super) line: u64,
}

impl Record {
    pub(super) fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Writes the row with the outcome that `judge` gives it. An empty row is not judged.
    /// `layout` is its table's; `renamed` hears each JSON result whose own name was taken.
    pub(super) fn rewrite(
        &self,
        layout: Option<&Layout>,
        judge: impl FnOnce(Result<Row, String>) -> Outcome,
        renamed: &mut impl FnMut(&str, &str),
        out: &mut Vec<u8>,
    ) {
        let ((bytes, line_end), charset) = (self.bytes.split_at(self.end), self.charset);
        if let Some(layout) = layout {
            let outcome = layout.read(&self.cells, charset).map(judge);
            layout.write((bytes, &self.cells), outcome.as_ref(), charset, out);
        } else if is_blank(bytes) {
            out.extend(bytes);
        } else {
            match Object::parse(bytes, charset) {
                Ok(object) => object.write(&judge(object.read()), renamed, out),
                Err(error) => jsonl::write_unread(&charset.decode(bytes), &judge(Err(error)), out),
            }
        }
        out.extend(line_end);
    }

    /// What the row says, or None if it is empty.
    pub(super) fn read(&self, layout: Option<&Layout>) -> Option<Result<Row, String>> {
        let bytes = &self.bytes[..self.end];
        match layout {
            Some(layout) => layout.read(&self.cells, self.charset),
            None if is_blank(bytes) => None,
            None => Some(Object::parse(bytes, self.charset).and_then(|object| object.read())),
        }
    }
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.trim_ascii().is_empty()
}

/// The rows of a table, after its header.
pub(super) struct Records {
    pub(super) source: Source,
    /// None for JSON Lines.
    splitter: Option<Splitter>,
}

impl Records {
    /// Whether another whole line has been read already.
    pub(super) fn has_line(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.source.held()).is_some()
    }

    pub(super) fn next(&mut self) -> Result<Option<Record>, Failure> {
        let source = &mut self.source;
        let (cells, (end, next)) = match &mut self.splitter {
            Some(splitter) => splitter.split(source, 0)?,
            None => (Cells::default(), source.line_end(0)?),
        };
        let (line, charset) = (source.line, source.charset());
        Ok((next > 0).then(|| Record { bytes: source.take(next), end, cells, charset, line }))
    }
}

pub(super) struct Table {
    /// The output up to the first row: the mark, any title, and the header with our columns.
    pub(super) heading: Vec<u8>,
    /// None for JSON Lines.
    pub(super) layout: Option<Layout>,
    pub(super) records: Records,
}

impl Table {
    pub(super) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let mut source = Source::open(path)?;
        let mut heading = source.form.mark().to_vec();
        let Some((begin, splitter)) = find_header(&mut source)? else {
            return Ok(Self { heading, layout: None, records: Records { source, splitter: None } });
        };
        heading.extend(source.take(begin));
        let delimiter = splitter.delimiter;
        let mut records = Records { source, splitter: Some(splitter) };
        let header = records.next()?.expect("the header was found here");
        let (bytes, line_end) = header.bytes.split_at(header.end);
        let layout = Layout::new(delimiter, (bytes, &header.cells), header.charset);
        let layout = layout.map_err(|problem| {
            Failure::bad_input(format!("{}, line {}: {problem}", records.source.name, header.line))
        })?;
        layout.write_header(bytes, &mut heading);
        heading.extend(line_end);
        Ok(Self { heading, layout: Some(layout), records })
    }
}

/// Where the header begins and how its cells are separated, or None for JSON Lines.
///
/// The header is the first row that names two known columns. Failing that, it is the likeliest row
/// that names one: a title may be `Start`, and a note above the table may be `Disks,3`.
fn find_header(source: &mut Source) -> Result<Option<(usize, Splitter)>, Failure> {
    let mut splitters = DELIMITERS.map(Splitter::new);
    let mut likeliest = None;
    let (mut begin, mut first, mut lines) = (0, None, 0);
    // Whether each delimiter is absent from every line, and so could be that of a single column.
    let mut absent = [true; DELIMITERS.len()];
    while lines < LOOK_AHEAD {
        let (end, mut next) = source.line_end(begin)?;
        if next == begin {
            break;
        }
        let line = source.charset().decode(&source.held()[begin..end]).trim().to_owned();
        if !line.is_empty() {
            lines += 1;
            if lines == 1 {
                refuse_other_forms(&line, &source.name)?;
            }
            let object = || Object::parse(&source.held()[begin..end], source.charset()).is_ok();
            if likeliest.is_none() && line.starts_with('{') && object() {
                return Ok(None);
            }
            first.get_or_insert(line);
        }
        for (index, splitter) in splitters.iter_mut().enumerate() {
            let (cells, (_, next_row)) = splitter.split(source, begin)?;
            let names = cells.names(source.charset());
            // Below a likely header, the further lines of a cell are not rows.
            if likeliest.is_some_and(|(_, _, its)| its == index) {
                next = next_row;
            }
            let named = |key: &Key| names.iter().any(|name| name == key.name());
            let keys: Vec<Key> = Key::ALL.into_iter().filter(named).collect();
            absent[index] &= likeliest.is_none() || names.len() <= 1;
            let no_number =
                names.iter().all(|name| !name.starts_with(|c: char| c.is_ascii_digit()));
            let [key] = keys[..] else {
                if keys.is_empty() {
                    continue;
                }
                return Ok(Some((begin, Splitter::new(splitter.delimiter))));
            };
            let needed = matches!(key, Key::Disks | Key::Start | Key::Goal | Key::Answer);
            let rank = (no_number, needed, names.len() > 1);
            if likeliest.is_none_or(|(best, _, _)| rank > best) {
                likeliest = Some((rank, begin, index));
            }
        }
        begin = next;
    }
    match (likeliest, first) {
        (Some(((_, _, several), begin, index)), _) => {
            let alone = absent.iter().position(|&absent| absent).filter(|_| !several);
            Ok(Some((begin, Splitter::new(DELIMITERS[alone.unwrap_or(index)]))))
        }
        (None, Some(first)) if !first.starts_with('{') => Err(Failure::bad_input(format!(
            "{} is neither JSON Lines nor a table with a header: name its columns disks, pegs, \
             rules, start, goal or answer, with commas, semicolons or tabs between them",
            source.name
        ))),
        (None, _) => Ok(None),
    }
}

fn refuse_other_forms(first_line: &str, name: &str) -> Result<(), Failure> {
    let in_array = first_line.strip_prefix('[').map(str::trim_start);
    let advice = if in_array.is_some_and(|rest| rest.is_empty() || rest.starts_with('{')) {
        "is one JSON array: write one object a line instead, as `jq -c '.[]'` does"
    } else if first_line.starts_with("PK\u{3}\u{4}") {
        "is a workbook or an archive: save the sheet as CSV"
    } else {
        return Ok(());
    };
    Err(Failure::bad_input(format!("{name} {advice}")))
}
