//! A file of rows: which form it has, where its header is, and its rows one by one.

use super::buffer::{Buffer, Edit, Record};
use super::columns::{Columns, Header, Key};
use super::csv::{Cells, Layout, Splitter};
use super::jsonl::{self, Object};
use super::judge::Outcome;
use super::row::Row;
use super::tally::Tally;
use crate::failure::Failure;
use crate::input::Input;

/// The most bytes in a row that is read.
const LONGEST_ROW: usize = 256 << 20;

/// How many lines that are not empty are looked at to find the header.
const LOOK_AHEAD: usize = 100;

/// A row, or a piece of one that is too long to hold.
pub(super) struct Entry {
    pub(super) record: Record,
    /// Empty in JSON Lines.
    cells: Cells,
    extent: Extent,
}

impl Entry {
    pub(super) fn is_whole(&self) -> bool {
        matches!(self.extent, Extent::Whole)
    }
}

enum Extent {
    Whole,
    /// The piece that takes the row's error: the first in JSON Lines, and the last in CSV.
    PieceInError,
    OtherPiece,
}

/// The rows of a table, after its header.
pub(super) struct Entries {
    pub(super) buffer: Buffer,
    /// None for JSON Lines.
    splitter: Option<Splitter>,
    /// The line of a row that is too long to hold, and has not ended.
    unfinished: Option<u64>,
}

impl Entries {
    /// Whether another whole line has been read already.
    pub(super) fn has_line(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.buffer.held().as_bytes()).is_some()
    }

    pub(super) fn next(&mut self) -> Result<Option<Entry>, Failure> {
        let (buffer, resumed) = (&mut self.buffer, self.unfinished);
        buffer.limit = if resumed.is_some() { 0 } else { LONGEST_ROW };
        let found = match &mut self.splitter {
            Some(splitter) => splitter.split(buffer, 0)?,
            None => buffer.line_end(0)?.map(|end| (Cells::default(), end)),
        };
        let ends = found.is_some();
        let (cells, end) = found.unwrap_or_else(|| (Cells::default(), buffer.held().len()));
        let mut record = buffer.take(end);
        record.line = resumed.unwrap_or(record.line);
        self.unfinished = (!ends).then_some(record.line);
        let extent = match (resumed, ends, &self.splitter) {
            (None, true, _) if end == 0 => return Ok(None),
            (None, true, _) => Extent::Whole,
            (None, false, None) | (Some(_), true, Some(_)) => Extent::PieceInError,
            _ => Extent::OtherPiece,
        };
        Ok(Some(Entry { record, cells, extent }))
    }
}

/// How the rows of a table are read and written.
pub(super) struct Table {
    pub(super) columns: Columns,
    /// None for JSON Lines.
    layout: Option<Layout>,
    /// The output up to the first row: the mark, any title, and the header with our columns.
    pub(super) heading: Vec<u8>,
}

impl Table {
    pub(super) fn open(
        input: Input,
        columns: Columns,
        tally: &mut Tally,
    ) -> Result<(Self, Entries), Failure> {
        let (name, mut heading) = (input.name.clone(), input.byte_order_mark.clone());
        let buffer = Buffer::new(input, LONGEST_ROW);
        let mut entries = Entries { buffer, splitter: None, unfinished: None };
        let Some((begin, delimiter)) = find_header(&mut entries.buffer, &columns)? else {
            return Ok((Self { columns, layout: None, heading }, entries));
        };
        entries.buffer.take(begin).write(&[], &mut heading);
        entries.splitter = Some(Splitter::new(delimiter));
        let Entry { record, cells, .. } = entries.next()?.expect("the header was found here");
        let header = columns.header(cells.names());
        let at_line = |problem| format!("{name}, line {}: {problem}", record.line);
        header.refuse_twins().map_err(at_line).map_err(Failure::bad_input)?;
        tally.count_columns(&header);
        tally.require(&name, &columns)?;
        let layout = Layout::new(delimiter, header, &record.text, &cells);
        let names = layout.added.iter().map(|name| tally.name_result(name, &layout.header));
        record.write(&layout.edits(&cells, None, names), &mut heading);
        Ok((Self { columns, layout: Some(layout), heading }, entries))
    }

    /// The edits that give a row the outcome which `judge` finds. An empty row is not judged.
    pub(super) fn process(
        &self,
        Entry { record, cells, extent }: &Entry,
        tally: &mut Tally,
        judge: impl FnOnce(&Row) -> Outcome,
    ) -> Vec<Edit> {
        let judge = |row: Result<Row, String>, tally: &mut Tally| {
            let outcome = row.as_ref().map_or_else(|error| Outcome::failed(error.clone()), judge);
            tally.count_row(record.line, row.as_ref().ok(), &outcome);
            outcome
        };
        let too_long = |advice| {
            let most = LONGEST_ROW >> 20;
            Err(format!("the row is past the limit of {most} MiB, so it was not read: {advice}"))
        };
        let line = record.text.trim_end_matches(['\n', '\r']);
        match (&self.layout, extent) {
            (_, Extent::OtherPiece) => Vec::new(),
            (Some(layout), Extent::PieceInError) => {
                let outcome = judge(too_long("look for a quote that is never closed"), tally);
                layout.results(cells, Some(&outcome))
            }
            (Some(layout), Extent::Whole) => {
                layout.results(cells, layout.read(cells).map(|row| judge(row, tally)).as_ref())
            }
            (None, Extent::PieceInError) => {
                let outcome = judge(too_long("hanoi check reads an answer of any length"), tally);
                jsonl::put_error_first(line, &outcome)
            }
            (None, Extent::Whole) if line.trim_ascii().is_empty() => Vec::new(),
            (None, Extent::Whole) => match Object::parse(line, &self.columns) {
                Ok(object) => {
                    tally.count_columns(&object.header);
                    let outcome = judge(object.read(), tally);
                    object.results(&outcome, |name| tally.name_result(name, &object.header))
                }
                Err(error) => jsonl::wrap(line, &judge(Err(error), tally)),
            },
        }
    }
}

