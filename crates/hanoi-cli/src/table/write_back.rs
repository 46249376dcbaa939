//! Writing a row back as it came, with results.

use std::borrow::Cow;

use serde_json::Value as Json;

use super::{Form, Row, csv, json};

/// The column for a result, among `score`, `hanoi_score`, `hanoi_score_2` and so on: the last that
/// `is_taken` if it `is_ours`, or else the first that is free.
pub(crate) fn result_column(
    name: &str,
    is_taken: impl Fn(&str) -> bool,
    is_ours: impl Fn(&str) -> bool,
) -> String {
    let nth = |n: usize| match n {
        0 => Cow::from(name),
        1 => format!("hanoi_{name}").into(),
        _ => format!("hanoi_{name}_{n}").into(),
    };
    let taken = (0..).take_while(|&n| is_taken(&nth(n))).count();
    let last = taken.checked_sub(1).map(nth);
    last.filter(|last| is_ours(last)).unwrap_or_else(|| nth(taken)).into_owned()
}

/// Values to write into a row.
struct Changes<'a> {
    /// For each of the row's columns, any value that takes its place.
    replaced: Vec<Option<&'a Json>>,
    added: Vec<(&'a str, &'a Json)>,
}

impl Row<'_> {
    /// Writes the row as it came, but with these fields. One takes the place of the row's own of
    /// that name, and otherwise follows the row. In CSV the names must be those of the heading.
    pub(crate) fn write(&self, fields: &[(impl AsRef<str>, Json)], out: &mut Vec<u8>) {
        let mut changes = Changes { replaced: vec![None; self.names.len()], added: Vec::new() };
        for (name, value) in fields {
            match self.names.iter().rposition(|own| own.plain == name.as_ref()) {
                Some(place) => changes.replaced[place] = Some(value),
                None => changes.added.push((name.as_ref(), value)),
            }
        }
        let record = self.record;
        out.extend(&record.bytes[..record.body.start]);
        match self.layout.form {
            _ if record.cells.len() < 2 && self.is_blank() => out.extend(self.body()),
            Form::Csv(delimiter) => self.write_cells(delimiter, changes, out),
            _ if self.problem.is_some() => self.write_wrapped(changes, out),
            _ => self.write_members(changes, out),
        }
        out.extend(&record.bytes[record.body.end..]);
    }

    fn write_cells(&self, delimiter: u8, changes: Changes, out: &mut Vec<u8>) {
        let charset = self.layout.charset;
        let mut own = csv::as_written(self.body(), &self.record.cells, delimiter);
        for value in changes.replaced {
            let cell = own.next().unwrap_or_default();
            match value {
                Some(value) => csv::write_cell(value, delimiter, charset, out),
                None => out.extend(cell),
            }
            out.push(delimiter);
        }
        for (_, value) in changes.added {
            csv::write_cell(value, delimiter, charset, out);
            out.push(delimiter);
        }
        // Cells that have no name follow ours, which so stand under their own.
        for cell in own {
            out.extend(cell);
            out.push(delimiter);
        }
        out.pop();
    }

    fn write_members(&self, changes: Changes, out: &mut Vec<u8>) {
        let (body, charset, mut copied) = (self.body(), self.layout.charset, 0);
        for (member, value) in self.members.iter().zip(changes.replaced) {
            if let Some(value) = value {
                out.extend(&body[copied..member.start]);
                json::write(value, charset, out);
                copied = member.end;
            }
        }
        let inside = body.iter().take_while(|&&byte| byte != b'{').count() + 1;
        let end = self.members.last().map_or(inside, |member| member.end);
        out.extend(&body[copied..end]);
        // New members are spaced and indented as the first is.
        let is_spaced = self.members.first().is_some_and(|first| body[first.start - 1] == b' ');
        let space = if is_spaced { &b" "[..] } else { b"" };
        let indent = body[inside..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let indent = if indent > 0 { &body[inside..][..indent] } else { space };
        for (index, (name, value)) in changes.added.iter().enumerate() {
            if index > 0 || !self.members.is_empty() {
                out.push(b',');
            }
            out.extend(indent);
            json::write(name, charset, out);
            out.push(b':');
            out.extend(space);
            json::write(value, charset, out);
        }
        out.extend(&body[end..]);
    }

    /// Makes what is no object into one that holds it, so that the output is still JSON.
    fn write_wrapped(&self, changes: Changes, out: &mut Vec<u8>) {
        let charset = self.layout.charset;
        let input = Json::from(charset.bytes.decode_without_bom_handling(self.body()).0);
        let members = [("input", &input)].into_iter().chain(changes.added);
        let object: Json = members.map(|(name, value)| (name, value.clone())).collect();
        json::write(&object, charset, out);
    }
}