/// Where the header begins and what separates its cells, or None for JSON Lines.
///
/// The header is the first row that names two known columns. Failing that, it is the likeliest row
/// that names one: a title may be `Start`, and a note above the table may be `Disks,3`.
fn find_header(buffer: &mut Buffer, columns: &Columns) -> Result<Option<(usize, u8)>, Failure> {
    let first_end = buffer.line_end(0)?.unwrap_or(0);
    let delimiters: Vec<u8> =
        declared_delimiter(&buffer.held()[..first_end]).chain(*b",;\t").collect();
    let mut splitters: Vec<_> = delimiters.iter().copied().map(Splitter::new).collect();
    // Whether each delimiter is absent from every line, and so could be that of a single column.
    let mut absent = vec![true; delimiters.len()];
    let (mut begin, mut lines, mut likeliest) = (0, 0, None);
    // The first row with several names, or else the first, which a refusal quotes.
    let mut first: Option<(usize, Header)> = None;
    'lines: while lines < LOOK_AHEAD
        && let Some(mut next) = buffer.line_end(begin)?.filter(|&next| next > begin)
    {
        let line = buffer.held()[begin..next].trim();
        if lines == 0 {
            refuse_other_forms(line, &buffer.input.name)?;
        }
        lines += usize::from(!line.is_empty());
        if likeliest.is_none() && line.starts_with('{') && Object::parse(line, columns).is_ok() {
            return Ok(None);
        }
        for (index, splitter) in splitters.iter_mut().enumerate() {
            let Some((cells, next_row)) = splitter.split(buffer, begin)? else { break 'lines };
            // Below a likely header, the further lines of a cell are not rows.
            if likeliest.is_some_and(|(_, _, its)| its == index) {
                next = next_row;
            }
            let header = columns.header(cells.names());
            let several = header.names.len() > 1;
            absent[index] &= likeliest.is_none() || !several;
            // Titles speak of names and of distance too often for those to tell a header.
            let telling = Key::ALL[..=Key::PegBase as usize].iter();
            let key = match telling.filter(|&&key| header.place(key).is_some()).collect::<Vec<_>>()
                [..]
            {
                [] => {
                    let rank = header.names.iter().filter(|name| !name.is_empty()).count().min(2);
                    if rank > first.as_ref().map_or(0, |(best, _)| *best) {
                        first = Some((rank, header));
                    }
                    continue;
                }
                [key] => key,
                _ => return Ok(Some((begin, delimiters[index]))),
            };
            let is_number = |name: &String| name.trim_start().starts_with(char::is_numeric);
            let needed = matches!(key, Key::Disks | Key::Start | Key::Goal | Key::Answer);
            let rank = (!header.names.iter().any(is_number), needed, several);
            if likeliest.is_none_or(|(best, _, _)| rank > best) {
                likeliest = Some((rank, begin, index));
            }
        }
        begin = next;
    }
    match likeliest {
        Some(((_, _, several), begin, index)) => {
            let alone = absent.iter().position(|&absent| absent).filter(|_| !several);
            Ok(Some((begin, delimiters[alone.unwrap_or(index)])))
        }
        None if buffer.held().trim_start().chars().next().is_none_or(|c| c == '{') => Ok(None),
        None => {
            let name = &buffer.input.name;
            Err(Failure::bad_input(match first.map(|(_, header)| columns.require(&header)) {
                Some(Err(missing)) => format!("{name}: {missing}"),
                _ => format!(
                    "{name} is neither JSON Lines nor a table with a header: name its columns \
                     disks, pegs, rules, start, goal or answer, or give their own names with \
                     --column, and put commas, semicolons or tabs between them, or a line such as \
                     sep=| above them"
                ),
            }))
        }
    }
}

/// The delimiter, if any, that a first line such as `sep=|` gives for spreadsheets.
fn declared_delimiter(line: &str) -> impl Iterator<Item = u8> {
    let declared = match line.trim_start_matches('"').as_bytes().split_at_checked(4) {
        Some((word, rest)) if word.eq_ignore_ascii_case(b"sep=") => rest.first().copied(),
        _ => None,
    };
    declared.filter(|byte| byte.is_ascii() && !b"\"\r\n".contains(byte)).into_iter()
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
